#include "app/screens/title.h"

#include "app/chosen_paints.h"
#include "app/editor/editor_screen.h"
#include "app/play/hangar.h"
#include "app/screen_stack.h"
#include "app/screens/attract.h"
#include "app/screens/campaign.h"
#include "app/screens/challenge_select.h"
#include "app/screens/codex/codex_screen.h"
#include "app/screens/credits.h"
#include "app/screens/crew.h"
#include "app/screens/custom_levels.h"
#include "app/screens/feats_screen.h"
#include "app/screens/level_select.h"
#include "app/screens/mode_select.h"
#include "app/screens/options.h"
#include "app/screens/pack_list.h"
#include "app/screens/replay_list.h"
#include "app/screens/terms.h"
#include "app/screens/trophy_shelf.h"
#include "app/shell/live_reload.h"
#include "app/widgets/labels.h"
#include "app/widgets/widgets.h"
#include "platform/host.h"
#include "profile/medals.h"

typedef enum { MENU_MAIN, MENU_RECORDS, MENU_WORKSHOP } Menu;

typedef struct {
    Screen screen;
    Attract attract;
    Menu menu, asked_for; // the latter takes over as the next frame begins
    int main_focus;       // to go back to from another menu
} Title;

static void open_new_level(App *app) {
    editor_open(app, NULL);
}

static void open_descent(App *app) {
    terms_open(app, MODE_DESCENT);
}

typedef struct {
    Menu menu;
    const char *name;       // its texts are title.NAME and title.NAME.about
    void (*open)(App *app); // or NULL, for one that shows another menu:
    Menu shows;
} Entry;

// To add an entry, add a row and its two texts. A menu has room for eleven.
static const Entry ENTRIES[] = {
    {MENU_MAIN, "continue", .open = campaign_go_on},
    {MENU_MAIN, "descent", .open = open_descent},
    {MENU_MAIN, "campaign", .open = campaign_open},
    {MENU_MAIN, "challenges", .open = challenge_select_open},
    {MENU_MAIN, "modes", .open = mode_select_open},
    {MENU_MAIN, "crew", .open = crew_open},
    {MENU_MAIN, "records", .shows = MENU_RECORDS},
    {MENU_MAIN, "workshop", .shows = MENU_WORKSHOP},
    {MENU_MAIN, "options", .open = options_open},
    {MENU_MAIN, "quit", .open = app_quit},

    {MENU_RECORDS, "feats", .open = feats_screen_open},
    {MENU_RECORDS, "codex", .open = codex_open},
    {MENU_RECORDS, "replays", .open = replay_list_open},
    {MENU_RECORDS, "credits", .open = credits_open},
    {MENU_RECORDS, "back", .shows = MENU_MAIN},

    {MENU_WORKSHOP, "packs", .open = pack_list_open},
    {MENU_WORKSHOP, "custom", .open = custom_levels_open},
    {MENU_WORKSHOP, "editor", .open = open_new_level},
    {MENU_WORKSHOP, "back", .shows = MENU_MAIN},
};

static Phrase count_text(const App *app, int count, int all) {
    return count == 0 ? (Phrase){""}
                      : TR_WITH(app->language, "feats.count", phrase_number(count).text,
                                phrase_number(all).text);
}

static Phrase entry_detail(const App *app, const Entry *entry) {
    const Save *save = &app->profile->save;
    const int players = input_player_count(&app->input);
    const RunState *descent = save_run(save, MODE_DESCENT, app->profile->settings.difficulty);
    if (entry->shows != MENU_MAIN)
        return (Phrase){"»"};
    if (entry->open == crew_open && players > 1)
        return TR_WITH(app->language, "crew.count", phrase_number(players).text);
    if (entry->open == challenge_select_open)
        return count_text(app, save_count_medals(save, MEDAL_BRONZE), CHALLENGE_COUNT);
    if (entry->open == feats_screen_open)
        return count_text(app, feats_earned(&save->career), FEAT_COUNT);
    if (entry->open == open_descent && descent)
        return TR_WITH(app->language, mode_def(MODE_DESCENT)->stage_text,
                       phrase_number(descent->stage + 1).text, phrase_number(DESCENT_LENGTH).text);
    const int stage = entry->open == campaign_go_on ? campaign_next_stage(app) : 0;
    return stage > 0 ? label_level_number(app, stage) : (Phrase){""};
}

// The first entry starts at once, so what it starts with can be changed from here.
static void run_prompts(App *app, const char *about) {
    Settings *settings = &app->profile->settings;
    const Phrase difficulty =
        TR_WITH(app->language, "title.difficulty",
                tr_name(app->language, "difficulty", DIFFICULTY_NAMES[settings->difficulty]));
    const UiPrompt prompts[] = {{UI_ACCEPT, about, NULL}, {UI_NEXT_TAB, difficulty.text, NULL}};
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

static const char *about(const App *app, const char *name) {
    return app_text(app, count_named(count_named("title", name).name, "about").name);
}

static void change_menu(Title *title) {
    UiPage *page = &title->screen.page;
    if (title->menu == MENU_MAIN)
        title->main_focus = page->focus;
    page->focus = title->asked_for == MENU_MAIN ? title->main_focus : 0;
    title->menu = title->asked_for;
}

// Returns the entry that was chosen, or NULL. `focused` gets the name of the one with the focus.
static const Entry *run_entries(App *app, Menu menu, const char **focused) {
    const bool continues = campaign_next_stage(app) > 0;
    Aabb column = ui_box(UI_MARGIN, 218, 330, 0);
    const Entry *chosen = NULL;
    int order = 0;
    for (const Entry *entry = ENTRIES; entry < ENTRIES + COUNT_OF(ENTRIES); entry++) {
        if (entry->menu != menu || (entry->open == app_quit && host_is_browser()))
            continue;
        const bool starts = entry->open == campaign_go_on && !continues;
        const Phrase detail = entry_detail(app, entry);
        const char *label =
            starts ? app_text(app, "ui.play") : tr_name(app->language, "title", entry->name);
        const UiItem item = widget_side_button(app, &column, order++,
                                               (UiButton){.label = label, .detail = detail.text});
        if (item.focused)
            *focused = starts ? "play" : entry->name;
        if (item.activated)
            chosen = entry;
    }
    return chosen;
}

// Up and down keep to the entries, and go round. The shelf is reached by going sideways.
static void move_focus(App *app, UiPage *page) {
    const int entries = page->count - 1;
    const int step = ui_take(app->ui, UI_DOWN) - ui_take(app->ui, UI_UP);
    const bool sideways = ui_take(app->ui, UI_RIGHT) || ui_take(app->ui, UI_LEFT);
    if (step == 0 && !sideways)
        return;
    page->focus = page->focus == entries ? 0
                  : sideways             ? entries
                                         : (page->focus + step + entries) % entries;
    sounds_play_ui(app->audio, UI_SOUND_MOVE);
}

static void run_frame(App *app, Screen *screen, float seconds) {
    (void)seconds;
    Title *title = (Title *)screen;
    Ui *ui = app->ui;
    if (title->asked_for != title->menu)
        change_menu(title);
    widget_side_shade(app);
    ui_sprite(ui, "ui/logo", vec2(320 - 60 * (1 - ui_arrival(ui, 0)), 104), 560, WHITE);
    const char *caption = title->menu == MENU_RECORDS    ? "title.records"
                          : title->menu == MENU_WORKSHOP ? "title.workshop"
                                                         : "title.motto";
    ui_text(
        ui, app_text(app, caption), vec2(UI_MARGIN + 24, 186),
        (TextStyle){.size = 20, .color = color_alpha(UI_GOLD, ui_arrival(ui, 3)), .shadow = true});
    const char *focused = "feats";
    const Entry *chosen = run_entries(app, title->menu, &focused);
    if (trophy_shelf_run(app).activated)
        feats_screen_open(app);
    run_prompts(app, about(app, focused));
    move_focus(app, &screen->page);
    if (chosen && chosen->open)
        chosen->open(app);
    else if (chosen)
        title->asked_for = chosen->shows;
    else if (title->menu != MENU_MAIN && ui_back(ui))
        title->asked_for = MENU_MAIN;
    else if (ui_back(ui) && !host_is_browser())
        screen->page.focus = screen->page.count - 2; // Quit, before the shelf
}

// What the command line started has ended.
static void resume(App *app, Screen *screen) {
    (void)screen;
    app->profile->locks_lifted = false;
    chosen_paints_apply(app);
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
                                 .resume = resume,
                                 .close = close_title};

void title_open(App *app) {
    app_push(app, &NEW(Title)->screen, &TITLE);
}
