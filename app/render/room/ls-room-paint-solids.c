#include "render/room/ls-room-paint.h"

#define ART_OPACITY 0.65
#define EXTERNAL_WIDTH 1.6
#define DASH 3.0
#define FEW_EDGES 2000

static gboolean add_cell(guint32 cell, gpointer data)
{
    LsRoomPainter *painter = data;

    ls_room_painter_add_cell(painter, &painter->scene->room->cells[cell]);
    return TRUE;
}

static void paint_bounds(LsRoomPainter *painter, LsSketchPen pen)
{
    ls_room_painter_begin(painter, pen);
    ls_sketch_add_rect(&painter->sketch, painter->scene->room->bounds);
    ls_sketch_finish(&painter->sketch);
}

/* The outline has a third as many edges as the cells have, but cannot be cut to what is seen. */
static void add_open_space(LsRoomPainter *painter)
{
    const LsRoom *room = painter->scene->room;

    if (painter->frame->keeps_detail || room->n_outline <= FEW_EDGES ||
        ls_room_measure_share(room, painter->frame->area) < 0.5) {
        ls_room_painter_visit_cells(painter, add_cell);
        return;
    }
    for (guint32 i = 0; i < room->n_outline; i++)
        ls_sketch_add_loose_edge(&painter->sketch, room->outline[i].from, room->outline[i].to);
}

/* What is solid is the room less its cells. That shows the model itself, and is right however the
 * polygons overlap, wind or cross themselves. */
static void fill_solids(LsRoomPainter *painter, LsInk ink)
{
    const LsRoom *room = painter->scene->room;

    ls_room_painter_begin(painter, (LsSketchPen){ .ink = ink });
    ls_sketch_add_rect(&painter->sketch, room->bounds);
    add_open_space(painter);
    ls_sketch_finish(&painter->sketch);
}

void ls_room_paint_solids(LsRoomPainter *painter)
{
    const LsRoomScene *scene = painter->scene;
    guint32 layers = painter->frame->layers;
    gboolean shows_art = layers & LS_ROOM_LAYER_ART && ls_room_scene_has_art(scene);

    paint_bounds(painter, (LsSketchPen){ .ink = ls_ink_open_space });
    if (shows_art)
        ls_artwork_draw(scene->artwork, painter->cr, painter->frame, ART_OPACITY);
    /* A backdrop is often as dark as the ground, and would hide which of them is solid. */
    if (shows_art && layers & LS_ROOM_LAYER_SOLIDS)
        ls_room_painter_sketch_cells(painter, (LsSketchPen){ .ink = ls_ink_open_space_over_art },
                                     add_cell);
    if (layers & LS_ROOM_LAYER_SOLIDS)
        fill_solids(painter, shows_art ? ls_ink_solid_over_art : ls_ink_solid);
}

static gboolean is_wholly_external(LsPoint a, LsPoint b, const LsOutlineEdge *edge)
{
    return ls_rect_contains((LsRect){ a.x, a.y, a.x, a.y }, edge->from) &&
           ls_rect_contains((LsRect){ b.x, b.y, b.x, b.y }, edge->to);
}

/* Most external edges are whole sides of a small polygon. Any others are simply drawn over. */
static gboolean is_in_outline(LsPoint a, LsPoint b, const LsOutlineEdge *outline, guint32 n_edges)
{
    for (guint32 i = 0; i < MIN(n_edges, 8); i++) {
        if (is_wholly_external(a, b, &outline[i]) || is_wholly_external(b, a, &outline[i]))
            return TRUE;
    }
    return FALSE;
}

static gboolean add_internal_edges(guint32 solid, gpointer data)
{
    LsRoomPainter *painter = data;
    LsPolygon polygon = ls_solids_get(painter->scene->room->solids, solid);
    guint32 n_edges;
    const LsOutlineEdge *outline = ls_room_get_outline(painter->scene->room, solid, &n_edges);
    LsPoint at = polygon.corners[polygon.n_corners - 1];

    for (guint32 i = 0; i < polygon.n_corners; at = polygon.corners[i++]) {
        if (!is_in_outline(at, polygon.corners[i], outline, n_edges))
            ls_sketch_add_line(&painter->sketch, at, polygon.corners[i]);
    }
    return TRUE;
}

static gboolean add_external_edges(guint32 solid, gpointer data)
{
    LsRoomPainter *painter = data;
    guint32 n_edges;
    const LsOutlineEdge *outline = ls_room_get_outline(painter->scene->room, solid, &n_edges);

    for (guint32 i = 0; i < n_edges; i++)
        ls_sketch_add_line(&painter->sketch, outline[i].from, outline[i].to);
    return TRUE;
}

void ls_room_paint_edges(LsRoomPainter *painter)
{
    guint32 layers = painter->frame->layers;
    double detail = ls_room_painter_get_detail(painter, painter->scene->solid_size);
    double inner_detail = ls_room_painter_get_detail(painter, painter->scene->solid_size / 3);

    if (layers & LS_ROOM_LAYER_SOLIDS && inner_detail > 0)
        ls_room_painter_sketch_solids(
            painter,
            (LsSketchPen){ .ink = ls_ink_internal_edge, .width = 0.8 * inner_detail, .dash = DASH },
            add_internal_edges);
    if (layers & LS_ROOM_LAYER_SOLIDS && detail > 0)
        ls_room_painter_sketch_solids(
            painter, (LsSketchPen){ .ink = ls_ink_external_edge, .width = EXTERNAL_WIDTH * detail },
            add_external_edges);
    else if (layers & LS_ROOM_LAYER_CELLS && detail > 0)
        ls_room_painter_sketch_solids(painter, (LsSketchPen){ .ink = ls_ink_cell, .width = detail },
                                      add_external_edges);
    paint_bounds(painter, (LsSketchPen){ .ink = ls_ink_external_edge, .width = EXTERNAL_WIDTH });
}
