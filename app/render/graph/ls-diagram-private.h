#pragma once

#include "base/ls-names.h"
#include "render/graph/ls-diagram.h"
#include "render/graph/ls-pen.h"

/* Sizes, in scene units. */
#define LS_CARD_PADDING 10.0
#define LS_CARD_RADIUS 7.0
#define LS_BADGE_PADDING 6.0
#define LS_ROW_HEIGHT 17.0
#define LS_ROW_INSET 3.0
#define LS_LINK_MARK_WIDTH 10.0
#define LS_STACK_OFFSET 3.0
#define LS_TILE_PADDING 16.0
#define LS_TILE_HEADING 38.0

#define LS_FONT_TITLE ((LsFont){ 12.5, TRUE })
#define LS_FONT_SMALL ((LsFont){ 11, FALSE })
#define LS_FONT_BADGE ((LsFont){ 9.5, TRUE })
#define LS_FONT_TILE ((LsFont){ 14, TRUE })

#define LS_LAYER_LABELS 1U

/* Subjects are numbers of the diagram's `subjects`, or LS_NONE. */
typedef struct {
    LsLabel text, note;
    guint32 subject, card;
    LsTone tone;
    gboolean is_link;
} LsRowPart;

typedef struct {
    LsLabel title, subtitle, badge;
    LsRect rect; /* at the origin until the diagram is arranged */
    guint32 subject, tile;
    guint32 place; /* among its tile's cards */
    guint32 first_row, n_rows;
    guint32 first_out, first_in; /* chains of arrows */
    LsTone tone;
    LsCardShape shape;
} LsCardPart;

typedef struct {
    LsLabel label;
    guint32 from, to;
    guint32 end; /* the card that it is drawn to: `to`, a placeholder, or LS_NONE */
    guint32 subject;
    guint32 next_out, next_in;
    guint32 first_point, n_points; /* no points: drawn only for the selection */
    LsTone tone;
    LsStroke stroke;
    gboolean closes_loop;
} LsArrowPart;

typedef struct {
    LsLabel title;
    LsRect rect;
    LsTone tone;
    GArray *cards, *arrows; /* guint32; the arrows that are drawn in it */
} LsTilePart;

typedef enum {
    LS_MARK_CARD,
    LS_MARK_ROW,
    LS_MARK_ARROW,
} LsMarkKind;

/* One of the parts that show a subject. */
typedef struct {
    LsMarkKind kind;
    guint32 part;
    guint32 next; /* the mark that was added before it */
} LsMark;

#define LS_N_SHAPES (LS_CARD_PLACEHOLDER + 1)
#define LS_N_STROKES (LS_STROKE_THICK + 1)

struct LsDiagram {
    GArray *tiles, *cards, *rows, *arrows; /* of the structs above */
    GArray *points;                        /* LsPoint */
    GArray *marks;                         /* LsMark */
    GArray *last_marks;                    /* guint32, for each subject */
    LsNames *subjects;
    GStringChunk *strings;
    LsRect bounds;

    const char *tone_labels[LS_N_TONES];
    const char *shape_labels[LS_N_SHAPES];
    const char *arrow_labels[LS_N_TONES][LS_N_STROKES];
};

typedef struct {
    LsInk fill, border, arrow;
} LsToneInks;

extern const LsToneInks ls_tone_inks[LS_N_TONES];

static inline gboolean ls_tone_is_alarming(LsTone tone)
{
    return tone >= LS_TONE_WARNING;
}

static inline LsTilePart *ls_diagram_tile(const LsDiagram *diagram, guint32 index)
{
    return &g_array_index(diagram->tiles, LsTilePart, index);
}

static inline LsCardPart *ls_diagram_card(const LsDiagram *diagram, guint32 index)
{
    return &g_array_index(diagram->cards, LsCardPart, index);
}

static inline LsRowPart *ls_diagram_row(const LsDiagram *diagram, guint32 index)
{
    return &g_array_index(diagram->rows, LsRowPart, index);
}

static inline LsArrowPart *ls_diagram_arrow(const LsDiagram *diagram, guint32 index)
{
    return &g_array_index(diagram->arrows, LsArrowPart, index);
}

static inline LsCardPart *ls_tile_card(const LsDiagram *diagram, const LsTilePart *tile,
                                       guint place)
{
    return ls_diagram_card(diagram, g_array_index(tile->cards, guint32, place));
}

static inline LsArrowPart *ls_tile_arrow(const LsDiagram *diagram, const LsTilePart *tile,
                                         guint place)
{
    return ls_diagram_arrow(diagram, g_array_index(tile->arrows, guint32, place));
}

static inline const LsPoint *ls_arrow_points(const LsDiagram *diagram, const LsArrowPart *arrow)
{
    return &g_array_index(diagram->points, LsPoint, arrow->first_point);
}

/* The marks of a subject, from the last added to the first; NULL ends them. */
const LsMark *ls_diagram_first_mark(const LsDiagram *diagram, const char *subject);
const LsMark *ls_diagram_next_mark(const LsDiagram *diagram, const LsMark *mark);

LsRect ls_diagram_get_row_rect(const LsDiagram *diagram, guint32 row);
LsRect ls_diagram_get_arrow_rect(const LsDiagram *diagram, const LsArrowPart *arrow);
LsRect ls_diagram_get_label_rect(const LsDiagram *diagram, const LsArrowPart *arrow);

/* ls-diagram-loops.c: gives each arrow its `end`, adding placeholders, and lists it in its tile. */
void ls_diagram_open_loops(LsDiagram *diagram);

/* ls-diagram-arrange.c: gives every part its place. Errors are those of ls_layout_run(). */
gboolean ls_diagram_arrange(LsDiagram *diagram, LsJob *job, GError **error);

/* ls-diagram-legend.c */
void ls_diagram_fill_legend(const LsDiagram *diagram, LsScene *scene);

/* ls-diagram-draw.c */
void ls_diagram_draw(const LsDiagram *diagram, const LsPen *pen);
void ls_diagram_draw_label(const LsDiagram *diagram, const LsPen *pen, const LsArrowPart *arrow);

/* ls-diagram-selection.c */
void ls_diagram_draw_selection(const LsDiagram *diagram, const LsPen *pen, const char *subject);
guint32 ls_diagram_pick(const LsDiagram *diagram, const LsFrame *frame, LsPoint point);
LsRect ls_diagram_locate(const LsDiagram *diagram, const char *subject);

/* ls-diagram-isolate.c: a new diagram, not yet laid out. @subject must be in @diagram. */
LsDiagram *ls_diagram_isolate(const LsDiagram *diagram, const char *subject);

/* ls-diagram-dot.c */
void ls_diagram_write_dot(const LsDiagram *diagram, LsRect area, FILE *stream);
