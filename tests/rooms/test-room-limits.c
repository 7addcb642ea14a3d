/* Small files that would multiply into endless work, under a cap on time and memory. */
#include "import/ls-test-quoted.h"
#include "support/ls-test-cli.h"

#include <string.h>
#include <sys/stat.h>

#define MAP "<map orientation='orthogonal' width='2' height='1' tilewidth='8' tileheight='8'>"
#define ROOM "{'format': 'levelscope-room', 'bounds': [0, 0, %u, %u], 'polygons': ["

static const LsTestCap cap = { .megabytes = 600, .processor_seconds = 20 };

static void assert_answer(LsTestFolder *folder, const char *name, const char *text, int status,
                          const char *words)
{
    g_autoptr(LsTestRun) run =
        ls_test_run_cli_capped(folder->path, cap, "room", ls_test_write_quoted(folder, name, text),
                               "--show=basins", "-o", "picture.png", NULL);

    g_assert_cmpint(run->status, ==, status);
    g_assert_nonnull(strstr(status == 2 ? run->err : run->out, words));
}

static void repeat(GString *text, const char *part, guint count)
{
    while (count-- > 0)
        g_string_append(text, part);
}

static void add_bar(GString *text, guint top_x, guint top, guint bottom_x, guint bottom)
{
    g_string_append_printf(text, "%s[[%u,%u],[%u,%u],[%u,%u],[%u,%u]]",
                           g_str_has_suffix(text->str + text->len - 1, "[") ? "" : ",", top_x, top,
                           top_x + 2, top, bottom_x + 2, bottom, bottom_x, bottom);
}

/* Every tube is one cell, which reaches up through all the basins of the stairs beside it. */
static void test_tubes_and_stairs(void)
{
    const guint n = 20000;
    g_autoptr(LsTestFolder) folder = ls_test_folder_new();
    g_autoptr(GString) text = g_string_new(NULL);

    g_string_printf(text, ROOM, 20 * n + 10, 2 * n + 40);
    for (guint i = 0; i < n; i++) {
        add_bar(text, 10 * i + 8, 0, 10 * i + 8, 2 * n + 30);
        add_bar(text, 10 * (n + i) + 8, 2 * (n - i), 10 * (n + i) + 8, 2 * n + 40);
    }
    assert_answer(folder, "a.json", g_string_append(text, "]}")->str, 0, "in 1 region");
}

static void test_star_of_crossings(void)
{
    const guint n = 4001;
    g_autoptr(LsTestFolder) folder = ls_test_folder_new();
    g_autoptr(GString) text = g_string_new(NULL);

    g_string_printf(text, ROOM "[", 10 * n, 10 * n);
    for (guint i = 0; i < n; i++)
        g_string_append_printf(text, "%s[%u,%u]", i > 0 ? "," : "", i * i % n * 10, i % 2 * 10 * n);
    assert_answer(folder, "a.json", g_string_append(text, "]]}")->str, 2, "too tangled");
}

static void test_entities(void)
{
    g_autoptr(LsTestFolder) folder = ls_test_folder_new();
    g_autoptr(GString) text = g_string_new("<!DOCTYPE map [<!ENTITY e0 'wall'>");

    for (guint i = 1; i <= 40; i++)
        g_string_append_printf(text, "<!ENTITY e%u '&e%u;&e%u;'>", i, i - 1, i - 1);
    g_string_append(text, "]>" MAP "<objectgroup name='&e40;'/></map>");
    assert_answer(folder, "a.tmx", text->str, 2, "a.tmx");
}

static void test_deep_groups(void)
{
    g_autoptr(LsTestFolder) folder = ls_test_folder_new();
    g_autoptr(GString) text = g_string_new(MAP);

    repeat(text, "<group>", 100000);
    repeat(text, "</group>", 100000);
    assert_answer(folder, "a.tmx", g_string_append(text, "</map>")->str, 2, "deep");
}

static void test_pipe_as_tileset(void)
{
    g_autoptr(LsTestFolder) folder = ls_test_folder_new();

    g_assert_cmpint(mkfifo(ls_test_folder_path(folder, "t.tsx"), 0600), ==, 0);
    assert_answer(folder, "a.tmx",
                  MAP "<tileset firstgid='1' source='t.tsx'/>"
                      "<layer name='Ground'><data encoding='csv'>1,0</data></layer></map>",
                  0, "t.tsx");
}

/* Each of 65,536 instances has a node with 50,000 properties. */
static void test_instances_of_a_long_node(void)
{
    g_autoptr(LsTestFolder) folder = ls_test_folder_new();
    g_autoptr(GString) text = g_string_new("[gd_scene format=3]\n[node name='A' type='Node2D']\n");

    for (guint i = 0; i < 50000; i++)
        g_string_append_printf(text, "metadata/%u = 1\n", i);
    for (guint i = 0; i < 16; i++) {
        g_autofree char *name = g_strdup_printf("%u.tscn", i);

        ls_test_write_quoted(folder, name, text->str);
        g_string_printf(text,
                        "[gd_scene format=3]\n[ext_resource path='%s' id='1']\n"
                        "[node name='Root' type='Node2D']\n"
                        "[node name='A' parent='.' instance=ExtResource('1')]\n"
                        "[node name='B' parent='.' instance=ExtResource('1')]\n",
                        name);
    }
    assert_answer(folder, "a.tscn", text->str, 0, "No solid shapes");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/room-limits/tubes-and-stairs", test_tubes_and_stairs);
    g_test_add_func("/room-limits/star-of-crossings", test_star_of_crossings);
    g_test_add_func("/room-limits/entities", test_entities);
    g_test_add_func("/room-limits/deep-groups", test_deep_groups);
    g_test_add_func("/room-limits/pipe-as-tileset", test_pipe_as_tileset);
    g_test_add_func("/room-limits/instances-of-a-long-node", test_instances_of_a_long_node);
    return g_test_run();
}
