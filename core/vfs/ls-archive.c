#include "vfs/ls-archive-private.h"

#include "base/ls-limits.h"

#include <string.h>

typedef struct {
    LsMount mount;
    const LsArchiveKind *kind;
    gpointer contents;
    GStringChunk *paths;
    GArray *entries;

    /* Made when first needed. */
    GHashTable *by_path;   /* to the first LsArchiveEntry */
    GHashTable *by_folder; /* to a GPtrArray of LsFile */
} Archive;

static LsArchiveEntry *get_entry(const Archive *self, guint32 index)
{
    return index == LS_NONE ? NULL : &g_array_index(self->entries, LsArchiveEntry, index);
}

static gsize get_folder_length(const char *path)
{
    const char *slash = strrchr(path, '/');

    return slash ? (gsize)(slash - path) : 0;
}

static GHashTable *index_by_path(const Archive *self)
{
    GHashTable *table = g_hash_table_new(ls_path_hash, ls_path_equal);

    for (guint i = self->entries->len; i-- > 0;) {
        LsArchiveEntry *entry = get_entry(self, i);
        const LsArchiveEntry *twin = g_hash_table_lookup(table, entry->file.path);

        entry->twin = twin ? (guint32)(twin - get_entry(self, 0)) : LS_NONE;
        g_hash_table_insert(table, (gpointer)entry->file.path, entry);
    }
    return table;
}

static GHashTable *index_by_folder(const Archive *self)
{
    GHashTable *table = g_hash_table_new_full(ls_path_hash, ls_path_equal, g_free,
                                              (GDestroyNotify)g_ptr_array_unref);
    g_autoptr(GString) folder = g_string_new(NULL);

    for (guint i = 0; i < self->entries->len; i++) {
        LsFile *file = &get_entry(self, i)->file;
        GPtrArray *files;

        g_string_truncate(folder, 0);
        g_string_append_len(folder, file->path, (gssize)get_folder_length(file->path));
        files = g_hash_table_lookup(table, folder->str);
        if (!files) {
            files = g_ptr_array_new();
            g_hash_table_insert(table, g_strdup(folder->str), files);
        }
        g_ptr_array_add(files, file);
    }
    return table;
}

static gpointer look_up(Archive *self, GHashTable **table, GHashTable *(*make)(const Archive *),
                        const char *key)
{
    g_mutex_lock(&self->mount.lock);
    if (!*table)
        *table = make(self);
    g_mutex_unlock(&self->mount.lock);
    return g_hash_table_lookup(*table, key);
}

static const LsFile *archive_find(LsMount *mount, const char *path, LsMatch match)
{
    Archive *self = (Archive *)mount;
    const LsArchiveEntry *first = look_up(self, &self->by_path, index_by_path, path);

    for (const LsArchiveEntry *entry = first; entry; entry = get_entry(self, entry->twin)) {
        if (g_str_equal(entry->file.path, path))
            return &entry->file;
    }
    return first && match == LS_MATCH_ANY_CASE ? &first->file : NULL;
}

static void archive_list(LsMount *mount, const char *folder, LsMatch match, GPtrArray *files)
{
    Archive *self = (Archive *)mount;
    const GPtrArray *inside = look_up(self, &self->by_folder, index_by_folder, folder);

    for (guint i = 0; inside && i < inside->len; i++) {
        LsFile *file = g_ptr_array_index(inside, i);

        if (match == LS_MATCH_ANY_CASE || g_str_has_prefix(file->path, folder))
            g_ptr_array_add(files, file);
    }
}

static gboolean is_let_through(const LsFile *file, LsFolderFilter filter, gpointer data)
{
    g_autofree char *path = g_strdup(file->path);

    for (char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (!filter(file->mount, path, data))
            return FALSE;
        *slash = '/';
    }
    return TRUE;
}

static void archive_walk(LsMount *mount, LsFolderFilter filter, gpointer data, GPtrArray *files)
{
    const Archive *self = (Archive *)mount;

    for (guint i = 0; i < self->entries->len; i++) {
        LsFile *file = &get_entry(self, i)->file;

        if (!filter || is_let_through(file, filter, data))
            g_ptr_array_add(files, file);
    }
}

static guint64 archive_get_size(const LsFile *file)
{
    return ((const LsArchiveEntry *)file)->size;
}

static gboolean archive_open(const LsFile *file, LsSpan *contents, GError **error)
{
    const Archive *self = (Archive *)file->mount;

    return self->kind->open(self->contents, ((const LsArchiveEntry *)file)->number, contents,
                            error);
}

static void archive_clear(LsMount *mount)
{
    Archive *self = (Archive *)mount;

    self->kind->free(self->contents);
    g_string_chunk_free(self->paths);
    g_array_unref(self->entries);
    g_clear_pointer(&self->by_path, g_hash_table_unref);
    g_clear_pointer(&self->by_folder, g_hash_table_unref);
}

LsMount *ls_archive_new(const LsArchiveKind *kind, gpointer contents, const char *location,
                        const char *label, LsOrigin origin)
{
    static const LsMountClass class = {
        .find = archive_find,
        .list = archive_list,
        .walk = archive_walk,
        .get_size = archive_get_size,
        .open = archive_open,
        .clear = archive_clear,
    };
    Archive *self = ls_mount_alloc(&class, sizeof *self, location, label, origin);

    self->kind = kind;
    self->contents = contents;
    self->paths = g_string_chunk_new(16384);
    self->entries = g_array_new(FALSE, FALSE, sizeof(LsArchiveEntry));
    return &self->mount;
}

void ls_archive_add(LsMount *mount, const char *path, guint64 size, guint32 number)
{
    Archive *self = (Archive *)mount;
    g_autofree char *normal = ls_path_normalize(path);
    LsArchiveEntry entry = { .file.mount = mount, .size = size, .number = number };

    if (!normal || !*normal)
        return;
    entry.file.path = g_string_chunk_insert(self->paths, normal);
    g_array_append_val(self->entries, entry);
}
