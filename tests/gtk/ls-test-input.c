/* Keys and the pointer. With no window manager, every window lies at the screen's corner, the
 * newest on top, and keys go to the one under the pointer. */

#include "gtk/ls-test-window.h"

static void run_xdotool(const char *format, ...) G_GNUC_PRINTF(1, 2);

static void run_xdotool(const char *format, ...)
{
    g_autofree char *arguments = NULL;
    g_autofree char *command = NULL;
    g_autoptr(GError) error = NULL;
    va_list values;
    int status;

    va_start(values, format);
    arguments = g_strdup_vprintf(format, values);
    va_end(values);
    command = g_strconcat("xdotool ", arguments, NULL);
    gdk_display_sync(gdk_display_get_default());
    g_spawn_command_line_sync(command, NULL, NULL, &status, &error);
    g_assert_no_error(error);
    g_assert_cmpint(status, ==, 0);
    gdk_display_sync(gdk_display_get_default());
    for (int i = 0; i < 100 && g_main_context_iteration(NULL, FALSE); i++)
        continue;
}

void ls_test_press_keys(const char *keys)
{
    run_xdotool("mousemove 30 3 key %s", keys);
}

void ls_test_type(const char *text)
{
    g_autofree char *quoted = g_shell_quote(text);

    run_xdotool("mousemove 30 3 type %s", quoted);
}

void ls_test_use_pointer(const char *commands)
{
    run_xdotool("%s", commands);
}

static char *format_move(LsTestWindow *window, LsPoint place)
{
    GtkWidget *canvas = GTK_WIDGET(ls_test_window_get_page(window)->canvas);
    LsFrame frame = ls_canvas_get_frame(LS_CANVAS(canvas));
    LsPoint pixel = ls_frame_to_pixels(&frame, place);
    graphene_point_t point;
    LsPoint shadow;

    g_assert_true(ls_rect_contains(frame.area, place));
    g_assert_true(gtk_widget_compute_point(canvas, GTK_WIDGET(window),
                                           &GRAPHENE_POINT_INIT(pixel.x, pixel.y), &point));
    gtk_native_get_surface_transform(GTK_NATIVE(window), &shadow.x, &shadow.y);
    return g_strdup_printf("mousemove %.0f %.0f", point.x + shadow.x, point.y + shadow.y);
}

static void act_at(LsTestWindow *window, LsPoint place, const char *action)
{
    g_autofree char *move = NULL;

    ls_test_window_settle(window);
    move = format_move(window, place);
    run_xdotool("%s %s", move, action);
}

void ls_test_window_point_at(LsTestWindow *window, LsPoint place)
{
    act_at(window, place, "");
}

void ls_test_window_click(LsTestWindow *window, LsPoint place, const char *held)
{
    g_autofree char *action =
        held ? g_strdup_printf("keydown %s click 1 keyup %s", held, held) : g_strdup("click 1");

    act_at(window, place, action);
}

void ls_test_window_double_click(LsTestWindow *window, LsPoint place)
{
    GtkSettings *settings = gtk_settings_get_default();

    /* A busy machine can put seconds between the two clicks. */
    g_object_set(settings, "gtk-double-click-time", G_MAXINT, NULL);
    act_at(window, place, "click --repeat 2 --delay 1 1");
    ls_test_window_settle(window);
    g_object_set(settings, "gtk-double-click-time", 0, NULL);
}

void ls_test_window_drag(LsTestWindow *window, LsPoint from, LsPoint to)
{
    g_autofree char *halfway = NULL;
    g_autofree char *end = NULL;

    act_at(window, from, "mousedown 1");
    halfway = format_move(window, (LsPoint){ (from.x + to.x) / 2, (from.y + to.y) / 2 });
    end = format_move(window, to);
    run_xdotool("%s", halfway);
    run_xdotool("%s mouseup 1", end);
}

void ls_test_hold_key(const char *key, gboolean is_down)
{
    run_xdotool("mousemove 30 3 %s %s", is_down ? "keydown" : "keyup", key);
}

void ls_test_window_turn_wheel(LsTestWindow *window, LsPoint place, gboolean up)
{
    act_at(window, place, up ? "click 4" : "click 5");
}
