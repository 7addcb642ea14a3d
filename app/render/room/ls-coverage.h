#pragma once

#include "base/ls-geometry.h"

#include <cairo.h>

/* Adds up how much of each pixel is covered by any number of shapes, in one pass over their edges.
 * Shapes that abut add up to exactly one, so they leave no seam. Cairo sorts the edges of a path
 * first, which takes it seconds for a large room. */
typedef struct LsCoverage LsCoverage;

/* Covers @box of @cr's user space, which must be upright, at the resolution of its target. All
 * that is added must lie within @box. */
LsCoverage *ls_coverage_new(cairo_t *cr, LsRect box);

/* One edge of a closed outline. Outlines that wind the opposite way cut holes. */
void ls_coverage_add_edge(LsCoverage *coverage, LsPoint from, LsPoint to);

void ls_coverage_add_line(LsCoverage *coverage, LsPoint from, LsPoint to, double width);

/* Paints @cr's source through all that was added, and frees @coverage. */
void ls_coverage_paint(LsCoverage *coverage, cairo_t *cr);
