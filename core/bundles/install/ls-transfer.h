#pragma once

#include "base/ls-job.h"
#include "formats/ls-span.h"

/* Reading from file:, http: and https: addresses. Errors give the cause alone. */

gboolean ls_uri_is_remote(const char *uri);

/* Where @reference leads from the file at @base. A remote file cannot lead to a local one. */
char *ls_uri_follow(const char *base, const char *reference, GError **error);

/* A path for a local file, and no password for a remote one. */
char *ls_uri_describe(const char *uri);

/* Feeds all that is at @uri to @sink. Unless it is NULL, @final_uri receives the address after
 * any redirects, which the caller frees even on failure. */
gboolean ls_transfer(const char *uri, LsSink sink, gpointer data, char **final_uri, LsJob *job,
                     GError **error);
