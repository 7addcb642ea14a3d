#include "formats/ls-xml.h"

#include "base/ls-error.h"
#include "base/ls-limits.h"

#include <glib/gi18n.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlParserCtxt, xmlFreeParserCtxt)

/* Tile layers need XML_PARSE_HUGE, which also lifts libxml2's guards against deep nesting and
 * multiplying entities. The callbacks below take their place. libxml2 reads on past an error, and
 * only with XML_PARSE_RECOVER does it still call them. */
#define PARSE_OPTIONS                                                                              \
    (XML_PARSE_NONET | XML_PARSE_HUGE | XML_PARSE_RECOVER | XML_PARSE_NOBLANKS |                   \
     XML_PARSE_NOCDATA | XML_PARSE_COMPACT)

typedef struct {
    guint depth;
    GError *refusal; /* the first; later faults tend to follow from it */
} Guard;

static void note_fault(void *data, const xmlError *fault)
{
    Guard *guard = data;
    g_autofree char *cause = NULL;

    if (guard->refusal || fault->level != XML_ERR_FATAL || fault->line == 0 || !fault->message)
        return;
    cause = g_strdelimit(g_utf8_make_valid(fault->message, -1), "\n", ' ');
    ls_fail(&guard->refusal, LS_ERROR_MALFORMED, _("Line %d is not valid XML: %s"), fault->line,
            g_strstrip(cause));
}

static void refuse_entity(void *data, const xmlChar *name, int type, const xmlChar *public_id,
                          const xmlChar *system_id, xmlChar *content)
{
    xmlParserCtxt *parser = data;
    Guard *guard = parser->_private;

    if (!guard->refusal)
        ls_fail(&guard->refusal, LS_ERROR_UNSUPPORTED,
                _("Line %d declares an XML entity, which Levelscope does not expand"),
                xmlSAX2GetLineNumber(parser));
    xmlStopParser(parser);
}

static void start_element(void *data, const xmlChar *name, const xmlChar *prefix,
                          const xmlChar *uri, int n_namespaces, const xmlChar **namespaces,
                          int n_attributes, int n_defaulted, const xmlChar **attributes)
{
    xmlParserCtxt *parser = data;
    Guard *guard = parser->_private;
    guint line = (guint)xmlSAX2GetLineNumber(parser);

    if (!guard->refusal && guard->depth++ == LS_LIMIT_NESTING)
        ls_fail(&guard->refusal, LS_ERROR_LIMIT, _("Line %u is nested more than %u levels deep"),
                line, LS_LIMIT_NESTING);
    if (guard->refusal) {
        xmlStopParser(parser);
        return;
    }
    xmlSAX2StartElementNs(parser, name, prefix, uri, n_namespaces, namespaces, n_attributes,
                          n_defaulted, attributes);
    /* An element's own line number stops at 65,535. */
    if (parser->node)
        parser->node->_private = GUINT_TO_POINTER(line);
}

static void end_element(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
    xmlParserCtxt *parser = data;
    Guard *guard = parser->_private;

    guard->depth--;
    xmlSAX2EndElementNs(parser, name, prefix, uri);
}

static xmlParserCtxt *new_parser(Guard *guard)
{
    static gsize initialized;
    xmlParserCtxt *parser;

    /* Before 2.12, libxml2 cannot start up on two threads at once. */
    if (g_once_init_enter(&initialized)) {
        xmlInitParser();
        g_once_init_leave(&initialized, TRUE);
    }
    parser = xmlNewParserCtxt();
    parser->_private = guard;
    parser->sax->entityDecl = refuse_entity;
    parser->sax->startElementNs = start_element;
    parser->sax->endElementNs = end_element;
    return parser;
}

xmlDoc *ls_xml_parse(GBytes *bytes, GError **error)
{
    Guard guard = { 0 };
    g_autoptr(xmlParserCtxt) parser = new_parser(&guard);
    gsize size;
    const char *data = g_bytes_get_data(bytes, &size);
    g_autoptr(xmlDoc) document = NULL;

    /* This handler is the thread's. The parser's own would miss faults of encoding, which libxml2
     * would then print. Its second argument is const from 2.12 on. */
    xmlSetStructuredErrorFunc(&guard, (xmlStructuredErrorFunc)note_fault);
    if (size > 0)
        document = xmlCtxtReadMemory(parser, data, (int)size, NULL, NULL, PARSE_OPTIONS);
    xmlSetStructuredErrorFunc(NULL, NULL);

    if (guard.refusal)
        g_propagate_error(error, guard.refusal);
    else if (!document || !parser->wellFormed)
        ls_fail(error, LS_ERROR_MALFORMED, _("The file is empty or cut short"));
    else
        return g_steal_pointer(&document);
    return NULL;
}

gboolean ls_xml_is(const xmlNode *node, const char *name)
{
    return node && node->type == XML_ELEMENT_NODE && (!name || g_str_equal(node->name, name));
}

static xmlNode *seek(xmlNode *node, const char *name)
{
    while (node && !ls_xml_is(node, name))
        node = node->next;
    return node;
}

xmlNode *ls_xml_first(const xmlNode *parent, const char *name)
{
    return parent ? seek(parent->children, name) : NULL;
}

xmlNode *ls_xml_next(const xmlNode *node, const char *name)
{
    return seek(node->next, name);
}

const char *ls_xml_attribute(const xmlNode *node, const char *name)
{
    for (const xmlAttr *attribute = node ? node->properties : NULL; attribute;
         attribute = attribute->next) {
        if (g_str_equal(attribute->name, name)) {
            const xmlNode *text = attribute->children;
            return text && text->content ? (const char *)text->content : "";
        }
    }
    return NULL;
}

guint ls_xml_line(const xmlNode *node)
{
    return node ? GPOINTER_TO_UINT(node->_private) : 0;
}
