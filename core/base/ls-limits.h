#pragma once

#include <glib.h>

/* Past one of these the answer is a quick LS_ERROR_LIMIT that names it. docs/files.md lists
 * them for users. */
#define LS_LIMIT_ARCHIVE_BYTES ((guint64)4 << 30) /* a compiled map or an archive */
#define LS_LIMIT_TEXT_BYTES ((gsize)256 << 20)    /* a text file, or one inflated entry */
#define LS_LIMIT_NESTING 250U                     /* levels in one file, or of instances */
#define LS_LIMIT_POLYGONS 2000000U
#define LS_LIMIT_TILES 50000000U
#define LS_LIMIT_GRAPH_NODES 2000000U
#define LS_LIMIT_BUNDLES 100000U

/* The index of nothing. */
#define LS_NONE G_MAXUINT32
