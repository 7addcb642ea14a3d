#include "assets/ls-search.h"

LsFlood *ls_flood_new(const LsGraph *graph)
{
    LsFlood *flood = g_new0(LsFlood, 1);
    guint32 n_nodes = ls_graph_count_nodes(graph);

    flood->graph = graph;
    flood->is_seen = g_new0(guint8, n_nodes);
    flood->via = g_new(guint32, n_nodes);
    flood->order = g_new(guint32, n_nodes);
    return flood;
}

void ls_flood_free(LsFlood *flood)
{
    g_free(flood->is_seen);
    g_free(flood->via);
    g_free(flood->order);
    g_free(flood);
}

void ls_flood_reset(LsFlood *flood)
{
    for (guint32 i = 0; i < flood->n_seen; i++)
        flood->is_seen[flood->order[i]] = FALSE;
    flood->n_seen = flood->n_spread = 0;
}

static void see(LsFlood *flood, guint32 node, guint32 via)
{
    flood->is_seen[node] = TRUE;
    flood->via[node] = via;
    flood->order[flood->n_seen++] = node;
}

void ls_flood_add_start(LsFlood *flood, guint32 node)
{
    if (!flood->is_seen[node])
        see(flood, node, LS_NONE);
}

void ls_flood_add_roots(LsFlood *flood, gboolean entries_only)
{
    for (guint32 n = 0; n < ls_graph_count_nodes(flood->graph); n++) {
        const LsNode *node = ls_graph_get_node(flood->graph, n);

        if (entries_only ? node->is_entry : node->is_root)
            ls_flood_add_start(flood, n);
    }
}

guint32 ls_flood_spread_once(LsFlood *flood, LsEdgeTest test, gconstpointer data)
{
    LsIndices uses = ls_graph_get_uses(flood->graph, flood->order[flood->n_spread++]);

    for (guint32 i = 0; i < uses.length; i++) {
        const LsEdge *edge = ls_graph_get_edge(flood->graph, uses.items[i]);

        if (!flood->is_seen[edge->to] && (!test || test(flood->graph, edge, data)))
            see(flood, edge->to, uses.items[i]);
    }
    return uses.length;
}

void ls_flood_spread(LsFlood *flood, LsEdgeTest test, gconstpointer data)
{
    while (flood->n_spread < flood->n_seen)
        ls_flood_spread_once(flood, test, data);
}

/* Explicit chains first, and then any that go on from those. */
static void spread_chains(LsFlood *flood)
{
    guint32 first = flood->n_spread;

    ls_flood_spread(flood, ls_edge_test_explicit, NULL);
    flood->n_spread = first;
    ls_flood_spread(flood, NULL, NULL);
}

void ls_flood_follow_best_chains(LsFlood *flood)
{
    ls_flood_add_roots(flood, TRUE);
    spread_chains(flood);
    ls_flood_add_roots(flood, FALSE);
    spread_chains(flood);
    for (guint32 n = 0; n < ls_graph_count_nodes(flood->graph); n++)
        ls_flood_add_start(flood, n);
}

gboolean ls_edge_test_explicit(const LsGraph *graph, const LsEdge *edge, gconstpointer data)
{
    return edge->is_explicit;
}

typedef struct {
    guint32 node, next_use;
    guint32 lowest; /* the lowest rank that its subtree can get back to */
} Frame;

/* Tarjan's algorithm, with its call stack in `path`. */
typedef struct {
    const LsGraph *graph;
    LsEdgeTest test;
    gconstpointer data;
    guint32 *rank;      /* in order of first visit, from 1; 0 before that */
    guint32 *component; /* LS_NONE while the node is waiting */
    guint32 *waiting;
    Frame *path;
    guint32 n_ranked, n_components, n_waiting, depth;
} Tarjan;

static void enter(Tarjan *t, guint32 node)
{
    t->rank[node] = ++t->n_ranked;
    t->component[node] = LS_NONE;
    t->waiting[t->n_waiting++] = node;
    t->path[t->depth++] = (Frame){ .node = node, .lowest = t->rank[node] };
}

static void leave(Tarjan *t)
{
    Frame left = t->path[--t->depth];

    if (left.lowest < t->rank[left.node]) {
        t->path[t->depth - 1].lowest = MIN(t->path[t->depth - 1].lowest, left.lowest);
        return;
    }
    while (t->component[left.node] == LS_NONE)
        t->component[t->waiting[--t->n_waiting]] = t->n_components;
    t->n_components++;
}

static void advance(Tarjan *t)
{
    Frame *top = &t->path[t->depth - 1];
    LsIndices uses = ls_graph_get_uses(t->graph, top->node);
    const LsEdge *edge;

    if (top->next_use == uses.length) {
        leave(t);
        return;
    }
    edge = ls_graph_get_edge(t->graph, uses.items[top->next_use++]);
    if (t->test && !t->test(t->graph, edge, t->data))
        return;
    if (t->rank[edge->to] == 0)
        enter(t, edge->to);
    else if (t->component[edge->to] == LS_NONE)
        top->lowest = MIN(top->lowest, t->rank[edge->to]);
}

guint32 *ls_find_components(const LsGraph *graph, LsEdgeTest test, gconstpointer data)
{
    guint32 n_nodes = ls_graph_count_nodes(graph);
    g_autofree guint32 *rank = g_new0(guint32, n_nodes);
    g_autofree guint32 *waiting = g_new0(guint32, n_nodes);
    g_autofree Frame *path = g_new0(Frame, n_nodes);
    Tarjan t = { .graph = graph,
                 .test = test,
                 .data = data,
                 .rank = rank,
                 .waiting = waiting,
                 .component = g_new0(guint32, n_nodes),
                 .path = path };

    for (guint32 node = 0; node < n_nodes; node++) {
        if (rank[node] == 0)
            enter(&t, node);
        while (t.depth > 0)
            advance(&t);
    }
    return t.component;
}

void ls_append_path(GArray *edges, const LsGraph *graph, const guint32 *via, guint32 node)
{
    guint32 end = edges->len;

    for (guint32 e = via[node]; e != LS_NONE; e = via[ls_graph_get_edge(graph, e)->from])
        end++;
    g_array_set_size(edges, end);
    for (guint32 e = via[node]; e != LS_NONE; e = via[ls_graph_get_edge(graph, e)->from])
        g_array_index(edges, guint32, --end) = e;
}
