#pragma once

#include <gio/gio.h>

/* Emits "changed" once after each burst of saves to the files it watches. It watches their
 * folders, since editors replace a file by renaming another over it. */
#define LS_TYPE_WATCHER (ls_watcher_get_type())
G_DECLARE_FINAL_TYPE(LsWatcher, ls_watcher, LS, WATCHER, GObject)

LsWatcher *ls_watcher_new(void);

/* Watches @path and @inputs (absolute paths that need not exist; may be NULL), and no others. Any
 * that changed after @since, by g_get_real_time(), counts as saved. */
void ls_watcher_watch(LsWatcher *self, const char *path, GPtrArray *inputs, gint64 since);
