#pragma once

#include "base/ls-input-file.h"
#include "base/ls-job.h"

#include <stdio.h>

/* A stretch of bytes in an open file or in memory, so that one reader serves a whole file, a
 * lump inside a map and an entry of an archive. Safe on any thread. A zeroed span is empty.
 * Every function that makes a span takes a reference, which ls_span_clear() gives back. */
typedef struct {
    GBytes *bytes;     /* what comes first; may be NULL */
    LsInputFile *file; /* what follows, from `file_start` on; may be NULL */
    guint64 file_start;
    guint64 offset, size; /* the part of those two that is meant */
} LsSpan;

/* Takes the next @size bytes of a stream; returning FALSE, with @error set, ends it. */
typedef gboolean (*LsSink)(const void *block, gsize size, gpointer data, GError **error);

/* A whole file of up to LS_LIMIT_ARCHIVE_BYTES. Errors are those of ls-input-file.h. */
gboolean ls_span_open(const char *path, LsSpan *span, GError **error);
LsSpan ls_span_for_bytes(GBytes *bytes);

/* @head, and then @tail, which is empty or lies in a file. Reads nothing. */
LsSpan ls_span_join(GBytes *head, const LsSpan *tail);

LsSpan ls_span_copy(const LsSpan *span);
void ls_span_clear(LsSpan *span);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LsSpan, ls_span_clear)

/* In these, @offset counts from the start of @span, and a range outside it is
 * LS_ERROR_MALFORMED. */
gboolean ls_span_slice(const LsSpan *span, guint64 offset, guint64 size, LsSpan *slice,
                       GError **error);
gboolean ls_span_read_into(const LsSpan *span, guint64 offset, void *buffer, gsize size,
                           GError **error);

/* More than LS_LIMIT_TEXT_BYTES at once is LS_ERROR_LIMIT. */
GBytes *ls_span_read(const LsSpan *span, guint64 offset, guint64 size, GError **error);

/* Feeds all of @span to @sink, in constant memory. */
gboolean ls_span_stream(const LsSpan *span, LsSink sink, gpointer data, GError **error);

/* Copies @span to @stream, in constant memory. Stops at a write that fails, or if @job is
 * cancelled. Unless @crc is NULL, it receives the CRC-32 of the bytes. */
gboolean ls_span_write(const LsSpan *span, FILE *stream, guint32 *crc, LsJob *job, GError **error);

/* Fails if a write to @stream has. Positions in it mean nothing from then on. */
gboolean ls_check_written(FILE *stream, GError **error);
