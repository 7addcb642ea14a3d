#include "formats/ls-json.h"
#include "fuzz/ls-fuzz.h"

void ls_fuzz_one(GBytes *bytes)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(LsJsonDocument) document = ls_json_parse(bytes, &error);

    g_assert_true(!document != !error);
}
