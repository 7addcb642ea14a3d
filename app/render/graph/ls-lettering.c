#include "render/graph/ls-lettering.h"

#include "base/ls-text.h"

#define FACE_SIZE 16.0
#define ELLIPSIS "…"
#define ELLIPSIS_CHAR 0x2026
#define ELLIPSIS_SLOT 0x7F /* which no label holds */
#define N_SLOTS 0x100
#define LONGEST_LABEL 160 /* in characters; more never fit */

typedef struct {
    cairo_font_face_t *cairo_face;
    cairo_font_options_t *options;
    char *family;
    gulong glyph[N_SLOTS]; /* 0 where the font has none */
    double advance[N_SLOTS];
} Face;

static void learn_glyph(Face *face, cairo_scaled_font_t *font, guint slot)
{
    gunichar character = slot == ELLIPSIS_SLOT ? ELLIPSIS_CHAR : slot;
    char text[6];
    cairo_glyph_t *glyphs = NULL;
    cairo_text_extents_t extents;
    int n_glyphs = 0;

    if (g_unichar_isprint(character))
        cairo_scaled_font_text_to_glyphs(font, 0, 0, text, g_unichar_to_utf8(character, text),
                                         &glyphs, &n_glyphs, NULL, NULL, NULL);
    if (n_glyphs == 1) {
        cairo_scaled_font_glyph_extents(font, glyphs, 1, &extents);
        face->glyph[slot] = glyphs[0].index;
        face->advance[slot] = extents.x_advance / FACE_SIZE;
    }
    cairo_glyph_free(glyphs);
}

static void learn_font(Face *face, PangoFont *font)
{
    cairo_scaled_font_t *scaled = pango_cairo_font_get_scaled_font(PANGO_CAIRO_FONT(font));
    g_autoptr(PangoFontDescription) description = pango_font_describe(font);

    face->family = g_strdup(pango_font_description_get_family(description));
    face->cairo_face = cairo_font_face_reference(cairo_scaled_font_get_font_face(scaled));
    face->options = cairo_font_options_create();
    cairo_scaled_font_get_font_options(scaled, face->options);
    for (guint slot = 0; slot < N_SLOTS; slot++)
        learn_glyph(face, scaled, slot);
}

static gpointer load_face(gpointer is_bold)
{
    PangoLayout *layout = ls_theme_create_layout(FACE_SIZE, GPOINTER_TO_INT(is_bold));
    PangoFont *font = pango_context_load_font(pango_layout_get_context(layout),
                                              pango_layout_get_font_description(layout));
    Face *face = g_new0(Face, 1);

    if (font && pango_cairo_font_get_scaled_font(PANGO_CAIRO_FONT(font)))
        learn_font(face, font);
    g_clear_object(&font);
    g_object_unref(layout);
    return face;
}

static const Face *get_face(gboolean is_bold)
{
    static GOnce plain = G_ONCE_INIT, bold = G_ONCE_INIT;

    return g_once(is_bold ? &bold : &plain, load_face, GINT_TO_POINTER(is_bold));
}

/* The slot of the character at @text, which then moves past it; 0 if the table lacks it. */
static guint take_slot(const Face *face, const char **text)
{
    gunichar character = (guchar) * *text < 0x80 ? (guchar) * *text : g_utf8_get_char(*text);
    guint slot = character == ELLIPSIS_CHAR ? ELLIPSIS_SLOT : character;

    *text = g_utf8_next_char(*text);
    return slot < N_SLOTS && face->glyph[slot] ? slot : 0;
}

static PangoLayout *shape(const char *text, LsFont font)
{
    PangoLayout *layout = ls_theme_create_layout(font.size, font.is_bold);

    pango_layout_set_text(layout, text, -1);
    return layout;
}

static double measure_shaped(const char *text, LsFont font)
{
    PangoLayout *layout = shape(text, font);
    int width;

    pango_layout_get_size(layout, &width, NULL);
    g_object_unref(layout);
    return pango_units_to_double(width);
}

static double measure(const char *text, LsFont font)
{
    const Face *face = get_face(font.is_bold);
    double width = 0;

    for (const char *rest = text; *rest;) {
        guint slot = take_slot(face, &rest);

        if (!slot)
            return measure_shaped(text, font);
        width += face->advance[slot];
    }
    return width * font.size;
}

/* Keeps @n_kept of the @length characters. The end of a file's name tells the most. */
static char *shorten(const char *text, glong length, glong n_kept)
{
    g_autofree char *start = g_utf8_substring(text, 0, n_kept / 2);

    return g_strconcat(start, ELLIPSIS,
                       g_utf8_offset_to_pointer(text, length - n_kept + n_kept / 2), NULL);
}

static void fit(LsLabel *label, GStringChunk *strings, LsFont font, double max_width)
{
    glong length = g_utf8_strlen(label->whole, -1);
    glong n_kept = MIN(length, LONGEST_LABEL);
    g_autofree char *shown = NULL;

    do {
        n_kept = CLAMP((glong)(n_kept * max_width / label->width), 0, n_kept - 1);
        g_free(shown);
        shown = shorten(label->whole, length, n_kept);
        label->width = measure(shown, font);
    } while (label->width > max_width && n_kept > 0);
    label->shown = g_string_chunk_insert(strings, shown);
}

static gboolean is_plain_ascii(const char *text)
{
    while (g_ascii_isprint(*text))
        text++;
    return !*text;
}

LsLabel ls_label_make(GStringChunk *strings, const char *text, LsFont font, double max_width)
{
    g_autofree char *cleaned = NULL;
    LsLabel label = { 0 };

    if (!text || !*text)
        return label;
    if (!is_plain_ascii(text))
        cleaned = ls_text_for_display(text);
    text = cleaned ? cleaned : text;
    label.whole = label.shown = g_string_chunk_insert(strings, text);
    label.width = g_utf8_strlen(text, -1) > LONGEST_LABEL ? max_width + 1 : measure(text, font);
    if (label.width > max_width)
        fit(&label, strings, font, max_width);
    return label;
}

static void draw_shaped(cairo_t *cr, LsPoint origin, const char *text, LsFont font)
{
    PangoLayout *layout = shape(text, font);

    cairo_move_to(cr, origin.x,
                  origin.y - pango_units_to_double(pango_layout_get_baseline(layout)));
    pango_cairo_show_layout(cr, layout);
    cairo_new_path(cr);
    g_object_unref(layout);
}

void ls_lettering_draw(cairo_t *cr, LsPoint origin, const char *text, LsFont font)
{
    const Face *face = get_face(font.is_bold);
    cairo_glyph_t glyphs[LONGEST_LABEL];
    double x = origin.x;
    int n_glyphs = 0;

    for (const char *rest = text; *rest;) {
        guint slot = take_slot(face, &rest);

        if (!slot || n_glyphs == LONGEST_LABEL) {
            draw_shaped(cr, origin, text, font);
            return;
        }
        glyphs[n_glyphs++] = (cairo_glyph_t){ face->glyph[slot], x, origin.y };
        x += face->advance[slot] * font.size;
    }
    cairo_set_font_face(cr, face->cairo_face);
    cairo_set_font_options(cr, face->options);
    cairo_set_font_size(cr, font.size);
    cairo_show_glyphs(cr, glyphs, n_glyphs);
}

const char *ls_lettering_get_family(void)
{
    const char *family = get_face(FALSE)->family;

    return family ? family : "Sans";
}
