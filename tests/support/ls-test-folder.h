#pragma once

#include <glib.h>

/* A temporary folder that is deleted, with all it holds, when it goes out of scope. */
typedef struct {
    char *path;
    GStringChunk *child_paths;
} LsTestFolder;

LsTestFolder *ls_test_folder_new(void);
void ls_test_folder_free(LsTestFolder *folder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LsTestFolder, ls_test_folder_free)

/* Each returns the absolute path of @name, owned by @folder. Writing makes parent folders. */
const char *ls_test_folder_path(LsTestFolder *folder, const char *name);
const char *ls_test_folder_write(LsTestFolder *folder, const char *name, const char *text);
const char *ls_test_folder_write_data(LsTestFolder *folder, const char *name, const void *data,
                                      gsize size);

gboolean ls_test_folder_has(LsTestFolder *folder, const char *name);

/* The contents of a file that must exist. */
char *ls_test_folder_read(LsTestFolder *folder, const char *name);
