#pragma once

#include "support/ls-test-folder.h"

/* Writes @text with each ' turned into ", which keeps XML and JSON readable in C. */
static inline const char *ls_test_write_quoted(LsTestFolder *folder, const char *name,
                                               const char *text)
{
    g_autofree char *quoted = g_strdelimit(g_strdup(text), "'", '"');

    return ls_test_folder_write(folder, name, quoted);
}
