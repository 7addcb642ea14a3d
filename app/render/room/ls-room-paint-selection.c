#include "render/room/ls-room-paint.h"
#include "render/room/ls-room-thing.h"

#define MAX_TINTED_CELLS 5000 /* more could not be drawn for each frame */
#define MIN_SHAPE_SIZE 8.0    /* in pixels; anything smaller also gets a ring */

static const LsInk tint = { 0x0072B240, 0x56B4E94D, 0, 0 };

static void add_solid(LsRoomPainter *painter, guint32 solid)
{
    if (solid != LS_NONE) {
        LsPolygon polygon = ls_solids_get(painter->scene->room->solids, solid);

        ls_sketch_add_polygon(&painter->sketch, polygon.corners, polygon.n_corners);
    }
}

static void add_shape(LsRoomPainter *painter, LsRoomThing thing)
{
    const LsRoomScene *scene = painter->scene;

    if (thing.kind == LS_THING_SOLID) {
        add_solid(painter, thing.index);
    } else if (thing.kind == LS_THING_LEAK) {
        add_solid(painter, g_array_index(scene->report->leaks, LsLeak, thing.index).solids[0]);
        add_solid(painter, g_array_index(scene->report->leaks, LsLeak, thing.index).solids[1]);
    } else {
        LsCell cell = ls_room_thing_get_cell(scene, thing);

        ls_room_painter_add_cell(painter, &cell);
    }
}

static void paint_shape(LsRoomPainter *painter, LsRoomThing thing, LsSketchPen pen)
{
    ls_room_painter_begin(painter, pen);
    add_shape(painter, thing);
    ls_sketch_finish(&painter->sketch);
}

static void paint_links(LsRoomPainter *painter, const LsCell *cell)
{
    const LsLink *links = painter->scene->room->links;

    ls_room_painter_begin(painter, (LsSketchPen){ .ink = ls_ink_link, .width = 4 });
    for (guint32 i = 0; i < cell->n_up; i++)
        ls_room_painter_add_link(painter, &links[cell->first_up + i]);
    for (guint32 i = 0; i < cell->n_down; i++)
        ls_room_painter_add_link(painter, &links[cell->first_down + i]);
    ls_sketch_finish(&painter->sketch);
}

static void tint_below(LsRoomPainter *painter, guint32 basin, double level)
{
    guint32 n_cells;
    const guint32 *cells = ls_basins_get_cells(painter->scene->report->basins, basin, &n_cells);

    ls_room_painter_begin(painter, (LsSketchPen){ .ink = tint });
    for (guint32 i = 0; n_cells <= MAX_TINTED_CELLS && i < n_cells; i++) {
        const LsCell *cell = &painter->scene->room->cells[cells[i]];
        LsCell wet = ls_cell_slice(cell, level, cell->bottom);

        ls_room_painter_add_cell(painter, &wet);
    }
    ls_sketch_finish(&painter->sketch);
}

static void paint_box(LsRoomPainter *painter, LsRect box)
{
    ls_room_painter_begin(painter, (LsSketchPen){ .ink = ls_ink_selection, .width = 2, .dash = 6 });
    ls_sketch_add_rect(&painter->sketch, ls_rect_grow(box, 3 / painter->frame->scale));
    ls_sketch_finish(&painter->sketch);
}

static void paint_ring(LsRoomPainter *painter, LsPoint center)
{
    ls_room_painter_begin(painter, (LsSketchPen){ .ink = ls_ink_selection, .width = 2.5 });
    ls_room_painter_add_mark(painter, center, LS_MARK_RADIUS + 8, LS_MARK_CIRCLE);
    ls_sketch_finish(&painter->sketch);
}

static void paint_extent(LsRoomPainter *painter, LsRoomThing thing, LsRect box)
{
    const LsRoomScene *scene = painter->scene;

    switch (thing.kind) {
    case LS_THING_SOLID:
    case LS_THING_CELL:
    case LS_THING_STRIP_CELL:
        paint_shape(painter, thing, (LsSketchPen){ .ink = tint });
        paint_shape(painter, thing, (LsSketchPen){ .ink = ls_ink_selection, .width = 2.5 });
        if (thing.kind == LS_THING_CELL && painter->frame->layers & LS_ROOM_LAYER_LINKS)
            paint_links(painter, &scene->room->cells[thing.index]);
        break;
    case LS_THING_LEAK:
        paint_shape(painter, thing, (LsSketchPen){ .ink = ls_ink_selection, .width = 1.5 });
        break;
    case LS_THING_POOL:
        tint_below(painter, ls_room_scene_get_pool(scene, thing.index)->basin, box.y0);
        paint_box(painter, box);
        break;
    case LS_THING_BASIN:
        tint_below(painter, thing.index, box.y0);
        paint_box(painter, box);
        break;
    case LS_THING_POCKET:
        paint_box(painter, box);
        break;
    default:
        break;
    }
}

void ls_room_paint_selection(LsRoomPainter *painter, const char *subject)
{
    LsRoomThing thing = ls_room_thing_find(painter->scene, subject);
    LsRect box;

    if (thing.kind == LS_THING_NONE)
        return;
    box = ls_room_thing_get_box(painter->scene, thing);
    paint_extent(painter, thing, box);
    if (MAX(ls_rect_width(box), ls_rect_height(box)) * painter->frame->scale < MIN_SHAPE_SIZE)
        paint_ring(painter, ls_rect_center(box));
}
