#pragma once

#include "layout/ls-layout.h"

/* A column for each box, and which links to draw. The time that graphviz takes depends on how
 * many columns the links cross, so these are chosen beforehand, within a budget. */
typedef struct {
    guint32 *column; /* for each box */
    gboolean *keeps; /* for each link; a kept link leads to a later column */
} LsColumns;

void ls_columns_init(LsColumns *columns, const LsLayout *layout);
void ls_columns_clear(LsColumns *columns);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LsColumns, ls_columns_clear)
