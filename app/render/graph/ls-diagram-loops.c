#include "render/graph/ls-diagram-private.h"

#include <glib/gi18n.h>

/* A tile gets this many placeholders, and one more for each four cards, for its thin arrows. */
#define PLACEHOLDERS_AT_LEAST 8

typedef enum {
    UNSEEN,
    ON_PATH,
    DONE
} Visit;

typedef struct {
    guint32 card, way_in, next_arrow;
} Step;

static gboolean stays_in_tile(const LsDiagram *diagram, const LsArrowPart *arrow)
{
    return ls_diagram_card(diagram, arrow->from)->tile == ls_diagram_card(diagram, arrow->to)->tile;
}

static void enter(const LsDiagram *diagram, GArray *path, guint8 *visits, guint32 card,
                  guint32 way_in)
{
    Step step = { card, way_in, ls_diagram_card(diagram, card)->first_out };

    visits[card] = ON_PATH;
    g_array_append_val(path, step);
}

/* A thick arrow should lead on, so the loop that one would close is opened at the last thin arrow
 * on it, and what lay beyond that is explored again later. Returns whether there was one. */
static gboolean open_earlier(LsDiagram *diagram, GArray *path, guint8 *visits, guint32 start)
{
    for (guint i = path->len - 1; g_array_index(path, Step, i).card != start; i--) {
        LsArrowPart *arrow = ls_diagram_arrow(diagram, g_array_index(path, Step, i).way_in);

        if (arrow->stroke != LS_STROKE_THICK) {
            arrow->closes_loop = TRUE;
            for (guint k = i; k < path->len; k++)
                visits[g_array_index(path, Step, k).card] = UNSEEN;
            g_array_set_size(path, i);
            return TRUE;
        }
    }
    return FALSE;
}

static void explore(LsDiagram *diagram, GArray *path, guint8 *visits, guint32 start)
{
    enter(diagram, path, visits, start, LS_NONE);
    while (path->len > 0) {
        Step *step = &g_array_index(path, Step, path->len - 1);
        guint32 index = step->next_arrow;
        LsArrowPart *arrow;

        if (index == LS_NONE) {
            visits[step->card] = DONE;
            g_array_set_size(path, path->len - 1);
            continue;
        }
        arrow = ls_diagram_arrow(diagram, index);
        step->next_arrow = arrow->next_out;
        if (arrow->closes_loop || !stays_in_tile(diagram, arrow))
            continue;
        if (visits[arrow->to] == UNSEEN)
            enter(diagram, path, visits, arrow->to, index);
        else if (visits[arrow->to] == ON_PATH)
            arrow->closes_loop =
                arrow->stroke != LS_STROKE_THICK || !open_earlier(diagram, path, visits, arrow->to);
    }
}

static void find_closing_arrows(LsDiagram *diagram)
{
    g_autofree guint8 *visits = g_new0(guint8, diagram->cards->len);
    g_autoptr(GArray) path = g_array_new(FALSE, FALSE, sizeof(Step));

    for (guint32 card = 0; card < diagram->cards->len; card++) {
        if (visits[card] == UNSEEN)
            explore(diagram, path, visits, card);
    }
}

static guint32 add_placeholder(LsDiagram *diagram, const LsArrowPart *arrow)
{
    LsCardPart target = *ls_diagram_card(diagram, arrow->to);
    g_autofree char *title =
        g_strdup_printf(_("Back to %s"), target.title.whole ? target.title.whole : "");
    guint32 card = ls_diagram_add_card(diagram, (LsCard){ .title = title,
                                                          .tone = arrow->tone,
                                                          .shape = LS_CARD_PLACEHOLDER,
                                                          .tile = target.tile });

    ls_diagram_card(diagram, card)->subject = target.subject;
    return card;
}

typedef struct {
    guint32 *shared;  /* for each card, 1 + the placeholder where thin arrows to it end */
    guint32 *n_spare; /* for each tile, how many more of those it may have */
} Placeholders;

static guint32 find_placeholder(LsDiagram *diagram, Placeholders *placeholders,
                                const LsArrowPart *arrow)
{
    guint32 *n_spare = &placeholders->n_spare[ls_diagram_card(diagram, arrow->to)->tile];
    guint32 *shared = &placeholders->shared[arrow->to];

    if (arrow->stroke == LS_STROKE_THICK)
        return add_placeholder(diagram, arrow);
    if (!*shared && *n_spare > 0) {
        *shared = add_placeholder(diagram, arrow) + 1;
        (*n_spare)--;
    }
    return *shared ? *shared - 1 : LS_NONE;
}

void ls_diagram_open_loops(LsDiagram *diagram)
{
    g_autofree guint32 *shared = g_new0(guint32, diagram->cards->len);
    g_autofree guint32 *n_spare = g_new(guint32, diagram->tiles->len);
    Placeholders placeholders = { shared, n_spare };

    for (guint32 i = 0; i < diagram->tiles->len; i++)
        n_spare[i] = PLACEHOLDERS_AT_LEAST + ls_diagram_tile(diagram, i)->cards->len / 4;
    find_closing_arrows(diagram);
    for (guint32 i = 0; i < diagram->arrows->len; i++) {
        LsArrowPart *arrow = ls_diagram_arrow(diagram, i);
        guint32 tile = ls_diagram_card(diagram, arrow->from)->tile;

        if (stays_in_tile(diagram, arrow))
            arrow->end =
                arrow->closes_loop ? find_placeholder(diagram, &placeholders, arrow) : arrow->to;
        if (arrow->end != LS_NONE)
            g_array_append_val(ls_diagram_tile(diagram, tile)->arrows, i);
    }
}
