#pragma once

#include <glib.h>

/* The table data/rules/@name, such as "source.ini", with the keys of the user's file of that
 * name in ~/.config/levelscope laid over it. A user's file that cannot be read adds a warning
 * to @problems. */
GKeyFile *ls_rules_load(const char *name, GPtrArray *problems);
