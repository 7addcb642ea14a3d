#include "project/maps/ls-game-fgd.h"

#include "project/maps/ls-search-paths.h"
#include "vfs/ls-disk.h"

static char *find_fgd(const LsGameInfo *info, const char *game_folder, const char *beside,
                      const char *name)
{
    g_autofree char *in_bin = g_build_filename("bin", name, NULL);
    char *path = ls_disk_find(beside, name);

    if (!path)
        path = ls_disk_find(game_folder, name);
    if (!path)
        path = ls_disk_find(game_folder, in_bin);
    return path ? path : ls_search_paths_find_from_engine(info, game_folder, in_bin);
}

/* @paths takes @path, which may be NULL. */
static void add_once(GPtrArray *paths, char *path)
{
    for (guint i = 0; path && i < paths->len; i++) {
        if (ls_is_same_file(path, g_ptr_array_index(paths, i)))
            g_clear_pointer(&path, g_free);
    }
    if (path)
        g_ptr_array_add(paths, path);
}

GPtrArray *ls_game_read_fgd(LsFgd *fgd, const LsGameInfo *info, const char *game_folder)
{
    g_autofree char *folder_name = g_path_get_basename(game_folder);
    g_autofree char *usual_name = g_strconcat(folder_name, ".fgd", NULL);
    const char *name = info->fgd && *info->fgd ? info->fgd : usual_name;
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);

    add_once(paths, find_fgd(info, game_folder, game_folder, name));
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(GBytes) bytes = ls_read_file(paths->pdata[i], NULL);
        g_autofree char *folder = g_path_get_dirname(paths->pdata[i]);
        g_auto(GStrv) includes = bytes ? ls_fgd_add_file(fgd, bytes) : NULL;

        for (char **include = includes; include && *include; include++)
            add_once(paths, find_fgd(info, game_folder, folder, *include));
    }
    return paths;
}
