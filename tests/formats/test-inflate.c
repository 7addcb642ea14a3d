#include "base/ls-error.h"
#include "formats/ls-inflate.h"

#include <zstd.h>

#define PLAIN_SIZE 100000

static gsize pack(LsPacking packing, const char *plain, char *packed)
{
    g_autoptr(GZlibCompressor) zlib = NULL;
    gsize n_read;
    gsize size;

    if (packing == LS_PACKING_ZSTD)
        return ZSTD_compress(packed, PLAIN_SIZE, plain, PLAIN_SIZE, 1);
    zlib = g_zlib_compressor_new(packing == LS_PACKING_DEFLATE ? G_ZLIB_COMPRESSOR_FORMAT_RAW
                                 : packing == LS_PACKING_ZLIB  ? G_ZLIB_COMPRESSOR_FORMAT_ZLIB
                                                               : G_ZLIB_COMPRESSOR_FORMAT_GZIP,
                                 1);
    g_converter_convert(G_CONVERTER(zlib), plain, PLAIN_SIZE, packed, PLAIN_SIZE,
                        G_CONVERTER_INPUT_AT_END, &n_read, &size, NULL);
    return size;
}

static void test_packing(gconstpointer data)
{
    LsPacking packing = GPOINTER_TO_INT(data);
    g_autofree char *plain = g_strnfill(PLAIN_SIZE, 'x');
    g_autofree char *packed = g_malloc(PLAIN_SIZE);
    gsize size = pack(packing, plain, packed);
    g_autoptr(GBytes) whole = ls_inflate(packing, packed, size, PLAIN_SIZE, NULL);
    g_autoptr(GError) error = NULL;

    g_assert_cmpmem(g_bytes_get_data(whole, NULL), g_bytes_get_size(whole), plain, PLAIN_SIZE);
    g_assert_null(ls_inflate(packing, packed, size, PLAIN_SIZE - 1, &error));
    g_assert_error(error, LS_ERROR, LS_ERROR_LIMIT);
    for (gsize cut = 0; cut < size; cut += 3) {
        g_clear_error(&error);
        g_assert_null(ls_inflate(packing, packed, cut, PLAIN_SIZE, &error));
        g_assert_error(error, LS_ERROR, LS_ERROR_MALFORMED);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/inflate/deflate", GINT_TO_POINTER(LS_PACKING_DEFLATE), test_packing);
    g_test_add_data_func("/inflate/zlib", GINT_TO_POINTER(LS_PACKING_ZLIB), test_packing);
    g_test_add_data_func("/inflate/gzip", GINT_TO_POINTER(LS_PACKING_GZIP), test_packing);
    g_test_add_data_func("/inflate/zstd", GINT_TO_POINTER(LS_PACKING_ZSTD), test_packing);
    return g_test_run();
}
