#include "rooms/ls-quadtree.h"

#define LEAF_SIZE 12
#define MAX_DEPTH 28

/* Moves the items whose centre lies before @middle to the front, and counts them. */
static inline guint32 partition(LsQuadItem *items, guint32 n_items, gboolean by_x, double middle)
{
    guint32 n_before = 0;

    /* Swapping every item is faster than a branch that cannot be predicted. */
    for (guint32 i = 0; i < n_items; i++) {
        LsQuadItem item = items[i];

        items[i] = items[n_before];
        items[n_before] = item;
        n_before += (by_x ? item.box.x0 + item.box.x1 : item.box.y0 + item.box.y1) < 2 * middle;
    }
    return n_before;
}

static void add_children(GArray *nodes, LsQuadItem *items, LsQuadNode *parent)
{
    LsRect area = parent->quadrant;
    LsPoint middle = ls_rect_center(area);
    guint32 ends[5] = { 0, [4] = parent->n_items };

    items += parent->first_item;
    ends[2] = partition(items, ends[4], FALSE, middle.y);
    ends[1] = partition(items, ends[2], TRUE, middle.x);
    ends[3] = ends[2] + partition(items + ends[2], ends[4] - ends[2], TRUE, middle.x);

    parent->first_child = nodes->len;
    for (guint i = 0; i < 4; i++) {
        LsQuadNode child = {
            .quadrant = { i & 1 ? middle.x : area.x0, i & 2 ? middle.y : area.y0,
                          i & 1 ? area.x1 : middle.x, i & 2 ? area.y1 : middle.y },
            .first_item = parent->first_item + ends[i],
            .n_items = ends[i + 1] - ends[i],
        };

        if (child.n_items > 0)
            g_array_append_val(nodes, child);
    }
    parent->n_children = nodes->len - parent->first_child;
}

/* Returns the node's reach. */
static LsRect divide(GArray *nodes, LsQuadItem *items, guint32 index, guint depth)
{
    LsQuadNode node = g_array_index(nodes, LsQuadNode, index);

    node.reach = LS_RECT_EMPTY;
    if (node.n_items > LEAF_SIZE && depth < MAX_DEPTH) {
        add_children(nodes, items, &node);
        for (guint32 i = 0; i < node.n_children; i++)
            node.reach =
                ls_rect_union(node.reach, divide(nodes, items, node.first_child + i, depth + 1));
    } else {
        for (guint32 i = 0; i < node.n_items; i++)
            node.reach = ls_rect_union(node.reach, items[node.first_item + i].box);
    }
    g_array_index(nodes, LsQuadNode, index) = node;
    return node.reach;
}

LsQuadtree *ls_quadtree_new(LsQuadItem *items, guint32 n_items, LsRect area)
{
    LsQuadtree *tree = g_new(LsQuadtree, 1);
    GArray *nodes = g_array_sized_new(FALSE, FALSE, sizeof(LsQuadNode), n_items / 4 + 1);
    LsQuadNode root = { .quadrant = area, .n_items = n_items };

    g_array_append_val(nodes, root);
    divide(nodes, items, 0, 0);
    tree->items = items;
    tree->n_items = n_items;
    tree->n_nodes = nodes->len;
    tree->nodes = (LsQuadNode *)g_array_free(nodes, FALSE);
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
