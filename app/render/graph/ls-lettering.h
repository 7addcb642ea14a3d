#pragma once

#include "base/ls-geometry.h"
#include "render/ls-theme.h"

/* Text for diagrams, which may hold a million labels. Shaping each with Pango would take longer
 * than all the rest, so Latin text is set from a table of glyphs, and only other text is shaped.
 * Safe on any thread. */

typedef struct {
    double size; /* in scene units */
    gboolean is_bold;
} LsFont;

/* One line of text that fits its place. A zeroed label is absent. */
typedef struct {
    const char *whole; /* valid UTF-8, with no control characters */
    const char *shown; /* the same, or shortened in the middle */
    double width;
} LsLabel;

/* The label's strings go into @strings. @text may be NULL. */
LsLabel ls_label_make(GStringChunk *strings, const char *text, LsFont font, double max_width);

/* Draws with the source of @cr, from @origin on the baseline. */
void ls_lettering_draw(cairo_t *cr, LsPoint origin, const char *text, LsFont font);

/* The family that the labels were measured with. */
const char *ls_lettering_get_family(void);
