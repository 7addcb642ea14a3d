#pragma once

#include "gtk/room/ls-room-plan.h"

/* The Change button: tick boxes for the layers and values that are solid, remembered for each
 * file. It hides itself when the level has nothing to choose from. */
#define LS_TYPE_SOLID_CHOOSER (ls_solid_chooser_get_type())
G_DECLARE_FINAL_TYPE(LsSolidChooser, ls_solid_chooser, LS, SOLID_CHOOSER, AdwBin)

/* @controller must outlive it. */
LsSolidChooser *ls_solid_chooser_new(LsController *controller);

void ls_solid_chooser_fill_plan(LsSolidChooser *self, LsRoomPlan *plan);

/* Call it for a new view. */
void ls_solid_chooser_follow(LsSolidChooser *self);

/* Leaves the choice to the importer, from the next build on. */
void ls_solid_chooser_forget(LsSolidChooser *self);
