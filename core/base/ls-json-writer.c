#include "base/ls-json-writer.h"

#include <math.h>
#include <string.h>
#include <yajl/yajl_gen.h>

/* JSON allows U+0080 to U+009F in a string, but a terminal obeys them. They start with the byte
 * C2, and their second byte is their number. */
static void print_without_controls(FILE *stream, const char *text, size_t length)
{
    const char *end = text + length;

    for (const char *at = text; (at = memchr(at, 0xC2, end - at)); at += 2) {
        if ((guchar)at[1] < 0xA0) {
            fwrite_unlocked(text, 1, at - text, stream);
            fprintf(stream, "\\u%04X", (guchar)at[1]);
            text = at + 2;
        }
    }
    fwrite_unlocked(text, 1, end - text, stream);
}

/* Most pieces are one quote or comma, for which fwrite costs several times as much. */
static void print_to_stream(void *stream, const char *text, size_t length)
{
    if (length == 1)
        putc_unlocked(*text, stream);
    else
        print_without_controls(stream, text, length);
}

LsJsonWriter *ls_json_writer_new(FILE *stream)
{
    LsJsonWriter *writer = yajl_gen_alloc(NULL);

    yajl_gen_config(writer, yajl_gen_print_callback, print_to_stream, stream);
    return writer;
}

void ls_json_writer_free(LsJsonWriter *writer)
{
    yajl_gen_free(writer);
}

static void write_text(LsJsonWriter *writer, const char *text)
{
    g_autofree char *mended = g_str_is_ascii(text) ? NULL : g_utf8_make_valid(text, -1);
    const char *valid = mended ? mended : text;

    yajl_gen_string(writer, (const guchar *)valid, strlen(valid));
}

static void write_key(LsJsonWriter *writer, const char *key)
{
    if (key)
        write_text(writer, key);
}

void ls_json_begin_object(LsJsonWriter *writer, const char *key)
{
    write_key(writer, key);
    yajl_gen_map_open(writer);
}

void ls_json_end_object(LsJsonWriter *writer)
{
    yajl_gen_map_close(writer);
}

void ls_json_begin_array(LsJsonWriter *writer, const char *key)
{
    write_key(writer, key);
    yajl_gen_array_open(writer);
}

void ls_json_end_array(LsJsonWriter *writer)
{
    yajl_gen_array_close(writer);
}

void ls_json_write_string(LsJsonWriter *writer, const char *key, const char *value)
{
    write_key(writer, key);
    if (value)
        write_text(writer, value);
    else
        yajl_gen_null(writer);
}

void ls_json_write_number(LsJsonWriter *writer, const char *key, double value)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];

    if (!isfinite(value)) {
        ls_json_write_null(writer, key);
        return;
    }
    /* 15 digits keep 0.1 short; some values need all 17. */
    g_ascii_formatd(text, sizeof text, "%.15g", value);
    if (g_ascii_strtod(text, NULL) != value)
        g_ascii_dtostr(text, sizeof text, value);
    write_key(writer, key);
    yajl_gen_number(writer, text, strlen(text));
}

void ls_json_write_numbers(LsJsonWriter *writer, const char *key, const double *numbers,
                           guint count)
{
    ls_json_begin_array(writer, key);
    for (guint i = 0; i < count; i++)
        ls_json_write_number(writer, NULL, numbers[i]);
    ls_json_end_array(writer);
}

void ls_json_write_point(LsJsonWriter *writer, const char *key, LsPoint point)
{
    ls_json_write_numbers(writer, key, (const double[]){ point.x, point.y }, 2);
}

void ls_json_write_integer(LsJsonWriter *writer, const char *key, gint64 value)
{
    write_key(writer, key);
    yajl_gen_integer(writer, value);
}

void ls_json_write_boolean(LsJsonWriter *writer, const char *key, gboolean value)
{
    write_key(writer, key);
    yajl_gen_bool(writer, value);
}

void ls_json_write_null(LsJsonWriter *writer, const char *key)
{
    write_key(writer, key);
    yajl_gen_null(writer);
}
