#include "support/ls-test-folder.h"

#include <ftw.h>
#include <glib/gstdio.h>

LsTestFolder *ls_test_folder_new(void)
{
    g_autoptr(GError) error = NULL;
    LsTestFolder *folder = g_new(LsTestFolder, 1);

    folder->path = g_dir_make_tmp("levelscope-test-XXXXXX", &error);
    g_assert_no_error(error);
    folder->child_paths = g_string_chunk_new(1024);
    return folder;
}

static int remove_entry(const char *path, const struct stat *info, int type, struct FTW *place)
{
    return g_remove(path);
}

void ls_test_folder_free(LsTestFolder *folder)
{
    g_assert_no_errno(nftw(folder->path, remove_entry, 16, FTW_DEPTH | FTW_PHYS));
    g_string_chunk_free(folder->child_paths);
    g_free(folder->path);
    g_free(folder);
}

const char *ls_test_folder_path(LsTestFolder *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder->path, name, NULL);

    return g_string_chunk_insert(folder->child_paths, path);
}

const char *ls_test_folder_write_data(LsTestFolder *folder, const char *name, const void *data,
                                      gsize size)
{
    const char *path = ls_test_folder_path(folder, name);
    g_autofree char *parent = g_path_get_dirname(path);
    g_autoptr(GError) error = NULL;

    g_assert_no_errno(g_mkdir_with_parents(parent, 0700));
    g_file_set_contents_full(path, data, (gssize)size, G_FILE_SET_CONTENTS_CONSISTENT, 0600,
                             &error);
    g_assert_no_error(error);
    return path;
}

const char *ls_test_folder_write(LsTestFolder *folder, const char *name, const char *text)
{
    return ls_test_folder_write_data(folder, name, text, strlen(text));
}

char *ls_test_folder_read(LsTestFolder *folder, const char *name)
{
    g_autoptr(GError) error = NULL;
    char *text = NULL;

    g_file_get_contents(ls_test_folder_path(folder, name), &text, NULL, &error);
    g_assert_no_error(error);
    return text;
}

gboolean ls_test_folder_has(LsTestFolder *folder, const char *name)
{
    return g_file_test(ls_test_folder_path(folder, name), G_FILE_TEST_EXISTS);
}
