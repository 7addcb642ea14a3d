#pragma once

#include "render/ls-scene.h"

/* Sets out the legend of the shown @layers in rows no wider than @max_width, from the origin, and
 * returns the size that it takes. With a NULL @cr it only measures. */
LsPoint ls_legend_draw(const LsScene *scene, cairo_t *cr, LsTheme theme, guint32 layers,
                       double max_width);

/* The labels that ls_legend_draw() shows, joined by commas, for a screen reader. */
char *ls_legend_describe(const LsScene *scene, guint32 layers);
