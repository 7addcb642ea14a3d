#pragma once

#include <cairo.h>
#include <glib.h>
#include <stdio.h>

/* Several times quicker than cairo's own writer, which tries every filter on every row. It spoils
 * the pixels of @image, which may be too large to copy. A write that fails is left for the caller
 * to find with ferror(). */
gboolean ls_png_write(cairo_surface_t *image, FILE *stream, GError **error);
