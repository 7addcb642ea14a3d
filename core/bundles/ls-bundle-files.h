#pragma once

#include "base/ls-job.h"
#include "bundles/ls-bundle-set.h"

/* Adds the bundles at @path in the order of their names. It is a bundle's folder, archive or
 * manifest, or a folder that holds bundles at any depth. Places are named relative to @base, an
 * absolute folder. A bundle that cannot be read is a problem; only @path itself can fail. */
gboolean ls_bundle_set_read_path(LsBundleSet *set, const char *path, const char *base, LsJob *job,
                                 GError **error);

/* The absolute folder that holds the bundles at @path. */
char *ls_bundles_get_base(const char *path);

/* The absolute folder of the nearest bundle that @path is or lies in, or NULL. */
char *ls_path_find_bundle(const char *path);

/* The folder around the bundle that @path lies in, or NULL. Where that would take in the home
 * folder, which is too large to search, it is the bundle's own. */
char *ls_path_guess_bundles_folder(const char *path);

/* The part of @path after the innermost of the folders that are the keys of @folders, or NULL.
 * Unless it is NULL, @value receives that folder's. */
const char *ls_path_strip_bundle(const char *path, GHashTable *folders, gpointer *value);

/* Whether @path is a bundle, or a folder with one near its top. Quick, even for a large folder. */
gboolean ls_path_holds_bundles(const char *path);
