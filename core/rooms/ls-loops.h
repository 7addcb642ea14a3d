#pragma once

#include "rooms/ls-room.h"

/* A room's outline, chained into the closed loops that run around its open space. */
typedef struct LsLoops LsLoops;

/* Borrows @room. */
LsLoops *ls_loops_new(const LsRoom *room);
void ls_loops_free(LsLoops *loops);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LsLoops, ls_loops_free)

/* A point on an edge of the outline. */
typedef struct {
    guint32 edge;
    LsPoint at;
} LsShorePoint;

/* Whether a dam from @a to @b would shut off nothing but a nook: a dead end that is nowhere much
 * wider than a hairline, such as the tip of a wedge. */
gboolean ls_loops_enclose_nook(const LsLoops *loops, LsShorePoint a, LsShorePoint b);
