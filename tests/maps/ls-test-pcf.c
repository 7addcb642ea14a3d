#include "maps/ls-test-source.h"

#include "base/ls-names.h"

/* Each system is three elements: itself, its link to a child, and its renderer. */
#define ELEMENTS_PER_SYSTEM 3

typedef struct {
    guint encoding;
    LsNames *table;
    GByteArray *body;
} Builder;

static void put_table_string(const Builder *builder, const char *text)
{
    ls_test_put_number(builder->body, ls_names_add(builder->table, text),
                       builder->encoding >= 5 ? 4 : 2);
}

static void put_single_string(const Builder *builder, const char *text)
{
    if (builder->encoding >= 4)
        put_table_string(builder, text);
    else
        ls_test_put_string(builder->body, text);
}

static void put_element(const Builder *builder, const char *type, const char *name)
{
    put_table_string(builder, type);
    put_single_string(builder, name);
    ls_test_put_zeros(builder->body, 16);
}

static void put_attribute(const Builder *builder, const char *name, guint type)
{
    put_table_string(builder, name);
    ls_test_put_number(builder->body, type, 1);
}

static void put_list_of_one(const Builder *builder, const char *name, guint element)
{
    put_attribute(builder, name, 15);
    ls_test_put_number(builder->body, 1, 4);
    ls_test_put_number(builder->body, element, 4);
}

static guint32 find_element(const LsTestParticle *systems, const char *name)
{
    for (guint i = 0; name && systems[i].name; i++) {
        if (g_str_equal(systems[i].name, name))
            return i * ELEMENTS_PER_SYSTEM;
    }
    return G_MAXUINT32;
}

static void put_attributes(const Builder *builder, const LsTestParticle *systems, guint index)
{
    const LsTestParticle *system = &systems[index];

    ls_test_put_number(builder->body, 4, 4);
    put_attribute(builder, "bounding_box_min", 10);
    ls_test_put_zeros(builder->body, 12);
    put_attribute(builder, "material", 5);
    put_single_string(builder, system->material ? system->material : "");
    put_list_of_one(builder, "children", index * ELEMENTS_PER_SYSTEM + 1);
    put_list_of_one(builder, "renderers", index * ELEMENTS_PER_SYSTEM + 2);

    ls_test_put_number(builder->body, 1, 4);
    put_attribute(builder, "child", 1);
    ls_test_put_number(builder->body, find_element(systems, system->child), 4);

    ls_test_put_number(builder->body, 1, 4);
    put_attribute(builder, "sequence 0 model", 5);
    put_single_string(builder, system->model ? system->model : "");
}

GBytes *ls_test_build_pcf(guint encoding, const LsTestParticle *systems)
{
    g_autoptr(LsNames) table = ls_names_new();
    g_autoptr(GByteArray) body = g_byte_array_new();
    g_autofree char *header =
        g_strdup_printf("<!-- dmx encoding binary %u format pcf 1 -->\n", encoding);
    const Builder builder = { encoding, table, body };
    GByteArray *out = g_byte_array_new();
    guint count = 0;

    for (; systems[count].name; count++) {
        put_element(&builder, "DmeParticleSystemDefinition", systems[count].name);
        put_element(&builder, "DmeParticleChild", "link");
        put_element(&builder, "DmeParticleOperator", "render models");
    }
    for (guint i = 0; i < count; i++)
        put_attributes(&builder, systems, i);
    ls_test_put_string(out, header);
    ls_test_put_number(out, ls_names_count(table), encoding >= 4 ? 4 : 2);
    for (guint i = 0; i < ls_names_count(table); i++)
        ls_test_put_string(out, ls_names_get(table, i));
    ls_test_put_number(out, count * ELEMENTS_PER_SYSTEM, 4);
    return g_byte_array_free_to_bytes(g_byte_array_append(out, body->data, body->len));
}
