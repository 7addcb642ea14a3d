#include "formats/ls-json.h"

#include "base/ls-error.h"
#include "base/ls-limits.h"
#include "base/ls-text.h"
#include "formats/ls-git-marks.h"

#include <float.h>
#include <glib/gi18n.h>
#include <math.h>
#include <yajl/yajl_parse.h>

struct LsJsonDocument {
    LsJson root;
    GStringChunk *strings;
    GPtrArray *containers; /* the items of every array and object */
};

typedef struct {
    LsJsonDocument *document;
    yajl_handle parser;
    const char *text;
    gsize counted; /* bytes of text whose line ends are in `line` */
    guint line;
    GString *digits;
    GArray *pending; /* LsJson: each open container, followed by its items so far */
    guint open[LS_LIMIT_NESTING];
    guint depth;
    gboolean too_deep;
} Builder;

static guint current_line(Builder *builder)
{
    gsize consumed = yajl_get_bytes_consumed(builder->parser);

    for (; builder->counted < consumed && builder->text[builder->counted]; builder->counted++)
        builder->line += builder->text[builder->counted] == '\n';
    return builder->line;
}

static int push(Builder *builder, LsJson value)
{
    value.line = current_line(builder);
    g_array_append_val(builder->pending, value);
    return TRUE;
}

static int on_null(void *builder)
{
    return push(builder, (LsJson){ .type = LS_JSON_NULL });
}

static int on_boolean(void *builder, int value)
{
    return push(builder, (LsJson){ .type = LS_JSON_BOOLEAN, .number = value });
}

/* yajl's own conversion follows the locale. Most numbers in a level are small and whole, and
 * strtod() on those would take a fifth of the time that a large room needs. */
static double convert_number(Builder *builder, const char *text, gsize length)
{
    double whole = 0;
    gsize i = 0;

    for (; i < MIN(length, DBL_DIG) && g_ascii_isdigit(text[i]); i++)
        whole = whole * 10 + (text[i] - '0');
    if (i == length)
        return whole;
    g_string_append_len(g_string_truncate(builder->digits, 0), text, (gssize)length);
    return g_ascii_strtod(builder->digits->str, NULL);
}

static int on_number(void *builder, const char *text, size_t length)
{
    double number = convert_number(builder, text, length);

    return isfinite(number) && push(builder, (LsJson){ .type = LS_JSON_NUMBER, .number = number });
}

static int on_string(void *data, const guchar *text, size_t length)
{
    Builder *builder = data;
    const char *string =
        g_string_chunk_insert_len(builder->document->strings, (const char *)text, (gssize)length);

    return push(builder, (LsJson){ .type = LS_JSON_STRING, .string = string });
}

static int open_container(Builder *builder, LsJsonType type)
{
    builder->too_deep = builder->depth == LS_LIMIT_NESTING;
    if (builder->too_deep)
        return FALSE;
    builder->open[builder->depth++] = builder->pending->len;
    return push(builder, (LsJson){ .type = type });
}

static int on_array(void *builder)
{
    return open_container(builder, LS_JSON_ARRAY);
}

static int on_object(void *builder)
{
    return open_container(builder, LS_JSON_OBJECT);
}

static int on_close(void *data)
{
    Builder *builder = data;
    guint index = builder->open[--builder->depth];
    LsJson *container = &g_array_index(builder->pending, LsJson, index);
    guint n_values = builder->pending->len - index - 1;
    LsJson *items = g_memdup2(container + 1, n_values * sizeof(LsJson));

    g_ptr_array_add(builder->document->containers, items);
    container->items = items;
    container->length = container->type == LS_JSON_OBJECT ? n_values / 2 : n_values;
    g_array_set_size(builder->pending, index + 1);
    return TRUE;
}

static gboolean build(Builder *builder, GBytes *bytes, GError **error)
{
    yajl_status status =
        yajl_parse(builder->parser, (const guchar *)builder->text, strlen(builder->text));

    if (builder->too_deep)
        return ls_fail(error, LS_ERROR_LIMIT, _("Line %u is nested more than %u levels deep"),
                       current_line(builder), LS_LIMIT_NESTING);
    if (status != yajl_status_ok)
        return ls_check_no_git_marks(bytes, error) &&
               ls_fail(error, LS_ERROR_MALFORMED, _("Line %u is not valid JSON"),
                       current_line(builder));
    if (yajl_complete_parse(builder->parser) != yajl_status_ok)
        return ls_fail(error, LS_ERROR_MALFORMED, _("The file is empty or cut short"));
    builder->document->root = g_array_index(builder->pending, LsJson, 0);
    return TRUE;
}

LsJsonDocument *ls_json_parse(GBytes *bytes, GError **error)
{
    static const yajl_callbacks callbacks = {
        .yajl_null = on_null,
        .yajl_boolean = on_boolean,
        .yajl_number = on_number,
        .yajl_string = on_string,
        .yajl_start_map = on_object,
        .yajl_map_key = on_string,
        .yajl_end_map = on_close,
        .yajl_start_array = on_array,
        .yajl_end_array = on_close,
    };
    g_autofree char *text = ls_text_decode(bytes);
    g_autoptr(GString) digits = g_string_new(NULL);
    g_autoptr(GArray) pending = g_array_new(FALSE, FALSE, sizeof(LsJson));
    g_autoptr(LsJsonDocument) document = g_new0(LsJsonDocument, 1);
    Builder builder = {
        .document = document, .text = text, .line = 1, .digits = digits, .pending = pending
    };
    gboolean built;

    document->strings = g_string_chunk_new(16384);
    document->containers = g_ptr_array_new_with_free_func(g_free);
    builder.parser = yajl_alloc(&callbacks, NULL, &builder);
    yajl_config(builder.parser, yajl_allow_comments, TRUE);
    built = build(&builder, bytes, error);
    yajl_free(builder.parser);
    return built ? g_steal_pointer(&document) : NULL;
}

void ls_json_document_free(LsJsonDocument *document)
{
    g_string_chunk_free(document->strings);
    g_ptr_array_unref(document->containers);
    g_free(document);
}

const LsJson *ls_json_document_get_root(const LsJsonDocument *document)
{
    return &document->root;
}

const LsJson *ls_json_member(const LsJson *object, const char *key)
{
    for (gsize i = 0; ls_json_is(object, LS_JSON_OBJECT) && i < object->length; i++) {
        if (g_str_equal(object->items[2 * i].string, key))
            return &object->items[2 * i + 1];
    }
    return NULL;
}
