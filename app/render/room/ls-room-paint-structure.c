#include "render/room/ls-room-paint.h"

/* All in pixels. */
#define MIN_STRIP_PITCH 3.0
#define MIN_DOT_PITCH 8.0
#define MIN_QUADRANT 10.0
#define DOT_RADIUS 2.8

#define DOT_SIDES 8
#define MAX_PENDING_NODES 128 /* four for each level of the deepest quadtree */

static gboolean add_cell_floor(guint32 index, gpointer data)
{
    LsRoomPainter *painter = data;
    const LsRoom *room = painter->scene->room;
    const LsCell *cell = &room->cells[index];

    for (guint32 i = 0; i < cell->n_down; i++)
        ls_room_painter_add_link(painter, &room->links[cell->first_down + i]);
    return TRUE;
}

static LsPoint get_center_in_strip(const LsRoom *room, const LsCell *cell, guint32 strip)
{
    LsCell slice = ls_cell_slice(cell, room->strip_ys[strip], room->strip_ys[strip + 1]);

    return ls_cell_get_center(&slice);
}

/* While strips are shown, cells end at each of them. */
static gboolean cuts_cells(const LsRoomPainter *painter)
{
    const LsRoom *room = painter->scene->room;
    double pitch = ls_rect_height(room->bounds) / room->n_strips * painter->frame->scale;

    return painter->frame->layers & LS_ROOM_LAYER_STRIPS && pitch >= MIN_DOT_PITCH;
}

/* Where the links of @cell that pass through height @y, its top or bottom, start from. */
static LsPoint get_hub(const LsRoomPainter *painter, const LsCell *cell, double y)
{
    const LsRoom *room = painter->scene->room;

    if (!cuts_cells(painter))
        return ls_cell_get_center(cell);
    return get_center_in_strip(room, cell,
                               ls_room_find_strip(room, nextafter(y, ls_cell_get_center(cell).y)));
}

static void add_spokes(LsRoomPainter *painter, LsPoint hub, const LsLink *links, guint32 n_links,
                       double y)
{
    for (guint32 i = 0; i < n_links; i++)
        ls_sketch_add_line(&painter->sketch, hub,
                           (LsPoint){ (links[i].left + links[i].right) / 2, y });
}

/* Each cell draws its half of a link, which keeps the line in open space. */
static gboolean add_cell_links(guint32 index, gpointer data)
{
    LsRoomPainter *painter = data;
    const LsRoom *room = painter->scene->room;
    const LsCell *cell = &room->cells[index];
    LsPoint upper_hub = get_hub(painter, cell, cell->top);
    LsPoint lower_hub = get_hub(painter, cell, cell->bottom);

    add_spokes(painter, upper_hub, room->links + cell->first_up, cell->n_up, cell->top);
    if (upper_hub.y < lower_hub.y)
        ls_sketch_add_line(&painter->sketch, upper_hub, lower_hub);
    add_spokes(painter, lower_hub, room->links + cell->first_down, cell->n_down, cell->bottom);
    return TRUE;
}

static gboolean add_cell_dots(guint32 index, gpointer data)
{
    LsRoomPainter *painter = data;
    const LsRoom *room = painter->scene->room;
    const LsCell *cell = &room->cells[index];
    double radius = DOT_RADIUS * ls_room_painter_get_detail(painter, painter->scene->cell_size / 2);
    LsRect shown = ls_rect_intersection(ls_cell_get_box(cell),
                                        ls_frame_get_surroundings(painter->frame, DOT_RADIUS));

    if (!cuts_cells(painter)) {
        ls_room_painter_add_mark(painter, ls_cell_get_center(cell), radius, DOT_SIDES);
        return TRUE;
    }
    for (guint32 strip = ls_room_find_strip(room, shown.y0);
         strip < room->n_strips && room->strip_ys[strip] < shown.y1; strip++)
        ls_room_painter_add_mark(painter, get_center_in_strip(room, cell, strip), radius,
                                 DOT_SIDES);
    return TRUE;
}

/* Of lines too close to tell apart, only the first is drawn. */
static void paint_strips(LsRoomPainter *painter)
{
    const LsRoom *room = painter->scene->room;
    const LsFrame *frame = painter->frame;
    double pitch = frame->keeps_detail ? 0 : MIN_STRIP_PITCH / frame->scale;
    double height = ls_rect_height(room->bounds) / room->n_strips;
    double detail = ls_room_painter_get_detail(painter, 2 * height);
    double drawn = -INFINITY;

    ls_room_painter_begin(
        painter, (LsSketchPen){ .ink = ls_ink_strip,
                                .width = frame->keeps_detail ? detail : MAX(detail, 0.4) });
    for (guint32 i = ls_room_find_strip(room, frame->area.y0); i < room->n_strips; i++) {
        double y = room->strip_ys[i];

        if (y > frame->area.y1)
            break;
        if (y - drawn < pitch)
            continue;
        ls_sketch_add_line(&painter->sketch, (LsPoint){ room->bounds.x0, y },
                           (LsPoint){ room->bounds.x1, y });
        drawn = y;
    }
    ls_sketch_finish(&painter->sketch);
}

static void add_cross(LsSketch *sketch, LsRect quadrant)
{
    LsPoint center = ls_rect_center(quadrant);

    ls_sketch_add_line(sketch, (LsPoint){ quadrant.x0, center.y },
                       (LsPoint){ quadrant.x1, center.y });
    ls_sketch_add_line(sketch, (LsPoint){ center.x, quadrant.y0 },
                       (LsPoint){ center.x, quadrant.y1 });
}

static gboolean shows_division(const LsQuadNode *node, const LsFrame *frame)
{
    double side = MAX(ls_rect_width(node->quadrant), ls_rect_height(node->quadrant)) * frame->scale;

    return node->n_children > 0 && ls_rect_overlaps(node->quadrant, frame->area) &&
           (frame->keeps_detail || side >= 2 * MIN_QUADRANT);
}

static void paint_quadtree(LsRoomPainter *painter)
{
    const LsQuadNode *nodes = painter->scene->room->quadtree->nodes;
    guint32 pending[MAX_PENDING_NODES] = { 0 };

    ls_room_painter_begin(painter,
                          (LsSketchPen){ .ink = ls_ink_quadrant, .width = 1.3, .dash = 6 });
    ls_sketch_add_rect(&painter->sketch, nodes[0].quadrant);
    for (guint n_pending = 1; n_pending > 0;) {
        const LsQuadNode *node = &nodes[pending[--n_pending]];

        if (!shows_division(node, painter->frame))
            continue;
        add_cross(&painter->sketch, node->quadrant);
        for (guint32 i = 0; i < node->n_children; i++)
            pending[n_pending++] = node->first_child + i;
    }
    ls_sketch_finish(&painter->sketch);
}

void ls_room_paint_structure(LsRoomPainter *painter)
{
    guint32 layers = painter->frame->layers;
    double detail = ls_room_painter_get_detail(painter, painter->scene->cell_size * 0.7);

    if (layers & LS_ROOM_LAYER_STRIPS)
        paint_strips(painter);
    if (layers & LS_ROOM_LAYER_CELLS && detail > 0)
        ls_room_painter_sketch_cells(painter, (LsSketchPen){ .ink = ls_ink_cell, .width = detail },
                                     add_cell_floor);
    if (layers & LS_ROOM_LAYER_QUADTREE)
        paint_quadtree(painter);
    if (layers & LS_ROOM_LAYER_LINKS && detail > 0) {
        ls_room_painter_sketch_cells(
            painter, (LsSketchPen){ .ink = ls_ink_link, .width = 1.2 * detail }, add_cell_links);
        ls_room_painter_sketch_cells(painter, (LsSketchPen){ .ink = ls_ink_link }, add_cell_dots);
    }
}
