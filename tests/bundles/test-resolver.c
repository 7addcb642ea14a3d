#include "ls-test-bundles.h"

typedef struct {
    const char *path, *bundles, *expected;
} Case;

#define MATHS "math 1|Export-Package: math;version=1\nmath 2|Export-Package: math;version=2\n"
#define PHYSICS                                                                                    \
    "physics 1|Export-Package: physics;uses:=math|Import-Package: math;version=\"[1,2)\"\n"

static const Case cases[] = {
    { "/resolver/highest-version", MATHS "game 1|Import-Package: math", "game1>math2" },
    { "/resolver/failure-spreads",
      "a 1|Require-Bundle: b\nb 1|Require-Bundle: c\nd 1|Require-Bundle: c;resolution:=optional",
      "-a1 -b1" },
    { "/resolver/cycle", "a 1|Require-Bundle: b\nb 1|Require-Bundle: a", "a1>b1 b1>a1" },
    { "/resolver/multiple",
      "a 1|Provide-Capability: skin\nb 1|Provide-Capability: skin\nc 1|Require-Capability: "
      "skin;cardinality:=multiple",
      "c1>a1 c1>b1" },
    { "/resolver/effective",
      "a 1|Provide-Capability: x;effective:=active|Require-Capability: y;effective:=active\nb "
      "1|Require-Capability: x",
      "-b1" },
    { "/resolver/mandatory-attribute",
      "a 1|Export-Package: p;tier=beta;mandatory:=tier\nb 1|Import-Package: p\nc 1|Import-Package: "
      "p;tier=beta",
      "c1>a1 -b1" },
    { "/resolver/typed-equality",
      "a 1|Provide-Capability: x;n:Long=7;v:Version=1;d:Double=2\n"
      "b 1|Require-Capability: x;filter:=\"(n=07)\",x;filter:=\"(v=1.0.0)\",x;filter:=\"(d=2.0)\"",
      "b1>a1 b1>a1 b1>a1" },
    { "/resolver/import-from-named-bundle",
      MATHS "game 1|Import-Package: math;bundle-symbolic-name=math;bundle-version=\"[1,2)\"",
      "game1>math1" },
    { "/resolver/uses-lowers-a-version", MATHS PHYSICS "game 1|Import-Package: math,physics",
      "physics1>math1 game1>math1 game1>physics1" },
    { "/resolver/uses-changes-another-bundle",
      MATHS "physics 1|Export-Package: physics;uses:=math|Import-Package: math\ngame "
            "1|Import-Package: physics,math;version=\"[1,2)\"",
      "physics1>math1 game1>physics1 game1>math1" },
    { "/resolver/uses-drops-an-optional",
      MATHS PHYSICS "game 1|Import-Package: physics,math;version=2;resolution:=optional",
      "physics1>math1 game1>physics1" },
    { "/resolver/uses-conflict", MATHS PHYSICS "game 1|Import-Package: physics,math;version=2",
      "physics1>math1 -game1" },
    { "/resolver/substitution",
      "a 1|Export-Package: p;version=1|Import-Package: p\nb 1|Export-Package: p;version=2",
      "a1>b1" },
    { "/resolver/export-kept-for-another",
      "a 1|Export-Package: p;version=1|Import-Package: p\nb 1|Export-Package: p;version=2\nc "
      "1|Import-Package: p;version=\"[1,2)\"",
      "c1>a1" },
    { "/resolver/older-singleton-steps-in",
      "s;singleton:=true 1\ns;singleton:=true 2|Require-Bundle: gone", "-s2" },
    { "/resolver/newer-singleton-wins", "s;singleton:=true 1\ns;singleton:=true 2", "-s1" },
    { "/resolver/fragment",
      "host 1\npatch 1|Fragment-Host: host|Export-Package: p\npatch 2|Fragment-Host: "
      "host|Import-Package: gone\nuser 1|Import-Package: p",
      "patch1>host1 user1>host1 -patch2" },
    { "/resolver/loose-headers",
      "a 1|Provide-Capability: x; name = p; version = 1.9\na 2|Provide-Capability: x; name = p; "
      "version = 1.10\n"
      "a 3|Provide-Capability: x; name = p; version = 10\nb 1|Require-Capability: x; filter=(& "
      "(name = p) (version > 1) (version < 2.0))",
      "b1>a2" },
    { "/resolver/framework-is-system-bundle",
      "jdk 17|Provide-Capability: osgi.ee;osgi.ee=JavaSE\na 1|Require-Bundle: system.bundle\n"
      "b 1|Fragment-Host: system.bundle",
      "a1>jdk17 b1>jdk17" },
    { "/resolver/fragments-agree-with-their-host",
      MATHS "host 1|Import-Package: math\nold 1|Fragment-Host: host|Import-Package: "
            "math;version=\"[1,2)\"",
      "host1>math1 old1>host1 host1>math1" },
    { "/resolver/assumed-platform",
      "a 1|Bundle-RequiredExecutionEnvironment: J2SE-1.5|Import-Package: javax.swing\nb "
      "1|Bundle-RequiredExecutionEnvironment: JavaSE-99",
      "a1>system.bundle25 a1>system.bundle25 -b1" },
    { "/resolver/given-platform",
      "a 1|Import-Package: javax.swing\nvm 1|Provide-Capability: osgi.ee", "-a1" },
};

static void test_case(gconstpointer row)
{
    const Case *c = row;
    g_autoptr(LsCandidates) candidates = ls_test_bundles_parse(c->bundles);
    g_autoptr(LsResolution) resolution = ls_resolve(candidates, NULL, NULL, NULL);
    g_autofree char *found = ls_test_resolution_format(resolution);

    g_assert_cmpstr(found, ==, c->expected);
}

/* Libraries of three releases that each use earlier ones. Every range admits release 2, so all
 * can load, but some end there and so the highest is often wrong. */
static LsCandidates *make_tangle(int n_libraries)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    g_autoptr(GString) text = g_string_new(NULL);

    for (int i = 0; i < 3 * n_libraries; i++) {
        int library = i / 3, a = g_rand_int_range(random, 0, MAX(library / 8, 1));
        int b = g_rand_int_range(random, a + 1, MAX(library, a + 2));

        g_string_append_printf(text, "lib%d %d|Export-Package: p%d;version=%d", library, i % 3 + 1,
                               library, i % 3 + 1);
        if (library > 2)
            g_string_append_printf(
                text, ";uses:=\"p%d,p%d\"|Import-Package: p%d,p%d;version=\"[%d,%d)\"", a, b, a, b,
                g_rand_int_range(random, 1, 3), g_rand_int_range(random, 3, 5));
        g_string_append_c(text, '\n');
    }
    return ls_test_bundles_parse(text->str);
}

static void test_tangle_resolves(void)
{
    g_autoptr(LsCandidates) candidates = make_tangle(40);
    g_autoptr(LsResolution) resolution = ls_resolve(candidates, NULL, NULL, NULL);

    g_assert_cmpuint(resolution->n_loaded, ==, 120);
}

/* Returns how many bundles load. */
static guint32 assert_runs_out(LsCandidates *candidates)
{
    g_autoptr(LsResolution) resolution =
        ls_resolve(candidates, &(LsResolveOptions){ .budget = 20000 }, NULL, NULL);
    g_autoptr(LsCauses) causes = ls_causes_find(resolution);

    g_assert_cmpuint(resolution->work, <, 1000000);
    g_assert_cmpuint(causes->list->len, ==, 1);
    g_assert_cmpint(((LsCause *)causes->list->pdata[0])->kind, ==, LS_CAUSE_UNDECIDED);
    return resolution->n_loaded;
}

static void test_budget_is_no_conflict(void)
{
    g_autoptr(LsCandidates) candidates = make_tangle(300);

    g_assert_cmpuint(assert_runs_out(candidates), >, 0);
}

static void test_budget_bounds_checks(void)
{
    g_autoptr(GString) text = g_string_new(NULL);

    for (int i = 0; i < 1000; i++)
        g_string_append_printf(text,
                               "b%d 1|Export-Package: split;p%d;uses:=split|"
                               "Require-Bundle: b%d;visibility:=reexport\n",
                               i, i, (i + 1) % 1000);

    g_autoptr(LsCandidates) candidates = ls_test_bundles_parse(text->str);
    assert_runs_out(candidates);
}

static void test_long_chain(void)
{
    g_autoptr(GString) text = g_string_new("b0;singleton:=true 1\nb0;singleton:=true 2\n");

    for (int i = 1; i < 30000; i++)
        g_string_append_printf(text, "b%d 1|Require-Bundle: b%d\n", 30000 - i, 30000 - i - 1);

    g_autoptr(LsCandidates) candidates = ls_test_bundles_parse(text->str);
    g_autoptr(LsResolution) resolution = ls_resolve(candidates, NULL, NULL, NULL);
    g_assert_cmpuint(resolution->n_loaded, ==, 30000);
}

static void test_cancel(void)
{
    g_autoptr(LsCandidates) candidates = make_tangle(5);
    g_autoptr(LsJob) job = ls_job_new();
    g_autoptr(GError) error = NULL;

    ls_job_cancel(job);
    g_assert_null(ls_resolve(candidates, NULL, job, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        g_test_add_data_func(cases[i].path, &cases[i], test_case);
    g_test_add_func("/resolver/tangle-resolves", test_tangle_resolves);
    g_test_add_func("/resolver/budget-is-no-conflict", test_budget_is_no_conflict);
    g_test_add_func("/resolver/budget-bounds-checks", test_budget_bounds_checks);
    g_test_add_func("/resolver/long-chain", test_long_chain);
    g_test_add_func("/resolver/cancel", test_cancel);
    return g_test_run();
}
