#include "app/screens/title.h"

#include "app/editor/editor_screen.h"
#include "app/play/play_screen.h"
#include "app/screen_stack.h"
#include "app/screens/attract.h"
#include "app/screens/campaign.h"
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
    bool could_continue;
} Title;

static void continue_campaign(App *app) {
    play_open(app, &(PlayRequest){.state = *campaign_under_way(app)});
}

static void open_new_level(App *app) {
    editor_open(app, NULL);
}

static const struct {
    const char *label, *about;
    void (*open)(App *app);
} ENTRIES[] = {
    {"title.continue", "title.continue.about", continue_campaign},
    {"title.campaign", "title.campaign.about", campaign_open},
    {"title.modes", "title.modes.about", mode_select_open},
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
    if (open != continue_campaign)
        return (Phrase){""};
    return label_level_number(app, campaign_under_way(app)->stage);
}

static void run_entries(App *app, Title *title) {
    const bool can_continue = campaign_under_way(app) != NULL;
    if (can_continue != title->could_continue)
        title->screen.page.focus = 0;
    title->could_continue = can_continue;
    Aabb column = ui_box(UI_MARGIN, can_continue ? 218 : 238, 330, 0);
    for (int i = can_continue ? 0 : 1; i < COUNT_OF(ENTRIES); i++) {
        const Phrase detail = entry_detail(app, ENTRIES[i].open);
        const UiItem item = widget_side_button(
            app, &column, i,
            (UiButton){.label = app_text(app, ENTRIES[i].label), .detail = detail.text});
        if (item.focused) {
            const UiPrompt prompt = {UI_ACCEPT, app_text(app, ENTRIES[i].about), NULL};
            ui_prompts(app->ui, &prompt, 1);
        }
        if (item.activated)
            ENTRIES[i].open(app);
    }
}

static void run_frame(App *app, Screen *screen, float seconds) {
    (void)seconds;
    Ui *ui = app->ui;
    widget_side_shade(app);
    ui_sprite(ui, "ui/logo", vec2(320 - 60 * (1 - ui_arrival(ui, 0)), 104), 560, WHITE);
    ui_text(
        ui, app_text(app, "title.motto"), vec2(UI_MARGIN + 24, 186),
        (TextStyle){.size = 20, .color = color_alpha(UI_GOLD, ui_arrival(ui, 3)), .shadow = true});
    run_entries(app, (Title *)screen);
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
