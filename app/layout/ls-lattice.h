#pragma once

#include "base/ls-reader.h"
#include "layout/ls-layout.h"

/* A layout as graphviz is given it. Each linked box has a slot in its column, and a link has a
 * thin slot in each column that it crosses, so every tie joins neighbouring columns. */
typedef struct LsLattice LsLattice;

/* Borrows @layout. The slots start out stacked in their columns. */
LsLattice *ls_lattice_new(LsLayout *layout);
void ls_lattice_free(LsLattice *lattice);

guint ls_lattice_count_slots(const LsLattice *lattice);

/* One graph of the `place` task of ls-wire.h, and the answer to it. */
void ls_lattice_write(const LsLattice *lattice, GByteArray *wire);
void ls_lattice_read(LsLattice *lattice, LsReader *answer);

/* Fills in the layout's results for its links and for the boxes that they join. Other boxes get
 * an empty `rect`. */
void ls_lattice_apply(const LsLattice *lattice);
