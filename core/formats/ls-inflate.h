#pragma once

#include <glib.h>

typedef enum {
    LS_PACKING_DEFLATE, /* with no header */
    LS_PACKING_ZLIB,
    LS_PACKING_GZIP,
    LS_PACKING_ZSTD,
} LsPacking;

/* Unpacks one stream. Memory grows with the bytes that really come out, and more than @max_size
 * of them is LS_ERROR_LIMIT. */
GBytes *ls_inflate(LsPacking packing, const void *data, gsize size, gsize max_size, GError **error);
