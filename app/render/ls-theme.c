#include "render/ls-theme.h"

#include "base/ls-text.h"

const LsInk ls_ink_paper = { 0xFFFFFFFF, 0x1E1E22FF, 0, 0x000000FF };
const LsInk ls_ink_text = { 0x1C1C20FF, 0xF2F2F4FF, 0x000000FF, 0xFFFFFFFF };
const LsInk ls_ink_muted_text = { 0x5E5E68FF, 0xB0B0BAFF, 0x000000FF, 0xFFFFFFFF };
const LsInk ls_ink_selection = { 0x0072B2FF, 0x56B4E9FF, 0x003F8AFF, 0x8FD6FFFF };
const LsInk ls_ink_error = { 0xC2410AFF, 0xFF8A5BFF, 0x9A2B00FF, 0xFFA785FF };
const LsInk ls_ink_warning = { 0x946400FF, 0xF0C242FF, 0x664400FF, 0xFFE070FF };

guint32 ls_ink_resolve(LsInk ink, LsTheme theme)
{
    guint32 plain = theme.dark ? ink.dark : ink.light;
    guint32 strong = theme.dark ? ink.strong_dark : ink.strong_light;

    return theme.high_contrast && strong ? strong : plain;
}

void ls_ink_apply(LsInk ink, LsTheme theme, cairo_t *cr)
{
    guint32 rgba = ls_ink_resolve(ink, theme);

    cairo_set_source_rgba(cr, (rgba >> 24) / 255.0, (rgba >> 16 & 0xFF) / 255.0,
                          (rgba >> 8 & 0xFF) / 255.0, (rgba & 0xFF) / 255.0);
}

PangoLayout *ls_theme_create_layout(double size_in_pixels, gboolean bold)
{
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string("Cantarell,Sans");
    cairo_font_options_t *options = cairo_font_options_create();
    PangoLayout *layout;

    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context, FALSE);

    pango_font_description_set_absolute_size(font, size_in_pixels * PANGO_SCALE);
    pango_font_description_set_weight(font, bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    layout = pango_layout_new(context);
    pango_layout_set_font_description(layout, font);
    g_object_unref(context);
    return layout;
}

void ls_theme_set_text(PangoLayout *layout, const char *text)
{
    g_autofree char *shown = ls_text_for_display(text);

    pango_layout_set_text(layout, shown, -1);
}
