#include "render/room/ls-room-paint.h"

/* In pixels. */
#define FONT_SIZE 11.0
#define LABEL_PADDING 4.0
#define MIN_MARKED_BASIN 10.0
#define MIN_LABELLED_BASIN 20.0
#define SPILL_RADIUS 5.0

#define MAX_LABELS 300

typedef void (*AddMarks)(LsRoomPainter *painter);

static void sketch(LsRoomPainter *painter, LsSketchPen pen, AddMarks add)
{
    ls_room_painter_begin(painter, pen);
    add(painter);
    ls_sketch_finish(&painter->sketch);
}

static gboolean is_wider_than(const LsBasin *basin, const LsFrame *frame, double pixels)
{
    return sqrt(basin->capacity) * frame->scale >= pixels;
}

static void add_basin_spills(LsRoomPainter *painter)
{
    const LsBasins *basins = painter->scene->report->basins;
    const GArray *listed = painter->scene->basins;

    for (guint i = 0; i < listed->len; i++) {
        const LsBasin *basin = &basins->basins[g_array_index(listed, guint32, i)];

        if (!is_wider_than(basin, painter->frame, MIN_MARKED_BASIN))
            continue;
        for (guint32 rim = 0; rim < basin->n_rims; rim++)
            ls_room_painter_add_mark(painter, basins->rims[basin->first_rim + rim].at,
                                     SPILL_RADIUS - 1, LS_MARK_CIRCLE);
    }
}

static void add_spills(LsRoomPainter *painter)
{
    const LsRoomScene *scene = painter->scene;
    guint32 layers = painter->frame->layers;

    if (layers & LS_ROOM_LAYER_BASINS)
        add_basin_spills(painter);
    for (guint i = 0; layers & LS_ROOM_LAYER_WATER && i < scene->water->pools->len; i++) {
        const LsRim *rim = ls_room_scene_get_spill(scene, ls_room_scene_get_pool(scene, i));

        if (rim)
            ls_room_painter_add_mark(painter, rim->at, SPILL_RADIUS, LS_MARK_CIRCLE);
    }
}

static void add_leaks(LsRoomPainter *painter)
{
    const GArray *leaks = painter->scene->report->leaks;

    for (guint i = 0; i < leaks->len; i++)
        ls_room_painter_add_mark(painter, g_array_index(leaks, LsLeak, i).at, LS_MARK_RADIUS,
                                 LS_MARK_CIRCLE);
}

static void add_tiny_pockets(LsRoomPainter *painter)
{
    const LsRoomScene *scene = painter->scene;

    for (guint i = 0; i < scene->pockets->len; i++) {
        const LsRegion *region = &scene->room->regions[g_array_index(scene->pockets, guint32, i)];
        LsPoint at = ls_cell_get_center(&scene->room->cells[region->cell]);
        LsRect around = ls_rect_grow(ls_rect_add_point(LS_RECT_EMPTY, at),
                                     (LS_MARK_RADIUS - 3) / painter->frame->scale);

        if (ls_region_is_tiny_pocket(scene->room, region))
            ls_sketch_add_rect(&painter->sketch, around);
    }
}

static void paint_warnings(LsRoomPainter *painter, LsInk ink, AddMarks add)
{
    sketch(painter, (LsSketchPen){ .ink = ls_ink_paper, .width = 5 }, add);
    sketch(painter, (LsSketchPen){ .ink = ink, .width = 2.4 }, add);
}

typedef struct {
    PangoLayout *layout;
    LsRect taken[MAX_LABELS]; /* in pixels */
    guint n_taken;
} Labels;

static LsRect set_text_around(PangoLayout *layout, const char *text, LsPoint center)
{
    int width;
    int height;

    ls_theme_set_text(layout, text);
    pango_layout_get_pixel_size(layout, &width, &height);
    return (LsRect){ center.x - width / 2.0, center.y - height / 2.0, center.x + width / 2.0,
                     center.y + height / 2.0 };
}

static gboolean is_taken(const Labels *labels, LsRect box)
{
    for (guint i = 0; i < labels->n_taken; i++) {
        if (ls_rect_overlaps(labels->taken[i], box))
            return TRUE;
    }
    return FALSE;
}

static void trace_pill(cairo_t *cr, LsRect box)
{
    double radius = ls_rect_height(box) / 2;

    cairo_new_path(cr);
    cairo_arc(cr, box.x1 - radius, box.y0 + radius, radius, -G_PI_2, G_PI_2);
    cairo_arc(cr, box.x0 + radius, box.y0 + radius, radius, G_PI_2, 3 * G_PI_2);
}

/* Left out where it would cover an earlier label. */
static void paint_amount(LsRoomPainter *painter, Labels *labels, LsPoint at, double amount)
{
    LsPoint center = ls_frame_to_pixels(painter->frame, at);
    g_autofree char *text = NULL;
    LsRect box;
    LsRect pill;

    if (labels->n_taken == MAX_LABELS || !ls_rect_contains(painter->frame->area, at) ||
        is_taken(labels, ls_rect_add_point(LS_RECT_EMPTY, center)))
        return;
    if (!labels->layout)
        labels->layout = ls_theme_create_layout(FONT_SIZE, TRUE);
    text = ls_solids_name_area(painter->scene->room->solids, amount);
    box = set_text_around(labels->layout, text, center);
    pill = (LsRect){ box.x0 - 1.5 * LABEL_PADDING, box.y0 - 1, box.x1 + 1.5 * LABEL_PADDING,
                     box.y1 + 1 };
    if (is_taken(labels, pill))
        return;
    labels->taken[labels->n_taken++] = ls_rect_grow(pill, LABEL_PADDING);
    trace_pill(painter->cr, pill);
    ls_ink_apply(ls_ink_paper, painter->frame->theme, painter->cr);
    cairo_fill(painter->cr);
    ls_ink_apply(ls_ink_stream, painter->frame->theme, painter->cr);
    cairo_move_to(painter->cr, box.x0, box.y0);
    pango_cairo_show_layout(painter->cr, labels->layout);
}

/* The middle of a wide stretch of @basin when it is filled to @level. */
static LsPoint find_label_place(const LsRoomScene *scene, guint32 basin, double level)
{
    const LsBasinShape *shape = ls_room_scene_get_shape(scene, basin);
    double floor = scene->report->basins->basins[basin].floor;
    gboolean is_roomy = shape->roomiest != LS_NONE &&
                        level < MIN(floor, scene->room->cells[shape->roomiest].bottom);
    LsCell slice = ls_cell_slice(&scene->room->cells[is_roomy ? shape->roomiest : shape->deepest],
                                 level, is_roomy ? floor : INFINITY);

    return ls_cell_get_center(&slice);
}

/* Parents come last and are larger, so going backwards gives them the first choice of place. */
static void paint_capacities(LsRoomPainter *painter, Labels *labels)
{
    const LsRoomScene *scene = painter->scene;

    for (guint i = scene->basins->len; i > 0; i--) {
        guint32 index = g_array_index(scene->basins, guint32, i - 1);
        const LsBasin *basin = &scene->report->basins->basins[index];

        if (is_wider_than(basin, painter->frame, MIN_LABELLED_BASIN))
            paint_amount(painter, labels, find_label_place(scene, index, basin->level),
                         basin->capacity);
    }
}

static void paint_volumes(LsRoomPainter *painter, Labels *labels)
{
    const LsRoomScene *scene = painter->scene;

    for (guint i = 0; i < scene->water->pools->len; i++) {
        const LsPool *pool = ls_room_scene_get_pool(scene, i);

        if (sqrt(pool->volume) * painter->frame->scale >= 2 * MIN_LABELLED_BASIN)
            paint_amount(painter, labels, find_label_place(scene, pool->basin, pool->level),
                         pool->volume);
    }
}

static void paint_labels(LsRoomPainter *painter)
{
    Labels labels = { 0 };

    if (painter->frame->layers & LS_ROOM_LAYER_BASINS)
        paint_capacities(painter, &labels);
    else if (painter->frame->layers & LS_ROOM_LAYER_WATER)
        paint_volumes(painter, &labels);
    g_clear_object(&labels.layout);
}

/* A drop with its number; hollow where no water can come out. */
static void paint_source(LsRoomPainter *painter, guint index, PangoLayout *layout)
{
    const LsSource *source =
        &g_array_index(painter->scene->report->water->sources, LsSource, index);
    LsPoint at = ls_frame_to_pixels(painter->frame, source->at);
    LsInk ink = source->volume > 0 ? ls_ink_paper : ls_ink_warning;
    cairo_t *cr = painter->cr;
    g_autofree char *number = g_strdup_printf("%u", index + 1);
    LsRect box = set_text_around(layout, number, at);

    if (!ls_rect_contains(ls_frame_get_surroundings(painter->frame, 2 * LS_MARK_RADIUS),
                          source->at))
        return;
    cairo_new_path(cr);
    cairo_move_to(cr, at.x, at.y - 16);
    cairo_arc(cr, at.x, at.y, 9, -0.6, G_PI + 0.6);
    cairo_close_path(cr);
    ls_ink_apply(source->volume > 0 ? ls_ink_stream : ls_ink_paper, painter->frame->theme, cr);
    cairo_fill_preserve(cr);
    ls_ink_apply(ink, painter->frame->theme, cr);
    cairo_set_line_width(cr, 1.5);
    cairo_stroke(cr);
    cairo_move_to(cr, box.x0, box.y0);
    pango_cairo_show_layout(cr, layout);
}

static void paint_sources(LsRoomPainter *painter)
{
    guint n_sources = painter->scene->report->water->sources->len;
    g_autoptr(PangoLayout) layout = n_sources > 0 ? ls_theme_create_layout(FONT_SIZE, TRUE) : NULL;

    for (guint i = 0; i < n_sources; i++)
        paint_source(painter, i, layout);
}

void ls_room_paint_marks(LsRoomPainter *painter)
{
    paint_labels(painter);
    sketch(painter, (LsSketchPen){ .ink = ls_ink_spill }, add_spills);
    sketch(painter, (LsSketchPen){ .ink = ls_ink_external_edge, .width = 1 }, add_spills);
    if (painter->frame->layers & LS_ROOM_LAYER_LEAKS) {
        paint_warnings(painter, ls_ink_warning, add_tiny_pockets);
        paint_warnings(painter, ls_ink_error, add_leaks);
    }
    if (painter->frame->layers & LS_ROOM_LAYER_WATER)
        paint_sources(painter);
}
