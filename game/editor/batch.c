#include "editor/batch.h"

#include <string.h>

// New characters are letters while those last, then accented Latin, and then ideographs.
enum { FIRST_ACCENTED = 0x100, LAST_ACCENTED = 0x24F, FIRST_IDEOGRAPH = 0x4E00 };
enum { CHARACTER_LIMIT = 0xA000 };

// The first legend character that places exactly this thing, or 0.
static uint32_t find_symbol(const Blueprint *blueprint, const Thing *thing) {
    Text wanted = {0}, text = {0};
    uint32_t found = 0;
    write_thing(blueprint->schema, thing, &wanted);
    for (int i = 0; i < blueprint->legend.count && !found; i++) {
        const Symbol *symbol = &blueprint->legend.items[i];
        if (symbol->thing.kind != thing->kind || symbol->character == ' ')
            continue;
        text_clear(&text);
        write_thing(blueprint->schema, &symbol->thing, &text);
        found = strcmp(text.data, wanted.data) == 0 ? symbol->character : 0;
    }
    text_free(&wanted);
    text_free(&text);
    return found;
}

Batch batch_begin(Editor *editor) {
    const Blueprint *blueprint = &editor->parsed->blueprint;
    const int area = blueprint->width * blueprint->height;
    const uint32_t floor = find_symbol(blueprint, &(Thing){0});
    Batch batch = {.editor = editor,
                   .floor = floor ? floor : '.',
                   .tiles = NEW_ARRAY(uint32_t, area),
                   .removed = NEW_ARRAY(bool, editor->parsed->things.count)};
    if (area > 0)
        memcpy(batch.tiles, blueprint->tiles, (size_t)area * sizeof *batch.tiles);
    return batch;
}

uint32_t batch_tile(const Batch *batch, int x, int y) {
    const Blueprint *map = &batch->editor->parsed->blueprint;
    return x >= 0 && y >= 0 && x < map->width && y < map->height ? batch->tiles[y * map->width + x]
                                                                 : 0;
}

void batch_set_tile(Batch *batch, int x, int y, uint32_t character) {
    if (batch_tile(batch, x, y))
        batch->tiles[y * batch->editor->parsed->blueprint.width + x] = character;
}

void batch_paint_tile(Batch *batch, int x, int y, uint32_t character) {
    const uint32_t old = batch_tile(batch, x, y);
    const Symbol *symbol = blueprint_symbol(&batch->editor->parsed->blueprint, old);
    const bool start = symbol && symbol->thing.kind && symbol->thing.kind->class == OBJECT_START;
    if (!start && !(character == '.' && old == ' '))
        batch_set_tile(batch, x, y, character);
}

void batch_lay_tile(Batch *batch, MapCell cell, uint32_t wall) {
    const Editor *editor = batch->editor;
    if (wall)
        batch_paint_tile(batch, cell.x, cell.y, wall);
    else if (!editor->keeps_walls &&
             blueprint_is_wall(&editor->parsed->blueprint, batch_tile(batch, cell.x, cell.y)))
        batch_set_tile(batch, cell.x, cell.y, batch->floor);
}

void batch_clear_region(Batch *batch) {
    const ParsedLevel *parsed = batch->editor->parsed;
    const TileRect region = parsed->region;
    for (int y = region.y; y < region.y + region.height; y++)
        for (int x = region.x; x < region.x + region.width; x++)
            if (blueprint_is_wall(&parsed->blueprint, batch_tile(batch, x, y)))
                batch_set_tile(batch, x, y, batch->floor);
}

void batch_choose_tile(Batch *batch, MapCell cell, uint32_t character) {
    const Blueprint *map = &batch->editor->parsed->blueprint;
    if (!batch_tile(batch, cell.x, cell.y))
        return;
    if (!batch->chosen)
        batch->chosen = NEW_ARRAY(bool, map->width * map->height);
    batch->chosen[cell.y * map->width + cell.x] = true;
    batch_set_tile(batch, cell.x, cell.y, character);
}

static bool *used_characters(const Blueprint *map) {
    bool *used = NEW_ARRAY(bool, CHARACTER_LIMIT);
    for (int i = 0; i < map->legend.count; i++)
        if (map->legend.items[i].character < CHARACTER_LIMIT)
            used[map->legend.items[i].character] = true;
    for (int i = 0; i < map->width * map->height; i++)
        if (map->tiles[i] < CHARACTER_LIMIT)
            used[map->tiles[i]] = true;
    return used;
}

// Picks an unused character. It prefers the last digit of the wave's name, and then a letter of the
// kind's name.
static uint32_t invent_symbol(const bool *used, const Thing *thing) {
    const char *wave = thing_has(thing, PROPERTY_WAVE) ? thing->settings[PROPERTY_WAVE].text : "";
    const uint32_t digit = *wave ? (uint32_t)wave[strlen(wave) - 1] : 0;
    if (digit >= '0' && digit <= '9' && !used[digit])
        return digit;
    for (const char *letter = thing->kind ? thing->kind->name : "floor";
         *letter >= 'a' && *letter <= 'z'; letter++)
        for (uint32_t capital = 0; capital <= 0x20; capital += 0x20)
            if (!used[(uint32_t)*letter - capital])
                return (uint32_t)*letter - capital;
    for (const char *spare = "ABCDEFGHIJKLMNQRSTUVWYZabdefhijkmnpqrsuvwyz123456789$%&*?@^~"; *spare;
         spare++)
        if (!used[(uint32_t)*spare])
            return (uint32_t)*spare;
    uint32_t letter = FIRST_ACCENTED;
    while (used[letter] && letter < CHARACTER_LIMIT - 1)
        letter = letter == LAST_ACCENTED ? FIRST_IDEOGRAPH : letter + 1;
    return letter;
}

static uint32_t add_symbol(Batch *batch, const Thing *thing) {
    const Blueprint *blueprint = &batch->editor->parsed->blueprint;
    if (!batch->used)
        batch->used = used_characters(blueprint);
    const uint32_t character = invent_symbol(batch->used, thing);
    batch->used[character] = true;
    Text line = {0};
    write_symbol(blueprint->schema, character, thing, &line);
    LIST_PUSH(&batch->legend, line.data);
    return character;
}

uint32_t batch_symbol(Batch *batch, const Thing *thing) {
    const Blueprint *blueprint = &batch->editor->parsed->blueprint;
    Text text = {0};
    write_thing(blueprint->schema, thing, &text);
    int character = string_index_find(&batch->symbols, text.data);
    if (character < 0) {
        const uint32_t known = find_symbol(blueprint, thing);
        character = (int)(known ? known : add_symbol(batch, thing));
        string_index_set(&batch->symbols, pool_add(&batch->strings, text.data), character);
    }
    text_free(&text);
    return (uint32_t)character;
}

void batch_add(Batch *batch, const Thing *thing) {
    LIST_PUSH(&batch->added, *thing);
    LIST_PUSH(&batch->touched, thing_key(thing));
}

void batch_remove(Batch *batch, int index) {
    const ParsedLevel *parsed = batch->editor->parsed;
    batch->removed[index] = true;
    if (index >= parsed->map_things)
        return;
    const TileRect rect = parsed_level_tiles_of(parsed, index);
    for (int i = 0; i < rect.width * rect.height; i++)
        batch_set_tile(batch, rect.x + i % rect.width, rect.y + i / rect.width, batch->floor);
}

void batch_remove_starts(Batch *batch) {
    const ThingList *things = &batch->editor->parsed->things;
    for (int i = 0; i < things->count; i++)
        if (things->items[i].kind->class == OBJECT_START)
            batch_remove(batch, i);
}

void batch_change(Batch *batch, int index, const Thing *thing) {
    ParsedLevel *parsed = batch->editor->parsed;
    if (index < parsed->map_things) {
        batch_remove(batch, index);
        batch_add(batch, thing);
        return;
    }
    Thing changed = *thing;
    changed.line = parsed->things.items[index].line;
    edit_thing(&parsed->document, parsed->blueprint.schema, &changed);
    LIST_PUSH(&batch->touched, thing_key(&changed));
}

static void write_things(Batch *batch) {
    ParsedLevel *parsed = batch->editor->parsed;
    Text text = {0};
    for (int i = 0, line = 0; i < batch->added.count; i++) {
        text_clear(&text);
        write_thing(parsed->blueprint.schema, &batch->added.items[i], &text);
        if (i == 0)
            line = edit_add(&parsed->document, &parsed->blueprint, SECTION_OBJECTS, text.data);
        else
            edit_insert(&parsed->document, ++line, text.data);
    }
    for (int i = parsed->things.count - 1; i >= parsed->map_things; i--)
        if (batch->removed[i])
            edit_remove(&parsed->document, parsed->things.items[i].line);
    text_free(&text);
}

static bool changes_tiles(const Batch *batch) {
    const Blueprint *map = &batch->editor->parsed->blueprint;
    return map->tiles && memcmp(map->tiles, batch->tiles,
                                (size_t)(map->width * map->height) * sizeof *map->tiles) != 0;
}

bool batch_changes_anything(const Batch *batch) {
    return changes_tiles(batch) ||
           memchr(batch->removed, true, (size_t)batch->editor->parsed->things.count) != NULL;
}

static bool write_legend(Batch *batch) {
    ParsedLevel *parsed = batch->editor->parsed;
    edit_add_all(&parsed->document, &parsed->blueprint, SECTION_LEGEND, &batch->legend);
    return editor_commit(batch->editor);
}

// Neighbouring tiles may merge in a new way, so the map's things are found by their tiles.
static void select_touched(const Batch *batch) {
    ParsedLevel *parsed = batch->editor->parsed;
    parsed_level_select(parsed, batch->touched.items, batch->touched.count);
    for (int i = 0; batch->chosen && i < parsed->map_things; i++) {
        const TileRect rect = parsed_level_tiles_of(parsed, i);
        parsed->selected[i] |= batch->chosen[rect.y * parsed->blueprint.width + rect.x];
    }
}

bool batch_commit(Batch *batch, bool select) {
    Editor *editor = batch->editor;
    ParsedLevel *parsed = editor->parsed;
    const bool painted = changes_tiles(batch);
    editor_begin_group(editor);
    if (painted)
        edit_map(&parsed->document, &parsed->blueprint, batch->tiles, parsed->blueprint.width,
                 parsed->blueprint.height);
    write_things(batch);
    free(batch->added.items);
    bool changed = editor_commit(editor);
    // The new tiles count toward the limit only once the legend has them.
    if (changed && painted && batch->legend.count > 0 && !write_legend(batch)) {
        changed = false;
        editor_discard_step(editor);
    }
    if (changed && select)
        select_touched(batch);
    editor_end_group(editor);
    free(batch->tiles);
    free(batch->removed);
    free(batch->touched.items);
    free(batch->chosen);
    free(batch->used);
    pool_free(&batch->legend);
    pool_free(&batch->strings);
    string_index_free(&batch->symbols);
    return changed;
}
