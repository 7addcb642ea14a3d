#include "rooms/import/ls-importer.h"

#include <glib/gi18n.h>

void ls_import_godot(LsImporter *importer)
{
    ls_fail(&importer->error, LS_ERROR_UNSUPPORTED, _("Godot scenes are not read as rooms"));
}
