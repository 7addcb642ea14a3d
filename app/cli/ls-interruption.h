#pragma once

#include "base/ls-job.h"

/* While one exists, Ctrl+C and SIGTERM cancel its job and do not end the process, so that work
 * can take its half-written files away. */
typedef struct LsInterruption LsInterruption;

LsInterruption *ls_interruption_new(void);
void ls_interruption_free(LsInterruption *interruption);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LsInterruption, ls_interruption_free)

LsJob *ls_interruption_get_job(LsInterruption *interruption);
