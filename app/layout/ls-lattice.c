#include "layout/ls-lattice.h"

#include "base/ls-limits.h"
#include "layout/ls-columns.h"
#include "layout/ls-wire.h"

#define COLUMN_GAP 52
#define WIDEST_COLUMN_GAP 150
#define LABEL_MARGIN 36
#define PASSAGE_HEIGHT 2

enum {
    PULL_PLAIN = 1,
    PULL_PASSAGE = 4,
    PULL_VITAL = 24
};

typedef struct {
    guint32 column, height;
    guint32 onward; /* for a passage, the slot that it leads to; LS_NONE for a box */
    double y;       /* of its middle */
} Slot;

typedef struct {
    guint32 from, to, pull;
} Tie;

typedef struct {
    double x, width, gap;
} Column;

struct LsLattice {
    LsLayout *layout;
    GArray *slots, *ties;
    guint32 n_columns;
    guint32 *box_slot;  /* LS_NONE for a box without links */
    guint32 *link_slot; /* the first after its `from`; LS_NONE if thinned out */
};

static Slot *get_slot(const LsLattice *lattice, guint32 index)
{
    return &g_array_index(lattice->slots, Slot, index);
}

static guint32 add_slot(LsLattice *lattice, Slot slot)
{
    g_array_append_val(lattice->slots, slot);
    lattice->n_columns = MAX(lattice->n_columns, slot.column + 1);
    return lattice->slots->len - 1;
}

static void add_tie(LsLattice *lattice, Tie tie)
{
    g_array_append_val(lattice->ties, tie);
}

static void add_boxes(LsLattice *lattice, const LsColumns *columns)
{
    const LsLayout *layout = lattice->layout;
    g_autofree gboolean *is_linked = g_new0(gboolean, layout->boxes->len);

    for (guint32 i = 0; i < layout->links->len; i++) {
        is_linked[ls_layout_link(layout, i)->from] |= columns->keeps[i];
        is_linked[ls_layout_link(layout, i)->to] |= columns->keeps[i];
    }
    for (guint32 i = 0; i < layout->boxes->len; i++) {
        Slot slot = { columns->column[i], ceil(ls_layout_box(layout, i)->height), LS_NONE, 0 };

        lattice->box_slot[i] = is_linked[i] ? add_slot(lattice, slot) : LS_NONE;
    }
}

/* The passage in the column before @onward. Links that look alike share it, as streams join. */
static guint32 find_passage(LsLattice *lattice, GHashTable *passages, const LsLayoutLink *link,
                            guint32 onward)
{
    guint64 key = (guint64)link->look << 32 | onward;
    gpointer known = g_hash_table_lookup(passages, &key);
    guint32 passage;

    if (known)
        return GPOINTER_TO_UINT(known) - 1;
    passage = add_slot(lattice,
                       (Slot){ get_slot(lattice, onward)->column - 1, PASSAGE_HEIGHT, onward, 0 });
    add_tie(lattice, (Tie){ passage, onward, link->is_vital ? PULL_VITAL : PULL_PASSAGE });
    g_hash_table_insert(passages, g_memdup2(&key, sizeof key), GUINT_TO_POINTER(passage + 1));
    return passage;
}

static guint32 add_link(LsLattice *lattice, GHashTable *passages, const LsLayoutLink *link)
{
    guint32 from = lattice->box_slot[link->from];
    guint32 next = lattice->box_slot[link->to];

    while (get_slot(lattice, next)->column > get_slot(lattice, from)->column + 1)
        next = find_passage(lattice, passages, link, next);
    add_tie(lattice, (Tie){ from, next, link->is_vital ? PULL_VITAL : PULL_PLAIN });
    return next;
}

static void stack_slots(LsLattice *lattice)
{
    g_autofree double *bottom = g_new0(double, lattice->n_columns);

    for (guint32 i = 0; i < lattice->slots->len; i++) {
        Slot *slot = get_slot(lattice, i);

        slot->y = bottom[slot->column] + slot->height / 2.0;
        bottom[slot->column] += slot->height + LS_WIRE_BOX_GAP;
    }
}

LsLattice *ls_lattice_new(LsLayout *layout)
{
    g_autoptr(GHashTable) passages =
        g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    LsLattice *lattice = g_new0(LsLattice, 1);
    g_auto(LsColumns) columns = { 0 };

    lattice->layout = layout;
    lattice->slots = g_array_new(FALSE, FALSE, sizeof(Slot));
    lattice->ties = g_array_new(FALSE, FALSE, sizeof(Tie));
    lattice->box_slot = g_new(guint32, layout->boxes->len);
    lattice->link_slot = g_new(guint32, layout->links->len);
    ls_columns_init(&columns, layout);
    add_boxes(lattice, &columns);
    for (guint32 i = 0; i < layout->links->len; i++)
        lattice->link_slot[i] =
            columns.keeps[i] ? add_link(lattice, passages, ls_layout_link(layout, i)) : LS_NONE;
    stack_slots(lattice);
    return lattice;
}

void ls_lattice_free(LsLattice *lattice)
{
    g_array_unref(lattice->slots);
    g_array_unref(lattice->ties);
    g_free(lattice->box_slot);
    g_free(lattice->link_slot);
    g_free(lattice);
}

guint ls_lattice_count_slots(const LsLattice *lattice)
{
    return lattice->slots->len;
}

void ls_lattice_write(const LsLattice *lattice, GByteArray *wire)
{
    ls_wire_put(wire, lattice->slots->len);
    for (guint32 i = 0; i < lattice->slots->len; i++)
        ls_wire_put(wire, get_slot(lattice, i)->height);
    ls_wire_put(wire, lattice->ties->len);
    for (guint32 i = 0; i < lattice->ties->len; i++) {
        const Tie *tie = &g_array_index(lattice->ties, Tie, i);

        ls_wire_put(wire, tie->from);
        ls_wire_put(wire, tie->to);
        ls_wire_put(wire, tie->pull);
    }
}

void ls_lattice_read(LsLattice *lattice, LsReader *answer)
{
    double top = INFINITY;

    for (guint32 i = 0; i < lattice->slots->len; i++) {
        Slot *slot = get_slot(lattice, i);

        slot->y = (gint32)ls_reader_u32le(answer);
        top = MIN(top, slot->y - slot->height / 2.0);
    }
    for (guint32 i = 0; i < lattice->slots->len; i++)
        get_slot(lattice, i)->y -= top;
}

/* A wide fan of curves needs a wide gap, or its strands cannot be told apart. */
static void widen_gaps(const LsLattice *lattice, Column *columns)
{
    const LsLayout *layout = lattice->layout;

    for (guint32 i = 0; i < lattice->ties->len; i++) {
        const Tie *tie = &g_array_index(lattice->ties, Tie, i);
        const Slot *from = get_slot(lattice, tie->from);
        double gap = COLUMN_GAP + fabs(get_slot(lattice, tie->to)->y - from->y) / 7;

        columns[from->column].gap = MAX(columns[from->column].gap, MIN(gap, WIDEST_COLUMN_GAP));
    }
    for (guint32 i = 0; i < layout->links->len; i++) {
        const LsLayoutLink *link = ls_layout_link(layout, i);

        if (lattice->link_slot[i] != LS_NONE) {
            Column *column = &columns[get_slot(lattice, lattice->box_slot[link->from])->column];

            column->gap = MAX(column->gap, link->label_width + LABEL_MARGIN);
        }
    }
}

static Column *measure_columns(const LsLattice *lattice)
{
    Column *columns = g_new0(Column, lattice->n_columns);

    for (guint32 i = 0; i < lattice->layout->boxes->len; i++) {
        if (lattice->box_slot[i] != LS_NONE) {
            Column *column = &columns[get_slot(lattice, lattice->box_slot[i])->column];

            column->width = MAX(column->width, ls_layout_box(lattice->layout, i)->width);
        }
    }
    widen_gaps(lattice, columns);
    for (guint32 i = 1; i < lattice->n_columns; i++)
        columns[i].x = ceil(columns[i - 1].x + columns[i - 1].width + columns[i - 1].gap);
    return columns;
}

static LsRect get_rect(const Slot *slot, const Column *columns)
{
    const Column *column = &columns[slot->column];

    return (LsRect){ column->x, slot->y - slot->height / 2.0, column->x + column->width,
                     slot->y + slot->height / 2.0 };
}

static void add_point(LsLayout *layout, double x, double y)
{
    LsPoint point = { x, y };

    g_array_append_val(layout->points, point);
}

static void trace_link(const LsLattice *lattice, const Column *columns, guint32 index)
{
    LsLayout *layout = lattice->layout;
    LsLayoutLink *link = ls_layout_link(layout, index);
    const Slot *slot = get_slot(lattice, lattice->box_slot[link->from]);

    link->first_point = layout->points->len;
    for (guint32 next = lattice->link_slot[index]; next != LS_NONE; next = slot->onward) {
        add_point(layout, get_rect(slot, columns).x1, slot->y);
        slot = get_slot(lattice, next);
        add_point(layout, get_rect(slot, columns).x0, slot->y);
    }
    link->n_points = layout->points->len - link->first_point;
}

void ls_lattice_apply(const LsLattice *lattice)
{
    LsLayout *layout = lattice->layout;
    g_autofree Column *columns = measure_columns(lattice);

    for (guint32 i = 0; i < lattice->slots->len; i++) {
        LsRect rect = get_rect(get_slot(lattice, i), columns);

        layout->size = (LsPoint){ MAX(layout->size.x, rect.x1), MAX(layout->size.y, rect.y1) };
    }
    for (guint32 i = 0; i < layout->boxes->len; i++) {
        guint32 slot = lattice->box_slot[i];

        ls_layout_box(layout, i)->rect =
            slot == LS_NONE ? LS_RECT_EMPTY : get_rect(get_slot(lattice, slot), columns);
    }
    for (guint32 i = 0; i < layout->links->len; i++) {
        if (lattice->link_slot[i] != LS_NONE)
            trace_link(lattice, columns, i);
    }
}
