/* Graphviz cannot be cancelled, is not thread-safe and may exit, so it runs in this process. */

#include "layout/program/ls-program.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <unistd.h>

/* The parent may have gone before the signal was asked for. */
static gboolean follow_parent(const char *parent_id)
{
    return prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 &&
           getppid() == g_ascii_strtoll(parent_id, NULL, 10);
}

int main(int argc, char **argv)
{
    g_autoptr(GMappedFile) file = NULL;
    g_autoptr(GBytes) bytes = NULL;
    g_autoptr(GByteArray) output = g_byte_array_new();
    LsReader input;
    int status;

    if (argc == 3 && follow_parent(argv[2]))
        file = g_mapped_file_new_from_fd(STDIN_FILENO, FALSE, NULL);
    if (!file) {
        g_printerr("This program is a part of Levelscope, which starts it when needed.\n");
        return EXIT_FAILURE;
    }
    bytes = g_mapped_file_get_bytes(file);
    input = ls_reader_for_bytes(bytes);
    status = g_str_equal(argv[1], LS_WIRE_READ) ? ls_program_read(&input, output)
                                                : ls_program_place(&input, output);
    if (output->len > 0 && (fwrite(output->data, output->len, 1, stdout) != 1 || fflush(stdout)))
        return EXIT_FAILURE;
    /* The graphs that were read are left to the system: closing them takes long. */
    _exit(status);
}
