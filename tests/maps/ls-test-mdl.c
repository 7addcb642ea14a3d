#include "maps/ls-test-source.h"

static guint count(const char *const *strings)
{
    return strings ? g_strv_length((char **)strings) : 0;
}

/* Appends @n empty records, enters them at @field of @owner, and returns where they start. */
static guint put_table(GByteArray *out, guint owner, guint field, guint n, guint record_size)
{
    ls_test_set_u32(out, owner + field, n);
    ls_test_set_u32(out, owner + field + 4, out->len - owner);
    return ls_test_put_zeros(out, n * record_size);
}

static void put_name(GByteArray *out, guint owner, guint field, const char *name)
{
    ls_test_set_u32(out, owner + field, out->len - owner);
    ls_test_put_string(out, name);
}

static void put_names(GByteArray *out, const LsTestMdl *model)
{
    guint materials = put_table(out, 0, 204, count(model->materials), 64);
    guint folders = put_table(out, 0, 212, count(model->folders), 4);
    guint includes = put_table(out, 0, 336, count(model->includes), 8);

    for (guint i = 0; i < count(model->materials); i++)
        put_name(out, materials + i * 64, 0, model->materials[i]);
    for (guint i = 0; i < count(model->folders); i++)
        put_name(out, 0, folders + i * 4, model->folders[i]);
    for (guint i = 0; i < count(model->includes); i++)
        put_name(out, includes + i * 8, 4, model->includes[i]);
}

static void put_meshes(GByteArray *out, const LsTestMdl *model)
{
    guint n_skins = MAX(model->n_skins, 1);
    guint n_columns = count(model->materials) / n_skins;
    guint n_meshes = n_columns - model->n_unused_columns;
    guint part = put_table(out, 0, 232, 1, 16);
    guint submodel = ls_test_put_zeros(out, 148);
    guint meshes = put_table(out, submodel, 72, n_meshes, 116);

    ls_test_set_u32(out, part + 4, 1);
    ls_test_set_u32(out, part + 12, submodel - part);
    for (guint i = 0; i < n_meshes; i++)
        ls_test_set_u32(out, meshes + i * 116, i);
    ls_test_set_u32(out, 220, n_columns);
    put_table(out, 0, 224, n_skins, 0);
    for (guint i = 0; i < count(model->materials); i++)
        ls_test_put_number(out, i, 2);
}

static void put_events(GByteArray *out, const LsTestEvent *events)
{
    guint sequence = put_table(out, 0, 188, 1, 212);
    guint n_events = 0;
    guint first;

    while (events[n_events].options)
        n_events++;
    first = put_table(out, sequence, 24, n_events, 80);
    for (guint i = 0; i < n_events; i++) {
        guint at = first + i * 80;

        ls_test_set_u32(out, at + 4, events[i].number);
        ls_test_set_u32(out, at + 8, events[i].name ? 0x400 : 0);
        g_strlcpy((char *)out->data + at + 12, events[i].options, 64);
        if (events[i].name)
            put_name(out, at, 76, events[i].name);
    }
}

GBytes *ls_test_build_mdl(LsTestMdl model)
{
    GByteArray *out = g_byte_array_new();

    ls_test_put_string(out, "IDST");
    ls_test_put_zeros(out, 408 - out->len);
    ls_test_set_u32(out, 4, 48);
    put_names(out, &model);
    if (model.materials)
        put_meshes(out, &model);
    if (model.events)
        put_events(out, model.events);
    if (model.keyvalues) {
        ls_test_set_u32(out, 316, strlen(model.keyvalues));
        put_name(out, 0, 312, model.keyvalues);
    }
    if (model.animation_file) {
        ls_test_set_u32(out, 352, 2);
        put_name(out, 0, 348, model.animation_file);
    }
    return g_byte_array_free_to_bytes(out);
}

GBytes *ls_test_build_phy(const char *text)
{
    GByteArray *out = g_byte_array_new();

    ls_test_put_number(out, 16, 8);
    ls_test_put_number(out, 1, 8);
    ls_test_put_number(out, 7, 4);
    ls_test_put_zeros(out, 7);
    ls_test_put_string(out, text);
    return g_byte_array_free_to_bytes(out);
}

GBytes *ls_test_build_vtx(const char *replacement)
{
    GByteArray *out = g_byte_array_new();
    guint level;

    ls_test_put_zeros(out, 36);
    level = put_table(out, 0, 20, 1, 8);
    put_name(out, put_table(out, level, 0, 1, 6), 2, replacement);
    return g_byte_array_free_to_bytes(out);
}
