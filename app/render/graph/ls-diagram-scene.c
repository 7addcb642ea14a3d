#include "render/graph/ls-diagram-private.h"

#include <glib/gi18n.h>

#define READABLE_SCALE 0.6

typedef struct {
    LsScene scene;
    LsDiagram *diagram;
} DiagramScene;

static const LsSceneLayer layers[] = {
    { "labels", N_("Arrow Labels"), TRUE },
};

static const LsDiagram *get_diagram(const LsScene *scene)
{
    return ((const DiagramScene *)scene)->diagram;
}

static void draw(const LsScene *scene, cairo_t *cr, const LsFrame *frame)
{
    LsPen pen = ls_pen_begin_cairo(cr, frame);

    ls_diagram_draw(get_diagram(scene), &pen);
    pen.class->end(&pen);
}

static void draw_selection(const LsScene *scene, cairo_t *cr, const LsFrame *frame,
                           const char *subject)
{
    LsPen pen = ls_pen_begin_cairo(cr, frame);

    ls_diagram_draw_selection(get_diagram(scene), &pen, subject);
    pen.class->end(&pen);
}

static char *pick(const LsScene *scene, const LsFrame *frame, LsPoint point)
{
    const LsDiagram *diagram = get_diagram(scene);
    guint32 subject = ls_diagram_pick(diagram, frame, point);

    return subject == LS_NONE ? NULL : g_strdup(ls_names_get(diagram->subjects, subject));
}

static LsRect locate(const LsScene *scene, const char *subject)
{
    return ls_diagram_locate(get_diagram(scene), subject);
}

/* If the layout fails, plain columns serve. */
static LsScene *isolate(const LsScene *scene, const char *subject, LsJob *job, GError **error)
{
    g_autofree char *trouble = NULL;

    return ls_diagram_finish(ls_diagram_isolate(get_diagram(scene), subject), &trouble, job, error);
}

static void write_svg(const LsScene *scene, const LsFrame *frame, const char *selection,
                      FILE *stream)
{
    LsPen pen = ls_pen_begin_svg(stream, frame);

    ls_diagram_draw(get_diagram(scene), &pen);
    if (selection)
        ls_diagram_draw_selection(get_diagram(scene), &pen, selection);
    pen.class->end(&pen);
}

static void write_dot(const LsScene *scene, LsRect area, FILE *stream)
{
    ls_diagram_write_dot(get_diagram(scene), area, stream);
}

static char *count(const LsScene *scene, LsRect area)
{
    const LsDiagram *diagram = get_diagram(scene);
    guint n = 0;

    for (guint32 i = 0; i < diagram->cards->len; i++)
        n += ls_rect_overlaps(ls_diagram_card(diagram, i)->rect, area);
    return g_strdup_printf(ngettext("%u card", "%u cards", n), n);
}

static void clear(LsScene *scene)
{
    ls_diagram_free(((DiagramScene *)scene)->diagram);
}

static const LsSceneClass diagram_scene_class = {
    .draw = draw,
    .draw_selection = draw_selection,
    .pick = pick,
    .locate = locate,
    .isolate = isolate,
    .write_svg = write_svg,
    .write_dot = write_dot,
    .count = count,
    .clear = clear,
};

LsScene *ls_diagram_finish(LsDiagram *diagram, char **trouble, LsJob *job, GError **error)
{
    g_autoptr(LsScene) scene = ls_scene_new(&diagram_scene_class, sizeof(DiagramScene));
    g_autoptr(GError) failure = NULL;

    ((DiagramScene *)scene)->diagram = diagram;
    ls_job_begin(job, _("Laying out the picture"), 0);
    ls_diagram_open_loops(diagram);
    ls_diagram_arrange(diagram, job, &failure);
    if (!ls_job_check(job, error))
        return NULL;
    if (failure)
        *trouble = g_strdup(failure->message);
    scene->bounds = diagram->bounds;
    scene->readable_scale = READABLE_SCALE;
    scene->layers = layers;
    scene->n_layers = G_N_ELEMENTS(layers);
    ls_diagram_fill_legend(diagram, scene);
    return g_steal_pointer(&scene);
}
