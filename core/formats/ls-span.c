#include "formats/ls-span.h"

#include "base/ls-error.h"
#include "base/ls-limits.h"

#include <glib/gi18n.h>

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
    span->offset = span->size = 0;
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
    if (!check_range(span, offset, size, error))
        return FALSE;
    if (span->file)
        return ls_input_file_read_into(span->file, span->offset + offset, buffer, size, error);
    if (size > 0)
        memcpy(buffer, g_bytes_get_region(span->bytes, 1, span->offset + offset, size), size);
    return TRUE;
}

GBytes *ls_span_read(const LsSpan *span, guint64 offset, guint64 size, GError **error)
{
    if (!check_range(span, offset, size, error))
        return NULL;
    if (size > LS_LIMIT_TEXT_BYTES) {
        g_autofree char *limit = g_format_size_full(LS_LIMIT_TEXT_BYTES, G_FORMAT_SIZE_IEC_UNITS);
        ls_fail(error, LS_ERROR_LIMIT, _("The file is over the limit of %s"), limit);
        return NULL;
    }
    if (span->file)
        return ls_input_file_read(span->file, span->offset + offset, size, error);
    return span->bytes ? g_bytes_new_from_bytes(span->bytes, span->offset + offset, size)
                       : g_bytes_new(NULL, 0);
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
