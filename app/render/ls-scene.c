#include "render/ls-scene.h"

#include "base/ls-error.h"

#include <glib/gi18n.h>

gpointer ls_scene_new(const LsSceneClass *class, gsize size)
{
    LsScene *scene = g_atomic_rc_box_alloc0(size);

    scene->class = class;
    scene->natural_scale = 1;
    scene->max_scale = 6;
    scene->max_fit_scale = 1.25;
    scene->legend = g_array_new(FALSE, FALSE, sizeof(LsLegendEntry));
    return scene;
}

LsScene *ls_scene_ref(LsScene *scene)
{
    return g_atomic_rc_box_acquire(scene);
}

static void clear_scene(gpointer data)
{
    LsScene *scene = data;

    scene->class->clear(scene);
    g_array_unref(scene->legend);
}

void ls_scene_unref(LsScene *scene)
{
    g_atomic_rc_box_release_full(scene, clear_scene);
}

gboolean ls_scene_shows(const LsScene *scene, const char *subject)
{
    return subject && !ls_rect_is_empty(scene->class->locate(scene, subject));
}

void ls_scene_add_legend(LsScene *scene, LsLegendEntry entry)
{
    g_array_append_val(scene->legend, entry);
}

guint32 ls_scene_get_default_layers(const LsScene *scene)
{
    guint32 layers = 0;

    for (guint i = 0; i < scene->n_layers; i++)
        layers |= scene->layers[i].shown_at_first ? 1U << i : 0;
    return layers;
}

static guint32 find_layer(const LsScene *scene, const char *id)
{
    for (guint i = 0; i < scene->n_layers; i++) {
        if (g_ascii_strcasecmp(scene->layers[i].id, id) == 0)
            return 1U << i;
    }
    return 0;
}

gboolean ls_scene_parse_layers(const LsScene *scene, const char *ids, guint32 *layers,
                               GError **error)
{
    g_auto(GStrv) names = g_strsplit(ids, ",", -1);
    guint32 found = 0;

    for (char **name = names; *name; name++) {
        guint32 layer = find_layer(scene, g_strstrip(*name));

        if (!layer && **name) {
            g_autofree char *all = ls_scene_format_layers(scene, G_MAXUINT32);
            return ls_fail(error, LS_ERROR_NOT_FOUND,
                           _("The picture has no layer “%s”. Choose from %s."), *name, all);
        }
        found |= layer;
    }
    *layers = found;
    return TRUE;
}

char *ls_scene_format_layers(const LsScene *scene, guint32 layers)
{
    GString *ids = g_string_new(NULL);

    for (guint i = 0; i < scene->n_layers; i++) {
        if (layers & 1U << i)
            g_string_append_printf(ids, "%s%s", ids->len > 0 ? "," : "", scene->layers[i].id);
    }
    return g_string_free(ids, FALSE);
}
