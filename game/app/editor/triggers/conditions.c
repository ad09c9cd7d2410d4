// The rows that say when a trigger fires.
#include "app/editor/labels.h"
#include "app/editor/picker.h"
#include "app/editor/rows.h"
#include "app/editor/triggers/form.h"

#define JOIN_WIDTH 52.0f
#define SHORTEST_EVERY 0.05f // seconds

// The pickers that add a condition follow those of the conditions.
enum { ADD_AND = MAX_CONDITIONS, ADD_OR };

static const char *event_label(const EditorScreen *screen, int event) {
    return editor_label(screen, "event", TRIGGER_EVENT_NAMES[event]);
}

static int pick_event(EditorScreen *screen, int picker, int current) {
    if (!picker_is_open(screen, (PickerId){PICKER_EVENT, picker}))
        return NOTHING_PICKED;
    PickerChoice choices[WHEN_COUNT];
    for (int i = 0; i < WHEN_COUNT; i++)
        choices[i] =
            (PickerChoice){event_label(screen, i),
                           editor_description(screen, "event", TRIGGER_EVENT_NAMES[i]), false};
    return picker_grid(screen, choices, WHEN_COUNT, 3, current);
}

static bool run_join(EditorScreen *screen, Aabb *row, ConditionSpec *condition) {
    Aabb area = ui_cut_left(row, JOIN_WIDTH);
    row->min.x -= UI_GAP - 2;
    const char *word = editor_text(screen, condition->alternative ? "trigger.or" : "trigger.and");
    const bool pressed = form_small_button(screen, &area, JOIN_WIDTH, (UiButton){.label = word},
                                           "trigger.join.about");
    condition->alternative ^= pressed;
    return pressed;
}

// Sets `removed` to the index when its button is pressed.
static bool run_condition(EditorScreen *screen, TriggerDraft *draft, int index, int *removed) {
    ConditionSpec *condition = &draft->trigger.conditions[index];
    Aabb row = ui_list_row(screen->app->ui, PANEL_ROW - 2);
    bool changed = index > 0 && run_join(screen, &row, condition);
    const UiButton remove = {.label = "×", .disabled = draft->trigger.condition_count == 1};
    if (form_small_button(screen, &row, 24, remove, "trigger.remove_condition"))
        *removed = index;
    const UiButton negate = {.label = editor_text(screen, "trigger.not"),
                             .selected = condition->negated};
    if (form_small_button(screen, &row, 44, negate, "trigger.not.about")) {
        condition->negated = !condition->negated;
        changed = true;
    }
    picker_button(screen, row, (PickerId){PICKER_EVENT, index},
                  event_label(screen, (int)condition->when));
    const int event = pick_event(screen, index, (int)condition->when);
    const TriggerEventTraits *traits = &TRIGGER_EVENT_TRAITS[condition->when];
    ui_list_indent(screen->app->ui, FORM_INDENT);
    if (traits->subject != NAMES_NONE)
        changed |= form_name(screen, form_subject_label(screen, traits->subject), &condition->name,
                             event_names(screen->editor, condition->when), traits->optional_name);
    const char *label =
        traits->number == NUMBER_VALUE ? editor_text(screen, "trigger.at_least") : NULL;
    changed |= form_number(screen, label, traits->number, &condition->number);
    ui_list_indent(screen->app->ui, 0);
    if (event != NOTHING_PICKED)
        draft_set_event(screen->editor, draft, index, (TriggerEvent)event);
    return changed || event != NOTHING_PICKED;
}

static bool run_adding(EditorScreen *screen, TriggerDraft *draft) {
    if (draft->trigger.condition_count == MAX_CONDITIONS)
        return false;
    Aabb row = ui_list_row(screen->app->ui, PANEL_ROW - 6);
    picker_button(screen, ui_cut_left(&row, (row.max.x - row.min.x - UI_GAP) / 2),
                  (PickerId){PICKER_EVENT, ADD_AND}, editor_text(screen, "trigger.add_and"));
    picker_button(screen, row, (PickerId){PICKER_EVENT, ADD_OR},
                  editor_text(screen, "trigger.add_or"));
    const bool alternative = picker_is_open(screen, (PickerId){PICKER_EVENT, ADD_OR});
    const int event = pick_event(screen, alternative ? ADD_OR : ADD_AND, NOTHING_PICKED);
    if (event != NOTHING_PICKED)
        draft_add_condition(screen->editor, draft, (TriggerEvent)event, alternative);
    return event != NOTHING_PICKED;
}

// A trigger cannot both fire each time and have `every`, so each hides the other's row.
static bool run_timing(EditorScreen *screen, TriggerDraft *draft) {
    Ui *ui = screen->app->ui;
    TriggerSpec *trigger = &draft->trigger;
    const char *const ways[] = {editor_text(screen, "trigger.once"),
                                editor_text(screen, "trigger.each_time")};
    int repeats = trigger_spec_repeats(trigger);
    bool changed = form_number(screen, editor_label(screen, "field", "after"), NUMBER_SECONDS,
                               &trigger->delay);
    if (!repeats && form_number(screen, editor_label(screen, "field", "every"), NUMBER_SECONDS,
                                &trigger->every)) {
        trigger->every = trigger->every > 0 ? max_float(trigger->every, SHORTEST_EVERY) : 0;
        changed = true;
    }
    if (trigger->every == 0 &&
        ui_choice(ui, ui_list_row(ui, PANEL_ROW - 2), editor_text(screen, "trigger.fires"), ways,
                  COUNT_OF(ways), &repeats)) {
        draft_set_repeats(draft, repeats);
        changed = true;
    }
    return changed;
}

bool trigger_conditions_run(EditorScreen *screen, TriggerDraft *draft) {
    row_heading(screen, editor_text(screen, "trigger.when"));
    bool changed = false;
    int removed = -1;
    for (int i = 0; i < draft->trigger.condition_count; i++)
        changed |= run_condition(screen, draft, i, &removed);
    changed |= run_adding(screen, draft);
    changed |= run_timing(screen, draft);
    if (removed >= 0) {
        draft_remove_condition(draft, removed);
        picker_close(screen);
    }
    return changed || removed >= 0;
}
