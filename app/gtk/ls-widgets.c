#include "gtk/ls-widgets.h"

#include "base/ls-text.h"

#include <glib/gi18n.h>

/* Pango takes seconds over a label of megabytes, which a damaged file can hold. */
#define MAX_LABEL_BYTES 4000

static char *make_presentable(const char *text)
{
    gsize length = strnlen(text, MAX_LABEL_BYTES);
    g_autofree char *valid = g_utf8_make_valid(text, (gssize)length);

    return g_strconcat(valid, text[length] ? "…" : "", NULL);
}

GtkWidget *ls_label_new(const char *text, const char *style_class)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                    PANGO_WRAP_WORD_CHAR, NULL);
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();

    /* A hyphen would read as part of a path. */
    pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(FALSE));
    gtk_label_set_attributes(GTK_LABEL(label), attributes);
    ls_label_set_text(GTK_LABEL(label), text);
    if (style_class)
        gtk_widget_add_css_class(label, style_class);
    return label;
}

void ls_label_set_text(GtkLabel *label, const char *text)
{
    g_autofree char *shown = make_presentable(text ? text : "");

    if (!g_str_equal(shown, gtk_label_get_text(label)))
        gtk_label_set_text(label, shown);
    gtk_widget_set_visible(GTK_WIDGET(label), text != NULL);
}

char *ls_markup_escape(const char *text)
{
    g_autofree char *shown = make_presentable(text);

    return g_markup_escape_text(shown, -1);
}

char *ls_path_for_display(const char *path)
{
    const char *home = g_get_home_dir();
    gsize length = strlen(home);
    gboolean is_at_home = g_str_has_prefix(path, home) && (!path[length] || path[length] == '/');
    g_autofree char *brief = is_at_home ? g_strconcat("~", path + length, NULL) : g_strdup(path);

    return ls_text_for_display(brief);
}

GtkWidget *ls_icon_button_new(const char *icon_name, const char *tooltip, const char *action,
                              GVariant *target)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", icon_name, "tooltip-text",
                                     tooltip, "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);

    gtk_actionable_set_action_target_value(GTK_ACTIONABLE(button), target);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
    ls_widget_set_name_for_reader(button, tooltip);
    return button;
}

void ls_image_show_severity(GtkImage *image, LsSeverity severity)
{
    static const struct {
        const char *icon_name, *style_class;
    } looks[] = {
        [LS_SEVERITY_ERROR] = { "dialog-error-symbolic", "error" },
        [LS_SEVERITY_WARNING] = { "dialog-warning-symbolic", "warning" },
        [LS_SEVERITY_NOTE] = { "dialog-information-symbolic", "dim-label" },
    };

    if (gtk_widget_has_css_class(GTK_WIDGET(image), looks[severity].style_class))
        return;
    gtk_image_set_from_icon_name(image, looks[severity].icon_name);
    gtk_widget_set_css_classes(GTK_WIDGET(image),
                               (const char *[]){ looks[severity].style_class, NULL });
    ls_widget_set_name_for_reader(GTK_WIDGET(image), ls_severity_get_label(severity));
}

void ls_widget_set_name_for_reader(GtkWidget *widget, const char *name)
{
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static gboolean shows_text(GtkWidget *widget)
{
    if (GTK_IS_MENU_BUTTON(widget))
        return gtk_menu_button_get_label(GTK_MENU_BUTTON(widget)) != NULL;
    if (GTK_IS_CHECK_BUTTON(widget))
        return gtk_check_button_get_label(GTK_CHECK_BUTTON(widget)) != NULL;
    return GTK_IS_LABEL(widget) ||
           (GTK_IS_BUTTON(widget) && gtk_button_get_label(GTK_BUTTON(widget)));
}

static const char *find_name(GtkWidget *widget)
{
    if (GTK_IS_MENU_BUTTON(widget) && shows_text(widget))
        return gtk_menu_button_get_label(GTK_MENU_BUTTON(widget));
    if (gtk_widget_has_css_class(widget, "tab-close-button")) /* libadwaita 1.2 gives it none */
        return _("Close Tab");
    return shows_text(widget) ? NULL : gtk_widget_get_tooltip_text(widget);
}

void ls_widget_name_controls(GtkWidget *widget)
{
    const char *name = find_name(widget);
    GtkWidget *first = gtk_widget_get_first_child(widget);

    if (name)
        ls_widget_set_name_for_reader(widget, name);
    /* GTK 4.8 would have such a button read out twice, once with its underscore. */
    else if (GTK_IS_BUTTON(widget) && gtk_button_get_use_underline(GTK_BUTTON(widget)))
        gtk_accessible_reset_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL);
    /* The focus goes to a button inside it. */
    if (name && GTK_IS_DROP_DOWN(widget))
        ls_widget_set_name_for_reader(first, name);
    for (GtkWidget *child = first; child; child = gtk_widget_get_next_sibling(child))
        ls_widget_name_controls(child);
}

void ls_progress_bar_show_job(GtkProgressBar *bar, LsJob *job)
{
    double fraction = job ? ls_job_get_fraction(job) : -1;

    if (fraction < 0)
        gtk_progress_bar_pulse(bar);
    else
        gtk_progress_bar_set_fraction(bar, fraction);
}

void ls_status_page_show_error(AdwStatusPage *page, const GError *error)
{
    gboolean is_cancelled = g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_autofree char *markup = ls_markup_escape(error->message);

    adw_status_page_set_icon_name(page,
                                  is_cancelled ? "process-stop-symbolic" : "dialog-error-symbolic");
    adw_status_page_set_title(page, is_cancelled ? _("Cancelled") : _("Could Not Open"));
    adw_status_page_set_description(page, markup);
}

static GtkSizeRequestMode get_bin_request_mode(GtkWidget *bin)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void measure_bin(GtkWidget *bin, GtkOrientation orientation, int for_size, int *minimum,
                        int *natural, int *minimum_baseline, int *natural_baseline)
{
    gtk_widget_measure(adw_bin_get_child(ADW_BIN(bin)), orientation,
                       orientation == GTK_ORIENTATION_VERTICAL ? for_size : -1, minimum, natural,
                       NULL, NULL);
}

static void allocate_bin(GtkWidget *bin, int width, int height, int baseline)
{
    gtk_widget_allocate(adw_bin_get_child(ADW_BIN(bin)), width, height, baseline, NULL);
}

void ls_bin_ignore_height(AdwBin *bin)
{
    gtk_widget_set_layout_manager(
        GTK_WIDGET(bin), gtk_custom_layout_new(get_bin_request_mode, measure_bin, allocate_bin));
}

GMenu *ls_menu_button_empty_menu(GtkMenuButton *button)
{
    GMenuModel *model = gtk_menu_button_get_menu_model(button);
    g_autoptr(GMenu) menu = model ? g_object_ref(G_MENU(model)) : g_menu_new();

    if (!model)
        gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
    g_menu_remove_all(menu);
    return menu; /* the button holds it */
}

void ls_box_remove_all(GtkBox *box)
{
    GtkWidget *child;

    while ((child = gtk_widget_get_first_child(GTK_WIDGET(box))))
        gtk_box_remove(box, child);
}

static void toast_dismissed_cb(GObject *overlay, AdwToast *toast)
{
    if (g_object_get_data(overlay, "ls-toast") == toast)
        g_object_set_data(overlay, "ls-toast", NULL);
}

void ls_widget_toast(GtkWidget *widget, const char *text, const char *path)
{
    GtkRoot *window = gtk_widget_get_root(widget);
    GtkWidget *overlay = ADW_IS_APPLICATION_WINDOW(window)
                             ? adw_application_window_get_content(ADW_APPLICATION_WINDOW(window))
                             : adw_window_get_content(ADW_WINDOW(window));
    AdwToast *earlier = g_object_get_data(G_OBJECT(overlay), "ls-toast");
    g_autofree char *markup = ls_markup_escape(text);
    AdwToast *toast = adw_toast_new(markup);

    if (earlier)
        adw_toast_dismiss(earlier);
    if (path) {
        adw_toast_set_button_label(toast, _("Show in Folder"));
        adw_toast_set_action_target(toast, "^ay", path);
        adw_toast_set_action_name(toast, "file.show-in-folder");
    }
    g_object_set_data_full(G_OBJECT(overlay), "ls-toast", g_object_ref(toast), g_object_unref);
    g_signal_connect_object(toast, "dismissed", G_CALLBACK(toast_dismissed_cb), overlay,
                            G_CONNECT_SWAPPED);
    adw_toast_overlay_add_toast(ADW_TOAST_OVERLAY(overlay), toast);
}

void ls_widget_alert(GtkWidget *widget, const char *heading, const GError *error)
{
    g_autofree char *body = make_presentable(error->message);
    GtkWidget *dialog =
        adw_message_dialog_new(GTK_WINDOW(gtk_widget_get_root(widget)), heading, body);

    adw_message_dialog_add_response(ADW_MESSAGE_DIALOG(dialog), "close", _("_Close"));
    gtk_window_present(GTK_WINDOW(dialog));
}

void ls_widget_copy(GtkWidget *widget, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);

    gdk_clipboard_set_text(gtk_widget_get_clipboard(widget), valid);
    ls_widget_toast(widget, _("Copied to the clipboard"), NULL);
}

LsTheme ls_theme_get_current(void)
{
    AdwStyleManager *style = adw_style_manager_get_default();

    return (LsTheme){ adw_style_manager_get_dark(style),
                      adw_style_manager_get_high_contrast(style) };
}

void ls_widget_follow_theme(GtkWidget *widget)
{
    g_signal_connect_object(adw_style_manager_get_default(), "notify",
                            G_CALLBACK(gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
}

void ls_snapshot_append_paper(GtkSnapshot *snapshot, GtkWidget *widget)
{
    guint32 rgba = ls_ink_resolve(ls_ink_paper, ls_theme_get_current());
    GdkRGBA color = { (rgba >> 24) / 255.0F, (rgba >> 16 & 0xff) / 255.0F,
                      (rgba >> 8 & 0xff) / 255.0F, 1 };

    gtk_snapshot_append_color(
        snapshot, &color,
        &GRAPHENE_RECT_INIT(0, 0, gtk_widget_get_width(widget), gtk_widget_get_height(widget)));
}

/* The fourth byte of an RGB24 pixel is undefined, and GTK 4.8 has no format that skips it. */
static void make_opaque(guint32 *pixels, gsize n_pixels)
{
    for (gsize i = 0; i < n_pixels; i++)
        pixels[i] |= 0xff000000U;
}

GdkTexture *ls_texture_new_take(cairo_surface_t *image)
{
    int height = cairo_image_surface_get_height(image);
    gsize stride = cairo_image_surface_get_stride(image);
    g_autoptr(GBytes) pixels = NULL;

    cairo_surface_flush(image);
    if (cairo_image_surface_get_format(image) == CAIRO_FORMAT_RGB24)
        make_opaque((gpointer)cairo_image_surface_get_data(image), stride / 4 * height);
    pixels = g_bytes_new_with_free_func(cairo_image_surface_get_data(image), stride * height,
                                        (GDestroyNotify)cairo_surface_destroy, image);
    return gdk_memory_texture_new(cairo_image_surface_get_width(image), height, GDK_MEMORY_DEFAULT,
                                  pixels, stride);
}
