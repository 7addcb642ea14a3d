#include "render/graph/ls-pen.h"

/* To a tenth of a unit, with a point in every locale. */
static void put_number(FILE *stream, const char *before, double value, const char *after)
{
    long tenths = lround(fabs(value) * 10);

    fputs(before, stream);
    fprintf(stream, "%s%ld", value < 0 ? "-" : "", tenths / 10);
    if (tenths % 10)
        fprintf(stream, ".%ld", tenths % 10);
    fputs(after, stream);
}

static void put_point(FILE *stream, const char *before, double x, double y)
{
    put_number(stream, before, x, " ");
    put_number(stream, "", y, "");
}

static void put_ink(const LsPen *pen, const char *name, LsInk ink)
{
    guint32 rgba = ls_ink_resolve(ink, pen->frame->theme);

    if (!rgba)
        return;
    fprintf(pen->stream, " %s=\"#%06x\"", name, rgba >> 8);
    if ((rgba & 0xFF) != 0xFF)
        fprintf(pen->stream, " %s-opacity=\".%02u\"", name, (rgba & 0xFF) * 100 / 256);
}

static void end_with_paint(const LsPen *pen, const LsPaint *paint)
{
    put_ink(pen, "fill", paint->fill);
    if (paint->width > 0)
        put_ink(pen, "stroke", paint->stroke);
    if (paint->width > 0 && paint->width != 1)
        put_number(pen->stream, " stroke-width=\"", paint->width, "\"");
    if (paint->dash > 0) {
        put_point(pen->stream, " stroke-dasharray=\"", paint->dash, paint->gap);
        fputc('"', pen->stream);
    }
    fputs("/>\n", pen->stream);
}

static void write_box(const LsPen *pen, LsRect rect, double radius, const LsPaint *paint)
{
    put_number(pen->stream, "<rect x=\"", rect.x0, "\"");
    put_number(pen->stream, " y=\"", rect.y0, "\"");
    put_number(pen->stream, " width=\"", ls_rect_width(rect), "\"");
    put_number(pen->stream, " height=\"", ls_rect_height(rect), "\"");
    put_number(pen->stream, " rx=\"", radius, "\"");
    end_with_paint(pen, paint);
}

static void write_curve(const LsPen *pen, const LsPoint *points, guint n_points,
                        const LsPaint *paint)
{
    put_point(pen->stream, "<path d=\"M", points[0].x, points[0].y);
    for (guint i = 1; i < n_points; i++) {
        LsPoint from = points[i - 1], to = points[i];
        double reach = ls_curve_get_reach(from, to);

        put_point(pen->stream, "C", from.x + reach, from.y);
        put_point(pen->stream, " ", to.x - reach, to.y);
        put_point(pen->stream, " ", to.x, to.y);
    }
    fputc('"', pen->stream);
    end_with_paint(pen, paint);
}

static void write_arrowhead(const LsPen *pen, LsPoint tip, double length, LsInk ink)
{
    put_point(pen->stream, "<path d=\"M", tip.x, tip.y);
    put_point(pen->stream, "l", -length, -length * LS_ARROWHEAD_SPREAD);
    put_number(pen->stream, "v", 2 * length * LS_ARROWHEAD_SPREAD, "z\"");
    end_with_paint(pen, &(LsPaint){ .fill = ink });
}

/* `textLength` keeps a label in its box when the reader lacks the font. */
static void write_text(const LsPen *pen, LsPoint origin, const LsLabel *label, LsFont font,
                       LsInk ink)
{
    g_autofree char *escaped = g_markup_escape_text(label->shown, -1);

    put_number(pen->stream, "<text x=\"", origin.x, "\"");
    put_number(pen->stream, " y=\"", origin.y, "\"");
    put_number(pen->stream, " textLength=\"", label->width, "\"");
    put_number(pen->stream, " font-size=\"", font.size,
               font.is_bold ? "\" font-weight=\"bold\"" : "\"");
    put_ink(pen, "fill", ink);
    fprintf(pen->stream, ">%s</text>\n", escaped);
}

static void end(const LsPen *pen)
{
    fputs("</g>\n", pen->stream);
}

static const LsPenClass svg_pen_class = { write_box, write_curve, write_arrowhead, write_text,
                                          end };

LsPen ls_pen_begin_svg(FILE *stream, const LsFrame *frame)
{
    g_autofree char *family = g_markup_escape_text(ls_lettering_get_family(), -1);
    char scale[G_ASCII_DTOSTR_BUF_SIZE];

    fprintf(stream, "<g fill=\"none\" font-family=\"%s, sans-serif\" transform=\"scale(%s)", family,
            g_ascii_formatd(scale, sizeof scale, "%.6f", frame->scale));
    put_point(stream, " translate(", -frame->area.x0, -frame->area.y0);
    fputs(")\">\n", stream);
    return (LsPen){ &svg_pen_class, frame, .stream = stream };
}
