#pragma once

#include "formats/ls-json.h"

/* A finished run of levelscope-cli. */
typedef struct {
    int status;
    char *out, *err;
    LsJsonDocument *document;
} LsTestRun;

/* Runs it in @folder, or here for NULL. A crash or a sanitizer's report fails the test. */
LsTestRun *ls_test_run_cli(const char *folder, const char *command, ...) G_GNUC_NULL_TERMINATED;

/* Generous: a cap tells a runaway from a refusal, and is no test of speed. */
typedef struct {
    guint megabytes, processor_seconds;
} LsTestCap;

/* The same, but going over @cap fails the test too. */
LsTestRun *ls_test_run_cli_capped(const char *folder, LsTestCap cap, const char *command,
                                  ...) G_GNUC_NULL_TERMINATED;

void ls_test_run_free(LsTestRun *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LsTestRun, ls_test_run_free)

/* What it printed, which must be JSON. */
const LsJson *ls_test_run_get_json(LsTestRun *run);

/* The absolute path of a built-in sample, such as "room/cistern.tmx". */
char *ls_test_sample_path(const char *name);
