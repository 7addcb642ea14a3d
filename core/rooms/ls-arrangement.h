#pragma once

#include "rooms/ls-noding.h"

/* Beyond the bounds all is solid. */
#define LS_WINDING_OUTSIDE 1

/* The edges of the solids and of the bounds as noded, tidy segments, ready for a sweep. Open space
 * has a winding of 0. @order lists the solids, neighbours together. */
GArray *ls_arrange(const LsSolids *solids, const guint32 *order, const LsLattice *lattice,
                   LsJob *job, GError **error);
