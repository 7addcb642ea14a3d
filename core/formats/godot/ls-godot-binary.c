#include "formats/godot/ls-godot-binary.h"

#include "base/ls-error.h"
#include "base/ls-limits.h"
#include "base/ls-reader.h"
#include "formats/ls-inflate.h"

#include <glib/gi18n.h>

#define MAGIC_SIZE 4
#define HAS_UIDS 2
#define HAS_SCRIPT_CLASS 8
#define N_RESERVED 11

enum {
    FASTLZ,
    DEFLATE,
    ZSTD,
    GZIP
};

typedef struct {
    LsReader bytes;
    gboolean is_big_endian;
} Reader;

static gboolean starts_with(GBytes *bytes, const char *magic)
{
    return g_bytes_get_size(bytes) >= MAGIC_SIZE &&
           memcmp(g_bytes_get_data(bytes, NULL), magic, MAGIC_SIZE) == 0;
}

gboolean ls_godot_binary_has_magic(GBytes *bytes)
{
    return starts_with(bytes, "RSRC") || starts_with(bytes, "RSCC");
}

static guint32 read_u32(Reader *r)
{
    guint32 value = ls_reader_u32le(&r->bytes);

    return r->is_big_endian ? GUINT32_SWAP_LE_BE(value) : value;
}

static guint64 read_u64(Reader *r)
{
    guint64 value = ls_reader_u64le(&r->bytes);

    return r->is_big_endian ? GUINT64_SWAP_LE_BE(value) : value;
}

static void skip_string(Reader *r)
{
    ls_reader_take(&r->bytes, read_u32(r));
}

static char *read_string(Reader *r)
{
    guint32 length = read_u32(r);
    const char *text = (const char *)ls_reader_take(&r->bytes, length);

    return text ? g_strndup(text, length) : NULL;
}

/* Returns the flags. Godot 3 has zeros in place of them and of the UID. */
static guint32 read_header(Reader *r, guint64 *uid)
{
    guint32 flags;

    r->is_big_endian = ls_reader_u32le(&r->bytes) != 0;
    ls_reader_take(&r->bytes, 4 * sizeof(guint32)); /* 64-bit flag and three versions */
    skip_string(r);                                 /* type */
    read_u64(r);                                    /* offset of import data */
    flags = read_u32(r);
    *uid = read_u64(r);
    if (!(flags & HAS_UIDS))
        *uid = LS_GODOT_NO_UID;
    if (flags & HAS_SCRIPT_CLASS)
        skip_string(r);
    ls_reader_take(&r->bytes, N_RESERVED * sizeof(guint32));
    return flags;
}

static void clear_external(gpointer data)
{
    g_free(((LsGodotExternal *)data)->path);
}

/* NULL when the data ends too soon. */
static LsGodotBinary *read_plain(const guint8 *data, gsize size)
{
    Reader r = { .bytes = { .data = data, .size = size } };
    g_autoptr(LsGodotBinary) binary = g_new(LsGodotBinary, 1);
    guint32 flags = read_header(&r, &binary->uid);

    binary->externals = g_array_new(FALSE, FALSE, sizeof(LsGodotExternal));
    g_array_set_clear_func(binary->externals, clear_external);
    for (guint32 n_names = read_u32(&r); n_names > 0 && !r.bytes.failed; n_names--)
        skip_string(&r);
    for (guint32 n_externals = read_u32(&r); n_externals > 0 && !r.bytes.failed; n_externals--) {
        LsGodotExternal external;

        skip_string(&r);
        external.path = read_string(&r);
        external.uid = flags & HAS_UIDS ? read_u64(&r) : LS_GODOT_NO_UID;
        g_array_append_val(binary->externals, external);
    }
    return r.bytes.failed ? NULL : g_steal_pointer(&binary);
}

static gboolean unpack_block(guint32 method, LsReader *packed, guint32 size, GByteArray *plain,
                             GError **error)
{
    static const LsPacking packings[] = {
        [DEFLATE] = LS_PACKING_ZLIB, [ZSTD] = LS_PACKING_ZSTD, [GZIP] = LS_PACKING_GZIP
    };
    const guint8 *data = ls_reader_take(packed, size);
    g_autoptr(GBytes) block = NULL;

    if (method == FASTLZ || method > GZIP)
        return ls_fail(error, LS_ERROR_UNSUPPORTED,
                       _("It is compressed with FastLZ or Brotli, which Levelscope does not read"));
    if (!data)
        return ls_fail(error, LS_ERROR_MALFORMED, _("The file is cut short"));
    block = ls_inflate(packings[method], data, size, LS_LIMIT_TEXT_BYTES - plain->len, error);
    if (block)
        g_byte_array_append(plain, g_bytes_get_data(block, NULL), g_bytes_get_size(block));
    return block != NULL;
}

/* The table is near the start, so it is tried each time the unpacked data has doubled. */
static LsGodotBinary *read_compressed(LsReader sizes, GError **error)
{
    guint32 method = ls_reader_u32le(&sizes);
    guint32 block_size = ls_reader_u32le(&sizes);
    guint32 plain_size = ls_reader_u32le(&sizes);
    guint64 n_blocks = block_size > 0 ? (guint64)plain_size / block_size + 1 : 0;
    g_autoptr(GByteArray) plain = g_byte_array_new();
    LsReader packed = sizes;
    LsGodotBinary *binary = NULL;
    gsize next_try = 0;

    ls_reader_take(&packed, n_blocks * sizeof(guint32));
    for (guint64 i = 0; i < n_blocks && plain->len < plain_size && !binary; i++) {
        if (!unpack_block(method, &packed, ls_reader_u32le(&sizes), plain, error))
            return NULL;
        if (plain->len > next_try || plain->len >= plain_size) {
            binary = read_plain(plain->data, plain->len);
            next_try = (gsize)plain->len * 2;
        }
    }
    if (!binary)
        ls_fail(error, LS_ERROR_MALFORMED, _("The file is cut short"));
    return binary;
}

LsGodotBinary *ls_godot_binary_parse(GBytes *bytes, GError **error)
{
    LsReader r = ls_reader_for_bytes(bytes);
    LsGodotBinary *binary;

    if (!ls_godot_binary_has_magic(bytes)) {
        ls_fail(error, LS_ERROR_MALFORMED, _("This is not a Godot resource"));
        return NULL;
    }
    ls_reader_seek(&r, MAGIC_SIZE);
    if (starts_with(bytes, "RSCC"))
        return read_compressed(r, error);
    binary = read_plain(r.data + r.pos, ls_reader_left(&r));
    if (!binary)
        ls_fail(error, LS_ERROR_MALFORMED, _("The file is cut short"));
    return binary;
}

void ls_godot_binary_free(LsGodotBinary *binary)
{
    g_array_unref(binary->externals);
    g_free(binary);
}
