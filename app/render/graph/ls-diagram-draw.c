#include "render/graph/ls-diagram-private.h"

/* Below this scale text is left out and cards become plain blocks. Only a small diagram keeps its
 * arrows then. */
#define NEAR_SCALE 0.3
#define CARDS_IN_SMALL_DIAGRAM 500

#define TITLE_BASELINE 18.5
#define SUBTITLE_BASELINE 33.0
#define ROW_BASELINE 12.5
#define BADGE_HEIGHT 16.0
#define TILE_RADIUS 12.0
#define TILE_BASELINE 25.0
#define FAR_TITLE_PIXELS 11.0
#define FAR_TITLE_LEAST_PIXELS 64.0
#define FAR_ALARM_PIXELS 3.0

static const LsInk tile_fill = { 0xF6F6F8FF, 0x26262BFF, 0xFFFFFFFF, 0x000000FF };
static const LsInk tile_border = { 0xE2E2E7FF, 0x38383FFF, 0x000000FF, 0xFFFFFFFF };

static gboolean is_near(const LsFrame *frame)
{
    return frame->keeps_detail || frame->scale >= NEAR_SCALE;
}

static gboolean is_visible(const LsPen *pen, LsRect rect)
{
    return ls_rect_overlaps(pen->frame->area, ls_rect_grow(rect, 12 + 4 / pen->frame->scale));
}

static void draw_text(const LsPen *pen, double x, double y, const LsLabel *label, LsFont font,
                      LsInk ink)
{
    if (label->shown)
        pen->class->text(pen, (LsPoint){ x, y }, label, font, ink);
}

static void fill_box(const LsPen *pen, LsRect rect, double radius, LsInk ink)
{
    pen->class->box(pen, rect, radius, &(LsPaint){ .fill = ink });
}

static void draw_row(const LsDiagram *diagram, const LsPen *pen, guint32 index)
{
    const LsRowPart *row = ls_diagram_row(diagram, index);
    LsRect rect = ls_diagram_get_row_rect(diagram, index);
    gboolean has_state = row->tone >= LS_TONE_CALM;
    double margin = LS_CARD_PADDING - LS_ROW_INSET, x = rect.x0 + margin;
    LsInk ink = row->is_link && !has_state ? ls_ink_selection : ls_ink_text;

    if (!is_visible(pen, rect))
        return;
    if (has_state)
        fill_box(pen, rect, 4, ls_tone_inks[row->tone].fill);
    if (row->is_link) {
        pen->class->arrowhead(pen, (LsPoint){ x + 6, ls_rect_center(rect).y }, 6, ink);
        x += LS_LINK_MARK_WIDTH;
    }
    draw_text(pen, x, rect.y0 + ROW_BASELINE, &row->text, LS_FONT_SMALL,
              row->tone == LS_TONE_MUTED ? ls_ink_muted_text : ink);
    draw_text(pen, rect.x1 - margin - row->note.width, rect.y0 + ROW_BASELINE, &row->note,
              LS_FONT_BADGE, has_state ? ls_tone_inks[row->tone].border : ls_ink_muted_text);
}

static void draw_rows(const LsDiagram *diagram, const LsPen *pen, const LsCardPart *card)
{
    LsRect panel = ls_diagram_get_row_rect(diagram, card->first_row);

    panel.y1 = card->rect.y1 - LS_ROW_INSET;
    fill_box(pen, panel, LS_CARD_RADIUS - LS_ROW_INSET, ls_ink_paper);
    for (guint32 i = 0; i < card->n_rows; i++)
        draw_row(diagram, pen, card->first_row + i);
}

static void draw_badge(const LsPen *pen, const LsCardPart *card)
{
    gboolean has_state = card->tone >= LS_TONE_CALM;
    double right = card->rect.x1 - LS_BADGE_PADDING, top = card->rect.y0 + LS_BADGE_PADDING;
    LsRect pill = { right - card->badge.width - 2 * LS_BADGE_PADDING, top, right,
                    top + BADGE_HEIGHT };

    fill_box(pen, pill, BADGE_HEIGHT / 2,
             has_state ? ls_tone_inks[card->tone].border : ls_ink_paper);
    draw_text(pen, pill.x0 + LS_BADGE_PADDING, top + 11.5, &card->badge, LS_FONT_BADGE,
              has_state ? ls_ink_paper : ls_ink_muted_text);
}

static void draw_outline(const LsPen *pen, const LsCardPart *card)
{
    const LsToneInks *inks = &ls_tone_inks[card->tone];
    gboolean is_placeholder = card->shape == LS_CARD_PLACEHOLDER;
    LsPaint paint = { is_placeholder ? ls_ink_paper : inks->fill, inks->border,
                      card->tone >= LS_TONE_CALM ? 1.5 : 1,
                      is_placeholder || card->shape == LS_CARD_DASHED ? 5 : 0, 3 };
    LsRect rect = card->rect;

    for (int sheet = card->shape == LS_CARD_STACK ? 2 : 0; sheet >= 0; sheet--) {
        double offset = sheet * LS_STACK_OFFSET;

        pen->class->box(pen,
                        (LsRect){ rect.x0 + 2 * offset, rect.y0 + offset, rect.x1 - 2 * offset,
                                  rect.y1 + offset },
                        is_placeholder ? ls_rect_height(rect) / 2 : LS_CARD_RADIUS, &paint);
    }
}

static void draw_card(const LsDiagram *diagram, const LsPen *pen, const LsCardPart *card)
{
    LsInk ink = card->tone == LS_TONE_MUTED ? ls_ink_muted_text : ls_ink_text;
    double x = card->rect.x0 + LS_CARD_PADDING;

    if (card->shape == LS_CARD_PLACEHOLDER) {
        x = ls_rect_center(card->rect).x - card->title.width / 2;
        ink = card->tone >= LS_TONE_CALM ? ls_tone_inks[card->tone].border : ls_ink_muted_text;
    }
    draw_outline(pen, card);
    draw_text(pen, x, card->rect.y0 + TITLE_BASELINE, &card->title, LS_FONT_TITLE, ink);
    draw_text(pen, x, card->rect.y0 + SUBTITLE_BASELINE, &card->subtitle, LS_FONT_SMALL,
              ls_ink_muted_text);
    if (card->badge.shown)
        draw_badge(pen, card);
    if (card->n_rows > 0)
        draw_rows(diagram, pen, card);
}

static void draw_arrow(const LsDiagram *diagram, const LsPen *pen, const LsArrowPart *arrow)
{
    static const struct {
        double width, dash, gap, head;
    } strokes[LS_N_STROKES] = {
        [LS_STROKE_SOLID] = { 1.2, 0, 0, 8 },
        [LS_STROKE_DASHED] = { 1.2, 6, 4, 8 },
        [LS_STROKE_DOTTED] = { 1.5, 1.5, 3, 8 },
        [LS_STROKE_THICK] = { 2.6, 0, 0, 11 },
    };
    g_autofree LsPoint *points =
        g_memdup2(ls_arrow_points(diagram, arrow), arrow->n_points * sizeof(LsPoint));
    LsPoint tip = points[arrow->n_points - 1];
    LsPaint paint = { .stroke = ls_tone_inks[arrow->tone].arrow,
                      .width = strokes[arrow->stroke].width,
                      .dash = strokes[arrow->stroke].dash,
                      .gap = strokes[arrow->stroke].gap };

    points[arrow->n_points - 1].x -= strokes[arrow->stroke].head - 1;
    pen->class->curve(pen, points, arrow->n_points, &paint);
    pen->class->arrowhead(pen, tip, strokes[arrow->stroke].head, paint.stroke);
}

void ls_diagram_draw_label(const LsDiagram *diagram, const LsPen *pen, const LsArrowPart *arrow)
{
    gboolean is_in_tile = ls_diagram_card(diagram, arrow->from)->tile != 0;
    LsRect rect;

    if (!arrow->label.shown || arrow->n_points == 0 || !is_near(pen->frame) ||
        !(pen->frame->layers & LS_LAYER_LABELS))
        return;
    rect = ls_diagram_get_label_rect(diagram, arrow);
    if (!is_visible(pen, rect))
        return;
    fill_box(pen, rect, 6, is_in_tile ? tile_fill : ls_ink_paper);
    draw_text(pen, ls_rect_center(rect).x - arrow->label.width / 2, rect.y0 + 12, &arrow->label,
              LS_FONT_SMALL,
              arrow->tone >= LS_TONE_CALM ? ls_tone_inks[arrow->tone].arrow : ls_ink_muted_text);
}

static void draw_arrows(const LsDiagram *diagram, const LsPen *pen, const LsTilePart *tile,
                        gboolean thick)
{
    for (guint i = 0; i < tile->arrows->len; i++) {
        const LsArrowPart *arrow = ls_tile_arrow(diagram, tile, i);

        if (arrow->n_points > 0 && (arrow->stroke == LS_STROKE_THICK) == thick &&
            is_visible(pen, ls_diagram_get_arrow_rect(diagram, arrow)))
            draw_arrow(diagram, pen, arrow);
    }
}

static void draw_tile(const LsDiagram *diagram, const LsPen *pen, const LsTilePart *tile)
{
    gboolean has_state = tile->tone >= LS_TONE_CALM;
    LsInk border = has_state ? ls_tone_inks[tile->tone].border : tile_border;

    if (tile->title.shown)
        pen->class->box(pen, tile->rect, TILE_RADIUS,
                        &(LsPaint){ .fill = tile_fill, .stroke = border, .width = 1 });
    draw_text(pen, tile->rect.x0 + LS_TILE_PADDING, tile->rect.y0 + TILE_BASELINE, &tile->title,
              LS_FONT_TILE, has_state ? border : ls_ink_muted_text);
    draw_arrows(diagram, pen, tile, FALSE);
    draw_arrows(diagram, pen, tile, TRUE);
    for (guint i = 0; i < tile->arrows->len; i++)
        ls_diagram_draw_label(diagram, pen, ls_tile_arrow(diagram, tile, i));
    for (guint i = 0; i < tile->cards->len; i++) {
        if (is_visible(pen, ls_tile_card(diagram, tile, i)->rect))
            draw_card(diagram, pen, ls_tile_card(diagram, tile, i));
    }
}

/* However far away, what is wrong stays large enough to be seen. */
static void draw_far_alarm(const LsPen *pen, LsRect rect, LsTone tone)
{
    double lack = FAR_ALARM_PIXELS / pen->frame->scale - ls_rect_height(rect);

    if (ls_tone_is_alarming(tone))
        fill_box(pen, ls_rect_grow(rect, MAX(lack / 2, 0)), 0, ls_tone_inks[tone].border);
}

static void draw_far_alarms(const LsDiagram *diagram, const LsPen *pen, const LsCardPart *card)
{
    draw_far_alarm(pen, card->rect, card->tone);
    for (guint32 row = card->first_row; row < card->first_row + card->n_rows; row++) {
        if (ls_tone_is_alarming(ls_diagram_row(diagram, row)->tone))
            draw_far_alarm(pen, ls_diagram_get_row_rect(diagram, row),
                           ls_diagram_row(diagram, row)->tone);
    }
}

/* The last folders of a path tell more than its two ends. */
static LsLabel fit_path(GStringChunk *strings, const char *path, LsFont font, double max_width)
{
    LsLabel label = ls_label_make(strings, path, font, max_width);

    while (strcmp(label.shown, label.whole) != 0 && (path = strchr(path, '/')) && *++path)
        label = ls_label_make(strings, path, font, max_width);
    return label;
}

static void draw_far_title(const LsPen *pen, const LsTilePart *tile)
{
    double pixel = 1 / pen->frame->scale;
    LsFont font = { FAR_TITLE_PIXELS * pixel, TRUE };
    g_autoptr(GStringChunk) strings = g_string_chunk_new(256);
    LsLabel title =
        fit_path(strings, tile->title.whole, font, ls_rect_width(tile->rect) - 6 * pixel);
    LsPoint corner = { tile->rect.x0, tile->rect.y0 };

    fill_box(
        pen,
        (LsRect){ corner.x, corner.y, corner.x + title.width + 6 * pixel, corner.y + 15 * pixel },
        0, tile_fill);
    pen->class->text(pen, (LsPoint){ corner.x + 3 * pixel, corner.y + 11.5 * pixel }, &title, font,
                     ls_ink_text);
}

static void draw_far_arrows(const LsDiagram *diagram, const LsPen *pen, const LsTilePart *tile)
{
    for (guint i = 0; i < tile->arrows->len; i++) {
        const LsArrowPart *arrow = ls_tile_arrow(diagram, tile, i);
        double pixels = arrow->stroke == LS_STROKE_THICK ? 1.5 : 0.5;

        if (arrow->n_points > 0)
            pen->class->curve(pen, ls_arrow_points(diagram, arrow), arrow->n_points,
                              &(LsPaint){ .stroke = ls_tone_inks[arrow->tone].arrow,
                                          .width = pixels / pen->frame->scale });
    }
}

static void draw_far_tile(const LsDiagram *diagram, const LsPen *pen, const LsTilePart *tile)
{
    double scale = pen->frame->scale;

    if (tile->title.shown)
        fill_box(pen, tile->rect, 0, tile_fill);
    if (diagram->cards->len <= CARDS_IN_SMALL_DIAGRAM)
        draw_far_arrows(diagram, pen, tile);
    for (guint i = 0; i < tile->cards->len; i++) {
        const LsCardPart *card = ls_tile_card(diagram, tile, i);

        if (is_visible(pen, card->rect))
            fill_box(pen, card->rect, 0, ls_tone_inks[card->tone].border);
    }
    for (guint i = 0; i < tile->cards->len; i++)
        draw_far_alarms(diagram, pen, ls_tile_card(diagram, tile, i));
    if (tile->title.shown && ls_rect_width(tile->rect) * scale >= FAR_TITLE_LEAST_PIXELS &&
        ls_rect_height(tile->rect) * scale >= 2 * FAR_TITLE_PIXELS)
        draw_far_title(pen, tile);
}

void ls_diagram_draw(const LsDiagram *diagram, const LsPen *pen)
{
    const LsFrame *frame = pen->frame;

    for (guint32 i = 0; i < diagram->tiles->len && ls_job_check(frame->job, NULL); i++) {
        const LsTilePart *tile = ls_diagram_tile(diagram, i);

        if (is_visible(pen, tile->rect))
            (is_near(frame) ? draw_tile : draw_far_tile)(diagram, pen, tile);
    }
}
