#include "formats/ls-span.h"

#include "base/ls-error.h"
#include "base/ls-limits.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <zlib.h>

#define BLOCK_SIZE 65536

gboolean ls_span_open(const char *path, LsSpan *span, GError **error)
{
    LsInputFile *file = ls_input_file_open(path, LS_LIMIT_ARCHIVE_BYTES, error);

    if (!file)
        return FALSE;
    *span = (LsSpan){ .file = file, .size = ls_input_file_get_size(file) };
    return TRUE;
}

LsSpan ls_span_for_bytes(GBytes *bytes)
{
    return (LsSpan){ .bytes = g_bytes_ref(bytes), .size = g_bytes_get_size(bytes) };
}

static gsize count_held(const LsSpan *span)
{
    return span->bytes ? g_bytes_get_size(span->bytes) : 0;
}

LsSpan ls_span_join(GBytes *head, const LsSpan *tail)
{
    const LsSpan joined = { .bytes = head,
                            .file = tail->file,
                            .file_start = tail->file_start + tail->offset,
                            .size = g_bytes_get_size(head) + tail->size };

    g_assert(!tail->bytes);
    return ls_span_copy(&joined);
}

LsSpan ls_span_copy(const LsSpan *span)
{
    if (span->file)
        ls_input_file_ref(span->file);
    if (span->bytes)
        g_bytes_ref(span->bytes);
    return *span;
}

void ls_span_clear(LsSpan *span)
{
    g_clear_pointer(&span->file, ls_input_file_unref);
    g_clear_pointer(&span->bytes, g_bytes_unref);
    *span = (LsSpan){ 0 };
}

static gboolean check_range(const LsSpan *span, guint64 offset, guint64 size, GError **error)
{
    return (offset <= span->size && size <= span->size - offset) ||
           ls_fail(error, LS_ERROR_MALFORMED, _("The file is cut short"));
}

gboolean ls_span_slice(const LsSpan *span, guint64 offset, guint64 size, LsSpan *slice,
                       GError **error)
{
    if (!check_range(span, offset, size, error))
        return FALSE;
    *slice = ls_span_copy(span);
    slice->offset += offset;
    slice->size = size;
    return TRUE;
}

gboolean ls_span_read_into(const LsSpan *span, guint64 offset, void *buffer, gsize size,
                           GError **error)
{
    guint64 start = span->offset + offset;
    gsize n_held = count_held(span);
    gsize n_copied = start < n_held ? MIN(size, n_held - start) : 0;

    if (!check_range(span, offset, size, error))
        return FALSE;
    if (n_copied > 0)
        memcpy(buffer, g_bytes_get_region(span->bytes, 1, start, n_copied), n_copied);
    return n_copied == size ||
           ls_input_file_read_into(span->file, span->file_start + start + n_copied - n_held,
                                   (guint8 *)buffer + n_copied, size - n_copied, error);
}

GBytes *ls_span_read(const LsSpan *span, guint64 offset, guint64 size, GError **error)
{
    g_autofree guint8 *buffer = NULL;

    if (!check_range(span, offset, size, error))
        return NULL;
    if (size > LS_LIMIT_TEXT_BYTES) {
        g_autofree char *limit = g_format_size_full(LS_LIMIT_TEXT_BYTES, G_FORMAT_SIZE_IEC_UNITS);
        ls_fail(error, LS_ERROR_LIMIT, _("The file is over the limit of %s"), limit);
        return NULL;
    }
    if (span->bytes && !span->file)
        return g_bytes_new_from_bytes(span->bytes, span->offset + offset, size);
    buffer = g_malloc(size);
    if (!ls_span_read_into(span, offset, buffer, size, error))
        return NULL;
    return g_bytes_new_take(g_steal_pointer(&buffer), size);
}

gboolean ls_span_stream(const LsSpan *span, LsSink sink, gpointer data, GError **error)
{
    for (guint64 done = 0; done < span->size; done += BLOCK_SIZE) {
        guint8 block[BLOCK_SIZE];
        gsize size = MIN(BLOCK_SIZE, span->size - done);

        if (!ls_span_read_into(span, done, block, size, error) || !sink(block, size, data, error))
            return FALSE;
    }
    return TRUE;
}

gboolean ls_check_written(FILE *stream, GError **error)
{
    return !ferror(stream) ||
           ls_fail(error, LS_ERROR_FAILED, _("The copy cannot be written: %s"), g_strerror(errno));
}

typedef struct {
    FILE *stream;
    LsJob *job;
    guint32 crc;
    gboolean wants_crc;
} Copy;

static gboolean write_block(const void *block, gsize size, gpointer data, GError **error)
{
    Copy *copy = data;

    if (copy->wants_crc)
        copy->crc = crc32_z(copy->crc, block, size);
    fwrite(block, 1, size, copy->stream);
    return ls_check_written(copy->stream, error) && ls_job_check(copy->job, error);
}

gboolean ls_span_write(const LsSpan *span, FILE *stream, guint32 *crc, LsJob *job, GError **error)
{
    Copy copy = { .stream = stream, .job = job, .wants_crc = crc != NULL };
    gboolean is_written = ls_span_stream(span, write_block, &copy, error);

    if (crc)
        *crc = copy.crc;
    return is_written;
}
