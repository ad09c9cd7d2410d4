#include "app/play/descent/homecoming.h"

#include "app/play/descent/shaft.h"
#include "app/play/descent/ship_status.h"
#include "app/play/descent/speech.h"
#include "app/play/victory_scene.h"
#include "app/screen_stack.h"
#include "app/widgets/descent_marks.h"
#include "app/widgets/widgets.h"
#include "modes/descent/summary.h"
#include "view/draw_math.h"
#include "view/environment/lighting.h"

// In seconds.
#define ZONE_TIME 4.2f
#define CLIMB_TIME (ZONES * ZONE_TIME)
#define FLASH_TIME 0.35f
#define GUARD 0.6f

#define SHAFT_LEFT 700.0f
#define SHAFT_RIGHT 1140.0f
#define MIDDLE ((SHAFT_LEFT + SHAFT_RIGHT) / 2)
#define SHIPS_Y 270.0f
#define DECK_PITCH 420.0f
#define DAYLIGHT RGB(0xffe8c0u)
enum { ZONES = DESCENT_LENGTH / LEVELS_PER_ZONE, TOWED_SCRAP = 70, MOST_TOWED_UPGRADES = 14 };

static const char *const SPEAKERS[ZONES] = {"hoarder", "bolt", "sato", "ines"};

typedef struct {
    PlayMenu menu;
    RunSummary summary;
    float climbed; // seconds
    int spoken;    // lines
    bool outside;
} Homecoming;

// From 0 at the bottom.
static int zones_passed(const Homecoming *home) {
    return min_int(floor_int(home->climbed / ZONE_TIME), ZONES - 1);
}

static float decks_passed(const Homecoming *home) {
    return home->climbed / CLIMB_TIME * DESCENT_LENGTH;
}

// Each level of the run goes by, with the stop that was chosen there.
static void draw_decks(App *app, const Homecoming *home) {
    const Leg *path = home->menu.play->run->state.descent.path;
    for (int stage = 0; stage < DESCENT_LENGTH; stage++) {
        const float y =
            SHIPS_Y + DECK_PITCH * (decks_passed(home) - (float)(DESCENT_LENGTH - stage) + 0.5f);
        if (fabsf(y - UI_HEIGHT / 2) > UI_HEIGHT)
            continue;
        draw_rect(app->canvas, ui_box(SHAFT_LEFT, y - 22, SHAFT_RIGHT - SHAFT_LEFT, 44),
                  ui_fade(app->ui, color_alpha(UI_INK, 0.55f)));
        ui_text(app->ui, phrase_number(stage + 1).text, vec2(SHAFT_LEFT + 18, y),
                (TextStyle){.size = 34, .color = UI_MUTED, .bold = true});
        if (path[stage].ticks > 0)
            stop_draw(app, home->summary.stops[stage], vec2(SHAFT_RIGHT - 50, y), 64, WHITE);
    }
}

static float sway(const Homecoming *home, float behind) {
    return 46 * oscillate(home->climbed - behind / 420, 0.35f);
}

// The ships tow what they have won.
static void draw_haul(App *app, const Homecoming *home, float y) {
    const Run *run = home->menu.play->run;
    for (int i = 0; i < TOWED_SCRAP; i++) {
        const float behind = 70 + 480 * fmodf(position_noise(i, 0, 1) + 0.12f * home->climbed, 1);
        const float aside = (position_noise(i, 0, 2) - 0.5f) * (30 + 0.5f * behind);
        ui_sprite(app->ui, "pickups/scrap", vec2(MIDDLE + sway(home, behind) + aside, y + behind),
                  i % 3 == 0 ? 26 : 18, color_alpha(WHITE, min_float((behind - 70) / 40, 1)));
    }
    const Loadout fitted = loadout_as_fitted(&run->state.loadouts[0], run->defs);
    for (int i = min_int(fitted.upgrade_count, MOST_TOWED_UPGRADES) - 1; i >= 0; i--) {
        const float behind = 110 + 30 * (float)i;
        const int kind = defs_find_upgrade(run->defs, fitted.upgrades[i].name);
        widget_upgrade(app, kind == NO_KIND ? NULL : &run->defs->upgrades[kind],
                       vec2(MIDDLE + sway(home, behind) + (i % 2 ? 22.0f : -22.0f), y + behind),
                       44);
    }
}

static void draw_climb(App *app, const Homecoming *home) {
    const Run *run = home->menu.play->run;
    const int count = run->state.player_count, zone = zones_passed(home);
    const float y = SHIPS_Y + 560 * (1 - ui_ease(home->climbed / 1.6f));
    const float scale = count == 1 ? 3.4f : 2.2f;
    draw_decks(app, home);
    draw_haul(app, home, y);
    for (int player = 0; player < count; player++) {
        const float aside = 80 * ((float)player - (float)(count - 1) / 2);
        ship_draw_flying(app, run, player,
                         (Pose){.center = {MIDDLE + sway(home, 0) + aside, y + fabsf(aside) / 4},
                                .degrees = -90 + (sway(home, 0) - sway(home, 40)),
                                .scale = {scale, scale}},
                         1);
    }
    speech_draw(app, SPEAKERS[zone], tr_name(app->language, "homecoming", SPEAKERS[zone]),
                ui_box(50, 270, 610, 170));

    // A flash hides each change of zone, and daylight grows at the top.
    const float from_border =
        fabsf(home->climbed - ZONE_TIME * (float)max_int(round_int(home->climbed / ZONE_TIME), 1));
    const Aabb screen = aabb_grown(ui_screen(app->ui), 1);
    draw_rect(app->canvas, screen, color_alpha(UI_INK, max_float(1 - from_border / FLASH_TIME, 0)));
    draw_glow(app->canvas, vec2(MIDDLE, -60), 760,
              ui_fade(app->ui, color_alpha(DAYLIGHT,
                                           clamp_float(1 - (CLIMB_TIME - home->climbed) / ZONE_TIME,
                                                       0, 1))));
}

static void run_climb(App *app, Homecoming *home, float seconds) {
    home->climbed += seconds;
    if (home->spoken == zones_passed(home))
        sounds_play_voice(app->audio, &app->data.pack->campaign, SPEAKERS[home->spoken++]);
    draw_climb(app, home);
    ui_prompts(app->ui, &(UiPrompt){UI_ACCEPT, app_text(app, "dialogue.skip"), NULL}, 1);
    const bool skipped = ui_take(app->ui, UI_ACCEPT) || ui_take(app->ui, UI_BACK);
    if (home->climbed < CLIMB_TIME && (!skipped || home->climbed < GUARD))
        return;
    home->outside = true;
    home->menu.screen.page.age = 0;
    sounds_play_ui(app->audio, UI_SOUND_RECORD);
}

static void run_sunrise(App *app, Homecoming *home) {
    Play *play = home->menu.play;
    const RunState *state = &play->run->state;
    const float age = ui_age(app->ui);
    if (victory_scene_draw(app, play->run, "ui/yard", "ui/scrap"))
        app->idle = 0;
    ui_text(app->ui, tr_name(app->language, "mode", MODE_NAMES[state->mode]), vec2(UI_MARGIN, 84),
            (TextStyle){.size = 22, .color = UI_ACCENT, .bold = true});
    ui_text(app->ui, app_text(app, "homecoming.title"), vec2(UI_MARGIN, 138),
            (TextStyle){.size = 72, .color = UI_GOLD, .bold = true, .max_width = 700});
    const Phrase paragraphs[] = {
        TR_WITH(app->language, "homecoming.1", ""),
        TR_WITH(app->language, "homecoming.2", phrase_number(state->descent.earned).text,
                phrase_number(state->slam_kills).text),
        TR_WITH(app->language,
                state->descent.terms == HARDEST_TERMS ? "homecoming.hardest" : "homecoming.3", "")};
    Vec2 at = {UI_MARGIN, 200};
    for (int i = 0; i < COUNT_OF(paragraphs); i++)
        at.y += 18 + ui_paragraph(
                         app->ui, paragraphs[i].text, at,
                         (TextStyle){.size = 22,
                                     .color = color_alpha(UI_TEXT, ui_ease(age - 0.9f * (float)i)),
                                     .shadow = true,
                                     .max_width = 520});
    const UiButton button = {.label = app_text(app, "results.next"), .bare = true};
    if ((ui_button_with(app->ui, ui_box(UI_MARGIN + 6, 580, 260, 48), button).activated ||
         ui_back(app->ui)) &&
        age >= GUARD)
        play_request(app, play, PLAY_NEXT);
}

static void run_frame(App *app, Screen *screen, float seconds) {
    Homecoming *home = (Homecoming *)screen;
    audio_play_music(app->audio, "title");
    audio_muffle_music(app->audio, false);
    if (home->outside)
        run_sunrise(app, home);
    else
        run_climb(app, home, seconds);
}

static bool draw_backdrop(App *app, Screen *screen, float seconds) {
    (void)seconds;
    const Homecoming *home = (Homecoming *)screen;
    if (home->outside)
        return false;
    const int stage = (ZONES - 1 - zones_passed(home)) * LEVELS_PER_ZONE;
    shaft_draw(app, &(Shaft){.theme = shaft_theme(home->menu.play->run, stage),
                             .left = SHAFT_LEFT,
                             .right = SHAFT_RIGHT,
                             .sunk = -DECK_PITCH * decks_passed(home),
                             .light = SCRAP_COLOR});
    return true;
}

static const ScreenType HOMECOMING = {
    .name = "homecoming", .undimmed = true, .frame = run_frame, .backdrop = draw_backdrop};

void homecoming_open(App *app, Play *play) {
    Homecoming *home = NEW(Homecoming);
    home->menu.play = play;
    home->summary = run_summary(&play->run->state);
    app_push(app, &home->menu.screen, &HOMECOMING);
}
