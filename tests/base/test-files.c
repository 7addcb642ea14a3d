#include "base/ls-error.h"
#include "base/ls-input-file.h"
#include "base/ls-output-file.h"
#include "support/ls-test-folder.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static guint count_entries(const LsTestFolder *folder)
{
    g_autoptr(GDir) dir = g_dir_open(folder->path, 0, NULL);
    guint n = 0;

    while (g_dir_read_name(dir))
        n++;
    return n;
}

static void assert_holds(LsTestFolder *folder, const char *name, const char *expected)
{
    g_autofree char *text = ls_test_folder_read(folder, name);

    g_assert_cmpstr(text, ==, expected);
}

static void assert_not_opened(const char *path, guint64 max_size, int code)
{
    g_autoptr(GError) error = NULL;

    g_assert_null(ls_input_file_open(path, max_size, &error));
    g_assert_error(error, LS_ERROR, code);
}

static void test_refusals(void)
{
    g_autoptr(LsTestFolder) folder = ls_test_folder_new();
    const char *pipe = ls_test_folder_path(folder, "pipe");

    g_assert_no_errno(mkfifo(pipe, 0600));
    assert_not_opened(pipe, 10, LS_ERROR_UNSUPPORTED);
    assert_not_opened(folder->path, 10, LS_ERROR_UNSUPPORTED);
    assert_not_opened(ls_test_folder_path(folder, "absent"), 10, LS_ERROR_NOT_FOUND);
    assert_not_opened(ls_test_folder_write(folder, "large", "12345"), 4, LS_ERROR_LIMIT);
}

static void test_shortened_while_open(void)
{
    g_autoptr(LsTestFolder) folder = ls_test_folder_new();
    const char *path = ls_test_folder_write(folder, "map", "0123456789");
    g_autoptr(LsInputFile) file = ls_input_file_open(path, 100, NULL);
    g_autoptr(GError) error = NULL;
    char part[3];

    g_assert_no_errno(truncate(path, 6));
    g_assert_true(ls_input_file_read_into(file, 2, part, sizeof part, NULL));
    g_assert_cmpmem(part, sizeof part, "234", 3);
    g_assert_false(ls_input_file_read_into(file, 5, part, sizeof part, &error));
    g_assert_error(error, LS_ERROR, LS_ERROR_MALFORMED);
}

static void test_abandoned(void)
{
    g_autoptr(LsTestFolder) folder = ls_test_folder_new();
    LsOutputFile *file = ls_output_file_new(ls_test_folder_write(folder, "a", "old"), NULL, NULL);

    fputs("new", ls_output_file_get_stream(file));
    fflush(ls_output_file_get_stream(file));
    assert_holds(folder, "a", "old");
    ls_output_file_free(file);
    assert_holds(folder, "a", "old");
    g_assert_cmpuint(count_entries(folder), ==, 1);
}

static void test_keeps_link_and_mode(void)
{
    g_autoptr(LsTestFolder) folder = ls_test_folder_new();
    const char *target = ls_test_folder_write(folder, "target", "old");
    const char *link = ls_test_folder_path(folder, "link");
    struct stat info;

    g_assert_no_errno(chmod(target, 0640));
    g_assert_no_errno(symlink("target", link));
    g_assert_true(ls_write_file(link, "new", 3, NULL, NULL));
    assert_holds(folder, "target", "new");
    g_assert_no_errno(stat(target, &info));
    g_assert_cmpuint(info.st_mode & ACCESSPERMS, ==, 0640);
}

static void test_spares_inputs(void)
{
    g_autoptr(LsTestFolder) folder = ls_test_folder_new();
    g_autoptr(GPtrArray) inputs = g_ptr_array_new();
    g_autoptr(GError) error = NULL;
    const char *alias = ls_test_folder_path(folder, "alias.png");

    g_ptr_array_add(inputs, (gpointer)ls_test_folder_write(folder, "tiles.png", "art"));
    g_assert_no_errno(symlink("tiles.png", alias));
    g_assert_false(ls_write_file(alias, "picture", 7, inputs, &error));
    g_assert_error(error, LS_ERROR, LS_ERROR_REFUSED);
    assert_holds(folder, "tiles.png", "art");
}

/* A cap on file size fails writes just as a full disk does. */
static void test_full_disk(void)
{
    static const char block[100000];
    g_autoptr(LsTestFolder) folder = ls_test_folder_new();
    const char *path = ls_test_folder_write(folder, "a", "old");
    g_autoptr(GError) error = NULL;
    struct rlimit usual;

    signal(SIGXFSZ, SIG_IGN);
    g_assert_no_errno(getrlimit(RLIMIT_FSIZE, &usual));
    g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &(struct rlimit){ 1000, usual.rlim_max }));
    ls_write_file(path, block, sizeof block, NULL, &error);
    g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &usual));

    g_assert_error(error, LS_ERROR, LS_ERROR_FAILED);
    assert_holds(folder, "a", "old");
    g_assert_cmpuint(count_entries(folder), ==, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/input/refusals", test_refusals);
    g_test_add_func("/input/shortened-while-open", test_shortened_while_open);
    g_test_add_func("/output/abandoned", test_abandoned);
    g_test_add_func("/output/keeps-link-and-mode", test_keeps_link_and_mode);
    g_test_add_func("/output/spares-inputs", test_spares_inputs);
    g_test_add_func("/output/full-disk", test_full_disk);
    return g_test_run();
}
