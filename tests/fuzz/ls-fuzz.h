#pragma once

#include <glib.h>

/* What each fuzz-NAME.c defines: read @bytes in every way the product does, and free the result.
 * Its seeds are the files in seeds/NAME. */
void ls_fuzz_one(GBytes *bytes);
