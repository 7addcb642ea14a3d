#include "rooms/ls-noding.h"

#include "base/ls-error.h"
#include "rooms/ls-quadtree.h"
#include "rooms/ls-snapping.h"

#include <glib/gi18n.h>

#define PAIRS_BETWEEN_CHECKS 0x10000

/* In welds: further than welding moves anything, so it never reaches what is not crowded. */
#define WELD_REACH 8

/* A search among the pairs of segments whose boxes overlap. */
typedef struct {
    const LsLattice *lattice;
    LsSegment *segments;
    double reach;
    guint64 n_pairs, n_crowded_pairs, max_crowded_pairs;
    guint32 n_crowded;
    GArray *crossings; /* LsSpotKey */
    LsJob *job;
    GError **error;
} Search;

static inline gboolean straddles(const LsSegment *a, const LsSegment *b)
{
    LsWide top = ls_spot_side(b->top, b->bottom, a->top);
    LsWide bottom = ls_spot_side(b->top, b->bottom, a->bottom);

    return (top < 0 && bottom > 0) || (top > 0 && bottom < 0);
}

static inline gboolean has_end_near(const LsSegment *a, const LsSegment *b, double reach)
{
    return (!ls_segment_ends_at(b, a->top) && ls_segment_passes_near(b, a->top, reach)) ||
           (!ls_segment_ends_at(b, a->bottom) && ls_segment_passes_near(b, a->bottom, reach));
}

static gboolean refuse_tangle(GError **error)
{
    return ls_fail(error, LS_ERROR_LIMIT,
                   _("The level's shapes are too tangled: they are past the limit of %u crossings "
                     "or %u million pairs of edges that lie close together"),
                   LS_LIMIT_CROSSINGS, (guint)(LS_LIMIT_CLOSE_EDGE_PAIRS / 1000000));
}

static inline gboolean count_pair(Search *search, const LsSegment *a, const LsSegment *b)
{
    search->n_crowded_pairs += a->crowded && b->crowded;
    if (++search->n_pairs > LS_LIMIT_CLOSE_EDGE_PAIRS ||
        search->n_crowded_pairs > search->max_crowded_pairs)
        return refuse_tangle(search->error);
    return search->n_pairs % PAIRS_BETWEEN_CHECKS != 0 || ls_job_check(search->job, search->error);
}

static inline gboolean come_close(const LsSegment *a, const LsSegment *b, double reach)
{
    /* Most pairs follow one another down an outline. */
    if (ls_spot_equal(a->bottom, b->top))
        return ls_segment_passes_near(b, a->top, reach) ||
               ls_segment_passes_near(a, b->bottom, reach);
    if (ls_spot_equal(b->bottom, a->top))
        return ls_segment_passes_near(a, b->top, reach) ||
               ls_segment_passes_near(b, a->bottom, reach);
    return has_end_near(a, b, reach) || has_end_near(b, a, reach) ||
           (straddles(a, b) && straddles(b, a));
}

static gboolean mark_crowded(guint32 id, guint32 other_id, gpointer data)
{
    Search *search = data;
    LsSegment *a = &search->segments[id];
    LsSegment *b = &search->segments[other_id];

    if (!(a->crowded && b->crowded) && come_close(a, b, search->reach)) {
        search->n_crowded += !a->crowded + !b->crowded;
        a->crowded = b->crowded = TRUE;
    }
    return count_pair(search, a, b);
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
        return count_pair(search, a, b);
    if (g_array_append_val(search->crossings, key)->len > LS_LIMIT_CROSSINGS)
        return refuse_tangle(search->error);
    return count_pair(search, a, b);
}

static gboolean search_pairs(Search *search, GArray *segments, double reach, LsQuadPairFunc func)
{
    LsQuadItem *items = g_new(LsQuadItem, segments->len);
    double least = MIN(reach, WELD_REACH * search->lattice->weld);

    search->segments = (LsSegment *)segments->data;
    search->reach = reach;
    search->n_pairs = search->n_crowded_pairs = 0;
    for (guint32 i = 0; i < segments->len; i++) {
        LsRect box = ls_spot_box(search->segments[i].top, search->segments[i].bottom);

        items[i] = (LsQuadItem){ ls_grow_edge_box(box, reach, least), i };
    }

    g_autoptr(LsQuadtree) tree = ls_quadtree_new(
        items, segments->len, ls_spot_box(search->lattice->min, search->lattice->max));

    return ls_quadtree_visit_pairs(tree, func, search);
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
    return ls_segments_round(g_steal_pointer(&owned), g_steal_pointer(&crossings), search->lattice);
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
    Search search = {
        .lattice = lattice, .max_crowded_pairs = max_pairs, .job = job, .error = error
    };

    if (!search_pairs(&search, tidy, fmax(lattice->hairline, WELD_REACH * lattice->weld),
                      mark_crowded))
        return NULL;
    if (search.n_crowded == 0)
        return g_steal_pointer(&tidy);

    g_autoptr(GArray) noded = round_crossings(
        ls_segments_weld(extract_crowded(tidy, search.n_crowded), lattice), &search);

    return noded ? ls_segments_merge(g_steal_pointer(&tidy), noded) : NULL;
}
