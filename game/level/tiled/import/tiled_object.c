#include "level/tiled/import/tiled_object.h"

#include <math.h>

#include "base/math/angle.h"
#include "level/tiled/cells.h"

static const char *const FORM_NAMES[FORM_RECTANGLE] = {"ellipse", "capsule",  "point",
                                                       "polygon", "polyline", "text"};

static void read_form(TiledObject *object, Importer *importer, const XmlNode *element) {
    for (const XmlNode *part = element ? element->first_child : NULL; part; part = part->next) {
        const int form = string_find(part->name, FORM_NAMES, FORM_RECTANGLE);
        if (form >= 0) {
            object->form = (ObjectForm)form;
            object->form_node = part;
        } else if (!xml_is(part, "properties")) {
            importer_report_element(importer, part);
        }
    }
}

static double number_of(const TiledObject *object, const char *attribute, double fallback,
                        Diagnostics *diagnostics) {
    const XmlNode *holder =
        xml_text(object->own, attribute, NULL) ? object->own : object->inherited;
    return xml_number(holder, attribute, fallback, diagnostics);
}

bool tiled_object_read(TiledObject *object, Importer *importer, const XmlNode *element) {
    const TiledFile *template = map_files_template(&importer->files, element);
    *object = (TiledObject){.own = element,
                            .inherited = template ? xml_child(template->root, "object") : NULL,
                            .file = importer->map,
                            .gid = cells_gid_of(element, importer->diagnostics),
                            .form = FORM_RECTANGLE};
    if (template && !object->gid) {
        object->file = template;
        object->gid = cells_gid_of(object->inherited, importer->diagnostics);
    }
    object->origin = tiled_read_pair(element, "x", "y", importer->diagnostics);
    object->degrees = fmod(number_of(object, "rotation", 0, importer->diagnostics), 360);
    read_form(object, importer, object->inherited);
    read_form(object, importer, element);
    if (object->gid) {
        object->tileset = map_files_tileset(object->file, object->gid);
        object->tile = map_files_tile(object->file, object->gid);
    }
    return template || !xml_text(element, "template", NULL);
}

const char *tiled_object_name(const TiledObject *object) {
    const char *own = xml_text(object->own, "name", "");
    return *own ? own : xml_text(object->inherited, "name", "");
}

const char *tiled_object_class(const TiledObject *object) {
    const char *own = tiled_class_of(object->own), *inherited = tiled_class_of(object->inherited);
    return *own ? own : *inherited || !object->tile ? inherited : object->tile->class_name;
}

bool tiled_object_is_hidden(const TiledObject *object, Diagnostics *diagnostics) {
    return number_of(object, "visible", 1, diagnostics) == 0 ||
           number_of(object, "opacity", 1, diagnostics) == 0;
}

// In pixels. An object has either both of its own sides or both of its template's. Old maps give a
// tile object no size, and it then has its picture's.
static TiledPoint size_of(const TiledObject *object, Diagnostics *diagnostics) {
    if (object->form == FORM_POINT && !object->gid)
        return (TiledPoint){0, 0};
    TiledPoint size = tiled_read_pair(object->own, "width", "height", diagnostics);
    if (object->inherited && (size.x <= 0 || size.y <= 0))
        size = tiled_read_pair(object->inherited, "width", "height", diagnostics);
    const TiledPoint picture = tileset_picture_size(object->tileset, object->tile);
    return (TiledPoint){size.x != 0 ? size.x : picture.x, size.y != 0 ? size.y : picture.y};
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

TiledPoint tiled_object_point(const TiledObject *object, const Importer *importer,
                              LayerContext layer, TiledPoint arm) {
    arm = turned(arm, object->degrees);
    return (TiledPoint){(object->origin.x + arm.x) / importer->tile_size.x + layer.offset.x,
                        (object->origin.y + arm.y) / importer->tile_size.y + layer.offset.y};
}

ObjectBounds tiled_object_bounds(const TiledObject *object, Importer *importer,
                                 LayerContext layer) {
    const TiledPoint size = size_of(object, importer->diagnostics), tile = importer->tile_size;
    const TiledPoint anchor =
        object->tileset ? object->tileset->anchor : (TiledPoint){0, object->gid ? 1 : 0};
    const TiledBox frame = {{(0.5 - anchor.x) * size.x, (0.5 - anchor.y) * size.y}, size};
    const TiledBox box = tileset_draw(object->tileset, object->tile, object->gid, frame);
    const double degrees = object->degrees;
    const bool sideways = fabs(fmod(degrees, 180)) == 90;
    return (ObjectBounds){.centre = tiled_object_point(object, importer, layer, box.centre),
                          .size = {fabs(sideways ? box.size.y : box.size.x) / tile.x,
                                   fabs(sideways ? box.size.x : box.size.y) / tile.y},
                          .degrees = degrees};
}
