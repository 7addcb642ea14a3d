#include "formats/ls-inflate.h"

#include "base/ls-error.h"

#include <glib/gi18n.h>
#include <zstd.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ZSTD_DCtx, ZSTD_freeDCtx)

typedef enum {
    STEP_MORE,
    STEP_FINISHED,
    STEP_DAMAGED,
} Step;

static Step step_zstd(ZSTD_DCtx *zstd, ZSTD_inBuffer *in, ZSTD_outBuffer *out)
{
    gsize wanted = ZSTD_decompressStream(zstd, out, in);

    if (wanted == 0)
        return STEP_FINISHED;
    return ZSTD_isError(wanted) || (in->pos == in->size && out->pos < out->size) ? STEP_DAMAGED
                                                                                 : STEP_MORE;
}

static Step step_zlib(GZlibDecompressor *zlib, ZSTD_inBuffer *in, ZSTD_outBuffer *out)
{
    gsize n_read = 0;
    GConverterResult result = g_converter_convert(
        G_CONVERTER(zlib), (const char *)in->src + in->pos, in->size - in->pos, out->dst, out->size,
        G_CONVERTER_INPUT_AT_END, &n_read, &out->pos, NULL);

    in->pos += n_read;
    if (result == G_CONVERTER_FINISHED)
        return STEP_FINISHED;
    return result == G_CONVERTER_ERROR ? STEP_DAMAGED : STEP_MORE;
}

GBytes *ls_inflate(LsPacking packing, const void *data, gsize size, gsize max_size, GError **error)
{
    static const GZlibCompressorFormat headers[] = {
        [LS_PACKING_DEFLATE] = G_ZLIB_COMPRESSOR_FORMAT_RAW,
        [LS_PACKING_ZLIB] = G_ZLIB_COMPRESSOR_FORMAT_ZLIB,
        [LS_PACKING_GZIP] = G_ZLIB_COMPRESSOR_FORMAT_GZIP,
    };
    g_autoptr(ZSTD_DCtx) zstd = packing == LS_PACKING_ZSTD ? ZSTD_createDCtx() : NULL;
    g_autoptr(GZlibDecompressor) zlib =
        packing == LS_PACKING_ZSTD ? NULL : g_zlib_decompressor_new(headers[packing]);
    g_autoptr(GString) plain = g_string_new(NULL);
    ZSTD_inBuffer in = { data, size, 0 };
    Step step = size > 0 ? STEP_MORE : STEP_DAMAGED;

    while (step == STEP_MORE) {
        char block[32768];
        ZSTD_outBuffer out = { block, sizeof block, 0 };

        step = zstd ? step_zstd(zstd, &in, &out) : step_zlib(zlib, &in, &out);
        if (out.pos > max_size - plain->len) {
            g_autofree char *limit = g_format_size_full(max_size, G_FORMAT_SIZE_IEC_UNITS);
            ls_fail(error, LS_ERROR_LIMIT, _("Compressed data unpacks to more than %s"), limit);
            return NULL;
        }
        g_string_append_len(plain, block, (gssize)out.pos);
    }
    if (step == STEP_DAMAGED) {
        ls_fail(error, LS_ERROR_MALFORMED, _("Compressed data is damaged or cut short"));
        return NULL;
    }
    return g_string_free_to_bytes(g_steal_pointer(&plain));
}
