#pragma once

#include "base/ls-job.h"

/* Serves a folder over HTTP on a free port of the loopback interface. */
typedef struct {
    char *url;           /* ends in a slash */
    GString *log;        /* each path asked for, and a space */
    const char *cut_off; /* this path loses its second half; may be NULL */
    LsJob *interrupted;  /* cancelled while the path above is half sent; may be NULL */

    char *root;
    GSocket *socket;
    GCancellable *stop;
    GThread *thread;
} LsTestServer;

/* The path "moved" redirects to "index.xml". */
LsTestServer *ls_test_server_new(const char *root);
void ls_test_server_free(LsTestServer *server);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LsTestServer, ls_test_server_free)
