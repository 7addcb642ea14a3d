#pragma once

#include <glib.h>

/* A pool of distinct strings, numbered from 0 in the order they were first added. Strings stay
 * where they are until the pool is freed. Once filled, it may be read from any thread. */
typedef struct LsNames LsNames;

LsNames *ls_names_new(void);
void ls_names_free(LsNames *names);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LsNames, ls_names_free)

/* The number of @text, which is copied if it is new. */
guint32 ls_names_add(LsNames *names, const char *text);

/* The pool's copy of @text: equal strings give equal pointers. */
const char *ls_names_intern(LsNames *names, const char *text);

/* The number of @text, or LS_NONE. */
guint32 ls_names_find(const LsNames *names, const char *text);

const char *ls_names_get(const LsNames *names, guint32 number);
guint32 ls_names_count(const LsNames *names);
