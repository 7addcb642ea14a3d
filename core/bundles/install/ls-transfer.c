#include "bundles/install/ls-transfer.h"

#include "base/ls-error.h"
#include "base/ls-install.h"
#include "base/ls-path.h"

#include <glib/gi18n.h>
#include <string.h>

gboolean ls_uri_is_remote(const char *uri)
{
    const char *scheme = g_uri_peek_scheme(uri);

    return g_strcmp0(scheme, "http") == 0 || g_strcmp0(scheme, "https") == 0;
}

char *ls_uri_follow(const char *base, const char *reference, GError **error)
{
    g_autofree char *slashed = g_strstrip(ls_path_dup_slashed(reference));
    g_autofree char *escaped = g_uri_escape_string(
        slashed,
        G_URI_RESERVED_CHARS_GENERIC_DELIMITERS G_URI_RESERVED_CHARS_SUBCOMPONENT_DELIMITERS "%",
        FALSE);
    g_autofree char *uri = g_uri_resolve_relative(base, escaped, G_URI_FLAGS_ENCODED, error);

    if (!uri || ls_uri_is_remote(uri))
        return g_steal_pointer(&uri);
    if (g_strcmp0(g_uri_peek_scheme(uri), "file") != 0)
        ls_fail(error, LS_ERROR_UNSUPPORTED, _("Only files, http and https can be fetched"));
    else if (ls_uri_is_remote(base))
        ls_fail(error, LS_ERROR_REFUSED,
                _("An index on the web may not lead to files on this computer"));
    else
        return g_steal_pointer(&uri);
    return NULL;
}

char *ls_uri_describe(const char *uri)
{
    g_autofree char *path = g_filename_from_uri(uri, NULL, NULL);
    g_autoptr(GUri) parsed = g_uri_parse(uri, G_URI_FLAGS_ENCODED | G_URI_FLAGS_HAS_PASSWORD, NULL);

    if (path || !parsed)
        return g_filename_display_name(path ? path : uri);
    return g_uri_to_string_partial(parsed, G_URI_HIDE_PASSWORD);
}

static gboolean pass_on(GInputStream *stream, LsSink sink, gpointer data, LsJob *job,
                        GError **error)
{
    char block[1 << 16];
    gssize size;

    while ((size = g_input_stream_read(stream, block, sizeof block, ls_job_get_cancellable(job),
                                       error)) > 0) {
        if (!sink(block, (gsize)size, data, error))
            return FALSE;
    }
    return size == 0;
}

/* The cause is the last line, after whatever the libraries had to say. */
static gboolean check_outcome(GSubprocess *child, GError **error)
{
    char said[4096] = "";

    g_input_stream_read_all(g_subprocess_get_stderr_pipe(child), said, sizeof said - 1, NULL, NULL,
                            NULL);

    const char *line = strrchr(g_strchomp(said), '\n');
    return g_subprocess_get_successful(child) || ls_fail(error, LS_ERROR_FAILED, "%s",
                                                         line    ? line + 1
                                                         : *said ? said
                                                                 : _("The download was cut off"));
}

static gboolean download(const char *uri, LsSink sink, gpointer data, char **final_uri, LsJob *job,
                         GError **error)
{
    g_autofree char *program = ls_install_find(LS_INSTALL_FETCH_PROGRAM);
    g_autoptr(GSubprocess) child = g_subprocess_new(
        G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE, error, program, uri, NULL);

    if (!child)
        return FALSE;

    g_autoptr(GDataInputStream) out = g_data_input_stream_new(g_subprocess_get_stdout_pipe(child));
    g_autofree char *address =
        g_data_input_stream_read_line(out, NULL, ls_job_get_cancellable(job), NULL);
    gboolean has_ended = pass_on(G_INPUT_STREAM(out), sink, data, job, error);

    if (!has_ended)
        g_subprocess_force_exit(child);
    g_subprocess_wait(child, NULL, NULL);
    if (final_uri)
        *final_uri = g_strdup(address && ls_uri_is_remote(address) ? address : uri);
    return has_ended && check_outcome(child, error);
}

gboolean ls_transfer(const char *uri, LsSink sink, gpointer data, char **final_uri, LsJob *job,
                     GError **error)
{
    if (ls_uri_is_remote(uri))
        return download(uri, sink, data, final_uri, job, error);

    g_autofree char *path = g_filename_from_uri(uri, NULL, error);
    g_auto(LsSpan) file = { 0 };

    if (final_uri)
        *final_uri = g_strdup(uri);
    return path && ls_span_open(path, &file, error) && ls_span_stream(&file, sink, data, error);
}
