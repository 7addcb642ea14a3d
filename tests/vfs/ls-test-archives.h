#pragma once

#include "formats/ls-zip.h"
#include "support/ls-test-folder.h"

/* Builds zip and VPK archives, and the pieces that other binary formats share. */

/* Lists of these end with a NULL path. */
typedef struct {
    const char *path;
    const char *text; /* its contents, unless there are @bytes */
    GBytes *bytes;
} LsTestFile;

typedef struct {
    LsZipMethod method;
    gboolean is_zip64;
    const char *comment; /* may be NULL */
} LsTestZip;

GBytes *ls_test_build_zip(const LsTestFile *files, LsTestZip options);

typedef struct {
    guint version;
    guint n_parts;      /* 0 keeps the data in the index */
    guint preload_size; /* how much of each file lies in the tree */
} LsTestVpk;

/* Writes "@name_dir.vpk" with its parts, and returns the path of the former. */
const char *ls_test_write_vpk(LsTestFolder *folder, const char *name, const LsTestFile *files,
                              LsTestVpk options);

/* Takes @bytes. Returns the file's path. */
const char *ls_test_write_bytes(LsTestFolder *folder, const char *name, GBytes *bytes);

/* The five property bytes, then raw LZMA1. */
GBytes *ls_test_pack_lzma(GBytes *plain);

/* All little-endian. A string is written with its NUL. */
void ls_test_put_number(GByteArray *out, guint64 value, guint size);
void ls_test_put_string(GByteArray *out, const char *text);
void ls_test_put_bytes(GByteArray *out, GBytes *bytes);
void ls_test_set_u32(GByteArray *out, guint at, guint32 value);

/* Returns where the zeros start. */
guint ls_test_put_zeros(GByteArray *out, guint count);
