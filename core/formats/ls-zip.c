#include "formats/ls-zip.h"

#include "base/ls-error.h"
#include "base/ls-limits.h"
#include "base/ls-reader.h"
#include "formats/ls-inflate.h"
#include "formats/ls-lzma.h"

#include <glib/gi18n.h>

#define END64_MAGIC 0x06064B50
#define LOCATOR_MAGIC 0x07064B50

#define LOCAL_SIZE 30
#define END_SIZE 22
#define END64_SIZE 56
#define LOCATOR_SIZE 20
#define USUAL_TAIL 256
#define LONGEST_TAIL (END_SIZE + G_MAXUINT16)

#define FLAG_ENCRYPTED 1
#define EXTRA_ZIP64 1
#define LZMA_PREFIX_SIZE 4 /* a version, and the size of the properties */

struct LsZip {
    LsSpan span;
    GBytes *directory;
    GBytes *comment;
    GArray *entries;
};

/* Where the central directory says it starts, and where it really ends. */
typedef struct {
    guint64 offset, size, end;
} Directory;

static gboolean fail_damaged(GError **error)
{
    return ls_fail(error, LS_ERROR_MALFORMED, _("The zip archive is damaged"));
}

static gboolean parse_end(LsZip *zip, GBytes *tail, gsize at, Directory *directory)
{
    LsReader r = ls_reader_for_bytes(tail);
    guint16 comment_size;

    ls_reader_seek(&r, at);
    if (ls_reader_u32le(&r) != LS_ZIP_END_MAGIC)
        return FALSE;
    ls_reader_take(&r, 8);
    directory->size = ls_reader_u32le(&r);
    directory->offset = ls_reader_u32le(&r);
    directory->end = zip->span.size - r.size + at;
    comment_size = ls_reader_u16le(&r);
    if (!ls_reader_take(&r, comment_size))
        return FALSE;
    zip->comment = g_bytes_new_from_bytes(tail, at + END_SIZE, comment_size);
    return TRUE;
}

static gboolean find_end(LsZip *zip, guint64 reach, Directory *directory)
{
    gsize size = MIN(reach, zip->span.size);
    g_autoptr(GBytes) tail = ls_span_read(&zip->span, zip->span.size - size, size, NULL);

    for (gsize back = END_SIZE; tail && back <= size; back++) {
        if (parse_end(zip, tail, size - back, directory))
            return TRUE;
    }
    return FALSE;
}

/* Larger figures, if there are any, lie just before the ordinary end record. */
static void read_end64(const LsZip *zip, Directory *directory)
{
    guint8 bytes[END64_SIZE + LOCATOR_SIZE];
    LsReader r = { .data = bytes, .size = sizeof bytes };
    Directory large = { .end = directory->end - sizeof bytes };

    if (!ls_span_read_into(&zip->span, large.end, bytes, sizeof bytes, NULL) ||
        ls_reader_u32le(&r) != END64_MAGIC)
        return;
    ls_reader_take(&r, 36);
    large.size = ls_reader_u64le(&r);
    large.offset = ls_reader_u64le(&r);
    if (ls_reader_u32le(&r) == LOCATOR_MAGIC)
        *directory = large;
}

static void widen(LsReader *extra, guint64 *value)
{
    if (*value == G_MAXUINT32)
        *value = ls_reader_u64le(extra);
}

static void parse_extras(LsReader extras, LsZipEntry *entry)
{
    while (ls_reader_left(&extras) > 0) {
        guint16 id = ls_reader_u16le(&extras);
        LsReader extra = { .size = ls_reader_u16le(&extras) };

        extra.data = ls_reader_take(&extras, extra.size);
        if (id == EXTRA_ZIP64 && extra.data) {
            widen(&extra, &entry->size);
            widen(&extra, &entry->packed_size);
            widen(&extra, &entry->header_offset);
        }
    }
}

static gboolean parse_record(LsReader *r, LsZipEntry *entry)
{
    gsize start = r->pos;
    guint32 magic = ls_reader_u32le(r);
    LsReader extras = { 0 };
    guint16 comment_size;

    ls_reader_take(r, 4);
    entry->flags = ls_reader_u16le(r);
    entry->method = ls_reader_u16le(r);
    ls_reader_take(r, 4);
    entry->crc = ls_reader_u32le(r);
    entry->packed_size = ls_reader_u32le(r);
    entry->size = ls_reader_u32le(r);
    entry->name_length = ls_reader_u16le(r);
    extras.size = ls_reader_u16le(r);
    comment_size = ls_reader_u16le(r);
    ls_reader_take(r, 8);
    entry->header_offset = ls_reader_u32le(r);
    entry->name = (const char *)ls_reader_take(r, entry->name_length);
    extras.data = ls_reader_take(r, extras.size);
    ls_reader_take(r, comment_size);
    if (r->failed || magic != LS_ZIP_RECORD_MAGIC)
        return FALSE;
    parse_extras(extras, entry);
    entry->record = r->data + start;
    entry->record_size = r->pos - start;
    return TRUE;
}

static gboolean read_directory(LsZip *zip, Directory directory, GError **error)
{
    guint64 start = directory.end - directory.size;
    LsReader r;

    if (directory.size > directory.end || directory.offset > start)
        return fail_damaged(error);
    zip->directory = ls_span_read(&zip->span, start, directory.size, error);
    if (!zip->directory)
        return FALSE;
    for (r = ls_reader_for_bytes(zip->directory); ls_reader_left(&r) > 0;) {
        LsZipEntry entry;

        if (!parse_record(&r, &entry))
            return fail_damaged(error);
        /* A launcher may come first, which the archive's own offsets leave out. */
        entry.header_offset += start - directory.offset;
        g_array_append_val(zip->entries, entry);
    }
    return TRUE;
}

LsZip *ls_zip_open(const LsSpan *span, GError **error)
{
    g_autoptr(LsZip) zip = g_new0(LsZip, 1);
    Directory directory;

    zip->span = ls_span_copy(span);
    zip->entries = g_array_new(FALSE, FALSE, sizeof(LsZipEntry));
    if (!find_end(zip, USUAL_TAIL, &directory) && !find_end(zip, LONGEST_TAIL, &directory)) {
        ls_fail(error, LS_ERROR_MALFORMED, _("This is not a zip archive, or it is cut short"));
        return NULL;
    }
    read_end64(zip, &directory);
    return read_directory(zip, directory, error) ? g_steal_pointer(&zip) : NULL;
}

void ls_zip_free(LsZip *zip)
{
    ls_span_clear(&zip->span);
    g_bytes_unref(zip->directory);
    g_bytes_unref(zip->comment);
    g_array_unref(zip->entries);
    g_free(zip);
}

const LsZipEntry *ls_zip_get_entries(const LsZip *zip, guint *n_entries)
{
    *n_entries = zip->entries->len;
    return (const LsZipEntry *)zip->entries->data;
}

GBytes *ls_zip_get_comment(const LsZip *zip)
{
    return zip->comment;
}

static gboolean open_packed(const LsZip *zip, const LsZipEntry *entry, LsSpan *packed,
                            GError **error)
{
    guint8 header[LOCAL_SIZE];
    LsReader r = { .data = header, .size = sizeof header };
    guint64 start = entry->header_offset + LOCAL_SIZE;

    if (!ls_span_read_into(&zip->span, entry->header_offset, header, sizeof header, error))
        return FALSE;
    if (ls_reader_u32le(&r) != LS_ZIP_LOCAL_MAGIC)
        return fail_damaged(error);
    ls_reader_seek(&r, LOCAL_SIZE - 4);
    start += ls_reader_u16le(&r); /* the name */
    start += ls_reader_u16le(&r); /* the extra fields */
    return ls_span_slice(&zip->span, start, entry->packed_size, packed, error);
}

static GBytes *unpack(const LsZipEntry *entry, const LsSpan *packed, GError **error)
{
    guint64 skip = entry->method == LS_ZIP_LZMA ? LZMA_PREFIX_SIZE : 0;
    g_autoptr(GBytes) bytes = ls_span_read(packed, skip, packed->size - skip, error);
    const guint8 *data = bytes ? g_bytes_get_data(bytes, NULL) : NULL;

    if (!bytes)
        return NULL;
    if (entry->method == LS_ZIP_LZMA)
        return ls_lzma_unpack(data, g_bytes_get_size(bytes), entry->size, error);
    return ls_inflate(LS_PACKING_DEFLATE, data, g_bytes_get_size(bytes),
                      MIN(entry->size, LS_LIMIT_TEXT_BYTES), error);
}

gboolean ls_zip_open_entry(const LsZip *zip, const LsZipEntry *entry, LsSpan *contents,
                           GError **error)
{
    g_auto(LsSpan) packed = { 0 };
    g_autoptr(GBytes) plain = NULL;

    if (entry->flags & FLAG_ENCRYPTED)
        return ls_fail(error, LS_ERROR_UNSUPPORTED, _("The file is locked with a password"));
    if (entry->method == LS_ZIP_STORED || entry->packed_size == 0)
        return open_packed(zip, entry, contents, error);
    if (entry->method != LS_ZIP_DEFLATE && entry->method != LS_ZIP_LZMA)
        return ls_fail(error, LS_ERROR_UNSUPPORTED,
                       _("The file is compressed with zip method %u, which Levelscope cannot read"),
                       entry->method);
    plain = open_packed(zip, entry, &packed, error) ? unpack(entry, &packed, error) : NULL;
    if (!plain)
        return FALSE;
    *contents = ls_span_for_bytes(plain);
    return TRUE;
}

gboolean ls_zip_open_raw(const LsZip *zip, const LsZipEntry *entry, LsSpan *raw, GError **error)
{
    g_auto(LsSpan) packed = { 0 };

    return open_packed(zip, entry, &packed, error) &&
           ls_span_slice(&zip->span, entry->header_offset,
                         packed.offset - zip->span.offset + packed.size - entry->header_offset, raw,
                         error);
}
