#pragma once

#include "rooms/import/ls-level.h"

/* Saves a room file at @path, whole or not at all, and never over one of @inputs (may be NULL).
 * ls_level_import() reads it back exactly. @tile_size is 0 by 0 for a room with no grid, and
 * @pours holds LsSavedPour values or is NULL. */
gboolean ls_room_file_save(const char *path, const LsSolids *solids, LsRect bounds,
                           LsPoint tile_size, const GArray *pours, const GPtrArray *inputs,
                           GError **error);
