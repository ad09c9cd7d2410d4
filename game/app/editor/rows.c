// The rows of the side panels, and the one that edits any field of the schema.
#include "app/editor/bench.h"
#include "base/text/scan.h"

#define STEP_WIDTH 24.0f

void row_heading(Bench *bench, const char *text) {
    Ui *ui = bench->app->ui;
    const Aabb row = ui_list_row(ui, 14);
    const float y = ui_center(row).y + 1;
    const float width = ui_text(ui, text, vec2(row.min.x, y),
                                (TextStyle){.size = 13, .color = UI_MUTED, .bold = true});
    draw_rect(bench->app->canvas, (Aabb){{row.min.x + width + 8, y}, {row.max.x, y + 1}},
              color_alpha(UI_EDGE, 0.7f));
}

void row_note(Bench *bench, const char *text) {
    const TextStyle style = {.size = 15, .color = UI_MUTED, .max_width = 262};
    const Aabb row =
        ui_list_row(bench->app->ui, measure_paragraph(bench->app->canvas, text, style) + 4);
    ui_paragraph(bench->app->ui, text, row.min, style);
}

static bool choose(Bench *bench, Aabb row, const LevelField *field, const char *label,
                   Setting *setting) {
    const char *names[MAX_KINDS + 1];
    int choice = round_int(setting->number);
    for (int i = 0; i < field->choice_count; i++)
        names[i] = bench_name(bench, "choice", field->choices[i]);
    const bool changed = ui_choice(bench->app->ui, row, label, names, field->choice_count, &choice);
    setting->number = (float)choice;
    return changed;
}

// Cuts two small buttons off the row's end. Returns -1, 0 or 1.
static int steppers(Bench *bench, Aabb *row, const char *less, const char *more) {
    const Aabb plus = {{row->max.x - STEP_WIDTH, row->min.y}, row->max};
    const Aabb minus = {{plus.min.x - STEP_WIDTH - 2, row->min.y}, {plus.min.x - 2, row->max.y}};
    row->max.x = minus.min.x - 2;
    const bool down = ui_button(bench->app->ui, minus, less);
    return ui_button(bench->app->ui, plus, more) - down;
}

// Steps through the offers, and between the last and the first through none at all.
static RowResult step_name(Bench *bench, Setting *setting, NameList offers, int step) {
    const int at = string_find(setting->text ? setting->text : "", offers.items, offers.count) + 1;
    const int next = (at + step + offers.count + 1) % (offers.count + 1);
    setting->text = next == 0 ? NULL : pool_add(&bench->editor->strings, offers.items[next - 1]);
    return next == 0 ? ROW_UNSET : ROW_SET;
}

static RowResult type(Bench *bench, Aabb row, const LevelField *field, const char *label,
                      Setting *setting) {
    Text shown = {0};
    field_write(field, *setting, &shown);
    char text[UI_TEXT_SIZE];
    const bool whole = string_set(text, sizeof text, text_string(&shown)) && !strchr(text, '\n');
    text_free(&shown);
    if (!whole) { // the field would cut it
        if (ui_button_with(bench->app->ui, row, (UiButton){.label = label, .detail = text})
                .activated)
            ui_toast(bench->app->ui, TOAST_NOTE, bench_text(bench, "editor.too_long"));
        return ROW_SAME;
    }
    if (!ui_text_field(bench->app->ui, row, label, text, sizeof text))
        return ROW_SAME;
    if (!*text)
        return ROW_UNSET;
    Text typed = {0};
    Scan scan = scan_line("", 0, text);
    if (field->type == FIELD_TEXT)
        text_add(&typed, text);
    else
        scan_until(&scan, "", &typed);
    Diagnostics diagnostics = {0};
    const bool read =
        field_read(field, typed.data, (Place){0}, setting, &bench->editor->strings, &diagnostics);
    if (!read)
        ui_toast(bench->app->ui, TOAST_PROBLEM, diagnostics.list.items[0].message);
    diagnostics_free(&diagnostics);
    text_free(&typed);
    return read ? ROW_SET : ROW_SAME;
}

RowResult row_field(Bench *bench, const LevelField *field, const char *label, Setting *setting,
                    NameList offers) {
    Ui *ui = bench->app->ui;
    Aabb row = ui_list_row(ui, BENCH_ROW - 2);
    const Vec2 pointer = ui_pointer(ui);
    if (field->help && aabb_overlap(row, aabb_of_point(pointer)) &&
        strcmp(language_code(bench->app->language), "en") == 0)
        bench->tip = field->help; // the schema speaks English
    if (field->type == FIELD_CHOICE)
        return choose(bench, row, field, label, setting) ? ROW_SET : ROW_SAME;
    if (field->type == FIELD_SWITCH) {
        bool on = setting->number != 0;
        const bool flipped = ui_toggle(ui, row, label, &on);
        setting->number = on;
        return !flipped ? ROW_SAME : on ? ROW_SET : ROW_UNSET;
    }
    const bool number = field->type <= FIELD_INTEGER;
    const int step = number             ? steppers(bench, &row, "−", "+")
                     : offers.count > 0 ? steppers(bench, &row, "‹", "›")
                                        : 0;
    const RowResult typed = type(bench, row, field, label, setting);
    if (step == 0)
        return typed;
    if (!number)
        return step_name(bench, setting, offers, step);
    const float notches = setting->number / field->step;
    const float next = step > 0 ? floorf(notches + 0.001f) + 1 : ceilf(notches - 0.001f) - 1;
    setting->number = clamp_float(next * field->step, field->min, field->max);
    return ROW_SET;
}
