#pragma once

#include "support/ls-test-folder.h"

#include <string.h>

/* Writes a bundle's folder, "@shelf/NAME-VERSION", for each line of @text: its name, a space, its
 * version, and its other headers, each after a bar. "game 1|Import-Package: math" */
void ls_test_write_mods(LsTestFolder *folder, const char *shelf, const char *text);

/* The sorted names in @name, hidden ones too, joined by spaces; NULL if it is not there. */
char *ls_test_list(LsTestFolder *folder, const char *name);

#define ls_test_assert_has(text, part)                                                             \
    g_assert_cmpstr(strstr(text, part) ? (part) : (text), ==, part)
