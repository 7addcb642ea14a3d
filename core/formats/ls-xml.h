#pragma once

#include <glib.h>

/* An element of a parsed document, in 24 bytes beside its text: maps and indexes hold millions,
 * and libxml2's own tree takes twenty times the size of such a file. */
typedef struct LsXml LsXml;
typedef struct LsXmlDocument LsXmlDocument;

/* Parses without the network, and refuses entity declarations and nesting past the limit. The
 * document has a root element. An error's message gives the line. */
LsXmlDocument *ls_xml_parse(GBytes *bytes, GError **error);
void ls_xml_document_free(LsXmlDocument *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LsXmlDocument, ls_xml_document_free)

const LsXml *ls_xml_document_get_root(const LsXmlDocument *document);

/* Names are compared without their namespace; a NULL @name matches every element.
 *
 *     for (const LsXml *n = ls_xml_first(map, "layer"); n; n = ls_xml_next(n, "layer")) */
gboolean ls_xml_is(const LsXml *node, const char *name);
const LsXml *ls_xml_first(const LsXml *parent, const char *name);
const LsXml *ls_xml_next(const LsXml *node, const char *name);

/* Borrowed from the document; NULL when the attribute, or @node, is absent. */
const char *ls_xml_attribute(const LsXml *node, const char *name);

/* The text in an element that holds no other elements; otherwise "". */
const char *ls_xml_text(const LsXml *node);

/* The line on which @node starts, from 1. */
guint ls_xml_line(const LsXml *node);
