#include "rooms/ls-test-room.h"

#include <string.h>

#define SIDE 120
#define PITCH 10
#define MAX_CORNERS 7

static GArray *parse_points(const char *text)
{
    GArray *points = g_array_new(FALSE, FALSE, sizeof(LsPoint));

    for (char *end; strchr(text, ','); text = end) {
        LsPoint point;

        point.x = g_ascii_strtod(text, &end);
        point.y = g_ascii_strtod(end + 1, &end);
        g_array_append_val(points, point);
    }
    return points;
}

LsSolids *ls_test_parse_solids(const char *text, LsSolidKind kind)
{
    g_auto(GStrv) parts = g_strsplit(text, ";", -1);
    LsSolids *solids = ls_solids_new();

    for (guint i = 0; parts[i]; i++) {
        g_autoptr(GArray) points = parse_points(parts[i]);
        const LsPoint *p = (const LsPoint *)points->data;
        LsSolidOrigin origin = { .kind = kind, .number = i };

        if (i == 0)
            solids->bounds = (LsRect){ p[0].x, p[0].y, p[1].x, p[1].y };
        else if (points->len == 2)
            ls_test_add_rect(solids, ls_rect_between(p[0], p[1]), origin);
        else
            g_assert_true(ls_solids_add(solids, p, points->len, origin, NULL));
    }
    return solids;
}

void ls_test_add_polygon(LsSolids *solids, const LsPoint *corners, guint n_corners)
{
    LsSolidOrigin origin = { .kind = LS_ORIGIN_POLYGON, .number = ls_solids_count(solids) + 1 };

    g_assert_true(ls_solids_add(solids, corners, n_corners, origin, NULL));
}

void ls_test_add_rect(LsSolids *solids, LsRect r, LsSolidOrigin origin)
{
    const LsPoint corners[] = { { r.x0, r.y0 }, { r.x1, r.y0 }, { r.x1, r.y1 }, { r.x0, r.y1 } };

    g_assert_true(ls_solids_add(solids, corners, G_N_ELEMENTS(corners), origin, NULL));
}

static void check_link(const LsRoom *room, guint32 id)
{
    const LsLink *link = &room->links[id];
    const LsCell *upper = &room->cells[link->upper];
    const LsCell *lower = &room->cells[link->lower];

    g_assert_cmpfloat(link->left, <, link->right);
    g_assert_cmpfloat(upper->bottom, ==, lower->top);
    g_assert_cmpfloat(link->left, ==, MAX(upper->bottom_left, lower->top_left));
    g_assert_cmpfloat(link->right, ==, MIN(upper->bottom_right, lower->top_right));
    g_assert_cmpuint(id - upper->first_down, <, upper->n_down);
    g_assert_cmpuint(id - lower->first_up, <, lower->n_up);
    g_assert_cmpuint(upper->region, ==, lower->region);
}

LsRoom *ls_test_build_room(LsSolids *solids)
{
    g_autoptr(GError) error = NULL;
    LsRoom *room = ls_room_new(solids, NULL, &error);
    guint32 n_up = 0;
    guint32 n_down = 0;

    g_assert_no_error(error);
    for (guint32 i = 0; i < room->n_cells; i++) {
        g_assert_cmpfloat(room->cells[i].top, <, room->cells[i].bottom);
        g_assert_cmpfloat(room->cells[i].top_left, <=, room->cells[i].top_right);
        g_assert_cmpfloat(room->cells[i].bottom_left, <=, room->cells[i].bottom_right);
        n_up += room->cells[i].n_up;
        n_down += room->cells[i].n_down;
    }
    g_assert_cmpuint(n_up, ==, room->n_links);
    g_assert_cmpuint(n_down, ==, room->n_links);
    for (guint32 i = 0; i < room->n_links; i++)
        check_link(room, i);
    return room;
}

static double pick_coordinate(GRand *random, double centre, LsTestShapes shapes)
{
    double value = centre + g_rand_double_range(random, -25, 25);

    return shapes == LS_TEST_ON_GRID ? round(value / PITCH) * PITCH : value;
}

static void add_scribble(LsSolids *solids, GRand *random, LsTestShapes shapes)
{
    double x = g_rand_double_range(random, 0, SIDE);
    double y = g_rand_double_range(random, 0, SIDE);
    guint n_corners = g_rand_int_range(random, 3, MAX_CORNERS + 1);
    LsPoint corners[MAX_CORNERS];

    for (guint i = 0; i < n_corners; i++) {
        corners[i].x = pick_coordinate(random, x, shapes);
        corners[i].y = pick_coordinate(random, y, shapes);
    }
    ls_test_add_polygon(solids, corners, n_corners);
}

static void add_block(LsSolids *solids, GRand *random)
{
    double x = g_rand_int_range(random, 0, SIDE / PITCH) * PITCH;
    double y = g_rand_int_range(random, 2, SIDE / PITCH) * PITCH;
    const LsPoint square[] = {
        { x, y }, { x + PITCH, y }, { x + PITCH, y + PITCH }, { x, y + PITCH }
    };
    guint first = g_rand_int_range(random, 0, 4);
    LsPoint corners[4];

    for (guint i = 0; i < 4; i++)
        corners[i] = square[(first + i) % 4];
    ls_test_add_polygon(solids, corners, g_rand_int_range(random, 0, 4) == 0 ? 3 : 4);
}

LsSolids *ls_test_make_random_solids(GRand *random, LsTestShapes shapes)
{
    LsSolids *solids = ls_solids_new();
    int n_solids = g_rand_int_range(random, 1, shapes == LS_TEST_BLOCKS ? 70 : 25);

    solids->bounds = (LsRect){ 0, 0, SIDE, SIDE };
    for (int i = 0; i < n_solids; i++) {
        if (shapes == LS_TEST_BLOCKS)
            add_block(solids, random);
        else
            add_scribble(solids, random, shapes);
    }
    return solids;
}

guint ls_test_count_cases(guint quick)
{
    return g_test_thorough() ? 100 * quick : quick;
}
