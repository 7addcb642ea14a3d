#include "support/ls-test-cli.h"

#include "base/ls-install.h"

#include <sys/resource.h>
#include <sys/wait.h>

/* The sanitizers reserve terabytes of addresses, and slow a program down many times. */
static void apply_cap(gpointer data)
{
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
    const LsTestCap *cap = data;
    rlim_t bytes = (rlim_t)cap->megabytes << 20;

    setrlimit(RLIMIT_DATA, &(struct rlimit){ bytes, bytes });
    setrlimit(RLIMIT_CPU, &(struct rlimit){ cap->processor_seconds, cap->processor_seconds });
#endif
}

static LsTestRun *run_program(const char *folder, char **argv, LsTestCap *cap)
{
    LsTestRun *run = g_new0(LsTestRun, 1);
    g_autoptr(GError) error = NULL;
    int wait_status = 0;

    g_spawn_sync(folder, argv, NULL, G_SPAWN_DEFAULT, cap ? apply_cap : NULL, cap, &run->out,
                 &run->err, &wait_status, &error);
    g_assert_no_error(error);
    if (!WIFEXITED(wait_status) || strstr(run->err, "Sanitizer"))
        g_error("levelscope-cli crashed: %s", run->err);
    run->status = WEXITSTATUS(wait_status);
    return run;
}

static LsTestRun *run_cli(const char *folder, LsTestCap *cap, const char *command, va_list args)
{
    g_autofree char *built = g_test_build_filename(G_TEST_BUILT, "../app/levelscope-cli", NULL);
    g_autofree char *program = g_canonicalize_filename(built, NULL);
    g_autoptr(GPtrArray) argv = g_ptr_array_new_null_terminated(8, NULL, TRUE);

    g_ptr_array_add(argv, program);
    for (const char *word = command; word; word = va_arg(args, const char *))
        g_ptr_array_add(argv, (gpointer)word);
    return run_program(folder, (char **)argv->pdata, cap);
}

LsTestRun *ls_test_run_cli(const char *folder, const char *command, ...)
{
    LsTestRun *run;
    va_list args;

    va_start(args, command);
    run = run_cli(folder, NULL, command, args);
    va_end(args);
    return run;
}

LsTestRun *ls_test_run_cli_capped(const char *folder, LsTestCap cap, const char *command, ...)
{
    LsTestRun *run;
    va_list args;

    va_start(args, command);
    run = run_cli(folder, &cap, command, args);
    va_end(args);
    return run;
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
