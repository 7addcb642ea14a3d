#include "base/ls-names.h"

#include "base/ls-limits.h"

#include <string.h>

struct LsNames {
    GStringChunk *storage;
    GPtrArray *texts;
    GHashTable *numbers;
};

/* Names are mostly long paths, over which g_str_hash() goes a byte at a time. */
static guint hash_name(gconstpointer name)
{
    const guint64 mixer = G_GUINT64_CONSTANT(0x9E3779B97F4A7C15);
    const char *p = name;
    gsize left = strlen(p);
    guint64 hash = 0;

    for (guint64 word; left >= sizeof word; p += sizeof word, left -= sizeof word) {
        memcpy(&word, p, sizeof word);
        hash = (hash ^ hash >> 32 ^ word) * mixer;
    }
    for (; left > 0; left--)
        hash = hash * 257 + (guchar)*p++;
    return (hash ^ hash >> 32) * mixer >> 32;
}

LsNames *ls_names_new(void)
{
    LsNames *names = g_new(LsNames, 1);

    names->storage = g_string_chunk_new(16384);
    names->texts = g_ptr_array_new();
    names->numbers = g_hash_table_new(hash_name, g_str_equal);
    return names;
}

void ls_names_free(LsNames *names)
{
    g_hash_table_unref(names->numbers);
    g_ptr_array_unref(names->texts);
    g_string_chunk_free(names->storage);
    g_free(names);
}

guint32 ls_names_find(const LsNames *names, const char *text)
{
    gpointer number;

    if (!g_hash_table_lookup_extended(names->numbers, text, NULL, &number))
        return LS_NONE;
    return GPOINTER_TO_UINT(number);
}

guint32 ls_names_add(LsNames *names, const char *text)
{
    guint32 number = ls_names_find(names, text);

    if (number == LS_NONE) {
        char *copy = g_string_chunk_insert(names->storage, text);

        number = names->texts->len;
        g_ptr_array_add(names->texts, copy);
        g_hash_table_insert(names->numbers, copy, GUINT_TO_POINTER(number));
    }
    return number;
}

const char *ls_names_intern(LsNames *names, const char *text)
{
    return ls_names_get(names, ls_names_add(names, text));
}

const char *ls_names_get(const LsNames *names, guint32 number)
{
    g_assert(number < names->texts->len);
    return names->texts->pdata[number];
}

guint32 ls_names_count(const LsNames *names)
{
    return names->texts->len;
}
