#pragma once

#include <glib.h>
#include <string.h>

/* A cursor over borrowed bytes. A short read sets `failed` for good and yields NULL or 0,
 * so a parser reads a whole record and checks once, before it uses any field. */
typedef struct {
    const guint8 *data;
    gsize size, pos;
    gboolean failed;
} LsReader;

static inline LsReader ls_reader_for_bytes(GBytes *bytes)
{
    return (LsReader){ .data = g_bytes_get_data(bytes, NULL), .size = g_bytes_get_size(bytes) };
}

static inline gsize ls_reader_left(const LsReader *r)
{
    return r->failed ? 0 : r->size - r->pos;
}

static inline void ls_reader_seek(LsReader *r, guint64 pos)
{
    r->failed = r->failed || pos > r->size;
    if (!r->failed)
        r->pos = pos;
}

static inline const guint8 *ls_reader_take(LsReader *r, guint64 n)
{
    r->failed = r->failed || !r->data || n > r->size - r->pos; /* pos + n could wrap */
    if (r->failed)
        return NULL;
    r->pos += n;
    return r->data + (r->pos - n);
}

static inline guint8 ls_reader_u8(LsReader *r)
{
    const guint8 *p = ls_reader_take(r, 1);
    return p ? p[0] : 0;
}

static inline guint16 ls_reader_u16le(LsReader *r)
{
    const guint8 *p = ls_reader_take(r, 2);
    return p ? (guint16)(p[0] | p[1] << 8) : 0;
}

static inline guint32 ls_reader_u32le(LsReader *r)
{
    const guint8 *p = ls_reader_take(r, 4);
    return p ? p[0] | (guint32)p[1] << 8 | (guint32)p[2] << 16 | (guint32)p[3] << 24 : 0;
}

static inline guint64 ls_reader_u64le(LsReader *r)
{
    guint64 low = ls_reader_u32le(r);
    return low | (guint64)ls_reader_u32le(r) << 32;
}

/* Reads up to and including a NUL. The string is borrowed, and need not be UTF-8. */
static inline const char *ls_reader_string(LsReader *r)
{
    gsize left = ls_reader_left(r);
    gsize length = left > 0 ? strnlen((const char *)r->data + r->pos, left) : 0;

    return (const char *)ls_reader_take(r, length + 1);
}
