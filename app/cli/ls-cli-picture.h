#pragma once

#include "cli/ls-cli.h"

/* Adds -o and the other picture options to @context, to be stored in @cli. */
void ls_cli_picture_add_options(LsCli *cli, GOptionContext *context);

/* Refuses a bad picture option before any time is spent on the level. */
gboolean ls_cli_picture_check(LsCli *cli, GError **error);

void ls_cli_picture_free(LsCliPicture *picture);
