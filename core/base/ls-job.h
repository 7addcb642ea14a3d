#pragma once

#include <gio/gio.h>

/* The link between one piece of work and whoever waits for it: progress goes one way and
 * cancellation the other. Safe on any thread. Workers may be given NULL, which reports to
 * nobody and is never cancelled. */
typedef struct LsJob LsJob;

LsJob *ls_job_new(void);
LsJob *ls_job_ref(LsJob *job);
void ls_job_unref(LsJob *job);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LsJob, ls_job_unref)

void ls_job_cancel(LsJob *job);
GCancellable *ls_job_get_cancellable(LsJob *job);

/* Returns FALSE, with G_IO_ERROR_CANCELLED, when the worker should stop. Cheap. */
gboolean ls_job_check(LsJob *job, GError **error);

/* Starts a stage of @n_steps steps, 0 if unknown. @stage is a translated static string. */
void ls_job_begin(LsJob *job, const char *stage, guint n_steps);
void ls_job_advance(LsJob *job, guint n_steps);

/* NULL before the first stage. */
const char *ls_job_get_stage(LsJob *job);

/* From 0 to 1 within the stage, or negative when its length is unknown. */
double ls_job_get_fraction(LsJob *job);
