#include "assets/ls-near-names.h"

#include <string.h>

#define N_KEPT 3
#define MAX_NAME_LENGTH 255
#define LETTERS_PER_SLIP 6 /* a short name is near too many others */
#define MAX_SLIPS 2

typedef enum {
    OTHER_CASE,
    OTHER_FOLDER,
    OTHER_EXTENSION,
    SLIP, /* plus the number of slips */
    FAR = SLIP + MAX_SLIPS + 1,
} Distance;

struct LsNearNames {
    char *wanted;
    char *paths[N_KEPT + 1]; /* NULL-ended, the nearest first */
    Distance distances[N_KEPT];
};

LsNearNames *ls_near_names_new(const char *wanted)
{
    LsNearNames *near = g_new0(LsNearNames, 1);

    near->wanted = g_strdup(wanted);
    return near;
}

void ls_near_names_free(LsNearNames *near)
{
    for (guint i = 0; i < N_KEPT; i++)
        g_free(near->paths[i]);
    g_free(near->wanted);
    g_free(near);
}

static const char *get_name(const char *path)
{
    const char *slash = strrchr(path, '/');

    return slash ? slash + 1 : path;
}

/* The Levenshtein distance, case aside; anything above @limit is given as @limit + 1. */
static guint count_slips(const char *a, const char *b, guint limit)
{
    gsize a_length = strlen(a);
    gsize b_length = strlen(b);
    guint row[MAX_NAME_LENGTH + 1];

    if (b_length > MAX_NAME_LENGTH || a_length > b_length + limit || b_length > a_length + limit)
        return limit + 1;
    for (guint j = 0; j <= b_length; j++)
        row[j] = j;
    for (guint i = 0; i < a_length; i++) {
        guint diagonal = row[0]++;
        guint least = row[0];

        for (guint j = 0; j < b_length; j++) {
            guint replaced = diagonal + (g_ascii_tolower(a[i]) != g_ascii_tolower(b[j]));

            diagonal = row[j + 1];
            row[j + 1] = MIN(replaced, MIN(row[j], diagonal) + 1);
            least = MIN(least, row[j + 1]);
        }
        if (least > limit)
            return limit + 1;
    }
    return MIN(row[b_length], limit + 1);
}

static gboolean differs_in_extension(const char *wanted, const char *path)
{
    const char *dot = strrchr(get_name(wanted), '.');
    gsize stem = dot ? (gsize)(dot - wanted) : strlen(wanted);

    return g_ascii_strncasecmp(wanted, path, stem) == 0 && path[stem] == '.' &&
           !strpbrk(path + stem + 1, "./");
}

static Distance measure(const char *wanted, const char *path)
{
    const char *name = get_name(wanted);
    guint limit = MIN(strlen(name) / LETTERS_PER_SLIP, MAX_SLIPS);
    guint slips = count_slips(name, get_name(path), limit);

    if (slips == 0)
        return g_ascii_strcasecmp(wanted, path) == 0 ? OTHER_CASE : OTHER_FOLDER;
    if (differs_in_extension(wanted, path))
        return OTHER_EXTENSION;
    return slips <= limit ? SLIP + slips : FAR;
}

void ls_near_names_offer(LsNearNames *near, const char *path)
{
    Distance distance = measure(near->wanted, path);
    guint place = 0;

    if (distance == FAR || strcmp(path, near->wanted) == 0 ||
        g_strv_contains((const char *const *)near->paths, path))
        return;
    /* Ties go by name, so the order in which a folder is listed does not matter. */
    while (near->paths[place] &&
           (near->distances[place] < distance ||
            (near->distances[place] == distance && strcmp(near->paths[place], path) < 0)))
        place++;
    if (place == N_KEPT)
        return;
    g_free(near->paths[N_KEPT - 1]);
    for (guint i = N_KEPT - 1; i > place; i--) {
        near->paths[i] = near->paths[i - 1];
        near->distances[i] = near->distances[i - 1];
    }
    near->paths[place] = g_strdup(path);
    near->distances[place] = distance;
}

const char *ls_near_names_get_other_case(const LsNearNames *near)
{
    return near->distances[0] == OTHER_CASE ? near->paths[0] : NULL;
}

char *ls_near_names_join(const LsNearNames *near)
{
    return near->paths[0] ? g_strjoinv(", ", (char **)near->paths) : NULL;
}
