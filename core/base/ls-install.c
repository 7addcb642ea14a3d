#include "base/ls-install.h"

#include "ls-config.h"

#include <glib/gi18n.h>
#include <locale.h>

static const struct {
    const char *key, *installed;
} parts[] = {
    [LS_INSTALL_FETCH_PROGRAM] = { "fetch", LS_FETCH_PROGRAM },
    [LS_INSTALL_LAYOUT_PROGRAM] = { "layout", LS_LAYOUT_PROGRAM },
    [LS_INSTALL_LOCALE_DIR] = { "locale", LS_LOCALE_DIR },
    [LS_INSTALL_SAMPLES_DIR] = { "samples", LS_SAMPLES_DIR },
    [LS_INSTALL_SCHEMAS_DIR] = { "schemas", LS_SCHEMAS_DIR },
};

char *ls_install_find(LsInstallPart part)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *folder = g_path_get_dirname(program ? program : "/");
    g_autofree char *marker = g_build_filename(folder, "uninstalled.ini", NULL);
    g_autoptr(GKeyFile) paths = g_key_file_new();

    if (g_key_file_load_from_file(paths, marker, G_KEY_FILE_NONE, NULL))
        return g_key_file_get_value(paths, "Paths", parts[part].key, NULL);
    return g_strdup(parts[part].installed);
}

void ls_install_init_locale(void)
{
    g_autofree char *folder = ls_install_find(LS_INSTALL_LOCALE_DIR);

    setlocale(LC_ALL, "");
    bindtextdomain(GETTEXT_PACKAGE, folder);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}
