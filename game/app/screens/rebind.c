#include "app/screens/rebind.h"

#include "app/widgets/labels.h"

#define WAIT_SECONDS 5.0f
#define CELL_WIDTH 132.0f

typedef struct {
    BindingType type;
    int slot;
    const char *heading;
} Column;

static const Column KEYBOARD_COLUMNS[] = {{BINDING_KEY, 0, "rebind.key"},
                                          {BINDING_KEY, 1, "rebind.other"},
                                          {BINDING_MOUSE, 0, "rebind.mouse"}};
static const Column PAD_COLUMNS[] = {{BINDING_PAD, 0, "rebind.button"},
                                     {BINDING_PAD, 1, "rebind.other"}};

static Aabb cell_of(Aabb row, int column, int count) {
    const float right = row.max.x - (CELL_WIDTH + UI_GAP) * (float)(count - 1 - column);
    return (Aabb){{right - CELL_WIDTH, row.min.y}, {right, row.max.y}};
}

static bool run_cell(Rebind *rebind, App *app, Control control, Column column, Aabb area,
                     bool *focused) {
    const Input *input = &app->input;
    const Source source = input->bindings.sources[column.type][control][column.slot];
    const Label label =
        label_key(app, source_label(source, input->devices[input->last_device].style));
    const UiItem item = ui_button_with(
        app->ui, area,
        (UiButton){.label = source.type == SOURCE_NONE ? "" : label.text, .centered = true});
    *focused |= item.focused;
    if (item.activated)
        *rebind = (Rebind){WAIT_SECONDS, column.type, control, column.slot};
    if (!item.focused || !(ui_take(app->ui, UI_ERASE) || ui_take(app->ui, UI_DELETE)))
        return false;
    settings_bind(&app->profile->settings, column.type, control, column.slot, "");
    return true;
}

bool rebind_rows(Rebind *rebind, App *app, bool for_pad, bool *focused) {
    Ui *ui = app->ui;
    const Column *columns = for_pad ? PAD_COLUMNS : KEYBOARD_COLUMNS;
    const int count = for_pad ? COUNT_OF(PAD_COLUMNS) : COUNT_OF(KEYBOARD_COLUMNS);
    bool changed = false;
    const Aabb head = ui_list_row(ui, 18);
    for (int i = 0; i < count; i++)
        ui_text(ui, app_text(app, columns[i].heading), ui_center(cell_of(head, i, count)),
                (TextStyle){.size = 15, .color = UI_MUTED, .align = ALIGN_CENTER});
    for (int control = 0; control < CONTROL_COUNT; control++) {
        const Aabb row = ui_list_row(ui, 38);
        const Aabb name = {row.min, {cell_of(row, 0, count).min.x - UI_GAP, row.max.y}};
        draw_rect(app->canvas, name, ui_fade(ui, UI_PANEL));
        ui_text(ui, tr_name(app->language, "control", CONTROL_NAMES[control]),
                vec2(row.min.x + 18, ui_center(row).y),
                (TextStyle){.size = 20, .color = UI_TEXT, .max_width = 270});
        for (int i = 0; i < count; i++)
            changed |= run_cell(rebind, app, (Control)control, columns[i], cell_of(row, i, count),
                                focused);
    }
    if (!ui_button(ui, ui_list_row(ui, UI_ROW), app_text(app, "rebind.reset")))
        return changed;
    for (int i = 0; i < count; i++)
        settings_reset_bindings(&app->profile->settings, columns[i].type);
    return true;
}

bool rebind_event(Rebind *rebind, App *app, const SDL_Event *event, InputResult news) {
    if (rebind->wait <= 0)
        return false;
    const Source source = news.pressed;
    if (source.type == SOURCE_NONE)
        return event->type == SDL_KEYDOWN || event->type == SDL_MOUSEMOTION;
    const bool fits = source_binding_type(source) == rebind->type;
    const bool escape = source_equal(source, source_key(SDL_SCANCODE_ESCAPE));
    if (fits && (!escape || rebind->control == CONTROL_PAUSE)) {
        settings_bind(&app->profile->settings, rebind->type, rebind->control, rebind->slot,
                      source_name(source).text);
        app_apply_settings(app);
        sounds_play_ui(app->audio, UI_SOUND_ACCEPT);
    } else {
        sounds_play_ui(app->audio, UI_SOUND_BACK);
    }
    rebind->wait = 0;
    return true;
}

void rebind_draw_wait(Rebind *rebind, App *app, float seconds) {
    static const char *const ASKS[BINDING_TYPE_COUNT] = {"rebind.press_key", "rebind.press_mouse",
                                                         "rebind.press_pad"};
    if (rebind->wait <= 0)
        return;
    rebind->wait -= seconds;
    app->idle = 0;
    const Aabb box = ui_box(UI_WIDTH / 2 - 260, 280, 520, 160);
    draw_rect(app->canvas, ui_screen(app->ui), color_alpha(UI_INK, 0.72f));
    ui_panel(app->ui, box);
    ui_text(app->ui, tr_name(app->language, "control", CONTROL_NAMES[rebind->control]),
            vec2(UI_WIDTH / 2, box.min.y + 46),
            (TextStyle){.size = 30, .color = UI_TEXT, .align = ALIGN_CENTER, .bold = true});
    ui_text(app->ui, app_text(app, ASKS[rebind->type]), vec2(UI_WIDTH / 2, box.min.y + 88),
            (TextStyle){.size = 19, .color = UI_MUTED, .align = ALIGN_CENTER, .max_width = 480});
    ui_slant(app->ui, ui_box(box.min.x + 40, box.max.y - 36, 440 * rebind->wait / WAIT_SECONDS, 8),
             UI_GOLD);
}
