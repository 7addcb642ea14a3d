#include "base/ls-text.h"
#include "cli/ls-cli.h"

#include <glib/gi18n.h>

#define MAX_PROBLEMS_SHOWN 30U

void ls_cli_print(const char *format, ...)
{
    g_autofree char *line = NULL;
    g_autofree char *shown = NULL;
    va_list args;

    va_start(args, format);
    line = g_strdup_vprintf(format, args);
    va_end(args);
    shown = ls_text_for_display(line);
    puts(shown);
}

/* Like a compiler's lines, so that editors can jump to the place. */
static void print_problem(const LsProblem *problem)
{
    g_autofree char *place = ls_problem_format_place(problem);

    ls_cli_print("%s%s%s: %s", place ? place : "", place ? ": " : "",
                 ls_severity_get_label(problem->severity), problem->message);
    if (problem->advice)
        ls_cli_print("    %s", problem->advice);
}

void ls_cli_print_problems(const GPtrArray *problems)
{
    guint n_shown = MIN(problems->len, MAX_PROBLEMS_SHOWN);
    guint n_left = problems->len - n_shown;

    if (n_shown > 0)
        putchar('\n');
    for (guint i = 0; i < n_shown; i++)
        print_problem(problems->pdata[i]);
    if (n_left > 0)
        ls_cli_print(ngettext("There is %u more problem. --json lists them all.",
                              "There are %u more problems. --json lists them all.", n_left),
                     n_left);
}

LsJsonWriter *ls_cli_begin_json(void)
{
    LsJsonWriter *writer = ls_json_writer_new(stdout);

    ls_json_begin_object(writer, NULL);
    return writer;
}

void ls_cli_end_json(LsJsonWriter *writer, const GPtrArray *problems)
{
    ls_problems_write_json(problems, writer);
    ls_json_end_object(writer);
    ls_json_writer_free(writer);
    putchar('\n');
}

LsExit ls_cli_exit_for(const GPtrArray *problems)
{
    return ls_problems_count(problems, LS_SEVERITY_ERROR) > 0 ? LS_EXIT_FOUND_ERRORS
                                                              : LS_EXIT_CLEAN;
}
