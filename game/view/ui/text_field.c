// The text field: one line of UTF-8, with an input method's unfinished text shown at the cursor.
#include "editor/text/steps.h"
#include "platform/clipboard.h"
#include "view/ui/state.h"

#define LABEL_SHARE 0.4f
#define BLINK_SECONDS 1.0f

static void erase(FieldEdit *field, size_t from, size_t to) {
    if (field->all_selected) {
        from = 0;
        to = strlen(field->text);
    }
    memmove(field->text + from, field->text + to, strlen(field->text + to) + 1);
    field->cursor = from;
    field->all_selected = false;
}

// Inserts whole characters while they fit. Line ends and other control characters are dropped.
static void insert(FieldEdit *field, const char *typed, size_t size) {
    erase(field, field->cursor, field->cursor);
    for (size_t at = 0, next; typed[at] != '\0'; at = next) {
        next = step_next_character(typed, at);
        if ((unsigned char)typed[at] < ' ')
            continue;
        if (strlen(field->text) + next - at >= size)
            return;
        char *cursor = field->text + field->cursor;
        memmove(cursor + (next - at), cursor, strlen(cursor) + 1);
        memcpy(cursor, typed + at, next - at);
        field->cursor += next - at;
    }
}

// A field has no partial selection, so these take all of its text.
static void follow_shortcuts(Ui *ui) {
    FieldEdit *field = &ui->field;
    const bool cut = ui_take(ui, UI_CUT), copy = cut || ui_take(ui, UI_COPY);
    if (!copy && !ui_take(ui, UI_SELECT_ALL))
        return;
    field->all_selected = true;
    field->cursor = strlen(field->text);
    if (copy && field->cursor > 0 && clipboard_copy(field->text) && cut)
        erase(field, 0, field->cursor);
}

static void edit(Ui *ui, size_t size) {
    FieldEdit *field = &ui->field;
    if (ui->input.typed[0] != '\0')
        insert(field, ui->input.typed, size < sizeof field->text ? size : sizeof field->text);
    follow_shortcuts(ui);
    if (ui_take(ui, UI_ERASE))
        erase(field, step_previous_character(field->text, field->cursor), field->cursor);
    else if (ui_take(ui, UI_DELETE))
        erase(field, field->cursor, step_next_character(field->text, field->cursor));
    else if (ui_take(ui, UI_LEFT))
        field->cursor = step_previous_character(field->text, field->cursor);
    else if (ui_take(ui, UI_RIGHT))
        field->cursor = step_next_character(field->text, field->cursor);
    else if (ui_take(ui, UI_HOME) || ui_take(ui, UI_UP))
        field->cursor = 0;
    else if (ui_take(ui, UI_END) || ui_take(ui, UI_DOWN))
        field->cursor = strlen(field->text);
    else
        return;
    field->all_selected = false;
}

static void draw_editing(Ui *ui, Aabb box, TextStyle style) {
    const FieldEdit *field = &ui->field;
    char before[UI_TEXT_SIZE];
    snprintf(before, sizeof before, "%.*s", (int)field->cursor, field->text);
    const float before_width = measure_text(ui->canvas, before, style), y = ui_center(box).y;
    const Aabb room = {{box.min.x, box.min.y + 3}, {box.max.x - 2, box.max.y - 3}};
    const CompositionPlace place =
        ui_place_composition(ui, &ui->input.composing, box.min.x + before_width, room, style);
    const float left = place.whole.min.x - before_width, caret = place.clause.max.x;
    Aabb clip = box;
    if (ui->list.scroll) {
        clip.min.y = max_float(clip.min.y, ui->list.area.min.y);
        clip.max.y = clamp_float(ui->list.area.max.y, clip.min.y, clip.max.y);
    }
    canvas_clip(ui->canvas, &clip);
    if (field->all_selected)
        draw_rect(ui->canvas, ui_box(left, box.min.y + 3, before_width, box.max.y - box.min.y - 6),
                  color_alpha(UI_ACCENT, 0.35f));
    ui_text(ui, before, vec2(left, y), style);
    ui_text(ui, field->text + field->cursor, vec2(place.whole.max.x, y), style);
    ui_draw_composition(ui, &ui->input.composing, place, style);
    if (fmodf(ui->page->age, BLINK_SECONDS) < BLINK_SECONDS * 0.65f)
        draw_rect(ui->canvas, ui_box(caret, y - style.size / 2, 2, style.size), UI_ACCENT);
    canvas_clip(ui->canvas, ui->list.scroll ? &ui->list.area : NULL);
}

static void draw_field(Ui *ui, Aabb area, UiItem item, const char *label, const char *text) {
    const float label_width = label ? (area.max.x - area.min.x) * LABEL_SHARE : 0;
    Aabb box = aabb_grown(area, -4);
    box.min.x += label_width;
    ui_draw_row(ui, area, item, label, label_width);
    draw_panel(ui->canvas, box, 4, ui_fade(ui, UI_INK), ui_fade(ui, text ? UI_RAISED : UI_ACCENT));
    box.min.x += 8;
    box.max.x -= 8;
    TextStyle style = {.size = ui_text_size(area), .color = UI_TEXT};
    if (!text) {
        draw_editing(ui, box, style);
        return;
    }
    style.max_width = box.max.x - box.min.x;
    ui_text(ui, text, vec2(box.min.x, ui_center(box).y), style);
}

// Returns whether it changed `text`.
static bool finish_editing(Ui *ui, Aabb area, char *text, size_t size) {
    FieldEdit *field = &ui->field;
    const bool clicked = ui->input.pointer_pressed, inside = ui_points_at(ui, area);
    field->all_selected &= !clicked;
    ui->input.pointer_pressed = false;
    if (ui_back(ui)) {
        field->page = NULL;
        return false;
    }
    if (!ui_take(ui, UI_ACCEPT) && !ui_take(ui, UI_NEXT_TAB) && !(clicked && !inside))
        return false;
    field->page = NULL;
    sounds_play_ui(ui->audio, UI_SOUND_ACCEPT);
    const bool changed = strcmp(text, field->text) != 0;
    string_set(text, size, field->text);
    return changed;
}

bool ui_text_field(Ui *ui, Aabb area, const char *label, char *text, size_t size) {
    FieldEdit *field = &ui->field;
    const UiItem item = ui_item(ui, area, true);
    const int index = ui->page->count - 1;
    bool changed = false;
    if (field->page == ui->page && field->item == index) {
        edit(ui, size);
        changed = finish_editing(ui, area, text, size);
    } else if (item.activated && strlen(text) < sizeof field->text) {
        *field = (FieldEdit){.page = ui->page, .item = index, .all_selected = true};
        string_set(field->text, sizeof field->text, text);
        field->cursor = strlen(field->text);
        ui->page->focus = index;
    }
    const bool editing = field->page == ui->page && field->item == index;
    field->called |= editing;
    if (item.visible)
        draw_field(ui, area, item, label, editing ? NULL : text);
    return changed;
}
