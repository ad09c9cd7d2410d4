// A Tiled project can give the members of a class default values. Tiled shows them on every object
// of that class, but saves them in no map, so the game never gets them.
#include <jansson.h>

#include "level/tiled/import/importer.h"
#include "level/tiled/json/reader.h"

enum { MAX_PROJECT_BYTES = 256 << 10, FOLDERS_SEARCHED = 3 };

// Whether the member has a value, and another one than `usual`.
static bool is_unusual(Importer *importer, const json_t *member, const LevelField *field,
                       Setting usual) {
    Diagnostics ignored = {0};
    Text text = {0};
    Setting setting = {0};
    const json_t *value = json_object_get(member, "value");
    bool unusual = json_array_size(value) > 0;
    if (json_is_boolean(value))
        unusual = json_is_true(value) != (usual.number != 0);
    else if (reader_add_scalar(&text, value) && text.length > 0 &&
             !string_equal_fold(reader_string(member, "type"), "object"))
        unusual =
            !field_read(field, text.data, (Place){0}, &setting, &importer->strings, &ignored) ||
            setting.text || setting.number != usual.number;
    text_free(&text);
    diagnostics_free(&ignored);
    return unusual;
}

static bool is_lost_to_things(Importer *importer, const Kind *kind, const json_t *member) {
    const Schema *schema = importer->schema;
    const int found = schema_find_property(schema, kind, reader_string(member, "name"));
    const Property property = (Property)max_int(found, 0);
    for (int i = 0; found >= 0 && i < importer->things.count; i++) {
        const Thing *thing = &importer->things.items[i].thing;
        if (thing->kind == kind && !thing_has(thing, property))
            return is_unusual(importer, member, &schema->properties[property],
                              thing_get(schema, thing, property));
    }
    return false;
}

static bool is_lost_to_map(Importer *importer, const json_t *member) {
    const char *name = reader_string(member, "name");
    const LevelField text = {.key = name, .type = FIELD_TEXT};
    if (string_equal_fold(name, SECTION_NAMES[SECTION_TRIGGERS]))
        return importer->triggers.places.count == 0 &&
               is_unusual(importer, member, &text, (Setting){0});
    const int key = schema_find_header(importer->schema, name);
    if (key < 0 || importer->header[key].given)
        return false;
    const LevelField *field = &importer->schema->header[key];
    return is_unusual(importer, member, field, (Setting){.number = field->usual});
}

static void check_class(Importer *importer, const char *path, const json_t *class) {
    const char *name = reader_string(class, "name");
    const Kind *kind = schema_find_kind(importer->schema, name);
    const bool of_map = *name && string_equal_fold(name, tiled_class_of(importer->map->root));
    const json_t *members = json_object_get(class, "members");
    for (size_t i = 0; i < json_array_size(members); i++) {
        const json_t *member = json_array_get(members, i);
        if ((kind && is_lost_to_things(importer, kind, member)) ||
            (of_map && is_lost_to_map(importer, member)))
            diagnose_warning(
                importer->diagnostics, importer->map->root->place,
                "%s gives the class %.60s a default for %.60s, which Tiled saves in no "
                "map, so it is left out; set it on a tile, a template or the %s",
                path, name, reader_string(member, "name"), of_map ? "map" : "object");
    }
}

static void check_project(Importer *importer, const char *path) {
    Diagnostics ignored = {0};
    Text bytes = {0};
    json_t *project = file_read(path, MAX_PROJECT_BYTES, &bytes, &ignored)
                          ? json_loadb(text_string(&bytes), bytes.length, 0, NULL)
                          : NULL;
    const json_t *classes = json_object_get(project, "propertyTypes");
    for (size_t i = 0; i < json_array_size(classes); i++)
        check_class(importer, path, json_array_get(classes, i));
    json_decref(project);
    text_free(&bytes);
    diagnostics_free(&ignored);
}

// A map does not name its project, which mostly lies in its folder or a little above.
void importer_check_project(Importer *importer) {
    const char *map = importer->files.map_path;
    char *folder = string_copy(map);
    bool searching = !importer->options.sealed;
    for (int i = 0; searching && i < FOLDERS_SEARCHED; i++) {
        char *above = path_join(folder, "..");
        free(folder);
        folder = path_simplified(above);
        PathList projects = folder_list(*folder ? folder : ".", ".tiled-project");
        if (projects.count > 0 && file_may_refer_to(map, projects.items[0]))
            check_project(importer, projects.items[0]);
        searching = projects.count == 0;
        path_list_free(&projects);
        free(above);
    }
    free(folder);
}
