#include "base/ls-path.h"
#include "base/ls-text.h"

typedef struct {
    const char *path, *data;
    gsize size;
    const char *text;
} Case;

static const Case cases[] = {
    { "/text/empty", "", 0, "" },
    { "/text/plain", "caf\xC3\xA9", 5, "café" },
    { "/text/utf-8-mark", "\xEF\xBB\xBFhi", 5, "hi" },
    { "/text/utf-16-little", "\xFF\xFEh\0\xE9\0", 6, "hé" },
    { "/text/utf-16-big", "\xFE\xFF\0h\0\xE9", 6, "hé" },
    { "/text/utf-16-cut-short", "\xFF\xFEh\0i", 5, "h" },
    { "/text/invalid", "h\xE9!\xC3\xA9\xE8", 6, "h\uFFFD!é\uFFFD" },
    { "/text/nul", "h\0i", 3, "h\uFFFDi" },
};

static void test_decode(gconstpointer row)
{
    const Case *c = row;
    g_autoptr(GBytes) bytes = g_bytes_new(c->data, c->size);
    g_autofree char *text = ls_text_decode(bytes);

    g_assert_cmpstr(text, ==, c->text);
}

static void test_display(void)
{
    g_autofree char *shown = ls_text_for_display("é\n\x1B[2J\xFF\x7F\u202E\u202C");

    g_assert_cmpstr(shown, ==, "é␊␛[2J\uFFFD\uFFFD\uFFFD\uFFFD");
}

static void test_stems(void)
{
    g_assert_cmpuint(ls_path_measure_stem("a/b.c.vmf"), ==, strlen("a/b.c"));
    g_assert_cmpuint(ls_path_measure_stem("v1.2/cave"), ==, strlen("v1.2/cave"));
}

static void test_unchecked_bytes_stay(void)
{
    g_autoptr(GBytes) marked = g_bytes_new_static("\xEF\xBB\xBF\xE9", 4);
    g_autoptr(GBytes) text = ls_text_decode_unchecked(marked);

    g_assert_cmpmem(g_bytes_get_data(text, NULL), g_bytes_get_size(text), "\xE9", 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        g_test_add_data_func(cases[i].path, &cases[i], test_decode);
    g_test_add_func("/text/display", test_display);
    g_test_add_func("/text/stems", test_stems);
    g_test_add_func("/text/unchecked-bytes-stay", test_unchecked_bytes_stay);
    return g_test_run();
}
