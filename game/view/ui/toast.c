// Toasts: short messages that appear over every screen and expire.
#include "base/text/unicode.h"
#include "view/panels.h"
#include "view/ui/state.h"

#define TOAST_WIDTH 720.0f
#define TOAST_FADE 0.2f // seconds
#define NOTE_SECONDS 2.6f
#define PROBLEM_SECONDS 9.0f
#define CHARACTERS_A_SECOND 20.0f

static void drop_toast(Ui *ui, int index) {
    ui->toast_count--;
    memmove(&ui->toasts[index], &ui->toasts[index + 1],
            (size_t)(ui->toast_count - index) * sizeof(Toast));
}

void ui_drop_toast(Ui *ui, const char *text) {
    for (int i = ui->toast_count - 1; i >= 0; i--)
        if (strcmp(ui->toasts[i].text, text) == 0)
            drop_toast(ui, i);
}

void ui_toast(Ui *ui, ToastKind kind, const char *text) {
    Toast toast = {.kind = kind};
    string_set(toast.text, sizeof toast.text, text);
    toast.life = max_float(kind == TOAST_PROBLEM ? PROBLEM_SECONDS : NOTE_SECONDS,
                           (float)utf8_count(toast.text) / CHARACTERS_A_SECOND);
    ui_drop_toast(ui, toast.text);
    if (ui->toast_count == MAX_TOASTS)
        drop_toast(ui, 0);
    ui->toasts[ui->toast_count++] = toast;
}

// Returns the room that it takes.
static float draw_toast(Ui *ui, const Toast *toast, float bottom) {
    TextStyle style = {.size = 18, .color = UI_TEXT};
    const Color color = toast->kind == TOAST_PROBLEM ? UI_BAD : UI_ACCENT;
    style.max_width = min_float(measure_text(ui->canvas, toast->text, style) + 4, TOAST_WIDTH);
    const float height = measure_paragraph(ui->canvas, toast->text, style) + 20;
    const float width = style.max_width + 50;
    ui->opacity = ui_ease(min_float(toast->age, toast->life - toast->age) / TOAST_FADE);
    const Aabb box =
        ui_box(ui->screen.max.x - 24 - width * ui->opacity, bottom - height, width, height);
    draw_cut_panel(ui->canvas, box, 8, ui_fade(ui, UI_PANEL),
                   ui_fade(ui, color_alpha(color, 0.7f)));
    ui_slant(ui, ui_box(box.min.x + 15, box.min.y + 13, 6, 17), color);
    ui_paragraph(ui, toast->text, vec2(box.min.x + 34, box.min.y + 10), style);
    return (height + UI_GAP) * ui->opacity;
}

void ui_keep_toasts_above(Ui *ui, float share) {
    ui->toast_floor = share;
}

bool ui_draw_toasts(Ui *ui, float seconds) {
    const Vec2 size = canvas_use_screen(ui->canvas, 1);
    canvas_set_blend(ui->canvas, BLEND_NORMAL);
    ui->screen = (Aabb){{0, 0}, size};
    float bottom = size.y - max_float(24, ui->toast_floor * size.y);
    for (int i = ui->toast_count - 1; i >= 0; i--) {
        ui->toasts[i].age += seconds;
        if (ui->toasts[i].age >= ui->toasts[i].life)
            drop_toast(ui, i);
        else
            bottom -= draw_toast(ui, &ui->toasts[i], bottom);
    }
    return ui->toast_count > 0;
}
