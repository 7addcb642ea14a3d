#pragma once

#include "formats/godot/ls-godot-uid.h"

/* The head of a binary resource (.scn, .res and others), plain or compressed. */

typedef struct {
    char *path;
    guint64 uid;
} LsGodotExternal;

typedef struct {
    guint64 uid;
    GArray *externals; /* LsGodotExternal */
} LsGodotBinary;

gboolean ls_godot_binary_has_magic(GBytes *bytes);

/* Unpacks no more than the table of external resources needs. */
LsGodotBinary *ls_godot_binary_parse(GBytes *bytes, GError **error);
void ls_godot_binary_free(LsGodotBinary *binary);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LsGodotBinary, ls_godot_binary_free)
