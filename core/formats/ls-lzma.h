#pragma once

#include <glib.h>

#define LS_LZMA_PROPERTIES_SIZE 5

/* Unpacks raw LZMA1: the property bytes, then the stream, which need not have an end marker.
 * Gives exactly @plain_size bytes; memory grows with those that really come out. */
GBytes *ls_lzma_unpack(const guint8 *data, gsize size, guint64 plain_size, GError **error);
