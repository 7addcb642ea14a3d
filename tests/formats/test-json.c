#include "base/ls-error.h"
#include "base/ls-limits.h"
#include "formats/ls-json.h"

static LsJsonDocument *parse(const char *text, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));

    return ls_json_parse(bytes, error);
}

static void test_values(void)
{
    g_autoptr(LsJsonDocument) document =
        parse("\uFEFF{\"none\": [],\r\n\"list\": [1.5,\r\n{\"on\": true}]}", NULL);
    const LsJson *root = ls_json_document_get_root(document);
    const LsJson *list = ls_json_member(root, "list");

    g_assert_cmpuint(ls_json_length(list), ==, 2);
    g_assert_cmpfloat(ls_json_number(ls_json_item(list, 0), 0), ==, 1.5);
    g_assert_true(ls_json_boolean(ls_json_member(ls_json_item(list, 1), "on"), FALSE));
    g_assert_cmpuint(ls_json_item(list, 1)->line, ==, 3);
    g_assert_null(ls_json_member(ls_json_item(ls_json_member(root, "none"), 0), "absent"));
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
    g_autofree char *deep = g_strnfill(LS_LIMIT_NESTING + 1, '[');

    assert_refused("", LS_ERROR_MALFORMED, "empty");
    assert_refused("{\"a\": [1", LS_ERROR_MALFORMED, "cut short");
    assert_refused("[1,\n2,,\n3]", LS_ERROR_MALFORMED, "Line 2");
    assert_refused("[1e999]", LS_ERROR_MALFORMED, "Line 1");
    assert_refused(deep, LS_ERROR_LIMIT, "nested");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/json/values", test_values);
    g_test_add_func("/json/refusals", test_refusals);
    return g_test_run();
}
