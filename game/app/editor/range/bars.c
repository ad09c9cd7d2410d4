#include "app/editor/range/bars.h"

#include "app/editor/bars.h"
#include "app/editor/range/actions.h"
#include "app/editor/range/show.h"
#include "app/editor/range/text_panel.h"
#include "app/editor/rows.h"

#define BUTTON_WIDTH 98.0f
#define CHOICE_HEIGHT 34.0f

typedef struct {
    RangeAction action;
    const char *label, *key;
    UiButton look;
} RangeButton;

static void run_buttons(RangeScreen *range, Aabb area, const RangeButton *buttons, int count) {
    const float width = (area.max.x - area.min.x + UI_GAP) / (float)count - UI_GAP;
    for (int i = 0; i < count; i++)
        if (bar_button(range->app->ui, ui_cut_left(&area, width),
                       app_text(range->app, buttons[i].label), buttons[i].key, buttons[i].look)
                .activated)
            range_perform(range, buttons[i].action);
}

void range_run_top_bar(RangeScreen *range, Aabb area) {
    App *app = range->app;
    const History *history = &range->box->buffer.history;
    const RangeButton buttons[] = {
        {RANGE_ACTION_NEW, "range.new", "Ctrl+N", {0}},
        {RANGE_ACTION_UNDO, "editor.undo", "Ctrl+Z", {.disabled = history->done == 0}},
        {RANGE_ACTION_REDO,
         "editor.redo",
         "Ctrl+Y",
         {.disabled = history->done == history->changes.count}},
        {RANGE_ACTION_SAVE, "editor.save", "Ctrl+S", {0}},
        {RANGE_ACTION_LEAVE, "ui.back", "Esc", {0}},
    };
    draw_panel_background(range->owner, area);
    area = aabb_grown(area, -5);
    const float room = area.max.x - area.min.x - COUNT_OF(buttons) * (BUTTON_WIDTH + UI_GAP) - 5;
    const char *name = tr_name(app->language, "enemy", range->setup.enemy);
    const bool level_unsaved = editor_is_dirty(range->owner->editor);
    const char *state = range->plan.changes ? "editor.state.unsaved"
                        : level_unsaved     ? "range.level_unsaved"
                                            : "editor.state.saved";
    bar_title(app->ui, ui_cut_left(&area, room), TR_WITH(app->language, "range.title", name).text,
              app_text(app, state), range->plan.changes || level_unsaved);
    area.max.x -= 5;
    run_buttons(range, area, buttons, COUNT_OF(buttons));
}

static bool choose_phase(RangeScreen *range, Aabb area) {
    App *app = range->app;
    const int count = range->room ? range->room->phase_count : 1;
    Phrase *texts = NEW_ARRAY(Phrase, count);
    const char **names = NEW_ARRAY(const char *, count);
    for (int i = 0; i < count; i++) {
        texts[i] = TR_WITH(app->language, "range.phase_of", phrase_number(i + 1).text,
                           phrase_number(count).text);
        names[i] = texts[i].text;
    }
    const bool changed =
        ui_choice(app->ui, area, app_text(app, "range.phase"), names, count, &range->setup.phase);
    free((void *)names);
    free(texts);
    return changed;
}

static bool choose_attack(RangeScreen *range, Aabb area) {
    App *app = range->app;
    NameList names = {0};
    LIST_PUSH(&names, app_text(app, "range.all_attacks"));
    for (int i = 0; range->room && i < range->room->attacks.count; i++)
        LIST_PUSH(&names, range->room->attacks.items[i]);
    int chosen = string_find(range->setup.attack, names.items + 1, names.count - 1) + 1;
    const bool changed =
        ui_choice(app->ui, area, app_text(app, "range.attack"), names.items, names.count, &chosen);
    if (changed) {
        string_set(range->setup.attack, NAME_SIZE, chosen > 0 ? names.items[chosen] : "");
        range_scroll_to_attack(range, range->setup.attack);
    }
    free((void *)names.items);
    return changed;
}

static bool choose_difficulty(RangeScreen *range, Aabb area) {
    App *app = range->app;
    const char *names[DIFFICULTY_COUNT];
    for (int i = 0; i < DIFFICULTY_COUNT; i++)
        names[i] = tr_name(app->language, "difficulty", DIFFICULTY_NAMES[i]);
    int chosen = (int)range->setup.difficulty;
    const bool changed =
        ui_choice(app->ui, area, app_text(app, "ui.difficulty"), names, DIFFICULTY_COUNT, &chosen);
    range->setup.difficulty = (Difficulty)chosen;
    return changed;
}

static void choose_target(RangeScreen *range, Aabb area) {
    App *app = range->app;
    const char *const names[TARGET_MODE_COUNT] = {app_text(app, "range.target.stands"),
                                                  app_text(app, "range.target.circles"),
                                                  app_text(app, "range.target.flown")};
    int chosen = (int)range->target;
    ui_choice(app->ui, area, app_text(app, "range.target"), names, TARGET_MODE_COUNT, &chosen);
    range->target = (TargetMode)chosen;
}

void range_run_controls(RangeScreen *range, Aabb area) {
    const Label hitboxes = input_label(&range->app->input, DEVICE_KEYBOARD, CONTROL_HITBOXES);
    const RangeButton buttons[] = {
        {RANGE_ACTION_RESTART, "range.restart", "F5", {0}},
        {RANGE_ACTION_PAUSE, "range.pause", "F6", {.selected = range->paused}},
        {RANGE_ACTION_STEP, "range.step", "F7", {0}},
        {RANGE_ACTION_SLOW, "range.slow", "F8", {.selected = range->slow}},
        {RANGE_ACTION_HITBOXES,
         "range.hitboxes",
         hitboxes.text,
         {.selected = inspector_is_shown(range->inspector)}},
    };
    draw_panel_background(range->owner, area);
    area = aabb_grown(area, -PANEL_PAD);
    const float half = (area.max.x - area.min.x - UI_GAP) / 2;
    Aabb first = ui_cut_top(&area, CHOICE_HEIGHT), second = ui_cut_top(&area, CHOICE_HEIGHT);
    bool changed = choose_phase(range, ui_cut_left(&first, half));
    changed |= choose_attack(range, first);
    changed |= choose_difficulty(range, ui_cut_left(&second, half));
    choose_target(range, second);
    if (changed)
        show_restart(range);
    run_buttons(range, area, buttons, COUNT_OF(buttons));
}
