#include "base/ls-error.h"
#include "cli/ls-cli-picture.h"

#include "ls-config.h"

#include <glib/gi18n.h>

static gboolean check_operands(const LsCli *cli, const LsCliSyntax *syntax, GError **error)
{
    guint n = g_strv_length(cli->operands);

    /* An empty word is a script's unset variable, and must not pass for the current folder. */
    if (n < syntax->min_operands || g_strv_contains((const char *const *)cli->operands, ""))
        return ls_fail(error, LS_ERROR_MALFORMED, _("Something is left out. Type: %s %s"),
                       g_get_prgname(), _(syntax->operands));
    if (n > syntax->max_operands)
        return ls_fail(error, LS_ERROR_MALFORMED,
                       _("“%s” is one word too many. Put quotes around a name that has spaces."),
                       cli->operands[syntax->max_operands]);
    return TRUE;
}

gboolean ls_cli_parse(LsCli *cli, const LsCliSyntax *syntax, GError **error)
{
    g_autoptr(GOptionContext) context = g_option_context_new(_(syntax->operands));
    g_autoptr(GError) fault = NULL;
    const GOptionEntry shared[] = {
        { "json", 0, 0, G_OPTION_ARG_NONE, &cli->json, N_("Print the report as JSON"), NULL },
        { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &cli->operands, NULL, NULL },
        G_OPTION_ENTRY_NULL,
    };

    g_option_context_set_summary(context, cli->summary);
    if (syntax->options)
        g_option_context_add_main_entries(context, syntax->options, GETTEXT_PACKAGE);
    g_option_context_add_main_entries(context, shared, GETTEXT_PACKAGE);
    if (syntax->draws)
        ls_cli_picture_add_options(cli, context);

    if (!g_option_context_parse_strv(context, &cli->arguments, &fault))
        return ls_fail(error, LS_ERROR_MALFORMED, _("%s. “%s --help” lists the options."),
                       fault->message, g_get_prgname());
    if (!cli->operands)
        cli->operands = g_new0(char *, 1);
    return check_operands(cli, syntax, error) &&
           (!syntax->draws || ls_cli_picture_check(cli, error));
}

void ls_cli_clear(LsCli *cli)
{
    g_strfreev(cli->arguments);
    g_strfreev(cli->operands);
    g_free(cli->picture_path);
    g_free(cli->only);
    g_free(cli->selection);
    g_clear_pointer(&cli->picture, ls_cli_picture_free);
}

static gboolean parse_number(char *text, double *number)
{
    char *end;

    *number = g_ascii_strtod(g_strstrip(text), &end);
    return end != text && *end == '\0' && isfinite(*number);
}

gboolean ls_cli_parse_numbers(const char *text, double *numbers, guint n, const char *option,
                              const char *shape, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(text, ",", -1);
    gboolean valid = g_strv_length(parts) == n;

    for (guint i = 0; valid && i < n; i++)
        valid = parse_number(parts[i], &numbers[i]);
    return valid || ls_fail(error, LS_ERROR_MALFORMED,
                            _("%s takes numbers in the form %s, with a dot for fractions, but "
                              "was given “%s”."),
                            option, shape, text);
}
