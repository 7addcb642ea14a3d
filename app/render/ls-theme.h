#pragma once

#include <pango/pangocairo.h>

typedef struct {
    gboolean dark;
    gboolean high_contrast;
} LsTheme;

/* A colour for each theme, as 0xRRGGBBAA. Where a strong one is 0, high contrast takes the plain
 * one. A zeroed ink draws nothing. */
typedef struct {
    guint32 light, dark;
    guint32 strong_light, strong_dark;
} LsInk;

/* Inks that mean the same in every picture; a scene defines its others itself. Hues come from the
 * Okabe-Ito set, which colour-blind people tell apart, and never carry a meaning alone. */
extern const LsInk ls_ink_paper;
extern const LsInk ls_ink_text;
extern const LsInk ls_ink_muted_text;
extern const LsInk ls_ink_selection;
extern const LsInk ls_ink_error;   /* for lines and text */
extern const LsInk ls_ink_warning; /* for lines and text */

guint32 ls_ink_resolve(LsInk ink, LsTheme theme);
void ls_ink_apply(LsInk ink, LsTheme theme, cairo_t *cr);

/* A layout for the calling thread, whose sizes do not depend on zoom or on the kind of surface.
 * Text measured with it fits the same box in the window and in every export. */
PangoLayout *ls_theme_create_layout(double size_in_pixels, gboolean bold);

/* Plain text, never markup; see ls_text_for_display(). */
void ls_theme_set_text(PangoLayout *layout, const char *text);
