#include "formats/source/ls-fgd.h"
#include "fuzz/ls-fuzz.h"

void ls_fuzz_one(GBytes *bytes)
{
    g_autoptr(LsFgd) fgd = ls_fgd_new();

    g_strfreev(ls_fgd_add_file(fgd, bytes));
    ls_fgd_find_type(fgd, "turret", "absent");
}
