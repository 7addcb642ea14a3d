#include "render/room/ls-room-paint.h"

/* Things smaller than the first, in pixels, have no lines; larger than the second, full ones. */
#define BLURRED_SIZE 4.0
#define CLEAR_SIZE 14.0

const LsInk ls_ink_open_space = { 0xF7F6F1FF, 0x25262CFF, 0xFFFFFFFF, 0x000000FF };
const LsInk ls_ink_open_space_over_art = { 0xF7F6F1A8, 0x25262C99, 0xFFFFFFD0, 0x000000D0 };
const LsInk ls_ink_solid = { 0xB3B8C4FF, 0x535968FF, 0xA0A0A0FF, 0x585858FF };
const LsInk ls_ink_solid_over_art = { 0x59627A30, 0x9AA3BC40, 0x00000055, 0xFFFFFF55 };
const LsInk ls_ink_external_edge = { 0x2A2E3BFF, 0xDDE1EBFF, 0x000000FF, 0xFFFFFFFF };
const LsInk ls_ink_internal_edge = { 0x3C425580, 0xC4CAD970, 0x000000FF, 0xFFFFFFFF };
const LsInk ls_ink_cell = { 0x009E73A0, 0x3FCFA380, 0x006B4EFF, 0x5CF2C2FF };
const LsInk ls_ink_link = { 0xB0478AFF, 0xE79CC8FF, 0x8A1F63FF, 0xFFB3DFFF };
const LsInk ls_ink_strip = { 0x6B6B7899, 0xB4B4C080, 0x000000C0, 0xFFFFFFC0 };
const LsInk ls_ink_quadrant = { 0xC98400FF, 0xE6A933E0, 0x8A5A00FF, 0xFFC857FF };
const LsInk ls_ink_pool = { 0x3AA5EBA6, 0x2F96E0B0, 0x1E90FFB8, 0x1E90FFC0 };
const LsInk ls_ink_stream = { 0x005F9EFF, 0x8BD2FFFF, 0x00336BFF, 0xB8E4FFFF };
const LsInk ls_ink_passed_link = { 0x0072B2A0, 0x8BD2FF90, 0x00336BFF, 0xB8E4FFFF };
const LsInk ls_ink_basin = { 0x56B4E940, 0x56B4E933, 0, 0 };
const LsInk ls_ink_spill = { 0xF0A30AFF, 0xF5B83DFF, 0, 0 };
const LsInk ls_ink_pocket = { 0x946400C0, 0xF0C242B0, 0x664400FF, 0xFFE070FF };

double ls_room_painter_get_detail(const LsRoomPainter *painter, double size)
{
    double pixels = size * painter->frame->scale;

    if (pixels < BLURRED_SIZE && !painter->frame->keeps_detail)
        return 0;
    return MIN(1, pixels / CLEAR_SIZE);
}

void ls_room_painter_begin(LsRoomPainter *painter, LsSketchPen pen)
{
    painter->sketch = ls_sketch_begin(painter->cr, painter->frame, pen);
}

void ls_room_painter_visit_cells(LsRoomPainter *painter, LsQuadFunc add)
{
    if (ls_job_check(painter->frame->job, NULL))
        ls_room_visit_cells(painter->scene->room,
                            ls_frame_get_surroundings(painter->frame, LS_MARK_RADIUS), add,
                            painter);
}

void ls_room_painter_sketch_cells(LsRoomPainter *painter, LsSketchPen pen, LsQuadFunc add)
{
    ls_room_painter_begin(painter, pen);
    ls_room_painter_visit_cells(painter, add);
    ls_sketch_finish(&painter->sketch);
}

void ls_room_painter_sketch_solids(LsRoomPainter *painter, LsSketchPen pen, LsQuadFunc add)
{
    if (!ls_job_check(painter->frame->job, NULL))
        return;
    ls_room_painter_begin(painter, pen);
    ls_quadtree_visit(painter->scene->room->quadtree,
                      ls_frame_get_surroundings(painter->frame, LS_MARK_RADIUS), add, painter);
    ls_sketch_finish(&painter->sketch);
}

/* Anticlockwise, so that it cuts a hole in a rectangle. */
void ls_room_painter_add_cell(LsRoomPainter *painter, const LsCell *cell)
{
    LsPoint corners[] = {
        { cell->top_left, cell->top },
        { cell->bottom_left, cell->bottom },
        { cell->bottom_right, cell->bottom },
        { cell->top_right, cell->top },
    };

    ls_sketch_add_polygon(&painter->sketch, corners, G_N_ELEMENTS(corners));
}

void ls_room_painter_add_link(LsRoomPainter *painter, const LsLink *link)
{
    double y = painter->scene->room->cells[link->upper].bottom;

    ls_sketch_add_line(&painter->sketch, (LsPoint){ link->left, y }, (LsPoint){ link->right, y });
}

void ls_room_painter_add_mark(LsRoomPainter *painter, LsPoint center, double radius, guint n_sides)
{
    LsPoint corners[LS_MARK_CIRCLE];
    double reach = radius / painter->frame->scale;

    g_assert(n_sides >= 3 && n_sides <= G_N_ELEMENTS(corners));
    if (!ls_rect_contains(ls_frame_get_surroundings(painter->frame, 2 * radius), center))
        return;
    for (guint i = 0; i < n_sides; i++) {
        double angle = 2 * G_PI * i / n_sides;

        corners[i] = (LsPoint){ center.x + reach * sin(angle), center.y + reach * cos(angle) };
    }
    ls_sketch_add_polygon(&painter->sketch, corners, n_sides);
}
