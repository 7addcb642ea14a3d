#pragma once

#include "vfs/ls-mount.h"

/* What a kind of mount provides. Paths arrive normalized, and lists may be in any order. */
typedef struct {
    const LsFile *(*find)(LsMount *mount, const char *path, LsMatch match);
    void (*list)(LsMount *mount, const char *folder, LsMatch match, GPtrArray *files);
    void (*walk)(LsMount *mount, LsFolderFilter filter, gpointer data, GPtrArray *files);
    guint64 (*get_size)(const LsFile *file);
    gboolean (*open)(const LsFile *file, LsSpan *contents, GError **error);
    void (*clear)(LsMount *mount);
    gboolean is_folder;
} LsMountClass;

/* The first member of each kind's own struct. */
struct LsMount {
    const LsMountClass *class;
    char *label;
    char *location;
    LsOrigin origin;
    GMutex lock; /* for whatever the kind works out on demand */
};

/* A zeroed struct of @size bytes that starts with an LsMount. @location may be NULL. */
gpointer ls_mount_alloc(const LsMountClass *class, gsize size, const char *location,
                        const char *label, LsOrigin origin);
