#pragma once

#include "bundles/ls-resolution.h"

/* All the wires from one bundle to another, which draw as one edge. */
typedef struct {
    guint32 from, to;
    LsRun wires;          /* in `slots` */
    gboolean is_optional; /* every one of them is */
} LsLink;

typedef struct {
    GArray *items;    /* LsLink, by `from` and then `to` */
    guint32 *slots;   /* the wires, link by link */
    guint32 *starts;  /* of each bundle's links, and then their end */
    guint32 *n_users; /* for each bundle, the links that lead to it */
    guint32 *knots;   /* for each bundle; those on a loop share theirs */
} LsLinks;

LsLinks *ls_links_new(const LsResolution *resolution);
void ls_links_free(LsLinks *links);

static inline const LsLink *ls_link_at(const LsLinks *links, guint32 index)
{
    return &g_array_index(links->items, LsLink, index);
}

/* NULL when no wire leads from @from to @to. */
const LsLink *ls_links_find(const LsLinks *links, guint32 from, guint32 to);

static inline gboolean ls_link_is_on_loop(const LsLinks *links, const LsLink *link)
{
    return links->knots[link->from] == links->knots[link->to];
}
