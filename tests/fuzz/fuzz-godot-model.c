#include "fuzz/ls-fuzz.h"

#include "formats/godot/ls-godot-links.h"
#include "support/ls-test-folder.h"

void ls_fuzz_one(GBytes *bytes)
{
    static const char *const names[] = { "m.glb", "m.gltf", "m.mtl", "m.obj" };
    g_autoptr(LsTestFolder) folder = ls_test_folder_new();
    gsize size;
    const void *data = g_bytes_get_data(bytes, &size);

    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        ls_godot_links_free(
            ls_godot_read_model_links(ls_test_folder_write_data(folder, names[i], data, size)));
}
