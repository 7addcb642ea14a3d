#pragma once

#include "render/room/ls-room-scene.h"

/* The kinds before LS_THING_N_LISTED make up the contents, in this order. */
typedef enum {
    LS_THING_LEAK,
    LS_THING_POCKET,
    LS_THING_SOURCE,
    LS_THING_POOL,
    LS_THING_BASIN,
    LS_THING_SOLID,
    LS_THING_CELL,
    LS_THING_N_LISTED,
    LS_THING_STRIP_CELL = LS_THING_N_LISTED, /* the part of a cell that lies in one strip */
    LS_THING_PLACE,
    LS_THING_NONE,
} LsRoomThingKind;

/* Something in a room that can be selected. Its subject mostly names it by a point within it,
 * since numbers shift when the level changes. */
typedef struct {
    LsRoomThingKind kind;
    guint32 index; /* of the leak, region, source, pool, basin, solid or cell */
    LsPoint at;    /* a strip cell's centre, a place, or the tile meant in a run; otherwise NAN */
} LsRoomThing;

static inline LsRoomThing ls_room_thing(LsRoomThingKind kind, guint32 index)
{
    return (LsRoomThing){ index == LS_NONE ? LS_THING_NONE : kind, index, { NAN, NAN } };
}

/* LS_THING_NONE for a NULL @subject, and for one that @scene does not have. */
LsRoomThing ls_room_thing_find(const LsRoomScene *scene, const char *subject);

/* What is on top at @point among the layers that @frame shows. */
LsRoomThing ls_room_thing_pick(const LsRoomScene *scene, const LsFrame *frame, LsPoint point);

/* NULL for LS_THING_NONE. Sources and solids that are named by index need no @scene. */
char *ls_room_thing_get_subject(const LsRoomScene *scene, LsRoomThing thing);

LsRect ls_room_thing_get_box(const LsRoomScene *scene, LsRoomThing thing);

/* The shape of a cell or a strip cell. */
LsCell ls_room_thing_get_cell(const LsRoomScene *scene, LsRoomThing thing);

/* The leak through which water leaves at @spill, or else that place. */
LsRoomThing ls_room_thing_at_spill(const LsRoomScene *scene, LsPoint spill);

/* The pool that covers the bottom of @cell. */
LsRoomThing ls_room_thing_pool_in(const LsRoomScene *scene, guint32 cell);

/* How many things of a listed @kind there are, the one at @rank among them, and the reverse. A
 * basin that is not listed has the rank LS_NONE. */
guint32 ls_room_thing_count(const LsRoomScene *scene, LsRoomThingKind kind);
LsRoomThing ls_room_thing_at_rank(const LsRoomScene *scene, LsRoomThingKind kind, guint32 rank);
guint32 ls_room_thing_get_rank(const LsRoomScene *scene, LsRoomThing thing);
