// Turns custom properties into <property> elements, and the items of a list into <item> elements.
#include "level/tiled/json/reader.h"

// A member of a class has no type of its own in JSON, so its value has to tell.
static const char *type_of(const char *given, const json_t *value) {
    return json_is_array(value) ? "list" : json_is_object(value) ? "class" : given;
}

static void add_value(JsonReader *reader, XmlNode *parent, Place place, const char *name,
                      const char *type, json_t *value) {
    Text text = {0};
    if (json_is_boolean(value))
        text_add(&text, json_is_true(value) ? "true" : "false");
    else
        reader_add_scalar(&text, value);
    const char *attributes[] = {
        "name", name, "type", type_of(type, value), "value", text_string(&text), NULL};
    XmlNode *node =
        xml_create(parent, xml_is(parent, "properties") ? "property" : "item", attributes, place);
    text_free(&text);
    if (json_is_object(value))
        reader_add_properties(reader, node, value, NULL);
    for (size_t i = 0; i < json_array_size(value); i++) {
        json_t *item = json_array_get(value, i), *inner = json_object_get(item, "value");
        add_value(reader, node, inner ? json_places_find(&reader->places, item) : place, "",
                  reader_string(item, "type"), inner ? inner : item);
    }
}

void reader_add_properties(JsonReader *reader, XmlNode *owner, json_t *properties,
                           const json_t *types) {
    if (!properties || json_is_null(properties))
        return;
    XmlNode *list = xml_create(owner, "properties", (const char *[]){NULL}, owner->place);
    for (void *at = json_object_iter(properties); at; at = json_object_iter_next(properties, at)) {
        const char *name = json_object_iter_key(at);
        add_value(reader, list, json_places_find(&reader->places, properties), name,
                  reader_string(types, name), json_object_iter_value(at));
    }
    bool valid = json_is_object(properties) || json_is_array(properties);
    for (size_t i = 0; valid && i < json_array_size(properties); i++) {
        const json_t *property = json_array_get(properties, i);
        valid = json_is_string(json_object_get(property, "name"));
        add_value(reader, list, json_places_find(&reader->places, property),
                  reader_string(property, "name"), reader_string(property, "type"),
                  json_object_get(property, "value"));
    }
    if (!valid)
        diagnose_error(reader->diagnostics, owner->place,
                       "\"properties\" must be an array of objects, each with a \"name\"");
}
