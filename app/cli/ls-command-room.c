#include "base/ls-error.h"
#include "cli/ls-cli.h"

LsExit ls_command_room(LsCli *cli, GError **error)
{
    ls_fail(error, LS_ERROR_UNSUPPORTED, "This command is not built yet");
    return LS_EXIT_COULD_NOT_RUN;
}
