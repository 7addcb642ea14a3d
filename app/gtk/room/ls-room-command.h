#pragma once

#include "gtk/room/ls-room-plan.h"

/* Adds the arguments with which levelscope-cli shows @scene, built from @plan. FALSE when no
 * command line can: the room is not in a file, or nothing at all was chosen as solid. */
gboolean ls_room_command_build(const LsRoomScene *scene, const LsRoomPlan *plan,
                               GStrvBuilder *arguments);
