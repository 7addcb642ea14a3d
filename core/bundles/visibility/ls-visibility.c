#include "bundles/visibility/ls-visibility.h"

#include "bundles/visibility/ls-holding.h"
#include "bundles/visibility/ls-outlook.h"

#include <glib/gi18n.h>

/* What is known of one bundle so far. */
typedef struct {
    LsHolding *holding;
    GArray *family, *seen;
} Known;

struct LsVisibility {
    const LsResolution *resolution;
    const LsBundleSet *set;
    GPtrArray *problems, *inputs;
    Known *known;
};

LsVisibility *ls_visibility_new(const LsResolution *resolution, GPtrArray *problems,
                                GPtrArray *inputs)
{
    const LsBundleSet *set = resolution->candidates->set;
    LsVisibility v = { resolution, set, problems, inputs, g_new0(Known, set->bundles->len) };

    return g_memdup2(&v, sizeof v);
}

void ls_visibility_free(LsVisibility *visibility)
{
    for (guint32 i = 0; i < visibility->set->bundles->len; i++) {
        g_clear_pointer(&visibility->known[i].holding, ls_holding_free);
        g_clear_pointer(&visibility->known[i].family, g_array_unref);
        g_clear_pointer(&visibility->known[i].seen, g_array_unref);
    }
    g_free(visibility->known);
    g_free(visibility);
}

static const LsHolding *get_holding(LsVisibility *v, guint32 bundle)
{
    if (!v->known[bundle].holding)
        v->known[bundle].holding = ls_holding_open(v->set, bundle, v->problems, v->inputs);
    return v->known[bundle].holding;
}

static const GArray *get_family(LsVisibility *v, guint32 bundle)
{
    if (!v->known[bundle].family)
        v->known[bundle].family = ls_bundle_list_family(v->resolution, bundle);
    return v->known[bundle].family;
}

static const GArray *get_seen(LsVisibility *v, guint32 bundle)
{
    if (!v->known[bundle].seen)
        v->known[bundle].seen = ls_bundle_list_seen(v->resolution, bundle);
    return v->known[bundle].seen;
}

/* A NULL @package stands for all of the files. */
static LsHeldFile find_in_family(LsVisibility *v, guint32 bundle, const char *package,
                                 const char *path, LsMatch match)
{
    const GArray *family = get_family(v, bundle);

    for (guint i = 0; i < family->len; i++) {
        guint32 member = g_array_index(family, guint32, i);
        const LsHolding *holding = get_holding(v, member);
        const LsFile *file = ls_mount_find(holding->mount, path, match);

        if (file && (!package || ls_holding_has_in_package(holding, file, package)))
            return (LsHeldFile){ file, member };
    }
    return (LsHeldFile){ NULL, LS_NONE };
}

LsHeldFile ls_visibility_find(LsVisibility *visibility, guint32 viewer, const char *path,
                              LsMatch match)
{
    LsHeldFile found = find_in_family(visibility, viewer, NULL, path, match);
    const GArray *seen = get_seen(visibility, viewer);

    for (guint i = 0; i < seen->len && !found.file; i++) {
        const LsSeenPackage *package = &g_array_index(seen, LsSeenPackage, i);

        found = find_in_family(visibility, package->provider, package->name, path, match);
    }
    return found;
}

/* A file that is installed, as seen from a bundle that cannot reach it. */
typedef struct {
    guint32 holder;
    char *package;               /* NULL if it is in none */
    const LsCapability *sharing; /* NULL if that is private */
} Hidden;

static const LsCapability *find_sharing(LsVisibility *v, guint32 holder, const char *package)
{
    const GArray *family = get_family(v, holder);
    const LsCapability *sharing = NULL;

    for (guint i = 0; package && !sharing && i < family->len; i++)
        sharing = ls_bundle_find_sharing(v->set, g_array_index(family, guint32, i), package);
    return sharing;
}

/* Of several copies, the one that takes the least to reach. */
static Hidden find_hidden(LsVisibility *v, const char *path, LsMatch match)
{
    Hidden best = { .holder = LS_NONE };
    int best_ease = -1;

    for (guint32 i = 0; i < v->set->bundles->len; i++) {
        const LsHolding *holding = get_holding(v, i);
        const LsFile *file = ls_mount_find(holding->mount, path, match);
        g_autofree char *package = file ? ls_holding_find_package(holding, file) : NULL;
        const LsCapability *sharing = find_sharing(v, i, package);
        int ease = 4 * (sharing != NULL) + 2 * (package != NULL) + v->resolution->loads[i];

        if (file && ease >= best_ease) {
            g_free(best.package);
            best = (Hidden){ i, g_steal_pointer(&package), sharing };
            best_ease = ease;
        }
    }
    return best;
}

static char *write_requirement(const Hidden *hidden)
{
    const LsCapability *sharing = hidden->sharing;
    g_autoptr(GString) test = g_string_new("(name=");

    if (sharing && sharing->space->id == LS_WORD_PACKAGE)
        return g_strdup_printf("Import-Package: %s", hidden->package);
    ls_filter_append_escaped(test, hidden->package);
    g_string_append_c(test, ')');
    g_string_replace(test, "\\", "\\\\", 0);
    if (sharing && sharing->has_typed_version)
        g_string_append_printf(g_string_prepend(test, "(&"), "(version>=%s))",
                               sharing->version->text);
    return g_strdup_printf("Require-Capability: %s; filter:=\"%s\"", LS_RESOURCE_SPACE, test->str);
}

static const LsBundle *find_other_source(LsVisibility *v, guint32 viewer, const char *package)
{
    const GArray *seen = get_seen(v, viewer);

    for (guint i = 0; package && i < seen->len; i++) {
        if (g_str_equal(g_array_index(seen, LsSeenPackage, i).name, package))
            return ls_bundle_at(v->set, g_array_index(seen, LsSeenPackage, i).provider);
    }
    return NULL;
}

static void advise(LsVisibility *v, LsProblem *problem, guint32 viewer, const Hidden *hidden)
{
    const LsBundle *user = ls_bundle_at(v->set, viewer);
    const LsBundle *holder = ls_bundle_at(v->set, hidden->holder);
    const LsBundle *other = find_other_source(v, viewer, hidden->package);
    g_autofree char *header = hidden->package ? write_requirement(hidden) : NULL;

    if (!header)
        ls_problem_set_advice(
            problem, _("The file is in no package, so it cannot be shared. Copy it into %s."),
            user->label);
    else if (!hidden->sharing)
        ls_problem_set_advice(problem,
                              _("The package is private. Add “Provide-Capability: %s; name=%s; "
                                "version:Version=1.0” to %s, and this to %s: %s"),
                              LS_RESOURCE_SPACE, hidden->package, holder->file, user->file, header);
    else if (!v->resolution->loads[viewer] || !v->resolution->loads[hidden->holder])
        ls_problem_set_advice(problem,
                              _("%s does not load, so it has no wires. Open the folder of bundles "
                                "to see why. %s also needs this: %s"),
                              (v->resolution->loads[viewer] ? holder : user)->label, user->file,
                              header);
    else if (other)
        ls_problem_set_advice(problem,
                              _("It gets that package from %s, which lacks the file. Change the "
                                "requirement in %s to: %s"),
                              other->label, user->file, header);
    else
        ls_problem_set_advice(problem, _("Add this to %s: %s"), user->file, header);
}

LsProblem *ls_visibility_explain(LsVisibility *visibility, guint32 viewer, const char *path,
                                 LsMatch match)
{
    Hidden hidden = find_hidden(visibility, path, match);

    if (hidden.holder == LS_NONE)
        return NULL;

    LsProblem *problem = ls_problems_add(visibility->problems, LS_SEVERITY_ERROR, "not-wired",
                                         _("%s is installed in %s, but %s is not wired to it."),
                                         path, ls_bundle_at(visibility->set, hidden.holder)->label,
                                         ls_bundle_at(visibility->set, viewer)->label);
    advise(visibility, problem, viewer, &hidden);
    g_free(hidden.package);
    return problem;
}
