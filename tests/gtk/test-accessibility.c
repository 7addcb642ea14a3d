/* Reads the running program as a screen reader does, through AT-SPI on a bus of the test's own. */

#include "gtk/ls-test-display.h"
#include "gtk/ls-test-window.h"
#include "support/ls-test-cli.h"

#define ACCESSIBLE "org.a11y.atspi.Accessible"
#define ROOT_PATH "/org/a11y/atspi/accessible/root"
#define MAX_CHILDREN 30 /* the rows of a long list are all alike */

typedef struct {
    GDBusConnection *bus;
    GSubprocess *program;
    char *program_name; /* on the bus */
    GString *things;    /* a line for each: "role: name" */
    GString *nameless;  /* the same, for controls that a screen reader could not name */
} Reader;

static GVariant *ask(Reader *reader, const char *path, const char *interface, const char *method,
                     GVariant *arguments)
{
    return g_dbus_connection_call_sync(reader->bus, reader->program_name, path, interface, method,
                                       arguments, NULL, G_DBUS_CALL_FLAGS_NONE, G_MAXINT, NULL,
                                       NULL);
}

/* With nothing better, GTK gives the name of a widget's type. */
static gboolean lacks_name(const char *role, const char *name)
{
    static const char *const controls[] = {
        "push button", "button",    "toggle button", "check box", "radio button",
        "combo box",   "slider",    "spin button",   "entry",     "text",
        "page tab",    "menu item", "switch",        NULL
    };

    return g_strv_contains(controls, role) &&
           (!*name || g_regex_match_simple("^(Gtk|Adw|Ls)[A-Z]", name, 0, 0));
}

/* Things come and go meanwhile, so a question may go unanswered. */
static void read_thing(Reader *reader, const char *path, const char *context)
{
    g_autoptr(GVariant) role_reply = ask(reader, path, ACCESSIBLE, "GetRoleName", NULL);
    g_autoptr(GVariant) name_reply = ask(reader, path, "org.freedesktop.DBus.Properties", "Get",
                                         g_variant_new("(ss)", ACCESSIBLE, "Name"));
    g_autoptr(GVariant) children_reply = ask(reader, path, ACCESSIBLE, "GetChildren", NULL);
    g_autoptr(GVariant) name = NULL;
    g_autoptr(GVariantIter) children = NULL;
    g_autofree char *line = NULL;
    const char *role;
    const char *child;

    if (!role_reply || !name_reply || !children_reply)
        return;
    g_variant_get(role_reply, "(&s)", &role);
    g_variant_get(name_reply, "(v)", &name);
    g_variant_get(children_reply, "(a(so))", &children);
    line = g_strdup_printf("%s: %s", role, g_variant_get_string(name, NULL));
    g_string_append_printf(reader->things, "%s\n", line);
    if (lacks_name(role, g_variant_get_string(name, NULL)))
        g_string_append_printf(reader->nameless, "%s, in %s\n", line, context);
    for (int i = 0; i < MAX_CHILDREN && g_variant_iter_next(children, "(&s&o)", NULL, &child); i++)
        read_thing(reader, child, line);
}

static gboolean hears(Reader *reader, const char *part)
{
    g_string_truncate(reader->things, 0);
    g_string_truncate(reader->nameless, 0);
    read_thing(reader, ROOT_PATH, "the program");
    return strstr(reader->things->str, part) != NULL;
}

static void expect(Reader *reader, const char *part)
{
    LS_TEST_WAIT(hears(reader, part));
    g_assert_cmpstr(reader->nameless->str, ==, "");
}

static void embed_cb(GDBusConnection *bus, const char *sender, const char *path,
                     const char *interface, const char *method, GVariant *arguments,
                     GDBusMethodInvocation *invocation, gpointer reader)
{
    ((Reader *)reader)->program_name = g_strdup(sender);
    g_dbus_method_invocation_return_value(
        invocation, g_variant_new("((so))", g_dbus_connection_get_unique_name(bus), ROOT_PATH));
}

static void list_events_cb(GDBusConnection *bus, const char *sender, const char *path,
                           const char *interface, const char *method, GVariant *arguments,
                           GDBusMethodInvocation *invocation, gpointer unused)
{
    g_dbus_method_invocation_return_value(invocation, g_variant_new("(a(ss))", NULL));
}

/* A program shows itself to nobody until the registry has taken it in. */
static void act_as_registry(Reader *reader)
{
    static const GDBusInterfaceVTable socket = { .method_call = embed_cb };
    static const GDBusInterfaceVTable registry = { .method_call = list_events_cb };
    g_autoptr(GDBusNodeInfo) node = g_dbus_node_info_new_for_xml(
        "<node><interface name='org.a11y.atspi.Socket'><method name='Embed'>"
        "<arg direction='in' type='(so)'/><arg direction='out' type='(so)'/>"
        "</method></interface>"
        "<interface name='org.a11y.atspi.Registry'><method name='GetRegisteredEvents'>"
        "<arg direction='out' type='a(ss)'/>"
        "</method></interface></node>",
        NULL);

    g_dbus_connection_register_object(reader->bus, ROOT_PATH, node->interfaces[0], &socket, reader,
                                      NULL, NULL);
    g_dbus_connection_register_object(reader->bus, "/org/a11y/atspi/registry", node->interfaces[1],
                                      &registry, NULL, NULL, NULL);
    g_variant_unref(g_dbus_connection_call_sync(
        reader->bus, "org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus",
        "RequestName", g_variant_new("(su)", "org.a11y.atspi.Registry", 0), NULL,
        G_DBUS_CALL_FLAGS_NONE, G_MAXINT, NULL, NULL));
}

static GSubprocess *launch(const char *sample)
{
    g_autofree char *program = g_test_build_filename(G_TEST_BUILT, "..", "app", "levelscope", NULL);
    g_autofree char *path = sample ? ls_test_sample_path(sample) : NULL;

    return g_subprocess_new(G_SUBPROCESS_FLAGS_NONE, NULL, program, path, NULL);
}

static void set_up(Reader *reader, gconstpointer sample)
{
    reader->things = g_string_new(NULL);
    reader->nameless = g_string_new(NULL);
    reader->bus =
        g_dbus_connection_new_for_address_sync(g_getenv("AT_SPI_BUS_ADDRESS"),
                                               G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT |
                                                   G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
                                               NULL, NULL, NULL);
    act_as_registry(reader);
    reader->program = launch(sample);
    g_assert_nonnull(reader->program);
    LS_TEST_WAIT(reader->program_name);
}

static void tear_down(Reader *reader, gconstpointer sample)
{
    g_subprocess_force_exit(reader->program);
    g_subprocess_wait(reader->program, NULL, NULL);
    g_object_unref(reader->program);
    g_dbus_connection_close_sync(reader->bus, NULL, NULL);
    g_object_unref(reader->bus);
    g_free(reader->program_name);
    g_string_free(reader->things, TRUE);
    g_string_free(reader->nameless, TRUE);
}

static void test_start_page(Reader *reader, gconstpointer sample)
{
    expect(reader, "button: Open Folder");
    expect(reader, "button: Main Menu");
}

static void test_document(Reader *reader, gconstpointer sample)
{
    expect(reader, "image: Picture of ");
    expect(reader, "image: Legend: ");
    ls_test_press_keys("F8 t");
    expect(reader, "button: All (");
    ls_test_press_keys("ctrl+e");
    expect(reader, "button: Copy to Clipboard");
}

/* As when a file manager opens a file. */
static void test_second_launch(Reader *reader, gconstpointer sample)
{
    g_autoptr(GSubprocess) second = NULL;

    expect(reader, "button: Open Folder");
    second = launch("room/cistern.tmx");
    g_assert_true(g_subprocess_wait_check(second, NULL, NULL));
    expect(reader, "image: Picture of cistern.tmx");
    ls_test_press_keys("ctrl+r ctrl+q");
    g_assert_true(g_subprocess_wait_check(reader->program, NULL, NULL));
}

int main(int argc, char **argv)
{
    g_autoptr(GTestDBus) bus = g_test_dbus_new(G_TEST_DBUS_NONE);
    int status;

    g_test_dbus_up(bus);
    ls_test_display_start();
    g_test_init(&argc, &argv, NULL);
    gtk_init();
    g_unsetenv("GTK_A11Y");
    g_setenv("AT_SPI_BUS_ADDRESS", g_test_dbus_get_bus_address(bus), TRUE);
    g_setenv("DBUS_SESSION_BUS_ADDRESS", g_test_dbus_get_bus_address(bus), TRUE);
    g_test_add("/accessibility/start", Reader, NULL, set_up, test_start_page, tear_down);
    g_test_add("/accessibility/room", Reader, "room/cistern.tmx", set_up, test_document, tear_down);
    g_test_add("/accessibility/deps", Reader, "godot", set_up, test_document, tear_down);
    g_test_add("/accessibility/bundles", Reader, "bundles", set_up, test_document, tear_down);
    g_test_add("/accessibility/second-launch", Reader, NULL, set_up, test_second_launch, tear_down);
    status = g_test_run();
    g_test_dbus_down(bus);
    return status;
}
