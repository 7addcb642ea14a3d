#include "layout/program/ls-program.h"

#include <gvc.h>
#include <math.h>
#include <stdlib.h>

/* With the one plugin linked in, graphviz reads no configuration and loads no font library. */
extern gvplugin_library_t gvplugin_dot_layout_LTX_library;

static const lt_symlist_t plugins[] = {
    { "gvplugin_dot_layout_LTX_library", &gvplugin_dot_layout_LTX_library },
    { NULL, NULL },
};

/* Older releases of graphviz take strings that they never change as `char *`. */
static Agsym_t *declare(Agraph_t *graph, int kind, const char *name, const char *value)
{
    return agattr(graph, kind, (char *)name, (char *)value);
}

static void set_number(void *object, Agsym_t *attribute, const char *format, double value)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];

    agxset(object, attribute, g_ascii_formatd(text, sizeof text, format, value));
}

/* dot works from the top down, so a box's height is its width there. The app draws the curves. */
static Agraph_t *open_graph(void)
{
    Agraph_t *graph = agopen((char *)"g", Agdirected, NULL);

    declare(graph, AGRAPH, "splines", "none");
    declare(graph, AGRAPH, "nslimit", "8");
    set_number(graph, declare(graph, AGRAPH, "nodesep", ""), "%.4f",
               (LS_WIRE_BOX_GAP + 0.1) / POINTS_PER_INCH);
    declare(graph, AGNODE, "label", "");
    declare(graph, AGNODE, "shape", "box");
    declare(graph, AGNODE, "fixedsize", "true");
    return graph;
}

static GPtrArray *read_boxes(LsReader *input, Agraph_t *graph)
{
    Agsym_t *width = declare(graph, AGNODE, "width", "1");
    GPtrArray *nodes = g_ptr_array_new();
    guint32 count = ls_reader_u32le(input);

    while (!input->failed && nodes->len < count) {
        char name[16];
        Agnode_t *node;

        g_snprintf(name, sizeof name, "%u", nodes->len);
        node = agnode(graph, name, TRUE);
        set_number(node, width, "%.4f", (double)ls_reader_u32le(input) / POINTS_PER_INCH);
        g_ptr_array_add(nodes, node);
    }
    return nodes;
}

static gboolean read_links(LsReader *input, Agraph_t *graph, const GPtrArray *nodes)
{
    Agsym_t *weight = declare(graph, AGEDGE, "weight", "1");

    for (guint32 left = ls_reader_u32le(input); left > 0; left--) {
        guint32 from = ls_reader_u32le(input);
        guint32 to = ls_reader_u32le(input);
        guint32 pull = ls_reader_u32le(input);

        if (input->failed || from >= nodes->len || to >= nodes->len)
            return FALSE;
        set_number(agedge(graph, nodes->pdata[from], nodes->pdata[to], NULL, TRUE), weight, "%.0f",
                   pull);
    }
    return !input->failed;
}

static gboolean place_graph(GVC_t *context, LsReader *input, GByteArray *output)
{
    Agraph_t *graph = open_graph();
    g_autoptr(GPtrArray) nodes = read_boxes(input, graph);
    gboolean placed = read_links(input, graph, nodes) && gvLayout(context, graph, "dot") == 0;

    if (placed) {
        for (guint i = 0; i < nodes->len; i++)
            ls_wire_put(output, (guint32)lround(ND_coord((Agnode_t *)nodes->pdata[i]).x));
        gvFreeLayout(context, graph);
    }
    agclose(graph);
    return placed;
}

int ls_program_place(LsReader *input, GByteArray *output)
{
    GVC_t *context = gvContextPlugins(plugins, FALSE);
    gboolean placed = TRUE;

    while (placed && ls_reader_left(input) > 0)
        placed = place_graph(context, input, output);
    gvFreeContext(context);
    return placed ? EXIT_SUCCESS : EXIT_FAILURE;
}
