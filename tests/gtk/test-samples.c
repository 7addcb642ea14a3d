/* Each real view, from the start page to an exported picture. */

#include "gtk/ls-test-window.h"
#include "gtk/ls-view-kinds.h"
#include "support/ls-test-cli.h"
#include "support/ls-test-folder.h"

static LsTestWindow *open_sample(LsViewKind kind)
{
    LsTestWindow *window = ls_test_window_new();

    ls_test_press(ls_view_kinds[kind].question);
    ls_test_window_settle(window);
    g_assert_cmpint(ls_controller_get_kind(ls_test_window_get_controller(window)), ==, kind);
    return window;
}

static void test_fits_small_screen(gconstpointer kind)
{
    g_autoptr(LsTestWindow) window = open_sample(GPOINTER_TO_INT(kind));
    int width;
    int height;

    LS_TEST_WAIT_TEXT(ls_test_window_get_view(window)->verdict);
    gtk_widget_measure(GTK_WIDGET(window), GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL,
                       NULL);
    g_assert_cmpint(width, <=, 1024);
    gtk_widget_measure(GTK_WIDGET(window), GTK_ORIENTATION_VERTICAL, 1024, &height, NULL, NULL,
                       NULL);
    g_assert_cmpint(height, <=, 600);
}

static void assert_same_bytes(const char *path, const char *other_path)
{
    g_autoptr(GMappedFile) a = g_mapped_file_new(path, FALSE, NULL);
    g_autoptr(GMappedFile) b = g_mapped_file_new(other_path, FALSE, NULL);

    g_assert_true(a && b);
    g_assert_cmpmem(g_mapped_file_get_contents(a), g_mapped_file_get_length(a),
                    g_mapped_file_get_contents(b), g_mapped_file_get_length(b));
}

/* Returns the path of the picture that the copied command writes in @folder. */
static const char *run_copied_command(LsTestFolder *folder)
{
    g_autofree char *command = ls_test_take_clipboard();
    g_auto(GStrv) words = NULL;

    g_assert_true(g_shell_parse_argv(command, NULL, &words, NULL));
    g_assert_cmpstr(words[0], ==, "levelscope-cli");
    g_free(words[0]);
    words[0] = g_test_build_filename(G_TEST_BUILT, "..", "app", "levelscope-cli", NULL);
    g_assert_true(g_spawn_sync(folder->path, words, NULL, G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL,
                               NULL, NULL, NULL, NULL));
    return ls_test_folder_path(folder, words[g_strv_length(words) - 1]);
}

static void select_something(LsTestWindow *window)
{
    const LsView *view = ls_test_window_get_view(window);
    g_autofree char *subject = view->class->get_subject(view, 0);

    if (view->problems->len > 0)
        ls_test_press_keys("F8");
    else
        ls_controller_reveal(ls_test_window_get_controller(window), subject);
    LS_TEST_WAIT(ls_test_window_get_selection(window));
    ls_test_window_settle(window);
}

/* "Put this in a bug report." */
static void test_export_selection(gconstpointer kind)
{
    g_autoptr(LsTestFolder) folder = ls_test_folder_new();
    g_autoptr(LsTestWindow) window = open_sample(GPOINTER_TO_INT(kind));
    GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(window));
    const char *saved = ls_test_folder_path(folder, "report.png");
    const char *repeated;
    g_autoptr(GdkTexture) image = NULL;
    g_autofree char *size = NULL;

    select_something(window);
    ls_test_press_keys("ctrl+e");
    LS_TEST_WAIT(gtk_picture_get_paintable(ls_test_find(GTK_TYPE_PICTURE)));
    ls_test_press("Dark");
    ls_test_press("Legend");
    ls_test_press("Copy Command");
    repeated = run_copied_command(folder);
    image = gdk_texture_new_from_filename(repeated, NULL);
    g_assert_nonnull(image);
    size =
        g_strdup_printf("%d × %d px", gdk_texture_get_width(image), gdk_texture_get_height(image));
    LS_TEST_WAIT_TEXT(size);

    ls_test_press("Copy to Clipboard");
    LS_TEST_WAIT(
        gdk_content_formats_contain_mime_type(gdk_clipboard_get_formats(clipboard), "image/png"));
    ls_test_press("Save…");
    ls_test_choose_file(saved);
    LS_TEST_WAIT(ls_test_shows("Saved “report.png”") && ls_test_shows("Show in Folder"));
    assert_same_bytes(saved, repeated);
}

static void test_open_file_in_both_views(void)
{
    g_autoptr(LsTestWindow) window = ls_test_window_new();
    g_autofree char *path = ls_test_sample_path("room/cistern.tmx");

    ls_test_press_keys("ctrl+o");
    ls_test_choose_file(path);
    ls_test_window_settle(window);
    g_assert_cmpint(ls_controller_get_kind(ls_test_window_get_controller(window)), ==,
                    LS_VIEW_ROOM);
    ls_test_press("Dependencies");
    ls_test_window_settle(window);
    g_assert_cmpint(ls_controller_get_kind(ls_test_window_get_controller(window)), ==,
                    LS_VIEW_DEPS);
}

static void test_drop(void)
{
    g_autoptr(LsTestWindow) window = ls_test_window_new();
    g_autoptr(GListModel) sources =
        gtk_widget_observe_controllers(ls_test_find(ADW_TYPE_TOAST_OVERLAY));
    g_autoptr(GObject) target = g_list_model_get_item(sources, 0);
    g_autofree char *path = ls_test_sample_path("godot");
    g_autoptr(GFile) folder = g_file_new_for_path(path);
    g_auto(GValue) files = G_VALUE_INIT;
    gboolean is_taken;

    g_value_take_boxed(g_value_init(&files, GDK_TYPE_FILE_LIST),
                       gdk_file_list_new_from_array(&folder, 1));
    g_signal_emit_by_name(target, "drop", &files, 0.0, 0.0, &is_taken);
    ls_test_window_settle(window);
    g_assert_cmpstr(ls_controller_get_path(ls_test_window_get_controller(window)), ==, path);
}

static void test_quit_with_changes(void)
{
    g_autoptr(LsTestFolder) folder = ls_test_folder_new();
    g_autoptr(LsTestWindow) window = ls_test_window_open(NULL, LS_VIEW_ROOM);
    const char *path = ls_test_folder_path(folder, "new.room.json");

    ls_controller_set_modified(ls_test_window_get_controller(window), TRUE);
    ls_test_press_keys("ctrl+q");
    ls_test_press("Cancel");
    LS_TEST_WAIT(!ls_test_shows("Save Changes?"));
    g_assert_true(ls_test_shows("• New Room"));

    ls_test_press_keys("ctrl+w");
    LS_TEST_WAIT_TEXT("Save Changes?");
    ls_test_press("Save");
    ls_test_choose_file(path);
    LS_TEST_WAIT(!ls_window_get_document(window));
    g_assert_true(g_file_test(path, G_FILE_TEST_IS_REGULAR));
}

static void test_help(void)
{
    g_autoptr(LsTestWindow) window = ls_test_window_new();

    ls_test_press_keys("ctrl+question");
    LS_TEST_WAIT_TEXT("Next problem");
    gtk_window_destroy(ls_test_find(ADW_TYPE_PREFERENCES_WINDOW));
    ls_test_press("Main Menu");
    ls_test_press("About Levelscope");
    gtk_window_destroy(ls_test_find(ADW_TYPE_ABOUT_WINDOW));
}

int main(int argc, char **argv)
{
    ls_test_window_init(&argc, &argv);
    for (int kind = 0; kind < LS_N_VIEW_KINDS; kind++) {
        g_autofree char *fits = g_strdup_printf("/samples/%s/small-screen", ls_view_kinds[kind].id);
        g_autofree char *exports = g_strdup_printf("/samples/%s/export", ls_view_kinds[kind].id);

        g_test_add_data_func(fits, GINT_TO_POINTER(kind), test_fits_small_screen);
        g_test_add_data_func(exports, GINT_TO_POINTER(kind), test_export_selection);
    }
    g_test_add_func("/samples/both-views", test_open_file_in_both_views);
    g_test_add_func("/samples/drop", test_drop);
    g_test_add_func("/samples/quit-with-changes", test_quit_with_changes);
    g_test_add_func("/samples/help", test_help);
    return g_test_run();
}
