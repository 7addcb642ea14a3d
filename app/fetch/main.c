/* levelscope-fetch URL: prints the address that answered on one line, and then what it sent. A
 * failure's cause goes to standard error. It is a program of its own so that nothing else has to
 * load libsoup, or is able to reach the network. */

#include "base/ls-error.h"
#include "base/ls-install.h"

#include "ls-config.h"

#include <glib/gi18n.h>
#include <libsoup/soup.h>
#include <stdio.h>

#define PATIENCE_SECONDS 30

static gboolean pass_on(GInputStream *body, SoupMessageHeaders *headers, GError **error)
{
    char block[1 << 16];
    goffset total = 0;
    gssize size;

    while ((size = g_input_stream_read(body, block, sizeof block, NULL, error)) > 0)
        total += (goffset)fwrite(block, 1, (gsize)size, stdout);
    return size == 0 && (total >= soup_message_headers_get_content_length(headers) ||
                         ls_fail(error, LS_ERROR_FAILED, _("The download was cut off")));
}

static void redirected_cb(SoupMessage *message, GCancellable *downgraded)
{
    if (!g_str_equal(g_uri_get_scheme(soup_message_get_uri(message)), "https"))
        g_cancellable_cancel(downgraded);
}

static GInputStream *send_request(SoupSession *session, SoupMessage *message, GError **error)
{
    g_autoptr(GCancellable) downgraded = g_cancellable_new();
    g_autoptr(GInputStream) body = NULL;

    if (g_str_equal(g_uri_get_scheme(soup_message_get_uri(message)), "https"))
        g_signal_connect_object(message, "restarted", G_CALLBACK(redirected_cb), downgraded, 0);
    body = soup_session_send(session, message, downgraded, error);
    if (!g_cancellable_is_cancelled(downgraded))
        return g_steal_pointer(&body);
    g_clear_error(error);
    ls_fail(error, LS_ERROR_REFUSED,
            _("The server leads from https to plain http, where anyone could change the download"));
    return NULL;
}

static gboolean fetch(const char *url, GError **error)
{
    g_autoptr(SoupSession) session = soup_session_new_with_options(
        "timeout", PATIENCE_SECONDS, "user-agent", "Levelscope/" LS_VERSION, NULL);
    g_autoptr(SoupMessage) message = soup_message_new(SOUP_METHOD_GET, url);

    if (!message)
        return ls_fail(error, LS_ERROR_MALFORMED, _("It is not a web address"));

    /* Sizes and checksums are those of the bytes as the server keeps them. */
    soup_session_remove_feature_by_type(session, SOUP_TYPE_CONTENT_DECODER);

    g_autoptr(GInputStream) body = send_request(session, message, error);
    if (!body)
        return FALSE;

    guint status = soup_message_get_status(message);
    if (status != SOUP_STATUS_OK)
        return ls_fail(error, LS_ERROR_FAILED, _("The server answered %u, “%s”"), status,
                       soup_status_get_phrase(status));

    g_autofree char *address = g_uri_to_string(soup_message_get_uri(message));
    puts(address);
    return pass_on(body, soup_message_get_response_headers(message), error);
}

int main(int argc, char **argv)
{
    g_autoptr(GError) error = NULL;

    ls_install_init_locale();
    if (fetch(argc == 2 ? argv[1] : "", &error))
        return 0;
    fprintf(stderr, "%s\n", error->message);
    return 1;
}
