#include "app/editor/triggers/form.h"

#include "app/editor/labels.h"
#include "app/editor/rows.h"

static const LevelField NAME = {.key = "the name", .type = FIELD_NAME};

bool form_name(EditorScreen *screen, const char *label, const char **name, NameList names,
               bool optional) {
    Setting setting = {.text = *name};
    const RowResult result = row_field(screen, &NAME, label, &setting, names);
    if (result == ROW_UNSET) {
        const bool was_first = *name && names.count > 0 && strcmp(*name, names.items[0]) == 0;
        setting.text = optional          ? NULL
                       : names.count > 0 ? names.items[was_first ? names.count - 1 : 0]
                                         : *name;
    }
    free((void *)names.items);
    *name = setting.text;
    return result != ROW_SAME;
}

bool form_number(EditorScreen *screen, const char *label, NumberSort sort, float *number) {
    static const char *const LABELS[NUMBER_SORT_COUNT] = {
        [NUMBER_SECONDS] = "trigger.seconds", [NUMBER_VALUE] = "trigger.value",
        [NUMBER_STEP] = "trigger.step",       [NUMBER_PERCENT] = "trigger.percent",
        [NUMBER_PHASE] = "trigger.phase",     [NUMBER_LEFT] = "trigger.left"};
    if (sort == NUMBER_NONE)
        return false;
    LevelField field = TRIGGER_NUMBERS[sort];
    field.help = NULL; // it is worded for the reader's errors
    Setting setting = {.number = *number};
    const RowResult result = row_field(
        screen, &field, label ? label : editor_text(screen, LABELS[sort]), &setting, (NameList){0});
    *number = result == ROW_UNSET ? max_float(field.min, 0) : setting.number;
    return result != ROW_SAME;
}

bool form_small_button(EditorScreen *screen, Aabb *row, float width, UiButton button,
                       const char *tip) {
    const Aabb area = {{row->max.x - width, row->min.y}, row->max};
    row->max.x -= width + 2;
    button.centered = true;
    const UiItem item = ui_button_with(screen->app->ui, area, button);
    if (item.focused)
        screen->tip = editor_text(screen, tip);
    return item.activated;
}

const char *form_subject_label(const EditorScreen *screen, NameSort sort) {
    static const char *const KEYS[NAME_SORT_COUNT] = {
        [NAMES_AREAS] = "editor.kind.area",    [NAMES_PLATES] = "editor.kind.plate",
        [NAMES_BARRIERS] = "editor.kind.gate", [NAMES_WAVES] = "editor.field.wave",
        [NAMES_COUNTERS] = "trigger.counter",  [NAMES_PLACES] = "trigger.place"};
    return editor_text(screen, KEYS[sort] ? KEYS[sort] : "editor.field.name");
}
