#pragma once

#include "bundles/install/ls-plan.h"

/* Fetches the bundles of @plan into a hidden folder, checks that they really load as planned, and
 * only then moves them into place. After a failure or a cancel, the plan's folder is as it was. */
gboolean ls_plan_carry_out(const LsPlan *plan, LsJob *job, GError **error);
