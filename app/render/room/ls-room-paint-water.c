#include "render/room/ls-room-paint.h"

/* In pixels. */
#define STREAM_WIDTH 2.6
#define ARROW_SIZE 5.5
#define ARROW_PITCH 64.0

static void add_below(LsRoomPainter *painter, const LsCell *cell, double level)
{
    LsCell wet;

    if (level >= cell->bottom)
        return;
    wet = ls_cell_slice(cell, level, cell->bottom);
    ls_room_painter_add_cell(painter, &wet);
}

static void add_surface(LsRoomPainter *painter, const LsCell *cell, double level)
{
    LsCell wet;

    if (level < cell->top || level >= cell->bottom)
        return;
    wet = ls_cell_slice(cell, level, cell->bottom);
    ls_sketch_add_line(&painter->sketch, (LsPoint){ wet.top_left, level },
                       (LsPoint){ wet.top_right, level });
}

static gboolean add_basin_water(guint32 cell, gpointer data)
{
    LsRoomPainter *painter = data;
    const LsRoomScene *scene = painter->scene;

    add_below(painter, &scene->room->cells[cell],
              ls_room_scene_get_shape(scene, scene->report->basins->of_cell[cell])->brim);
    return TRUE;
}

static gboolean add_basin_levels(guint32 index, gpointer data)
{
    LsRoomPainter *painter = data;
    const LsBasins *basins = painter->scene->report->basins;
    const LsCell *cell = &basins->room->cells[index];
    const LsBasin *basin = &basins->basins[basins->of_cell[index]];

    for (guint n = 0;
         n < LS_BASINS_PER_CELL && basin->parent != LS_NONE && basin->level >= cell->top; n++) {
        add_surface(painter, cell, basin->level);
        basin = &basins->basins[basin->parent];
    }
    return TRUE;
}

static gboolean add_if_sealed(guint32 index, gpointer data)
{
    LsRoomPainter *painter = data;
    const LsRoom *room = painter->scene->room;

    if (room->regions[room->cells[index].region].sealed)
        ls_room_painter_add_cell(painter, &room->cells[index]);
    return TRUE;
}

void ls_room_paint_basins(LsRoomPainter *painter)
{
    guint32 layers = painter->frame->layers;
    double detail = ls_room_painter_get_detail(painter, painter->scene->cell_size);

    if (layers & LS_ROOM_LAYER_POCKETS)
        ls_room_painter_sketch_cells(
            painter, (LsSketchPen){ .ink = ls_ink_pocket, .hatches = TRUE }, add_if_sealed);
    if (layers & LS_ROOM_LAYER_BASINS)
        ls_room_painter_sketch_cells(painter, (LsSketchPen){ .ink = ls_ink_basin },
                                     add_basin_water);
    if (layers & LS_ROOM_LAYER_BASINS && detail > 0)
        ls_room_painter_sketch_cells(
            painter, (LsSketchPen){ .ink = ls_ink_stream, .width = 1.3 * detail, .dash = 4 },
            add_basin_levels);
}

static gboolean add_pool_water(guint32 cell, gpointer data)
{
    LsRoomPainter *painter = data;
    const LsPool *pool = ls_water_find_pool(painter->scene->water, cell);

    if (pool)
        add_below(painter, &painter->scene->room->cells[cell], pool->level);
    return TRUE;
}

static gboolean add_pool_surface(guint32 cell, gpointer data)
{
    LsRoomPainter *painter = data;
    const LsPool *pool = ls_water_find_pool(painter->scene->water, cell);

    if (pool)
        add_surface(painter, &painter->scene->room->cells[cell], pool->level);
    return TRUE;
}

void ls_room_paint_pools(LsRoomPainter *painter)
{
    if (painter->frame->layers & LS_ROOM_LAYER_WATER && painter->scene->water->pools->len > 0)
        ls_room_painter_sketch_cells(painter, (LsSketchPen){ .ink = ls_ink_pool }, add_pool_water);
}

static void add_arrowhead(LsRoomPainter *painter, LsPoint at, LsPoint run)
{
    double shrink = ARROW_SIZE / (hypot(run.x, run.y) * painter->frame->scale);
    LsPoint step = { run.x * shrink, run.y * shrink };
    LsPoint corners[] = {
        { at.x + step.x, at.y + step.y },
        { at.x - step.x - step.y, at.y - step.y + step.x },
        { at.x - step.x + step.y, at.y - step.y - step.x },
    };

    ls_sketch_add_polygon(&painter->sketch, corners, G_N_ELEMENTS(corners));
}

/* Where the stream crosses the lines of a grid, so that they are evenly spaced however short its
 * pieces are. The lines lie off round numbers, where levels have their corners. */
static void add_arrowheads(LsRoomPainter *painter, const LsStream *stream)
{
    LsRect seen = ls_rect_intersection(ls_rect_between(stream->from, stream->to),
                                       ls_frame_get_surroundings(painter->frame, ARROW_SIZE));
    LsPoint run = { stream->to.x - stream->from.x, stream->to.y - stream->from.y };
    gboolean is_steep = fabs(run.y) >= fabs(run.x);
    double pitch = ARROW_PITCH / painter->frame->scale;
    double first = (ceil((is_steep ? seen.y0 : seen.x0) / pitch - 0.4) + 0.4) * pitch;

    for (int i = 0; !ls_rect_is_empty(seen) && first + i * pitch < (is_steep ? seen.y1 : seen.x1);
         i++) {
        double line = first + i * pitch;
        double t = is_steep ? (line - stream->from.y) / run.y : (line - stream->from.x) / run.x;

        if (t >= 0 && t <= 1)
            add_arrowhead(painter,
                          (LsPoint){ stream->from.x + t * run.x, stream->from.y + t * run.y }, run);
    }
}

static void add_course(LsRoomPainter *painter, const LsStream *stream)
{
    ls_sketch_add_line(&painter->sketch, stream->from, stream->to);
}

static void add_passed_link(LsRoomPainter *painter, const LsStream *stream)
{
    if (stream->link != LS_NONE)
        ls_room_painter_add_link(painter, &painter->scene->room->links[stream->link]);
}

static void sketch_streams(LsRoomPainter *painter, LsSketchPen pen,
                           void (*add)(LsRoomPainter *painter, const LsStream *stream))
{
    const GArray *streams = painter->scene->water->streams;

    ls_room_painter_begin(painter, pen);
    for (guint i = 0; i < streams->len; i++)
        add(painter, &g_array_index(streams, LsStream, i));
    ls_sketch_finish(&painter->sketch);
}

void ls_room_paint_streams(LsRoomPainter *painter)
{
    double detail = ls_room_painter_get_detail(painter, painter->scene->cell_size);

    if (!(painter->frame->layers & LS_ROOM_LAYER_WATER) || painter->scene->water->volume <= 0)
        return;
    ls_room_painter_sketch_cells(painter, (LsSketchPen){ .ink = ls_ink_stream, .width = 1.6 },
                                 add_pool_surface);
    if (detail > 0)
        sketch_streams(painter,
                       (LsSketchPen){ .ink = ls_ink_passed_link, .width = 1.2 * detail, .dash = 3 },
                       add_passed_link);
    sketch_streams(painter,
                   (LsSketchPen){ .ink = ls_ink_stream, .width = STREAM_WIDTH * MAX(detail, 0.5) },
                   add_course);
    sketch_streams(painter, (LsSketchPen){ .ink = ls_ink_stream }, add_arrowheads);
}
