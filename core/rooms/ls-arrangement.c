#include "rooms/ls-arrangement.h"

#include "base/ls-error.h"
#include "rooms/ls-sweep.h"

/* Up to this size, trying each pair of a polygon's edges is faster than a sweep. */
#define FEW_CORNERS 40

/* More close pairs than this mean a pile of solids, most of whose crossings lie inside it. */
#define PAIRS_PER_SEGMENT 32
#define FEW_PAIRS 20000

typedef struct {
    const LsSolids *solids;
    const LsLattice *lattice;
    LsJob *job;
} Arranger;

typedef enum {
    FILL_NONZERO,
    FILL_EVEN_ODD,
} FillRule;

typedef struct {
    double along;
    LsPoint point;
} Cut;

/* Where the edge from @a to @b crosses the four lines that the bounds lie on, in order. */
static guint find_cuts(LsRect bounds, LsPoint a, LsPoint b, Cut cuts[4])
{
    const double lines[] = { bounds.x0, bounds.x1, bounds.y0, bounds.y1 };
    guint n_cuts = 0;

    for (guint i = 0; i < G_N_ELEMENTS(lines); i++) {
        double from = i < 2 ? a.x : a.y;
        double to = i < 2 ? b.x : b.y;

        if (lines[i] <= MIN(from, to) || lines[i] >= MAX(from, to))
            continue;

        double along = (lines[i] - from) / (to - from);
        Cut cut = { along,
                    { i < 2 ? lines[i] : a.x + along * (b.x - a.x),
                      i < 2 ? a.y + along * (b.y - a.y) : lines[i] } };
        guint place = n_cuts++;

        for (; place > 0 && cuts[place - 1].along > along; place--)
            cuts[place] = cuts[place - 1];
        cuts[place] = cut;
    }
    return n_cuts;
}

/* What lies outside is pressed flat onto the bounds, which keeps every winding within them. */
static void add_clipped(GArray *segments, const LsLattice *lattice, LsSegment model, LsPoint a,
                        LsPoint b)
{
    /* Two polygons that share an edge must cut it alike. */
    gboolean turned = a.y != b.y ? b.y < a.y : b.x < a.x;
    LsPoint top = turned ? b : a;
    LsPoint bottom = turned ? a : b;
    Cut cuts[4];
    guint n_cuts = find_cuts(lattice->bounds, top, bottom, cuts);
    LsSpot from = ls_lattice_snap(lattice, top);

    model.weight = turned ? -model.weight : model.weight;
    for (guint i = 0; i <= n_cuts; i++) {
        LsSpot to = ls_lattice_snap(lattice, i < n_cuts ? cuts[i].point : bottom);

        ls_segments_add(segments, &model, from, to);
        from = to;
    }
}

static void add_edges(GArray *segments, const LsLattice *lattice, LsPolygon polygon,
                      LsSegment model)
{
    LsPoint a = polygon.corners[polygon.n_corners - 1];
    LsSpot from = ls_lattice_snap(lattice, a);

    for (guint32 i = 0; i < polygon.n_corners; i++) {
        LsPoint b = polygon.corners[i];
        LsSpot to = ls_lattice_snap(lattice, b);

        if (ls_rect_contains(lattice->bounds, a) && ls_rect_contains(lattice->bounds, b))
            ls_segments_add(segments, &model, from, to);
        else
            add_clipped(segments, lattice, model, a, b);
        a = b;
        from = to;
    }
}

static gboolean edges_meet(LsPoint a, LsPoint b, LsPoint c, LsPoint d)
{
    return ls_measure_turn(a, b, c) * ls_measure_turn(a, b, d) <= 0 &&
           ls_measure_turn(c, d, a) * ls_measure_turn(c, d, b) <= 0 &&
           ls_rect_overlaps(ls_rect_between(a, b), ls_rect_between(c, d));
}

/* FALSE also when it would take long to tell. */
static gboolean is_plainly_simple(LsPolygon polygon)
{
    const LsPoint *p = polygon.corners;
    guint32 n = polygon.n_corners;

    if (n > FEW_CORNERS)
        return FALSE;
    for (guint32 i = 0; i + 2 < n; i++)
        for (guint32 k = i + 2; k < n - (i == 0); k++)
            if (edges_meet(p[i], p[i + 1], p[k], p[k + 1 < n ? k + 1 : 0]))
                return FALSE;
    return TRUE;
}

static gboolean is_clockwise(LsPolygon polygon)
{
    double area = 0;

    for (guint32 i = 2; i < polygon.n_corners; i++)
        area += ls_measure_turn(polygon.corners[0], polygon.corners[i - 1], polygon.corners[i]);
    return area > 0;
}

static gboolean is_filled(gint32 winding, FillRule rule)
{
    return rule == FILL_EVEN_ODD ? winding % 2 != 0 : winding != 0;
}

/* Appends the outline of what @noded fills, with a winding of 1 inside it. */
static void add_outline(GArray *segments, GArray *noded, FillRule rule)
{
    g_autoptr(LsSweep) sweep = ls_sweep_new(noded, 0);
    LsSweepEvent event;

    while (ls_sweep_advance(sweep, &event)) {
        for (guint32 i = 0; i < event.n_starting; i++) {
            LsSegment segment = g_array_index(noded, LsSegment, event.first_starting + i);

            segment.weight = is_filled(segment.winding, rule) -
                             is_filled(segment.winding - segment.weight, rule);
            segment.crowded = FALSE;
            if (segment.weight != 0)
                g_array_append_val(segments, segment);
        }
    }
}

/* Appends segments that give a winding of 1 inside @solid. */
static gboolean add_solid(const Arranger *arranger, GArray *segments, guint32 solid, GError **error)
{
    LsPolygon polygon = ls_solids_get(arranger->solids, solid);
    LsSegment model = { .weight = is_clockwise(polygon) ? -1 : 1, .solid = solid };

    if (is_plainly_simple(polygon)) {
        add_edges(segments, arranger->lattice, polygon, model);
        return TRUE;
    }

    GArray *edges = ls_segments_new(polygon.n_corners);

    add_edges(edges, arranger->lattice, polygon, model);

    g_autoptr(GArray) noded =
        ls_segments_node(edges, arranger->lattice, LS_LIMIT_CLOSE_EDGE_PAIRS, arranger->job, error);

    if (noded)
        add_outline(segments, noded, FILL_EVEN_ODD);
    return noded && ls_job_check(arranger->job, error);
}

static GArray *start_segments(const Arranger *arranger, guint32 n_expected, gboolean with_bounds)
{
    GArray *segments = ls_segments_new(n_expected + 4);
    LsSpot min = arranger->lattice->min;
    LsSpot max = arranger->lattice->max;
    const LsSpot corners[] = { min, { max.x, min.y }, max, { min.x, max.y } };
    const LsSegment model = { .weight = LS_WINDING_OUTSIDE, .solid = LS_NONE };

    for (guint i = 0; with_bounds && i < 4; i++)
        ls_segments_add(segments, &model, corners[i], corners[(i + 1) % 4]);
    return segments;
}

static GArray *arrange(const Arranger *arranger, const guint32 *solids, guint32 n_solids,
                       gboolean with_bounds, GError **error);

/* Unites each half of a pile first, so that crossings deep inside it are never worked out. */
static GArray *arrange_halves(const Arranger *arranger, const guint32 *solids, guint32 n_solids,
                              gboolean with_bounds, GError **error)
{
    g_autoptr(GArray) segments = start_segments(arranger, 0, with_bounds);
    const guint32 ends[] = { 0, n_solids / 2, n_solids };

    for (guint i = 0; i < 2; i++) {
        g_autoptr(GArray) half =
            arrange(arranger, solids + ends[i], ends[i + 1] - ends[i], FALSE, error);

        if (!half)
            return NULL;
        add_outline(segments, half, FILL_NONZERO);
    }
    return ls_segments_node(g_steal_pointer(&segments), arranger->lattice,
                            LS_LIMIT_CLOSE_EDGE_PAIRS, arranger->job, error);
}

static GArray *arrange(const Arranger *arranger, const guint32 *solids, guint32 n_solids,
                       gboolean with_bounds, GError **error)
{
    guint32 n_expected = with_bounds ? arranger->solids->points->len : 0;
    g_autoptr(GArray) segments = start_segments(arranger, n_expected, with_bounds);
    g_autoptr(GError) cause = NULL;

    for (guint32 i = 0; i < n_solids; i++)
        if (!add_solid(arranger, segments, solids[i], error))
            return NULL;
    if (!ls_job_check(arranger->job, error))
        return NULL;

    guint64 max_pairs = n_solids > 1 ? (guint64)segments->len * PAIRS_PER_SEGMENT + FEW_PAIRS
                                     : LS_LIMIT_CLOSE_EDGE_PAIRS;
    GArray *noded = ls_segments_node(g_steal_pointer(&segments), arranger->lattice, max_pairs,
                                     arranger->job, &cause);

    if (n_solids > 1 && g_error_matches(cause, LS_ERROR, LS_ERROR_LIMIT))
        return arrange_halves(arranger, solids, n_solids, with_bounds, error);
    if (cause)
        g_propagate_error(error, g_steal_pointer(&cause));
    return noded;
}

GArray *ls_arrange(const LsSolids *solids, const guint32 *order, const LsLattice *lattice,
                   LsJob *job, GError **error)
{
    return arrange(&(Arranger){ solids, lattice, job }, order, ls_solids_count(solids), TRUE,
                   error);
}
