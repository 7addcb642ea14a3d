#include "cli/ls-interruption.h"

#include <glib-unix.h>
#include <stdatomic.h>

static const int signals[] = { SIGINT, SIGTERM };

struct LsInterruption {
    LsJob *job;
    GMainContext *context;
    GThread *listener;
    atomic_bool is_over;
};

static gboolean cancel(gpointer job)
{
    ls_job_cancel(job);
    return G_SOURCE_REMOVE; /* a second signal ends the process */
}

static gpointer listen_for_signals(gpointer data)
{
    LsInterruption *self = data;

    while (!self->is_over)
        g_main_context_iteration(self->context, TRUE);
    return NULL;
}

LsInterruption *ls_interruption_new(void)
{
    LsInterruption *self = g_new0(LsInterruption, 1);

    self->job = ls_job_new();
    self->context = g_main_context_new();
    for (gsize i = 0; i < G_N_ELEMENTS(signals); i++) {
        g_autoptr(GSource) source = g_unix_signal_source_new(signals[i]);

        g_source_set_callback(source, cancel, self->job, NULL);
        g_source_attach(source, self->context);
    }
    self->listener = g_thread_new("signals", listen_for_signals, self);
    return self;
}

void ls_interruption_free(LsInterruption *interruption)
{
    interruption->is_over = TRUE;
    g_main_context_wakeup(interruption->context);
    g_thread_join(interruption->listener);
    g_main_context_unref(interruption->context);
    ls_job_unref(interruption->job);
    g_free(interruption);
}

LsJob *ls_interruption_get_job(LsInterruption *interruption)
{
    return interruption->job;
}
