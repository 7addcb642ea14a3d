#pragma once

#include <glib.h>

typedef enum {
    LS_INSTALL_FETCH_PROGRAM,
    LS_INSTALL_LAYOUT_PROGRAM,
    LS_INSTALL_LOCALE_DIR,
    LS_INSTALL_SAMPLES_DIR,
    LS_INSTALL_SCHEMAS_DIR,
} LsInstallPart;

/* Where a part of Levelscope lies. A program in the build folder has an uninstalled.ini beside
 * it, and takes the parts named there. */
char *ls_install_find(LsInstallPart part);

/* Sets the user's locale and loads its translations. The first call in main(). */
void ls_install_init_locale(void);
