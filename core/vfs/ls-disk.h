#pragma once

#include <glib.h>

/* For finding the folders and archives to mount, by paths that were written on Windows. */

/* The absolute path of the file or folder @path, which counts from @base unless it is absolute,
 * and may be in any letter case and have either slash. NULL if there is none. */
char *ls_disk_find(const char *base, const char *path);

/* The same for one @name in @folder. */
char *ls_disk_find_child(const char *folder, const char *name);

/* The names in @folder, sorted without regard to case; empty if it cannot be read. */
GPtrArray *ls_disk_list(const char *folder);

/* The end of the absolute @path that leads on from @folder ("" for itself); NULL if it lies
 * outside. */
const char *ls_path_get_below(const char *folder, const char *path);

/* The same once links are resolved in both; NULL too if either does not exist. */
char *ls_disk_get_relative(const char *folder, const char *path);
