// The rows that say what a trigger does.
#include "app/editor/labels.h"
#include "app/editor/picker.h"
#include "app/editor/rows.h"
#include "app/editor/triggers/form.h"

enum { ADD_ACTION = MAX_TRIGGER_ACTIONS }; // its picker follows those of the actions

// What an action's buttons ask for, which waits until all rows have been run.
typedef struct {
    int action, step;
    bool removes;
} ActionMove;

static const char *action_label(const EditorScreen *screen, int type) {
    return editor_label(screen, "action", ACTION_NAMES[type]);
}

static int pick_action(EditorScreen *screen, int picker, int current) {
    if (!picker_is_open(screen, (PickerId){PICKER_ACTION, picker}))
        return NOTHING_PICKED;
    PickerChoice choices[DO_COUNT];
    for (int i = 0; i < DO_COUNT; i++)
        choices[i] = (PickerChoice){action_label(screen, i),
                                    editor_description(screen, "action", ACTION_NAMES[i]), false};
    return picker_grid(screen, choices, DO_COUNT, 3, current);
}

static bool run_speaker(EditorScreen *screen, const char **speaker) {
    const Campaign *campaign = &screen->app->data.pack->campaign;
    NameList names = {0};
    for (int i = 0; i < campaign->speakers.count; i++)
        LIST_PUSH(&names, campaign->speakers.items[i].id);
    return form_name(screen, editor_label(screen, "field", "speaker"), speaker, names, true);
}

// An action needs a piece, so stepping past the end of the list wraps round.
static bool run_piece(EditorScreen *screen, const char **piece) {
    static const LevelField PIECE = {.key = "the piece", .type = FIELD_TEXT};
    NameList names = row_music_names(screen);
    Setting setting = {.text = *piece};
    const RowResult result =
        row_field(screen, &PIECE, editor_label(screen, "field", "music"), &setting, names);
    if (result == ROW_SET)
        *piece = setting.text;
    else if (result == ROW_UNSET && names.count > 0)
        *piece = names.items[strcmp(*piece, names.items[0]) == 0 ? names.count - 1 : 0];
    free((void *)names.items);
    return result != ROW_SAME;
}

static bool run_arguments(EditorScreen *screen, TriggerDraft *draft, int index) {
    ActionSpec *action = &draft->actions[index];
    const ActionTraits *traits = &ACTION_TRAITS[action->type];
    bool changed = traits->takes_speaker && run_speaker(screen, &action->speaker);
    if (traits->takes_text)
        row_long_text(screen, editor_label(screen, "field", "text"), action->text,
                      (TextPlace){TEXT_IN_TRIGGER, .line = draft->trigger.line, .action = index});
    else if (traits->takes_piece)
        changed |= run_piece(screen, &action->text);
    else if (traits->subject != NAMES_NONE)
        changed |= form_name(screen, form_subject_label(screen, traits->subject), &action->text,
                             editor_names(screen->editor, traits->subject), false);
    changed |= form_number(screen, NULL, traits->number, &action->number);
    return changed;
}

static bool run_action(EditorScreen *screen, TriggerDraft *draft, int index, ActionMove *move) {
    const int last = draft->trigger.action_count - 1, type = (int)draft->actions[index].type;
    Aabb row = ui_list_row(screen->app->ui, PANEL_ROW - 2);
    if (form_small_button(screen, &row, 24, (UiButton){.label = "×", .disabled = last == 0},
                          "trigger.remove_action"))
        *move = (ActionMove){index, .removes = true};
    if (form_small_button(screen, &row, 24, (UiButton){.label = "↓", .disabled = index == last},
                          "trigger.later"))
        *move = (ActionMove){index, .step = 1};
    if (form_small_button(screen, &row, 24, (UiButton){.label = "↑", .disabled = index == 0},
                          "trigger.earlier"))
        *move = (ActionMove){index, .step = -1};
    picker_button(screen, row, (PickerId){PICKER_ACTION, index}, action_label(screen, type));
    const int picked = pick_action(screen, index, type);
    ui_list_indent(screen->app->ui, FORM_INDENT);
    const bool changed = run_arguments(screen, draft, index);
    ui_list_indent(screen->app->ui, 0);
    if (picked != NOTHING_PICKED)
        draft_set_action(screen->editor, draft, index, (ActionType)picked);
    return changed || picked != NOTHING_PICKED;
}

static bool run_adding(EditorScreen *screen, TriggerDraft *draft) {
    if (draft->trigger.action_count == MAX_TRIGGER_ACTIONS)
        return false;
    picker_button(screen, ui_list_row(screen->app->ui, PANEL_ROW - 6),
                  (PickerId){PICKER_ACTION, ADD_ACTION}, editor_text(screen, "editor.add_action"));
    const int picked = pick_action(screen, ADD_ACTION, NOTHING_PICKED);
    if (picked != NOTHING_PICKED)
        draft_add_action(screen->editor, draft, (ActionType)picked);
    return picked != NOTHING_PICKED;
}

bool trigger_actions_run(EditorScreen *screen, TriggerDraft *draft) {
    row_heading(screen, editor_text(screen, "trigger.do"));
    ActionMove move = {0};
    bool changed = false;
    for (int i = 0; i < draft->trigger.action_count; i++)
        changed |= run_action(screen, draft, i, &move);
    changed |= run_adding(screen, draft);
    if (!move.removes && move.step == 0)
        return changed;
    if (move.removes)
        draft_remove_action(draft, move.action);
    else
        draft_swap_actions(draft, move.action, move.action + move.step);
    picker_close(screen);
    return true;
}
