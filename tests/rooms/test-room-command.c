#include "support/ls-test-cli.h"
#include "support/ls-test-folder.h"

#include <string.h>

/* A wall between two basins. */
static LsTestRun *run_on_room(const char *option, const char *other_option)
{
    g_autoptr(LsTestFolder) folder = ls_test_folder_new();

    ls_test_folder_write(folder, "wall.json",
                         "{\"format\": \"levelscope-room\", \"version\": 1,"
                         " \"bounds\": [0, 0, 100, 50],"
                         " \"polygons\": [[[40, 30], [50, 30], [50, 50], [40, 50]]]}");
    return ls_test_run_cli(folder->path, "room", "wall.json", option, other_option, NULL);
}

static double get_number(const LsJson *object, const char *key)
{
    return ls_json_number(ls_json_member(object, key), -1);
}

static void test_json(void)
{
    g_autoptr(LsTestRun) run = run_on_room("--pour=10,5,900", "--json");
    const LsJson *report = ls_test_run_get_json(run);
    const LsJson *pools = ls_json_member(report, "pools");

    g_assert_cmpint(run->status, ==, 0);
    g_assert_cmpfloat(get_number(report, "free_area"), ==, 4800);
    g_assert_cmpfloat(get_number(report, "cells"), ==, 3);
    g_assert_cmpuint(ls_json_length(pools), ==, 2);
    g_assert_cmpfloat(get_number(ls_json_item(pools, 1), "level"), ==, 48);
    g_assert_null(ls_json_member(report, "cell_graph"));
}

static void test_cells(void)
{
    g_autoptr(LsTestRun) run = run_on_room("--cells", NULL);
    const LsJson *graph = ls_json_member(ls_test_run_get_json(run), "cell_graph");
    const LsJson *top = ls_json_item(ls_json_member(graph, "cells"), 0);

    g_assert_cmpuint(ls_json_length(ls_json_member(top, "corners")), ==, 4);
    g_assert_cmpuint(ls_json_length(ls_json_member(top, "down")), ==, 2);
    g_assert_cmpfloat(get_number(ls_json_item(ls_json_member(graph, "links"), 1), "left"), ==, 50);
}

static void test_for_people(void)
{
    g_autoptr(LsTestRun) run = run_on_room("--pour=10,5", "--pour=45,40,1");

    g_assert_true(g_str_has_prefix(run->out, "wall.json: Holds 800 px². Spills at 40, 30.\n"));
    g_assert_nonnull(strstr(run->out, "No water was poured at 45, 40, which is solid."));
}

static void test_bad_options(void)
{
    const char *const options[][2] = {
        { "--pour", "10" },        { "--pour", "10,5,-3" }, { "--pour", "10,5,nan" },
        { "--bounds", "9,0,1,5" }, { "--bounds", "0,0,5" }, { "--value", "wall" },
    };

    for (gsize i = 0; i < G_N_ELEMENTS(options); i++) {
        g_autoptr(LsTestRun) run = run_on_room(options[i][0], options[i][1]);

        g_assert_cmpint(run->status, ==, 2);
        g_assert_nonnull(strstr(run->err, options[i][0]));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/room-command/json", test_json);
    g_test_add_func("/room-command/cells", test_cells);
    g_test_add_func("/room-command/for-people", test_for_people);
    g_test_add_func("/room-command/bad-options", test_bad_options);
    return g_test_run();
}
