#include "base/ls-rules.h"

#include "base/ls-error.h"
#include "base/ls-input-file.h"
#include "base/ls-problem.h"
#include "base/ls-text.h"
#include "data/ls-rules-resource.h"

#include <glib/gi18n.h>

static GKeyFile *parse_table(GBytes *bytes, GError **error)
{
    g_autoptr(GKeyFile) table = g_key_file_new();
    g_autofree char *text = ls_text_decode(bytes);

    if (!g_key_file_load_from_data(table, text, strlen(text), G_KEY_FILE_NONE, error))
        return NULL;
    return g_steal_pointer(&table);
}

static void lay_over(GKeyFile *rules, GKeyFile *extra)
{
    g_auto(GStrv) groups = g_key_file_get_groups(extra, NULL);

    for (char **group = groups; *group; group++) {
        g_auto(GStrv) keys = g_key_file_get_keys(extra, *group, NULL, NULL);

        for (char **key = keys; *key; key++) {
            g_autofree char *value = g_key_file_get_value(extra, *group, *key, NULL);
            g_key_file_set_value(rules, *group, *key, g_strstrip(value));
        }
    }
}

static void add_user_rules(GKeyFile *rules, const char *name, GPtrArray *problems)
{
    g_autofree char *path = g_build_filename(g_get_user_config_dir(), "levelscope", name, NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = ls_read_file(path, &error);
    g_autoptr(GKeyFile) extra = bytes ? parse_table(bytes, &error) : NULL;

    if (extra) {
        lay_over(rules, extra);
    } else if (!g_error_matches(error, LS_ERROR, LS_ERROR_NOT_FOUND)) {
        LsProblem *problem = ls_problems_add(problems, LS_SEVERITY_WARNING, "bad-rules",
                                             _("Your own rules were not used: %s"), error->message);
        ls_problem_set_place(problem, path, 0);
        ls_problem_set_advice(problem, _("Write each line as a [group] or as key=value."));
    }
}

GKeyFile *ls_rules_load(const char *name, GPtrArray *problems)
{
    g_autofree char *path = g_strconcat("/app/levelscope/rules/", name, NULL);
    g_autoptr(GBytes) bytes = g_resource_lookup_data(ls_rules_get_resource(), path, 0, NULL);
    GKeyFile *rules = parse_table(bytes, NULL);

    g_assert(rules);
    add_user_rules(rules, name, problems);
    return rules;
}
