// Turns one of Tiled's objects into a thing. Its properties go over its template's, and those over
// its tile's.
#include <math.h>
#include <string.h>

#include "level/tiled/import/tiled_object.h"
#include "level/tiled/swatches.h"

// An enemy's tile that is stretched by more than this was meant to be a larger enemy.
#define TELLING_STRETCH 1.5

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

static bool is_round(const TiledObject *object) {
    return object->form == FORM_ELLIPSE || object->form == FORM_CAPSULE;
}

static bool has_equal_sides(ObjectBounds bounds) {
    return fabs(bounds.size.x - bounds.size.y) <= ROUNDING_TILES;
}

// Why the object cannot be this kind and how to fix that, or NULL when it can.
static const char *fault_of(const TiledObject *object, const Kind *kind, ObjectBounds bounds) {
    if (kind->class == OBJECT_PATH)
        return tiled_object_is_line(object) ? NULL : "is not a line; draw it with Insert Polygon";
    if (tiled_object_is_line(object))
        return "is a polygon or polyline, but the game has only rectangles and circles; redraw it "
               "with Insert Rectangle, or give it the class path";
    if (object->form == FORM_CAPSULE && !has_equal_sides(bounds))
        return "is a capsule, but the game has only rectangles and circles; redraw it as a "
               "rectangle, with a pillar at each end";
    if (tiled_stays_upright(kind) && fmod(bounds.degrees, 90) != 0)
        return "is rotated, but rectangles are always upright; set its Rotation to 0 or a multiple "
               "of 90";
    if (kind_takes(kind, PROPERTY_W) && is_round(object))
        return "is an ellipse or capsule, but this kind is a rectangle; redraw it with Insert "
               "Rectangle, or give it the class pillar";
    return NULL;
}

// When our tileset has lost its pictures, as it does in JSON, their sizes are not known.
static bool is_stretched(const Importer *importer, const TiledObject *object, ObjectBounds bounds) {
    if (!object->tile || (object->tileset->is_ours && object->tile->size.x == 0))
        return false;
    const TiledPoint picture = tileset_picture_size(object->tileset, object->tile);
    const double pixels = fmin(fmin(importer->tile_size.x, importer->tile_size.y), TILE);
    return picture.x > 0 && fmax(bounds.size.x, bounds.size.y) >
                                TELLING_STRETCH * fmax(fmax(picture.x, picture.y) / pixels, 1);
}

// How the thing will differ from the drawing and how to fix that, or NULL when it will not.
static const char *difference_of(const Importer *importer, const TiledObject *object,
                                 const Kind *kind, ObjectBounds bounds) {
    if (kind_takes(kind, PROPERTY_R) && !has_equal_sides(bounds))
        return "is a circle, so it gets the mean of this Width and Height; make them equal";
    if (kind_takes(kind, PROPERTY_W) && (bounds.size.x == 0) != (bounds.size.y == 0))
        return "cannot be a line, so its other side gets the usual length; set both Width and "
               "Height";
    if (kind->class == OBJECT_ENEMY && is_stretched(importer, object, bounds))
        return "keeps its own size, however large it is drawn; define a kind with another size";
    if (kind_takes(kind, PROPERTY_FACING) && fmod(bounds.degrees, 90) != 0 &&
        importer->tile_size.x != importer->tile_size.y)
        return "faces by its Rotation, but the game makes the tiles square, so it points at "
               "another place than in Tiled; use square tiles";
    return NULL;
}

// Tiled's names are free text, and a level's are one word. A wall that neither moves nor breaks has
// no use for one.
static void take_name(Importer *importer, const TiledObject *object, PlacedThing *placed) {
    Thing *thing = &placed->thing;
    const char *name = tiled_object_name(object);
    const Thing linked = {.kind = thing->kind, .given = placed_thing_given(placed)};
    if (!*name || !kind_takes(thing->kind, PROPERTY_NAME) || thing_has(thing, PROPERTY_NAME) ||
        thing_ignores(&linked, PROPERTY_NAME))
        return;
    char *word = string_copy(name);
    for (char *blank = word; (blank = strpbrk(blank, " \t\"'=:,/\\[]{}#;")) != NULL;)
        *blank = '_';
    Diagnostics faults = {0};
    Setting setting = {0};
    if (field_read(&importer->schema->properties[PROPERTY_NAME], word, object->own->place, &setting,
                   &importer->strings, &faults))
        thing_set_text(thing, PROPERTY_NAME, setting.text);
    if (!placed->is_sketch)
        importer_report(importer, &faults, 0);
    diagnostics_free(&faults);
    free(word);
}

static const Kind *kind_of(Importer *importer, const TiledObject *object, LayerContext layer,
                           ObjectBounds bounds) {
    const char *class = tiled_object_class(object);
    if (!*class && schema_find_kind(importer->schema, tiled_object_name(object)))
        class = tiled_object_name(object);
    const bool is_note = object->form == FORM_TEXT;
    const bool becomes_wall =
        layer.solid && !is_note &&
        (object->gid || bounds.size.x != 0 || bounds.size.y != 0 || tiled_object_is_line(object));
    const Kind *kind = importer_kind(importer, class, object->own->place, becomes_wall);
    if (kind || is_note || string_equal_fold(class, "floor"))
        return kind;
    if (becomes_wall)
        return schema_find_kind(importer->schema,
                                is_round(object) ? "pillar" : CLASS_NAMES[OBJECT_WALL]);
    const Kind *path = schema_find_kind(importer->schema, CLASS_NAMES[OBJECT_PATH]);
    if (!*class && tiled_object_is_line(object) && path->class == OBJECT_PATH)
        return path;
    if (!*class)
        diagnose_warning(
            importer->diagnostics, object->own->place,
            "this object is left out; set its Class (or Type) to a kind such as wall or chaser");
    return NULL;
}

static void take_properties(Importer *importer, const TiledObject *object, PlacedThing *placed) {
    Thing *thing = &placed->thing;
    if (object->form == FORM_POLYGON)
        thing_set(thing, PROPERTY_LOOP, 1);
    importer_read_tile_properties(importer, object->tile, placed);
    importer_read_thing_properties(importer, object->inherited, placed);
    importer_read_thing_properties(importer, object->own, placed);
    take_name(importer, object, placed);
    if (object->form == FORM_TEXT && kind_takes(thing->kind, PROPERTY_TEXT) &&
        !thing_has(thing, PROPERTY_TEXT))
        thing_set_text(thing, PROPERTY_TEXT, text_string(&object->form_node->text));
}

static void report_looks(Importer *importer, const TiledObject *object, const Kind *kind,
                         ObjectBounds bounds, LayerContext layer) {
    Diagnostics *diagnostics = importer->diagnostics;
    const char *difference = difference_of(importer, object, kind, bounds);
    if (difference)
        diagnose_warning(diagnostics, object->own->place, "a %s %s", kind->name, difference);
    if (tiled_object_is_hidden(object, diagnostics) && !layer.hidden &&
        !(layer.solid && importer->options.walls))
        diagnose_warning(diagnostics, object->own->place,
                         "this %s is hidden in Tiled, but it counts in the game; show it or "
                         "delete it",
                         kind->name);
    importer_report_tile_shapes(importer, object->tile);
}

static void add_object(Importer *importer, const TiledObject *object, LayerContext layer, int id) {
    const ObjectBounds bounds = tiled_object_bounds(object, importer, layer);
    const Kind *kind = kind_of(importer, object, layer, bounds);
    if (!kind)
        return;
    const char *fault = fault_of(object, kind, bounds);
    if (fault) {
        Diagnostics faults = {0};
        diagnose_error(&faults, object->own->place, "this %s %s", kind->name, fault);
        importer_report(importer, &faults, 0);
        return;
    }
    PlacedThing placed = {.thing = {.kind = kind}, .origin = {object->own->place, id}};
    placed.is_sketch = kind->class == OBJECT_PATH && !*tiled_object_class(object);
    if (!placed.is_sketch)
        report_looks(importer, object, kind, bounds, layer);
    take_properties(importer, object, &placed);
    if (kind->class == OBJECT_PATH) {
        importer_add_path(importer, object, layer, placed);
        return;
    }
    tiled_turn_thing(&placed.thing, object->gid, bounds.degrees);
    placed.at = take_bounds(importer, object, &placed.thing, bounds);
    importer_add(importer, placed);
}

void importer_read_object(Importer *importer, const XmlNode *element, LayerContext layer) {
    Diagnostics *diagnostics = importer->diagnostics;
    const int id = xml_int(element, "id", 0, 0, INT32_MAX, diagnostics);
    const int first_message = diagnostics->list.count;
    TiledObject object;
    if (tiled_object_read(&object, importer, element) &&
        (*tiled_object_class(&object) ||
         !map_files_tile_is_gone(object.file, object.gid, element->place, diagnostics)))
        add_object(importer, &object, layer, id);
    for (int i = first_message; i < diagnostics->list.count; i++)
        importer_name_object(&diagnostics->list.items[i], id);
}
