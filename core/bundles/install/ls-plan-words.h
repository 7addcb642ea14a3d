#pragma once

#include "bundles/install/ls-plan.h"
#include "bundles/install/ls-selection.h"

/* Adds at least one error that says why @selection does not work. */
void ls_selection_explain(const LsSelection *selection, const LsSelectionGoal *goal,
                          GPtrArray *problems);

/* Gives @plan its verdict, and the @obstacles that stop @newest. It has a target if any version
 * works. */
void ls_plan_conclude(LsPlan *plan, const LsBundle *newest, const GPtrArray *obstacles);
