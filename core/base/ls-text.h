#pragma once

#include <glib.h>

/* The text of a file, as UTF-8 with no byte-order mark. It is UTF-16 if its mark says so, and
 * otherwise UTF-8; a NUL or an invalid byte becomes U+FFFD. Line ends are left as they are. */
char *ls_text_decode(GBytes *bytes);

/* The line, from 1, on which byte @offset of @text lies. */
guint ls_text_line_at(const char *text, gsize offset);

/* @text as one line of UTF-8 that is safe for a label or a terminal: control characters become
 * their visible symbols, such as ␊. */
char *ls_text_for_display(const char *text);

/* Whether @path ends in a dot and @extension, in any letter case. */
gboolean ls_has_extension(const char *path, const char *extension);
