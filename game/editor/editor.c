#include "editor/editor.h"

#include "base/os/file.h"
#include "level/check/check.h"
#include "replay/proof.h"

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

static bool same_kinds(const Schema *a, const Schema *b) {
    return a->base_defs == b->base_defs && a->broken == b->broken &&
           (a->own_defs && b->own_defs ? text_equal(&a->defs->source, &b->defs->source)
                                       : a->defs == b->defs);
}

// Things and brushes point into the schema, so the current one is kept for as long as it fits.
static const Schema *schema_for(Editor *editor, ParsedLevel *parsed) {
    Schema *schema = schema_read(&parsed->document, editor->base_defs, &parsed->problems);
    if (editor->schema && same_kinds(schema, editor->schema)) {
        schema_free(schema);
        return editor->schema;
    }
    LIST_PUSH(&editor->schemas, schema);
    return schema;
}

// The result has no level when the bytes are not text or exceed a limit.
static ParsedLevel *parsed_level_create(Editor *editor, const Text *bytes) {
    ParsedLevel *parsed = NEW(ParsedLevel);
    Blueprint *blueprint = &parsed->blueprint;
    if (!document_parse(&parsed->document, editor->path, text_string(bytes), bytes->length,
                        &parsed->problems))
        return parsed;
    const Schema *schema = schema_for(editor, parsed);
    parsed->playable = blueprint_read(blueprint, &parsed->document, schema, &parsed->problems);
    if (blueprint->refused)
        return parsed;
    parsed->level = level_compile(blueprint);
    parsed->things = blueprint_all_things(blueprint);
    parsed->map_things = parsed->things.count - blueprint->things.count;
    free(blueprint->things.items); // `things` ends with the same, and they can take megabytes
    blueprint->things.items =
        parsed->things.items ? parsed->things.items + parsed->map_things : NULL;
    parsed->selected = NEW_ARRAY(bool, parsed->things.count);
    return parsed;
}

static void set_current(Editor *editor, ParsedLevel *parsed) {
    const ParsedLevel *old = editor->parsed;
    ThingKeys selected = {0};
    for (int i = 0; i < old->things.count; i++)
        if (old->selected[i])
            LIST_PUSH(&selected, thing_key(&old->things.items[i]));
    LIST_PUSH(&editor->retired, editor->parsed);
    editor->parsed = parsed;
    editor->schema = parsed->blueprint.schema;
    editor->revision++;
    parsed_level_select(parsed, selected.items, selected.count);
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
    editor->base_defs = defs;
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
    editor->parsed = parsed_level_create(editor, &editor->bytes);
    editor->schema = editor->parsed->blueprint.schema;
    if (editor->parsed->level)
        return editor;
    pass_on_errors(&editor->parsed->problems, path, diagnostics);
    editor_free(editor);
    return NULL;
}

void editor_trim_retired(Editor *editor) {
    const int count = editor->retired.count;
    editor->retired.count = 0;
    for (int i = 0; i < count; i++) {
        ParsedLevel *parsed = editor->retired.items[i];
        if (parsed->level == editor->shown)
            editor->retired.items[editor->retired.count++] = parsed;
        else
            parsed_level_free(parsed);
    }
}

void editor_free_retired(Editor *editor) {
    editor->shown = NULL;
    editor_trim_retired(editor);
    int kept = 0;
    for (int i = 0; i < editor->schemas.count; i++) {
        if (editor->schemas.items[i] == editor->schema)
            editor->schemas.items[kept++] = editor->schemas.items[i];
        else
            schema_free(editor->schemas.items[i]);
    }
    editor->schemas.count = kept;
}

static void drop_selections_from(Editor *editor, int first) {
    while (editor->selections.count > first) {
        SelectionChange *change = &editor->selections.items[--editor->selections.count];
        selection_mark_free(&change->before);
        selection_mark_free(&change->after);
    }
}

static void note_selection_after(Editor *editor) {
    selection_mark(&editor->selections.items[editor->history.done - 1].after, editor->parsed);
}

void editor_free(Editor *editor) {
    editor->schema = NULL;
    editor_free_retired(editor);
    parsed_level_free(editor->parsed);
    history_free(&editor->history);
    drop_selections_from(editor, 0);
    free(editor->selections.items);
    selection_mark_free(&editor->floating.left);
    selection_mark_free(&editor->floating.taken);
    text_free(&editor->floating.base);
    text_free(&editor->floating.pasted);
    text_free(&editor->bytes);
    text_free(&editor->saved);
    text_free(&editor->refusal);
    pool_free(&editor->strings);
    free((void *)editor->retired.items);
    free((void *)editor->schemas.items);
    free(editor->path);
    free(editor);
}

void editor_set_defs(Editor *editor, const Defs *defs) {
    const Defs *old = editor->base_defs;
    editor->base_defs = defs;
    ParsedLevel *parsed = parsed_level_create(editor, &editor->bytes);
    if (!parsed->level) { // with the new kinds, the level exceeds a limit
        parsed_level_free(parsed);
        editor->base_defs = old;
        return;
    }
    set_current(editor, parsed);
}

void editor_check(Editor *editor) {
    ParsedLevel *parsed = editor->parsed;
    if (parsed->checked)
        return;
    parsed->checked = true;
    level_check_compiled(parsed->level, &parsed->blueprint, &parsed->document, CHECK_STRICT,
                         &parsed->problems);
    proof_settle_doubts(editor->path, parsed->level, &parsed->problems);
    diagnostics_sort(&parsed->problems, 0);
}

// Parsing stops at the error that rejects a file, so that error is the last one.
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
    ParsedLevel *parsed = parsed_level_create(editor, bytes);
    if (!parsed->level) {
        note_refusal(editor, &parsed->problems);
        parsed_level_free(parsed);
        return false;
    }
    SelectionChange selection = {0};
    selection_mark(&selection.before, editor->parsed);
    drop_selections_from(editor, editor->history.done);
    LIST_PUSH(&editor->selections, selection);
    history_record(&editor->history, &editor->bytes, bytes, editor->group_has_change);
    editor->group_has_change = editor->group_depth > 0;
    text_clear(&editor->bytes);
    text_add_bytes(&editor->bytes, bytes->data, bytes->length);
    set_current(editor, parsed);
    note_selection_after(editor);
    return true;
}

bool editor_commit(Editor *editor) {
    Text bytes = {0};
    document_write(&editor->parsed->document, &bytes);
    const bool changed = !text_equal(&bytes, &editor->bytes),
               taken = editor_replace(editor, &bytes);
    if (!taken)
        set_current(editor, parsed_level_create(editor, &editor->bytes));
    text_free(&bytes);
    return changed && taken;
}

void editor_begin_group(Editor *editor) {
    editor->group_depth++;
}

void editor_end_group(Editor *editor) {
    if (editor->group_has_change)
        note_selection_after(editor);
    editor->group_has_change &= --editor->group_depth > 0;
}

typedef bool (*HistoryStep)(History *history, Text *bytes);

static bool move_in_history(Editor *editor, HistoryStep step, HistoryStep step_back) {
    if (!step(&editor->history, &editor->bytes))
        return false;
    editor->group_has_change = false;
    ParsedLevel *parsed = parsed_level_create(editor, &editor->bytes);
    if (parsed->level) {
        set_current(editor, parsed);
        return true;
    }
    parsed_level_free(parsed); // the definitions have changed since
    step_back(&editor->history, &editor->bytes);
    return false;
}

bool editor_undo(Editor *editor) {
    if (!move_in_history(editor, history_undo, history_redo))
        return false;
    selection_mark_restore(&editor->selections.items[editor->history.done].before, editor->parsed);
    return true;
}

bool editor_redo(Editor *editor) {
    if (!move_in_history(editor, history_redo, history_undo))
        return false;
    selection_mark_restore(&editor->selections.items[editor->history.done - 1].after,
                           editor->parsed);
    return true;
}

void editor_discard_step(Editor *editor) {
    if (editor_undo(editor))
        history_drop_undone(&editor->history);
}
