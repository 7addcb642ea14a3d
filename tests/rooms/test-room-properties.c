#include "rooms/ls-test-room.h"

#include <geos_c.h>

/* GEOS too is only robust at a fixed precision. */
#define GEOS_GRID 1e-8

typedef void (*Property)(LsRoom *room, GRand *random);

static GEOSGeometry *make_triangle(LsPoint a, LsPoint b, LsPoint c)
{
    const LsPoint ring[] = { a, b, c, a };

    return GEOSGeom_createPolygon(
        GEOSGeom_createLinearRing(GEOSCoordSeq_copyFromBuffer(&ring[0].x, 4, FALSE, FALSE)), NULL,
        0);
}

/* Slivers collapse into lines, which no further operation would accept. */
static GEOSGeometry *copy_areas(const GEOSGeometry *mixture)
{
    g_autoptr(GPtrArray) areas = g_ptr_array_new();

    for (int i = 0; i < GEOSGetNumGeometries(mixture); i++)
        if (GEOSGeomTypeId(GEOSGetGeometryN(mixture, i)) == GEOS_POLYGON)
            g_ptr_array_add(areas, GEOSGeom_clone(GEOSGetGeometryN(mixture, i)));
    return GEOSGeom_createCollection(GEOS_MULTIPOLYGON, (GEOSGeometry **)areas->pdata, areas->len);
}

/* Takes both. */
static GEOSGeometry *combine(GEOSGeometry *(*operation)(const GEOSGeometry *, const GEOSGeometry *,
                                                        double),
                             GEOSGeometry *a, GEOSGeometry *b)
{
    GEOSGeometry *result = operation(a, b, GEOS_GRID);
    GEOSGeometry *areas = copy_areas(result);

    GEOSGeom_destroy(a);
    GEOSGeom_destroy(b);
    GEOSGeom_destroy(result);
    return areas;
}

/* By the even-odd rule, a polygon is what an odd number of the triangles of its fan cover. */
static GEOSGeometry *make_solid(LsPolygon polygon)
{
    GEOSGeometry *solid = GEOSGeom_createEmptyPolygon();
    const LsPoint *p = polygon.corners;

    for (guint32 i = 2; i < polygon.n_corners; i++)
        if (ls_measure_turn(p[0], p[i - 1], p[i]) != 0)
            solid = combine(GEOSSymDifferencePrec, solid, make_triangle(p[0], p[i - 1], p[i]));
    return solid;
}

static void agrees_with_geos(LsRoom *room, GRand *random)
{
    LsRect bounds = room->bounds;
    GEOSGeometry *open = GEOSGeom_createRectangle(bounds.x0, bounds.y0, bounds.x1, bounds.y1);
    double area;

    for (guint32 i = 0; i < ls_solids_count(room->solids); i++)
        open = combine(GEOSDifferencePrec, open, make_solid(ls_solids_get(room->solids, i)));
    g_assert_true(GEOSArea(open, &area));
    g_assert_cmpfloat_with_epsilon(room->free_area, area, 1e-3);
    GEOSGeom_destroy(open);
}

static guint count_cells_at(const LsRoom *room, LsPoint point)
{
    guint n_cells = 0;

    for (guint32 i = 0; i < room->n_cells; i++) {
        LsCell below = ls_cell_slice(&room->cells[i], point.y, INFINITY);

        n_cells += below.top == point.y && below.top_left <= point.x && point.x <= below.top_right;
    }
    return n_cells;
}

static void tiles_open_space(LsRoom *room, GRand *random)
{
    for (guint i = 0; i < 200; i++) {
        LsPoint point;

        if (i == 100)
            ls_room_index_cells(room);
        point.x = g_rand_double_range(random, room->bounds.x0, room->bounds.x1);
        point.y = g_rand_double_range(random, room->bounds.y0, room->bounds.y1);

        gboolean is_open = ls_room_find_solid(room, point) == LS_NONE;

        g_assert_cmpuint(count_cells_at(room, point), ==, is_open);
        g_assert_cmpint(ls_room_find_cell(room, point) != LS_NONE, ==, is_open);
    }
}

static void links_all_neighbours(LsRoom *room, GRand *random)
{
    guint32 n_pairs = 0;

    for (const LsCell *a = room->cells; a < room->cells + room->n_cells; a++)
        for (const LsCell *b = a + 1; b < room->cells + room->n_cells; b++)
            n_pairs += a->bottom == b->top &&
                       MAX(a->bottom_left, b->top_left) < MIN(a->bottom_right, b->top_right);
    g_assert_cmpuint(room->n_links, ==, n_pairs);
}

static void counts_cells_by_strip(LsRoom *room, GRand *random)
{
    guint64 n_cells = 0;

    for (guint32 strip = 0; strip < room->n_strips; strip++)
        for (guint32 i = 0; i < room->n_cells; i++)
            n_cells += room->cells[i].top < room->strip_ys[strip + 1] &&
                       room->cells[i].bottom > room->strip_ys[strip];
    g_assert_cmpuint(room->n_strip_cells, ==, n_cells);
}

static void outline_encloses_open_space(LsRoom *room, GRand *random)
{
    double area = 0;

    for (guint32 i = 0; i < room->n_outline; i++)
        area -= ls_measure_turn((LsPoint){ 0, 0 }, room->outline[i].from, room->outline[i].to) / 2;
    g_assert_cmpfloat_with_epsilon(area, room->free_area, 1e-6);
}

/* Also winds each polygon the other way. */
static LsSolids *shuffle(const LsSolids *solids, GRand *random)
{
    g_autoptr(LsSolids) rest = ls_solids_copy(solids);
    LsSolids *shuffled = ls_solids_new();

    shuffled->bounds = solids->bounds;
    while (ls_solids_count(rest) > 0) {
        guint32 solid = g_rand_int_range(random, 0, (gint32)ls_solids_count(rest));
        LsPolygon polygon = ls_solids_get(rest, solid);
        g_autofree LsPoint *corners = g_new(LsPoint, polygon.n_corners);

        for (guint32 i = 0; i < polygon.n_corners; i++)
            corners[i] = polygon.corners[polygon.n_corners - 1 - i];
        ls_test_add_polygon(shuffled, corners, polygon.n_corners);
        ls_solids_remove(rest, solid);
    }
    return shuffled;
}

static void ignores_order(LsRoom *room, GRand *random)
{
    g_autoptr(LsSolids) shuffled = shuffle(room->solids, random);
    g_autoptr(LsRoom) other = ls_test_build_room(shuffled);

    g_assert_cmpfloat(other->free_area, ==, room->free_area);
    g_assert_cmpuint(other->n_strip_cells, ==, room->n_strip_cells);
    g_assert_cmpmem(other->links, other->n_links * sizeof(LsLink), room->links,
                    room->n_links * sizeof(LsLink));
}

static void ignores_place(LsRoom *room, GRand *random)
{
    g_autoptr(LsSolids) moved = ls_solids_copy(room->solids);

    moved->bounds = (LsRect){ room->bounds.x0 + 1e9, room->bounds.y0 - 1e9, room->bounds.x1 + 1e9,
                              room->bounds.y1 - 1e9 };
    for (guint32 i = 0; i < moved->points->len; i++) {
        g_array_index(moved->points, LsPoint, i).x += 1e9;
        g_array_index(moved->points, LsPoint, i).y -= 1e9;
    }

    g_autoptr(LsRoom) other = ls_test_build_room(moved);

    g_assert_cmpfloat_with_epsilon(other->free_area, room->free_area, 5e-3);
    g_assert_cmpuint(other->n_sizable_regions, ==, room->n_sizable_regions);
}

/* Every corner is a little off, so that everything nearly meets and must be welded. */
static void survives_rounding(LsRoom *room, GRand *random)
{
    g_autoptr(LsSolids) blurred = ls_solids_copy(room->solids);
    double error = g_rand_boolean(random) ? 0.02 : 1e-9;

    blurred->rounding = error * g_rand_double(random);
    for (guint32 i = 0; i < blurred->points->len; i++) {
        g_array_index(blurred->points, LsPoint, i).x += g_rand_double_range(random, -error, error);
        g_array_index(blurred->points, LsPoint, i).y += g_rand_double_range(random, -error, error);
    }

    g_autoptr(LsRoom) other = ls_test_build_room(blurred);

    g_assert_cmpfloat_with_epsilon(other->free_area, room->free_area, 1000 * error + 1e-3);
    outline_encloses_open_space(other, random);
    links_all_neighbours(other, random);
}

typedef struct {
    const char *path;
    Property property;
} Case;

static const Case cases[] = {
    { "/room/agrees-with-geos", agrees_with_geos },
    { "/room/tiles-open-space", tiles_open_space },
    { "/room/links-all-neighbours", links_all_neighbours },
    { "/room/counts-cells-by-strip", counts_cells_by_strip },
    { "/room/outline-encloses-open-space", outline_encloses_open_space },
    { "/room/ignores-order", ignores_order },
    { "/room/ignores-place", ignores_place },
    { "/room/survives-rounding", survives_rounding },
};

static void test_property(gconstpointer row)
{
    for (guint seed = 0; seed < ls_test_count_cases(90); seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(LsSolids) solids = ls_test_make_random_solids(random, seed % LS_TEST_N_SHAPES);
        g_autoptr(LsRoom) room = ls_test_build_room(solids);

        ((const Case *)row)->property(room, random);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        g_test_add_data_func(cases[i].path, &cases[i], test_property);
    initGEOS(NULL, NULL);

    int status = g_test_run();

    finishGEOS();
    return status;
}
