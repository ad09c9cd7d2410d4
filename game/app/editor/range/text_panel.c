#include "app/editor/range/text_panel.h"

#include "app/editor/rows.h"

#define NOTE_HEIGHT 92.0f
#define NOTE_TEXT_SIZE 15.0f

static bool is_in_text(const Diagnostic *problem) {
    return strcmp(problem->path, SHEET_PATH) == 0;
}

const Diagnostic *range_first_problem(const RangeScreen *range) {
    const Diagnostics *problems = &range->plan.problems;
    for (int i = 0; i < problems->list.count; i++) {
        const Diagnostic *problem = &problems->list.items[i];
        if (problems->errors > 0 ? problem->severity == SEVERITY_ERROR : is_in_text(problem))
            return problem;
    }
    return NULL;
}

static Phrase describe_place(const RangeScreen *range, const SectionPlan *section) {
    const char *key = section->conflicts                  ? "range.place.conflict"
                      : section->fate == SECTION_NEW      ? "range.place.new"
                      : section->fate == SECTION_COPIED   ? "range.place.copy"
                      : section->fate == SECTION_EDITED   ? "range.place.edited"
                      : section->origin == ORIGIN_SHIPPED ? "range.place.shipped"
                                                          : "range.place.kept";
    return TR_WITH(range->app->language, key, path_name(section->path));
}

static const Excerpt *find_attack(const RangeScreen *range, const char *name) {
    Text key = {0};
    excerpt_key(&key, SORT_ATTACK, name, 0);
    const Excerpt *attack = def_file_find(range->plan.typed, key.data);
    text_free(&key);
    return attack;
}

void range_scroll_to_attack(RangeScreen *range, const char *name) {
    const Excerpt *attack = find_attack(range, name);
    if (attack)
        text_box_scroll_to(range->box, attack->first);
}

// While the maker types, the plan's lines are out of date, so the marks wait for the next plan.
static void run_box(RangeScreen *range, Aabb area) {
    const SavePlan *plan = &range->plan;
    const char *text = range->box->buffer.text.data;
    const bool lines_hold = line_of_offset(text, range->box->buffer.text.length) ==
                            line_of_offset(text_string(&plan->typed->document.original),
                                           plan->typed->document.original.length);
    const int count = lines_hold ? plan->typed->excerpts.count : 0;
    Phrase *labels = NEW_ARRAY(Phrase, count + 1);
    LIST(TextMark) marks = {0};
    for (int i = 0; i < count; i++) {
        const SectionPlan *section = &plan->sections.items[i];
        labels[i] = describe_place(range, section);
        LIST_PUSH(&marks, (TextMark){TEXT_MARK_NOTE, section->typed->section->place.line, 1,
                                     labels[i].text});
    }
    for (int i = 0; lines_hold && i < plan->problems.list.count; i++) {
        const Diagnostic *problem = &plan->problems.list.items[i];
        const TextMarkType type =
            problem->severity == SEVERITY_ERROR ? TEXT_MARK_ERROR : TEXT_MARK_WARNING;
        if (is_in_text(problem))
            LIST_PUSH(&marks, (TextMark){type, problem->line, problem->column, NULL});
    }
    const Excerpt *running =
        range->room && range->room->attacking ? find_attack(range, range->room->attack) : NULL;
    if (running && lines_hold)
        LIST_PUSH(&marks, (TextMark){TEXT_MARK_ACTIVE, running->section->place.line, 1, NULL});
    ui_text_box(range->app->ui, area, range->box, marks.items, marks.count);
    free(marks.items);
    free(labels);
}

static void run_problem(RangeScreen *range, Aabb area, const Diagnostic *problem) {
    App *app = range->app;
    const bool is_error = problem->severity == SEVERITY_ERROR;
    const Color color = is_error ? UI_BAD : UI_GOLD;
    if (ui_item(app->ui, area, is_in_text(problem)).activated)
        text_box_go_to(range->box, problem->line, problem->column);
    draw_panel(app->canvas, area, 4, color_mix(UI_INK, color, 0.12f), color);
    area = aabb_grown(area, -8);
    Text title = {0};
    if (!is_in_text(problem))
        text_format(&title, "%s: ", path_name(problem->path));
    text_add(&title, TR_WITH(app->language, is_error ? "editor.error" : "editor.warning",
                             phrase_number(problem->line).text)
                         .text);
    const float width = area.max.x - area.min.x, middle = area.min.y + 8;
    const float used = ui_text(app->ui, title.data, vec2(area.min.x, middle),
                               (TextStyle){15, color, .bold = true, .max_width = width / 2});
    if (is_error && (range->room || range->save_refused))
        ui_text(app->ui,
                app_text(app, range->save_refused ? "range.mend_first" : "range.last_good"),
                vec2(area.max.x, middle),
                (TextStyle){range->save_refused ? 15 : 13, range->save_refused ? UI_GOLD : UI_MUTED,
                            ALIGN_RIGHT, range->save_refused, .max_width = width - used - 12});
    area.min.y += 18;
    TextStyle style = {NOTE_TEXT_SIZE, UI_TEXT, .max_width = width};
    if (measure_paragraph(app->canvas, problem->message, style) > area.max.y - area.min.y + 4)
        style.size = 11;
    canvas_clip(app->canvas, &area);
    ui_paragraph(app->ui, problem->message, area.min, style);
    canvas_clip(app->canvas, NULL);
    text_free(&title);
}

static void draw_hints(const RangeScreen *range, Aabb area) {
    const bool pad = range->app->input.last_device != DEVICE_KEYBOARD;
    area = aabb_grown(area, -4);
    ui_paragraph(range->app->ui, app_text(range->app, pad ? "range.hint.pad" : "range.hint"),
                 area.min,
                 (TextStyle){NOTE_TEXT_SIZE, UI_MUTED, .max_width = area.max.x - area.min.x});
}

void range_run_text_panel(RangeScreen *range, Aabb area) {
    draw_panel_background(range->owner, area);
    area = aabb_grown(area, -PANEL_PAD);
    run_box(range, ui_cut_top(&area, area.max.y - area.min.y - NOTE_HEIGHT - UI_GAP));
    const Diagnostic *problem = range_first_problem(range);
    if (problem) {
        run_problem(range, area, problem);
    } else {
        ui_item(range->app->ui, area, false); // so that the later widgets keep their numbers
        draw_hints(range, area);
    }
}
