#pragma once

#include <glib.h>

typedef enum {
    LS_JSON_NULL,
    LS_JSON_BOOLEAN,
    LS_JSON_NUMBER,
    LS_JSON_STRING,
    LS_JSON_ARRAY,
    LS_JSON_OBJECT,
} LsJsonType;

/* A value of a parsed document, in 16 bytes: levels hold millions of numbers, and the JSON
 * libraries' own trees spend five times that on each. */
typedef struct LsJson LsJson;
struct LsJson {
    guint32 type : 3;    /* an LsJsonType */
    guint32 length : 29; /* of an array or an object */
    guint32 line;        /* where it starts, from 1 */
    union {
        double number; /* always finite; 0 or 1 for a boolean */
        const char *string;
        const LsJson *items; /* for an object: key, value, key, value */
    };
};

typedef struct LsJsonDocument LsJsonDocument;

/* An error's message gives the line. */
LsJsonDocument *ls_json_parse(GBytes *bytes, GError **error);
void ls_json_document_free(LsJsonDocument *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LsJsonDocument, ls_json_document_free)

const LsJson *ls_json_document_get_root(const LsJsonDocument *document);

/* Each of these takes NULL or a value of another type as absent, so look-ups can be chained. */
const LsJson *ls_json_member(const LsJson *object, const char *key);

static inline gboolean ls_json_is(const LsJson *value, LsJsonType type)
{
    return value && value->type == type;
}

static inline guint ls_json_length(const LsJson *array)
{
    return ls_json_is(array, LS_JSON_ARRAY) ? array->length : 0;
}

static inline const LsJson *ls_json_item(const LsJson *array, guint index)
{
    return index < ls_json_length(array) ? &array->items[index] : NULL;
}

static inline double ls_json_number(const LsJson *value, double absent)
{
    return ls_json_is(value, LS_JSON_NUMBER) ? value->number : absent;
}

static inline gboolean ls_json_boolean(const LsJson *value, gboolean absent)
{
    return ls_json_is(value, LS_JSON_BOOLEAN) ? value->number != 0 : absent;
}

static inline const char *ls_json_string(const LsJson *value, const char *absent)
{
    return ls_json_is(value, LS_JSON_STRING) ? value->string : absent;
}
