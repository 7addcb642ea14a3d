#include "render/graph/ls-diagram-private.h"

#include "layout/ls-layout.h"
#include "render/graph/ls-tile-packing.h"

#define PAGE_MARGIN 12.0

/* A stack's lower sheets stick out below it. */
static double get_overhang(const LsCardPart *card)
{
    return card->shape == LS_CARD_STACK ? 2 * LS_STACK_OFFSET : 0;
}

static LsLayout *describe_tile(const LsDiagram *diagram, const LsTilePart *tile)
{
    LsLayout *layout = ls_layout_new();

    for (guint i = 0; i < tile->cards->len; i++) {
        const LsCardPart *card = ls_tile_card(diagram, tile, i);
        LsLayoutBox box = { .width = card->rect.x1, .height = card->rect.y1 + get_overhang(card) };

        g_array_append_val(layout->boxes, box);
    }
    for (guint i = 0; i < tile->arrows->len; i++) {
        const LsArrowPart *arrow = ls_tile_arrow(diagram, tile, i);
        LsLayoutLink link = {
            .from = ls_diagram_card(diagram, arrow->from)->place,
            .to = ls_diagram_card(diagram, arrow->end)->place,
            .look = arrow->tone * LS_N_STROKES + arrow->stroke,
            .is_vital = arrow->stroke == LS_STROKE_THICK,
            .label_width = arrow->label.width,
        };

        g_array_append_val(layout->links, link);
    }
    return layout;
}

/* Where a tile's cards start, from its corner. The bare page has no frame. */
static LsPoint get_inset(const LsTilePart *tile)
{
    return tile->title.shown ? (LsPoint){ LS_TILE_PADDING, LS_TILE_HEADING } : (LsPoint){ 0, 0 };
}

static LsRect measure_tile(const LsTilePart *tile, const LsLayout *layout)
{
    LsPoint inset = get_inset(tile);

    if (tile->cards->len == 0)
        return LS_RECT_EMPTY;
    return (LsRect){ 0, 0, MAX(layout->size.x, tile->title.width) + 2 * inset.x,
                     inset.y + layout->size.y + inset.x };
}

static void place_parts(LsDiagram *diagram, const LsTilePart *tile, const LsLayout *layout)
{
    LsPoint origin = { tile->rect.x0 + get_inset(tile).x, tile->rect.y0 + get_inset(tile).y };

    for (guint i = 0; i < tile->cards->len; i++) {
        LsCardPart *card = ls_tile_card(diagram, tile, i);
        LsRect rect = ls_layout_box(layout, i)->rect;

        card->rect = (LsRect){ origin.x + rect.x0, origin.y + rect.y0, origin.x + rect.x1,
                               origin.y + rect.y1 - get_overhang(card) };
    }
    for (guint i = 0; i < tile->arrows->len; i++) {
        LsArrowPart *arrow = ls_tile_arrow(diagram, tile, i);

        arrow->first_point = diagram->points->len + ls_layout_link(layout, i)->first_point;
        arrow->n_points = ls_layout_link(layout, i)->n_points;
    }
    for (guint i = 0; i < layout->points->len; i++) {
        LsPoint point = g_array_index(layout->points, LsPoint, i);

        point = (LsPoint){ origin.x + point.x, origin.y + point.y };
        g_array_append_val(diagram->points, point);
    }
}

static gboolean overlaps_any(const GArray *rects, LsRect rect)
{
    for (guint i = 0; i < rects->len; i++) {
        if (ls_rect_overlaps(g_array_index(rects, LsRect, i), rect))
            return TRUE;
    }
    return FALSE;
}

/* The label of the arrow that was added first stays. The other's details still tell it. */
static void drop_covered_labels(LsDiagram *diagram, const LsTilePart *tile)
{
    g_autoptr(GArray) taken = g_array_new(FALSE, FALSE, sizeof(LsRect));

    for (guint i = 0; i < tile->arrows->len; i++) {
        LsArrowPart *arrow = ls_tile_arrow(diagram, tile, i);
        LsRect rect;

        if (!arrow->label.shown || arrow->n_points == 0)
            continue;
        rect = ls_diagram_get_label_rect(diagram, arrow);
        if (overlaps_any(taken, rect))
            arrow->label.shown = NULL;
        else
            g_array_append_val(taken, rect);
    }
}

static void place_tiles(LsDiagram *diagram, const GPtrArray *layouts)
{
    g_autofree LsRect *rects = g_new(LsRect, layouts->len);
    LsRect bounds = LS_RECT_EMPTY;

    for (guint i = 0; i < layouts->len; i++)
        rects[i] = measure_tile(ls_diagram_tile(diagram, i), layouts->pdata[i]);
    ls_pack_tiles(rects, layouts->len);
    for (guint i = 0; i < layouts->len; i++) {
        LsTilePart *tile = ls_diagram_tile(diagram, i);

        tile->rect = rects[i];
        if (!tile->title.shown && tile->cards->len > 0)
            tile->rect.x1 = tile->rect.x0 + measure_tile(tile, layouts->pdata[i]).x1;
        bounds = ls_rect_union(bounds, tile->rect);
        place_parts(diagram, tile, layouts->pdata[i]);
        drop_covered_labels(diagram, tile);
    }
    diagram->bounds = ls_rect_grow(bounds, PAGE_MARGIN);
}

gboolean ls_diagram_arrange(LsDiagram *diagram, LsJob *job, GError **error)
{
    g_autoptr(GPtrArray) layouts = g_ptr_array_new_with_free_func((GDestroyNotify)ls_layout_free);
    gboolean is_laid_out;

    for (guint32 i = 0; i < diagram->tiles->len; i++)
        g_ptr_array_add(layouts, describe_tile(diagram, ls_diagram_tile(diagram, i)));
    is_laid_out = ls_layout_run(layouts, job, error);
    place_tiles(diagram, layouts);
    return is_laid_out;
}
