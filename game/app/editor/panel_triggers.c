#include "app/editor/panel_triggers.h"

#include "app/editor/labels.h"
#include "app/editor/picker.h"
#include "app/editor/rows.h"
#include "app/editor/triggers/form.h"
#include "editor/trigger_edit.h"

#define SUMMARY_HEIGHT 46.0f

// The button that shows a trigger as its text, and opens it.
typedef struct {
    const TriggerSpec *trigger;
    Aabb area;
} Summary;

static void open_trigger(EditorScreen *screen, int line) {
    screen->open_line = line;
    screen->just_opened = line > 0;
    picker_close(screen);
}

static void run_form(EditorScreen *screen, const Blueprint *blueprint, const TriggerSpec *trigger) {
    TriggerDraft draft = trigger_draft(blueprint, trigger);
    bool changed = trigger_conditions_run(screen, &draft);
    changed |= trigger_actions_run(screen, &draft);
    if (changed)
        editor_put_trigger(screen->editor, &draft.trigger, draft.actions);
}

static void run_open_trigger(EditorScreen *screen, const Blueprint *blueprint, Summary summary) {
    Ui *ui = screen->app->ui;
    const TriggerSpec *trigger = summary.trigger;
    if (editor_trigger_is_whole(screen->editor, trigger->line)) {
        run_form(screen, blueprint, trigger);
    } else {
        row_note(screen, editor_text(screen, "trigger.broken"));
        if (ui_button(ui, ui_list_row(ui, PANEL_ROW - 2), editor_text(screen, "trigger.mend")))
            screen->tab = TAB_PROBLEMS;
    }
    Aabb row = ui_list_row(ui, PANEL_ROW - 2);
    if (screen->just_opened)
        ui_list_reveal(ui, (Aabb){summary.area.min, row.max});
    screen->just_opened = false;
    if (ui_button(ui, ui_cut_left(&row, (row.max.x - row.min.x - UI_GAP) / 2),
                  editor_text(screen, "trigger.duplicate")) &&
        editor_copy_trigger(screen->editor, trigger->line))
        open_trigger(screen, trigger->line + 1);
    if (ui_button(ui, row, editor_text(screen, "trigger.delete")) &&
        editor_remove_trigger(screen->editor, trigger->line))
        open_trigger(screen, 0);
    ui_list_row(ui, 6);
}

// The worst of the problems on the line, or NULL.
static const Diagnostic *problem_on(const Diagnostics *problems, int line) {
    const Diagnostic *worst = NULL;
    for (int i = 0; i < problems->list.count; i++) {
        const Diagnostic *problem = &problems->list.items[i];
        if (problem->line == line && (!worst || problem->severity > worst->severity))
            worst = problem;
    }
    return worst;
}

static void run_summary(EditorScreen *screen, const ParsedLevel *parsed, Summary summary) {
    Ui *ui = screen->app->ui;
    const Aabb row = summary.area;
    const int line = summary.trigger->line;
    const bool open = screen->open_line == line;
    const UiItem item = ui_button_with(ui, row, (UiButton){.selected = open});
    const Diagnostic *problem = problem_on(&parsed->problems, line);
    if (problem)
        draw_disc(screen->app->canvas, vec2(row.max.x - 13, row.min.y + 14), 4.5f,
                  problem->severity == SEVERITY_ERROR ? UI_BAD : UI_GOLD);
    if (problem && item.focused)
        screen->tip = problem->message;
    Text text = {0};
    write_trigger(summary.trigger, parsed->blueprint.actions.items, &text);
    char *colon = strchr(text.data, ':');
    *colon = '\0';
    const float width = row.max.x - row.min.x - 2 * PANEL_PAD;
    ui_text(ui, text.data, vec2(row.min.x + PANEL_PAD, row.min.y + 14),
            (TextStyle){.size = 15,
                        .color = open ? UI_GOLD : UI_ACCENT,
                        .bold = true,
                        .max_width = width - (problem ? 12.0f : 0)});
    ui_text(ui, colon + 2, vec2(row.min.x + PANEL_PAD, row.min.y + 32),
            (TextStyle){.size = 15, .color = UI_TEXT, .max_width = width});
    text_free(&text);
    if (item.activated)
        open_trigger(screen, open ? 0 : line);
}

static void add_trigger(EditorScreen *screen) {
    Editor *editor = screen->editor;
    const TriggerSpec trigger = trigger_spec_make((ConditionSpec){.when = WHEN_START});
    if (editor_put_trigger(editor, &trigger, &(ActionSpec){.type = DO_HINT, .text = ""}))
        open_trigger(screen, editor->parsed->blueprint.section_ends[SECTION_TRIGGERS]);
}

// Only the summaries in view become widgets, since a level may have thousands. They come last, so
// that scrolling does not renumber the field that is being typed in.
void panel_triggers(EditorScreen *screen) {
    Ui *ui = screen->app->ui;
    const ParsedLevel *parsed = screen->editor->parsed;
    LIST(Summary) summaries = {0};
    for (int i = 0; i < parsed->blueprint.triggers.count; i++) {
        const TriggerSpec *trigger = &parsed->blueprint.triggers.items[i];
        const Aabb row = ui_list_row(ui, SUMMARY_HEIGHT);
        if (aabb_overlap(row, ui_screen(ui)))
            LIST_PUSH(&summaries, (Summary){trigger, row});
        if (screen->open_line == trigger->line && screen->editor->parsed == parsed)
            run_open_trigger(screen, &parsed->blueprint, (Summary){trigger, row});
    }
    if (ui_button(ui, ui_list_row(ui, PANEL_ROW), editor_text(screen, "editor.add_trigger")))
        add_trigger(screen);
    row_note(screen, editor_text(screen, "editor.triggers_note"));
    for (int i = 0; i < summaries.count; i++)
        run_summary(screen, parsed, summaries.items[i]);
    free(summaries.items);
}
