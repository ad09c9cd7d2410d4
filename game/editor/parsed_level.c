#include "editor/parsed_level.h"

#include <string.h>

#include "level/format/transform.h"

void parsed_level_free(ParsedLevel *parsed) {
    if (!parsed)
        return;
    if (parsed->level)
        parsed->blueprint.things.items = NULL;
    level_free(parsed->level);
    blueprint_free(&parsed->blueprint);
    document_free(&parsed->document);
    diagnostics_free(&parsed->problems);
    free(parsed->things.items);
    free(parsed->selected);
    free(parsed);
}

static int row_of(const Blueprint *blueprint, int line) {
    for (int y = 0; y < blueprint->height; y++)
        if (blueprint->row_lines[y] == line)
            return y;
    return -1;
}

TileRect parsed_level_tiles_of(const ParsedLevel *parsed, int index) {
    const Blueprint *blueprint = &parsed->blueprint;
    const Thing *thing = &parsed->things.items[index];
    TileRect rect = {thing->column - blueprint->indent - 1, row_of(blueprint, thing->line), 1, 1};
    const Thing *symbol =
        &blueprint_symbol(blueprint, blueprint->tiles[rect.y * blueprint->width + rect.x])->thing;
    if (thing_has(thing, PROPERTY_W) && !thing_has(symbol, PROPERTY_W))
        rect.width = round_int(thing->settings[PROPERTY_W].number);
    if (thing_has(thing, PROPERTY_H) && !thing_has(symbol, PROPERTY_H))
        rect.height = round_int(thing->settings[PROPERTY_H].number);
    return rect;
}

bool parsed_level_locate(const ParsedLevel *parsed, const Diagnostic *problem, Shape *shape) {
    const Blueprint *blueprint = &parsed->blueprint;
    for (int i = 0; i < parsed->things.count; i++) {
        const Thing *thing = &parsed->things.items[i];
        if (thing->line == problem->line &&
            (i >= parsed->map_things || thing->column == problem->column)) {
            *shape = thing_shape(blueprint->schema, thing);
            return true;
        }
    }
    const float x = (float)(problem->column - blueprint->indent - 1) * TILE;
    const float y = (float)row_of(blueprint, problem->line) * TILE;
    *shape = shape_box(x, y, x + TILE, y + TILE);
    return y >= 0;
}

ThingKey thing_key(const Thing *thing) {
    return (ThingKey){thing->kind->name, thing_position(thing)};
}

static void write_key(ThingKey key, Text *text) {
    text_clear(text);
    text_format(text, "%s %a %a", key.kind, (double)key.position.x, (double)key.position.y);
}

void parsed_level_select(ParsedLevel *parsed, const ThingKey *keys, int count) {
    StringIndex wanted = {0};
    StringPool texts = {0};
    Text text = {0};
    for (int i = 0; i < count; i++) {
        write_key(keys[i], &text);
        string_index_set(&wanted, pool_add(&texts, text.data),
                         max_int(string_index_find(&wanted, text.data), 0) + 1);
    }
    memset(parsed->selected, 0, (size_t)parsed->things.count * sizeof *parsed->selected);
    // Going backward selects the newest of several equal things.
    for (int i = parsed->things.count - 1; count > 0 && i >= 0; i--) {
        write_key(thing_key(&parsed->things.items[i]), &text);
        const int left = string_index_find(&wanted, text.data);
        parsed->selected[i] = left > 0;
        if (left > 0)
            string_index_set(&wanted, pool_add(&texts, text.data), left - 1);
    }
    text_free(&text);
    pool_free(&texts);
    string_index_free(&wanted);
}

static bool mark_has(const SelectionMark *mark, int index) {
    return (mark->bits[index / 8] >> index % 8 & 1) != 0;
}

void selection_mark(SelectionMark *mark, const ParsedLevel *parsed) {
    const int count = parsed->things.count;
    free(mark->bits);
    *mark = (SelectionMark){NEW_ARRAY(uint8_t, count / 8 + 1), count, parsed->region};
    for (int i = 0; i < count; i++)
        mark->bits[i / 8] |= (uint8_t)(parsed->selected[i] << i % 8);
}

bool selection_mark_matches(const SelectionMark *mark, const ParsedLevel *parsed) {
    const TileRect a = mark->region, b = parsed->region;
    bool same = mark->count == parsed->things.count && a.x == b.x && a.y == b.y &&
                a.width == b.width && a.height == b.height;
    for (int i = 0; same && i < mark->count; i++)
        same = mark_has(mark, i) == parsed->selected[i];
    return same;
}

void selection_mark_restore(const SelectionMark *mark, ParsedLevel *parsed) {
    if (mark->count != parsed->things.count)
        return;
    for (int i = 0; i < mark->count; i++)
        parsed->selected[i] = mark_has(mark, i);
    parsed->region = mark->region;
}

void selection_mark_free(SelectionMark *mark) {
    free(mark->bits);
    *mark = (SelectionMark){0};
}
