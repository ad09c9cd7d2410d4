#include "editor/batch.h"

#include <string.h>

Batch batch_begin(Editor *editor) {
    const Blueprint *blueprint = &editor->parsed->blueprint;
    const int area = blueprint->width * blueprint->height;
    Batch batch = {.editor = editor,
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

uint32_t batch_floor(const Batch *batch) {
    const uint32_t floor = find_symbol(&batch->editor->parsed->blueprint, &(Thing){0});
    return floor ? floor : '.';
}

static bool is_unused(const Blueprint *blueprint, uint32_t character) {
    if (blueprint_symbol(blueprint, character))
        return false;
    for (int i = 0; i < blueprint->width * blueprint->height; i++)
        if (blueprint->tiles[i] == character)
            return false;
    return true;
}

// Picks an unused character. It prefers the last digit of the wave's name, and then a letter of the
// kind's name.
static uint32_t invent_symbol(const Blueprint *blueprint, const Thing *thing) {
    const char *wave = thing_has(thing, PROPERTY_WAVE) ? thing->settings[PROPERTY_WAVE].text : "";
    const uint32_t digit = *wave ? (uint32_t)wave[strlen(wave) - 1] : 0;
    if (digit >= '0' && digit <= '9' && is_unused(blueprint, digit))
        return digit;
    for (const char *letter = thing->kind ? thing->kind->name : "floor";
         *letter >= 'a' && *letter <= 'z'; letter++)
        for (uint32_t capital = 0; capital <= 0x20; capital += 0x20)
            if (is_unused(blueprint, (uint32_t)*letter - capital))
                return (uint32_t)*letter - capital;
    for (const char *spare = "ABCDEFGHIJKLMNQRSTUVWYZabdefhijkmnpqrsuvwyz123456789$%&*?@^~"; *spare;
         spare++)
        if (is_unused(blueprint, (uint32_t)*spare))
            return (uint32_t)*spare;
    uint32_t letter = 0x100; // accented Latin
    while (!is_unused(blueprint, letter))
        letter++;
    return letter;
}

uint32_t batch_symbol(Batch *batch, const Thing *thing) {
    const Blueprint *blueprint = &batch->editor->parsed->blueprint;
    uint32_t character = find_symbol(blueprint, thing);
    if (!character) {
        character = invent_symbol(blueprint, thing);
        write_symbol(blueprint->schema, character, thing, &batch->legend);
    }
    return character;
}

void batch_add(Batch *batch, const Thing *thing) {
    LIST_PUSH(&batch->added, *thing);
    LIST_PUSH(&batch->touched, *thing);
}

void batch_remove(Batch *batch, int index) {
    const ParsedLevel *parsed = batch->editor->parsed;
    batch->removed[index] = true;
    if (index >= parsed->map_things)
        return;
    const TileRect rect = parsed_level_tiles_of(parsed, index);
    const uint32_t floor = batch_floor(batch);
    for (int i = 0; i < rect.width * rect.height; i++)
        batch_set_tile(batch, rect.x + i % rect.width, rect.y + i / rect.width, floor);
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
    LIST_PUSH(&batch->touched, changed);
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

bool batch_commit(Batch *batch, bool select) {
    Editor *editor = batch->editor;
    ParsedLevel *parsed = editor->parsed;
    const bool painted = changes_tiles(batch);
    editor_begin_group(editor);
    if (painted)
        edit_map(&parsed->document, &parsed->blueprint, batch->tiles, parsed->blueprint.width,
                 parsed->blueprint.height);
    write_things(batch);
    bool changed = editor_commit(editor);
    if (changed && painted && batch->legend.length > 0) {
        edit_add(&editor->parsed->document, &editor->parsed->blueprint, SECTION_LEGEND,
                 batch->legend.data);
        changed = editor_commit(editor);
        if (!changed) // the new tiles count toward the limit only once the legend has them
            editor_discard_step(editor);
    }
    editor_end_group(editor);
    if (changed && select)
        editor_select_like(editor, batch->touched.items, batch->touched.count);
    free(batch->tiles);
    free(batch->removed);
    free(batch->added.items);
    free(batch->touched.items);
    text_free(&batch->legend);
    return changed;
}
