#include "formats/ls-lzma.h"

#include "base/ls-error.h"
#include "base/ls-limits.h"

#include <glib/gi18n.h>
#include <lzma.h>
#include <stdlib.h>

#define BLOCK_SIZE ((gsize)1 << 20)

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(lzma_stream, lzma_end)

static gboolean start(lzma_stream *stream, const guint8 *data, gsize size, gsize plain_size)
{
    lzma_filter filters[] = { { .id = LZMA_FILTER_LZMA1 }, { .id = LZMA_VLI_UNKNOWN } };
    lzma_options_lzma *options;
    lzma_ret result;

    if (size < LS_LZMA_PROPERTIES_SIZE ||
        lzma_properties_decode(filters, NULL, data, LS_LZMA_PROPERTIES_SIZE) != LZMA_OK)
        return FALSE;

    /* A file may ask for a window of 4 GiB, but can only use one as large as its output. */
    options = filters[0].options;
    options->dict_size = MIN(options->dict_size, plain_size);
    options->dict_size = MAX(options->dict_size, LZMA_DICT_SIZE_MIN);
    result = lzma_raw_decoder(stream, filters);
    free(options);
    stream->next_in = data + LS_LZMA_PROPERTIES_SIZE;
    stream->avail_in = size - LS_LZMA_PROPERTIES_SIZE;
    return result == LZMA_OK;
}

static gboolean add_block(lzma_stream *stream, GByteArray *plain, gsize size)
{
    lzma_ret result = LZMA_OK;

    g_byte_array_set_size(plain, plain->len + size);
    stream->next_out = plain->data + plain->len - size;
    stream->avail_out = size;
    while (result == LZMA_OK && stream->avail_out > 0)
        result = lzma_code(stream, LZMA_RUN);
    return stream->avail_out == 0;
}

GBytes *ls_lzma_unpack(const guint8 *data, gsize size, guint64 plain_size, GError **error)
{
    g_auto(lzma_stream) stream = LZMA_STREAM_INIT;
    g_autoptr(GByteArray) plain = g_byte_array_new();
    gboolean intact;

    if (plain_size > LS_LIMIT_TEXT_BYTES) {
        g_autofree char *limit = g_format_size_full(LS_LIMIT_TEXT_BYTES, G_FORMAT_SIZE_IEC_UNITS);
        ls_fail(error, LS_ERROR_LIMIT, _("Compressed data unpacks to more than %s"), limit);
        return NULL;
    }
    intact = start(&stream, data, size, plain_size);
    while (intact && plain->len < plain_size)
        intact = add_block(&stream, plain, MIN(BLOCK_SIZE, plain_size - plain->len));
    if (!intact) {
        ls_fail(error, LS_ERROR_MALFORMED, _("Compressed data is damaged or cut short"));
        return NULL;
    }
    return g_byte_array_free_to_bytes(g_steal_pointer(&plain));
}
