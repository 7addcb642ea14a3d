#include "formats/ls-xml.h"

#include "base/ls-error.h"
#include "base/ls-limits.h"
#include "base/ls-text.h"
#include "formats/ls-git-marks.h"

#include <glib/gi18n.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlParserCtxt, xmlFreeParserCtxt)

/* Tile layers need XML_PARSE_HUGE, which also lifts libxml2's guards against deep nesting and
 * multiplying entities. The callbacks below take their place. libxml2 reads on past an error, and
 * only with XML_PARSE_RECOVER does it still call them. As no entity can be declared,
 * XML_PARSE_NOENT only turns the built-in ones, such as &amp;, into characters. */
#define PARSE_OPTIONS                                                                              \
    (XML_PARSE_NONET | XML_PARSE_HUGE | XML_PARSE_RECOVER | XML_PARSE_NOENT | XML_PARSE_NOCDATA)

/* libxml2 compares each attribute of an element with all the others before it calls back. */
#define MAX_ATTRIBUTES 10000U

struct LsXml {
    const char *words; /* the name, each attribute's name and value, then ""; all end in NUL */
    const char *text;
    guint32 line;
    guint32 to_next : 31;     /* how far on its next sibling lies; 0 for the last */
    guint32 has_children : 1; /* the first of them comes straight after it */
};

struct LsXmlDocument {
    GArray *elements; /* LsXml, in file order */
    GStringChunk *strings;
};

typedef struct {
    LsXmlDocument *document;
    GString *scratch;                 /* the text since the last start tag */
    guint open[LS_LIMIT_NESTING];     /* the elements whose end is still to come */
    guint last[LS_LIMIT_NESTING + 1]; /* at each depth, the latest child of that parent, or 0 */
    guint depth;
    GError *refusal; /* the first; later faults tend to follow from it */
} Builder;

/* libxml2 gives five pointers for each attribute. */
typedef struct {
    const char *name, *prefix, *uri, *value, *value_end;
} Attribute;

static Builder *get_builder(void *parser)
{
    return ((xmlParserCtxt *)parser)->_private;
}

static LsXml *get_element(const Builder *builder, guint index)
{
    return &g_array_index(builder->document->elements, LsXml, index);
}

static const char *keep_scratch(Builder *builder)
{
    const char *kept = g_string_chunk_insert_len(builder->document->strings, builder->scratch->str,
                                                 (gssize)builder->scratch->len);

    g_string_truncate(builder->scratch, 0);
    return kept;
}

static void add_word(GString *words, const char *word, gssize length)
{
    g_string_append_c(g_string_append_len(words, word, length), '\0');
}

static void open_element(Builder *builder, LsXml element)
{
    guint index = builder->document->elements->len;
    guint previous = builder->last[builder->depth];

    if (previous > 0)
        get_element(builder, previous)->to_next = index - previous;
    else if (builder->depth > 0)
        get_element(builder, index - 1)->has_children = TRUE;
    g_array_append_val(builder->document->elements, element);
    builder->last[builder->depth] = index;
    builder->open[builder->depth++] = index;
    builder->last[builder->depth] = 0;
}

static void on_start(void *parser, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                     int n_namespaces, const xmlChar **namespaces, int n_attributes,
                     int n_defaulted, const xmlChar **fields)
{
    Builder *builder = get_builder(parser);
    const Attribute *attributes = (const Attribute *)fields;
    guint line = (guint)xmlSAX2GetLineNumber(parser);

    if (!builder->refusal && builder->depth == LS_LIMIT_NESTING)
        ls_fail(&builder->refusal, LS_ERROR_LIMIT, _("Line %u is nested more than %u levels deep"),
                line, LS_LIMIT_NESTING);
    if (builder->refusal) {
        xmlStopParser(parser);
        return;
    }
    add_word(g_string_truncate(builder->scratch, 0), (const char *)name, -1);
    for (int i = 0; i < n_attributes - n_defaulted; i++) {
        add_word(builder->scratch, attributes[i].name, -1);
        add_word(builder->scratch, attributes[i].value,
                 attributes[i].value_end - attributes[i].value);
    }
    open_element(builder, (LsXml){ .words = keep_scratch(builder), .text = "", .line = line });
}

static void on_text(void *parser, const xmlChar *text, int length)
{
    g_string_append_len(get_builder(parser)->scratch, (const char *)text, length);
}

static void on_end(void *parser, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
    Builder *builder = get_builder(parser);
    LsXml *element;

    if (builder->refusal)
        return;
    element = get_element(builder, builder->open[--builder->depth]);
    if (!element->has_children && builder->scratch->len > 0)
        element->text = keep_scratch(builder);
}

static void on_entity(void *parser, const xmlChar *name, int type, const xmlChar *public_id,
                      const xmlChar *system_id, xmlChar *content)
{
    Builder *builder = get_builder(parser);

    if (!builder->refusal)
        ls_fail(&builder->refusal, LS_ERROR_UNSUPPORTED,
                _("Line %d declares an XML entity, which Levelscope does not expand"),
                xmlSAX2GetLineNumber(parser));
    xmlStopParser(parser);
}

static void on_fault(void *data, const xmlError *fault)
{
    Builder *builder = data;
    g_autofree char *cause = NULL;

    if (builder->refusal || fault->level != XML_ERR_FATAL || fault->line == 0 || !fault->message)
        return;
    cause = g_strdelimit(g_utf8_make_valid(fault->message, -1), "\n", ' ');
    ls_fail(&builder->refusal, LS_ERROR_MALFORMED, _("Line %d is not valid XML: %s"), fault->line,
            g_strstrip(cause));
}

static xmlParserCtxt *new_parser(Builder *builder)
{
    static gsize initialized;
    xmlParserCtxt *parser;

    /* Before 2.12, libxml2 cannot start up on two threads at once. */
    if (g_once_init_enter(&initialized)) {
        xmlInitParser();
        g_once_init_leave(&initialized, TRUE);
    }
    parser = xmlNewParserCtxt();
    parser->_private = builder;
    *parser->sax = (xmlSAXHandler){
        .initialized = XML_SAX2_MAGIC,
        .startDocument = xmlSAX2StartDocument, /* libxml2's own tree stays blank */
        .startElementNs = on_start,
        .characters = on_text,
        .ignorableWhitespace = on_text,
        .endElementNs = on_end,
        .entityDecl = on_entity,
    };
    return parser;
}

static gboolean has_too_many_attributes(const char *tag, const char *end)
{
    guint count = 0;

    if (end - tag <= MAX_ATTRIBUTES)
        return FALSE;
    while ((tag = memchr(tag, '=', end - tag))) {
        for (tag++; tag < end && g_ascii_isspace(*tag);)
            tag++;
        count += tag < end && (*tag == '"' || *tag == '\'');
    }
    return count > MAX_ATTRIBUTES;
}

static gboolean check_attribute_counts(const char *data, gsize size, GError **error)
{
    for (const char *tag = data, *next; tag < data + size; tag = next) {
        next = memchr(tag + 1, '<', data + size - tag - 1);
        next = next ? next : data + size;
        if (has_too_many_attributes(tag, next))
            return ls_fail(error, LS_ERROR_LIMIT,
                           _("Line %u is over the limit of %u attributes in one element"),
                           ls_text_line_at(data, tag - data), MAX_ATTRIBUTES);
    }
    return TRUE;
}

static gboolean build(Builder *builder, GBytes *bytes, GError **error)
{
    g_autoptr(xmlParserCtxt) parser = new_parser(builder);
    gsize size;
    const char *data = g_bytes_get_data(bytes, &size);

    if (size > 0) {
        if (!ls_check_no_git_marks(bytes, error) || !check_attribute_counts(data, size, error))
            return FALSE;
        /* This handler is the thread's. The parser's own would miss faults of encoding, which
         * libxml2 would then print. Its second argument is const from 2.12 on. */
        xmlSetStructuredErrorFunc(builder, (xmlStructuredErrorFunc)on_fault);
        xmlFreeDoc(xmlCtxtReadMemory(parser, data, (int)size, NULL, NULL, PARSE_OPTIONS));
        xmlSetStructuredErrorFunc(NULL, NULL);
    }
    if (builder->refusal) {
        g_propagate_error(error, builder->refusal);
        return FALSE;
    }
    return (parser->wellFormed && builder->document->elements->len > 0 && builder->depth == 0) ||
           ls_fail(error, LS_ERROR_MALFORMED, _("The file is empty or cut short"));
}

LsXmlDocument *ls_xml_parse(GBytes *bytes, GError **error)
{
    g_autoptr(LsXmlDocument) document = g_new(LsXmlDocument, 1);
    g_autoptr(GString) scratch = g_string_new(NULL);
    Builder builder = { .document = document, .scratch = scratch };

    document->elements = g_array_new(FALSE, FALSE, sizeof(LsXml));
    document->strings = g_string_chunk_new(16384);
    return build(&builder, bytes, error) ? g_steal_pointer(&document) : NULL;
}

void ls_xml_document_free(LsXmlDocument *document)
{
    g_array_unref(document->elements);
    g_string_chunk_free(document->strings);
    g_free(document);
}

const LsXml *ls_xml_document_get_root(const LsXmlDocument *document)
{
    return &g_array_index(document->elements, LsXml, 0);
}

gboolean ls_xml_is(const LsXml *node, const char *name)
{
    return node && (!name || g_str_equal(node->words, name));
}

const LsXml *ls_xml_first(const LsXml *parent, const char *name)
{
    if (!parent || !parent->has_children)
        return NULL;
    return ls_xml_is(parent + 1, name) ? parent + 1 : ls_xml_next(parent + 1, name);
}

const LsXml *ls_xml_next(const LsXml *node, const char *name)
{
    while (node->to_next > 0) {
        node += node->to_next;
        if (ls_xml_is(node, name))
            return node;
    }
    return NULL;
}

static const char *next_word(const char *word)
{
    return word + strlen(word) + 1;
}

const char *ls_xml_attribute(const LsXml *node, const char *name)
{
    for (const char *key = node ? next_word(node->words) : ""; *key;) {
        const char *value = next_word(key);

        if (g_str_equal(key, name))
            return value;
        key = next_word(value);
    }
    return NULL;
}

const char *ls_xml_text(const LsXml *node)
{
    return node->text;
}

guint ls_xml_line(const LsXml *node)
{
    return node->line;
}
