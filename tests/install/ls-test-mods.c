#include "install/ls-test-mods.h"

void ls_test_write_mods(LsTestFolder *folder, const char *shelf, const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);

    for (char **line = lines; *line && **line; line++) {
        g_auto(GStrv) halves = g_strsplit(*line, "|", 2);
        g_auto(GStrv) id = g_strsplit(halves[0], " ", 2);
        g_autofree char *path = g_strdup_printf("%s/%.*s-%s/META-INF/MANIFEST.MF", shelf,
                                                (int)strcspn(id[0], ";"), id[0], id[1]);
        g_autofree char *manifest = g_strdup_printf(
            "Bundle-ManifestVersion: 2|Bundle-SymbolicName: %s|Bundle-Version: %s|%s|", id[0],
            id[1], halves[1] ? halves[1] : "");

        ls_test_folder_write(folder, path, g_strdelimit(manifest, "|", '\n'));
    }
}

char *ls_test_list(LsTestFolder *folder, const char *name)
{
    g_autoptr(GDir) dir = g_dir_open(ls_test_folder_path(folder, name), 0, NULL);
    GList *names = NULL;

    if (!dir)
        return NULL;
    for (const char *entry; (entry = g_dir_read_name(dir));)
        names = g_list_insert_sorted(names, g_strdup(entry), (GCompareFunc)strcmp);

    GString *text = g_string_new(NULL);
    for (const GList *n = names; n; n = n->next)
        g_string_append_printf(text, "%s%s", n->prev ? " " : "", (const char *)n->data);
    g_list_free_full(names, g_free);
    return g_string_free(text, FALSE);
}
