#include "app/editor/panel_triggers.h"

#include "app/editor/labels.h"
#include "app/editor/rows.h"
#include "editor/trigger_edit.h"

enum { MAX_LISTED = 400 };

static const LevelField SECONDS = {
    .key = "the time", .type = FIELD_NUMBER, .max = MAX_TRIGGER_DELAY, .step = 0.5f};
static const LevelField EVENT = {
    .type = FIELD_CHOICE, .choices = TRIGGER_EVENT_NAMES, .choice_count = WHEN_COUNT};
static const LevelField ACTION_TYPE = {
    .type = FIELD_CHOICE, .choices = ACTION_NAMES, .choice_count = DO_COUNT};
static const LevelField NAME = {.key = "the name", .type = FIELD_NAME};
static const LevelField HINT = {.key = "the hint", .type = FIELD_TEXT};

// When the level has no suitable name, returns a placeholder that the check will report.
static const char *choose_name(EditorScreen *screen, NameSort sort, const char *preferred) {
    NameList names = editor_names(screen->editor, sort);
    const int found = string_find(preferred ? preferred : "", names.items, names.count);
    const char *name = sort == NAMES_NONE ? NULL
                       : names.count > 0  ? names.items[max_int(found, 0)]
                                          : "unnamed";
    free((void *)names.items);
    return name;
}

static bool run_name(EditorScreen *screen, NameSort sort, const char **name) {
    NameList names = editor_names(screen->editor, sort);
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

static bool run_condition(EditorScreen *screen, TriggerSpec *trigger) {
    ConditionSpec *condition = &trigger->conditions[0];
    Setting event = {.number = (float)condition->when};
    bool changed = row_field(screen, &EVENT, editor_label(screen, "field", "on"), &event,
                             (NameList){0}) != ROW_SAME;
    if (changed) {
        condition->when = (TriggerEvent)event.number;
        condition->name =
            choose_name(screen, TRIGGER_EVENT_TRAITS[condition->when].subject, condition->name);
    }
    const bool repeats = trigger_spec_repeats(trigger);
    if (condition->name)
        changed |=
            run_name(screen, TRIGGER_EVENT_TRAITS[condition->when].subject, &condition->name);
    if (TRIGGER_EVENT_TRAITS[condition->when].number == NUMBER_SECONDS)
        changed |= run_seconds(screen, "time", &condition->number);
    changed |= run_seconds(screen, "after", &trigger->delay);
    if (!repeats)
        changed |= run_seconds(screen, "every", &trigger->every);
    trigger->every = repeats || trigger->every == 0 ? 0 : max_float(trigger->every, 0.05f);
    return changed;
}

static const char *first_speaker(const EditorScreen *screen) {
    const Campaign *campaign = &screen->app->data.pack->campaign;
    return campaign->speakers.count > 0 ? campaign->speakers.items[0].id : "radio";
}

static ActionSpec new_action(EditorScreen *screen, ActionType type, const char *preferred) {
    const ActionTraits *traits = &ACTION_TRAITS[type];
    return (ActionSpec){
        .type = type,
        .text = traits->takes_text ? "{fire}" : choose_name(screen, traits->subject, preferred),
        .speaker = traits->takes_speaker ? first_speaker(screen) : NULL};
}

static bool run_speaker(EditorScreen *screen, const char **speaker) {
    const Campaign *campaign = &screen->app->data.pack->campaign;
    NameList names = {0};
    for (int i = 0; i < campaign->speakers.count; i++)
        LIST_PUSH(&names, campaign->speakers.items[i].id);
    Setting setting = {.text = *speaker};
    const RowResult result =
        row_field(screen, &NAME, editor_label(screen, "field", "speaker"), &setting, names);
    free((void *)names.items);
    if (result != ROW_SAME)
        *speaker = result == ROW_SET && setting.text ? setting.text : first_speaker(screen);
    return result != ROW_SAME;
}

static bool run_action(EditorScreen *screen, ActionSpec *action) {
    Setting type = {.number = (float)action->type}, hint = {.text = action->text};
    bool changed = row_field(screen, &ACTION_TYPE, editor_label(screen, "field", "do"), &type,
                             (NameList){0}) != ROW_SAME;
    if (changed)
        *action = new_action(screen, (ActionType)type.number, action->text);
    const ActionTraits *traits = &ACTION_TRAITS[action->type];
    if (!traits->takes_text)
        return (action->text && run_name(screen, traits->subject, &action->text)) || changed;
    if (traits->takes_speaker)
        changed |= run_speaker(screen, &action->speaker);
    if (row_field(screen, &HINT, NULL, &hint, (NameList){0}) != ROW_SET)
        return changed;
    action->text = hint.text;
    return true;
}

static void run_open_trigger(EditorScreen *screen, const Blueprint *blueprint,
                             TriggerSpec trigger) {
    Ui *ui = screen->app->ui;
    ActionSpec actions[MAX_TRIGGER_ACTIONS];
    memcpy(actions, &blueprint->actions.items[trigger.first_action],
           (size_t)trigger.action_count * sizeof *actions);
    trigger.first_action = 0;
    bool changed = run_condition(screen, &trigger);
    for (int i = 0; i < trigger.action_count; i++)
        changed |= run_action(screen, &actions[i]);
    Aabb row = ui_list_row(ui, PANEL_ROW - 2);
    const float width = (row.max.x - row.min.x - 2 * UI_GAP) / 3;
    const int before = trigger.action_count;
    if (ui_button(ui, ui_cut_left(&row, width), editor_text(screen, "editor.add_action")) &&
        before < MAX_TRIGGER_ACTIONS)
        actions[trigger.action_count++] = new_action(screen, DO_HINT, NULL);
    trigger.action_count -=
        ui_button_with(ui, ui_cut_left(&row, width),
                       (UiButton){.label = editor_text(screen, "editor.remove_action"),
                                  .centered = true,
                                  .disabled = before == 1})
            .activated;
    if (ui_button(ui, row, editor_text(screen, "editor.key.delete"))) {
        editor_remove_trigger(screen->editor, trigger.line);
        screen->open_line = 0;
    } else if (changed || trigger.action_count != before) {
        editor_put_trigger(screen->editor, &trigger, actions);
    }
    ui_list_row(ui, 2);
}

static void run_trigger(EditorScreen *screen, const Blueprint *blueprint,
                        const TriggerSpec *trigger) {
    Ui *ui = screen->app->ui;
    const bool open = screen->open_line == trigger->line;
    const Aabb row = ui_list_row(ui, 46);
    const UiItem item = ui_button_with(ui, row, (UiButton){.selected = open});
    if (item.visible) {
        Text text = {0};
        write_trigger(trigger, blueprint->actions.items, &text);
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
        run_open_trigger(screen, blueprint, *trigger);
    if (item.activated)
        screen->open_line = open ? 0 : trigger->line;
}

void panel_triggers(EditorScreen *screen) {
    Ui *ui = screen->app->ui;
    Editor *editor = screen->editor;
    const Blueprint *blueprint = &editor->parsed->blueprint;
    for (int i = 0; i < min_int(blueprint->triggers.count, MAX_LISTED); i++)
        run_trigger(screen, blueprint, &blueprint->triggers.items[i]);
    if (ui_button(ui, ui_list_row(ui, PANEL_ROW), editor_text(screen, "editor.add_trigger"))) {
        const ActionSpec action = new_action(screen, DO_HINT, NULL);
        if (editor_put_trigger(editor,
                               &(TriggerSpec){.conditions = {{.when = WHEN_START}},
                                              .condition_count = 1,
                                              .action_count = 1},
                               &action))
            screen->open_line = editor->parsed->blueprint.section_ends[SECTION_TRIGGERS];
    }
    row_note(screen, editor_text(screen, "editor.triggers_note"));
}
