#include "app/editor/panel_triggers.h"

#include "app/editor/labels.h"
#include "app/editor/rows.h"

enum { MAX_LISTED = 400 };

static const LevelField SECONDS = {
    .key = "the time", .type = FIELD_NUMBER, .max = LONGEST_DELAY, .step = 0.5f};
static const LevelField EVENT = {
    .type = FIELD_CHOICE, .choices = TRIGGER_EVENT_NAMES, .choice_count = WHEN_COUNT};
static const LevelField VERB = {
    .type = FIELD_CHOICE, .choices = ACTION_NAMES, .choice_count = DO_COUNT};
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
        rule->when = (TriggerEvent)event.number;
        rule->name = choose_name(screen, TRIGGER_EVENT_TRAITS[rule->when].subject, rule->name);
    }
    const bool repeats = TRIGGER_EVENT_TRAITS[rule->when].repeats;
    if (rule->name)
        changed |= run_name(screen, TRIGGER_EVENT_TRAITS[rule->when].subject, &rule->name);
    changed |= run_seconds(screen, "after", &rule->delay);
    if (!repeats)
        changed |= run_seconds(screen, "every", &rule->every);
    rule->every = repeats || rule->every == 0 ? 0 : max_float(rule->every, 0.05f);
    return changed;
}

static ActionSpec new_step(EditorScreen *screen, ActionType verb, const char *preferred) {
    return (ActionSpec){verb,
                        ACTION_TRAITS[verb].takes_text
                            ? "{fire}"
                            : choose_name(screen, ACTION_TRAITS[verb].subject, preferred),
                        0};
}

static bool run_step(EditorScreen *screen, ActionSpec *step) {
    Setting verb = {.number = (float)step->verb}, hint = {.text = step->text};
    const bool changed = row_field(screen, &VERB, editor_label(screen, "field", "do"), &verb,
                                   (NameList){0}) != ROW_SAME;
    if (changed)
        *step = new_step(screen, (ActionType)verb.number, step->text);
    const ActionTraits *traits = &ACTION_TRAITS[step->verb];
    if (!traits->takes_text)
        return (step->text && run_name(screen, traits->subject, &step->text)) || changed;
    if (row_field(screen, &HINT, NULL, &hint, (NameList){0}) != ROW_SET)
        return changed;
    step->text = hint.text;
    return true;
}

static void run_open_rule(EditorScreen *screen, const Blueprint *blueprint, TriggerSpec rule) {
    Ui *ui = screen->app->ui;
    ActionSpec steps[MOST_ACTIONS];
    memcpy(steps, &blueprint->steps.items[rule.first_action],
           (size_t)rule.action_count * sizeof *steps);
    rule.first_action = 0;
    bool changed = run_condition(screen, &rule);
    for (int i = 0; i < rule.action_count; i++)
        changed |= run_step(screen, &steps[i]);
    Aabb row = ui_list_row(ui, PANEL_ROW - 2);
    const float width = (row.max.x - row.min.x - 2 * UI_GAP) / 3;
    const int before = rule.action_count;
    if (ui_button(ui, ui_cut_left(&row, width), editor_text(screen, "editor.add_action")) &&
        before < MOST_ACTIONS)
        steps[rule.action_count++] = new_step(screen, DO_HINT, NULL);
    rule.action_count -=
        ui_button_with(ui, ui_cut_left(&row, width),
                       (UiButton){.label = editor_text(screen, "editor.remove_action"),
                                  .centered = true,
                                  .disabled = before == 1})
            .activated;
    if (ui_button(ui, row, editor_text(screen, "editor.key.delete"))) {
        logic_remove_line(screen->editor, rule.line);
        screen->open_line = 0;
    } else if (changed || rule.action_count != before) {
        logic_put_trigger(screen->editor, &rule, steps);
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
        write_trigger(rule, blueprint->steps.items, &text);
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
        if (logic_put_trigger(editor, &(TriggerSpec){.when = WHEN_START, .action_count = 1}, &step))
            screen->open_line = editor->now->blueprint.section_ends[SECTION_TRIGGERS];
    }
    row_note(screen, editor_text(screen, "editor.triggers_note"));
}
