#include "app/play/death_screen.h"

#include "app/play/defeat_card.h"
#include "app/play/defeat_text.h"
#include "app/play/feedback.h"
#include "app/screen_stack.h"
#include "app/widgets/labels.h"
#include "view/death/close_up.h"
#include "view/death/marks.h"
#include "view/death/tags.h"
#include "view/panels.h"

#define PREPARE_SECONDS 0.03 // of a frame; only a very crowded level needs more than one
#define FADE_IN 0.2f         // seconds
#define SETTLE_SECONDS 1.5f  // from the contact until nothing moves
#define CARD_WIDTH 760.0f
#define BUTTON_WIDTH 220.0f
#define EDGE 20.0f

typedef struct {
    PlayMenu menu;
    DeathReplay *replay;
    bool ready;
    CloseUp camera;
    Lens lens;  // of the last frame drawn
    float age;  // seconds since the replay last started
    float held; // seconds since the contact
} DeathScreen;

typedef struct {
    float scale; // of the text
    Aabb timeline, card, buttons;
    Aabb stage; // what the others leave clear
} Layout;

static Layout lay_out(const App *app) {
    const Aabb screen = ui_screen(app->ui);
    const float scale = clamp_float(app->profile->settings.look.hud_size, 1, 1.5f);
    const float height = DEFEAT_CARD_HEIGHT * scale + 20;
    const float width =
        min_float((CARD_WIDTH + BUTTON_WIDTH) * scale + 90, screen.max.x - screen.min.x - 2 * EDGE);
    const float left = (UI_WIDTH - width) / 2, top = screen.max.y - EDGE - height;
    Layout layout = {.scale = scale,
                     .timeline = ui_box(left, screen.min.y + 12, width, 36 * scale),
                     .buttons = ui_box(left, top, width, height)};
    layout.card = ui_cut_left(&layout.buttons, width - BUTTON_WIDTH - UI_GAP);
    layout.stage =
        (Aabb){{screen.min.x + EDGE, layout.timeline.max.y + 14}, {screen.max.x - EDGE, top - 10}};
    return layout;
}

static void start(App *app, DeathScreen *death) {
    death_replay_restart(death->replay);
    scene_reset(app->scene, death_replay_world(death->replay));
    death->camera = close_up_start(scene_camera_lens(app->scene, 1), canvas_pixels(app->canvas));
    death->age = death->held = 0;
}

static void prepare(App *app, DeathScreen *death) {
    for (const double end = app_clock() + PREPARE_SECONDS; !death->ready && app_clock() < end;)
        death->ready = death_replay_prepare(death->replay);
    if (death->ready)
        start(app, death);
}

static void advance(App *app, DeathScreen *death, float seconds) {
    const World *world = death_replay_world(death->replay);
    death->age += seconds;
    if (death_replay_is_held(death->replay)) {
        death->held += seconds;
        return;
    }
    death_replay_advance(death->replay, seconds);
    while (death_replay_next_tick(death->replay)) {
        scene_tick(app->scene, world);
        feedback_play_sounds(app, world, death->lens);
    }
    if (death_replay_is_held(death->replay))
        sounds_play_ui(app->audio, UI_SOUND_RANK);
}

static Aabb in_pixels(Lens lens, Aabb area) {
    return (Aabb){lens_to_pixel(lens, area.min), lens_to_pixel(lens, area.max)};
}

static void draw_replay(App *app, DeathScreen *death, const Layout *layout, float seconds) {
    const Defeat *defeat = &death->menu.play->result.defeat;
    const Lens page = canvas_lens(app->canvas);
    const Aabb stage = in_pixels(page, layout->stage);
    const Spotlight spotlight = spotlight_of(death->replay, defeat);
    close_up_follow(&death->camera, &spotlight, &app->profile->settings.look, seconds);
    death->lens = close_up_lens(&death->camera, stage);
    // The floor is dimmed, so it can keep the detail that it had in play.
    canvas_limit_tile_detail(app->canvas, scene_camera_lens(app->scene, 1).scale);
    const Frame frame =
        scene_draw(app->scene, death_replay_world(death->replay),
                   (SceneView){death_replay_between_ticks(death->replay), .lens = &death->lens});
    canvas_limit_tile_detail(app->canvas, 0);
    spotlight_dim_the_rest(&spotlight, &frame);
    death_marks_draw(&spotlight, &frame, page.scale, death->held);
    death_tags_draw(&spotlight, &frame, stage, page.scale * layout->scale,
                    (TagTexts){.killer = defeat_killer_label(app->language, defeat),
                               .threat = defeat_threat_label(app->language, defeat),
                               .victim = defeat_victim_label(app->language, defeat)});
    ui_use_lens(app->ui);
    if (death->age < FADE_IN)
        draw_rect(app->canvas, ui_screen(app->ui), color_alpha(UI_INK, 1 - death->age / FADE_IN));
}

static void draw_timeline(App *app, const DeathScreen *death, const Layout *layout) {
    const Aabb area = layout->timeline;
    const float y = ui_center(area).y, scale = layout->scale;
    ui_panel(app->ui, area);
    TextStyle style = {.size = 18 * scale, .color = UI_GOLD, .bold = true};
    const float title =
        ui_text(app->ui, app_text(app, "death.replay"), vec2(area.min.x + 18, y), style);
    const Aabb bar = {{area.min.x + title + 38, y - 2}, {area.max.x - 160 * scale, y + 2}};
    ui_slant(app->ui, bar, UI_EDGE);
    if (!death->ready)
        return;
    const float length = (float)death_replay_trace(death->replay)->length;
    const float time = death_replay_time(death->replay);
    ui_slant(app->ui, (Aabb){bar.min, {lerp_float(bar.min.x, bar.max.x, time / length), bar.max.y}},
             UI_GOLD);
    char left[NAME_SIZE];
    snprintf(left, sizeof left, "%.2f", max_float((length - time) / TICKS_PER_SECOND, 0.01f));
    const bool held = death_replay_is_held(death->replay);
    style.align = ALIGN_RIGHT;
    style.color = held ? UI_GOLD : UI_TEXT;
    ui_text(app->ui, TR_WITH(app->language, held ? "death.contact" : "death.before", left).text,
            vec2(area.max.x - 18, y), style);
}

// `key` is a shortcut on the keyboard, or NULL.
static bool button(App *app, Aabb area, const char *label, const char *key) {
    const UiButton look = {label, .detail = app->input.last_device == DEVICE_KEYBOARD ? key : NULL};
    draw_cut_panel(app->canvas, area, 8, UI_PANEL, UI_PANEL);
    return ui_button_with(app->ui, area, look).activated;
}

static void run_buttons(App *app, DeathScreen *death, Aabb column) {
    Play *play = death->menu.play;
    const float height = (column.max.y - column.min.y - 2 * UI_GAP) / 3;
    const Label retry_key = label_control(app, DEVICE_KEYBOARD, CONTROL_RETRY);
    if (button(app, ui_cut_top(&column, height), app_text(app, "death.again"), NULL) &&
        death->ready)
        start(app, death);
    if (button(app, ui_cut_top(&column, height), play_retry_label(app, play), retry_key.text))
        play_request(app, play, PLAY_RETRY);
    if (button(app, column, app_text(app, "ui.back"), app->menu_input.labels[UI_BACK]) ||
        ui_back(app->ui))
        app_pop(app);
}

static void run_frame(App *app, Screen *screen, float seconds) {
    DeathScreen *death = (DeathScreen *)screen;
    const Layout layout = lay_out(app);
    if (death->ready)
        advance(app, death, seconds);
    else
        prepare(app, death);
    if (death->ready)
        draw_replay(app, death, &layout, seconds);
    draw_timeline(app, death, &layout);
    defeat_card_draw(app, &death->menu.play->result.defeat, layout.card);
    run_buttons(app, death, layout.buttons);
    if (death->held > SETTLE_SECONDS)
        app_rest(app);
}

static bool handle_event(App *app, Screen *screen, const SDL_Event *event, InputResult news) {
    (void)event;
    Play *play = ((PlayMenu *)screen)->play;
    if (news.controls & CONTROL_BIT(CONTROL_RETRY))
        play_request(app, play, PLAY_RETRY);
    else if (news.controls & CONTROL_BIT(CONTROL_HITBOXES))
        play_inspect(app, play);
    else
        return false;
    return true;
}

static void close_screen(App *app, Screen *screen) {
    (void)app;
    death_replay_free(((DeathScreen *)screen)->replay);
}

static const ScreenType DEATH = {.name = "death",
                                 .full_view = true,
                                 .event = handle_event,
                                 .frame = run_frame,
                                 .close = close_screen};

bool death_screen_can_open(const Play *play) {
    return play->attempt.last_seconds && defeat_has_moment(&play->result.defeat);
}

void death_screen_open(App *app, Play *play) {
    DeathScreen *death = NEW(DeathScreen);
    death->menu.play = play;
    death->replay =
        death_replay_create(play_world(play), play->attempt.last_seconds, &play->result.defeat);
    app_push(app, &death->menu.screen, &DEATH);
}
