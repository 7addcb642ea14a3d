#include "rooms/ls-quadtree.h"

#define LEAF_SIZE 12
#define MAX_DEPTH 28

/* An item's centre, in 2^MAX_DEPTH steps across the tree: each bit picks a side at one depth.
 * Sorting these is much faster than sorting the items. */
typedef struct {
    guint32 x, y, item;
} Centre;

typedef struct {
    const LsQuadItem *unsorted;
    LsQuadItem *items;
    Centre *centres;
    GArray *nodes;
} Builder;

/* Moves the centres that have neither bit to the front, and counts them. */
static inline guint32 partition(Centre *centres, guint32 n_centres, guint32 x_bit, guint32 y_bit)
{
    guint32 n_before = 0;

    /* Swapping every one is faster than a branch that cannot be predicted. */
    for (guint32 i = 0; i < n_centres; i++) {
        Centre centre = centres[i];

        centres[i] = centres[n_before];
        centres[n_before] = centre;
        n_before += ((centre.x & x_bit) | (centre.y & y_bit)) == 0;
    }
    return n_before;
}

static void add_children(Builder *builder, LsQuadNode *parent, guint32 bit)
{
    Centre *centres = builder->centres + parent->first_item;
    LsRect area = parent->quadrant;
    LsPoint middle = ls_rect_center(area);
    guint32 ends[5] = { 0, [4] = parent->n_items };

    ends[2] = partition(centres, ends[4], 0, bit);
    ends[1] = partition(centres, ends[2], bit, 0);
    ends[3] = ends[2] + partition(centres + ends[2], ends[4] - ends[2], bit, 0);

    parent->first_child = builder->nodes->len;
    for (guint i = 0; i < 4; i++) {
        LsQuadNode child = {
            .quadrant = { i & 1 ? middle.x : area.x0, i & 2 ? middle.y : area.y0,
                          i & 1 ? area.x1 : middle.x, i & 2 ? area.y1 : middle.y },
            .first_item = parent->first_item + ends[i],
            .n_items = ends[i + 1] - ends[i],
        };

        if (child.n_items > 0)
            g_array_append_val(builder->nodes, child);
    }
    parent->n_children = builder->nodes->len - parent->first_child;
}

/* Returns the node's reach. */
static LsRect divide(Builder *builder, guint32 index, guint32 bit)
{
    LsQuadNode node = g_array_index(builder->nodes, LsQuadNode, index);

    node.reach = LS_RECT_EMPTY;
    if (node.n_items > LEAF_SIZE && bit > 0) {
        add_children(builder, &node, bit);
        for (guint32 i = 0; i < node.n_children; i++)
            node.reach = ls_rect_union(node.reach, divide(builder, node.first_child + i, bit / 2));
    } else {
        for (guint32 i = node.first_item; i < node.first_item + node.n_items; i++) {
            builder->items[i] = builder->unsorted[builder->centres[i].item];
            node.reach = ls_rect_union(node.reach, builder->items[i].box);
        }
    }
    g_array_index(builder->nodes, LsQuadNode, index) = node;
    return node.reach;
}

static inline guint32 to_steps(double offset, double size)
{
    double steps = offset * ((1 << MAX_DEPTH) / size);

    return steps > 0 ? (guint32)MIN(steps, (1 << MAX_DEPTH) - 1) : 0;
}

LsQuadtree *ls_quadtree_new(LsQuadItem *items, guint32 n_items, LsRect area)
{
    LsQuadtree *tree = g_new(LsQuadtree, 1);
    g_autofree Centre *centres = g_new(Centre, n_items);
    Builder builder = { items, g_new(LsQuadItem, n_items), centres,
                        g_array_sized_new(FALSE, FALSE, sizeof(LsQuadNode), n_items / 4 + 1) };

    for (guint32 i = 0; i < n_items; i++) {
        LsPoint centre = ls_rect_center(items[i].box);

        centres[i] = (Centre){ to_steps(centre.x - area.x0, ls_rect_width(area)),
                               to_steps(centre.y - area.y0, ls_rect_height(area)), i };
    }
    g_array_append_val(builder.nodes, ((LsQuadNode){ .quadrant = area, .n_items = n_items }));
    divide(&builder, 0, 1 << (MAX_DEPTH - 1));
    g_free(items);
    tree->items = builder.items;
    tree->n_items = n_items;
    tree->n_nodes = builder.nodes->len;
    tree->nodes = (LsQuadNode *)g_array_free(builder.nodes, FALSE);
    return tree;
}

void ls_quadtree_free(LsQuadtree *tree)
{
    g_free(tree->items);
    g_free(tree->nodes);
    g_free(tree);
}

/* As ls_rect_overlaps(), with one branch for the caller to mispredict instead of four. */
static inline gboolean overlap(const LsRect *a, const LsRect *b)
{
    return (a->x0 <= b->x1) & (b->x0 <= a->x1) & (a->y0 <= b->y1) & (b->y0 <= a->y1);
}

static gboolean visit_node(const LsQuadtree *tree, const LsQuadNode *node, const LsRect *area,
                           LsQuadFunc func, gpointer data)
{
    const LsQuadNode *children = &tree->nodes[node->first_child];

    for (guint32 i = 0; i < node->n_children; i++)
        if (overlap(&children[i].reach, area) && !visit_node(tree, &children[i], area, func, data))
            return FALSE;
    for (guint32 i = 0; node->n_children == 0 && i < node->n_items; i++) {
        const LsQuadItem *item = &tree->items[node->first_item + i];

        if (overlap(&item->box, area) && !func(item->id, data))
            return FALSE;
    }
    return TRUE;
}

gboolean ls_quadtree_visit(const LsQuadtree *tree, LsRect area, LsQuadFunc func, gpointer data)
{
    return visit_node(tree, tree->nodes, &area, func, data);
}

typedef struct {
    const LsQuadtree *tree;
    LsQuadPairFunc func;
    gpointer data;
} PairSearch;

static gboolean pair_leaves(const PairSearch *search, const LsQuadNode *a, const LsQuadNode *b)
{
    const LsQuadItem *items = search->tree->items;

    for (guint32 i = a->first_item; i < a->first_item + a->n_items; i++) {
        if (!overlap(&items[i].box, &b->reach))
            continue;
        for (guint32 k = a == b ? i + 1 : b->first_item; k < b->first_item + b->n_items; k++)
            if (overlap(&items[i].box, &items[k].box) &&
                !search->func(items[i].id, items[k].id, search->data))
                return FALSE;
    }
    return TRUE;
}

static gboolean pair_nodes(const PairSearch *search, const LsQuadNode *a, const LsQuadNode *b)
{
    if (a->n_children == 0 && b->n_children == 0)
        return pair_leaves(search, a, b);

    gboolean open_a = b->n_children == 0 || (a->n_children > 0 && a->n_items >= b->n_items);
    const LsQuadNode *opened = open_a ? a : b;
    const LsQuadNode *other = open_a ? b : a;
    const LsQuadNode *children = &search->tree->nodes[opened->first_child];

    for (guint32 i = 0; i < opened->n_children; i++) {
        /* Within one node, each child meets itself and those after it. */
        const LsQuadNode *first = a == b ? &children[i] : other;
        const LsQuadNode *last = a == b ? &children[opened->n_children - 1] : other;

        for (const LsQuadNode *node = first; node <= last; node++)
            if (overlap(&children[i].reach, &node->reach) &&
                !pair_nodes(search, &children[i], node))
                return FALSE;
    }
    return TRUE;
}

gboolean ls_quadtree_visit_pairs(const LsQuadtree *tree, LsQuadPairFunc func, gpointer data)
{
    return pair_nodes(&(PairSearch){ tree, func, data }, tree->nodes, tree->nodes);
}
