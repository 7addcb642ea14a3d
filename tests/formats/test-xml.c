#include "base/ls-error.h"
#include "base/ls-limits.h"
#include "formats/ls-xml.h"

static LsXmlDocument *parse(const char *text, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));

    return ls_xml_parse(bytes, error);
}

static void test_elements(void)
{
    g_autoptr(LsXmlDocument) document =
        parse("\uFEFF<map>\n<a/>\n<b name='R&amp;D &#233;' none=''/><!-- x --><b/></map>", NULL);
    const LsXml *first = ls_xml_first(ls_xml_document_get_root(document), "b");

    g_assert_cmpstr(ls_xml_attribute(first, "name"), ==, "R&D é");
    g_assert_cmpstr(ls_xml_attribute(first, "none"), ==, "");
    g_assert_null(ls_xml_attribute(first, "absent"));
    g_assert_cmpuint(ls_xml_line(first), ==, 3);
    g_assert_null(ls_xml_next(ls_xml_next(first, "b"), "b"));
}

static void test_tree(void)
{
    g_autoptr(LsXmlDocument) document = parse(
        "<r><a><b><c/></b></a> <x:d xmlns:x='urn:x'>1,<!-- --><![CDATA[<2]]>&amp;</x:d></r>", NULL);
    const LsXml *root = ls_xml_document_get_root(document);
    const LsXml *b = ls_xml_first(ls_xml_first(root, NULL), NULL);

    g_assert_true(ls_xml_is(b, "b"));
    g_assert_null(ls_xml_next(b, NULL));
    g_assert_null(ls_xml_first(root, "c"));
    g_assert_null(ls_xml_first(ls_xml_first(b, "c"), NULL));
    g_assert_cmpstr(ls_xml_text(ls_xml_first(root, "d")), ==, "1,<2&");
    g_assert_cmpstr(ls_xml_text(root), ==, "");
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

static void test_first_fault_is_told(void)
{
    assert_refused("<a>\n<b c='1' c='2'/>\n\n<x:y/></a>", LS_ERROR_MALFORMED, "Line 2");
    assert_refused("<a>\n<b>\n</a>\n\n\n", LS_ERROR_MALFORMED, "Line 3");
}

/* Expanded, the last entity would take a terabyte. */
static void test_entities_after_a_fault(void)
{
    g_autoptr(GString) text =
        g_string_new("<?xml version='1.0' standalone='maybe'?><!DOCTYPE a [<!ENTITY e0 'x'>");

    for (guint i = 0; i < 40; i++)
        g_string_append_printf(text, "<!ENTITY e%u '&e%u;&e%u;'>", i + 1, i, i);
    assert_refused(g_string_append(text, "]><a b='&e40;'/>")->str, LS_ERROR_MALFORMED, "Line 1");
}

static void test_late_lines(void)
{
    g_autofree char *gap = g_strnfill(70000, '\n');
    g_autofree char *text = g_strconcat("<a>", gap, "<b/></a>", NULL);
    g_autoptr(LsXmlDocument) document = parse(text, NULL);

    g_assert_cmpuint(ls_xml_line(ls_xml_first(ls_xml_document_get_root(document), "b")), ==, 70001);
}

static void test_bad_encoding_prints_nothing(void)
{
    if (g_test_subprocess()) {
        assert_refused("<?xml version='1.0' encoding='EUC-JP'?>\n<a b='\xFF\xFF\xFF\xFF'/>",
                       LS_ERROR_MALFORMED, "Line");
        return;
    }
    g_test_trap_subprocess(NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
    g_test_trap_assert_passed();
    g_test_trap_assert_stderr("");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/xml/elements", test_elements);
    g_test_add_func("/xml/tree", test_tree);
    g_test_add_func("/xml/refusals", test_refusals);
    g_test_add_func("/xml/first-fault-is-told", test_first_fault_is_told);
    g_test_add_func("/xml/entities-after-a-fault", test_entities_after_a_fault);
    g_test_add_func("/xml/late-lines", test_late_lines);
    g_test_add_func("/xml/bad-encoding-prints-nothing", test_bad_encoding_prints_nothing);
    return g_test_run();
}
