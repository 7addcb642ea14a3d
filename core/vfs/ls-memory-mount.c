#include "vfs/ls-archive-private.h"

#include <string.h>

static gboolean open_bytes(gpointer contents, guint32 number, LsSpan *span, GError **error)
{
    *span = ls_span_for_bytes(g_ptr_array_index((GPtrArray *)contents, number));
    return TRUE;
}

LsMount *ls_mount_new_memory(GHashTable *files, const char *label, LsOrigin origin)
{
    static const LsArchiveKind kind = { open_bytes, (GDestroyNotify)g_ptr_array_unref };
    GPtrArray *contents = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    LsMount *mount = ls_archive_new(&kind, contents, NULL, label, origin);
    g_autoptr(GList) paths = g_list_sort(g_hash_table_get_keys(files), (GCompareFunc)strcmp);

    for (const GList *path = paths; path; path = path->next) {
        GBytes *bytes = g_hash_table_lookup(files, path->data);

        ls_archive_add(mount, path->data, g_bytes_get_size(bytes), contents->len);
        g_ptr_array_add(contents, g_bytes_ref(bytes));
    }
    return mount;
}
