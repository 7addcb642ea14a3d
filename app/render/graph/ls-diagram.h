#pragma once

#include "base/ls-limits.h"
#include "render/ls-scene.h"

/* Cards joined by arrows, from left to right. Add tiles, cards, rows and edges in the order in
 * which they should be read, then turn the whole into a scene. Every string is plain text, and
 * is copied. A `subject` is what a click selects; it may be NULL, and may be shared. */
typedef struct LsDiagram LsDiagram;

/* The first six sort things into kinds. The rest are states, so give them a badge as well. */
typedef enum {
    LS_TONE_PLAIN,
    LS_TONE_BLUE,
    LS_TONE_GREEN,
    LS_TONE_SAND,
    LS_TONE_PURPLE,
    LS_TONE_TEAL,
    LS_TONE_MUTED,   /* switched off, or of no concern */
    LS_TONE_CALM,    /* worth following, though nothing is wrong: a harmless loop */
    LS_TONE_WARNING, /* may not work */
    LS_TONE_LOOP,    /* a loop or a conflict that breaks something */
    LS_TONE_ERROR,   /* missing or broken */
    LS_N_TONES,
} LsTone;

typedef enum {
    LS_CARD_SOLID,
    LS_CARD_DASHED,      /* optional, or not really there */
    LS_CARD_STACK,       /* a group that stands for many */
    LS_CARD_PLACEHOLDER, /* names a card that is drawn elsewhere */
} LsCardShape;

typedef struct {
    const char *subject;
    const char *title;    /* long text is shortened in the middle */
    const char *subtitle; /* a folder or a version; may be NULL */
    const char *badge;    /* a word or two beside the title: "Missing"; may be NULL */
    LsTone tone;
    LsCardShape shape;
    guint32 tile; /* from ls_diagram_add_tile(); 0 is the bare page */
} LsCard;

/* A line of text under a card's title. */
typedef struct {
    const char *subject; /* NULL selects the card */
    const char *text;
    const char *note; /* at the far end: "×3", "Missing"; may be NULL */
    LsTone tone;      /* a state tints the line */
    gboolean is_link; /* names a card in another tile */
} LsCardRow;

typedef enum {
    LS_STROKE_SOLID,
    LS_STROKE_DASHED,
    LS_STROKE_DOTTED,
    LS_STROKE_THICK, /* also kept straight, and never thinned out */
} LsStroke;

/* An edge that leads back, or has `closes_loop`, ends in a placeholder that names its target.
 * An edge between tiles, or one thinned out of a dense tile, is drawn only for the selection. */
typedef struct {
    guint32 from, to; /* cards */
    const char *subject;
    const char *label; /* a word or two; may be NULL */
    LsTone tone;
    LsStroke stroke;
    gboolean closes_loop;
} LsArrow;

LsDiagram *ls_diagram_new(void);
void ls_diagram_free(LsDiagram *diagram);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LsDiagram, ls_diagram_free)

/* A titled panel that is laid out by itself. About 24 cards read best, and a few hundred are the
 * most that is quick. Panels are packed into a page in the order added, after the bare page. */
guint32 ls_diagram_add_tile(LsDiagram *diagram, const char *title, LsTone tone);

guint32 ls_diagram_add_card(LsDiagram *diagram, LsCard card);

/* Adds to the card that was added last. */
void ls_diagram_add_row(LsDiagram *diagram, LsCardRow row);

guint32 ls_diagram_add_arrow(LsDiagram *diagram, LsArrow arrow);

/* Makes a card or an arrow part of a further @subject, such as a cycle, so that selecting that
 * subject marks it and zooms to it. */
void ls_diagram_join_card(LsDiagram *diagram, guint32 card, const char *subject);
void ls_diagram_join_arrow(LsDiagram *diagram, guint32 arrow, const char *subject);

/* Legend entries, each listed only if the picture holds such a card or arrow. Placeholders, links
 * and thinned edges are explained already. @label is translated and static. */
void ls_diagram_explain_tone(LsDiagram *diagram, LsTone tone, const char *label);
void ls_diagram_explain_shape(LsDiagram *diagram, LsCardShape shape, const char *label);
void ls_diagram_explain_arrow(LsDiagram *diagram, LsTone tone, LsStroke stroke, const char *label);

/* Lays out @diagram (transfer full) in a child process. NULL only if @job is cancelled. If the
 * child dies or hangs, the cards are set in plain columns and @trouble gets a message for the
 * user (transfer full); otherwise it is left alone. */
LsScene *ls_diagram_finish(LsDiagram *diagram, char **trouble, LsJob *job, GError **error);
