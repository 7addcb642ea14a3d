#include "base/ls-error.h"
#include "base/ls-install.h"
#include "base/ls-text.h"
#include "cli/ls-cli.h"

#include "ls-config.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <signal.h>

typedef struct {
    const char *name;
    LsExit (*run)(LsCli *cli, GError **error);
    const char *summary;
} Command;

static const Command commands[] = {
    { "room", ls_command_room, N_("Find a 2D level’s open space, pools and leaks") },
    { "deps", ls_command_deps,
      N_("Find what a level needs, what is missing and which cycles break") },
    { "why", ls_command_why, N_("Show why a level needs one asset") },
    { "pack", ls_command_pack, N_("Write a copy of a Source map with its custom files inside") },
    { "bundles", ls_command_bundles, N_("Find which mods load together, and what fixes the rest") },
    { "install", ls_command_install, N_("Fetch a mod and all it needs from a repository") },
};

static void print_help(FILE *stream)
{
    fprintf(stream, "%s\n\n", _("Usage: levelscope-cli COMMAND PATH [OPTION...]"));
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
        fprintf(stream, "  %-9s %s\n", commands[i].name, _(commands[i].summary));
    fprintf(stream, "\n%s\n%s\n", _("“levelscope-cli COMMAND --help” lists a command’s options."),
            _("Exit status: 0 no errors, 1 the level has errors, 2 the command could not run."));
}

static LsExit run_command(char **arguments, GError **error)
{
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
        if (g_str_equal(commands[i].name, arguments[0])) {
            g_auto(LsCli) cli = { .arguments = g_strdupv(arguments),
                                  .summary = _(commands[i].summary) };
            g_autofree char *name = g_strconcat("levelscope-cli ", commands[i].name, NULL);

            g_set_prgname(name);
            return commands[i].run(&cli, error);
        }
    }
    ls_fail(error, LS_ERROR_NOT_FOUND,
            _("There is no command “%s”. “levelscope-cli --help” lists the commands."),
            arguments[0]);
    return LS_EXIT_COULD_NOT_RUN;
}

static LsExit run(char **arguments, GError **error)
{
    static const char *const help[] = { "--help", "-h", "help", NULL };

    if (!arguments[0]) {
        print_help(stderr);
        return LS_EXIT_COULD_NOT_RUN;
    }
    if (g_strv_contains(help, arguments[0]))
        print_help(stdout);
    else if (g_str_equal(arguments[0], "--version"))
        puts("levelscope-cli " LS_VERSION);
    else
        return run_command(arguments, error);
    return LS_EXIT_CLEAN;
}

/* A script that asked for JSON gets JSON, whatever went wrong. */
static void report_failure(char **arguments, const GError *error)
{
    g_autofree char *message = ls_text_for_display(error->message);

    fprintf(stderr, "levelscope-cli: %s\n", message);
    if (g_strv_contains((const char *const *)arguments, "--json")) {
        g_autoptr(GPtrArray) problems = ls_problems_new();

        ls_problems_add(problems, LS_SEVERITY_ERROR, "could-not-run", "%s", error->message);
        ls_cli_end_json(ls_cli_begin_json(), problems);
    }
}

int main(int argc, char **argv)
{
    g_autoptr(GError) error = NULL;
    LsExit status;

    ls_install_init_locale();
    signal(SIGXFSZ, SIG_IGN); /* past “ulimit -f”, a write fails as on a full disk */
    status = run(argv + 1, &error);
    if (!error && (fflush(stdout) != 0 || ferror(stdout)))
        ls_fail(&error, LS_ERROR_FAILED, _("Cannot write the report: %s"), g_strerror(errno));
    if (error) {
        report_failure(argv + 1, error);
        return LS_EXIT_COULD_NOT_RUN;
    }
    return (int)status;
}
