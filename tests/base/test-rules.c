#include "base/ls-output-file.h"
#include "base/ls-problem.h"
#include "base/ls-rules.h"
#include "support/ls-test-folder.h"

static GKeyFile *load_with_user_file(const char *text, GPtrArray *problems)
{
    g_autofree char *folder = g_build_filename(g_get_user_config_dir(), "levelscope", NULL);
    g_autofree char *path = g_build_filename(folder, "rooms.ini", NULL);

    g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
    g_assert_true(ls_write_file(path, text, strlen(text), NULL, NULL));
    return ls_rules_load("rooms.ini", problems);
}

static void test_extended(void)
{
    g_autoptr(GPtrArray) problems = ls_problems_new();
    g_autoptr(GKeyFile) rules = load_with_user_file("\uFEFF[Mine]\r\nkey = value \r\n", problems);
    g_autofree char *value = g_key_file_get_value(rules, "Mine", "key", NULL);

    g_assert_cmpstr(value, ==, "value");
    g_assert_cmpuint(problems->len, ==, 0);
}

static void test_broken(void)
{
    g_autoptr(GPtrArray) problems = ls_problems_new();
    g_autoptr(GKeyFile) rules = load_with_user_file("[Mine]\nnonsense\n", problems);

    g_assert_false(g_key_file_has_group(rules, "Mine"));
    g_assert_cmpuint(ls_problems_count(problems, LS_SEVERITY_WARNING), ==, 1);
}

int main(int argc, char **argv)
{
    g_autoptr(LsTestFolder) home = ls_test_folder_new();

    g_setenv("XDG_CONFIG_HOME", home->path, TRUE);
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/rules/extended", test_extended);
    g_test_add_func("/rules/broken", test_broken);
    return g_test_run();
}
