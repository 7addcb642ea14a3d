#pragma once

#include "formats/ls-span.h"

/* A zip archive, zip64 included: a jar, or the pakfile inside a map. Opening reads the central
 * directory alone. Safe on any thread. Errors give the cause, and leave the name to the caller. */
typedef struct LsZip LsZip;

#define LS_ZIP_LOCAL_MAGIC 0x04034B50
#define LS_ZIP_DESCRIPTOR_MAGIC 0x08074B50
#define LS_ZIP_RECORD_MAGIC 0x02014B50
#define LS_ZIP_END_MAGIC 0x06054B50

typedef enum {
    LS_ZIP_STORED = 0,
    LS_ZIP_DEFLATE = 8,
    LS_ZIP_LZMA = 14,
} LsZipMethod;

/* The pointers are borrowed from the archive. */
typedef struct {
    const char *name; /* as written, with no NUL after it; a folder's ends in a slash */
    guint16 name_length;
    guint16 flags, method;
    guint32 crc;
    guint64 size, packed_size;
    guint64 header_offset; /* of its local header, within the archive's span */
    const guint8 *record;  /* its whole record in the central directory */
    guint32 record_size;
} LsZipEntry;

LsZip *ls_zip_open(const LsSpan *span, GError **error);
void ls_zip_free(LsZip *zip);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LsZip, ls_zip_free)

/* In the order of the central directory. */
const LsZipEntry *ls_zip_get_entries(const LsZip *zip, guint *n_entries);

/* Borrowed; empty when there is none. */
GBytes *ls_zip_get_comment(const LsZip *zip);

/* What @entry holds. A stored entry is not read until @contents is; any other is unpacked now,
 * up to LS_LIMIT_TEXT_BYTES. */
gboolean ls_zip_open_entry(const LsZip *zip, const LsZipEntry *entry, LsSpan *contents,
                           GError **error);

/* @entry as it lies in the archive: its local header, then its data, still packed. */
gboolean ls_zip_open_raw(const LsZip *zip, const LsZipEntry *entry, LsSpan *raw, GError **error);
