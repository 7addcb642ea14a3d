#pragma once

#include "render/ls-details.h"

#include <gtk/gtk.h>

/* Appends widgets for the rows of @details, which must outlive them. A long list shows its start,
 * and more on request. */
void ls_details_rows_append(GtkBox *box, const LsDetails *details);

/* A row that names a place, with buttons for its file if @path is given. */
GtkWidget *ls_details_place_new(const char *place, const char *path);
