#include "editor/editor.h"

#include <string.h>

#include "base/os/file.h"
#include "level/check/audit.h"

static const char TEMPLATE[] = "format = 1\n"
                               "title = New Level\n"
                               "\n"
                               "[map]\n"
                               "########################\n"
                               "#......................#\n"
                               "#......................#\n"
                               "#......................#\n"
                               "#......................#\n"
                               "#......................#\n"
                               "#......................#\n"
                               "#..P................X..#\n"
                               "#......................#\n"
                               "#......................#\n"
                               "#......................#\n"
                               "#......................#\n"
                               "#......................#\n"
                               "#......................#\n"
                               "########################\n";

static void reading_free(Reading *reading) {
    if (!reading)
        return;
    level_free(reading->level);
    blueprint_free(&reading->blueprint);
    document_free(&reading->document);
    diagnostics_free(&reading->problems);
    free(reading->things.items);
    free(reading->selected);
    free(reading);
}

// Without a level when the bytes are not text, or are past a limit.
static Reading *reading_create(const Editor *editor, const Text *bytes) {
    Reading *reading = NEW(Reading);
    Blueprint *blueprint = &reading->blueprint;
    if (!document_parse(&reading->document, editor->path, text_string(bytes), bytes->length,
                        &reading->problems))
        return reading;
    reading->reads =
        blueprint_read(blueprint, &reading->document, editor->schema, &reading->problems);
    if (blueprint->refused)
        return reading;
    reading->level = level_compile(blueprint);
    reading->things = blueprint_all_things(blueprint);
    reading->map_things = reading->things.count - blueprint->things.count;
    reading->selected = NEW_ARRAY(bool, reading->things.count);
    return reading;
}

static void add_key(const Thing *thing, Text *key) {
    text_clear(key);
    text_format(key, "%s %a %a", thing->kind->name, (double)thing->settings[PROPERTY_X].number,
                (double)thing->settings[PROPERTY_Y].number);
}

void editor_select_like(Editor *editor, const Thing *things, int count) {
    Reading *now = editor->now;
    StringIndex wanted = {0};
    StringPool keys = {0};
    Text key = {0};
    for (int i = 0; i < count; i++) {
        add_key(&things[i], &key);
        string_index_set(&wanted, pool_add(&keys, key.data),
                         max_int(string_index_find(&wanted, key.data), 0) + 1);
    }
    memset(now->selected, 0, (size_t)now->things.count * sizeof *now->selected);
    for (int i = now->things.count - 1; count > 0 && i >= 0; i--) { // of two alike, the newer
        add_key(&now->things.items[i], &key);
        const int left = string_index_find(&wanted, key.data);
        now->selected[i] = left > 0;
        if (left > 0)
            string_index_set(&wanted, pool_add(&keys, key.data), left - 1);
    }
    text_free(&key);
    pool_free(&keys);
    string_index_free(&wanted);
}

static void adopt(Editor *editor, Reading *reading) {
    const Reading *old = editor->now;
    ThingList selected = {0};
    for (int i = 0; i < old->things.count; i++)
        if (old->selected[i])
            LIST_PUSH(&selected, old->things.items[i]);
    LIST_PUSH(&editor->earlier, editor->now);
    editor->now = reading;
    editor->revision++;
    editor_select_like(editor, selected.items, selected.count);
    free(selected.items);
}

static void pass_on_errors(const Diagnostics *from, const char *path, Diagnostics *to) {
    for (int i = 0; i < from->list.count; i++) {
        const Diagnostic *one = &from->list.items[i];
        if (one->severity == SEVERITY_ERROR)
            diagnose_error(to, (Place){path, one->line, one->column, NULL}, "%s", one->message);
    }
}

Editor *editor_create(const char *path, const Defs *defs, Diagnostics *diagnostics) {
    Editor *editor = NEW(Editor);
    editor->schema = schema_create(defs);
    editor->path = string_copy(path);
    editor->on_disk = file_exists(path);
    if (editor->on_disk && !file_read(path, LEVEL_MAX_BYTES, &editor->saved, diagnostics)) {
        editor_free(editor);
        return NULL;
    }
    if (!editor->on_disk)
        text_add(&editor->saved, TEMPLATE);
    text_add_bytes(&editor->bytes, editor->saved.data, editor->saved.length);
    if (editor->bytes.length == 0)
        text_add(&editor->bytes, TEMPLATE);
    editor->now = reading_create(editor, &editor->bytes);
    if (editor->now->level)
        return editor;
    pass_on_errors(&editor->now->problems, path, diagnostics);
    editor_free(editor);
    return NULL;
}

void editor_tidy(Editor *editor) {
    while (editor->earlier.count > 0)
        reading_free(editor->earlier.items[--editor->earlier.count]);
}

void editor_free(Editor *editor) {
    editor_tidy(editor);
    reading_free(editor->now);
    history_free(&editor->history);
    text_free(&editor->bytes);
    text_free(&editor->saved);
    text_free(&editor->refusal);
    pool_free(&editor->strings);
    free((void *)editor->earlier.items);
    free(editor->schema);
    free(editor->path);
    free(editor);
}

void editor_set_defs(Editor *editor, const Defs *defs) {
    Schema *old = editor->schema;
    editor->schema = schema_create(defs);
    Reading *reading = reading_create(editor, &editor->bytes);
    if (!reading->level) { // its new kinds take it past a limit
        reading_free(reading);
        free(editor->schema);
        editor->schema = old;
        return;
    }
    adopt(editor, reading);
    editor_tidy(editor);
    free(old);
}

void editor_audit(Editor *editor) {
    Reading *now = editor->now;
    if (now->audited)
        return;
    now->audited = true;
    level_audit(now->level, &now->blueprint, &now->document, AUDIT_STRICT, &now->problems);
    diagnostics_sort(&now->problems, 0);
}

// Reading ends at the error that refuses a file, so it is the last.
static void note_refusal(Editor *editor, const Diagnostics *problems) {
    for (int i = 0; i < problems->list.count; i++) {
        if (problems->list.items[i].severity != SEVERITY_ERROR)
            continue;
        text_clear(&editor->refusal);
        text_add(&editor->refusal, problems->list.items[i].message);
    }
}

bool editor_replace(Editor *editor, const Text *bytes) {
    if (text_equal(bytes, &editor->bytes))
        return true;
    Reading *reading = reading_create(editor, bytes);
    if (!reading->level) {
        note_refusal(editor, &reading->problems);
        reading_free(reading);
        return false;
    }
    history_record(&editor->history, &editor->bytes, bytes, editor->group_has_change);
    editor->group_has_change = editor->group_depth > 0;
    text_clear(&editor->bytes);
    text_add_bytes(&editor->bytes, bytes->data, bytes->length);
    adopt(editor, reading);
    return true;
}

bool editor_commit(Editor *editor) {
    Text bytes = {0};
    document_write(&editor->now->document, &bytes);
    const bool changed = !text_equal(&bytes, &editor->bytes),
               taken = editor_replace(editor, &bytes);
    if (!taken)
        adopt(editor, reading_create(editor, &editor->bytes));
    text_free(&bytes);
    return changed && taken;
}

void editor_begin_group(Editor *editor) {
    editor->group_depth++;
}

void editor_end_group(Editor *editor) {
    editor->group_has_change &= --editor->group_depth > 0;
}

typedef bool (*HistoryStep)(History *history, Text *bytes);

static bool travel(Editor *editor, HistoryStep step, HistoryStep step_back) {
    if (!step(&editor->history, &editor->bytes))
        return false;
    editor->group_has_change = false;
    Reading *reading = reading_create(editor, &editor->bytes);
    if (reading->level) {
        adopt(editor, reading);
        return true;
    }
    reading_free(reading); // the definitions have changed since
    step_back(&editor->history, &editor->bytes);
    return false;
}

bool editor_undo(Editor *editor) {
    return travel(editor, history_undo, history_redo);
}

bool editor_redo(Editor *editor) {
    return travel(editor, history_redo, history_undo);
}

void editor_retract(Editor *editor) {
    if (editor_undo(editor))
        history_drop_undone(&editor->history);
}

static int row_of(const Blueprint *blueprint, int line) {
    for (int y = 0; y < blueprint->height; y++)
        if (blueprint->row_lines[y] == line)
            return y;
    return -1;
}

TileRect reading_tiles_of(const Reading *reading, int index) {
    const Blueprint *blueprint = &reading->blueprint;
    const Thing *thing = &reading->things.items[index];
    TileRect rect = {thing->column - blueprint->indent - 1, row_of(blueprint, thing->line), 1, 1};
    const Thing *symbol =
        &blueprint_symbol(blueprint, blueprint->tiles[rect.y * blueprint->width + rect.x])->thing;
    if (thing_has(thing, PROPERTY_W) && !thing_has(symbol, PROPERTY_W))
        rect.width = round_int(thing->settings[PROPERTY_W].number);
    if (thing_has(thing, PROPERTY_H) && !thing_has(symbol, PROPERTY_H))
        rect.height = round_int(thing->settings[PROPERTY_H].number);
    return rect;
}

bool reading_locate(const Reading *reading, const Diagnostic *problem, Shape *shape) {
    const Blueprint *blueprint = &reading->blueprint;
    for (int i = 0; i < reading->things.count; i++) {
        const Thing *thing = &reading->things.items[i];
        if (thing->line == problem->line &&
            (i >= reading->map_things || thing->column == problem->column)) {
            *shape = thing_shape(blueprint->schema, thing);
            return true;
        }
    }
    const float x = (float)(problem->column - blueprint->indent - 1) * TILE;
    const float y = (float)row_of(blueprint, problem->line) * TILE;
    *shape = shape_box(x, y, x + TILE, y + TILE);
    return y >= 0;
}
