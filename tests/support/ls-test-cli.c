#include "support/ls-test-cli.h"

#include "base/ls-install.h"

#include <sys/wait.h>

static LsTestRun *run_program(const char *folder, char **argv)
{
    LsTestRun *run = g_new0(LsTestRun, 1);
    g_autoptr(GError) error = NULL;
    int wait_status = 0;

    g_spawn_sync(folder, argv, NULL, G_SPAWN_DEFAULT, NULL, NULL, &run->out, &run->err,
                 &wait_status, &error);
    g_assert_no_error(error);
    if (!WIFEXITED(wait_status) || strstr(run->err, "Sanitizer"))
        g_error("levelscope-cli crashed: %s", run->err);
    run->status = WEXITSTATUS(wait_status);
    return run;
}

LsTestRun *ls_test_run_cli(const char *folder, const char *command, ...)
{
    g_autofree char *built = g_test_build_filename(G_TEST_BUILT, "../app/levelscope-cli", NULL);
    g_autofree char *program = g_canonicalize_filename(built, NULL);
    g_autoptr(GPtrArray) argv = g_ptr_array_new_null_terminated(8, NULL, TRUE);
    va_list args;

    g_ptr_array_add(argv, program);
    va_start(args, command);
    for (const char *word = command; word; word = va_arg(args, const char *))
        g_ptr_array_add(argv, (gpointer)word);
    va_end(args);
    return run_program(folder, (char **)argv->pdata);
}

void ls_test_run_free(LsTestRun *run)
{
    g_clear_pointer(&run->document, ls_json_document_free);
    g_free(run->out);
    g_free(run->err);
    g_free(run);
}

const LsJson *ls_test_run_get_json(LsTestRun *run)
{
    if (!run->document) {
        g_autoptr(GBytes) bytes = g_bytes_new_static(run->out, strlen(run->out));
        g_autoptr(GError) error = NULL;

        run->document = ls_json_parse(bytes, &error);
        g_assert_no_error(error);
    }
    return ls_json_document_get_root(run->document);
}

char *ls_test_sample_path(const char *name)
{
    g_autofree char *samples = ls_install_find(LS_INSTALL_SAMPLES_DIR);

    return g_build_filename(samples, name, NULL);
}
