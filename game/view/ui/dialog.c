// The modal dialog.
#include "view/panels.h"
#include "view/ui/state.h"

#define DIALOG_WIDTH 640.0f
#define DIALOG_PADDING 32.0f

// Returns the area for the answer buttons.
static Aabb draw_dialog(Ui *ui, const UiDialog *dialog) {
    const float inner = DIALOG_WIDTH - 2 * DIALOG_PADDING;
    const TextStyle body = {.size = 20, .color = UI_MUTED, .max_width = inner};
    const char *text = dialog->text ? dialog->text : "";
    const float height = measure_paragraph(ui->canvas, text, body) + 180;
    const Aabb box =
        ui_box((UI_WIDTH - DIALOG_WIDTH) / 2, (UI_HEIGHT - height) / 2, DIALOG_WIDTH, height);
    const float left = box.min.x + DIALOG_PADDING;
    draw_rect(ui->canvas, ui->screen, ui_fade(ui, color_alpha(UI_INK, 0.72f)));
    draw_cut_panel(ui->canvas, box, ui_corner_cut(box), ui_fade(ui, UI_PANEL),
                   ui_fade(ui, UI_EDGE));
    draw_cut_panel_trim(ui->canvas, box, ui_corner_cut(box), ui_fade(ui, UI_GOLD));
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
