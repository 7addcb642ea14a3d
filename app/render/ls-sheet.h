#pragma once

#include "render/ls-export.h"

/* An exported page: title and verdict, then the picture, then the legend. Lengths are in pixels
 * at 1×. It borrows its view and options. */
typedef struct {
    const LsView *view;
    const LsExportOptions *options;
    double scene_scale; /* pixels for each scene unit */
    double width, height;
    LsRect picture;
} LsSheet;

LsSheet ls_sheet_lay_out(const LsView *view, const LsExportOptions *options, double scene_scale);

/* Returns FALSE if @job was cancelled or cairo failed. */
gboolean ls_sheet_draw(const LsSheet *sheet, cairo_t *cr, LsJob *job, GError **error);

/* Turns a failure of cairo into @error. */
gboolean ls_sheet_check_status(cairo_status_t status, GError **error);
