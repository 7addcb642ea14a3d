#include "bundles/ls-bundle-files.h"

#include "base/ls-error.h"
#include "base/ls-order.h"
#include "base/ls-text.h"
#include "base/ls-visits.h"
#include "bundles/ls-bundle-headers.h"
#include "formats/ls-zip.h"
#include "vfs/ls-disk.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <string.h>
#include <sys/stat.h>

/* Of capabilities and requirements together. */
#define MAX_CLAUSES 10000000U

/* How far ls_path_holds_bundles() looks. */
#define GLANCE_DEPTH 3
#define GLANCE_ENTRIES 2000

typedef struct {
    LsBundleSet *set;
    const char *base;
    LsVisits *visited; /* folders and archives */
    LsJob *job;
} Scan;

static gboolean is_archive(const char *path)
{
    return ls_has_extension(path, "jar") || ls_has_extension(path, "zip");
}

/* The sorted paths in @folder, without hidden ones. */
static GPtrArray *list_folder(const char *folder, GError **error)
{
    g_autoptr(GDir) dir = g_dir_open(folder, 0, error);
    GPtrArray *paths = dir ? g_ptr_array_new_with_free_func(g_free) : NULL;

    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        if (name[0] != '.')
            g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
    }
    if (paths)
        g_ptr_array_sort(paths, ls_compare_strings);
    return paths;
}

static char *find_manifest(const char *folder)
{
    g_autofree char *exact = g_build_filename(folder, LS_MANIFEST_PATH, NULL);

    if (g_file_test(exact, G_FILE_TEST_EXISTS))
        return g_steal_pointer(&exact);

    g_autofree char *meta = ls_disk_find_child(folder, "META-INF");
    return meta ? ls_disk_find_child(meta, "MANIFEST.MF") : NULL;
}

static gboolean entry_ends_with(const LsZipEntry *entry, const char *end)
{
    gsize length = strlen(end);

    if (entry->name_length < length)
        return FALSE;
    for (const char *name = entry->name + entry->name_length - length; *end; name++, end++) {
        if (g_ascii_tolower(*name == '\\' ? '/' : *name) != g_ascii_tolower(*end))
            return FALSE;
    }
    return TRUE;
}

/* NULL with no error for an archive that has none. Then @is_wrapping says whether it seems to hold
 * bundles, in folders or in jars of their own. */
static GBytes *read_archived_manifest(const char *path, gboolean *is_wrapping, GError **error)
{
    g_auto(LsSpan) file = { 0 };
    g_auto(LsSpan) contents = { 0 };
    g_autoptr(LsZip) zip = ls_span_open(path, &file, error) ? ls_zip_open(&file, error) : NULL;
    guint n_entries = 0;
    const LsZipEntry *entries = zip ? ls_zip_get_entries(zip, &n_entries) : NULL;

    for (guint i = 0; i < n_entries; i++) {
        gboolean is_manifest = entry_ends_with(&entries[i], LS_MANIFEST_PATH);

        if (is_manifest && entries[i].name_length == strlen(LS_MANIFEST_PATH))
            return ls_zip_open_entry(zip, &entries[i], &contents, error)
                       ? ls_span_read(&contents, 0, contents.size, error)
                       : NULL;
        *is_wrapping |= is_manifest || entry_ends_with(&entries[i], ".jar");
    }
    return NULL;
}

static const char *get_relative(const Scan *scan, const char *path)
{
    gsize length = strlen(scan->base);

    return strncmp(path, scan->base, length) == 0 && path[length] == '/' ? path + length + 1 : path;
}

typedef enum {
    NO_MANIFEST,
    NO_HEADERS,
    WRAPPED,
    MISPLACED,
} Shortfall;

static void report_no_bundle(Scan *scan, const char *file, Shortfall shortfall)
{
    static const struct {
        const char *cause, *advice;
    } texts[] = {
        [NO_MANIFEST] = { N_("It has no manifest."),
                          N_("To make it a bundle, give it a META-INF/MANIFEST.MF with a "
                             "Bundle-SymbolicName.") },
        [NO_HEADERS] = { N_("Its manifest has no OSGi headers."),
                         N_("To make it a bundle, add a Bundle-SymbolicName to its manifest.") },
        [WRAPPED] = { N_("It only wraps a bundle’s folder or jar."),
                      N_("Unpack it here. When you zip a bundle, put META-INF at the top of the "
                         "archive.") },
        [MISPLACED] = { N_("A manifest counts only under one name."),
                        N_("Save it as META-INF/MANIFEST.MF in the bundle’s folder.") },
    };
    LsProblem *problem = ls_problems_add(scan->set->problems, LS_SEVERITY_WARNING, "not-a-bundle",
                                         _("%s is left out. %s"), file, _(texts[shortfall].cause));

    ls_problem_set_place(problem, file, 0);
    ls_problem_set_advice(problem, "%s", _(texts[shortfall].advice));
}

static void report_unreadable(Scan *scan, const char *file, const GError *error)
{
    LsProblem *problem = ls_problems_add(scan->set->problems, LS_SEVERITY_ERROR, "unreadable-file",
                                         _("%s cannot be read: %s."), file, error->message);

    ls_problem_set_place(problem, file, 0);
    ls_problem_set_advice(problem, _("Replace it with a good copy, or remove it."));
}

static void report_duplicate(Scan *scan, const char *file, const LsBundle *earlier)
{
    LsProblem *problem = ls_problems_add(scan->set->problems, LS_SEVERITY_ERROR, "duplicate-bundle",
                                         _("%s is installed twice; only the copy in %s is used."),
                                         earlier->label, earlier->file);

    ls_problem_set_place(problem, file, 0);
    ls_problem_set_subject(problem, earlier->id);
    ls_problem_set_advice(problem, _("Remove one copy, or give it another Bundle-Version."));
}

static void add_bundle(Scan *scan, LsBundleForm form, const char *location, const char *file,
                       LsManifest *manifest)
{
    guint32 n_before = scan->set->bundles->len;
    g_autofree char *name = g_filename_display_basename(location);

    ls_bundle_read_headers(scan->set, ls_bundle_set_begin(scan->set, form, location, file),
                           manifest);

    guint32 index = ls_bundle_set_end(scan->set, name);
    const LsBundle *bundle = ls_bundle_at(scan->set, index);
    if (index < n_before && !(bundle->location && ls_is_same_file(bundle->location, location)))
        report_duplicate(scan, file, bundle);
}

/* @source is the archive, or the manifest of a folder. Returns FALSE if that is no bundle. */
static gboolean read_bundle(Scan *scan, LsBundleForm form, const char *location, const char *source)
{
    const char *file = get_relative(scan, source);
    gboolean is_wrapping = FALSE;
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = form == LS_BUNDLE_ARCHIVE
                                  ? read_archived_manifest(source, &is_wrapping, &error)
                                  : ls_read_file(source, &error);
    g_autoptr(LsManifest) manifest = bytes ? ls_manifest_parse(bytes) : NULL;

    g_ptr_array_add(scan->set->inputs, g_strdup(source));
    if (manifest && manifest->is_too_long)
        ls_fail(&error, LS_ERROR_LIMIT, _("The manifest’s headers are past the limit of %u MiB"),
                LS_MANIFEST_MAX_MIB);
    if (error) {
        report_unreadable(scan, file, error);
    } else if (manifest && (ls_manifest_describes_bundle(manifest) || manifest->bad_line ||
                            manifest->stray_line)) {
        add_bundle(scan, form, location, file, g_steal_pointer(&manifest));
    } else {
        report_no_bundle(scan, file, manifest ? NO_HEADERS : is_wrapping ? WRAPPED : NO_MANIFEST);
        return FALSE;
    }
    return TRUE;
}

/* Outside META-INF, or with the ending that a text editor adds. */
static gboolean is_misplaced_manifest(const char *path)
{
    g_autofree char *lower = g_ascii_strdown(path, -1);

    return g_str_has_suffix(lower, "/manifest.mf.txt") ||
           (g_str_has_suffix(lower, "/manifest.mf") &&
            !g_str_has_suffix(lower, "/meta-inf/manifest.mf"));
}

/* Returns whether @path is a folder in which to look further. */
static gboolean read_one(Scan *scan, const char *path)
{
    g_autofree char *manifest = find_manifest(path);
    struct stat status;

    if (manifest && read_bundle(scan, LS_BUNDLE_FOLDER, path, manifest))
        return FALSE;

    gboolean exists = stat(path, &status) == 0;
    if (exists && S_ISDIR(status.st_mode))
        return ls_visits_add(scan->visited, &status);
    if (is_archive(path) && (!exists || ls_visits_add(scan->visited, &status)))
        read_bundle(scan, LS_BUNDLE_ARCHIVE, path, path);
    else if (is_misplaced_manifest(path))
        report_no_bundle(scan, get_relative(scan, path), MISPLACED);
    return FALSE;
}

static gboolean read_any(Scan *scan, const char *path, guint depth, GError **error);

static gboolean read_children(Scan *scan, const char *folder, guint depth, GError **error)
{
    g_autoptr(GError) cause = NULL;
    g_autoptr(GPtrArray) paths = list_folder(folder, &cause);

    g_ptr_array_add(scan->set->inputs, g_strdup(folder));
    if (!paths) {
        report_unreadable(scan, get_relative(scan, folder), cause);
        return TRUE;
    }
    if (depth == 0)
        ls_job_begin(scan->job, _("Reading manifests"), paths->len);
    for (guint i = 0; i < paths->len; i++) {
        if (!read_any(scan, paths->pdata[i], depth + 1, error))
            return FALSE;
        ls_job_advance(scan->job, depth == 0);
    }
    return TRUE;
}

static gboolean read_any(Scan *scan, const char *path, guint depth, GError **error)
{
    if (read_one(scan, path) && depth < LS_LIMIT_NESTING)
        return read_children(scan, path, depth, error);
    if (scan->set->bundles->len > LS_LIMIT_BUNDLES)
        return ls_fail(error, LS_ERROR_LIMIT, _("%s holds more than %u bundles"), scan->base,
                       LS_LIMIT_BUNDLES);
    if ((guint64)scan->set->capabilities->len + scan->set->requirements->len > MAX_CLAUSES)
        return ls_fail(error, LS_ERROR_LIMIT,
                       _("The bundles in %s provide and require more than %u million things"),
                       scan->base, MAX_CLAUSES / 1000000);
    return ls_job_check(scan->job, error);
}

static gboolean is_manifest_file(const char *path)
{
    return ls_has_extension(path, "mf") && !g_file_test(path, G_FILE_TEST_IS_DIR);
}

/* The bundle's folder, for the path of its manifest. */
static char *get_manifest_owner(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(folder);

    return g_ascii_strcasecmp(name, "META-INF") == 0 ? g_path_get_dirname(folder)
                                                     : g_steal_pointer(&folder);
}

gboolean ls_bundle_set_read_path(LsBundleSet *set, const char *path, const char *base, LsJob *job,
                                 GError **error)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    g_autoptr(LsVisits) visited = ls_visits_new();
    Scan scan = { set, base, visited, job };
    struct stat status;

    if (stat(absolute, &status) != 0)
        return ls_fail(error, LS_ERROR_NOT_FOUND, _("%s cannot be read: %s"), path,
                       g_strerror(errno));
    if (S_ISDIR(status.st_mode) || is_archive(absolute))
        return read_any(&scan, absolute, 0, error);
    if (!is_manifest_file(absolute))
        return ls_fail(error, LS_ERROR_UNSUPPORTED,
                       _("%s is not a folder, a .jar, a .zip or a MANIFEST.MF"), path);

    g_autofree char *owner = get_manifest_owner(absolute);
    read_bundle(&scan, LS_BUNDLE_FOLDER, owner, absolute);
    return TRUE;
}

char *ls_bundles_get_base(const char *path)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);

    if (is_manifest_file(absolute))
        return get_manifest_owner(absolute);
    return g_file_test(absolute, G_FILE_TEST_IS_DIR) ? g_steal_pointer(&absolute)
                                                     : g_path_get_dirname(absolute);
}

static gboolean is_bundle_folder(const char *folder)
{
    g_autofree char *path = find_manifest(folder);
    g_autoptr(GBytes) bytes = path ? ls_read_file(path, NULL) : NULL;
    g_autoptr(LsManifest) manifest = bytes ? ls_manifest_parse(bytes) : NULL;

    return manifest && ls_manifest_describes_bundle(manifest);
}

char *ls_path_find_bundle(const char *path)
{
    g_autofree char *folder = g_canonicalize_filename(path, NULL);

    while (*folder && !is_bundle_folder(folder))
        *strrchr(folder, '/') = '\0';
    return *folder ? g_steal_pointer(&folder) : NULL;
}

char *ls_path_guess_bundles_folder(const char *path)
{
    g_autofree char *bundle = ls_path_find_bundle(path);
    g_autofree char *folder = bundle ? g_path_get_dirname(bundle) : NULL;

    return folder && !g_str_has_prefix(g_get_home_dir(), folder) ? g_steal_pointer(&folder)
                                                                 : g_steal_pointer(&bundle);
}

const char *ls_path_strip_bundle(const char *path, GHashTable *folders, gpointer *value)
{
    g_autofree char *folder = g_strdup(path);

    for (char *slash; (slash = strrchr(folder, '/'));) {
        *slash = '\0';
        if (g_hash_table_lookup_extended(folders, folder, NULL, value))
            return path + (slash - folder) + 1;
    }
    return NULL;
}

static gboolean glance(const char *path, guint depth, guint *n_left)
{
    g_autoptr(GDir) dir = g_dir_open(path, 0, NULL);

    if (!dir) {
        gboolean is_wrapping = FALSE;
        g_autoptr(GBytes) bytes =
            is_archive(path) ? read_archived_manifest(path, &is_wrapping, NULL) : NULL;

        return bytes || is_wrapping;
    }

    g_autofree char *manifest = find_manifest(path);
    for (const char *name;
         !manifest && depth > 0 && *n_left > 0 && (name = g_dir_read_name(dir));) {
        g_autofree char *child = g_build_filename(path, name, NULL);

        --*n_left;
        if (name[0] != '.' && glance(child, depth - 1, n_left))
            return TRUE;
    }
    return manifest != NULL;
}

gboolean ls_path_holds_bundles(const char *path)
{
    guint n_left = GLANCE_ENTRIES;

    if (is_manifest_file(path) || is_archive(path))
        return g_file_test(path, G_FILE_TEST_EXISTS);
    for (guint depth = 1; depth <= GLANCE_DEPTH; depth++) {
        if (glance(path, depth, &n_left))
            return TRUE;
    }
    return FALSE;
}
