#include "rooms/ls-noding.h"

#include "base/ls-error.h"
#include "rooms/ls-quadtree.h"

#include <glib/gi18n.h>

#define PAIRS_BETWEEN_CHECKS 0x10000

/* A search among the pairs of segments whose boxes overlap. */
typedef struct {
    const LsLattice *lattice;
    LsSegment *segments;
    double reach;
    guint64 n_pairs, max_pairs;
    guint32 n_crowded;
    GArray *crossings; /* LsSpotKey */
    LsJob *job;
    GError **error;
} Search;

/* Distinct spots that segments are to be led through. */
typedef struct {
    GArray *keys; /* LsSpotKey, sorted; an id is that of the spot it is welded to, or its own */
    LsQuadtree *tree;
} Nodes;

typedef struct {
    LsWide along;
    LsSpot spot;
} Stop;

typedef struct {
    gboolean (*passes)(const LsSegment *segment, LsSpot spot, double reach);
    double reach;
    const Nodes *nodes;
    const LsSegment *segment;
    GArray *stops; /* Stop */
} Route;

static inline gboolean is_end(const LsSegment *segment, LsSpot spot)
{
    return ls_spot_equal(spot, segment->top) || ls_spot_equal(spot, segment->bottom);
}

/* Grows from the top to the bottom. */
static inline LsWide measure_along(const LsSegment *segment, LsSpot spot)
{
    return (LsWide)(spot.x - segment->top.x) * (segment->bottom.x - segment->top.x) +
           (LsWide)(spot.y - segment->top.y) * (segment->bottom.y - segment->top.y);
}

static inline gboolean passes_near(const LsSegment *segment, LsSpot spot, double reach)
{
    double dx = (double)(segment->bottom.x - segment->top.x);
    double dy = (double)(segment->bottom.y - segment->top.y);
    double x = (double)(spot.x - segment->top.x);
    double y = (double)(spot.y - segment->top.y);
    double squared = dx * dx + dy * dy;
    double across = dx * y - dy * x;

    if (across * across > reach * reach * squared)
        return FALSE;

    double along = dx * x + dy * y;
    double beyond = along - CLAMP(along, 0, squared);

    return across * across + beyond * beyond <= reach * reach * squared;
}

/* Whether the segment meets the half-open square of the points that round to @spot, given that
 * @spot lies in its box. Of the square's corners, only the top left is part of it. */
static gboolean passes_pixel(const LsSegment *segment, LsSpot spot, double reach)
{
    gint64 dx = segment->bottom.x - segment->top.x;
    gint64 dy = segment->bottom.y - segment->top.y;
    LsWide side = 2 * ls_spot_side(segment->top, segment->bottom, spot);

    return ABS(side) < ABS(dx) + dy || side == dx - dy;
}

static inline gboolean straddles(const LsSegment *a, const LsSegment *b)
{
    LsWide top = ls_spot_side(b->top, b->bottom, a->top);
    LsWide bottom = ls_spot_side(b->top, b->bottom, a->bottom);

    return (top < 0 && bottom > 0) || (top > 0 && bottom < 0);
}

static inline gboolean has_end_near(const LsSegment *a, const LsSegment *b, double reach)
{
    return (!is_end(b, a->top) && passes_near(b, a->top, reach)) ||
           (!is_end(b, a->bottom) && passes_near(b, a->bottom, reach));
}

static gboolean refuse_tangle(GError **error)
{
    return ls_fail(error, LS_ERROR_LIMIT,
                   _("The level's shapes are too tangled: they are past the limit of %u crossings "
                     "or %u million pairs of edges that lie close together"),
                   LS_LIMIT_CROSSINGS, (guint)(LS_LIMIT_CLOSE_EDGE_PAIRS / 1000000));
}

static inline gboolean count_pair(Search *search)
{
    if (++search->n_pairs > search->max_pairs)
        return refuse_tangle(search->error);
    return search->n_pairs % PAIRS_BETWEEN_CHECKS != 0 || ls_job_check(search->job, search->error);
}

static gboolean mark_crowded(guint32 id, guint32 other_id, gpointer data)
{
    Search *search = data;
    LsSegment *a = &search->segments[id];
    LsSegment *b = &search->segments[other_id];

    if (!(a->crowded && b->crowded) &&
        (has_end_near(a, b, search->reach) || has_end_near(b, a, search->reach) ||
         (straddles(a, b) && straddles(b, a)))) {
        search->n_crowded += !a->crowded + !b->crowded;
        a->crowded = b->crowded = TRUE;
    }
    return count_pair(search);
}

/* @numerator / @denominator to the nearest integer, halves going up. */
static gint64 divide_rounding(LsWide numerator, LsWide denominator)
{
    LsWide doubled = 2 * ABS(denominator);
    LsWide raised = 2 * (denominator < 0 ? -numerator : numerator) + ABS(denominator);

    return (gint64)(raised / doubled - (raised % doubled < 0));
}

static LsSpot find_crossing(const LsSegment *a, const LsSegment *b)
{
    LsWide part = ls_spot_side(b->top, b->bottom, a->top);
    LsWide whole = part - ls_spot_side(b->top, b->bottom, a->bottom);

    return (LsSpot){ a->top.x + divide_rounding(part * (a->bottom.x - a->top.x), whole),
                     a->top.y + divide_rounding(part * (a->bottom.y - a->top.y), whole) };
}

static gboolean collect_crossing(guint32 id, guint32 other_id, gpointer data)
{
    Search *search = data;
    const LsSegment *a = &search->segments[id];
    const LsSegment *b = &search->segments[other_id];
    LsSpotKey key = { .spot = a->top };

    /* An end that lies on the other segment is a node already: any entry asks for the rounding. */
    if (straddles(a, b) && straddles(b, a))
        key.spot = find_crossing(a, b);
    else if (!has_end_near(a, b, 1) && !has_end_near(b, a, 1))
        return count_pair(search);
    if (g_array_append_val(search->crossings, key)->len > LS_LIMIT_CROSSINGS)
        return refuse_tangle(search->error);
    return count_pair(search);
}

static gboolean search_pairs(Search *search, GArray *segments, double reach, LsQuadPairFunc func)
{
    LsQuadItem *items = g_new(LsQuadItem, segments->len);

    search->segments = (LsSegment *)segments->data;
    search->reach = reach;
    search->n_pairs = 0;
    for (guint32 i = 0; i < segments->len; i++) {
        LsRect box = ls_spot_box(search->segments[i].top, search->segments[i].bottom);

        items[i] = (LsQuadItem){ ls_rect_grow(box, reach / 2), i };
    }

    g_autoptr(LsQuadtree) tree = ls_quadtree_new(
        items, segments->len, ls_spot_box(search->lattice->min, search->lattice->max));

    return ls_quadtree_visit_pairs(tree, func, search);
}

/* The ends of @segments, and the spots of @keys, which it takes. */
static Nodes collect_nodes(GArray *keys, const GArray *segments, const LsLattice *lattice)
{
    for (guint32 i = 0; i < segments->len; i++) {
        const LsSegment *segment = &g_array_index(segments, LsSegment, i);
        const LsSpotKey ends[] = { { .spot = segment->top }, { .spot = segment->bottom } };

        g_array_append_vals(keys, ends, G_N_ELEMENTS(ends));
    }

    LsSpotKey *sorted = (LsSpotKey *)keys->data;
    LsQuadItem *items = g_new(LsQuadItem, keys->len);
    guint32 n = 0;

    ls_spot_keys_sort(sorted, keys->len);
    for (guint32 i = 0; i < keys->len; i++) {
        if (n > 0 && ls_spot_equal(sorted[i].spot, sorted[n - 1].spot))
            continue;
        sorted[n] = (LsSpotKey){ sorted[i].spot, n };
        items[n] = (LsQuadItem){ ls_spot_box(sorted[n].spot, sorted[n].spot), n };
        n++;
    }
    return (Nodes){ g_array_set_size(keys, n),
                    ls_quadtree_new(items, n, ls_spot_box(lattice->min, lattice->max)) };
}

static void nodes_clear(Nodes *nodes)
{
    g_array_unref(nodes->keys);
    ls_quadtree_free(nodes->tree);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Nodes, nodes_clear)

typedef struct {
    LsSpotKey *keys;
    guint32 anchor;
    gboolean moved_any;
} Weld;

static gboolean weld_to_anchor(guint32 id, gpointer data)
{
    Weld *weld = data;

    if (id > weld->anchor && weld->keys[id].id == id) {
        weld->keys[id].id = weld->anchor;
        weld->moved_any = TRUE;
    }
    return TRUE;
}

static LsSpot find_welded(const Nodes *nodes, LsSpot spot)
{
    const LsSpotKey *keys = (const LsSpotKey *)nodes->keys->data;
    guint32 low = 0;

    for (guint32 n = nodes->keys->len; n > 1; n -= n / 2)
        low += ls_spot_precedes(spot, keys[low + n / 2].spot) ? 0 : n / 2;
    return keys[keys[low].id].spot;
}

/* A node that has moved pulls no others along, so nothing drifts. Takes @segments. */
static GArray *weld_ends(GArray *segments, Nodes *nodes, double reach)
{
    Weld weld = { .keys = (LsSpotKey *)nodes->keys->data };

    for (; weld.anchor < nodes->keys->len; weld.anchor++) {
        const LsSpotKey *key = &weld.keys[weld.anchor];

        if (key->id == weld.anchor)
            ls_quadtree_visit(nodes->tree, ls_rect_grow(ls_spot_box(key->spot, key->spot), reach),
                              weld_to_anchor, &weld);
    }
    if (!weld.moved_any)
        return segments;

    GArray *welded = ls_segments_new(segments->len);

    for (guint32 i = 0; i < segments->len; i++) {
        const LsSegment *segment = &g_array_index(segments, LsSegment, i);

        ls_segments_add(welded, segment, find_welded(nodes, segment->top),
                        find_welded(nodes, segment->bottom));
    }
    g_array_unref(segments);
    return welded;
}

static gboolean collect_stop(guint32 id, gpointer data)
{
    Route *route = data;
    const LsSpotKey *key = &g_array_index(route->nodes->keys, LsSpotKey, id);

    if (key->id == id && !is_end(route->segment, key->spot) &&
        route->passes(route->segment, key->spot, route->reach)) {
        Stop stop = { measure_along(route->segment, key->spot), key->spot };

        g_array_append_val(route->stops, stop);
    }
    return TRUE;
}

static int compare_stops(gconstpointer a_data, gconstpointer b_data)
{
    const Stop *a = a_data;
    const Stop *b = b_data;

    if (a->along != b->along)
        return a->along < b->along ? -1 : 1;
    return ls_spot_precedes(b->spot, a->spot) - ls_spot_precedes(a->spot, b->spot);
}

/* Leads each segment through the nodes that it passes. Takes @segments. */
static GArray *reroute(GArray *segments, Route route)
{
    GArray *pieces = ls_segments_new(segments->len);
    g_autoptr(GArray) stops = g_array_new(FALSE, FALSE, sizeof(Stop));

    route.stops = stops;
    for (guint32 i = 0; i < segments->len; i++) {
        route.segment = &g_array_index(segments, LsSegment, i);

        LsSpot from = route.segment->top;
        LsRect box = ls_rect_grow(ls_spot_box(from, route.segment->bottom), route.reach);

        g_array_set_size(stops, 0);
        ls_quadtree_visit(route.nodes->tree, box, collect_stop, &route);
        g_array_sort(stops, compare_stops);
        for (guint32 k = 0; k < stops->len; k++) {
            ls_segments_add(pieces, route.segment, from, g_array_index(stops, Stop, k).spot);
            from = g_array_index(stops, Stop, k).spot;
        }
        ls_segments_add(pieces, route.segment, from, route.segment->bottom);
    }
    g_array_unref(segments);
    return ls_segments_tidy(pieces);
}

/* Takes @segments. */
static GArray *close_cracks(GArray *segments, const LsLattice *lattice)
{
    g_auto(Nodes) nodes =
        collect_nodes(g_array_new(FALSE, FALSE, sizeof(LsSpotKey)), segments, lattice);

    return reroute(weld_ends(segments, &nodes, lattice->weld),
                   (Route){ .passes = passes_near, .reach = lattice->weld, .nodes = &nodes });
}

/* Takes @segments. */
static GArray *round_crossings(GArray *segments, Search *search)
{
    g_autoptr(GArray) owned = segments;
    g_autoptr(GArray) crossings = g_array_new(FALSE, FALSE, sizeof(LsSpotKey));

    search->crossings = crossings;
    if (!search_pairs(search, segments, 0, collect_crossing))
        return NULL;
    if (crossings->len == 0)
        return g_steal_pointer(&owned);

    g_auto(Nodes) nodes = collect_nodes(g_steal_pointer(&crossings), segments, search->lattice);

    return reroute(g_steal_pointer(&owned), (Route){ .passes = passes_pixel, .nodes = &nodes });
}

/* Moves the crowded segments to a new array. */
static GArray *extract_crowded(GArray *segments, guint32 n_crowded)
{
    GArray *crowded = ls_segments_new(n_crowded);
    LsSegment *all = (LsSegment *)segments->data;
    guint32 n_kept = 0;

    for (guint32 i = 0; i < segments->len; i++) {
        if (all[i].crowded)
            g_array_append_val(crowded, all[i]);
        else
            all[n_kept++] = all[i];
    }
    g_array_set_size(segments, n_kept);
    return crowded;
}

GArray *ls_segments_node(GArray *segments, const LsLattice *lattice, guint64 max_pairs, LsJob *job,
                         GError **error)
{
    g_autoptr(GArray) tidy = ls_segments_tidy(segments);
    Search search = { .lattice = lattice, .max_pairs = max_pairs, .job = job, .error = error };

    /* Welding moves nothing far enough to reach a segment that is not crowded. */
    if (!search_pairs(&search, tidy, fmax(lattice->hairline, 8 * lattice->weld), mark_crowded))
        return NULL;
    if (search.n_crowded == 0)
        return g_steal_pointer(&tidy);

    g_autoptr(GArray) noded =
        round_crossings(close_cracks(extract_crowded(tidy, search.n_crowded), lattice), &search);

    return noded ? ls_segments_merge(g_steal_pointer(&tidy), noded) : NULL;
}
