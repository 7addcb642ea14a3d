#include "rooms/ls-sweep.h"

enum {
    LEFT,
    RIGHT
};

/* A place on the line. Places form a list, for neighbours, and a treap, for searching; unlike
 * with a GTree, most spots then cost no search, since a segment takes over its forerunner's. */
typedef struct Place Place;
struct Place {
    Place *parent, *child[2], *neighbour[2];
    guint32 priority;
    guint32 segment;
};

struct LsSweep {
    LsSegment *segments;
    guint32 n_segments, n_started, n_ended;
    gint32 outside;
    LsSpotKey *bottoms; /* sorted */
    Place **place_of;   /* by segment */

    /* The root of the treap is the right child of `head`, which lies left of all places. */
    Place head;
    Place *pool, *unused; /* unused places are chained by `parent` */
    guint32 n_pooled;
};

LsSweep *ls_sweep_new(GArray *segments, gint32 outside)
{
    LsSweep *sweep = g_new0(LsSweep, 1);

    sweep->segments = (LsSegment *)segments->data;
    sweep->n_segments = segments->len;
    sweep->outside = outside;
    sweep->bottoms = g_new(LsSpotKey, segments->len);
    for (guint32 i = 0; i < segments->len; i++)
        sweep->bottoms[i] = (LsSpotKey){ sweep->segments[i].bottom, i };
    ls_spot_keys_sort(sweep->bottoms, segments->len);
    sweep->place_of = g_new(Place *, segments->len);
    sweep->pool = g_new(Place, segments->len);
    sweep->head = (Place){ .priority = G_MAXUINT32, .segment = LS_NONE };
    return sweep;
}

void ls_sweep_free(LsSweep *sweep)
{
    g_free(sweep->bottoms);
    g_free(sweep->place_of);
    g_free(sweep->pool);
    g_free(sweep);
}

static void set_child(Place *parent, int side, Place *child)
{
    parent->child[side] = child;
    if (child)
        child->parent = parent;
}

static void replace_in_tree(const Place *old, Place *place)
{
    set_child(old->parent, old->parent->child[RIGHT] == old, place);
}

static void rotate_up(Place *place)
{
    Place *parent = place->parent;
    int side = parent->child[RIGHT] == place;

    replace_in_tree(parent, place);
    set_child(parent, side, place->child[!side]);
    set_child(place, !side, parent);
}

static void make_neighbours(Place *left, Place *right)
{
    left->neighbour[RIGHT] = right;
    if (right)
        right->neighbour[LEFT] = left;
}

/* As good as a random number, and the same in every run. */
static guint32 scramble(guint32 number)
{
    number = (number ^ number >> 16) * 0x85ebca6bU;
    number = (number ^ number >> 13) * 0xc2b2ae35U;
    return number ^ number >> 16;
}

static Place *insert_after(LsSweep *sweep, Place *left)
{
    Place *place = sweep->unused ? sweep->unused : &sweep->pool[sweep->n_pooled++];
    Place *right = left->neighbour[RIGHT];

    if (sweep->unused)
        sweep->unused = place->parent;
    *place = (Place){ .priority = scramble(sweep->n_started) };
    if (left->child[RIGHT])
        set_child(right, LEFT, place);
    else
        set_child(left, RIGHT, place);
    while (place->priority > place->parent->priority)
        rotate_up(place);
    make_neighbours(left, place);
    make_neighbours(place, right);
    return place;
}

static void remove_place(LsSweep *sweep, Place *place)
{
    while (place->child[LEFT] && place->child[RIGHT])
        rotate_up(place->child[place->child[RIGHT]->priority > place->child[LEFT]->priority]);
    replace_in_tree(place, place->child[place->child[LEFT] == NULL]);
    make_neighbours(place->neighbour[LEFT], place->neighbour[RIGHT]);
    place->parent = sweep->unused;
    sweep->unused = place;
}

static Place *find_left_of(LsSweep *sweep, LsSpot spot)
{
    Place *left = &sweep->head;

    for (Place *place = left->child[RIGHT]; place;) {
        const LsSegment *segment = &sweep->segments[place->segment];
        int side = ls_spot_side(segment->top, segment->bottom, spot) < 0;

        left = side == RIGHT ? place : left;
        place = place->child[side];
    }
    return left;
}

/* Every segment that has started ends later, so the last spot is a bottom. */
static LsSpot peek(const LsSweep *sweep)
{
    LsSpot bottom = sweep->bottoms[sweep->n_ended].spot;

    if (sweep->n_started < sweep->n_segments &&
        ls_spot_precedes(sweep->segments[sweep->n_started].top, bottom))
        return sweep->segments[sweep->n_started].top;
    return bottom;
}

/* Returns the place of one segment that ended, still on the line; NULL if none ended. */
static Place *end_segments(LsSweep *sweep, LsSweepEvent *event)
{
    Place *vacant = NULL;

    event->ending = &sweep->bottoms[sweep->n_ended];
    while (sweep->n_ended < sweep->n_segments &&
           ls_spot_equal(sweep->bottoms[sweep->n_ended].spot, event->spot)) {
        if (vacant)
            remove_place(sweep, vacant);
        vacant = sweep->place_of[sweep->bottoms[sweep->n_ended++].id];
        event->n_ending++;
    }
    return vacant;
}

static void start_segments(LsSweep *sweep, LsSweepEvent *event, Place *left, Place *vacant)
{
    gint32 winding = event->left == LS_NONE ? sweep->outside : sweep->segments[event->left].winding;

    event->first_starting = sweep->n_started;
    for (; sweep->n_started < sweep->n_segments; sweep->n_started++, event->n_starting++) {
        LsSegment *segment = &sweep->segments[sweep->n_started];

        if (!ls_spot_equal(segment->top, event->spot))
            break;
        left = vacant ? g_steal_pointer(&vacant) : insert_after(sweep, left);
        left->segment = sweep->n_started;
        sweep->place_of[sweep->n_started] = left;
        winding += segment->weight;
        segment->winding = winding;
    }
    if (vacant)
        remove_place(sweep, vacant);
}

gboolean ls_sweep_advance(LsSweep *sweep, LsSweepEvent *event)
{
    if (sweep->n_ended == sweep->n_segments)
        return FALSE;
    *event = (LsSweepEvent){ .spot = peek(sweep) };

    Place *vacant = end_segments(sweep, event);
    Place *left = vacant ? vacant->neighbour[LEFT] : find_left_of(sweep, event->spot);

    event->left = left->segment;
    start_segments(sweep, event, left, vacant);
    return TRUE;
}

gboolean ls_sweep_is_at(const LsSweep *sweep, gint64 y)
{
    return sweep->n_ended < sweep->n_segments && peek(sweep).y == y;
}

guint32 ls_sweep_get_right(const LsSweep *sweep, guint32 segment)
{
    return sweep->place_of[segment]->neighbour[RIGHT]->segment;
}
