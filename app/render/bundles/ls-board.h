#pragma once

#include "render/bundles/ls-bundles-private.h"

/* Puts bundles and wires into a diagram, each once. */
typedef struct {
    const LsBundlesReport *report;
    const LsBundleLinks *links;
    LsDiagram *diagram;
    guint32 tile;        /* where new cards go */
    const char *subject; /* of a cause that new cards and arrows are part of; may be NULL */
    GHashTable *cards;   /* bundles to their cards, plus one */
    GHashTable *arrows;  /* pairs of cards */
} LsBoard;

void ls_board_init(LsBoard *board, const LsBundlesView *view);

/* Returns: (transfer full): the diagram. */
LsDiagram *ls_board_finish(LsBoard *board);

/* Lets bundles that have a card get another, in a tile that stands by itself. */
void ls_board_forget_cards(LsBoard *board);

/* The card of @bundle: find() gives LS_NONE where there is none, and place() adds it. */
guint32 ls_board_find(const LsBoard *board, guint32 bundle);
guint32 ls_board_place(LsBoard *board, guint32 bundle);

guint32 ls_board_add_card(LsBoard *board, LsCard card);

/* Does nothing if those cards are joined already, or one is LS_NONE. */
void ls_board_add_arrow(LsBoard *board, LsArrow arrow);

/* Each draws its arrows only between bundles that have cards. */
void ls_board_draw_link(LsBoard *board, const LsBundleLink *link);
void ls_board_draw_waits(LsBoard *board, guint32 bundle);

/* A cause with at most @max_bundles of those that it blocks. */
void ls_board_draw_finding(LsBoard *board, const LsFinding *finding, guint max_bundles);
