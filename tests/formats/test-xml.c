#include "base/ls-error.h"
#include "base/ls-limits.h"
#include "formats/ls-xml.h"

static xmlDoc *parse(const char *text, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));

    return ls_xml_parse(bytes, error);
}

static void test_elements(void)
{
    g_autoptr(xmlDoc) document =
        parse("\uFEFF<map>\n<a/>\n<b name='R&amp;D &#233;' none=''/><!-- x --><b/></map>", NULL);
    xmlNode *first = ls_xml_first(xmlDocGetRootElement(document), "b");

    g_assert_cmpstr(ls_xml_attribute(first, "name"), ==, "R&D é");
    g_assert_cmpstr(ls_xml_attribute(first, "none"), ==, "");
    g_assert_null(ls_xml_attribute(first, "absent"));
    g_assert_cmpuint(ls_xml_line(first), ==, 3);
    g_assert_null(ls_xml_next(ls_xml_next(first, "b"), "b"));
}

static void assert_refused(const char *text, int code, const char *words)
{
    g_autoptr(GError) error = NULL;

    g_assert_null(parse(text, &error));
    g_assert_error(error, LS_ERROR, code);
    g_assert_nonnull(strstr(error->message, words));
}

static void test_refusals(void)
{
    g_autoptr(GString) deep = g_string_new(NULL);

    for (guint i = 0; i <= LS_LIMIT_NESTING; i++)
        g_string_append(g_string_prepend(deep, "<a>"), "</a>");
    assert_refused(deep->str, LS_ERROR_LIMIT, "nested");
    assert_refused("", LS_ERROR_MALFORMED, "empty");
    assert_refused("<a>\n<b></a>", LS_ERROR_MALFORMED, "Line 2");
    assert_refused("<!DOCTYPE a [<!ENTITY e 'x'><!ENTITY f '&e;&e;'>]><a>&f;</a>",
                   LS_ERROR_UNSUPPORTED, "entity");
    assert_refused("<!DOCTYPE a [<!ENTITY e SYSTEM 'other.xml'>]><a>&e;</a>", LS_ERROR_UNSUPPORTED,
                   "entity");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/xml/elements", test_elements);
    g_test_add_func("/xml/refusals", test_refusals);
    return g_test_run();
}
