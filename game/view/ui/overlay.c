// What lies over a page: dialogs and toasts.
#include "view/plates.h"
#include "view/ui/state.h"

#define DIALOG_WIDTH 640.0f
#define DIALOG_PADDING 32.0f
#define TOAST_WIDTH 720.0f
#define TOAST_FADE 0.2f // seconds
#define NOTE_SECONDS 2.6f
#define PROBLEM_SECONDS 9.0f

// Returns the strip for the answers.
static Aabb draw_dialog(Ui *ui, const UiDialog *dialog) {
    const float inner = DIALOG_WIDTH - 2 * DIALOG_PADDING;
    const TextStyle body = {.size = 20, .color = UI_MUTED, .max_width = inner};
    const char *text = dialog->text ? dialog->text : "";
    const float height = measure_paragraph(ui->canvas, text, body) + 180;
    const Aabb box =
        ui_box((UI_WIDTH - DIALOG_WIDTH) / 2, (UI_HEIGHT - height) / 2, DIALOG_WIDTH, height);
    const float left = box.min.x + DIALOG_PADDING;
    draw_rect(ui->canvas, ui->screen, ui_fade(ui, color_alpha(UI_INK, 0.72f)));
    draw_plate(ui->canvas, box, ui_corner_cut(box), ui_fade(ui, UI_PANEL), ui_fade(ui, UI_EDGE));
    draw_plate_trim(ui->canvas, box, ui_corner_cut(box), ui_fade(ui, UI_GOLD));
    ui_text(ui, dialog->title, vec2(left, box.min.y + 46),
            (TextStyle){.size = 28, .color = UI_TEXT, .bold = true, .max_width = inner});
    ui_paragraph(ui, text, vec2(left, box.min.y + 78), body);
    return ui_box(left, box.max.y - DIALOG_PADDING - UI_ROW, inner, UI_ROW);
}

static int run_answers(Ui *ui, const UiDialog *dialog, Aabb strip) {
    int count = 0, answer = UI_UNANSWERED;
    while (count < UI_MAX_ANSWERS && dialog->answers[count])
        count++;
    const float width = (strip.max.x - strip.min.x + UI_GAP) / (float)max_int(count, 1) - UI_GAP;
    for (int i = 0; i < count; i++)
        if (ui_button(ui, ui_cut_left(&strip, width), dialog->answers[i]))
            answer = i;
    ui_navigate(ui);
    return ui_back(ui) ? count - 1 : answer;
}

int ui_dialog(Ui *ui, UiDialog dialog) {
    UiPage *covered = ui->page;
    const float opacity = ui->opacity;
    if (!covered->modal)
        ui->dialog_page = (UiPage){.focus = dialog.safe_answer};
    ui->page = &ui->dialog_page;
    ui->page->age += ui->seconds;
    ui->page->count = 0;
    ui->opacity *= ui_arrival(ui, 0);
    ui->inert = !covered->modal; // the press that opened it does not answer it
    ui->field.page = NULL;
    const int answer = run_answers(ui, &dialog, draw_dialog(ui, &dialog));
    ui->page = covered;
    ui->opacity = opacity;
    ui->inert = true;
    ui->had_dialog = answer == UI_UNANSWERED;
    return answer;
}

static void drop_toast(Ui *ui, int index) {
    ui->toast_count--;
    memmove(&ui->toasts[index], &ui->toasts[index + 1],
            (size_t)(ui->toast_count - index) * sizeof(Toast));
}

void ui_toast(Ui *ui, ToastKind kind, const char *text) {
    Toast toast = {.kind = kind, .life = kind == TOAST_PROBLEM ? PROBLEM_SECONDS : NOTE_SECONDS};
    string_set(toast.text, sizeof toast.text, text);
    for (int i = ui->toast_count - 1; i >= 0; i--)
        if (strcmp(ui->toasts[i].text, toast.text) == 0)
            drop_toast(ui, i);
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
    draw_plate(ui->canvas, box, 8, ui_fade(ui, UI_PANEL), ui_fade(ui, color_alpha(color, 0.7f)));
    ui_slant(ui, ui_box(box.min.x + 15, box.min.y + 13, 6, 17), color);
    ui_paragraph(ui, toast->text, vec2(box.min.x + 34, box.min.y + 10), style);
    return (height + UI_GAP) * ui->opacity;
}

bool ui_draw_toasts(Ui *ui, float seconds) {
    const Vec2 size = canvas_use_screen(ui->canvas, 1);
    canvas_set_blend(ui->canvas, BLEND_NORMAL);
    ui->screen = (Aabb){{0, 0}, size};
    float bottom = size.y - 24;
    for (int i = ui->toast_count - 1; i >= 0; i--) {
        ui->toasts[i].age += seconds;
        if (ui->toasts[i].age >= ui->toasts[i].life)
            drop_toast(ui, i);
        else
            bottom -= draw_toast(ui, &ui->toasts[i], bottom);
    }
    return ui->toast_count > 0;
}
