#include "level/format/blueprint.h"

#include <string.h>

#include "level/tiles.h"

const char *const SECTION_NAMES[SECTION_COUNT] = {"header",  "map",      "legend",
                                                  "objects", "triggers", "translations"};

typedef struct {
    char text[4];
} SymbolKey;

// Seven bits a byte, so that none is zero.
static SymbolKey symbol_key(uint32_t character) {
    return (SymbolKey){
        {(char)(0x80 | character), (char)(0x80 | character >> 7), (char)(0x80 | character >> 14)}};
}

void blueprint_init(Blueprint *blueprint, const Schema *schema) {
    *blueprint = (Blueprint){.schema = schema};
    blueprint_set_symbol(blueprint, '.', &(Thing){0});
    blueprint_set_symbol(blueprint, ' ', &(Thing){0});
    for (const Kind *kind = schema->kinds; kind < schema->kinds + schema->kind_count; kind++)
        if (kind->symbol)
            blueprint_set_symbol(blueprint, (uint32_t)kind->symbol, &(Thing){.kind = kind});
    for (int i = 0; i < blueprint->legend.count; i++)
        blueprint->legend.items[i].built_in = true;
}

void blueprint_free(Blueprint *blueprint) {
    free(blueprint->tiles);
    free(blueprint->row_lines);
    free(blueprint->legend.items);
    free(blueprint->things.items);
    free(blueprint->triggers.items);
    free(blueprint->actions.items);
    free(blueprint->translations.items);
    pool_free(&blueprint->strings);
    string_index_free(&blueprint->symbols);
    string_index_free(&blueprint->unread_words);
    *blueprint = (Blueprint){0};
}

void blueprint_set_map(Blueprint *blueprint, int width, int height, uint32_t fill) {
    free(blueprint->tiles);
    free(blueprint->row_lines);
    blueprint->width = width;
    blueprint->height = height;
    blueprint->tiles = NEW_ARRAY(uint32_t, width * height);
    blueprint->row_lines = NEW_ARRAY(int, height);
    for (int i = 0; i < width * height; i++)
        blueprint->tiles[i] = fill;
}

void blueprint_set_symbol(Blueprint *blueprint, uint32_t character, const Thing *thing) {
    const Symbol symbol = {character, *thing, false};
    const SymbolKey key = symbol_key(character);
    const int known = string_index_find(&blueprint->symbols, key.text);
    if (known >= 0) {
        blueprint->legend.items[known] = symbol;
        return;
    }
    string_index_set(&blueprint->symbols, pool_add(&blueprint->strings, key.text),
                     blueprint->legend.count);
    LIST_PUSH(&blueprint->legend, symbol);
}

const Symbol *blueprint_symbol(const Blueprint *blueprint, uint32_t character) {
    const SymbolKey key = symbol_key(character);
    const int known = string_index_find(&blueprint->symbols, key.text);
    return known < 0 ? NULL : &blueprint->legend.items[known];
}

static bool is_wall(const Symbol *symbol) {
    return symbol && symbol->thing.kind && symbol->thing.kind->class == OBJECT_WALL &&
           !symbol->thing.given;
}

bool blueprint_is_wall(const Blueprint *blueprint, uint32_t character) {
    return is_wall(blueprint_symbol(blueprint, character));
}

static bool merges(const Thing *thing) {
    const bool moving_wall = thing->kind->class == OBJECT_WALL && thing_has(thing, PROPERTY_PATH);
    return (thing->kind->merges || moving_wall) && !thing_has(thing, PROPERTY_X) &&
           !thing_has(thing, PROPERTY_Y) && !thing_has(thing, PROPERTY_W) &&
           !thing_has(thing, PROPERTY_H);
}

static void place_along(Thing *thing, Property position, Property size, int start, int length) {
    const float usual = thing->kind->class == OBJECT_WALL ? 0 : (float)length / 2;
    const float offset = thing_has(thing, position) ? thing->settings[position].number : usual;
    thing_set(thing, position, (float)start + offset);
    if (length > 1)
        thing_set(thing, size, (float)length);
}

static void add_map_things(const Blueprint *blueprint, ThingList *things) {
    const int width = blueprint->width, area = width * blueprint->height;
    uint32_t *left = NEW_ARRAY(uint32_t, area);
    if (area > 0)
        memcpy(left, blueprint->tiles, (size_t)area * sizeof *left);
    const int too_many = LEVEL_MAX_OBJECTS + 2; // the start does not count
    for (int i = 0; i < area && things->count < too_many; i++) {
        const Symbol *symbol = blueprint_symbol(blueprint, left[i]);
        if (!symbol || !symbol->thing.kind || is_wall(symbol))
            continue;
        Thing thing = symbol->thing;
        TileRect rect = {i % width, i / width, 1, 1};
        if (merges(&thing))
            rect = tiles_take_rect(left, width, blueprint->height, rect.x, rect.y);
        place_along(&thing, PROPERTY_X, PROPERTY_W, rect.x, rect.width);
        place_along(&thing, PROPERTY_Y, PROPERTY_H, rect.y, rect.height);
        thing.line = blueprint->row_lines[rect.y];
        thing.column = blueprint->indent + rect.x + 1;
        LIST_PUSH(things, thing);
    }
    free(left);
}

ThingList blueprint_all_things(const Blueprint *blueprint) {
    ThingList things = {0};
    add_map_things(blueprint, &things);
    for (int i = 0; i < blueprint->things.count; i++)
        LIST_PUSH(&things, blueprint->things.items[i]);
    return things;
}
