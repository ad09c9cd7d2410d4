// The scrolling list.
#include "view/ui/state.h"

#define BAR_ROOM 14.0f
#define WHEEL_STEP (1.5f * (UI_ROW + UI_GAP))
#define SCROLL_RATE 16.0f  // per second
#define FOCUS_MARGIN 24.0f // scrolls past the focus, to show that more rows follow

static float overflow(const OpenList *list) {
    return max_float(list->scroll->height - (list->area.max.y - list->area.min.y), 0);
}

void ui_list_begin(Ui *ui, UiScroll *scroll, Aabb area) {
    if (ui_points_at(ui, area))
        scroll->target -= ui->input.wheel * WHEEL_STEP;
    ui->list = (OpenList){.scroll = scroll, .area = area, .first_item = ui->page->count};
    ui->list_count++;
    scroll->target = clamp_float(scroll->target, 0, overflow(&ui->list));
    scroll->offset =
        lerp_float(scroll->offset, scroll->target, min_float(SCROLL_RATE * ui->seconds, 1));
    ui->list.next_y = area.min.y - scroll->offset;
    const Aabb clip = aabb_grown(area, 1);
    canvas_clip(ui->canvas, &clip);
}

Aabb ui_list_row(Ui *ui, float height) {
    OpenList *list = &ui->list;
    const float right = list->area.max.x - (overflow(list) > 0 ? BAR_ROOM : 0);
    const Aabb row = {{list->area.min.x + list->indent, list->next_y},
                      {right, list->next_y + height}};
    list->next_y += height + UI_GAP;
    return row;
}

void ui_list_indent(Ui *ui, float indent) {
    ui->list.indent = indent;
}

void ui_list_reveal(Ui *ui, Aabb area) {
    UiScroll *scroll = ui->list.scroll;
    const float most = scroll->offset + area.min.y - ui->list.area.min.y;
    const float least = scroll->offset + area.max.y - ui->list.area.max.y;
    scroll->target = min_float(max_float(scroll->target, least), most);
}

static void follow_focus(const OpenList *list, UiPage *page) {
    if (page->shown_focus == page->focus + 1 || page->focus < list->first_item ||
        page->focus >= page->count)
        return;
    page->shown_focus = page->focus + 1;
    const Aabb row = page->slots[page->focus].area;
    const float most = list->scroll->offset + row.min.y - list->area.min.y - FOCUS_MARGIN;
    const float least = list->scroll->offset + row.max.y - list->area.max.y + FOCUS_MARGIN;
    list->scroll->target = clamp_float(list->scroll->target, least, most);
}

static void run_bar(Ui *ui, const OpenList *list) {
    UiScroll *scroll = list->scroll;
    const float room = list->area.max.y - list->area.min.y;
    const float length = max_float(room * room / scroll->height, 28);
    const Aabb track = ui_box(list->area.max.x - 5, list->area.min.y, 5, room);
    if (ui_points_at(ui, aabb_grown(track, 6)) && ui->input.pointer_pressed)
        ui->dragged_bar = scroll;
    if (ui->dragged_bar == scroll) {
        const float share = (ui->pointer.y - track.min.y - length / 2) / (room - length);
        scroll->offset = scroll->target = clamp_float(share, 0, 1) * overflow(list);
    }
    const float top = (room - length) * clamp_float(scroll->offset / overflow(list), 0, 1);
    draw_rect(ui->canvas, track, ui_fade(ui, color_alpha(UI_RAISED, 0.8f)));
    draw_rect(ui->canvas, ui_box(track.min.x, track.min.y + top, 5, length),
              ui_fade(ui, ui->dragged_bar == scroll ? UI_ACCENT : UI_MUTED));
}

void ui_list_end(Ui *ui) {
    const OpenList list = ui->list;
    ui->list.scroll = NULL;
    canvas_clip(ui->canvas, NULL);
    list.scroll->height = list.next_y + list.scroll->offset - list.area.min.y - UI_GAP;
    follow_focus(&list, ui->page);
    if (overflow(&list) > 0.5f)
        run_bar(ui, &list);
}
