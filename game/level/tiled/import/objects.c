// Turns one of Tiled's objects into a thing. What it leaves unsaid comes from its template, and
// then from its tile.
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
    const Tile *tile;
} Object;

// Where it is drawn, in tiles. A point has no size.
typedef struct {
    Point centre, size;
    double degrees;
} Outline;

static const XmlNode *holder_of(const Object *object, const char *attribute) {
    return xml_text(object->own, attribute, NULL) ? object->own : object->inherited;
}

static double number_of(Importer *importer, const Object *object, const char *attribute,
                        double fallback) {
    return xml_number(holder_of(object, attribute), attribute, fallback, importer->diagnostics);
}

static const XmlNode *part_of(const Object *object, const char *name) {
    const XmlNode *part = xml_child(object->own, name);
    return part ? part : xml_child(object->inherited, name);
}

static const char *name_of(const Object *object) {
    return xml_text(holder_of(object, "name"), "name", "");
}

static const char *class_name_of(const Importer *importer, const Object *object) {
    const XmlNode *const nodes[] = {object->own, object->inherited,
                                    object->tile ? object->tile->node : NULL};
    for (int i = 0; i < COUNT_OF(nodes); i++)
        if (*tiled_class_of(nodes[i]))
            return tiled_class_of(nodes[i]);
    return schema_find_kind(importer->schema, name_of(object)) ? name_of(object) : "";
}

// The point of the object that its x and y give, as shares of its size.
static Point anchor_of(const Object *object) {
    if (!object->gid)
        return (Point){0, 0};
    const char *alignment =
        xml_text(object->tileset ? object->tileset->node : NULL, "objectalignment", "unspecified");
    if (strcmp(alignment, "unspecified") == 0)
        return (Point){0, 1};
    return (Point){strstr(alignment, "left")    ? 0
                   : strstr(alignment, "right") ? 1
                                                : 0.5,
                   strstr(alignment, "top")      ? 0
                   : strstr(alignment, "bottom") ? 1
                                                 : 0.5};
}

// In pixels. Old maps give a tile object no size, and it then has its picture's.
static double side_of(Importer *importer, const Object *object, const char *side,
                      const char *tile_side) {
    const double given = number_of(importer, object, side, 0);
    if (given != 0 || !object->tileset)
        return given;
    const double usual = xml_number(object->tileset->node, tile_side, 0, importer->diagnostics);
    const XmlNode *image = object->tile ? xml_child(object->tile->node, "image") : NULL;
    return xml_number(image, side, usual, importer->diagnostics);
}

static Point turned(Point point, double degrees) {
    if (fmod(degrees, 90) != 0) {
        const Vec2 axis = angle_vector((float)degrees);
        return (Point){point.x * axis.x - point.y * axis.y, point.x * axis.y + point.y * axis.x};
    }
    for (int quarters = (int)(degrees + 360) / 90; quarters > 0; quarters--)
        point = (Point){-point.y, point.x};
    return point;
}

static Outline outline_of(Importer *importer, const Object *object, LayerContext layer) {
    const Point anchor = anchor_of(object), tile = importer->tile_size;
    Point size;
    size.x = side_of(importer, object, "width", "tilewidth");
    size.y = side_of(importer, object, "height", "tileheight");
    Outline outline = {.degrees = fmod(number_of(importer, object, "rotation", 0), 360)};
    const Point arm =
        turned((Point){(0.5 - anchor.x) * size.x, (0.5 - anchor.y) * size.y}, outline.degrees);
    outline.centre.x = (number_of(importer, object, "x", 0) + arm.x) / tile.x + layer.offset.x;
    outline.centre.y = (number_of(importer, object, "y", 0) + arm.y) / tile.y + layer.offset.y;
    const bool sideways = fabs(fmod(outline.degrees, 180)) == 90;
    outline.size =
        (Point){(sideways ? size.y : size.x) / tile.x, (sideways ? size.x : size.y) / tile.y};
    return outline;
}

// Takes a property that the drawing gives too, and returns the value that counts.
static double reconcile(Importer *importer, const Object *object, Thing *thing, Property property,
                        double drawn) {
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

static void take_size(Importer *importer, const Object *object, Thing *thing, Property property,
                      double drawn) {
    if (!kind_takes(thing->kind, property) || drawn == 0)
        return;
    const double size = reconcile(importer, object, thing, property, drawn);
    if ((float)size != thing_get(importer->schema, thing, property).number)
        thing_set(thing, property, (float)size);
}

static Point take_outline(Importer *importer, const Object *object, Thing *thing, Outline outline) {
    take_size(importer, object, thing, PROPERTY_W, outline.size.x);
    take_size(importer, object, thing, PROPERTY_H, outline.size.y);
    take_size(importer, object, thing, PROPERTY_R, (outline.size.x + outline.size.y) / 4);
    Point at = outline.centre;
    if (thing->kind->class == OBJECT_WALL) {
        const Point half = {outline.size.x / 2, outline.size.y / 2};
        importer_include(importer, ceil(at.x + half.x) - 1, ceil(at.y + half.y) - 1,
                         object->own->place);
        // Rounded, or taking off the half that was added would leave dust where 0 belongs.
        at = (Point){round((at.x - half.x) * 1e9) / 1e9, round((at.y - half.y) * 1e9) / 1e9};
    }
    importer_include(importer, at.x, at.y, object->own->place);
    at.x = reconcile(importer, object, thing, PROPERTY_X, at.x);
    at.y = reconcile(importer, object, thing, PROPERTY_Y, at.y);
    return at;
}

// What keeps the object from being this kind, and what to do about it; else NULL.
static const char *fault_of(const Object *object, const Kind *kind, Outline outline) {
    if (part_of(object, "polygon") || part_of(object, "polyline") || part_of(object, "capsule"))
        return "is a polygon, polyline or capsule, but the game has only rectangles and circles; "
               "redraw it "
               "with Insert Rectangle";
    if (tiled_stays_upright(kind) && fmod(outline.degrees, 90) != 0)
        return "is rotated, but rectangles are always upright; set its Rotation to 0 or a multiple "
               "of 90";
    if (kind_takes(kind, PROPERTY_W) && part_of(object, "ellipse"))
        return "is an ellipse, but this kind is a rectangle; redraw it with Insert Rectangle, or "
               "give it the class pillar";
    return NULL;
}

static void report_fault(Importer *importer, const Object *object, const Kind *kind,
                         const char *fault) {
    if (importer->options.walls)
        diagnose_warning(importer->diagnostics, object->own->place, "left out: this %s %s",
                         kind->name, fault);
    else
        diagnose_error(importer->diagnostics, object->own->place, "this %s %s", kind->name, fault);
}

// Tiled's names are free text, and a level's are one word.
static void take_name(Importer *importer, const Object *object, Thing *thing) {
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

static const Kind *kind_of(Importer *importer, const Object *object, LayerContext layer) {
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

static Thing thing_of(Importer *importer, const Object *object, const Kind *kind) {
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

static void add_object(Importer *importer, const Object *object, LayerContext layer, int id) {
    const Kind *kind = kind_of(importer, object, layer);
    if (!kind)
        return;
    const Outline outline = outline_of(importer, object, layer);
    const char *fault = fault_of(object, kind, outline);
    if (fault) {
        report_fault(importer, object, kind, fault);
        return;
    }
    if (kind_takes(kind, PROPERTY_R) && fabs(outline.size.x - outline.size.y) > ROUNDING_TILES)
        diagnose_warning(
            importer->diagnostics, object->own->place,
            "a %s is a circle, so it gets the mean of this Width and Height; make them equal",
            kind->name);
    Placed placed = {.thing = thing_of(importer, object, kind), .origin = {object->own->place, id}};
    tiled_turn_thing(&placed.thing, object->gid, outline.degrees);
    placed.at = take_outline(importer, object, &placed.thing, outline);
    importer_add(importer, placed);
}

void importer_read_object(Importer *importer, const XmlNode *element, LayerContext layer) {
    Diagnostics *diagnostics = importer->diagnostics;
    const int id = xml_int(element, "id", 0, 0, INT32_MAX, diagnostics);
    const int first_message = diagnostics->list.count;
    const TiledFile *template = map_files_template(&importer->files, element);
    if (template || !xml_text(element, "template", NULL)) {
        Object object = {.own = element,
                         .inherited = template ? xml_child(template->root, "object") : NULL};
        const XmlNode *gid_holder = holder_of(&object, "gid");
        const TiledFile *file = template && gid_holder != element ? template : importer->map;
        object.gid = cells_gid_of(gid_holder, diagnostics);
        object.tileset = map_files_tileset(file, object.gid);
        object.tile = map_files_tile(file, object.gid);
        add_object(importer, &object, layer, id);
    }
    for (int i = first_message; i < diagnostics->list.count; i++)
        importer_name_object(&diagnostics->list.items[i], id);
}
