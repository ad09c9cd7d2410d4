#include "app/screens/title.h"

#include "app/editor/editor_screen.h"
#include "app/play/hangar.h"
#include "app/screen_stack.h"
#include "app/screens/attract.h"
#include "app/screens/campaign.h"
#include "app/screens/challenge_select.h"
#include "app/screens/credits.h"
#include "app/screens/crew.h"
#include "app/screens/custom_levels.h"
#include "app/screens/level_select.h"
#include "app/screens/mode_select.h"
#include "app/screens/options.h"
#include "app/screens/pack_list.h"
#include "app/screens/replay_list.h"
#include "app/shell/live_reload.h"
#include "app/widgets/labels.h"
#include "app/widgets/widgets.h"

typedef struct {
    Screen screen;
    Attract attract;
} Title;

static void open_new_level(App *app) {
    editor_open(app, NULL);
}

static const struct {
    const char *label, *about;
    void (*open)(App *app);
} ENTRIES[] = {
    {"title.continue", "title.continue.about", campaign_go_on},
    {"title.campaign", "title.campaign.about", campaign_open},
    {"title.modes", "title.modes.about", mode_select_open},
    {"title.challenges", "title.challenges.about", challenge_select_open},
    {"title.crew", "title.crew.about", crew_open},
    {"title.packs", "title.packs.about", pack_list_open},
    {"title.custom", "title.custom.about", custom_levels_open},
    {"title.editor", "title.editor.about", open_new_level},
    {"title.replays", "title.replays.about", replay_list_open},
    {"title.options", "title.options.about", options_open},
    {"title.credits", "title.credits.about", credits_open},
    {"title.quit", "title.quit.about", app_quit},
};

static Phrase entry_detail(const App *app, void (*open)(App *app)) {
    const int players = input_player_count(&app->input);
    if (open == crew_open && players > 1)
        return TR_WITH(app->language, "crew.count", phrase_number(players).text);
    const int stage = open == campaign_go_on ? campaign_next_stage(app) : 0;
    return stage > 0 ? label_level_number(app, stage) : (Phrase){""};
}

// The first entry starts at once, so what it starts with can be changed from here.
static void run_prompts(App *app, const char *about) {
    Settings *settings = &app->profile->settings;
    const Phrase difficulty =
        TR_WITH(app->language, "title.difficulty",
                tr_name(app->language, "difficulty", DIFFICULTY_NAMES[settings->difficulty]));
    const UiPrompt prompts[] = {{UI_ACCEPT, app_text(app, about), NULL},
                                {UI_NEXT_TAB, difficulty.text, NULL}};
    const Aabb screen = aabb_grown(ui_screen(app->ui), 1);
    const Color dark = ui_fade(app->ui, color_alpha(UI_INK, 0.9f));
    draw_gradient(app->canvas, (Aabb){{screen.min.x, 646}, {screen.max.x, 666}},
                  color_alpha(dark, 0), dark, true);
    draw_rect(app->canvas, (Aabb){{screen.min.x, 666}, screen.max}, dark);
    hangar_prompts(app, prompts, COUNT_OF(prompts), UI_PREVIOUS_TAB, (HangarRequest){0});
    if (ui_take(app->ui, UI_NEXT_TAB)) {
        settings->difficulty = (Difficulty)((settings->difficulty + 1) % DIFFICULTY_COUNT);
        profile_write(app->profile);
        sounds_play_ui(app->audio, UI_SOUND_ADJUST);
    }
}

static void run_entries(App *app) {
    const bool continues = campaign_next_stage(app) > 0;
    Aabb column = ui_box(UI_MARGIN, 218, 330, 0);
    const char *about = "ui.select";
    for (int i = 0; i < COUNT_OF(ENTRIES); i++) {
        const bool starts = ENTRIES[i].open == campaign_go_on && !continues;
        const Phrase detail = entry_detail(app, ENTRIES[i].open);
        const UiItem item = widget_side_button(
            app, &column, i,
            (UiButton){.label = app_text(app, starts ? "ui.play" : ENTRIES[i].label),
                       .detail = detail.text});
        if (item.focused)
            about = starts ? "title.play.about" : ENTRIES[i].about;
        if (item.activated)
            ENTRIES[i].open(app);
    }
    run_prompts(app, about);
}

static void run_frame(App *app, Screen *screen, float seconds) {
    (void)seconds;
    Ui *ui = app->ui;
    widget_side_shade(app);
    ui_sprite(ui, "ui/logo", vec2(320 - 60 * (1 - ui_arrival(ui, 0)), 104), 560, WHITE);
    ui_text(
        ui, app_text(app, "title.motto"), vec2(UI_MARGIN + 24, 186),
        (TextStyle){.size = 20, .color = color_alpha(UI_GOLD, ui_arrival(ui, 3)), .shadow = true});
    run_entries(app);
    if (ui_back(ui))
        screen->page.focus = screen->page.count - 1;
}

static bool draw_backdrop(App *app, Screen *screen, float seconds) {
    audio_play_music(app->audio, "title");
    audio_muffle_music(app->audio, false);
    const bool moves = attract_run(&((Title *)screen)->attract, app, seconds);
    // The demo has just taken up the definitions in force, and no other screen is left to use any.
    if (app_top(app) == screen && !stack_is_changing(&app->screens))
        live_free_retired(app);
    return moves;
}

static void close_title(App *app, Screen *screen) {
    (void)app;
    attract_free(&((Title *)screen)->attract);
}

static void resume_attract(App *app, Screen *screen) {
    attract_resume(&((Title *)screen)->attract, app);
}

static const ScreenType TITLE = {.name = "title",
                                 .undimmed = true,
                                 .frame = run_frame,
                                 .backdrop = draw_backdrop,
                                 .uncovered = resume_attract,
                                 .close = close_title};

void title_open(App *app) {
    app_push(app, &NEW(Title)->screen, &TITLE);
}
