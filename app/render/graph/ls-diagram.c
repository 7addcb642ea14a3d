#include "render/graph/ls-diagram-private.h"

#include "base/ls-indices.h"

#define WIDEST_TEXT 250.0
#define WIDEST_NOTE 130.0
#define WIDEST_TILE_TITLE 520.0
#define NARROWEST_CARD 84.0
#define TITLE_HEIGHT 28.0
#define SUBTITLE_HEIGHT 14.0
#define NOTE_GAP 10.0

static void clear_tile(gpointer data)
{
    LsTilePart *tile = data;

    g_array_unref(tile->cards);
    g_array_unref(tile->arrows);
}

LsDiagram *ls_diagram_new(void)
{
    LsDiagram *diagram = g_new0(LsDiagram, 1);

    diagram->tiles = g_array_new(FALSE, FALSE, sizeof(LsTilePart));
    diagram->cards = g_array_new(FALSE, FALSE, sizeof(LsCardPart));
    diagram->rows = g_array_new(FALSE, FALSE, sizeof(LsRowPart));
    diagram->arrows = g_array_new(FALSE, FALSE, sizeof(LsArrowPart));
    diagram->points = g_array_new(FALSE, FALSE, sizeof(LsPoint));
    diagram->marks = g_array_new(FALSE, FALSE, sizeof(LsMark));
    diagram->last_marks = ls_indices_new();
    diagram->subjects = ls_names_new();
    diagram->strings = g_string_chunk_new(16384);
    g_array_set_clear_func(diagram->tiles, clear_tile);
    ls_diagram_add_tile(diagram, NULL, LS_TONE_PLAIN);
    return diagram;
}

void ls_diagram_free(LsDiagram *diagram)
{
    g_array_unref(diagram->tiles);
    g_array_unref(diagram->cards);
    g_array_unref(diagram->rows);
    g_array_unref(diagram->arrows);
    g_array_unref(diagram->points);
    g_array_unref(diagram->marks);
    g_array_unref(diagram->last_marks);
    ls_names_free(diagram->subjects);
    g_string_chunk_free(diagram->strings);
    g_free(diagram);
}

/* Returns the number of @subject. */
static guint32 add_mark(LsDiagram *diagram, const char *subject, LsMarkKind kind, guint32 part)
{
    LsMark mark = { kind, part, LS_NONE };
    guint32 number;

    if (!subject)
        return LS_NONE;
    number = ls_names_add(diagram->subjects, subject);
    if (number == diagram->last_marks->len)
        g_array_append_val(diagram->last_marks, mark.next);
    mark.next = g_array_index(diagram->last_marks, guint32, number);
    g_array_index(diagram->last_marks, guint32, number) = diagram->marks->len;
    g_array_append_val(diagram->marks, mark);
    return number;
}

static const LsMark *get_mark(const LsDiagram *diagram, guint32 index)
{
    return index == LS_NONE ? NULL : &g_array_index(diagram->marks, LsMark, index);
}

const LsMark *ls_diagram_first_mark(const LsDiagram *diagram, const char *subject)
{
    guint32 number = ls_names_find(diagram->subjects, subject);

    return number == LS_NONE
               ? NULL
               : get_mark(diagram, g_array_index(diagram->last_marks, guint32, number));
}

const LsMark *ls_diagram_next_mark(const LsDiagram *diagram, const LsMark *mark)
{
    return get_mark(diagram, mark->next);
}

guint32 ls_diagram_add_tile(LsDiagram *diagram, const char *title, LsTone tone)
{
    LsTilePart tile = {
        .title = ls_label_make(diagram->strings, title, LS_FONT_TILE, WIDEST_TILE_TITLE),
        .rect = LS_RECT_EMPTY,
        .tone = tone,
        .cards = ls_indices_new(),
        .arrows = ls_indices_new(),
    };

    g_array_append_val(diagram->tiles, tile);
    return diagram->tiles->len - 1;
}

static void widen(LsCardPart *card, double content_width)
{
    card->rect.x1 = MAX(card->rect.x1, ceil(content_width + 2 * LS_CARD_PADDING));
}

guint32 ls_diagram_add_card(LsDiagram *diagram, LsCard card)
{
    GArray *neighbours = ls_diagram_tile(diagram, card.tile)->cards;
    guint32 index = diagram->cards->len;
    LsCardPart part = {
        .title = ls_label_make(diagram->strings, card.title, LS_FONT_TITLE, WIDEST_TEXT),
        .subtitle = ls_label_make(diagram->strings, card.subtitle, LS_FONT_SMALL, WIDEST_TEXT),
        .badge = ls_label_make(diagram->strings, card.badge, LS_FONT_BADGE, WIDEST_NOTE),
        .rect = { 0, 0, NARROWEST_CARD, TITLE_HEIGHT },
        .subject = add_mark(diagram, card.subject, LS_MARK_CARD, index),
        .tile = card.tile,
        .place = neighbours->len,
        .first_row = diagram->rows->len,
        .first_out = LS_NONE,
        .first_in = LS_NONE,
        .tone = card.tone,
        .shape = card.shape,
    };

    widen(&part, part.title.width +
                     (part.badge.shown ? NOTE_GAP + part.badge.width + LS_BADGE_PADDING : 0));
    widen(&part, part.subtitle.width);
    part.rect.y1 += part.subtitle.shown ? SUBTITLE_HEIGHT : 0;
    g_array_append_val(diagram->cards, part);
    g_array_append_val(neighbours, index);
    return index;
}

void ls_diagram_add_row(LsDiagram *diagram, LsCardRow row)
{
    LsCardPart *card = ls_diagram_card(diagram, diagram->cards->len - 1);
    LsRowPart part = {
        .text = ls_label_make(diagram->strings, row.text, LS_FONT_SMALL, WIDEST_TEXT),
        .note = ls_label_make(diagram->strings, row.note, LS_FONT_BADGE, WIDEST_NOTE),
        .subject = add_mark(diagram, row.subject, LS_MARK_ROW, diagram->rows->len),
        .card = diagram->cards->len - 1,
        .tone = row.tone,
        .is_link = row.is_link,
    };

    widen(card, (row.is_link ? LS_LINK_MARK_WIDTH : 0) + part.text.width +
                    (part.note.shown ? NOTE_GAP + part.note.width : 0));
    card->rect.y1 += LS_ROW_HEIGHT + (card->n_rows++ == 0 ? LS_ROW_INSET : 0);
    g_array_append_val(diagram->rows, part);
}

guint32 ls_diagram_add_arrow(LsDiagram *diagram, LsArrow arrow)
{
    guint32 index = diagram->arrows->len;
    LsArrowPart part = {
        .label = ls_label_make(diagram->strings, arrow.label, LS_FONT_SMALL, WIDEST_NOTE),
        .from = arrow.from,
        .to = arrow.to,
        .end = LS_NONE,
        .subject = add_mark(diagram, arrow.subject, LS_MARK_ARROW, index),
        .next_out = ls_diagram_card(diagram, arrow.from)->first_out,
        .next_in = ls_diagram_card(diagram, arrow.to)->first_in,
        .tone = arrow.tone,
        .stroke = arrow.stroke,
        .closes_loop = arrow.closes_loop,
    };

    ls_diagram_card(diagram, arrow.from)->first_out = index;
    ls_diagram_card(diagram, arrow.to)->first_in = index;
    g_array_append_val(diagram->arrows, part);
    return index;
}

void ls_diagram_join_card(LsDiagram *diagram, guint32 card, const char *subject)
{
    add_mark(diagram, subject, LS_MARK_CARD, card);
}

void ls_diagram_join_arrow(LsDiagram *diagram, guint32 arrow, const char *subject)
{
    add_mark(diagram, subject, LS_MARK_ARROW, arrow);
}

LsRect ls_diagram_get_row_rect(const LsDiagram *diagram, guint32 row)
{
    const LsCardPart *card = ls_diagram_card(diagram, ls_diagram_row(diagram, row)->card);
    double top =
        card->rect.y1 - LS_ROW_INSET - (card->first_row + card->n_rows - row) * LS_ROW_HEIGHT;

    return (LsRect){ card->rect.x0 + LS_ROW_INSET, top, card->rect.x1 - LS_ROW_INSET,
                     top + LS_ROW_HEIGHT };
}

LsRect ls_diagram_get_arrow_rect(const LsDiagram *diagram, const LsArrowPart *arrow)
{
    LsRect rect = LS_RECT_EMPTY;

    for (guint i = 0; i < arrow->n_points; i++)
        rect = ls_rect_add_point(rect, ls_arrow_points(diagram, arrow)[i]);
    return rect;
}

/* In the middle of the arrow's first curve, less its head. */
LsRect ls_diagram_get_label_rect(const LsDiagram *diagram, const LsArrowPart *arrow)
{
    const LsPoint *points = ls_arrow_points(diagram, arrow);
    LsPoint middle = { (points[0].x + points[1].x) / 2 - 4, (points[0].y + points[1].y) / 2 };
    LsPoint half = { arrow->label.width / 2 + 4, 8 };

    return (LsRect){ middle.x - half.x, middle.y - half.y, middle.x + half.x, middle.y + half.y };
}
