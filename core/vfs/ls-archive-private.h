#pragma once

#include "vfs/ls-mount-private.h"

/* What the zip, VPK and memory mounts share: a list of files that is known from the start. */

typedef struct {
    LsFile file;
    guint64 size;
    guint32 number; /* its place among the kind's own records */
    guint32 twin;   /* the next entry that differs in letter case alone, or LS_NONE */
} LsArchiveEntry;

typedef struct {
    gboolean (*open)(gpointer contents, guint32 number, LsSpan *span, GError **error);
    GDestroyNotify free;
} LsArchiveKind;

/* Takes @contents, which is handed to @kind's functions. */
LsMount *ls_archive_new(const LsArchiveKind *kind, gpointer contents, const char *location,
                        const char *label, LsOrigin origin);

/* Only before the mount is first used. A path that would leave the mount is dropped, and the
 * first of two equal paths wins. */
void ls_archive_add(LsMount *mount, const char *path, guint64 size, guint32 number);
