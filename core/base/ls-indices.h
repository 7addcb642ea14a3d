#pragma once

#include "base/ls-limits.h"

#include <string.h>

/* An empty array of guint32. */
static inline GArray *ls_indices_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(guint32));
}

static inline guint32 ls_index_at(const GArray *array, guint32 position)
{
    return g_array_index(array, guint32, position);
}

/* @count indices that are all LS_NONE. Never NULL; free it with g_free(). */
static inline guint32 *ls_indices_new_none(gsize count)
{
    G_STATIC_ASSERT(LS_NONE == 0xFFFFFFFF);
    return memset(g_new(guint32, count + 1), 0xFF, (count + 1) * sizeof(guint32));
}
