#include "install/ls-test-server.h"

#include <string.h>

static void send_all(GIOStream *connection, const char *data, gsize size)
{
    g_output_stream_write_all(g_io_stream_get_output_stream(connection), data, size, NULL, NULL,
                              NULL);
}

static char *read_path(GIOStream *connection)
{
    g_autoptr(GDataInputStream) in =
        g_data_input_stream_new(g_io_stream_get_input_stream(connection));
    g_autofree char *request = g_data_input_stream_read_line(in, NULL, NULL, NULL);
    g_auto(GStrv) words = g_strsplit(request, " ", 3);

    for (gboolean has_more = TRUE; has_more;) {
        g_autofree char *line = g_data_input_stream_read_line(in, NULL, NULL, NULL);

        has_more = line && strlen(line) > 1;
    }
    return g_uri_unescape_string(words[1] + 1, NULL);
}

static void answer(LsTestServer *server, GIOStream *connection)
{
    g_autofree char *path = read_path(connection);
    g_autofree char *file = g_build_filename(server->root, path, NULL);
    g_autofree char *body = NULL;
    gsize size = 0;
    const char *status = g_str_has_suffix(path, "moved") ? "302 Found\r\nLocation: /index.xml"
                         : g_file_get_contents(file, &body, &size, NULL) ? "200 OK"
                                                                         : "404 Not Found";
    g_autofree char *head = g_strdup_printf(
        "HTTP/1.1 %s\r\nConnection: close\r\nContent-Length: %zu\r\n\r\n", status, size);
    gboolean is_cut = g_strcmp0(path, server->cut_off) == 0;

    g_string_append_printf(server->log, "%s ", path);
    send_all(connection, head, strlen(head));
    if (body)
        send_all(connection, body, is_cut ? size / 2 : size);
    if (is_cut && server->interrupted)
        ls_job_cancel(server->interrupted);
}

static gpointer serve(gpointer data)
{
    LsTestServer *server = data;

    for (GSocket *client; (client = g_socket_accept(server->socket, server->stop, NULL));) {
        g_autoptr(GSocketConnection) connection =
            g_socket_connection_factory_create_connection(client);

        answer(server, G_IO_STREAM(connection));
        g_object_unref(client);
    }
    return NULL;
}

LsTestServer *ls_test_server_new(const char *root)
{
    LsTestServer *server = g_new0(LsTestServer, 1);
    g_autoptr(GSocketAddress) any_port = g_inet_socket_address_new_from_string("127.0.0.1", 0);

    server->socket =
        g_socket_new(G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, NULL);
    g_assert_true(g_socket_bind(server->socket, any_port, FALSE, NULL));
    g_assert_true(g_socket_listen(server->socket, NULL));

    g_autoptr(GSocketAddress) address = g_socket_get_local_address(server->socket, NULL);
    server->url = g_strdup_printf("http://127.0.0.1:%u/",
                                  g_inet_socket_address_get_port(G_INET_SOCKET_ADDRESS(address)));
    server->log = g_string_new(NULL);
    server->root = g_strdup(root);
    server->stop = g_cancellable_new();
    server->thread = g_thread_new("server", serve, server);
    return server;
}

void ls_test_server_free(LsTestServer *server)
{
    g_cancellable_cancel(server->stop);
    g_thread_join(server->thread);
    g_object_unref(server->stop);
    g_object_unref(server->socket);
    g_string_free(server->log, TRUE);
    g_free(server->root);
    g_free(server->url);
    g_free(server);
}
