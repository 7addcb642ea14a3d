#include "layout/ls-layout.h"

static void add_box(LsLayout *layout, double width, double height)
{
    LsLayoutBox box = { .width = width, .height = height };

    g_array_append_val(layout->boxes, box);
}

static void add_link(LsLayout *layout, guint32 from, guint32 to, gboolean is_vital)
{
    LsLayoutLink link = { .from = from, .to = to, .is_vital = is_vital };

    g_array_append_val(layout->links, link);
}

static LsLayout *make_random(GRand *rand, guint32 n_boxes, guint n_links)
{
    LsLayout *layout = ls_layout_new();

    for (guint32 i = 0; i < n_boxes; i++)
        add_box(layout, g_rand_int_range(rand, 40, 200), g_rand_int_range(rand, 20, 120));
    for (guint i = 0; i < n_links && n_boxes > 1; i++) {
        guint32 to = g_rand_int_range(rand, 1, n_boxes);

        add_link(layout, g_rand_int_range(rand, 0, to), to, i < 3);
    }
    return layout;
}

static void run(GPtrArray *layouts)
{
    g_autoptr(GError) error = NULL;

    ls_layout_run(layouts, NULL, &error);
    g_assert_no_error(error);
}

static void run_one(LsLayout *layout)
{
    g_autoptr(GPtrArray) layouts = g_ptr_array_new();

    g_ptr_array_add(layouts, layout);
    run(layouts);
}

static void check_boxes(const LsLayout *layout)
{
    LsRect page = { 0, 0, layout->size.x, layout->size.y };

    for (guint32 i = 0; i < layout->boxes->len; i++) {
        const LsLayoutBox *box = ls_layout_box(layout, i);

        g_assert_cmpfloat(ls_rect_width(box->rect), >=, box->width);
        g_assert_cmpfloat(ls_rect_height(box->rect), ==, box->height);
        g_assert_true(ls_rect_contains(page, (LsPoint){ box->rect.x0, box->rect.y0 }));
        g_assert_true(ls_rect_contains(page, (LsPoint){ box->rect.x1, box->rect.y1 }));
        for (guint32 k = 0; k < i; k++)
            g_assert_false(ls_rect_overlaps(box->rect, ls_layout_box(layout, k)->rect));
    }
}

static void check_route(const LsLayout *layout, const LsLayoutLink *link)
{
    const LsPoint *points = &g_array_index(layout->points, LsPoint, link->first_point);

    g_assert_true(ls_rect_contains(ls_layout_box(layout, link->from)->rect, points[0]));
    g_assert_true(
        ls_rect_contains(ls_layout_box(layout, link->to)->rect, points[link->n_points - 1]));
    for (guint32 i = 1; i < link->n_points; i++) {
        LsRect span = ls_rect_add_point(ls_rect_add_point(LS_RECT_EMPTY, points[i - 1]), points[i]);

        g_assert_cmpfloat(points[i].x, >=, points[i - 1].x);
        for (guint32 k = 0; k < layout->boxes->len; k++)
            g_assert_false(
                ls_rect_overlaps(span, ls_rect_grow(ls_layout_box(layout, k)->rect, -1)));
    }
}

static guint count_drawn(const LsLayout *layout)
{
    guint count = 0;

    for (guint32 i = 0; i < layout->links->len; i++) {
        const LsLayoutLink *link = ls_layout_link(layout, i);

        g_assert_true(link->n_points > 0 || !link->is_vital);
        if (link->n_points > 0)
            check_route(layout, link);
        count += link->n_points > 0;
    }
    return count;
}

static void test_random(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(4);
    g_autoptr(GPtrArray) layouts = g_ptr_array_new_with_free_func((GDestroyNotify)ls_layout_free);

    for (guint i = 0; i < 150; i++)
        g_ptr_array_add(layouts, make_random(rand, i % 30, g_rand_int_range(rand, 0, 1 + i)));
    run(layouts);
    for (guint i = 0; i < layouts->len; i++) {
        const LsLayout *layout = layouts->pdata[i];
        guint n_drawn = count_drawn(layout);

        check_boxes(layout);
        if (layout->links->len <= 12)
            g_assert_cmpuint(n_drawn, ==, layout->links->len);
    }
}

static void test_dense(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(5);
    g_autoptr(LsLayout) layout = make_random(rand, 200, 12000);

    run_one(layout);
    check_boxes(layout);
    g_assert_cmpuint(count_drawn(layout), >=, 199);
    g_assert_cmpuint(count_drawn(layout), <=, 2 * 200 + 3);
}

/* In the order given, these two links would cross. */
static void test_uncrosses(void)
{
    g_autoptr(LsLayout) layout = ls_layout_new();

    for (int i = 0; i < 4; i++)
        add_box(layout, 100, 30);
    add_link(layout, 0, 3, FALSE);
    add_link(layout, 1, 2, FALSE);
    run_one(layout);
    g_assert_cmpfloat(ls_layout_box(layout, 0)->rect.y0, ==, ls_layout_box(layout, 3)->rect.y0);
    g_assert_cmpfloat(ls_layout_box(layout, 1)->rect.y0, ==, ls_layout_box(layout, 2)->rect.y0);
}

static void test_long_chain(void)
{
    g_autoptr(LsLayout) layout = ls_layout_new();

    add_box(layout, 50, 20);
    for (guint32 i = 1; i < 100000; i++) {
        add_box(layout, 50, 20);
        add_link(layout, i - 1, i, FALSE);
    }
    run_one(layout);
    g_assert_cmpfloat(layout->size.y, ==, 20);
    g_assert_cmpfloat(ls_layout_box(layout, 99999)->rect.x1, ==, layout->size.x);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/layout/random", test_random);
    g_test_add_func("/layout/dense", test_dense);
    g_test_add_func("/layout/uncrosses", test_uncrosses);
    g_test_add_func("/layout/long-chain", test_long_chain);
    return g_test_run();
}
