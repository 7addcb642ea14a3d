#include "assets/ls-graph-private.h"
#include "assets/ls-search.h"

static LsNode *edit_node(LsGraph *graph, guint32 node)
{
    return &g_array_index(graph->nodes, LsNode, node);
}

/* One root in each component that no other leads to. A node that nothing uses is such a one. */
static void choose_roots(LsGraph *graph)
{
    g_autofree guint32 *component = ls_find_components(graph, NULL, NULL);
    g_autofree guint8 *is_reached = g_new0(guint8, graph->nodes->len);

    for (guint32 e = 0; e < graph->edges->len; e++) {
        const LsEdge *edge = ls_graph_get_edge(graph, e);

        is_reached[component[edge->to]] |= component[edge->from] != component[edge->to];
    }
    for (guint32 n = 0; n < graph->nodes->len; n++) {
        edit_node(graph, n)->is_root = !is_reached[component[n]];
        is_reached[component[n]] = TRUE;
    }
}

static void choose_entries(LsGraph *graph)
{
    gboolean has_root = FALSE;
    gboolean has_entry = FALSE;

    for (guint32 n = 0; n < graph->nodes->len; n++) {
        has_root |= edit_node(graph, n)->is_root;
        has_entry |= edit_node(graph, n)->is_entry;
    }
    if (!has_root)
        choose_roots(graph);
    for (guint32 n = 0; n < graph->nodes->len; n++) {
        LsNode *node = edit_node(graph, n);

        node->is_entry = has_entry ? node->is_entry : node->is_root;
        if (node->is_entry)
            g_array_append_val(graph->entries, n);
    }
}

static void flag_nodes(LsGraph *graph)
{
    g_autoptr(LsFlood) flood = ls_flood_new(graph);

    ls_flood_add_roots(flood, FALSE);
    ls_flood_spread(flood, ls_edge_test_explicit, NULL);
    for (guint32 i = 0; i < flood->n_seen; i++)
        edit_node(graph, flood->order[i])->is_explicit = TRUE;

    ls_flood_reset(flood);
    ls_flood_add_roots(flood, TRUE);
    ls_flood_spread(flood, NULL, NULL);
    for (guint32 i = 0; i < flood->n_seen; i++)
        edit_node(graph, flood->order[i])->is_reached = TRUE;
}

typedef enum {
    UNSEEN,
    ON_PATH,
    DONE
} Visit;

typedef struct {
    guint32 node, next_use;
} Frame;

/* Depth-first from @start: an edge back into the current path closes a cycle. */
static void mark_closing_edges_from(LsGraph *graph, guint32 start, guint8 *visits, Frame *path)
{
    guint32 depth = 0;

    if (visits[start] != UNSEEN)
        return;
    visits[start] = ON_PATH;
    path[depth++] = (Frame){ .node = start };
    while (depth > 0) {
        Frame *top = &path[depth - 1];
        LsIndices uses = ls_graph_get_uses(graph, top->node);
        LsEdge *edge;

        if (top->next_use == uses.length) {
            visits[top->node] = DONE;
            depth--;
            continue;
        }
        edge = &g_array_index(graph->edges, LsEdge, uses.items[top->next_use++]);
        edge->closes_cycle = visits[edge->to] == ON_PATH;
        if (visits[edge->to] == UNSEEN) {
            visits[edge->to] = ON_PATH;
            path[depth++] = (Frame){ .node = edge->to };
        }
    }
}

static void mark_closing_edges(LsGraph *graph)
{
    g_autofree guint8 *visits = g_new0(guint8, graph->nodes->len);
    g_autofree Frame *path = g_new(Frame, graph->nodes->len);

    for (guint32 i = 0; i < graph->entries->len; i++)
        mark_closing_edges_from(graph, g_array_index(graph->entries, guint32, i), visits, path);
    for (guint32 n = 0; n < graph->nodes->len; n++)
        mark_closing_edges_from(graph, n, visits, path);
}

void ls_graph_traverse(LsGraph *graph)
{
    choose_entries(graph);
    flag_nodes(graph);
    mark_closing_edges(graph);
}
