#include "app/screens/crew.h"

#include "app/play/hangar.h"
#include "app/screen_stack.h"
#include "app/widgets/widgets.h"
#include "view/panels.h"

static int find_seat(const Input *input, int device) {
    for (int seat = 0; seat < input->seat_count; seat++)
        if (input->seats[seat] == device)
            return seat;
    return NO_PLAYER;
}

static void join(App *app, int device) {
    Input *input = &app->input;
    if (input->seat_count == MAX_PLAYERS) {
        sounds_play_ui(app->audio, UI_SOUND_DENIED);
        return;
    }
    input->seats[input->seat_count++] = device;
    sounds_play_ui(app->audio, UI_SOUND_JOIN);
    input_rumble(input, device, app->profile->settings.rumble, 150);
}

static void leave(Input *input, int seat) {
    input->seat_count--;
    memmove(&input->seats[seat], &input->seats[seat + 1],
            (size_t)(input->seat_count - seat) * sizeof input->seats[0]);
}

static const char *device_name(const App *app, int device) {
    if (device == DEVICE_KEYBOARD)
        return app_text(app, "crew.keyboard");
    const char *name = SDL_GameControllerName(app->input.devices[device].pad);
    return name ? name : app_text(app, "options.tab.pad");
}

// Names the button of the first pad that has yet to join.
static Phrase invitation(const App *app) {
    const Input *input = &app->input;
    Label button = {"A"};
    for (int device = DEVICE_COUNT - 1; device >= FIRST_PAD; device--)
        if (input_is_connected(input, device) && find_seat(input, device) == NO_PLAYER)
            button = input_button_label(input, device, SDL_CONTROLLER_BUTTON_A);
    const bool keyboard_free = find_seat(input, DEVICE_KEYBOARD) == NO_PLAYER;
    return TR_WITH(app->language, keyboard_free ? "crew.join_any" : "crew.join_pad", button.text);
}

static void draw_seat(App *app, int seat, Aabb area) {
    const bool taken = seat < app->input.seat_count;
    const Color color = taken ? palette_for(&app->profile->settings.look).players[seat] : UI_FAINT;
    const float x = ui_center(area).x, top = area.min.y;
    const float bob = taken ? 4 * sinf(2 * ui_age(app->ui) + (float)seat) : 0;
    char mark[NAME_SIZE];
    snprintf(mark, sizeof mark, "ui/mark_%d", seat + 1);
    draw_cut_panel(
        app->canvas, area, 18,
        ui_fade(app->ui, color_alpha(color_mix(UI_PANEL, color, 0.08f), taken ? 1 : 0.9f)),
        ui_fade(app->ui, taken ? color : UI_EDGE));
    if (taken) {
        draw_cut_panel_trim(app->canvas, area, 18, ui_fade(app->ui, color));
        draw_glow(app->canvas, vec2(x, top + 170), 120, ui_fade(app->ui, color_alpha(color, 0.3f)));
    }
    widget_ship(app, NULL, seat, vec2(x, top + 170 + bob), 124, taken ? 1 : 0.14f);
    ui_sprite(app->ui, mark, vec2(area.min.x + 34, top + 36), 34, color);
    ui_text(app->ui, TR_WITH(app->language, "crew.player", phrase_number(seat + 1).text).text,
            vec2(area.min.x + 58, top + 36), (TextStyle){.size = 24, .color = color, .bold = true});
    TextStyle style = {.size = 24, .color = UI_TEXT, .align = ALIGN_CENTER, .max_width = 226};
    style.bold = taken;
    style.color = taken ? UI_TEXT : UI_MUTED;
    ui_text(app->ui, app_text(app, taken ? "crew.ready" : "crew.free"), vec2(x, top + 296), style);
    style = (TextStyle){.size = 17, .color = UI_MUTED, .align = ALIGN_CENTER, .max_width = 220};
    const Phrase invite = invitation(app);
    ui_paragraph(app->ui, taken ? device_name(app, app->input.seats[seat]) : invite.text,
                 vec2(x, top + 324), style);
}

static void run_frame(App *app, Screen *screen, float seconds) {
    (void)screen;
    (void)seconds;
    Input *input = &app->input;
    for (int seat = input->seat_count - 1; seat >= 0; seat--)
        if (!input_is_connected(input, input->seats[seat]))
            leave(input, seat);
    ui_heading(app->ui, app_text(app, "title.crew"), app_text(app, "crew.caption"));
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        const float drop = 30 * (1 - ui_arrival(app->ui, seat));
        draw_seat(app, seat, ui_box(UI_MARGIN + 286 * (float)seat, 166 + drop, 262, 400));
    }
    ui_text(app->ui, app_text(app, "crew.about"), vec2(UI_WIDTH / 2, 608),
            (TextStyle){.size = 19, .color = UI_MUTED, .align = ALIGN_CENTER, .max_width = 1120});

    const int seat = find_seat(input, input->last_device);
    const bool can_leave = seat != NO_PLAYER && input->seat_count > 1;
    const UiPrompt prompts[] = {
        {UI_ACCEPT, app_text(app, seat == NO_PLAYER ? "crew.join" : "crew.done"), NULL},
        {UI_BACK, app_text(app, can_leave ? "crew.leave" : "ui.back"), NULL}};
    hangar_prompts(app, prompts, COUNT_OF(prompts), UI_PREVIOUS_TAB, (HangarRequest){0});
    const bool accepted = ui_take(app->ui, UI_ACCEPT), backed = ui_back(app->ui);
    if (accepted && seat == NO_PLAYER)
        join(app, input->last_device);
    else if (backed && can_leave)
        leave(input, seat);
    else if (accepted || backed)
        app_pop(app);
}

static const ScreenType CREW = {.name = "crew", .frame = run_frame};

void crew_open(App *app) {
    if (app->input.seat_count <= 1) {
        app->input.seats[0] = app->input.last_device;
        app->input.seat_count = 1;
    }
    app_push(app, NEW(Screen), &CREW);
}
