#pragma once

#include <gio/gio.h>

/* A GError means there is no result at all; a defect in a level is an LsProblem.
 * Messages are translated sentences. Cancelling gives G_IO_ERROR_CANCELLED. */
#define LS_ERROR (ls_error_quark())

typedef enum {
    LS_ERROR_MALFORMED,   /* the bytes break their format's rules */
    LS_ERROR_UNSUPPORTED, /* a valid file of a kind that Levelscope does not read */
    LS_ERROR_LIMIT,       /* past a limit of ls-limits.h */
    LS_ERROR_NOT_FOUND,   /* no such file, layer, asset or bundle */
    LS_ERROR_REFUSED,     /* doing it would lose data or break something */
    LS_ERROR_FAILED,      /* the system or a helper program failed */
} LsError;

GQuark ls_error_quark(void);

/* Sets @error and returns FALSE, so that a check reads `return ls_fail(...)`. */
gboolean ls_fail(GError **error, LsError code, const char *format, ...) G_GNUC_PRINTF(3, 4);
