#include "render/graph/ls-tile-packing.h"

#define LANE_WIDTH 160.0
#define GAP 24.0
#define N_HOLES 48
#define LEAST_HOLE 110.0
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

/* Room that a wide rectangle shut in above itself. */
typedef struct {
    guint first, span;
    double top, bottom;
} Hole;

typedef struct {
    double *filled; /* how far down, for each lane */
    guint n_lanes;
    Hole holes[N_HOLES]; /* only the latest, so that neighbours stay near each other */
    guint next_hole;
} Page;

static void add_hole(Page *page, Hole hole)
{
    if (hole.span > 0 && hole.bottom - hole.top >= LEAST_HOLE)
        page->holes[page->next_hole++ % N_HOLES] = hole;
}

static gboolean take_hole(Page *page, Hole *place)
{
    for (guint i = 0; i < N_HOLES; i++) {
        Hole *hole = &page->holes[(page->next_hole + i) % N_HOLES], was = *hole;

        if (was.span >= place->span && was.bottom - was.top >= place->bottom) {
            *place = (Hole){ was.first, place->span, was.top, was.top + place->bottom };
            *hole = (Hole){ was.first, place->span, place->bottom, was.bottom };
            add_hole(page, (Hole){ was.first + place->span, was.span - place->span, was.top,
                                   was.bottom });
            return TRUE;
        }
    }
    return FALSE;
}

static void take_bottom(Page *page, Hole *place)
{
    guint end;

    place->first = find_highest(page->filled, page->n_lanes, place->span, &place->top);
    place->bottom += place->top;
    end = place->first + place->span;
    for (guint lane = place->first; lane < end;) {
        Hole hole = { lane, 0, page->filled[lane], place->top };

        for (; lane < end && page->filled[lane] == hole.top; hole.span++)
            page->filled[lane++] = place->bottom;
        add_hole(page, hole);
    }
}

void ls_pack_tiles(LsRect *rects, guint n_rects)
{
    Page page = { .n_lanes = choose_width(rects, n_rects) };

    page.filled = g_new0(double, page.n_lanes);
    for (guint i = 0; i < n_rects; i++) {
        Hole place;

        if (ls_rect_is_empty(rects[i]))
            continue;
        place = (Hole){ .span = count_lanes(rects[i]), .bottom = ls_rect_height(rects[i]) + GAP };
        if (!take_hole(&page, &place))
            take_bottom(&page, &place);
        rects[i] = (LsRect){ place.first * LANE_WIDTH, place.top,
                             (place.first + place.span) * LANE_WIDTH - GAP, place.bottom - GAP };
    }
    g_free(page.filled);
}
