#include "app/editor/panel_triggers.h"

#include "app/editor/labels.h"
#include "app/editor/rows.h"

enum { MAX_LISTED = 400 };

static const LevelField SECONDS = {
    .key = "the time", .type = FIELD_NUMBER, .max = LONGEST_DELAY, .step = 0.5f};
static const LevelField EVENT = {
    .type = FIELD_CHOICE, .choices = WHEN_NAMES, .choice_count = WHEN_COUNT};
static const LevelField VERB = {
    .type = FIELD_CHOICE, .choices = VERB_NAMES, .choice_count = DO_COUNT};
static const LevelField NAME = {.key = "the name", .type = FIELD_NAME};
static const LevelField HINT = {.key = "the hint", .type = FIELD_TEXT};

// When the level has no suitable name, returns a placeholder that the check will report.
static const char *choose_name(EditorScreen *screen, NameSort sort, const char *preferred) {
    NameList names = logic_names(screen->editor, sort);
    const int found = string_find(preferred ? preferred : "", names.items, names.count);
    const char *name = sort == NAMES_NONE ? NULL
                       : names.count > 0  ? names.items[max_int(found, 0)]
                                          : "unnamed";
    free((void *)names.items);
    return name;
}

static bool run_name(EditorScreen *screen, NameSort sort, const char **name) {
    NameList names = logic_names(screen->editor, sort);
    Setting setting = {.text = *name};
    const RowResult result =
        row_field(screen, &NAME, editor_label(screen, "field", "name"), &setting, names);
    if (result == ROW_UNSET && names.count > 0) // a trigger needs a name, so wrap around
        setting.text = names.items[strcmp(*name, names.items[0]) == 0 ? names.count - 1 : 0];
    free((void *)names.items);
    if (result != ROW_SAME && setting.text)
        *name = setting.text;
    return result != ROW_SAME;
}

static bool run_seconds(EditorScreen *screen, const char *key, float *seconds) {
    Setting setting = {.number = *seconds};
    const RowResult result =
        row_field(screen, &SECONDS, editor_label(screen, "field", key), &setting, (NameList){0});
    *seconds = result == ROW_UNSET ? 0 : setting.number;
    return result != ROW_SAME;
}

static bool run_condition(EditorScreen *screen, TriggerSpec *rule) {
    Setting event = {.number = (float)rule->when};
    bool changed = row_field(screen, &EVENT, editor_label(screen, "field", "on"), &event,
                             (NameList){0}) != ROW_SAME;
    if (changed) {
        rule->when = (When)event.number;
        rule->name = choose_name(screen, logic_names_for_event(rule->when), rule->name);
    }
    const bool plate = rule->when == WHEN_PRESSED || rule->when == WHEN_RELEASED;
    if (rule->name)
        changed |= run_name(screen, logic_names_for_event(rule->when), &rule->name);
    changed |= run_seconds(screen, "after", &rule->delay);
    if (!plate)
        changed |= run_seconds(screen, "every", &rule->every);
    rule->every = plate || rule->every == 0 ? 0 : max_float(rule->every, 0.05f);
    return changed;
}

static ActionSpec new_step(EditorScreen *screen, Verb verb, const char *preferred) {
    return (ActionSpec){
        verb,
        verb == DO_HINT ? "{fire}" : choose_name(screen, logic_names_for_verb(verb), preferred), 0};
}

static bool run_step(EditorScreen *screen, ActionSpec *step) {
    Setting verb = {.number = (float)step->verb}, hint = {.text = step->text};
    const bool changed = row_field(screen, &VERB, editor_label(screen, "field", "do"), &verb,
                                   (NameList){0}) != ROW_SAME;
    if (changed)
        *step = new_step(screen, (Verb)verb.number, step->text);
    if (step->verb != DO_HINT)
        return run_name(screen, logic_names_for_verb(step->verb), &step->text) || changed;
    if (row_field(screen, &HINT, NULL, &hint, (NameList){0}) != ROW_SET)
        return changed;
    step->text = hint.text;
    return true;
}

static void run_open_rule(EditorScreen *screen, const Blueprint *blueprint, TriggerSpec rule) {
    Ui *ui = screen->app->ui;
    ActionSpec steps[MOST_ACTIONS];
    memcpy(steps, &blueprint->steps.items[rule.first_step],
           (size_t)rule.step_count * sizeof *steps);
    rule.first_step = 0;
    bool changed = run_condition(screen, &rule);
    for (int i = 0; i < rule.step_count; i++)
        changed |= run_step(screen, &steps[i]);
    Aabb row = ui_list_row(ui, PANEL_ROW - 2);
    const float width = (row.max.x - row.min.x - 2 * UI_GAP) / 3;
    const int before = rule.step_count;
    if (ui_button(ui, ui_cut_left(&row, width), editor_text(screen, "editor.add_action")) &&
        before < MOST_ACTIONS)
        steps[rule.step_count++] = new_step(screen, DO_HINT, NULL);
    rule.step_count -=
        ui_button_with(ui, ui_cut_left(&row, width),
                       (UiButton){.label = editor_text(screen, "editor.remove_action"),
                                  .centered = true,
                                  .disabled = before == 1})
            .activated;
    if (ui_button(ui, row, editor_text(screen, "editor.key.delete"))) {
        logic_remove_line(screen->editor, rule.line);
        screen->open_line = 0;
    } else if (changed || rule.step_count != before) {
        logic_put_rule(screen->editor, &rule, steps);
    }
    ui_list_row(ui, 2);
}

static void run_rule(EditorScreen *screen, const Blueprint *blueprint, const TriggerSpec *rule) {
    Ui *ui = screen->app->ui;
    const bool open = screen->open_line == rule->line;
    const Aabb row = ui_list_row(ui, 46);
    const UiItem item = ui_button_with(ui, row, (UiButton){.selected = open});
    if (item.visible) {
        Text text = {0};
        write_rule(rule, blueprint->steps.items, &text);
        char *colon = strchr(text.data, ':');
        TextStyle style = {.size = 15,
                           .color = open ? UI_GOLD : UI_ACCENT,
                           .bold = true,
                           .max_width = row.max.x - row.min.x - 2 * PANEL_PAD};
        *colon = '\0';
        ui_text(ui, text.data, vec2(row.min.x + PANEL_PAD, row.min.y + 14), style);
        style.color = UI_TEXT;
        style.bold = false;
        ui_text(ui, colon + 2, vec2(row.min.x + PANEL_PAD, row.min.y + 32), style);
        text_free(&text);
    }
    if (open)
        run_open_rule(screen, blueprint, *rule);
    if (item.activated)
        screen->open_line = open ? 0 : rule->line;
}

void panel_triggers(EditorScreen *screen) {
    Ui *ui = screen->app->ui;
    Editor *editor = screen->editor;
    const Blueprint *blueprint = &editor->now->blueprint;
    for (int i = 0; i < min_int(blueprint->rules.count, MAX_LISTED); i++)
        run_rule(screen, blueprint, &blueprint->rules.items[i]);
    if (ui_button(ui, ui_list_row(ui, PANEL_ROW), editor_text(screen, "editor.add_trigger"))) {
        const ActionSpec step = new_step(screen, DO_HINT, NULL);
        if (logic_put_rule(editor, &(TriggerSpec){.when = WHEN_START, .step_count = 1}, &step))
            screen->open_line = editor->now->blueprint.section_ends[SECTION_TRIGGERS];
    }
    row_note(screen, editor_text(screen, "editor.triggers_note"));
}
