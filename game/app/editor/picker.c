#include "app/editor/picker.h"

#define CELL_HEIGHT 26.0f
#define CELL_GAP 3.0f

enum { IDS_A_SORT = 1000 };

static int number_of(PickerId id) {
    return (int)id.sort * IDS_A_SORT + id.index;
}

bool picker_is_open(const EditorScreen *screen, PickerId id) {
    return screen->open_picker == number_of(id);
}

void picker_close(EditorScreen *screen) {
    screen->open_picker = 0;
}

void picker_button(EditorScreen *screen, Aabb area, PickerId id, const char *label) {
    Ui *ui = screen->app->ui;
    const bool open = picker_is_open(screen, id);
    const UiItem item = ui_button_with(ui, area, (UiButton){.selected = open});
    const Vec2 at = vec2(area.max.x - 15, ui_center(area).y);
    const float way = open ? -3 : 3;
    const Vec2 arrow[] = {{at.x - 5, at.y - way}, {at.x + 5, at.y - way}, {at.x, at.y + way}};
    if (item.visible) {
        ui_text(ui, label, vec2(area.min.x + 12, at.y),
                (TextStyle){.size = 15,
                            .color = open ? UI_GOLD : UI_TEXT,
                            .bold = true,
                            .max_width = at.x - area.min.x - 20});
        draw_convex(screen->app->canvas, arrow, COUNT_OF(arrow), open ? UI_GOLD : UI_ACCENT);
    }
    if (item.activated) {
        screen->open_picker = open ? 0 : number_of(id);
        screen->just_opened = !open;
    }
}

int picker_grid(EditorScreen *screen, const PickerChoice *choices, int count, int columns,
                int current) {
    Ui *ui = screen->app->ui;
    const int rows = (count + columns - 1) / columns;
    const Aabb grid = ui_list_row(ui, (float)rows * (CELL_HEIGHT + CELL_GAP) - CELL_GAP);
    const float pitch = (grid.max.x - grid.min.x + CELL_GAP) / (float)columns;
    if (screen->just_opened)
        ui_list_reveal(ui, grid);
    screen->just_opened = false;
    int picked = NOTHING_PICKED;
    for (int i = 0; i < count; i++) {
        const int row = i / columns;
        const Aabb cell = ui_box(grid.min.x + pitch * (float)(i % columns),
                                 grid.min.y + (CELL_HEIGHT + CELL_GAP) * (float)row,
                                 pitch - CELL_GAP, CELL_HEIGHT);
        const UiItem item = ui_button_with(ui, cell,
                                           (UiButton){.label = choices[i].label,
                                                      .disabled = choices[i].disabled,
                                                      .selected = i == current,
                                                      .centered = true});
        if (item.focused)
            screen->tip = choices[i].tip;
        if (item.activated)
            picked = i;
    }
    if (picked != NOTHING_PICKED)
        picker_close(screen);
    return picked;
}
