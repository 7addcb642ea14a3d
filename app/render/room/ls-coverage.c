#include "render/room/ls-coverage.h"

/* A shape's right edge also changes the two pixels after it. */
#define SPARE_COLUMNS 3

/* Each value is the change in coverage from the pixel on its left. */
struct LsCoverage {
    LsPoint origin; /* in user space */
    double density; /* pixels for each unit of user space */
    int width, height;
    float changes[];
};

static double get_density(cairo_t *cr)
{
    cairo_matrix_t matrix;
    double x_scale;
    double y_scale;

    cairo_get_matrix(cr, &matrix);
    cairo_surface_get_device_scale(cairo_get_group_target(cr), &x_scale, &y_scale);
    return fabs(matrix.xx) * x_scale;
}

LsCoverage *ls_coverage_new(cairo_t *cr, LsRect box)
{
    double density = get_density(cr);
    LsPoint origin = { (floor(box.x0 * density) - 1) / density,
                       (floor(box.y0 * density) - 1) / density };
    int width = (int)ceil((box.x1 - origin.x) * density) + SPARE_COLUMNS;
    int height = (int)ceil((box.y1 - origin.y) * density) + 1;
    LsCoverage *coverage = g_malloc0(sizeof *coverage + (gsize)width * height * sizeof(float));

    *coverage = (LsCoverage){ origin, density, width, height };
    return coverage;
}

static inline LsPoint to_pixels(const LsCoverage *coverage, LsPoint p)
{
    return (LsPoint){ (p.x - coverage->origin.x) * coverage->density,
                      (p.y - coverage->origin.y) * coverage->density };
}

/* An edge that stays within one pixel, at @x on average, covers what lies to its right. */
static inline void add_within_pixel(float *row, int column, double x, double height)
{
    double beyond = height * (x - column);

    row[column] += (float)(height - beyond);
    row[column + 1] += (float)beyond;
}

static inline void add_within_row(float *row, double left, double right, double height)
{
    int column = (int)left;
    double rise;

    if (right <= column + 1) {
        add_within_pixel(row, column, (left + right) / 2, height);
        return;
    }
    rise = height / (right - left);
    for (; column < right; column++) {
        double from = MAX(left, column);
        double to = MIN(right, column + 1);

        add_within_pixel(row, column, (from + to) / 2, rise * (to - from));
    }
}

static void add_downwards(LsCoverage *coverage, LsPoint top, LsPoint bottom, double sign)
{
    for (LsPoint at = top; at.y < bottom.y;) {
        int row = (int)at.y;
        LsPoint next = bottom;

        if (row + 1 < bottom.y) {
            next.y = row + 1;
            next.x = top.x + (bottom.x - top.x) * ((next.y - top.y) / (bottom.y - top.y));
        }
        add_within_row(coverage->changes + (gsize)row * coverage->width, MIN(at.x, next.x),
                       MAX(at.x, next.x), sign * (next.y - at.y));
        at = next;
    }
}

static inline void add_edge(LsCoverage *coverage, LsPoint from, LsPoint to)
{
    if (from.y < to.y)
        add_downwards(coverage, from, to, 1);
    else if (to.y < from.y)
        add_downwards(coverage, to, from, -1);
}

void ls_coverage_add_edge(LsCoverage *coverage, LsPoint from, LsPoint to)
{
    add_edge(coverage, to_pixels(coverage, from), to_pixels(coverage, to));
}

/* A line shorter than a pixel has no direction to show, only its weight. */
static void add_speck(LsCoverage *coverage, LsPoint at, double area)
{
    float *pixel = coverage->changes + (gsize)at.y * coverage->width + (int)at.x;

    pixel[0] += (float)area;
    pixel[1] -= (float)area;
}

void ls_coverage_add_line(LsCoverage *coverage, LsPoint from, LsPoint to, double width)
{
    LsPoint a = to_pixels(coverage, from);
    LsPoint b = to_pixels(coverage, to);
    double length = sqrt((b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y));
    double thickness = width * coverage->density;
    LsPoint side;
    LsPoint corners[4];

    if (length < 1) {
        add_speck(coverage, (LsPoint){ (a.x + b.x) / 2, (a.y + b.y) / 2 }, length * thickness);
        return;
    }
    side = (LsPoint){ (a.y - b.y) * thickness / 2 / length, (b.x - a.x) * thickness / 2 / length };
    corners[0] = (LsPoint){ a.x + side.x, a.y + side.y };
    corners[1] = (LsPoint){ b.x + side.x, b.y + side.y };
    corners[2] = (LsPoint){ b.x - side.x, b.y - side.y };
    corners[3] = (LsPoint){ a.x - side.x, a.y - side.y };
    for (guint i = 0; i < 4; i++)
        add_edge(coverage, corners[i], corners[(i + 1) % 4]);
}

static cairo_surface_t *create_mask(const LsCoverage *coverage)
{
    cairo_surface_t *mask =
        cairo_image_surface_create(CAIRO_FORMAT_A8, coverage->width, coverage->height);
    guint8 *pixels = cairo_image_surface_get_data(mask);
    gsize stride = cairo_image_surface_get_stride(mask);
    const float *change = coverage->changes;
    int width = coverage->width;

    for (int y = 0; pixels && y < coverage->height; y++) {
        guint8 *row = pixels + y * stride;
        float covered = 0;

        for (int x = 0; x < width; x++) {
            int alpha;

            covered += *change++;
            alpha = (int)(fabsf(covered) * 255 + 0.5F);
            row[x] = MIN(alpha, 255);
        }
    }
    cairo_surface_mark_dirty(mask);
    return mask;
}

void ls_coverage_paint(LsCoverage *coverage, cairo_t *cr)
{
    cairo_surface_t *mask = create_mask(coverage);

    cairo_surface_set_device_scale(mask, coverage->density, coverage->density);
    cairo_mask_surface(cr, mask, coverage->origin.x, coverage->origin.y);
    cairo_surface_destroy(mask);
    g_free(coverage);
}
