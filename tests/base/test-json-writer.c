#include "base/ls-json-writer.h"
#include "formats/ls-json.h"

#include <math.h>

/* Writes ["text", number] and reads it back. */
static LsJsonDocument *round_trip(const char *text, double number)
{
    char *data = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&data, &size);
    g_autoptr(LsJsonWriter) writer = ls_json_writer_new(stream);
    g_autoptr(GBytes) bytes = NULL;

    ls_json_begin_array(writer, NULL);
    ls_json_write_string(writer, NULL, text);
    ls_json_write_number(writer, NULL, number);
    ls_json_end_array(writer);
    fclose(stream);
    bytes = g_bytes_new_take(data, size);
    return ls_json_parse(bytes, NULL);
}

static void test_any_value_survives(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(7);

    for (int i = 0; i < 500; i++) {
        double number =
            ldexp(g_rand_double_range(random, -1, 1), g_rand_int_range(random, -60, 60));
        char text[9] = { 0 };
        g_autofree char *valid = NULL;
        g_autoptr(LsJsonDocument) document = NULL;
        const LsJson *root;

        for (gsize k = 0; k < sizeof text - 1; k++)
            text[k] = (char)g_rand_int_range(random, 1, 256);
        valid = g_utf8_make_valid(text, -1);
        document = round_trip(text, number);
        root = ls_json_document_get_root(document);
        g_assert_cmpstr(ls_json_string(ls_json_item(root, 0), NULL), ==, valid);
        g_assert_cmpfloat(ls_json_number(ls_json_item(root, 1), NAN), ==, number);
    }
}

static void test_nulls(void)
{
    g_autoptr(LsJsonDocument) document = round_trip(NULL, INFINITY);
    const LsJson *root = ls_json_document_get_root(document);

    g_assert_true(ls_json_is(ls_json_item(root, 0), LS_JSON_NULL));
    g_assert_true(ls_json_is(ls_json_item(root, 1), LS_JSON_NULL));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/json-writer/any-value-survives", test_any_value_survives);
    g_test_add_func("/json-writer/nulls", test_nulls);
    return g_test_run();
}
