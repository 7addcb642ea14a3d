/* Small files that would multiply into endless work, under a cap on time and memory. */
#include "maps/ls-test-game.h"
#include "support/ls-test-cli.h"

#include <sys/stat.h>

#define MANY 20000

static const LsTestCap cap = { .megabytes = 300, .processor_seconds = 10 };

/* @middle is repeated, with its number for each # and the next number for each %. */
static void write_repeated(LsTestFolder *game, const char *name, const char *start,
                           const char *middle, guint count, const char *end)
{
    g_autoptr(GString) text = g_string_new(start);

    for (guint i = 0; i < count; i++) {
        for (const char *c = middle; *c; c++) {
            if (*c == '#' || *c == '%')
                g_string_append_printf(text, "%u", i + (*c == '%'));
            else
                g_string_append_c(text, *c);
        }
    }
    ls_test_folder_write(game, name, g_string_append(text, end)->str);
}

static void assert_report(LsTestFolder *game, const char *part)
{
    g_autoptr(LsTestRun) run = ls_test_run_cli_capped(game->path, cap, "deps", "mod/m.vmf", NULL);

    g_assert_cmpint(run->status, <, 2);
    g_assert_nonnull(strstr(run->out, part));
}

static void test_huge_entity(void)
{
    g_autoptr(LsTestFolder) game = ls_test_game_new(NULL);
    g_autofree char *name = g_strnfill(1000000, 'n');
    g_autofree char *end = g_strconcat("targetname ", name, "}", NULL);

    ls_test_folder_write(game, "mod/a.vmf", "world {}");
    write_repeated(game, "mod/m.vmf", "entity { classname func_instance ", "file a noise1 a.wav ",
                   MANY, end);
    assert_report(game, "sound/a.wav is missing");
}

static void test_many_variables(void)
{
    g_autoptr(LsTestFolder) game = ls_test_game_new(NULL);

    write_repeated(game, "mod/m.vmf", "entity { classname func_instance file a ",
                   "replace# \"$v# x\" ", MANY, "}");
    write_repeated(game, "mod/a.vmf", "", "entity { classname p model a.mdl }", MANY, "");
    assert_report(game, "uses of variables");
    assert_report(game, "a.mdl is missing");
}

static void test_deep_classes(void)
{
    g_autoptr(LsTestFolder) game = ls_test_game_new(NULL);

    write_repeated(game, "mod/mod.fgd", "", "@BaseClass base(c%) = c# [ k#(sound) ]\n", MANY, "");
    write_repeated(game, "mod/m.vmf", "entity { classname c0 k200 deep.wav }",
                   "entity { classname c# other 1 }", MANY, "");
    assert_report(game, "sound/deep.wav is missing");
}

static void test_huge_material(void)
{
    g_autoptr(LsTestFolder) game = ls_test_game_new(NULL);

    ls_test_folder_write(game, "mod/m.vmf", "entity { classname infodecal texture a }");
    write_repeated(game, "mod/materials/a.vmt", "Lit {", "$k# 1 ", MANY, "}");
    assert_report(game, "more parameters than the limit");
}

static void test_long_chain(void)
{
    g_autoptr(LsTestFolder) game = ls_test_game_new(NULL);

    ls_test_folder_write(game, "mod/m.vmf", "entity { classname env_soundscape soundscape s0 }");
    ls_test_folder_write(game, "mod/scripts/soundscapes_manifest.txt", "m { file s.txt }");
    write_repeated(game, "mod/s.txt", "", "s# { playsoundscape { name s% } p { wave #.wav } }",
                   MANY, "");
    assert_report(game, "Needed by: env_soundscape");
}

static void test_pipe_as_material(void)
{
    g_autoptr(LsTestFolder) game = ls_test_game_new(NULL);

    ls_test_folder_write(game, "mod/m.vmf", "entity { classname infodecal texture ../a }");
    g_assert_no_errno(mkfifo(ls_test_folder_path(game, "mod/a.vmt"), 0600));
    assert_report(game, "a.vmt cannot be read");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/source/limits/huge-entity", test_huge_entity);
    g_test_add_func("/source/limits/many-variables", test_many_variables);
    g_test_add_func("/source/limits/deep-classes", test_deep_classes);
    g_test_add_func("/source/limits/huge-material", test_huge_material);
    g_test_add_func("/source/limits/long-chain", test_long_chain);
    g_test_add_func("/source/limits/pipe", test_pipe_as_material);
    return g_test_run();
}
