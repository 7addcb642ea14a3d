#include "formats/ls-zip.h"
#include "fuzz/ls-fuzz.h"

void ls_fuzz_one(GBytes *bytes)
{
    g_auto(LsSpan) span = ls_span_for_bytes(bytes);
    g_autoptr(LsZip) zip = ls_zip_open(&span, NULL);
    guint n_entries = 0;
    const LsZipEntry *entries = zip ? ls_zip_get_entries(zip, &n_entries) : NULL;

    for (guint i = 0; i < n_entries; i++) {
        g_auto(LsSpan) contents = { 0 };
        g_auto(LsSpan) raw = { 0 };

        ls_zip_open_entry(zip, &entries[i], &contents, NULL);
        ls_zip_open_raw(zip, &entries[i], &raw, NULL);
        g_assert_cmpuint(raw.offset + raw.size, <=, span.size);
    }
}
