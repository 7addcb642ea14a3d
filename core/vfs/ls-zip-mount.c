#include "vfs/ls-archive-private.h"

static gboolean open_entry(gpointer zip, guint32 number, LsSpan *span, GError **error)
{
    guint n_entries;

    return ls_zip_open_entry(zip, &ls_zip_get_entries(zip, &n_entries)[number], span, error);
}

LsMount *ls_mount_new_for_zip(LsZip *zip, const char *location, const char *label, LsOrigin origin)
{
    static const LsArchiveKind kind = { open_entry, (GDestroyNotify)ls_zip_free };
    LsMount *mount = ls_archive_new(&kind, zip, location, label, origin);
    guint n_entries;
    const LsZipEntry *entries = ls_zip_get_entries(zip, &n_entries);

    for (guint i = 0; i < n_entries; i++) {
        g_autofree char *name = g_strndup(entries[i].name, entries[i].name_length);

        if (!g_str_has_suffix(name, "/") && !g_str_has_suffix(name, "\\"))
            ls_archive_add(mount, name, entries[i].size, i);
    }
    return mount;
}

LsMount *ls_mount_new_zip(const LsSpan *span, const char *location, const char *label,
                          LsOrigin origin, GError **error)
{
    LsZip *zip = ls_zip_open(span, error);

    return zip ? ls_mount_new_for_zip(zip, location, label, origin) : NULL;
}
