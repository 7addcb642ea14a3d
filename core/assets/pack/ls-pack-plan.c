#include "assets/pack/ls-pack-plan.h"

#include "assets/pack/ls-per-map-files.h"

#include <glib/gi18n.h>

typedef struct {
    LsSpan other;
    guint64 offset;
} Comparison;

static gboolean compare_block(const void *block, gsize size, gpointer data, GError **error)
{
    Comparison *comparison = data;
    g_autoptr(GBytes) other = ls_span_read(&comparison->other, comparison->offset, size, NULL);

    comparison->offset += size;
    return other && (size == 0 || memcmp(block, g_bytes_get_data(other, NULL), size) == 0);
}

static gboolean have_same_bytes(const LsFile *file, const LsFile *other)
{
    g_auto(LsSpan) contents = { 0 };
    Comparison comparison = { 0 };
    gboolean same = ls_file_get_size(file) == ls_file_get_size(other) &&
                    ls_file_open(file, &contents, NULL) &&
                    ls_file_open(other, &comparison.other, NULL) &&
                    ls_span_stream(&contents, compare_block, &comparison, NULL);

    ls_span_clear(&comparison.other);
    return same;
}

/* Only the first stock copy counts: that is the one players would get. */
static gboolean is_same_as_stock(const GPtrArray *copies)
{
    for (guint i = 1; i < copies->len; i++) {
        const LsFile *copy = copies->pdata[i];

        if (ls_mount_get_origin(copy->mount) == LS_ORIGIN_STOCK)
            return have_same_bytes(copies->pdata[0], copy);
    }
    return FALSE;
}

/* @shipped gains the path unless players have the file already. */
static void consider(LsPackPlan *plan, const LsVfs *vfs, const LsNode *node, GHashTable *shipped)
{
    g_autoptr(GPtrArray) copies = ls_vfs_find_all(vfs, node->id);
    const LsFile *file = copies->len > 0 ? copies->pdata[0] : NULL;
    LsOrigin origin = file ? ls_mount_get_origin(file->mount) : LS_ORIGIN_NONE;

    if (origin == LS_ORIGIN_STOCK) {
        plan->n_stock++;
    } else if (origin == LS_ORIGIN_PACKED) {
        plan->n_packed++;
        g_hash_table_add(shipped, (gpointer)node->id);
    } else if (file && is_same_as_stock(copies)) {
        plan->n_same_as_stock++;
    } else if (file) {
        LsPackItem item = { .path = g_strdup(node->id),
                            .file = file,
                            .size = ls_file_get_size(file),
                            .is_optional = !node->is_explicit };

        g_array_append_val(plan->items, item);
        g_hash_table_add(shipped, (gpointer)node->id);
    }
}

static void clear_item(gpointer data)
{
    LsPackItem *item = data;

    g_free(item->path);
    g_bytes_unref(item->generated);
}

/* What Levelscope wrote comes first, since it holds all that the file it replaces did. */
static int compare_items(gconstpointer a, gconstpointer b)
{
    const LsPackItem *first = a;
    const LsPackItem *second = b;
    int order = strcmp(first->path, second->path);

    return order != 0 ? order : !first->generated - !second->generated;
}

static void sort_and_drop_replaced(GArray *items)
{
    g_array_sort(items, compare_items);
    for (guint i = items->len; i-- > 1;) {
        if (g_str_equal(g_array_index(items, LsPackItem, i).path,
                        g_array_index(items, LsPackItem, i - 1).path))
            g_array_remove_index(items, i);
    }
}

LsPackPlan *ls_pack_plan_new(const LsPackSubject *subject, LsJob *job, GError **error)
{
    g_autoptr(LsPackPlan) plan = g_new0(LsPackPlan, 1);
    g_autoptr(GHashTable) shipped = g_hash_table_new(g_str_hash, g_str_equal);
    guint32 n_nodes = ls_graph_count_nodes(subject->graph);

    plan->items = g_array_new(FALSE, FALSE, sizeof(LsPackItem));
    g_array_set_clear_func(plan->items, clear_item);
    ls_job_begin(job, _("Choosing the files to pack"), n_nodes);
    for (guint32 i = 0; i < n_nodes; i++) {
        const LsNode *node = ls_graph_get_node(subject->graph, i);

        if (!ls_job_check(job, error))
            return NULL;
        if (node->kind == LS_NODE_FILE && node->n_copies > 0 && !node->is_root)
            consider(plan, subject->vfs, node, shipped);
        ls_job_advance(job, 1);
    }
    ls_per_map_files_add(subject, shipped, plan->items);
    sort_and_drop_replaced(plan->items);
    return g_steal_pointer(&plan);
}

void ls_pack_plan_free(LsPackPlan *plan)
{
    g_array_unref(plan->items);
    g_free(plan);
}

gboolean ls_pack_item_open(const LsPackItem *item, LsSpan *contents, GError **error)
{
    if (item->file)
        return ls_file_open(item->file, contents, error);
    *contents = ls_span_for_bytes(item->generated);
    return TRUE;
}
