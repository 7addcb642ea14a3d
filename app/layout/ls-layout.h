#pragma once

#include "base/ls-geometry.h"
#include "base/ls-job.h"

typedef struct {
    double width, height;
    LsRect rect; /* a result; as wide as the widest box of its column */
} LsLayoutBox;

typedef struct {
    guint32 from, to;
    guint look;         /* links that look alike and end at one box may run together */
    gboolean is_vital;  /* never thinned out, and kept straight */
    double label_width; /* room to leave in the gap after `from` */

    /* Results. A link leaves each of its points level, and reaches the next one level. One that
     * was thinned out of a dense graph has no points. */
    guint32 first_point, n_points;
} LsLayoutLink;

/* Boxes to set out from left to right, with their top left corner at the origin. The links must
 * form no loop. */
typedef struct {
    GArray *boxes;  /* LsLayoutBox */
    GArray *links;  /* LsLayoutLink */
    GArray *points; /* a result; LsPoint */
    LsPoint size;   /* a result */
} LsLayout;

LsLayout *ls_layout_new(void);
void ls_layout_free(LsLayout *layout);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LsLayout, ls_layout_free)

/* Fills in the results of all @layouts with one run of graphviz. If that fails, with
 * LS_ERROR_FAILED, there are results all the same: the boxes stand in plain columns. */
gboolean ls_layout_run(GPtrArray *layouts, LsJob *job, GError **error);

static inline LsLayoutBox *ls_layout_box(const LsLayout *layout, guint32 index)
{
    return &g_array_index(layout->boxes, LsLayoutBox, index);
}

static inline LsLayoutLink *ls_layout_link(const LsLayout *layout, guint32 index)
{
    return &g_array_index(layout->links, LsLayoutLink, index);
}
