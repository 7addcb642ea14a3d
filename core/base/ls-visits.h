#pragma once

#include <glib.h>
#include <stdint.h>
#include <sys/stat.h>

/* The files and folders met so far, since links may lead to one by many paths. */
typedef GHashTable LsVisits;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LsVisits, g_hash_table_unref)

static inline LsVisits *ls_visits_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

/* Returns whether this is the first visit to the file that @info describes. */
static inline gboolean ls_visits_add(LsVisits *visits, const struct stat *info)
{
    return g_hash_table_add(
        visits, g_strdup_printf("%ju %ju", (uintmax_t)info->st_dev, (uintmax_t)info->st_ino));
}
