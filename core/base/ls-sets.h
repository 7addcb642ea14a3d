#pragma once

#include <glib.h>

/* Disjoint sets of the numbers below a count, as an array of parents. Free it with g_free(). */
static inline guint32 *ls_sets_new(guint32 count)
{
    guint32 *sets = g_new(guint32, count);

    for (guint32 i = 0; i < count; i++)
        sets[i] = i;
    return sets;
}

/* The least member of the set that holds @member. */
static inline guint32 ls_sets_find(guint32 *sets, guint32 member)
{
    while (sets[member] != member) {
        sets[member] = sets[sets[member]];
        member = sets[member];
    }
    return member;
}

static inline void ls_sets_join(guint32 *sets, guint32 member, guint32 other_member)
{
    guint32 a = ls_sets_find(sets, member);
    guint32 b = ls_sets_find(sets, other_member);

    sets[MAX(a, b)] = MIN(a, b);
}
