#include "gtk/room/ls-room-command.h"

static void add_pour(GStrvBuilder *arguments, const LsSource *source)
{
    char numbers[3][G_ASCII_DTOSTR_BUF_SIZE];
    g_autofree char *pour =
        g_strjoin(",", g_ascii_dtostr(numbers[0], sizeof numbers[0], source->at.x),
                  g_ascii_dtostr(numbers[1], sizeof numbers[1], source->at.y),
                  g_ascii_dtostr(numbers[2], sizeof numbers[2], source->volume), NULL);

    g_strv_builder_add_many(arguments, "--pour", pour, NULL);
}

static void add_choices(GStrvBuilder *arguments, const LsRoomPlan *plan)
{
    if (plan->level)
        g_strv_builder_add_many(arguments, "--level", plan->level, NULL);
    for (char **layer = plan->layers; layer && *layer; layer++)
        g_strv_builder_add_many(arguments, "--layer", *layer, NULL);
    for (guint i = 0; plan->values && i < plan->values->len; i++) {
        g_autofree char *value = g_strdup_printf("%d", g_array_index(plan->values, int, i));

        g_strv_builder_add_many(arguments, "--value", value, NULL);
    }
}

gboolean ls_room_command_build(const LsRoomScene *scene, const LsRoomPlan *plan,
                               GStrvBuilder *arguments)
{
    const GArray *sources = scene->water->sources;

    if (!scene->report->level || plan->is_unsaved || (plan->layers && !plan->layers[0]) ||
        (plan->values && plan->values->len == 0))
        return FALSE;
    g_strv_builder_add_many(arguments, "room", scene->report->level->path, NULL);
    add_choices(arguments, plan);
    for (guint i = 0; i < sources->len; i++) {
        if (g_array_index(sources, LsSource, i).volume > 0)
            add_pour(arguments, &g_array_index(sources, LsSource, i));
    }
    return TRUE;
}
