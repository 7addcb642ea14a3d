#include "render/room/ls-room-thing.h"

#include "base/ls-order.h"
#include "render/room/ls-room-paint.h"

/* A subject is "kind:X,Y" or "kind:INDEX". */
static const char *const prefixes[] = {
    [LS_THING_LEAK] = "leak:", [LS_THING_POCKET] = "pocket:",         [LS_THING_SOURCE] = "source:",
    [LS_THING_POOL] = "pool:", [LS_THING_BASIN] = "basin:",           [LS_THING_SOLID] = "solid:",
    [LS_THING_CELL] = "cell:", [LS_THING_STRIP_CELL] = "strip-cell:", [LS_THING_PLACE] = "at:",
};

static LsRoomThing nothing(void)
{
    return ls_room_thing(LS_THING_NONE, LS_NONE);
}

static double distance(LsPoint a, LsPoint b)
{
    return hypot(a.x - b.x, a.y - b.y);
}

static const LsLeak *get_leak(const LsRoomScene *scene, guint32 index)
{
    return &g_array_index(scene->report->leaks, LsLeak, index);
}

static LsPoint get_source_point(const LsRoomScene *scene, guint32 index)
{
    return g_array_index(scene->report->water->sources, LsSource, index).at;
}

static LsPoint get_region_point(const LsRoom *room, guint32 region)
{
    return ls_cell_get_center(&room->cells[room->regions[region].cell]);
}

/* Leaks are sorted from top to bottom. */
static guint32 find_first_leak_below(const LsRoomScene *scene, double y)
{
    guint32 low = 0;

    for (guint32 high = scene->report->leaks->len; low < high;) {
        guint32 middle = low + (high - low) / 2;

        if (get_leak(scene, middle)->at.y < y)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static LsRoomThing find_leak(const LsRoomScene *scene, LsPoint point, double radius)
{
    guint32 nearest = LS_NONE;

    for (guint32 i = find_first_leak_below(scene, point.y - radius);
         i < scene->report->leaks->len && get_leak(scene, i)->at.y <= point.y + radius; i++) {
        if (distance(get_leak(scene, i)->at, point) <= radius) {
            radius = distance(get_leak(scene, i)->at, point);
            nearest = i;
        }
    }
    return ls_room_thing(LS_THING_LEAK, nearest);
}

LsRoomThing ls_room_thing_pool_in(const LsRoomScene *scene, guint32 cell)
{
    const LsPool *pool = ls_water_find_pool(scene->water, cell);

    return pool ? ls_room_thing(LS_THING_POOL, pool - ls_room_scene_get_pool(scene, 0)) : nothing();
}

static LsRoomThing find_pocket(const LsRoom *room, guint32 cell)
{
    guint32 region = room->cells[cell].region;

    return room->regions[region].sealed ? ls_room_thing(LS_THING_POCKET, region) : nothing();
}

static LsRoomThing find_strip_cell(const LsRoomScene *scene, guint32 cell, LsPoint point)
{
    LsRoomThing thing = { LS_THING_STRIP_CELL, cell, point };
    LsCell slice = ls_room_thing_get_cell(scene, thing);

    thing.at = ls_cell_get_center(&slice);
    return thing;
}

/* A tile is named by its middle, so that it is found again when the runs of tiles change. */
static LsRoomThing find_solid(const LsRoom *room, LsPoint point)
{
    LsRoomThing thing = ls_room_thing(LS_THING_SOLID, ls_room_find_solid(room, point));
    const LsTileGrid *grid = &room->solids->grid;
    LsPoint middle;

    if (thing.kind == LS_THING_NONE || ls_room_get_tile_area(room) <= 0 ||
        g_array_index(room->solids->origins, LsSolidOrigin, thing.index).kind != LS_ORIGIN_TILE)
        return thing;
    middle.x =
        grid->origin.x + (floor((point.x - grid->origin.x) / grid->width) + 0.5) * grid->width;
    middle.y =
        grid->origin.y + (floor((point.y - grid->origin.y) / grid->height) + 0.5) * grid->height;
    if (ls_room_find_solid(room, middle) == thing.index)
        thing.at = middle;
    return thing;
}

static LsRoomThing find_in_open_space(const LsRoomScene *scene, LsRoomThingKind kind, LsPoint point)
{
    guint32 cell = ls_room_find_cell(scene->room, point);

    if (cell == LS_NONE)
        return nothing();
    switch (kind) {
    case LS_THING_POCKET:
        return find_pocket(scene->room, cell);
    case LS_THING_POOL:
        return ls_room_thing_pool_in(scene, cell);
    case LS_THING_STRIP_CELL:
        return find_strip_cell(scene, cell, point);
    case LS_THING_CELL:
        return ls_room_thing(kind, cell);
    default:
        return nothing();
    }
}

static LsRoomThing find_by_point(const LsRoomScene *scene, LsRoomThingKind kind, LsPoint point)
{
    switch (kind) {
    case LS_THING_LEAK:
        return find_leak(scene, point, scene->room->hairline);
    case LS_THING_SOLID:
        return find_solid(scene->room, point);
    case LS_THING_PLACE:
        return (LsRoomThing){ kind, 0, point };
    default:
        return find_in_open_space(scene, kind, point);
    }
}

static LsRoomThing find_by_index(const LsRoomScene *scene, LsRoomThingKind kind, double index)
{
    guint32 count = 0;
    LsRoomThing thing;

    if (kind == LS_THING_SOURCE)
        count = scene->report->water->sources->len;
    else if (kind == LS_THING_BASIN)
        count = scene->report->basins->n_basins;
    else if (kind == LS_THING_SOLID)
        count = ls_solids_count(scene->room->solids);
    if (index < 0 || index >= count)
        return nothing();
    thing = ls_room_thing(kind, (guint32)index);
    return ls_room_thing_get_rank(scene, thing) == LS_NONE ? nothing() : thing;
}

static LsRoomThing parse(const LsRoomScene *scene, LsRoomThingKind kind, const char *numbers)
{
    char *end;
    LsPoint point = { g_ascii_strtod(numbers, &end), 0 };

    if (end == numbers || !isfinite(point.x))
        return nothing();
    if (*end != ',')
        return *end ? nothing() : find_by_index(scene, kind, point.x);
    point.y = g_ascii_strtod(end + 1, &end);
    return *end || !isfinite(point.y) ? nothing() : find_by_point(scene, kind, point);
}

LsRoomThing ls_room_thing_find(const LsRoomScene *scene, const char *subject)
{
    for (guint kind = 0; subject && kind < G_N_ELEMENTS(prefixes); kind++) {
        if (g_str_has_prefix(subject, prefixes[kind]))
            return parse(scene, kind, subject + strlen(prefixes[kind]));
    }
    return nothing();
}

static LsRoomThing pick_source(const LsRoomScene *scene, LsPoint point, double radius)
{
    for (guint32 i = scene->report->water->sources->len; i > 0; i--) {
        if (distance(get_source_point(scene, i - 1), point) <= radius)
            return ls_room_thing(LS_THING_SOURCE, i - 1);
    }
    return nothing();
}

static LsRoomThing pick_tiny_pocket(const LsRoomScene *scene, LsPoint point, double radius)
{
    for (guint i = 0; i < scene->pockets->len; i++) {
        guint32 region = g_array_index(scene->pockets, guint32, i);

        if (distance(get_region_point(scene->room, region), point) <= radius &&
            ls_region_is_tiny_pocket(scene->room, &scene->room->regions[region]))
            return ls_room_thing(LS_THING_POCKET, region);
    }
    return nothing();
}

static LsRoomThing pick_spilling_pool(const LsRoomScene *scene, LsPoint point, double radius)
{
    for (guint32 i = 0; i < scene->water->pools->len; i++) {
        const LsRim *rim = ls_room_scene_get_spill(scene, ls_room_scene_get_pool(scene, i));

        if (rim && distance(rim->at, point) <= radius)
            return ls_room_thing(LS_THING_POOL, i);
    }
    return nothing();
}

static LsRoomThing pick_mark(const LsRoomScene *scene, const LsFrame *frame, LsPoint point)
{
    static const struct {
        LsRoomLayer layer;
        LsRoomThing (*pick)(const LsRoomScene *scene, LsPoint point, double radius);
    } marks[] = {
        { LS_ROOM_LAYER_WATER, pick_source },
        { LS_ROOM_LAYER_LEAKS, find_leak },
        { LS_ROOM_LAYER_LEAKS, pick_tiny_pocket },
        { LS_ROOM_LAYER_WATER, pick_spilling_pool },
    };
    LsRoomThing thing = nothing();

    for (guint i = 0; i < G_N_ELEMENTS(marks) && thing.kind == LS_THING_NONE; i++) {
        if (frame->layers & marks[i].layer)
            thing = marks[i].pick(scene, point, LS_MARK_RADIUS / frame->scale);
    }
    return thing;
}

static LsRoomThing pick_in_cell(const LsRoomScene *scene, guint32 layers, guint32 cell,
                                LsPoint point)
{
    const LsBasins *basins = scene->report->basins;
    const LsPool *pool = ls_water_find_pool(scene->water, cell);

    if (layers & LS_ROOM_LAYER_WATER && pool && point.y >= pool->level)
        return ls_room_thing_pool_in(scene, cell);
    if (layers & LS_ROOM_LAYER_BASINS &&
        point.y > ls_room_scene_get_shape(scene, basins->of_cell[cell])->brim)
        return find_by_index(scene, LS_THING_BASIN, ls_basins_find(basins, cell, point.y));
    if (layers & LS_ROOM_LAYER_POCKETS && find_pocket(scene->room, cell).kind != LS_THING_NONE)
        return find_pocket(scene->room, cell);
    if (layers & LS_ROOM_LAYER_STRIPS)
        return find_strip_cell(scene, cell, point);
    return ls_room_thing(LS_THING_CELL, cell);
}

LsRoomThing ls_room_thing_pick(const LsRoomScene *scene, const LsFrame *frame, LsPoint point)
{
    LsRoomThing mark = pick_mark(scene, frame, point);
    guint32 cell = ls_room_find_cell(scene->room, point);

    if (mark.kind != LS_THING_NONE)
        return mark;
    if (cell != LS_NONE)
        return pick_in_cell(scene, frame->layers, cell, point);
    return frame->layers & LS_ROOM_LAYER_SOLIDS ? find_solid(scene->room, point) : nothing();
}

/* The point that names @thing; NAN for one that is named by its index. */
static LsPoint get_anchor(const LsRoomScene *scene, LsRoomThing thing)
{
    guint32 cell = thing.index;

    switch (thing.kind) {
    case LS_THING_LEAK:
        return get_leak(scene, thing.index)->at;
    case LS_THING_POCKET:
        return get_region_point(scene->room, thing.index);
    case LS_THING_POOL:
        cell = ls_room_scene_get_shape(scene, ls_room_scene_get_pool(scene, thing.index)->basin)
                   ->deepest;
        G_GNUC_FALLTHROUGH;
    case LS_THING_CELL:
        return ls_cell_get_center(&scene->room->cells[cell]);
    default:
        return thing.at;
    }
}

char *ls_room_thing_get_subject(const LsRoomScene *scene, LsRoomThing thing)
{
    char x[G_ASCII_DTOSTR_BUF_SIZE];
    char y[G_ASCII_DTOSTR_BUF_SIZE];
    LsPoint anchor = get_anchor(scene, thing);

    if (thing.kind == LS_THING_NONE)
        return NULL;
    if (isnan(anchor.x))
        return g_strdup_printf("%s%u", prefixes[thing.kind], thing.index);
    return g_strdup_printf("%s%s,%s", prefixes[thing.kind], g_ascii_dtostr(x, sizeof x, anchor.x),
                           g_ascii_dtostr(y, sizeof y, anchor.y));
}

LsCell ls_room_thing_get_cell(const LsRoomScene *scene, LsRoomThing thing)
{
    const LsRoom *room = scene->room;
    const LsCell *cell = &room->cells[thing.index];
    const double *strip;

    if (thing.kind == LS_THING_CELL)
        return *cell;
    strip = &room->strip_ys[ls_room_find_strip(room, thing.at.y)];
    return ls_cell_slice(cell, strip[0], strip[1]);
}

static LsRect get_box_below(const LsRoomScene *scene, guint32 basin, double level)
{
    LsRect box = ls_room_scene_get_shape(scene, basin)->box;

    box.y0 = CLAMP(level, box.y0, box.y1);
    return box;
}

LsRect ls_room_thing_get_box(const LsRoomScene *scene, LsRoomThing thing)
{
    const LsPool *pool;
    LsCell cell;

    switch (thing.kind) {
    case LS_THING_POCKET:
        return scene->room->regions[thing.index].box;
    case LS_THING_SOURCE:
        return ls_rect_add_point(LS_RECT_EMPTY, get_source_point(scene, thing.index));
    case LS_THING_POOL:
        pool = ls_room_scene_get_pool(scene, thing.index);
        return get_box_below(scene, pool->basin, pool->level);
    case LS_THING_BASIN:
        return get_box_below(scene, thing.index, scene->report->basins->basins[thing.index].level);
    case LS_THING_SOLID:
        return ls_polygon_get_box(ls_solids_get(scene->room->solids, thing.index));
    case LS_THING_CELL:
    case LS_THING_STRIP_CELL:
        cell = ls_room_thing_get_cell(scene, thing);
        return ls_cell_get_box(&cell);
    case LS_THING_LEAK:
    case LS_THING_PLACE:
        return ls_rect_add_point(LS_RECT_EMPTY, get_anchor(scene, thing));
    default:
        return LS_RECT_EMPTY;
    }
}

LsRoomThing ls_room_thing_at_spill(const LsRoomScene *scene, LsPoint spill)
{
    const LsLeak *leak = ls_room_report_find_leak(scene->report, spill);

    return leak ? ls_room_thing(LS_THING_LEAK, leak - get_leak(scene, 0))
                : (LsRoomThing){ LS_THING_PLACE, 0, spill };
}

/* The ascending indices of the things of @kind; NULL where every index is one. */
static const GArray *get_listed(const LsRoomScene *scene, LsRoomThingKind kind)
{
    if (kind == LS_THING_POCKET)
        return scene->pockets;
    return kind == LS_THING_BASIN ? scene->basins : NULL;
}

guint32 ls_room_thing_count(const LsRoomScene *scene, LsRoomThingKind kind)
{
    const guint32 counts[LS_THING_N_LISTED] = {
        [LS_THING_LEAK] = scene->report->leaks->len,
        [LS_THING_POCKET] = scene->pockets->len,
        [LS_THING_SOURCE] = scene->report->water->sources->len,
        [LS_THING_POOL] = scene->water->pools->len,
        [LS_THING_BASIN] = scene->basins->len,
        [LS_THING_SOLID] = ls_solids_count(scene->room->solids),
        [LS_THING_CELL] = scene->room->n_cells,
    };

    return counts[kind];
}

LsRoomThing ls_room_thing_at_rank(const LsRoomScene *scene, LsRoomThingKind kind, guint32 rank)
{
    const GArray *listed = get_listed(scene, kind);

    return ls_room_thing(kind, listed ? g_array_index(listed, guint32, rank) : rank);
}

guint32 ls_room_thing_get_rank(const LsRoomScene *scene, LsRoomThing thing)
{
    const GArray *listed = get_listed(scene, thing.kind);
    guint rank;

    if (!listed)
        return thing.index;
    return g_array_binary_search((GArray *)listed, &thing.index, ls_compare_indices, &rank)
               ? rank
               : LS_NONE;
}
