#pragma once

#include "base/ls-problem.h"

/* @expected is the code of each problem, in order: "missing-file left-out". */
static inline void ls_test_assert_codes(const GPtrArray *problems, const char *expected)
{
    g_autoptr(GString) codes = g_string_new(NULL);

    for (guint i = 0; i < problems->len; i++)
        g_string_append_printf(codes, "%s%s", i > 0 ? " " : "",
                               ((const LsProblem *)problems->pdata[i])->code);
    g_assert_cmpstr(codes->str, ==, expected);
}
