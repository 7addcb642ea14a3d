#pragma once

#include "maps/ls-test-source.h"

#define LS_TEST_MAP "mod/maps/dam.bsp"

/* A game with stock content in a VPK, and the map LS_TEST_MAP. That uses a stock material, a copy
 * of one, a custom one, and a custom sound, soundscape and particle system which only the game's
 * manifests lead to. It also has an optional .nav file. */
LsTestFolder *ls_test_dam_new(void);
