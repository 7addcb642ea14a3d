#pragma once

#include "gtk/room/ls-room-plan.h"

/* A button that shows a file's levels as thumbnails, and activates "view.level" with the id of the
 * one picked. It hides itself when the file has only one. */
#define LS_TYPE_LEVEL_PICKER (ls_level_picker_get_type())
G_DECLARE_FINAL_TYPE(LsLevelPicker, ls_level_picker, LS, LEVEL_PICKER, AdwBin)

/* @controller must outlive it. */
LsLevelPicker *ls_level_picker_new(LsController *controller);

/* Call it for a new view. */
void ls_level_picker_follow(LsLevelPicker *self);
