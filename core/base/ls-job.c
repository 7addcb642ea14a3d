#include "base/ls-job.h"

#include <stdatomic.h>

struct LsJob {
    GCancellable *cancellable;
    _Atomic(const char *) stage;
    atomic_uint n_done, n_steps;
};

LsJob *ls_job_new(void)
{
    LsJob *job = g_atomic_rc_box_new0(LsJob);

    job->cancellable = g_cancellable_new();
    return job;
}

LsJob *ls_job_ref(LsJob *job)
{
    return g_atomic_rc_box_acquire(job);
}

static void clear_job(gpointer data)
{
    LsJob *job = data;

    g_object_unref(job->cancellable);
}

void ls_job_unref(LsJob *job)
{
    g_atomic_rc_box_release_full(job, clear_job);
}

void ls_job_cancel(LsJob *job)
{
    g_cancellable_cancel(job->cancellable);
}

GCancellable *ls_job_get_cancellable(LsJob *job)
{
    return job ? job->cancellable : NULL;
}

gboolean ls_job_check(LsJob *job, GError **error)
{
    return !job || !g_cancellable_set_error_if_cancelled(job->cancellable, error);
}

void ls_job_begin(LsJob *job, const char *stage, guint n_steps)
{
    if (!job)
        return;
    job->stage = stage;
    job->n_done = 0;
    job->n_steps = n_steps;
}

void ls_job_advance(LsJob *job, guint n_steps)
{
    if (job)
        job->n_done += n_steps;
}

const char *ls_job_get_stage(LsJob *job)
{
    return job->stage;
}

double ls_job_get_fraction(LsJob *job)
{
    guint n_steps = job->n_steps;
    double n_done = job->n_done;

    return n_steps > 0 ? MIN(n_done / n_steps, 1.0) : -1.0;
}
