#pragma once

#include "render/graph/ls-lettering.h"
#include "render/ls-scene.h"

/* The few shapes that a diagram is made of, in scene units, for cairo or as SVG elements. */
typedef struct LsPen LsPen;

typedef struct {
    LsInk fill, stroke;
    double width;     /* of the stroke */
    double dash, gap; /* 0 for a solid stroke */
} LsPaint;

typedef struct {
    void (*box)(const LsPen *pen, LsRect rect, double radius, const LsPaint *paint);

    /* Leaves each point level and reaches the next level. */
    void (*curve)(const LsPen *pen, const LsPoint *points, guint n_points, const LsPaint *paint);

    /* Points to the right. */
    void (*arrowhead)(const LsPen *pen, LsPoint tip, double length, LsInk ink);

    /* From @origin on the baseline. */
    void (*text)(const LsPen *pen, LsPoint origin, const LsLabel *label, LsFont font, LsInk ink);

    void (*end)(const LsPen *pen);
} LsPenClass;

struct LsPen {
    const LsPenClass *class;
    const LsFrame *frame;
    cairo_t *cr;
    FILE *stream;
};

/* Drawing lasts until the class's end(). */
LsPen ls_pen_begin_cairo(cairo_t *cr, const LsFrame *frame);
LsPen ls_pen_begin_svg(FILE *stream, const LsFrame *frame);

#define LS_ARROWHEAD_SPREAD 0.42 /* half its width, for each unit of length */

/* How far from its ends the control points of the curve between two points lie. */
static inline double ls_curve_get_reach(LsPoint from, LsPoint to)
{
    return to.x > from.x ? (to.x - from.x) / 2 : 60 + (from.x - to.x) / 8;
}
