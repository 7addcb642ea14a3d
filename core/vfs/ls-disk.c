#include "vfs/ls-disk.h"

#include "base/ls-path.h"
#include "base/ls-text.h"

#include <stdlib.h>
#include <string.h>

static int compare_names(gconstpointer a, gconstpointer b)
{
    const char *name = *(const char *const *)a;
    const char *other_name = *(const char *const *)b;
    int order = g_ascii_strcasecmp(name, other_name);

    return order ? order : strcmp(name, other_name);
}

GPtrArray *ls_disk_list(const char *folder)
{
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);

    for (const char *name; dir && (name = g_dir_read_name(dir));)
        g_ptr_array_add(names, g_strdup(name));
    g_ptr_array_sort(names, compare_names);
    return names;
}

char *ls_disk_find_child(const char *folder, const char *name)
{
    g_autofree char *exact = g_build_filename(folder, name, NULL);
    g_autoptr(GDir) dir = NULL;
    g_autofree char *best = NULL;

    if (g_file_test(exact, G_FILE_TEST_EXISTS))
        return g_steal_pointer(&exact);
    dir = g_dir_open(folder, 0, NULL);
    for (const char *other; dir && (other = g_dir_read_name(dir));) {
        if (g_ascii_strcasecmp(other, name) == 0 && g_strcmp0(other, best) > 0) {
            ls_replace_string(&best, other);
        }
    }
    return best ? g_build_filename(folder, best, NULL) : NULL;
}

char *ls_disk_find(const char *base, const char *path)
{
    g_autofree char *forward = ls_path_dup_slashed(path);
    g_autofree char *wanted = g_canonicalize_filename(forward, base);
    g_auto(GStrv) steps = NULL;
    char *found;

    if (g_file_test(wanted, G_FILE_TEST_EXISTS))
        return g_steal_pointer(&wanted);
    steps = g_strsplit(wanted + 1, "/", -1);
    found = g_strdup("/");
    for (char **step = steps; found && *step; step++) {
        g_autofree char *folder = found;
        found = ls_disk_find_child(folder, *step);
    }
    return found;
}

const char *ls_path_get_below(const char *folder, const char *path)
{
    const char *rest = g_str_has_prefix(path, folder) ? path + strlen(folder) : NULL;

    if (rest && *rest == '/')
        return rest + 1;
    return rest && (!*rest || g_str_equal(folder, "/")) ? rest : NULL;
}

char *ls_disk_get_relative(const char *folder, const char *path)
{
    g_autofree char *real_folder = realpath(folder, NULL);
    g_autofree char *real_path = realpath(path, NULL);

    return real_folder && real_path ? g_strdup(ls_path_get_below(real_folder, real_path)) : NULL;
}
