#include "base/ls-path.h"

gsize ls_path_measure_stem(const char *path)
{
    const char *dot = strrchr(ls_path_get_name(path), '.');

    return dot ? (gsize)(dot - path) : strlen(path);
}

char *ls_path_dup_slashed(const char *path)
{
    return g_strdelimit(g_strdup(path), "\\", '/');
}
