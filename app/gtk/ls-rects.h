#pragma once

#include "base/ls-geometry.h"

static inline gboolean ls_rect_equal(LsRect a, LsRect b)
{
    return a.x0 == b.x0 && a.y0 == b.y0 && a.x1 == b.x1 && a.y1 == b.y1;
}

static inline gboolean ls_rect_encloses(LsRect outer, LsRect inner)
{
    return ls_rect_equal(ls_rect_union(outer, inner), outer);
}
