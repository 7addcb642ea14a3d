#include "render/graph/ls-page.h"

#define LANE_WIDTH 160.0
#define GAP 24.0
#define ASPECT 1.8 /* a screen's, and a little more for the holes that packing leaves */

static guint count_lanes(LsRect rect)
{
    return ceil((ls_rect_width(rect) + GAP) / LANE_WIDTH);
}

static guint choose_width(const LsRect *rects, guint n_rects)
{
    double area = 0;
    guint widest = 1;

    for (guint i = 0; i < n_rects; i++) {
        if (!ls_rect_is_empty(rects[i])) {
            area += count_lanes(rects[i]) * LANE_WIDTH * (ls_rect_height(rects[i]) + GAP);
            widest = MAX(widest, count_lanes(rects[i]));
        }
    }
    return MAX(widest, ceil(sqrt(area * ASPECT) / LANE_WIDTH));
}

/* The first lane of the highest run of @span lanes. A lane that is filled too far rules out every
 * run that holds it, so the search jumps past it. */
static guint find_highest(const double *filled, guint n_lanes, guint span, double *top)
{
    guint best = 0;

    *top = INFINITY;
    for (guint first = 0; first + span <= n_lanes;) {
        guint fullest = first + span - 1;

        for (guint lane = fullest; lane-- > first && filled[fullest] < *top;)
            fullest = filled[lane] > filled[fullest] ? lane : fullest;
        if (filled[fullest] < *top) {
            *top = filled[fullest];
            best = first;
        }
        first = fullest + 1;
    }
    return best;
}

void ls_page_pack(LsRect *rects, guint n_rects)
{
    guint n_lanes = choose_width(rects, n_rects);
    g_autofree double *filled = g_new0(double, n_lanes);

    for (guint i = 0; i < n_rects; i++) {
        guint span, first;
        double top;

        if (ls_rect_is_empty(rects[i]))
            continue;
        span = count_lanes(rects[i]);
        first = find_highest(filled, n_lanes, span, &top);
        rects[i] = (LsRect){ first * LANE_WIDTH, top, (first + span) * LANE_WIDTH - GAP,
                             top + ls_rect_height(rects[i]) };
        for (guint lane = first; lane < first + span; lane++)
            filled[lane] = rects[i].y1 + GAP;
    }
}
