#pragma once

#include "base/ls-geometry.h"

/* Moves @rects, in order, each to the highest free place of a page that is shaped like a screen.
 * They grow a little wider, so that their sides line up. Empty ones are left alone. */
void ls_pack_tiles(LsRect *rects, guint n_rects);
