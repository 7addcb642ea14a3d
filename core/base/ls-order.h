#pragma once

#include <glib.h>
#include <string.h>

/* -1, 0 or 1 for two numbers, where a subtraction could overflow. Evaluates each twice. */
#define LS_COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

/* For sorting an array of guint32. */
static inline int ls_compare_indices(gconstpointer a, gconstpointer b)
{
    return LS_COMPARE(*(const guint32 *)a, *(const guint32 *)b);
}

/* For sorting an array of strings, byte by byte. */
static inline int ls_compare_strings(gconstpointer a, gconstpointer b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}
