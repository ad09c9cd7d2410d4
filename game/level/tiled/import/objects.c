// Turns one of Tiled's objects into a thing. A missing attribute or property comes from its
// template, and then from its tile.
#include <math.h>
#include <string.h>

#include "base/math/angle.h"
#include "level/tiled/cells.h"
#include "level/tiled/import/importer.h"
#include "level/tiled/swatches.h"

// Tiled saves six digits, so a property may hold a more exact value than the drawing does.
#define ROUNDING_TILES 0.005

typedef struct {
    const XmlNode *own, *inherited; // the second is the template's object, or NULL
    uint32_t gid;
    const Tileset *tileset;
    const TiledTile *tile;
} TiledObject;

// Where Tiled draws an object, in tiles. A point has no size.
typedef struct {
    TiledPoint centre, size;
    double degrees;
} ObjectBounds;

static const XmlNode *holder_of(const TiledObject *object, const char *attribute) {
    return xml_text(object->own, attribute, NULL) ? object->own : object->inherited;
}

static double number_of(Importer *importer, const TiledObject *object, const char *attribute,
                        double fallback) {
    return xml_number(holder_of(object, attribute), attribute, fallback, importer->diagnostics);
}

static const XmlNode *part_of(const TiledObject *object, const char *name) {
    const XmlNode *part = xml_child(object->own, name);
    return part ? part : xml_child(object->inherited, name);
}

static const char *name_of(const TiledObject *object) {
    return xml_text(holder_of(object, "name"), "name", "");
}

static const char *class_name_of(const Importer *importer, const TiledObject *object) {
    const XmlNode *const nodes[] = {object->own, object->inherited,
                                    object->tile ? object->tile->node : NULL};
    for (int i = 0; i < COUNT_OF(nodes); i++)
        if (*tiled_class_of(nodes[i]))
            return tiled_class_of(nodes[i]);
    return schema_find_kind(importer->schema, name_of(object)) ? name_of(object) : "";
}

// The point of the object that its x and y give, as fractions of its size.
static TiledPoint anchor_of(const TiledObject *object) {
    if (!object->gid)
        return (TiledPoint){0, 0};
    const char *alignment =
        xml_text(object->tileset ? object->tileset->node : NULL, "objectalignment", "unspecified");
    if (strcmp(alignment, "unspecified") == 0)
        return (TiledPoint){0, 1};
    return (TiledPoint){strstr(alignment, "left")    ? 0
                        : strstr(alignment, "right") ? 1
                                                     : 0.5,
                        strstr(alignment, "top")      ? 0
                        : strstr(alignment, "bottom") ? 1
                                                      : 0.5};
}

// In pixels. Old maps give a tile object no size, and it then has its picture's.
static double side_of(Importer *importer, const TiledObject *object, const char *side,
                      const char *tile_side) {
    const double given = number_of(importer, object, side, 0);
    if (given != 0 || !object->tileset)
        return given;
    const double usual = xml_number(object->tileset->node, tile_side, 0, importer->diagnostics);
    const XmlNode *image = object->tile ? xml_child(object->tile->node, "image") : NULL;
    return xml_number(image, side, usual, importer->diagnostics);
}

static TiledPoint turned(TiledPoint point, double degrees) {
    if (fmod(degrees, 90) != 0) {
        const Vec2 axis = angle_vector((float)degrees);
        return (TiledPoint){point.x * axis.x - point.y * axis.y,
                            point.x * axis.y + point.y * axis.x};
    }
    for (int quarters = (int)(degrees + 360) / 90; quarters > 0; quarters--)
        point = (TiledPoint){-point.y, point.x};
    return point;
}

static ObjectBounds bounds_of(Importer *importer, const TiledObject *object, LayerContext layer) {
    const TiledPoint anchor = anchor_of(object), tile = importer->tile_size;
    TiledPoint size;
    size.x = side_of(importer, object, "width", "tilewidth");
    size.y = side_of(importer, object, "height", "tileheight");
    ObjectBounds bounds = {.degrees = fmod(number_of(importer, object, "rotation", 0), 360)};
    const TiledPoint arm =
        turned((TiledPoint){(0.5 - anchor.x) * size.x, (0.5 - anchor.y) * size.y}, bounds.degrees);
    bounds.centre.x = (number_of(importer, object, "x", 0) + arm.x) / tile.x + layer.offset.x;
    bounds.centre.y = (number_of(importer, object, "y", 0) + arm.y) / tile.y + layer.offset.y;
    const bool sideways = fabs(fmod(bounds.degrees, 180)) == 90;
    bounds.size =
        (TiledPoint){(sideways ? size.y : size.x) / tile.x, (sideways ? size.x : size.y) / tile.y};
    return bounds;
}

// Chooses between a property and the drawn value. The property wins only when it is the same
// number with more digits. It is removed from the thing either way.
static double reconcile(Importer *importer, const TiledObject *object, Thing *thing,
                        Property property, double drawn) {
    const bool given = thing_has(thing, property);
    const float written = thing->settings[property].number;
    thing_unset(thing, property);
    if (given && fabs(written - drawn) <= ROUNDING_TILES)
        return written;
    if (given)
        diagnose_warning(importer->diagnostics, object->own->place,
                         "the property %s says %g but the object is drawn with %g, which counts; "
                         "remove the property",
                         importer->schema->properties[property].key, written, drawn);
    return drawn;
}

static void take_size(Importer *importer, const TiledObject *object, Thing *thing,
                      Property property, double drawn) {
    if (!kind_takes(thing->kind, property) || drawn == 0)
        return;
    const double size = reconcile(importer, object, thing, property, drawn);
    if ((float)size != thing_get(importer->schema, thing, property).number)
        thing_set(thing, property, (float)size);
}

static TiledPoint take_bounds(Importer *importer, const TiledObject *object, Thing *thing,
                              ObjectBounds bounds) {
    take_size(importer, object, thing, PROPERTY_W, bounds.size.x);
    take_size(importer, object, thing, PROPERTY_H, bounds.size.y);
    take_size(importer, object, thing, PROPERTY_R, (bounds.size.x + bounds.size.y) / 4);
    TiledPoint at = bounds.centre;
    if (thing->kind->class == OBJECT_WALL) {
        const TiledPoint half = {bounds.size.x / 2, bounds.size.y / 2};
        importer_include(importer, ceil(at.x + half.x) - 1, ceil(at.y + half.y) - 1,
                         object->own->place);
        // Rounded, because adding and then subtracting the half size leaves a tiny error instead of
        // 0.
        at = (TiledPoint){round((at.x - half.x) * 1e9) / 1e9, round((at.y - half.y) * 1e9) / 1e9};
    }
    importer_include(importer, at.x, at.y, object->own->place);
    at.x = reconcile(importer, object, thing, PROPERTY_X, at.x);
    at.y = reconcile(importer, object, thing, PROPERTY_Y, at.y);
    return at;
}

// Why the object cannot be this kind and how to fix that, or NULL when it can.
static const char *fault_of(const TiledObject *object, const Kind *kind, ObjectBounds bounds) {
    if (part_of(object, "polygon") || part_of(object, "polyline") || part_of(object, "capsule"))
        return "is a polygon, polyline or capsule, but the game has only rectangles and circles; "
               "redraw it "
               "with Insert Rectangle";
    if (tiled_stays_upright(kind) && fmod(bounds.degrees, 90) != 0)
        return "is rotated, but rectangles are always upright; set its Rotation to 0 or a multiple "
               "of 90";
    if (kind_takes(kind, PROPERTY_W) && part_of(object, "ellipse"))
        return "is an ellipse, but this kind is a rectangle; redraw it with Insert Rectangle, or "
               "give it the class pillar";
    return NULL;
}

static void report_fault(Importer *importer, const TiledObject *object, const Kind *kind,
                         const char *fault) {
    if (importer->options.walls)
        diagnose_warning(importer->diagnostics, object->own->place, "left out: this %s %s",
                         kind->name, fault);
    else
        diagnose_error(importer->diagnostics, object->own->place, "this %s %s", kind->name, fault);
}

// Tiled's names are free text, and a level's are one word.
static void take_name(Importer *importer, const TiledObject *object, Thing *thing) {
    const char *name = name_of(object);
    if (!*name || !kind_takes(thing->kind, PROPERTY_NAME) || thing_has(thing, PROPERTY_NAME))
        return;
    char *word = string_copy(name);
    for (char *blank = word; (blank = strpbrk(blank, " \t\"'=:,/\\[]{}#;")) != NULL;)
        *blank = '_';
    Setting setting = {0};
    if (field_read(&importer->schema->properties[PROPERTY_NAME], word, object->own->place, &setting,
                   &importer->strings, importer->diagnostics))
        thing_set_text(thing, PROPERTY_NAME, setting.text);
    free(word);
}

static const Kind *kind_of(Importer *importer, const TiledObject *object, LayerContext layer) {
    const char *class = class_name_of(importer, object);
    const Kind *kind = importer_kind(importer, class, object->own->place);
    const bool is_note = part_of(object, "text") != NULL;
    if (kind || is_note || string_equal_fold(class, "floor"))
        return kind;
    if (layer.solid && (object->gid || number_of(importer, object, "width", 0) != 0 ||
                        part_of(object, "polygon") || part_of(object, "polyline")))
        return schema_find_kind(importer->schema,
                                part_of(object, "ellipse") ? "pillar" : CLASS_NAMES[OBJECT_WALL]);
    if (!*class)
        diagnose_warning(
            importer->diagnostics, object->own->place,
            "this object is left out; set its Class (or Type) to a kind such as wall or chaser");
    return NULL;
}

static Thing thing_of(Importer *importer, const TiledObject *object, const Kind *kind) {
    Thing thing = {.kind = kind};
    if (object->tile && (!*tiled_class_of(object->tile->node) ||
                         string_equal_fold(tiled_class_of(object->tile->node), kind->name)))
        importer_read_thing_properties(importer, object->tile->properties, &thing);
    importer_read_thing_properties(importer, xml_child(object->inherited, "properties"), &thing);
    importer_read_thing_properties(importer, xml_child(object->own, "properties"), &thing);
    take_name(importer, object, &thing);
    const XmlNode *text = part_of(object, "text");
    if (text && kind_takes(kind, PROPERTY_TEXT) && !thing_has(&thing, PROPERTY_TEXT))
        thing_set_text(&thing, PROPERTY_TEXT, text_string(&text->text));
    return thing;
}

static void add_object(Importer *importer, const TiledObject *object, LayerContext layer, int id) {
    const Kind *kind = kind_of(importer, object, layer);
    if (!kind)
        return;
    const ObjectBounds bounds = bounds_of(importer, object, layer);
    const char *fault = fault_of(object, kind, bounds);
    if (fault) {
        report_fault(importer, object, kind, fault);
        return;
    }
    if (kind_takes(kind, PROPERTY_R) && fabs(bounds.size.x - bounds.size.y) > ROUNDING_TILES)
        diagnose_warning(
            importer->diagnostics, object->own->place,
            "a %s is a circle, so it gets the mean of this Width and Height; make them equal",
            kind->name);
    PlacedThing placed = {.thing = thing_of(importer, object, kind),
                          .origin = {object->own->place, id}};
    tiled_turn_thing(&placed.thing, object->gid, bounds.degrees);
    placed.at = take_bounds(importer, object, &placed.thing, bounds);
    importer_add(importer, placed);
}

void importer_read_object(Importer *importer, const XmlNode *element, LayerContext layer) {
    Diagnostics *diagnostics = importer->diagnostics;
    const int id = xml_int(element, "id", 0, 0, INT32_MAX, diagnostics);
    const int first_message = diagnostics->list.count;
    const TiledFile *template = map_files_template(&importer->files, element);
    if (template || !xml_text(element, "template", NULL)) {
        TiledObject object = {.own = element,
                              .inherited = template ? xml_child(template->root, "object") : NULL};
        const XmlNode *gid_holder = holder_of(&object, "gid");
        const TiledFile *file = template && gid_holder != element ? template : importer->map;
        object.gid = cells_gid_of(gid_holder, diagnostics);
        object.tileset = map_files_tileset(file, object.gid);
        object.tile = map_files_tile(file, object.gid);
        const bool has_class = *tiled_class_of(element) || *tiled_class_of(object.inherited);
        if (has_class || !map_files_tile_is_gone(file, object.gid, element->place, diagnostics))
            add_object(importer, &object, layer, id);
    }
    for (int i = first_message; i < diagnostics->list.count; i++)
        importer_name_object(&diagnostics->list.items[i], id);
}
