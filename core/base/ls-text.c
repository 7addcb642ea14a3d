#include "base/ls-text.h"

#include <string.h>

#define CONTROL_PICTURES 0x2400
#define REPLACEMENT_CHARACTER 0xFFFD

static gboolean starts_with(const char *data, gsize size, const char *mark)
{
    return size >= strlen(mark) && memcmp(data, mark, strlen(mark)) == 0;
}

/* Most files are. Validating them as UTF-8 would take a sixth of a Godot project's analysis. */
static gboolean is_plain_ascii(const char *data, gsize size)
{
    guint64 seen = 0;
    gsize i = 0;

    for (guint64 word; i + sizeof word <= size; i += sizeof word) {
        memcpy(&word, data + i, sizeof word);
        seen |= word;
    }
    for (; i < size; i++)
        seen |= (guint8)data[i];
    return (seen & 0x8080808080808080) == 0 && !memchr(data, '\0', size);
}

char *ls_text_decode(GBytes *bytes)
{
    gsize size;
    const char *data = g_bytes_get_data(bytes, &size);
    g_autofree char *converted = NULL;

    if (starts_with(data, size, "\xFF\xFE") || starts_with(data, size, "\xFE\xFF")) {
        gsize n_read; /* asking for it allows a last character that is cut short */

        converted = g_convert(data, (gssize)size, "UTF-8", "UTF-16", &n_read, &size, NULL);
        data = converted;
    } else if (starts_with(data, size, "\xEF\xBB\xBF")) {
        data += 3;
        size -= 3;
    }
    if (!data)
        return g_strdup("");
    return is_plain_ascii(data, size) ? g_strndup(data, size)
                                      : g_utf8_make_valid(data, (gssize)size);
}

guint ls_text_line_at(const char *text, gsize offset)
{
    guint line = 1;

    for (gsize i = 0; i < offset && text[i]; i++)
        line += text[i] == '\n';
    return line;
}

/* One of these in a name would turn the rest of its sentence round. */
static gboolean overrides_direction(gunichar c)
{
    return (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
}

char *ls_text_for_display(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *shown = g_string_sized_new(strlen(valid));

    for (const char *p = valid; *p; p = g_utf8_next_char(p)) {
        gunichar c = g_utf8_get_char(p);

        if (c < ' ')
            c += CONTROL_PICTURES;
        else if (g_unichar_iscntrl(c) || c == 0xFFFE || c == 0xFFFF || overrides_direction(c))
            c = REPLACEMENT_CHARACTER;
        g_string_append_unichar(shown, c);
    }
    return g_string_free(shown, FALSE);
}

gboolean ls_has_extension(const char *path, const char *extension)
{
    const char *dot = strrchr(path, '.');

    return dot && g_ascii_strcasecmp(dot + 1, extension) == 0;
}
