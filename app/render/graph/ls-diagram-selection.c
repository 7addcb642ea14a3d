#include "render/graph/ls-diagram-private.h"

#define PICK_PIXELS 6.0
#define PICK_STEPS 24
#define LEAST_OUTLINE_PIXELS 2.0

/* A selection is drawn for each frame, and a shared texture may have thousands of users. */
#define MOST_ARROWS 80
#define MOST_OUTLINES 400

static const LsInk glow = { 0x0072B240, 0x56B4E955, 0x003F8A70, 0x8FD6FF80 };

typedef struct {
    const LsDiagram *diagram;
    const LsPen *pen;
    guint n_arrows, n_outlines;
} Marking;

static void outline(Marking *marking, LsRect rect, double radius, double width)
{
    const LsPen *pen = marking->pen;
    double pixel = 1 / pen->frame->scale;

    width = MAX(width, LEAST_OUTLINE_PIXELS * pixel);
    if (ls_rect_overlaps(pen->frame->area, ls_rect_grow(rect, 2 * width)) &&
        marking->n_outlines++ < MOST_OUTLINES)
        pen->class->box(pen, ls_rect_grow(rect, width), radius + width,
                        &(LsPaint){ .stroke = ls_ink_selection, .width = width });
}

static void outline_card(Marking *marking, guint32 index)
{
    const LsCardPart *card = ls_diagram_card(marking->diagram, index);
    gboolean is_round = card->shape == LS_CARD_PLACEHOLDER;

    outline(marking, card->rect, is_round ? ls_rect_height(card->rect) / 2 : LS_CARD_RADIUS, 2.5);
}

static void draw_hidden_arrow(const Marking *marking, const LsArrowPart *arrow)
{
    const LsPen *pen = marking->pen;
    LsRect from = ls_diagram_card(marking->diagram, arrow->from)->rect;
    LsRect to = ls_diagram_card(marking->diagram, arrow->to)->rect;
    double width = MAX(1.4, 1 / pen->frame->scale), head = 6 * width;
    LsPoint ends[] = { { from.x1, ls_rect_center(from).y },
                       { to.x0 - head, ls_rect_center(to).y } };

    pen->class->curve(pen, ends, 2, &(LsPaint){ .stroke = ls_ink_selection, .width = width });
    pen->class->arrowhead(pen, (LsPoint){ to.x0, ends[1].y }, head, ls_ink_selection);
}

/* A glow leaves the arrow's own colour and dashes to be seen. */
static void mark_arrow(Marking *marking, const LsArrowPart *arrow)
{
    const LsDiagram *diagram = marking->diagram;
    const LsPen *pen = marking->pen;

    if (marking->n_arrows++ >= MOST_ARROWS)
        return;
    if (arrow->n_points == 0) {
        draw_hidden_arrow(marking, arrow);
        return;
    }
    pen->class->curve(pen, ls_arrow_points(diagram, arrow), arrow->n_points,
                      &(LsPaint){ .stroke = glow, .width = MAX(7, 3 / pen->frame->scale) });
    ls_diagram_draw_label(diagram, pen, arrow);
}

static void mark_arrows_of(Marking *marking, const LsCardPart *card)
{
    const LsDiagram *diagram = marking->diagram;

    for (guint32 i = card->first_in; i != LS_NONE && marking->n_arrows < MOST_ARROWS / 2;
         i = ls_diagram_arrow(diagram, i)->next_in)
        mark_arrow(marking, ls_diagram_arrow(diagram, i));
    for (guint32 i = card->first_out; i != LS_NONE && marking->n_arrows < MOST_ARROWS;
         i = ls_diagram_arrow(diagram, i)->next_out)
        mark_arrow(marking, ls_diagram_arrow(diagram, i));
}

static gboolean is_own_subject(const LsDiagram *diagram, const LsCardPart *card,
                               const char *subject)
{
    return card->subject != LS_NONE &&
           g_str_equal(ls_names_get(diagram->subjects, card->subject), subject);
}

static void draw_mark(Marking *marking, const LsMark *mark, const char *subject)
{
    const LsDiagram *diagram = marking->diagram;

    if (mark->kind == LS_MARK_ROW) {
        outline(marking, ls_rect_grow(ls_diagram_get_row_rect(diagram, mark->part), -1), 3, 1.5);
    } else if (mark->kind == LS_MARK_ARROW) {
        const LsArrowPart *arrow = ls_diagram_arrow(diagram, mark->part);

        mark_arrow(marking, arrow);
        if (arrow->closes_loop && arrow->n_points > 0)
            outline_card(marking, arrow->end);
    } else {
        if (is_own_subject(diagram, ls_diagram_card(diagram, mark->part), subject))
            mark_arrows_of(marking, ls_diagram_card(diagram, mark->part));
        outline_card(marking, mark->part);
    }
}

void ls_diagram_draw_selection(const LsDiagram *diagram, const LsPen *pen, const char *subject)
{
    Marking marking = { .diagram = diagram, .pen = pen };

    for (const LsMark *mark = ls_diagram_first_mark(diagram, subject); mark;
         mark = ls_diagram_next_mark(diagram, mark))
        draw_mark(&marking, mark, subject);
}

static LsRect locate_arrow(const LsDiagram *diagram, const LsArrowPart *arrow)
{
    LsRect from = ls_diagram_card(diagram, arrow->from)->rect;
    LsRect to = ls_diagram_card(diagram, arrow->n_points > 0 ? arrow->end : arrow->to)->rect;

    return ls_rect_union(ls_rect_union(from, to), ls_diagram_get_arrow_rect(diagram, arrow));
}

/* Rows repeat all over a picture, so the first stands for them, and only if nothing else does. */
LsRect ls_diagram_locate(const LsDiagram *diagram, const char *subject)
{
    LsRect area = LS_RECT_EMPTY, first_row = LS_RECT_EMPTY;

    for (const LsMark *mark = ls_diagram_first_mark(diagram, subject); mark;
         mark = ls_diagram_next_mark(diagram, mark)) {
        if (mark->kind == LS_MARK_ROW)
            first_row = ls_diagram_get_row_rect(diagram, mark->part);
        else if (mark->kind == LS_MARK_CARD)
            area = ls_rect_union(area, ls_diagram_card(diagram, mark->part)->rect);
        else
            area =
                ls_rect_union(area, locate_arrow(diagram, ls_diagram_arrow(diagram, mark->part)));
    }
    return ls_rect_is_empty(area) ? first_row : area;
}

static guint32 pick_in_card(const LsDiagram *diagram, const LsCardPart *card, LsPoint point)
{
    for (guint32 row = card->first_row; row < card->first_row + card->n_rows; row++) {
        if (ls_diagram_row(diagram, row)->subject != LS_NONE &&
            ls_rect_contains(ls_diagram_get_row_rect(diagram, row), point))
            return ls_diagram_row(diagram, row)->subject;
    }
    return card->subject;
}

static double measure_to_segment(LsPoint a, LsPoint b, LsPoint point)
{
    LsPoint along = { b.x - a.x, b.y - a.y }, off = { point.x - a.x, point.y - a.y };
    double square = MAX(along.x * along.x + along.y * along.y, G_MINDOUBLE);
    double t = CLAMP((off.x * along.x + off.y * along.y) / square, 0, 1);

    return hypot(off.x - t * along.x, off.y - t * along.y);
}

static double measure_to_curve(LsPoint from, LsPoint to, LsPoint point)
{
    double reach = ls_curve_get_reach(from, to), nearest = INFINITY;
    LsPoint before = from;

    for (int step = 1; step <= PICK_STEPS; step++) {
        double t = (double)step / PICK_STEPS, eased = t * t * (3 - 2 * t);
        LsPoint next = { from.x + (to.x - from.x) * eased + 3 * reach * t * (1 - t) * (1 - 2 * t),
                         from.y + (to.y - from.y) * eased };

        nearest = fmin(nearest, measure_to_segment(before, next, point));
        before = next;
    }
    return nearest;
}

static guint32 pick_arrow(const LsDiagram *diagram, const LsTilePart *tile, LsPoint point,
                          double reach)
{
    guint32 subject = LS_NONE;

    for (guint i = 0; i < tile->arrows->len; i++) {
        const LsArrowPart *arrow = ls_tile_arrow(diagram, tile, i);

        for (guint k = 1; k < arrow->n_points && arrow->subject != LS_NONE; k++) {
            const LsPoint *ends = ls_arrow_points(diagram, arrow) + k - 1;
            double distance = point.x < ends[0].x - reach || point.x > ends[1].x + reach
                                  ? INFINITY
                                  : measure_to_curve(ends[0], ends[1], point);

            if (distance < reach) {
                reach = distance;
                subject = arrow->subject;
            }
        }
    }
    return subject;
}

guint32 ls_diagram_pick(const LsDiagram *diagram, const LsFrame *frame, LsPoint point)
{
    for (guint32 i = 0; i < diagram->tiles->len; i++) {
        const LsTilePart *tile = ls_diagram_tile(diagram, i);

        if (!ls_rect_contains(tile->rect, point))
            continue;
        for (guint k = 0; k < tile->cards->len; k++) {
            if (ls_rect_contains(ls_tile_card(diagram, tile, k)->rect, point))
                return pick_in_card(diagram, ls_tile_card(diagram, tile, k), point);
        }
        return pick_arrow(diagram, tile, point, MIN(PICK_PIXELS / frame->scale, 2 * PICK_PIXELS));
    }
    return LS_NONE;
}
