// Turns polylines and polygons into paths.
#include <math.h>
#include <string.h>

#include "base/text/number.h"
#include "level/format/points.h"
#include "level/tiled/import/tiled_object.h"

enum { MAX_POINTS_IN_ALL = 1 << 18 };

#define LARGEST_COORDINATE 1e9

static bool read_coordinate(const char **at, const char *ends, double *value) {
    char word[64];
    const size_t length = strcspn(*at, ends);
    snprintf(word, sizeof word, "%.*s", (int)(length < sizeof word ? length : 0), *at);
    *at += length + ((*at)[length] != '\0');
    return number_parse_double(word, value) && fabs(*value) <= LARGEST_COORDINATE;
}

// It stops one point past a path's limit, which the level reader then reports.
static bool read_drawn_points(Importer *importer, const TiledObject *object, LayerContext layer,
                              PlacedThing *placed) {
    const char *at = xml_text(object->form_node, "points", "");
    placed->first_point = importer->points.count;
    while (*(at += strspn(at, " ")) && placed->point_count <= MAX_PATH_POINTS) {
        TiledPoint point;
        if (!read_coordinate(&at, ",", &point.x) || !read_coordinate(&at, " ", &point.y))
            return false;
        LIST_PUSH(&importer->points, tiled_object_point(object, importer, layer, point));
        placed->point_count++;
    }
    return true;
}

// As with x and y, the property counts only when it is the same line with more digits.
static void take_exact_points(Importer *importer, PlacedThing *placed) {
    const PointList exact = points_of(placed->thing.settings[PROPERTY_POINTS].text);
    bool same = exact.count == placed->point_count;
    for (int i = 0; same && i < exact.count; i++) {
        const TiledPoint drawn = importer->points.items[placed->first_point + i];
        same = fabs(exact.items[i].x - drawn.x) <= ROUNDING_TILES &&
               fabs(exact.items[i].y - drawn.y) <= ROUNDING_TILES;
    }
    for (int i = 0; same && i < exact.count; i++)
        importer->points.items[placed->first_point + i] =
            (TiledPoint){exact.items[i].x, exact.items[i].y};
    if (!same)
        diagnose_warning(importer->diagnostics, placed->origin.place,
                         "the property points differs from the line that is drawn, which counts; "
                         "remove the property");
}

void importer_add_path(Importer *importer, const TiledObject *object, LayerContext layer,
                       PlacedThing placed) {
    if (!read_drawn_points(importer, object, layer, &placed)) {
        diagnose_error(importer->diagnostics, object->form_node->place,
                       "point %d of this %s is not two numbers", placed.point_count + 1,
                       object->form_node->name);
    } else if (importer->points.count > MAX_POINTS_IN_ALL) {
        diagnose_error(importer->diagnostics, placed.origin.place,
                       "the map's polylines and polygons are past the limit of %d points in all",
                       MAX_POINTS_IN_ALL);
        importer->past_limit = true;
    } else {
        if (thing_has(&placed.thing, PROPERTY_POINTS))
            take_exact_points(importer, &placed);
        importer_add(importer, placed);
    }
}

static void drop_sketches(Importer *importer) {
    StringIndex followed = {0};
    for (int i = 0; i < importer->things.count; i++) {
        const Thing *thing = &importer->things.items[i].thing;
        if (thing_has(thing, PROPERTY_PATH))
            string_index_set(&followed, thing->settings[PROPERTY_PATH].text, 0);
    }
    for (int i = 0; i < importer->things.count; i++) {
        PlacedThing *placed = &importer->things.items[i];
        if (!placed->is_sketch ||
            string_index_find(&followed, placed->thing.settings[PROPERTY_NAME].text) >= 0)
            continue;
        Diagnostics notes = {0};
        diagnose_warning(&notes, placed->origin.place,
                         "this line is left out, since nothing follows it; choose it as the path "
                         "of an enemy or a wall");
        importer_report(importer, &notes, placed->origin.object_id);
        placed->thing.kind = NULL;
    }
    string_index_free(&followed);
    importer_drop_kindless(importer);
}

static void write_points(Importer *importer, PlacedThing *path) {
    Text text = {0};
    for (int i = 0; i < path->point_count; i++) {
        const TiledPoint point = importer->points.items[path->first_point + i];
        text_add(&text, i > 0 ? " " : "");
        text_add_number(&text, (float)(point.x - importer->left));
        text_add(&text, ",");
        text_add_number(&text, (float)(point.y - importer->top));
    }
    thing_set_text(&path->thing, PROPERTY_POINTS, pool_add(&importer->strings, text_string(&text)));
    text_free(&text);
}

void importer_finish_paths(Importer *importer) {
    drop_sketches(importer);
    for (int i = 0; i < importer->things.count; i++) {
        const PlacedThing *placed = &importer->things.items[i];
        for (int j = 0; j < placed->point_count; j++) {
            const TiledPoint point = importer->points.items[placed->first_point + j];
            importer_include(importer, point.x, point.y, placed->origin.place);
        }
    }
    for (int i = 0; i < importer->things.count; i++)
        if (importer->things.items[i].thing.kind->class == OBJECT_PATH)
            write_points(importer, &importer->things.items[i]);
}
