#include "render/graph/ls-diagram-private.h"

/* Inside a label graphviz expands escapes and entities, as well as ending at a quote. */
static void put_text(FILE *stream, const char *before, const LsLabel *label)
{
    if (!label->whole)
        return;
    fputs(before, stream);
    for (const char *c = label->whole; *c; c++) {
        if (*c == '"' || *c == '\\')
            fputc('\\', stream);
        fputc(*c, stream);
        if (*c == '&')
            fputs("amp;", stream);
    }
}

static void write_card(const LsDiagram *diagram, guint32 index, FILE *stream)
{
    const LsCardPart *card = ls_diagram_card(diagram, index);
    gboolean is_dashed = card->shape == LS_CARD_DASHED || card->shape == LS_CARD_PLACEHOLDER;

    fprintf(stream, "    n%u [label=\"", index);
    put_text(stream, "", &card->title);
    put_text(stream, " — ", &card->badge);
    put_text(stream, "\\n", &card->subtitle);
    for (guint32 i = 0; i < card->n_rows; i++) {
        put_text(stream, "\\n", &ls_diagram_row(diagram, card->first_row + i)->text);
        put_text(stream, " — ", &ls_diagram_row(diagram, card->first_row + i)->note);
    }
    fprintf(stream, "\", fillcolor=\"#%06x\", color=\"#%06x\"%s];\n",
            ls_tone_inks[card->tone].fill.light >> 8, ls_tone_inks[card->tone].border.light >> 8,
            is_dashed ? ", style=\"filled,rounded,dashed\"" : "");
}

static void write_tile(const LsDiagram *diagram, guint32 index, LsRect area, FILE *stream)
{
    const LsTilePart *tile = ls_diagram_tile(diagram, index);

    if (tile->title.whole) {
        fprintf(stream, "  subgraph cluster_%u {\n", index);
        put_text(stream, "    label=\"", &tile->title);
        fputs("\";\n", stream);
    }
    for (guint i = 0; i < tile->cards->len; i++) {
        if (ls_rect_overlaps(ls_tile_card(diagram, tile, i)->rect, area))
            write_card(diagram, g_array_index(tile->cards, guint32, i), stream);
    }
    if (tile->title.whole)
        fputs("  }\n", stream);
}

static void write_arrow(const LsDiagram *diagram, const LsArrowPart *arrow, LsRect area,
                        FILE *stream)
{
    static const char *const styles[LS_N_STROKES] = {
        [LS_STROKE_SOLID] = "solid",
        [LS_STROKE_DASHED] = "dashed",
        [LS_STROKE_DOTTED] = "dotted",
        [LS_STROKE_THICK] = "bold",
    };
    guint32 end = arrow->end == LS_NONE ? arrow->to : arrow->end;

    if (!ls_rect_overlaps(ls_diagram_card(diagram, arrow->from)->rect, area) ||
        !ls_rect_overlaps(ls_diagram_card(diagram, end)->rect, area))
        return;
    fprintf(stream, "  n%u -> n%u [style=%s, color=\"#%06x", arrow->from, end,
            styles[arrow->stroke], ls_tone_inks[arrow->tone].arrow.light >> 8);
    put_text(stream, "\", label=\"", &arrow->label);
    fputs("\"];\n", stream);
}

void ls_diagram_write_dot(const LsDiagram *diagram, LsRect area, FILE *stream)
{
    fputs("digraph levelscope {\n"
          "  rankdir=LR;\n"
          "  fontname=\"sans-serif\";\n"
          "  node [shape=box, style=\"filled,rounded\", fontname=\"sans-serif\"];\n"
          "  edge [fontname=\"sans-serif\"];\n",
          stream);
    for (guint32 i = 0; i < diagram->tiles->len; i++) {
        if (ls_rect_overlaps(ls_diagram_tile(diagram, i)->rect, area))
            write_tile(diagram, i, area, stream);
    }
    for (guint32 i = 0; i < diagram->arrows->len; i++)
        write_arrow(diagram, ls_diagram_arrow(diagram, i), area, stream);
    fputs("}\n", stream);
}
