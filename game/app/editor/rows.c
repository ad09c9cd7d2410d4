#include "app/editor/rows.h"

#include "app/editor/labels.h"
#include "app/editor/writing/text_screen.h"
#include "base/text/scan.h"
#include "platform/audio/piece_files.h"

#define STEP_WIDTH 24.0f
#define EXCERPT_SIZE 14.0f

void row_heading(EditorScreen *screen, const char *text) {
    Ui *ui = screen->app->ui;
    const Aabb row = ui_list_row(ui, 14);
    const float y = ui_center(row).y + 1;
    const float width = ui_text(ui, text, vec2(row.min.x, y),
                                (TextStyle){.size = 13, .color = UI_MUTED, .bold = true});
    draw_rect(screen->app->canvas, (Aabb){{row.min.x + width + 8, y}, {row.max.x, y + 1}},
              color_alpha(UI_EDGE, 0.7f));
}

void row_note(EditorScreen *screen, const char *text) {
    const TextStyle style = {.size = 15, .color = UI_MUTED, .max_width = 262};
    const Aabb row =
        ui_list_row(screen->app->ui, measure_paragraph(screen->app->canvas, text, style) + 4);
    ui_paragraph(screen->app->ui, text, row.min, style);
}

static bool run_choice(EditorScreen *screen, Aabb row, const LevelField *field, const char *label,
                       Setting *setting) {
    const char **names = NEW_ARRAY(const char *, field->choice_count);
    int choice = round_int(setting->number);
    for (int i = 0; i < field->choice_count; i++)
        names[i] = editor_choice_label(screen, field, i);
    const bool changed =
        ui_choice(screen->app->ui, row, label, names, field->choice_count, &choice);
    setting->number = (float)choice;
    free((void *)names);
    return changed;
}

// Cuts two small buttons off the row's end. Returns -1, 0 or 1.
static int steppers(EditorScreen *screen, Aabb *row, const char *less, const char *more) {
    const Aabb plus = {{row->max.x - STEP_WIDTH, row->min.y}, row->max};
    const Aabb minus = {{plus.min.x - STEP_WIDTH - 2, row->min.y}, {plus.min.x - 2, row->max.y}};
    row->max.x = minus.min.x - 2;
    const bool down = ui_button(screen->app->ui, minus, less);
    return ui_button(screen->app->ui, plus, more) - down;
}

// Cycles through the suggestions, with "unset" between the last and the first.
static RowResult step_name(EditorScreen *screen, Setting *setting, NameList suggestions, int step) {
    const int at =
        string_find(setting->text ? setting->text : "", suggestions.items, suggestions.count) + 1;
    const int next = (at + step + suggestions.count + 1) % (suggestions.count + 1);
    setting->text =
        next == 0 ? NULL : pool_add(&screen->editor->strings, suggestions.items[next - 1]);
    return next == 0 ? ROW_UNSET : ROW_SET;
}

static RowResult run_text_field(EditorScreen *screen, Aabb row, const LevelField *field,
                                const char *label, Setting *setting) {
    Text shown = {0};
    field_write(field, *setting, &shown);
    char text[UI_TEXT_SIZE];
    string_set(text, sizeof text, text_string(&shown));
    text_free(&shown);
    if (!ui_text_field(screen->app->ui, row, label, text, sizeof text))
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
        field_read(field, typed.data, (Place){0}, setting, &screen->editor->strings, &diagnostics);
    if (!read)
        ui_toast(screen->app->ui, TOAST_PROBLEM, diagnostics.list.items[0].message);
    diagnostics_free(&diagnostics);
    text_free(&typed);
    return read ? ROW_SET : ROW_SAME;
}

// The start of the text on one line, since a panel has no room for more.
static void draw_excerpt(EditorScreen *screen, const char *text, Aabb row) {
    enum { MOST_BYTES = 200 };
    char start[MOST_BYTES];
    string_set(start, sizeof start, *text ? text : editor_text(screen, "writing.empty"));
    ui_text(screen->app->ui, start, vec2(row.min.x + 12, row.max.y - 15),
            (TextStyle){.size = EXCERPT_SIZE + 1,
                        .color = *text ? UI_TEXT : UI_FAINT,
                        .max_width = row.max.x - row.min.x - 24});
}

void row_long_text(EditorScreen *screen, const char *label, const char *text, TextPlace place) {
    Ui *ui = screen->app->ui;
    const Aabb row = ui_list_row(ui, 50);
    const UiItem item = ui_button_with(ui, row, (UiButton){0});
    if (item.visible) {
        const float y = row.min.y + 15;
        TextStyle style = {.size = EXCERPT_SIZE, .color = color_mix(UI_MUTED, UI_TEXT, 0.6f)};
        ui_text(ui, label, vec2(row.min.x + 12, y), style);
        style.align = ALIGN_RIGHT;
        style.color = color_mix(UI_MUTED, UI_ACCENT, item.glow);
        ui_text(ui, editor_text(screen, "writing.edit"), vec2(row.max.x - 12, y), style);
        draw_excerpt(screen, text ? text : "", row);
    }
    if (item.activated)
        text_screen_open(screen, place, label);
}

bool row_fits_field(const char *text) {
    return !text || (strlen(text) < UI_TEXT_SIZE && !strchr(text, '\n'));
}

// A sign's text always gets the large box, and so does any other that a field would spoil.
static bool run_long_property(EditorScreen *screen, const LevelField *field, const char *label,
                              const char *text) {
    for (Property i = 0; field->type == FIELD_TEXT && i < PROPERTY_COUNT; i++)
        if (strcmp(field->key, screen->editor->schema->properties[i].key) == 0 &&
            screen->editor->schema->properties[i].type == FIELD_TEXT &&
            (i == PROPERTY_TEXT || !row_fits_field(text))) {
            row_long_text(screen, label, text, (TextPlace){TEXT_IN_SELECTION, .property = i});
            return true;
        }
    return false;
}

RowResult row_field(EditorScreen *screen, const LevelField *field, const char *label,
                    Setting *setting, NameList suggestions) {
    if (run_long_property(screen, field, label, setting->text))
        return ROW_SAME;
    Ui *ui = screen->app->ui;
    Aabb row = ui_list_row(ui, PANEL_ROW - 2);
    const Vec2 pointer = ui_pointer(ui);
    if (field->help && aabb_overlap(row, aabb_of_point(pointer)) &&
        strcmp(language_code(screen->app->language), "en") == 0)
        screen->tip = field->help; // the schema's help is only in English
    if (field->type == FIELD_CHOICE)
        return run_choice(screen, row, field, label, setting) ? ROW_SET : ROW_SAME;
    if (field->type == FIELD_SWITCH) {
        bool on = setting->number != 0;
        const bool flipped = ui_toggle(ui, row, label, &on);
        setting->number = on;
        return !flipped ? ROW_SAME : on != (field->usual != 0) ? ROW_SET : ROW_UNSET;
    }
    const bool number = field->type <= FIELD_INTEGER;
    const int step = number                  ? steppers(screen, &row, "−", "+")
                     : suggestions.count > 0 ? steppers(screen, &row, "‹", "›")
                                             : 0;
    const RowResult typed = run_text_field(screen, row, field, label, setting);
    if (step == 0)
        return typed;
    if (!number)
        return step_name(screen, setting, suggestions, step);
    const float notches = setting->number / field->step;
    const float next = step > 0 ? floorf(notches + 0.001f) + 1 : ceilf(notches - 0.001f) - 1;
    setting->number = clamp_float(next * field->step, field->min, field->max);
    return ROW_SET;
}

NameList row_music_names(const EditorScreen *screen) {
    const SoundBank *bank = audio_bank(screen->app->audio);
    NameList names = {0};
    for (int i = 0; i < bank->pieces.count; i++)
        if (!piece_is_layer(&bank->pieces.items[i]))
            LIST_PUSH(&names, bank->pieces.items[i].name);
    return names;
}

void draw_panel_background(EditorScreen *screen, Aabb area) {
    draw_rect(screen->app->canvas, area, UI_PANEL);
    draw_rect_outline(screen->app->canvas, area, 1, color_alpha(UI_EDGE, 0.7f));
}
