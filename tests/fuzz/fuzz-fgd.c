#include "formats/source/ls-fgd.h"
#include "fuzz/ls-fuzz.h"

void ls_fuzz_one(GBytes *bytes)
{
    g_autoptr(LsFgd) fgd = ls_fgd_new();

    g_strfreev(ls_fgd_add_file(fgd, bytes));
    g_hash_table_unref(ls_fgd_collect_keys(fgd, "turret"));
}
