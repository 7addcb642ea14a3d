#pragma once

#include <glib.h>
#include <libxml/tree.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlDoc, xmlFreeDoc)

/* Parses without the network, and refuses entity declarations and nesting past the limit. The
 * document has a root element. An error's message gives the line. */
xmlDoc *ls_xml_parse(GBytes *bytes, GError **error);

/* Names are compared without their namespace; a NULL @name matches every element.
 *
 *     for (xmlNode *n = ls_xml_first(map, "layer"); n; n = ls_xml_next(n, "layer")) */
gboolean ls_xml_is(const xmlNode *node, const char *name);
xmlNode *ls_xml_first(const xmlNode *parent, const char *name);
xmlNode *ls_xml_next(const xmlNode *node, const char *name);

/* Borrowed from the document; NULL when the attribute, or @node, is absent. */
const char *ls_xml_attribute(const xmlNode *node, const char *name);

/* The line on which @node starts, from 1. */
guint ls_xml_line(const xmlNode *node);
