#include "app/screens/pads/pad_list.h"

#include "app/screen_stack.h"
#include "app/screens/pads/picture.h"
#include "app/screens/pads/setup_screen.h"
#include "app/widgets/labels.h"
#include "platform/host.h"
#include "platform/pads/joysticks.h"

#define ROW_HEIGHT 72.0f
#define BUTTON_WIDTH 140.0f

typedef struct {
    Screen screen;
    UiScroll scroll;
    SDL_JoystickID resetting; // the pad that the question is about, or -1
} PadList;

static const struct {
    const char *name;
    uint32_t color;
} STATES[] = {[MAPPED_BY_NONE] = {"none", 0xff7a5cu},
              [MAPPED_BY_SDL] = {"known", 0x93a5c6u},
              [MAPPED_BY_USER] = {"own", 0x58e1ffu}};

Phrase pad_list_summary(const App *app) {
    const int count = app->joysticks->plugged.count;
    int unmapped = 0;
    for (int i = 0; i < count; i++)
        unmapped += app->joysticks->plugged.items[i].mapped_by == MAPPED_BY_NONE;
    const char *key = unmapped > 0 ? "pads.count.unmapped"
                      : count > 0  ? "pads.count"
                                   : "pads.count.none";
    return TR_WITH(app->language, key, phrase_number(unmapped > 0 ? unmapped : count).text);
}

// Returns whether it has the focus.
static bool run_row(App *app, PadList *list, const Joystick *joystick) {
    Ui *ui = app->ui;
    const Aabb row = ui_list_row(ui, ROW_HEIGHT);
    const Aabb reset_area =
        ui_box(row.max.x - 14 - BUTTON_WIDTH, row.min.y + 14, BUTTON_WIDTH, UI_ROW);
    const Aabb setup_area =
        ui_box(reset_area.min.x - UI_GAP - BUTTON_WIDTH, reset_area.min.y, BUTTON_WIDTH, UI_ROW);
    const float left = row.min.x + 20, width = setup_area.min.x - left - 12;
    const Color color = RGB(STATES[joystick->mapped_by].color);
    draw_rect(app->canvas, row, ui_fade(ui, UI_PANEL));
    draw_rect(app->canvas, ui_box(row.min.x, row.min.y, 4, ROW_HEIGHT), ui_fade(ui, color));
    ui_text(ui, label_pad_name(app, joystick->name), vec2(left, row.min.y + 24),
            (TextStyle){.size = 21, .color = UI_TEXT, .bold = true, .max_width = width});
    ui_text(ui, tr_name(app->language, "pads.state", STATES[joystick->mapped_by].name),
            vec2(left, row.min.y + 50),
            (TextStyle){.size = 17, .color = color, .max_width = width});
    const UiItem setup = ui_button_with(
        ui, setup_area, (UiButton){.label = app_text(app, "pads.set_up"), .centered = true});
    const UiItem reset =
        ui_button_with(ui, reset_area,
                       (UiButton){.label = app_text(app, "pads.reset"),
                                  .disabled = joystick->mapped_by != MAPPED_BY_USER,
                                  .centered = true});
    if (setup.activated)
        pad_setup_open(app, joystick->id);
    if (reset.activated)
        list->resetting = joystick->id;
    return setup.focused || reset.focused;
}

static PadPicture picture_in_use(const Device *device) {
    PadPicture picture = {.style = device->style};
    for (PadPart part = 0; part < PART_COUNT; part++) {
        const PartInfo *info = &PAD_PARTS[part];
        picture.states[part] =
            device_has(device, pad_part_source(part)) ? PART_KNOWN : PART_MISSING;
        picture.values[part] = info->sign != 0
                                   ? max_float(device->axes[info->axis] * (float)info->sign, 0)
                                   : (float)device->buttons[info->button];
    }
    return picture;
}

static void draw_details(App *app, const Joystick *joystick, Aabb area) {
    const int device = joystick ? input_pad_device(&app->input, joystick->id) : NO_DEVICE;
    const PadPicture picture =
        device != NO_DEVICE ? picture_in_use(&app->input.devices[device]) : (PadPicture){0};
    const Aabb inside = aabb_grown(area, -24);
    TextStyle style = {.size = 18, .color = UI_MUTED, .max_width = inside.max.x - inside.min.x};
    ui_panel(app->ui, area);
    pad_picture_draw(app, &picture, vec2(ui_center(area).x, inside.min.y + 114), 0.56f);
    ui_paragraph(
        app->ui,
        tr_name(app->language, "pads.about", joystick ? STATES[joystick->mapped_by].name : "empty"),
        vec2(inside.min.x, inside.min.y + 244), style);
    if (device != NO_DEVICE)
        app->idle = 0; // keep drawing, to show the sticks moving
}

static void ask_about_reset(App *app, PadList *list, const Joystick *joystick) {
    const char *name = label_pad_name(app, joystick->name);
    const Phrase text = TR_WITH(app->language, "pads.reset.about", name);
    const int answer =
        ui_dialog(app->ui, (UiDialog){app_text(app, "pads.reset.title"),
                                      text.text,
                                      {app_text(app, "pads.reset"), app_text(app, "pads.keep")},
                                      1});
    if (answer != UI_UNANSWERED)
        list->resetting = -1;
    if (answer != 0)
        return;
    Diagnostics diagnostics = {0};
    const RemapResult result = joysticks_reset(app->joysticks, joystick, &diagnostics);
    input_reopen_pads(&app->input);
    app_report(app, &diagnostics);
    if (result != REMAP_SAVED)
        ui_toast(app->ui, TOAST_PROBLEM, TR_WITH(app->language, "pads.unsaved", name).text);
    if (joystick->mapped_by == MAPPED_BY_NONE)
        ui_toast(app->ui, TOAST_PROBLEM, label_pad_advice(app, joystick->name).text);
    list->screen.page.focus = 2 * (int)(joystick - app->joysticks->plugged.items);
}

static void run_frame(App *app, Screen *screen, float seconds) {
    (void)seconds;
    PadList *list = (PadList *)screen;
    Ui *ui = app->ui;
    const Joysticks *joysticks = app->joysticks;
    const Joystick *focused = joysticks->plugged.count > 0 ? &joysticks->plugged.items[0] : NULL;
    const Aabb area = ui_box(UI_MARGIN, 140, 716, 494);
    ui_heading(ui, app_text(app, "option.pads"), pad_list_summary(app).text);
    ui_list_begin(ui, &list->scroll, area);
    for (int i = 0; i < joysticks->plugged.count; i++)
        if (run_row(app, list, &joysticks->plugged.items[i]))
            focused = &joysticks->plugged.items[i];
    ui_list_end(ui);
    if (!focused)
        ui_text(
            ui, app_text(app, host_is_browser() ? "pads.empty.browser" : "pads.empty"),
            ui_center(area),
            (TextStyle){.size = 24, .color = UI_MUTED, .align = ALIGN_CENTER, .max_width = 680});
    draw_details(app, focused, ui_box(820, 140, 380, 494));
    ui_default_prompts(ui);
    const Joystick *resetting = joysticks_find(joysticks, list->resetting);
    if (resetting)
        ask_about_reset(app, list, resetting);
    else if (ui_back(ui))
        app_pop(app);
}

static const ScreenType PAD_LIST = {.name = "pads", .frame = run_frame};

void pad_list_open(App *app) {
    PadList *list = NEW(PadList);
    list->resetting = -1;
    app_push(app, &list->screen, &PAD_LIST);
}
