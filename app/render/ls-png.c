#include "render/ls-png.h"

#include "base/ls-error.h"

#include <glib/gi18n.h>
#include <png.h>

static guint8 unpremultiply(guint8 channel, guint8 alpha)
{
    return alpha == 0 || alpha == 0xFF ? channel : (channel * 0xFF + alpha / 2) / alpha;
}

/* From cairo's words to PNG's bytes, in place. */
static void convert_pixels(guint8 *data, gsize n_pixels, gboolean has_alpha)
{
    guint8 *out = data;

    for (gsize i = 0; i < n_pixels; i++) {
        guint32 pixel = ((const guint32 *)(gconstpointer)data)[i];
        guint8 alpha = has_alpha ? pixel >> 24 : 0xFF;

        *out++ = unpremultiply(pixel >> 16, alpha);
        *out++ = unpremultiply(pixel >> 8, alpha);
        *out++ = unpremultiply(pixel, alpha);
        if (has_alpha)
            *out++ = alpha;
    }
}

gboolean ls_png_write(cairo_surface_t *image, FILE *stream, GError **error)
{
    gboolean has_alpha = cairo_image_surface_get_format(image) == CAIRO_FORMAT_ARGB32;
    guint8 *data = cairo_image_surface_get_data(image);
    png_image png = {
        .version = PNG_IMAGE_VERSION,
        .width = cairo_image_surface_get_width(image),
        .height = cairo_image_surface_get_height(image),
        .format = has_alpha ? PNG_FORMAT_RGBA : PNG_FORMAT_RGB,
        .flags = PNG_IMAGE_FLAG_FAST,
    };

    cairo_surface_flush(image);
    convert_pixels(data, (gsize)png.width * png.height, has_alpha);
    return png_image_write_to_stdio(&png, stream, FALSE, data, 0, NULL) || ferror(stream) ||
           ls_fail(error, LS_ERROR_FAILED, _("The picture cannot be drawn: %s"), png.message);
}
