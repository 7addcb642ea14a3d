#include "render/graph/ls-pen.h"

static void apply_paint(const LsPen *pen, const LsPaint *paint)
{
    const double dashes[] = { paint->dash, paint->gap };

    if (ls_ink_resolve(paint->fill, pen->frame->theme)) {
        ls_ink_apply(paint->fill, pen->frame->theme, pen->cr);
        cairo_fill_preserve(pen->cr);
    }
    if (paint->width > 0) {
        ls_ink_apply(paint->stroke, pen->frame->theme, pen->cr);
        cairo_set_line_width(pen->cr, paint->width);
        cairo_set_dash(pen->cr, dashes, paint->dash > 0 ? 2 : 0, 0);
        cairo_stroke_preserve(pen->cr);
    }
    cairo_new_path(pen->cr);
}

/* Whole pixels are filled many times faster than parts of them. */
static void trace_block(const LsPen *pen, LsRect rect)
{
    cairo_user_to_device(pen->cr, &rect.x0, &rect.y0);
    cairo_user_to_device(pen->cr, &rect.x1, &rect.y1);
    rect = (LsRect){ round(rect.x0), round(rect.y0), MAX(round(rect.x1), round(rect.x0) + 1),
                     MAX(round(rect.y1), round(rect.y0) + 1) };
    cairo_device_to_user(pen->cr, &rect.x0, &rect.y0);
    cairo_device_to_user(pen->cr, &rect.x1, &rect.y1);
    cairo_rectangle(pen->cr, rect.x0, rect.y0, ls_rect_width(rect), ls_rect_height(rect));
}

static void trace_rounded(cairo_t *cr, LsRect rect, double radius)
{
    LsRect inner = ls_rect_grow(rect, -radius);

    cairo_new_sub_path(cr);
    cairo_arc(cr, inner.x1, inner.y0, radius, -G_PI_2, 0);
    cairo_arc(cr, inner.x1, inner.y1, radius, 0, G_PI_2);
    cairo_arc(cr, inner.x0, inner.y1, radius, G_PI_2, G_PI);
    cairo_arc(cr, inner.x0, inner.y0, radius, G_PI, G_PI + G_PI_2);
    cairo_close_path(cr);
}

static void draw_box(const LsPen *pen, LsRect rect, double radius, const LsPaint *paint)
{
    if (radius > 0)
        trace_rounded(pen->cr, rect, radius);
    else
        trace_block(pen, rect);
    apply_paint(pen, paint);
}

static void draw_curve(const LsPen *pen, const LsPoint *points, guint n_points,
                       const LsPaint *paint)
{
    cairo_move_to(pen->cr, points[0].x, points[0].y);
    for (guint i = 1; i < n_points; i++) {
        LsPoint from = points[i - 1], to = points[i];
        double reach = ls_curve_get_reach(from, to);

        cairo_curve_to(pen->cr, from.x + reach, from.y, to.x - reach, to.y, to.x, to.y);
    }
    apply_paint(pen, paint);
}

static void draw_arrowhead(const LsPen *pen, LsPoint tip, double length, LsInk ink)
{
    cairo_move_to(pen->cr, tip.x, tip.y);
    cairo_line_to(pen->cr, tip.x - length, tip.y - length * LS_ARROWHEAD_SPREAD);
    cairo_line_to(pen->cr, tip.x - length, tip.y + length * LS_ARROWHEAD_SPREAD);
    apply_paint(pen, &(LsPaint){ .fill = ink });
}

static void draw_text(const LsPen *pen, LsPoint origin, const LsLabel *label, LsFont font,
                      LsInk ink)
{
    ls_ink_apply(ink, pen->frame->theme, pen->cr);
    ls_lettering_draw(pen->cr, origin, label->shown, font);
}

static void end(const LsPen *pen)
{
    cairo_restore(pen->cr);
}

static const LsPenClass cairo_pen_class = { draw_box, draw_curve, draw_arrowhead, draw_text, end };

LsPen ls_pen_begin_cairo(cairo_t *cr, const LsFrame *frame)
{
    cairo_save(cr);
    cairo_new_path(cr);
    cairo_scale(cr, frame->scale, frame->scale);
    cairo_translate(cr, -frame->area.x0, -frame->area.y0);
    return (LsPen){ &cairo_pen_class, frame, .cr = cr };
}
