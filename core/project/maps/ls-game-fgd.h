#pragma once

#include "formats/source/ls-fgd.h"
#include "formats/source/ls-gameinfo.h"

/* Adds to @fgd the entity classes of the game whose @info lies in @game_folder, if it has any.
 * Returns: (transfer full): the paths of the files read. */
GPtrArray *ls_game_read_fgd(LsFgd *fgd, const LsGameInfo *info, const char *game_folder);
