#include "base/ls-output-file.h"

#include "base/ls-error.h"
#include "base/ls-input-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* g_file_replace() will not do: it writes a file that is new in place. */
struct LsOutputFile {
    char *name;      /* for messages */
    char *target;    /* with links followed */
    char *temporary; /* NULL unless it exists */
    FILE *stream;
};

static gboolean fail_to_write(const LsOutputFile *file, LsError code, const char *cause,
                              GError **error)
{
    return ls_fail(error, code, _("Cannot write “%s”: %s"), file->name, cause);
}

static gboolean fail_from_errno(const LsOutputFile *file, GError **error)
{
    return fail_to_write(file, LS_ERROR_FAILED, g_strerror(errno), error);
}

static gboolean check_replaceable(const LsOutputFile *file, const struct stat *info,
                                  const GPtrArray *inputs, GError **error)
{
    if (!S_ISREG(info->st_mode))
        return fail_to_write(file, LS_ERROR_REFUSED,
                             _("It is a folder or a device. Choose another name."), error);
    for (guint i = 0; inputs && i < inputs->len; i++) {
        if (ls_is_same_file(file->target, inputs->pdata[i]))
            return fail_to_write(file, LS_ERROR_REFUSED,
                                 _("It is one of the level’s own files. Choose another name."),
                                 error);
    }
    return access(file->target, W_OK) == 0 || fail_from_errno(file, error);
}

static gboolean open_temporary(LsOutputFile *file, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(file->target);
    g_autofree char *temporary = g_build_filename(folder, ".levelscope-XXXXXX", NULL);
    int fd = g_mkstemp_full(temporary, O_RDWR | O_CLOEXEC, 0666);

    if (fd < 0)
        return fail_from_errno(file, error);
    file->temporary = g_steal_pointer(&temporary);
    file->stream = fdopen(fd, "w+b");
    if (!file->stream) {
        fail_from_errno(file, error);
        close(fd);
    }
    return file->stream != NULL;
}

LsOutputFile *ls_output_file_new(const char *path, const GPtrArray *inputs, GError **error)
{
    g_autoptr(LsOutputFile) file = g_new0(LsOutputFile, 1);
    g_autofree char *existing = realpath(path, NULL);
    struct stat info;
    gboolean replaces = existing && stat(existing, &info) == 0;

    file->name = g_filename_display_name(path);
    file->target = g_strdup(existing ? existing : path);
    if (replaces && !check_replaceable(file, &info, inputs, error))
        return NULL;
    if (!open_temporary(file, error))
        return NULL;
    if (replaces)
        fchmod(fileno(file->stream), info.st_mode & ACCESSPERMS);
    return g_steal_pointer(&file);
}

LsOutputFile *ls_output_file_new_with_folders(const char *path, const GPtrArray *inputs,
                                              GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);

    if (g_mkdir_with_parents(folder, ACCESSPERMS) == 0)
        return ls_output_file_new(path, inputs, error);
    ls_fail(error, LS_ERROR_FAILED, _("Cannot make the folder “%s”: %s"), folder,
            g_strerror(errno));
    return NULL;
}

void ls_output_file_free(LsOutputFile *file)
{
    g_clear_pointer(&file->stream, fclose);
    if (file->temporary)
        unlink(file->temporary);
    g_free(file->temporary);
    g_free(file->target);
    g_free(file->name);
    g_free(file);
}

FILE *ls_output_file_get_stream(LsOutputFile *file)
{
    return file->stream;
}

gboolean ls_output_file_commit(LsOutputFile *file, GError **error)
{
    if (fflush(file->stream) != 0 || ferror(file->stream) || fsync(fileno(file->stream)) != 0 ||
        rename(file->temporary, file->target) != 0)
        return fail_from_errno(file, error);
    g_clear_pointer(&file->temporary, g_free);
    return TRUE;
}

gboolean ls_write_file(const char *path, const void *data, gsize size, const GPtrArray *inputs,
                       GError **error)
{
    g_autoptr(LsOutputFile) file = ls_output_file_new(path, inputs, error);

    if (file && size > 0)
        fwrite(data, 1, size, file->stream);
    return file && ls_output_file_commit(file, error);
}
