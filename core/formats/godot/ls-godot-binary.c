#include "formats/godot/ls-godot-binary.h"

#include "base/ls-error.h"
#include "formats/godot/ls-godot-blocks.h"
#include "formats/godot/ls-godot-links.h"

#include <glib/gi18n.h>

#define MAGIC_SIZE 4
#define HAS_UIDS 2
#define HAS_SCRIPT_CLASS 8
#define N_RESERVED 11
#define STRING_TAG 5 /* of a value */

/* Like an LsReader, it fails for good. */
typedef struct {
    LsGodotBlocks blocks;
    gsize pos;
    gboolean is_big_endian;
    GError *error;
} Reader;

static void clear_reader(Reader *r)
{
    ls_godot_blocks_clear(&r->blocks);
    g_clear_error(&r->error);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reader, clear_reader)

static gboolean starts_with(GBytes *bytes, const char *magic)
{
    return g_bytes_get_size(bytes) >= MAGIC_SIZE &&
           memcmp(g_bytes_get_data(bytes, NULL), magic, MAGIC_SIZE) == 0;
}

gboolean ls_godot_binary_has_magic(GBytes *bytes)
{
    return starts_with(bytes, "RSRC") || starts_with(bytes, "RSCC");
}

static Reader start_reading(GBytes *bytes)
{
    LsReader body = ls_reader_for_bytes(bytes);
    Reader r = { 0 };

    if (!ls_godot_binary_has_magic(bytes)) {
        ls_fail(&r.error, LS_ERROR_MALFORMED, _("This is not a Godot resource"));
        return r;
    }
    ls_reader_seek(&body, MAGIC_SIZE);
    ls_godot_blocks_init(&r.blocks, body, starts_with(bytes, "RSCC"));
    return r;
}

/* The result is good until the next call. */
static const char *take(Reader *r, gsize size)
{
    if (r->error || !ls_godot_blocks_unpack(&r->blocks, (guint64)r->pos + size, &r->error))
        return NULL;
    if (size > r->blocks.size - r->pos) {
        ls_fail(&r->error, LS_ERROR_MALFORMED, _("The file is cut short"));
        return NULL;
    }
    r->pos += size;
    return (const char *)r->blocks.data + r->pos - size;
}

static guint32 decode_u32(const Reader *r, const char *bytes)
{
    guint32 value = 0;

    if (bytes)
        memcpy(&value, bytes, sizeof value);
    return r->is_big_endian ? GUINT32_FROM_BE(value) : GUINT32_FROM_LE(value);
}

static guint32 read_u32(Reader *r)
{
    return decode_u32(r, take(r, sizeof(guint32)));
}

static guint64 read_u64(Reader *r)
{
    guint64 first = read_u32(r);
    guint64 second = read_u32(r);

    return r->is_big_endian ? first << 32 | second : second << 32 | first;
}

static char *read_string(Reader *r)
{
    guint32 length = read_u32(r);
    const char *text = take(r, length);

    return text ? g_strndup(text, length) : g_strdup("");
}

/* Returns the flags. Godot 3 has zeros in place of them and of the UID. */
static guint32 read_header(Reader *r, guint64 *uid)
{
    guint32 flags;

    r->is_big_endian = read_u32(r) != 0;
    take(r, 4 * sizeof(guint32)); /* 64-bit flag and three versions */
    take(r, read_u32(r));         /* type */
    read_u64(r);                  /* offset of import data */
    flags = read_u32(r);
    *uid = read_u64(r);
    if (!(flags & HAS_UIDS))
        *uid = LS_GODOT_NO_UID;
    if (flags & HAS_SCRIPT_CLASS)
        take(r, read_u32(r));
    take(r, N_RESERVED * sizeof(guint32));
    return flags;
}

guint64 ls_godot_binary_read_uid(GBytes *bytes)
{
    g_auto(Reader) r = start_reading(bytes);
    guint64 uid;

    read_header(&r, &uid);
    return r.error ? LS_GODOT_NO_UID : uid;
}

/* What the tables at the start tell about the values after them. */
typedef struct {
    GHashTable *code_properties; /* number to name */
    gboolean may_name_files;
} Outline;

static void read_names(Reader *r, Outline *outline)
{
    guint32 count = read_u32(r);

    for (guint32 i = 0; i < count && !r->error; i++) {
        g_autofree char *name = read_string(r);

        outline->may_name_files |= g_str_equal(name, "_bundled"); /* the nodes of a scene */
        if (ls_godot_is_code_property(name)) {
            g_hash_table_insert(outline->code_properties, GUINT_TO_POINTER(i),
                                g_steal_pointer(&name));
            outline->may_name_files = TRUE;
        }
    }
}

static void read_externals(Reader *r, guint32 flags, LsGodotBinary *binary, Outline *outline)
{
    for (guint32 left = read_u32(r); left > 0 && !r->error; left--) {
        g_autofree char *type = read_string(r);
        LsGodotExternal external = { .is_script = g_str_has_suffix(type, "Script") };

        external.path = read_string(r);
        external.uid = flags & HAS_UIDS ? read_u64(r) : LS_GODOT_NO_UID;
        g_array_append_val(binary->externals, external);
        outline->may_name_files |= external.is_script;
    }
}

/* The string value whose tag is at @tag, if it is one: a length, then text that ends in its only
 * NUL. */
static const char *get_string_value(const Reader *r, const char *tag, const char *end)
{
    const char *text = tag + 2 * sizeof(guint32);
    guint32 length = decode_u32(r, tag + sizeof(guint32));

    return length > 0 && length <= (gsize)(end - text) && strnlen(text, length) == length - 1
               ? text
               : NULL;
}

/* Values have some fifty layouts, which differ between versions, and no length to skip by. So the
 * strings are found by their shape. A property's value follows the number of its name. */
static void read_string_values(Reader *r, LsGodotBinary *binary, const Outline *outline)
{
    const guint32 tag = r->is_big_endian ? GUINT32_TO_BE(STRING_TAG) : GUINT32_TO_LE(STRING_TAG);
    const char *p = (const char *)r->blocks.data + r->pos;
    const char *end = (const char *)r->blocks.data + r->blocks.size;

    while ((p = memmem(p, (gsize)(end - p), &tag, sizeof tag)) &&
           (gsize)(end - p) > 2 * sizeof tag) {
        const char *text = get_string_value(r, p, end);
        const char *property =
            text ? g_hash_table_lookup(outline->code_properties,
                                       GUINT_TO_POINTER(decode_u32(r, p - sizeof tag)))
                 : NULL;

        if (text && ls_godot_is_project_path(text))
            g_ptr_array_add(binary->paths, g_strdup(text));
        else if (property)
            g_array_append_vals(binary->code, &(LsGodotCode){ g_strdup(property), g_strdup(text) },
                                1);
        p++;
    }
}

static void clear_external(gpointer data)
{
    g_free(((LsGodotExternal *)data)->path);
}

static void clear_code(gpointer data)
{
    g_free(((LsGodotCode *)data)->property);
    g_free(((LsGodotCode *)data)->text);
}

static LsGodotBinary *new_binary(void)
{
    LsGodotBinary *binary = g_new(LsGodotBinary, 1);

    binary->externals = g_array_new(FALSE, FALSE, sizeof(LsGodotExternal));
    g_array_set_clear_func(binary->externals, clear_external);
    binary->code = g_array_new(FALSE, FALSE, sizeof(LsGodotCode));
    g_array_set_clear_func(binary->code, clear_code);
    binary->paths = g_ptr_array_new_with_free_func(g_free);
    return binary;
}

LsGodotBinary *ls_godot_binary_parse(GBytes *bytes, GError **error)
{
    g_auto(Reader) r = start_reading(bytes);
    g_autoptr(LsGodotBinary) binary = new_binary();
    g_autoptr(GHashTable) code_properties = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    Outline outline = { .code_properties = code_properties };
    guint64 uid;
    guint32 flags = read_header(&r, &uid);

    read_names(&r, &outline);
    read_externals(&r, flags, binary, &outline);
    if (!r.error && outline.may_name_files &&
        ls_godot_blocks_unpack(&r.blocks, G_MAXUINT64, &r.error))
        read_string_values(&r, binary, &outline);
    if (!r.error)
        return g_steal_pointer(&binary);
    g_propagate_error(error, g_steal_pointer(&r.error));
    return NULL;
}

void ls_godot_binary_free(LsGodotBinary *binary)
{
    g_array_unref(binary->externals);
    g_array_unref(binary->code);
    g_ptr_array_unref(binary->paths);
    g_free(binary);
}
