#include "project/pack/ls-pack.h"

#include "base/ls-error.h"
#include "base/ls-input-file.h"
#include "base/ls-text.h"

#include <glib/gi18n.h>

static char *spell_as_id(const char *typed)
{
    return g_strdelimit(g_ascii_strdown(typed, -1), "\\", '/');
}

static gboolean exclude_matches(LsPack *pack, GHashTable *paths, const char *pattern)
{
    g_autoptr(GPatternSpec) spec = NULL;
    gpointer path = g_hash_table_lookup(paths, pattern);
    gboolean matched = FALSE;
    GHashTableIter iter;

    if (path) {
        g_hash_table_add(pack->excluded, path);
        return TRUE;
    }
    spec = g_pattern_spec_new(pattern);
    for (g_hash_table_iter_init(&iter, paths); g_hash_table_iter_next(&iter, &path, NULL);) {
        if (g_pattern_spec_match_string(spec, path)) {
            g_hash_table_add(pack->excluded, path);
            matched = TRUE;
        }
    }
    return matched;
}

static void exclude(LsPack *pack, const char *const *exclusions)
{
    g_autoptr(GHashTable) paths = g_hash_table_new(g_str_hash, g_str_equal);

    for (guint i = 0; i < pack->plan->items->len; i++)
        g_hash_table_add(paths, g_array_index(pack->plan->items, LsPackItem, i).path);
    for (const char *const *typed = exclusions; typed && *typed; typed++) {
        g_autofree char *pattern = spell_as_id(*typed);

        if (!exclude_matches(pack, paths, pattern))
            ls_problem_set_advice(
                ls_problems_add(pack->problems, LS_SEVERITY_WARNING, "unused-exclusion",
                                _("“%s” is excluded, but matches no file to pack."), *typed),
                _("Give the path from the game’s folder on, such as sound/music/*."));
    }
}

static void choose(LsPack *pack)
{
    for (guint i = 0; i < pack->plan->items->len; i++) {
        LsPackItem *item = &g_array_index(pack->plan->items, LsPackItem, i);

        if (!g_hash_table_contains(pack->excluded, item->path)) {
            g_ptr_array_add(pack->chosen, item);
            pack->size += item->size;
        }
    }
}

guint ls_pack_count_required(const LsGraph *graph, LsStatus status)
{
    guint count = 0;

    for (guint32 i = 0; i < ls_graph_count_nodes(graph); i++) {
        const LsNode *node = ls_graph_get_node(graph, i);
        count += node->is_explicit && node->kind != LS_NODE_OTHER_MAP && node->status == status;
    }
    return count;
}

static LsDepsReport *analyse(const char *path, LsDepsOptions options, LsJob *job, GError **error)
{
    g_autoptr(GPtrArray) ids = g_ptr_array_new_null_terminated(1, g_free, TRUE);

    for (const char *const *typed = options.added; typed && *typed; typed++)
        g_ptr_array_add(ids, spell_as_id(*typed));
    options.added = (const char *const *)ids->pdata;
    return ls_deps_analyse(path, &options, job, error);
}

LsPack *ls_pack_prepare(const char *path, const LsDepsOptions *options,
                        const char *const *exclusions, LsJob *job, GError **error)
{
    g_autoptr(LsPack) pack = g_new0(LsPack, 1);
    LsPackSubject subject;

    pack->chosen = g_ptr_array_new();
    pack->excluded = g_hash_table_new(g_str_hash, g_str_equal);
    pack->problems = ls_problems_new();
    if (!ls_has_extension(path, "bsp") || g_file_test(path, G_FILE_TEST_IS_DIR)) {
        ls_fail(error, LS_ERROR_UNSUPPORTED,
                _("“%s” is not a compiled map. Compile it, and pack the .bsp file."), path);
        return NULL;
    }
    pack->report = analyse(path, *options, job, error);
    if (!pack->report)
        return NULL;
    pack->map = ls_map_from_report(pack->report);
    subject = (LsPackSubject){ pack->map->name, pack->report->graph, pack->map->vfs,
                               pack->map->definitions };
    pack->plan = ls_pack_plan_new(&subject, job, error);
    if (!pack->plan)
        return NULL;
    exclude(pack, exclusions);
    choose(pack);
    pack->n_missing = ls_pack_count_required(pack->report->graph, LS_STATUS_MISSING);
    pack->n_unchecked = ls_pack_count_required(pack->report->graph, LS_STATUS_UNCHECKED);
    return g_steal_pointer(&pack);
}

void ls_pack_free(LsPack *pack)
{
    g_ptr_array_unref(pack->chosen);
    g_hash_table_unref(pack->excluded);
    g_ptr_array_unref(pack->problems);
    g_clear_pointer(&pack->plan, ls_pack_plan_free);
    g_clear_pointer(&pack->report, ls_deps_report_unref);
    g_free(pack);
}

char *ls_pack_describe_obstacle(const LsPack *pack)
{
    if (pack->n_unchecked > 0)
        return g_strdup_printf(
            ngettext("The game was not found, so %u required file cannot be checked.",
                     "The game was not found, so %u required files cannot be checked.",
                     pack->n_unchecked),
            pack->n_unchecked);
    if (pack->n_missing > 0)
        return g_strdup_printf(ngettext("%u required file is missing.",
                                        "%u required files are missing.", pack->n_missing),
                               pack->n_missing);
    return NULL;
}

char *ls_pack_describe_skipped(const LsPack *pack)
{
    return g_strdup_printf(_("Skipped: %u stock, %u identical to stock, %u already packed."),
                           pack->plan->n_stock, pack->plan->n_same_as_stock, pack->plan->n_packed);
}

char *ls_pack_find_asset(const LsPack *pack, const char *path, GError **error)
{
    /* The shortest path is that within the innermost search folder. */
    for (gsize i = strlen(path); i-- > 0;) {
        const LsFile *file = path[i] == '/' ? ls_vfs_find(pack->map->vfs, path + i + 1) : NULL;
        g_autofree char *found = file ? ls_file_get_disk_path(file) : NULL;

        if (found && ls_is_same_file(found, path))
            return g_ascii_strdown(file->path, -1);
    }
    ls_fail(error, LS_ERROR_NOT_FOUND,
            _("The game would not load “%s”: it lies outside the game’s folders, or another file "
              "takes its place. Move it into the game’s folder first."),
            path);
    return NULL;
}

char *ls_pack_suggest_output(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(path);

    return g_build_filename(folder, "packed", name, NULL);
}

char *ls_pack_describe_renaming(const char *path, const char *output)
{
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *new_name = g_filename_display_basename(output);

    if (g_ascii_strcasecmp(name, new_name) == 0)
        return NULL;
    return g_strdup_printf(_("As “%s”, the map will not find the files named after it, such as its "
                             "cubemaps and soundscapes. Keep the name “%s”, in another folder."),
                           new_name, name);
}

GPtrArray *ls_pack_list_inputs(const LsPack *pack)
{
    GPtrArray *inputs = g_ptr_array_new_with_free_func(g_free);

    g_ptr_array_add(inputs, g_strdup(pack->map->path));
    for (guint i = 0; i < pack->report->inputs->len; i++)
        g_ptr_array_add(inputs, g_strdup(pack->report->inputs->pdata[i]));
    for (guint32 i = 0; i < ls_graph_count_nodes(pack->report->graph); i++) {
        const char *path = ls_node_get_disk_path(ls_graph_get_node(pack->report->graph, i));

        if (path)
            g_ptr_array_add(inputs, g_strdup(path));
    }
    return inputs;
}
