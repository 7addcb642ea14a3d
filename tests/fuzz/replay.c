/* Runs a fuzz target without libFuzzer: on each of its seeds, whole, cut short and damaged by a
 * fixed random sequence. A crash, a leak or a GLib warning fails the test. */
#include "fuzz/ls-fuzz.h"

#define N_CUTS 60
#define N_DAMAGED 200

static void run_copy(const char *data, gsize size)
{
    g_autoptr(GBytes) bytes = g_bytes_new(data, size); /* exact copy: ASan sees overreads */

    ls_fuzz_one(bytes);
}

static void run_damaged(const char *seed, gsize size, GRand *random)
{
    static const guint8 telling[] = { 0, 1, 0x7F, 0x80, 0xFF, '"', '\\', '\n', '{', '(', '-', '9' };
    g_autofree guint8 *copy = g_memdup2(seed, size);

    for (int n = g_rand_int_range(random, 1, 5); n > 0; n--) {
        guint32 pick = g_rand_int(random);
        guint8 value = pick % 2 ? (guint8)(pick >> 8) : telling[(pick >> 8) % sizeof telling];

        copy[g_rand_int(random) % size] = value;
    }
    run_copy((const char *)copy, size);
}

static void test_seed(gconstpointer path)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autofree char *seed = NULL;
    gsize size = 0;

    g_assert_true(g_file_get_contents(path, &seed, &size, NULL));
    g_assert_cmpuint(size, >, 0);
    for (gsize i = 0; i <= N_CUTS; i++)
        run_copy(seed, size * i / N_CUTS);
    for (guint i = 0; i < N_DAMAGED; i++)
        run_damaged(seed, size, random);
}

int main(int argc, char **argv)
{
    g_autoptr(GDir) seeds = NULL;
    const char *name;

    g_test_init(&argc, &argv, NULL);
    g_assert_cmpint(argc, ==, 2);
    seeds = g_dir_open(argv[1], 0, NULL);
    g_assert_nonnull(seeds);
    while ((name = g_dir_read_name(seeds))) {
        g_autofree char *test = g_strconcat("/replay/", name, NULL);
        g_test_add_data_func_full(test, g_build_filename(argv[1], name, NULL), test_seed, g_free);
    }
    return g_test_run();
}
