#pragma once

#include "base/ls-job.h"
#include "rooms/ls-lattice.h"
#include "rooms/ls-segments.h"

/* In the outlines that are left once what lies inside other solids is gone. */
#define LS_LIMIT_CROSSINGS 1000000U
#define LS_LIMIT_CLOSE_EDGE_PAIRS ((guint64)1 << 28)

/* The box of an edge, grown so that it meets those of the edges within @reach. An edge that is far
 * shorter than that looks less far, or it would meet thousands; but never less than @least. */
static inline LsRect ls_grow_edge_box(LsRect box, double reach, double least)
{
    double margin = MIN(reach / 2, 8 * (ls_rect_width(box) + ls_rect_height(box)));

    return ls_rect_grow(box, MAX(margin, least / 2));
}

/* Cuts segments until they meet at their ends only. What is closer than the lattice's weld is
 * joined first; crossings are then snap-rounded, which cannot make new ones.
 *
 * Takes @segments, and returns them tidy. Fails with LS_ERROR_LIMIT past either limit, and when
 * the boxes of more than @max_pairs pairs of crowded segments overlap. */
GArray *ls_segments_node(GArray *segments, const LsLattice *lattice, guint64 max_pairs, LsJob *job,
                         GError **error);
