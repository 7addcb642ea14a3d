/* Packing a Source map in the window, from a missing file to a checked copy. */
#include "gtk/ls-test-window.h"
#include "pack/ls-test-game.h"

#include <glib/gstdio.h>

static LsTestWindow *open_dialog(LsTestFolder *game)
{
    LsTestWindow *window =
        ls_test_window_open(ls_test_folder_path(game, LS_TEST_MAP), LS_VIEW_DEPS);

    ls_test_press_keys("ctrl+p");
    LS_TEST_WAIT_TEXT("files ticked");
    return window;
}

static gboolean is_packed(LsTestFolder *game)
{
    return g_file_test(ls_test_folder_path(game, "mod/maps/packed/dam.bsp"), G_FILE_TEST_EXISTS);
}

static void test_choose_and_pack(void)
{
    g_autoptr(LsTestFolder) game = ls_test_game_new();
    g_autoptr(LsTestWindow) window = open_dialog(game);
    g_autofree char *command = NULL;

    ls_test_press("maps/dam.nav");
    LS_TEST_WAIT_TEXT("12 of 13 files ticked");
    ls_test_press("Add File…");
    ls_test_choose_file(ls_test_folder_path(game, "mod/sound/unused.wav"));
    LS_TEST_WAIT_TEXT("13 of 14 files ticked");
    ls_test_press("Pack");
    LS_TEST_WAIT_TEXT("Checked against stock content only: 0 missing.");
    g_assert_true(is_packed(game));

    ls_test_press("Copy Command");
    command = ls_test_take_clipboard();
    g_assert_nonnull(strstr(command, "--add sound/unused.wav --exclude maps/dam.nav"));
}

static void test_missing_file_asks(void)
{
    g_autoptr(LsTestFolder) game = ls_test_game_new();
    g_autoptr(LsTestWindow) window = NULL;

    g_assert_no_errno(g_remove(ls_test_folder_path(game, "mod/sound/hum.wav")));
    window = open_dialog(game);
    LS_TEST_WAIT_TEXT("1 required file is missing.");
    ls_test_press("Pack");
    LS_TEST_WAIT_TEXT("Pack Anyway");
    g_assert_false(is_packed(game));
    ls_test_press("Pack Anyway");
    LS_TEST_WAIT_TEXT("Checked against stock content only: 1 missing.");
    g_assert_true(is_packed(game));
}

int main(int argc, char **argv)
{
    ls_test_window_init(&argc, &argv);
    g_test_add_func("/window/pack/choose-and-pack", test_choose_and_pack);
    g_test_add_func("/window/pack/missing-file-asks", test_missing_file_asks);
    return g_test_run();
}
