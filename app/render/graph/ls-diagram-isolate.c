/* Copies what concerns one subject into a diagram of its own. */

#include "render/graph/ls-diagram-private.h"

#include "base/ls-indices.h"

#include <glib/gi18n.h>

#define MOST_CARDS 200U
#define MOST_NEIGHBOURS 16U /* on each side of a card */

typedef struct {
    const LsDiagram *whole;
    LsDiagram *part;
    const char *subject;
    GHashTable *cards;  /* of the whole, to 1 + their copies */
    GHashTable *arrows; /* those of the whole that have been copied */
} Isolation;

static const char *get_subject(const LsDiagram *diagram, guint32 number)
{
    return number == LS_NONE ? NULL : ls_names_get(diagram->subjects, number);
}

static void copy_rows(Isolation *isolation, const LsCardPart *card)
{
    for (guint32 i = card->first_row; i < card->first_row + card->n_rows; i++) {
        const LsRowPart *row = ls_diagram_row(isolation->whole, i);
        LsCardRow copy = { .subject = get_subject(isolation->whole, row->subject),
                           .text = row->text.whole,
                           .note = row->note.whole,
                           .tone = row->tone };

        if (!row->is_link)
            ls_diagram_add_row(isolation->part, copy);
    }
}

/* Returns the copy, or LS_NONE once the picture is full. */
static guint32 copy_card(Isolation *isolation, guint32 index)
{
    const LsCardPart *card = ls_diagram_card(isolation->whole, index);
    const LsTilePart *tile = ls_diagram_tile(isolation->whole, card->tile);
    gpointer key = GUINT_TO_POINTER(index);
    guint32 copy = GPOINTER_TO_UINT(g_hash_table_lookup(isolation->cards, key));

    if (copy > 0 || isolation->part->cards->len >= MOST_CARDS)
        return copy > 0 ? copy - 1 : LS_NONE;
    copy = ls_diagram_add_card(
        isolation->part,
        (LsCard){ .subject = get_subject(isolation->whole, card->subject),
                  .title = card->title.whole,
                  .subtitle = card->subtitle.whole ? card->subtitle.whole : tile->title.whole,
                  .badge = card->badge.whole,
                  .tone = card->tone,
                  .shape = card->shape });
    copy_rows(isolation, card);
    g_hash_table_insert(isolation->cards, key, GUINT_TO_POINTER(copy + 1));
    return copy;
}

/* With its two cards. Returns the copy, or LS_NONE if no new one was made. */
static guint32 copy_arrow(Isolation *isolation, guint32 index)
{
    const LsArrowPart *arrow = ls_diagram_arrow(isolation->whole, index);
    guint32 from = copy_card(isolation, arrow->from);
    guint32 to = copy_card(isolation, arrow->to);

    if (from == LS_NONE || to == LS_NONE ||
        !g_hash_table_add(isolation->arrows, GUINT_TO_POINTER(index)))
        return LS_NONE;
    return ls_diagram_add_arrow(isolation->part,
                                (LsArrow){ .from = from,
                                           .to = to,
                                           .subject = get_subject(isolation->whole, arrow->subject),
                                           .label = arrow->label.whole,
                                           .tone = arrow->tone,
                                           .stroke = arrow->stroke,
                                           .closes_loop = arrow->closes_loop });
}

static void add_rest(Isolation *isolation, guint32 card, guint n, gboolean leads_out)
{
    g_autofree char *title = g_strdup_printf(ngettext("%'u more", "%'u more", n), n);
    guint32 rest =
        ls_diagram_add_card(isolation->part, (LsCard){ .title = title, .shape = LS_CARD_STACK });

    ls_diagram_add_arrow(isolation->part, (LsArrow){ .from = leads_out ? card : rest,
                                                     .to = leads_out ? rest : card });
}

/* A chain starts at the arrow that was added last, and those added first matter most. */
static void copy_neighbours(Isolation *isolation, guint32 index, gboolean leads_out)
{
    const LsDiagram *whole = isolation->whole;
    const LsCardPart *card = ls_diagram_card(whole, index);
    g_autoptr(GArray) chain = ls_indices_new();

    for (guint32 i = leads_out ? card->first_out : card->first_in; i != LS_NONE;
         i = leads_out ? ls_diagram_arrow(whole, i)->next_out : ls_diagram_arrow(whole, i)->next_in)
        g_array_append_val(chain, i);
    for (guint n = 1; n <= MIN(chain->len, MOST_NEIGHBOURS); n++)
        copy_arrow(isolation, g_array_index(chain, guint32, chain->len - n));
    if (chain->len > MOST_NEIGHBOURS)
        add_rest(isolation, copy_card(isolation, index), chain->len - MOST_NEIGHBOURS, leads_out);
}

static void copy_marked_card(Isolation *isolation, guint32 index)
{
    const LsCardPart *card = ls_diagram_card(isolation->whole, index);
    guint32 copy = copy_card(isolation, index);

    if (copy == LS_NONE)
        return;
    if (g_strcmp0(get_subject(isolation->whole, card->subject), isolation->subject) == 0) {
        copy_neighbours(isolation, index, FALSE);
        copy_neighbours(isolation, index, TRUE);
    } else {
        ls_diagram_join_card(isolation->part, copy, isolation->subject);
    }
}

static void copy_mark(Isolation *isolation, const LsMark *mark)
{
    if (mark->kind == LS_MARK_CARD) {
        copy_marked_card(isolation, mark->part);
    } else if (mark->kind == LS_MARK_ARROW) {
        guint32 copy = copy_arrow(isolation, mark->part);

        if (copy != LS_NONE)
            ls_diagram_join_arrow(isolation->part, copy, isolation->subject);
    } else {
        copy_card(isolation, ls_diagram_row(isolation->whole, mark->part)->card);
    }
}

static gboolean is_link(const LsDiagram *diagram, const LsMark *mark)
{
    return mark->kind == LS_MARK_ROW && ls_diagram_row(diagram, mark->part)->is_link;
}

LsDiagram *ls_diagram_isolate(const LsDiagram *diagram, const char *subject)
{
    g_autoptr(GHashTable) cards = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) arrows = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) marks = g_ptr_array_new();
    LsDiagram *part = ls_diagram_new();
    Isolation isolation = { diagram, part, subject, cards, arrows };

    memcpy(part->tone_labels, diagram->tone_labels, sizeof part->tone_labels);
    memcpy(part->shape_labels, diagram->shape_labels, sizeof part->shape_labels);
    memcpy(part->arrow_labels, diagram->arrow_labels, sizeof part->arrow_labels);
    /* A link only repeats an arrow, so one counts only if nothing else shows the subject. */
    for (const LsMark *mark = ls_diagram_first_mark(diagram, subject); mark;
         mark = ls_diagram_next_mark(diagram, mark)) {
        if (!is_link(diagram, mark))
            g_ptr_array_add(marks, (gpointer)mark);
    }
    if (marks->len == 0)
        g_ptr_array_add(marks, (gpointer)ls_diagram_first_mark(diagram, subject));
    for (guint i = marks->len; i > 0; i--)
        copy_mark(&isolation, marks->pdata[i - 1]);
    return part;
}
