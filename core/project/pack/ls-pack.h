#pragma once

#include "assets/pack/ls-pack-plan.h"
#include "project/maps/ls-map.h"

/* A compiled map, and the files chosen to go into it. Immutable. */
typedef struct {
    LsDepsReport *report;
    const LsMap *map;
    LsPackPlan *plan;
    GPtrArray *chosen;    /* the plan's LsPackItem pointers, less the excluded ones */
    guint64 size;         /* of those, in bytes */
    GHashTable *excluded; /* the paths of the others */
    GPtrArray *problems;  /* with the exclusions */
    guint n_missing;      /* required files that are nowhere */
    guint n_unchecked;    /* required files that there is no game to look for in */
} LsPack;

/* Analyses the map at @path. @exclusions is NULL-ended or NULL, and holds paths and patterns with
 * * and ?, in any letter case and with either slash. */
LsPack *ls_pack_prepare(const char *path, const LsDepsOptions *options,
                        const char *const *exclusions, LsJob *job, GError **error);
void ls_pack_free(LsPack *pack);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LsPack, ls_pack_free)

/* How many of the files that a map cannot do without have @status. */
guint ls_pack_count_required(const LsGraph *graph, LsStatus status);

/* Why packing should stop, as a sentence such as "2 required files are missing."; or NULL. */
char *ls_pack_describe_obstacle(const LsPack *pack);

/* How many files are left out, and why, as a sentence. */
char *ls_pack_describe_skipped(const LsPack *pack);

/* The path in the game of the loose file at the absolute @path. Fails unless it lies in one of the
 * game's search folders. */
char *ls_pack_find_asset(const LsPack *pack, const char *path, GError **error);

/* "packed/NAME.bsp" beside the map at @path. */
char *ls_pack_suggest_output(const char *path);

/* A warning if the map would lose its name as @output; otherwise NULL. */
char *ls_pack_describe_renaming(const char *path, const char *output);

/* The absolute paths that nothing may be written over. */
GPtrArray *ls_pack_list_inputs(const LsPack *pack);
