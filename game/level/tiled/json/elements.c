// Says which element of Tiled's XML each part of its JSON is. Members that only change how a map
// looks in Tiled are left behind.
#include <string.h>

#include "base/math/scalar.h"
#include "level/tiled/json/reader.h"

#define MAP_KEYS "orientation width height tilewidth tileheight infinite skewx skewy class"
#define LAYER_KEYS "name class x y width height offsetx offsety parallaxx parallaxy visible opacity"
#define OBJECT_KEYS "id name type class x y width height rotation gid visible opacity template"
#define TILESET_KEYS                                                                               \
    "firstgid source name tilewidth tileheight objectalignment tilerendersize fillmode"
#define IMAGE_KEYS "source=image width=imagewidth height=imageheight"

static XmlNode *add_with_properties(JsonReader *reader, XmlNode *parent, const char *name,
                                    const json_t *object, const char *keys) {
    XmlNode *node = reader_add_element(reader, parent, name, object, keys);
    reader_add_properties(reader, node, json_object_get(object, "properties"),
                          json_object_get(object, "propertytypes"));
    return node;
}

// A value of the wrong type becomes text that the importer refuses, with the object's id.
static void add_number(Text *out, const char *before, const json_t *value) {
    text_add(out, before);
    if (!json_is_number(value) || !reader_add_scalar(out, value))
        text_add(out, "?");
}

static void add_points(JsonReader *reader, XmlNode *node, const json_t *object, const char *shape) {
    const json_t *points = reader_objects(reader, object, shape);
    Text text = {0};
    for (size_t i = 0; i < json_array_size(points); i++) {
        add_number(&text, i > 0 ? " " : "", json_object_get(json_array_get(points, i), "x"));
        add_number(&text, ",", json_object_get(json_array_get(points, i), "y"));
    }
    if (points)
        xml_create(node, shape, (const char *[]){"points", text_string(&text), NULL}, node->place);
    text_free(&text);
}

static void add_object(JsonReader *reader, XmlNode *parent, const json_t *object) {
    static const char *const MARKS[] = {"ellipse", "capsule", "point"};
    XmlNode *node = add_with_properties(reader, parent, "object", object, OBJECT_KEYS);
    for (int i = 0; i < COUNT_OF(MARKS); i++) {
        const json_t *mark = json_object_get(object, MARKS[i]);
        if (json_is_true(mark) || json_number_value(mark) != 0)
            reader_add_element(reader, node, MARKS[i], object, "");
    }
    add_points(reader, node, object, "polygon");
    add_points(reader, node, object, "polyline");
    const json_t *text = reader_object(reader, object, "text");
    if (text)
        reader_add_scalar(&reader_add_element(reader, node, "text", text, "")->text,
                          json_object_get(text, "text"));
}

static void add_objects(JsonReader *reader, XmlNode *parent, const json_t *layer) {
    const json_t *objects = reader_objects(reader, layer, "objects");
    for (size_t i = 0; i < json_array_size(objects); i++)
        add_object(reader, parent, json_array_get(objects, i));
}

// An array becomes CSV, and Base64 stays as it is.
static void add_cells(XmlNode *block, const json_t *cells) {
    for (size_t i = 0; i < json_array_size(cells); i++)
        add_number(&block->text, i > 0 ? "," : "", json_array_get(cells, i));
    if (!json_is_array(cells) && !reader_add_scalar(&block->text, cells))
        text_add(&block->text, "?");
}

static void add_data(JsonReader *reader, XmlNode *node, const json_t *layer) {
    const char *encoding = reader_string(layer, "encoding");
    const char *attributes[] = {"encoding", *encoding ? encoding : "csv", "compression",
                                reader_string(layer, "compression"), NULL};
    XmlNode *data = xml_create(node, "data", attributes, node->place);
    const json_t *chunks = reader_objects(reader, layer, "chunks");
    const json_t *cells = json_object_get(layer, "data");
    if (cells && !json_is_null(cells)) {
        const bool starts_elsewhere = json_number_value(json_object_get(layer, "startx")) != 0 ||
                                      json_number_value(json_object_get(layer, "starty")) != 0;
        add_cells(starts_elsewhere ? reader_add_element(reader, data, "chunk", layer,
                                                        "x=startx y=starty width height")
                                   : data,
                  cells);
        return;
    }
    for (size_t i = 0; i < json_array_size(chunks); i++) {
        const json_t *chunk = json_array_get(chunks, i);
        add_cells(reader_add_element(reader, data, "chunk", chunk, "x y width height"),
                  json_object_get(chunk, "data"));
    }
}

static void add_layers(JsonReader *reader, XmlNode *parent, const json_t *owner) {
    static const char *const SAME_IN_XML[] = {"objectgroup", "group", "imagelayer"};
    const json_t *layers = reader_objects(reader, owner, "layers");
    for (size_t i = 0; i < json_array_size(layers); i++) {
        const json_t *layer = json_array_get(layers, i);
        const char *type = reader_string(layer, "type");
        const int same = string_find(type, SAME_IN_XML, COUNT_OF(SAME_IN_XML));
        if (same < 0 && strcmp(type, "tilelayer") != 0) {
            diagnose_error(reader->diagnostics, json_places_find(&reader->places, layer),
                           "a layer's \"type\" must be tilelayer, objectgroup, group or "
                           "imagelayer, not \"%.40s\"",
                           type);
            continue;
        }
        XmlNode *node = add_with_properties(reader, parent, same < 0 ? "layer" : SAME_IN_XML[same],
                                            layer, LAYER_KEYS);
        if (same < 0)
            add_data(reader, node, layer);
        add_objects(reader, node, layer);
        add_layers(reader, node, layer);
    }
}

static void add_image(JsonReader *reader, XmlNode *node, const json_t *owner) {
    if (json_object_get(owner, "image") || json_object_get(owner, "imagewidth"))
        reader_add_element(reader, node, "image", owner, IMAGE_KEYS);
}

static void add_tile(JsonReader *reader, XmlNode *parent, const json_t *tile) {
    XmlNode *node = add_with_properties(reader, parent, "tile", tile, "id type class width height");
    const json_t *shapes = reader_object(reader, tile, "objectgroup");
    add_image(reader, node, tile);
    if (shapes)
        add_objects(reader, reader_add_element(reader, node, "objectgroup", shapes, ""), shapes);
}

// Before Tiled 1.2, tiles and their properties were members of objects, with the ids as keys. They
// are given the members that they have now.
static void add_old_tiles(JsonReader *reader, XmlNode *node, const json_t *tileset) {
    json_t *tiles = reader_object(reader, tileset, "tiles");
    json_t *properties = reader_object(reader, tileset, "tileproperties");
    const json_t *types = reader_object(reader, tileset, "tilepropertytypes");
    for (void *at = json_object_iter(tiles); at; at = json_object_iter_next(tiles, at)) {
        const char *id = json_object_iter_key(at);
        json_t *tile = reader_object(reader, tiles, id);
        if (!tile)
            continue;
        json_object_set_new(tile, "id", json_string(id));
        add_tile(reader, node, tile);
        reader_add_properties(reader, node->last_child, json_object_get(properties, id),
                              json_object_get(types, id));
    }
    for (void *at = json_object_iter(properties); at; at = json_object_iter_next(properties, at)) {
        const char *id = json_object_iter_key(at);
        if (!json_object_get(tiles, id))
            reader_add_properties(
                reader, xml_create(node, "tile", (const char *[]){"id", id, NULL}, node->place),
                json_object_iter_value(at), json_object_get(types, id));
    }
}

static XmlNode *add_tileset(JsonReader *reader, XmlNode *parent, const json_t *tileset) {
    XmlNode *node = add_with_properties(reader, parent, "tileset", tileset, TILESET_KEYS);
    const json_t *offset = reader_object(reader, tileset, "tileoffset");
    if (offset)
        reader_add_element(reader, node, "tileoffset", offset, "x y");
    add_image(reader, node, tileset);
    if (!json_is_array(json_object_get(tileset, "tiles"))) {
        add_old_tiles(reader, node, tileset);
        return node;
    }
    const json_t *tiles = reader_objects(reader, tileset, "tiles");
    for (size_t i = 0; i < json_array_size(tiles); i++)
        add_tile(reader, node, json_array_get(tiles, i));
    return node;
}

static XmlNode *create_map(JsonReader *reader, const json_t *map) {
    XmlNode *node = add_with_properties(reader, NULL, "map", map, MAP_KEYS);
    const json_t *tilesets = reader_objects(reader, map, "tilesets");
    for (size_t i = 0; i < json_array_size(tilesets); i++)
        add_tileset(reader, node, json_array_get(tilesets, i));
    add_layers(reader, node, map);
    return node;
}

static XmlNode *create_template(JsonReader *reader, const json_t *template) {
    XmlNode *node = reader_add_element(reader, NULL, "template", template, "");
    const json_t *tileset = reader_object(reader, template, "tileset");
    const json_t *object = reader_object(reader, template, "object");
    if (tileset)
        add_tileset(reader, node, tileset);
    if (object)
        add_object(reader, node, object);
    return node;
}

// Files from before Tiled 1.0 have no "type", and are known by a member.
static bool is_a(const json_t *root, const char *type, const char *member) {
    return json_object_get(root, "type") ? strcmp(reader_string(root, "type"), type) == 0
                                         : json_object_get(root, member) != NULL;
}

XmlNode *reader_translate(JsonReader *reader, json_t *root) {
    if (is_a(root, "map", "layers"))
        return create_map(reader, root);
    if (is_a(root, "template", "object"))
        return create_template(reader, root);
    if (is_a(root, "tileset", "tilewidth"))
        return add_tileset(reader, NULL, root);
    diagnose_error(reader->diagnostics, json_places_find(&reader->places, root),
                   "this is JSON, but not a map, a tileset or a template of Tiled's");
    return NULL;
}
