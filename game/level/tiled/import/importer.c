#include "level/tiled/import/importer.h"

#include <math.h>
#include <string.h>

#define FARTHEST_TILE 1e8

bool *importer_wall(const Importer *importer, int x, int y) {
    const unsigned column = (unsigned)x % LEVEL_MAX_SIDE, row = (unsigned)y % LEVEL_MAX_SIDE;
    return &importer->walls[row * LEVEL_MAX_SIDE + column];
}

static void grow(int *low, int *high, double at) {
    const int tile = (int)floor(fmax(-FARTHEST_TILE, fmin(FARTHEST_TILE, at)));
    const bool empty = *low == *high;
    *low = empty ? tile : min_int(*low, tile);
    *high = empty ? tile + 1 : max_int(*high, tile + 1);
}

bool importer_include(Importer *importer, double x, double y, Place place) {
    if (importer->infinite && !importer->past_limit) {
        grow(&importer->left, &importer->right, x);
        grow(&importer->top, &importer->bottom, y);
        importer->past_limit = importer->right - importer->left > LEVEL_MAX_SIDE ||
                               importer->bottom - importer->top > LEVEL_MAX_SIDE;
        if (importer->past_limit)
            diagnose_error(
                importer->diagnostics, place,
                "with the tile at %.0f, %.0f the map is past the limit of %d x %d tiles; "
                "erase what lies far out",
                floor(x), floor(y), LEVEL_MAX_SIDE, LEVEL_MAX_SIDE);
    }
    return x >= importer->left && x < importer->right && y >= importer->top && y < importer->bottom;
}

PropertySet placed_thing_given(const PlacedThing *placed) {
    PropertySet given = placed->thing.given;
    for (Property i = 0; i < PROPERTY_COUNT; i++)
        given |= placed->links[i] ? PROPERTY_BIT(i) : 0;
    return given;
}

// Another game's map may use one of our kind names for an object that is not valid here.
static bool fits_this_game(Importer *importer, const PlacedThing *placed) {
    const Kind *kind = placed->thing.kind;
    const bool lacks = kind->class != OBJECT_PATH && (kind->required & ~placed_thing_given(placed));
    const char *fault = lacks ? "lacks a property that it needs here"
                        : kind->class == OBJECT_START && importer->has_start ? "is not the first"
                                                                             : NULL;
    if (fault)
        diagnose_warning(importer->diagnostics, placed->origin.place, "this %s %s, and is left out",
                         kind->name, fault);
    return !fault;
}

void importer_add(Importer *importer, PlacedThing placed) {
    if (importer->past_limit || (importer->options.walls && !fits_this_game(importer, &placed)))
        return;
    importer->has_start |= placed.thing.kind->class == OBJECT_START;
    LIST_PUSH(&importer->things, placed);
    importer->placements += !placed.is_sketch;
    importer->past_limit = importer->things.count - importer->has_start > LEVEL_MAX_OBJECTS;
    if (importer->past_limit)
        diagnose_error(importer->diagnostics, placed.origin.place,
                       "the map is past the limit of %d objects", LEVEL_MAX_OBJECTS);
}

void importer_drop_kindless(Importer *importer) {
    int kept = 0;
    for (int i = 0; i < importer->things.count; i++)
        if (importer->things.items[i].thing.kind)
            importer->things.items[kept++] = importer->things.items[i];
    importer->things.count = kept;
}

bool importer_take_cells(Importer *importer, int count, Place place) {
    importer->cells_left -= count;
    if (importer->cells_left >= 0)
        return true;
    diagnose_error(importer->diagnostics, place,
                   "the map's layers hold too many tiles in all; remove or merge some layers");
    importer->past_limit = true;
    return false;
}

bool importer_first_time(Importer *importer, const char *topic, const char *word) {
    char key[128];
    snprintf(key, sizeof key, "%s %s", topic, word);
    if (string_index_find(&importer->reported, key) >= 0)
        return false;
    string_index_set(&importer->reported, pool_add(&importer->strings, key), 0);
    return true;
}

void importer_report(Importer *importer, Diagnostics *faults, int object_id) {
    const bool forgiven = importer->options.walls != NULL;
    Text message = {0};
    for (int i = 0; i < faults->list.count; i++, text_clear(&message)) {
        importer_name_object(&faults->list.items[i], object_id);
        Diagnostic fault = faults->list.items[i];
        if (forgiven && fault.severity == SEVERITY_ERROR) {
            text_format(&message, "left out: %s", fault.message);
            fault.severity = SEVERITY_WARNING;
            fault.message = message.data;
        }
        diagnostics_add_copy(importer->diagnostics, &fault);
    }
    *(forgiven ? &importer->diagnostics->warnings : &importer->diagnostics->errors) +=
        max_int(faults->errors - DIAGNOSTICS_KEPT, 0);
    text_free(&message);
    diagnostics_free(faults);
}

void importer_report_element(Importer *importer, const XmlNode *element) {
    if (importer_first_time(importer, "element", element->name))
        diagnose_warning(importer->diagnostics, element->place,
                         "this game does not know <%.40s> in <%.40s>, so it is left out",
                         element->name, element->parent->name);
}

const Kind *importer_kind(Importer *importer, const char *name, Place place, bool becomes_wall) {
    const Schema *schema = importer->schema;
    const Kind *kind = schema_find_kind(schema, name);
    if (kind || !*name || string_equal_fold(name, "floor") ||
        (becomes_wall && importer->options.walls) || !importer_first_time(importer, "kind", name))
        return kind;
    const char *suggestion = string_suggest(name, schema->kind_names, schema->kind_count);
    if (importer->options.walls)
        diagnose_warning(importer->diagnostics, place,
                         "this game has no kind \"%.60s\", so nothing is made of it", name);
    else if (suggestion)
        diagnose_error(importer->diagnostics, place, "unknown kind \"%.60s\": did you mean %s?",
                       name, suggestion);
    else
        diagnose_error(importer->diagnostics, place,
                       "unknown kind \"%.60s\": the editor and `pushout list` show all that there "
                       "are, a pack's needs --pack or the map property pack, and on a desktop "
                       "`pushout convert --walls LAYER` brings in another game's map",
                       name);
    return NULL;
}

void importer_name_object(Diagnostic *diagnostic, int object_id) {
    if (object_id == 0)
        return;
    Text message = {0};
    text_format(&message, "%s (object %d)", diagnostic->message, object_id);
    free(diagnostic->message);
    diagnostic->message = message.data;
}

Thing importer_thing(const Importer *importer, const PlacedThing *placed) {
    Thing thing = placed->thing;
    if (!kind_takes(thing.kind, PROPERTY_X))
        return thing;
    thing_set(&thing, PROPERTY_X, (float)(placed->at.x - importer->left));
    thing_set(&thing, PROPERTY_Y, (float)(placed->at.y - importer->top));
    return thing;
}
