#include "app/screens/level_select.h"

#include "app/play/hangar.h"
#include "app/play/play_screen.h"
#include "app/screen_stack.h"
#include "app/screens/best_runs.h"
#include "app/screens/level_cards.h"
#include "app/screens/run_choice.h"
#include "app/widgets/labels.h"
#include "app/widgets/level_details.h"

typedef struct {
    Screen screen;
    LevelCards list;
    int cleared;           // as it was when the focus was last placed
    bool confirms_restart; // whether to drop the run under way
} LevelSelect;

static const Save *campaign_save(const App *app) {
    return profile_campaign_save(app->profile, app->data.pack);
}

static const RunState *campaign_under_way(const App *app) {
    return save_run(campaign_save(app), MODE_CAMPAIGN, app->profile->settings.difficulty);
}

int campaign_next_stage(const App *app) {
    const RunState *run = campaign_under_way(app);
    const int cleared = campaign_save(app)->cleared[app->profile->settings.difficulty];
    if (run)
        return run->stage;
    return cleared < app->data.pack->campaign.levels.count ? cleared : 0;
}

// The first level explains itself in play. A later one has its story to tell first.
void campaign_go_on(App *app) {
    const RunState *run = campaign_under_way(app);
    if (run && run_choice_open(app, run))
        return;
    PlayRequest request = {.state = run ? *run : play_new_run(app, MODE_CAMPAIGN)};
    request.state.stage = campaign_next_stage(app);
    request.at_once = request.state.stage == 0;
    play_open(app, &request);
}

static void start_campaign_at(App *app, int stage) {
    PlayRequest request = {.state = play_new_run(app, MODE_CAMPAIGN)};
    request.state.stage = stage;
    play_open(app, &request);
}

// Never overwrites a saved campaign. Any level but its next one is played as a single level.
static void start_level(App *app, int stage) {
    const RunState *run = campaign_under_way(app);
    if (!run)
        start_campaign_at(app, stage);
    else if (run->stage != stage)
        play_open(app, &(PlayRequest){.state = play_new_run(app, MODE_LEVEL),
                                      .path = app->data.pack->campaign.levels.items[stage].path});
    else if (!run_choice_open(app, run))
        play_open(app, &(PlayRequest){.state = *run});
}

static void confirm_restart(App *app, LevelSelect *select) {
    const int answer =
        ui_dialog(app->ui, (UiDialog){app_text(app, "campaign.anew"),
                                      app_text(app, "campaign.anew.text"),
                                      {app_text(app, "campaign.anew"), app_text(app, "ui.cancel")},
                                      1});
    select->confirms_restart = answer == UI_UNANSWERED;
    if (answer == 0)
        start_campaign_at(app, 0);
}

static void run_prompts(App *app, LevelSelect *select, const char *key) {
    const RunState *run = campaign_under_way(app);
    ScoreBoard board = {.mode = MODE_CAMPAIGN, .difficulty = app->profile->settings.difficulty};
    bool has_scores = save_scores(campaign_save(app), board).count > 0;
    board.coop = true;
    has_scores |= save_scores(campaign_save(app), board).count > 0;
    const char *action = !run                                 ? "ui.play"
                         : run->stage == select->list.focused ? "title.continue"
                                                              : "campaign.alone";
    UiPrompt prompts[4] = {{UI_ACCEPT, app_text(app, action), NULL},
                           {UI_BACK, app_text(app, "ui.back"), NULL}};
    int count = 2;
    if (run)
        prompts[count++] = (UiPrompt){UI_ERASE, app_text(app, "campaign.anew"), NULL};
    if (has_scores)
        prompts[count++] = (UiPrompt){UI_NEXT_TAB, app_text(app, "replays.best"), NULL};
    hangar_prompts(app, prompts, count, UI_PREVIOUS_TAB, (HangarRequest){.level = key});
    select->confirms_restart |= run && ui_take(app->ui, UI_ERASE);
    if (has_scores && ui_take(app->ui, UI_NEXT_TAB))
        best_runs_open(app, MODE_CAMPAIGN);
    if (ui_back(app->ui))
        app_pop(app);
}

static void run_frame(App *app, Screen *screen, float seconds) {
    (void)seconds;
    LevelSelect *select = (LevelSelect *)screen;
    LevelCards *list = &select->list;
    level_cards_refresh(app, list);
    ui_heading(
        app->ui, label_campaign_title(app),
        tr_name(app->language, "difficulty", DIFFICULTY_NAMES[app->profile->settings.difficulty]));
    const int chosen = level_cards_run(app, list, ui_box(UI_MARGIN - 8, 140, 724, 500));
    char key[LEVEL_KEY_SIZE] = "";
    if (list->cards.count > 0) { // an edit may have taken all of them away
        level_cards_key(app, list, list->focused, key);
        level_details_draw(app, level_cards_level(app, list, list->focused), campaign_save(app),
                           key, ui_box(808, 150, 392, 482));
    }
    if (chosen != NO_CAMPAIGN_LEVEL)
        start_level(app, chosen);
    run_prompts(app, select, key);
    if (select->confirms_restart)
        confirm_restart(app, select);
}

static void focus_next_level(App *app, LevelSelect *select) {
    const RunState *run = campaign_under_way(app);
    const int last = max_int(app->data.pack->campaign.levels.count - 1, 0);
    select->cleared = campaign_save(app)->cleared[app->profile->settings.difficulty];
    select->list.focused = clamp_int(run ? run->stage : select->cleared, 0, last);
    select->screen.page.focus = select->list.focused;
}

// A level may have been edited during play, so all are read again.
static void resume(App *app, Screen *screen) {
    LevelSelect *select = (LevelSelect *)screen;
    level_cards_free(&select->list);
    if (select->cleared != campaign_save(app)->cleared[app->profile->settings.difficulty])
        focus_next_level(app, select);
}

static void close_select(App *app, Screen *screen) {
    (void)app;
    level_cards_free(&((LevelSelect *)screen)->list);
}

static const ScreenType LEVEL_SELECT = {
    .name = "levels", .frame = run_frame, .resume = resume, .close = close_select};

void level_select_open(App *app) {
    if (app->data.pack->campaign.levels.count == 0) {
        Diagnostics diagnostics = {0};
        diagnose_error(&diagnostics, (Place){.path = app->data.pack->levels},
                       "there are no levels in this folder");
        app_report(app, &diagnostics);
        return;
    }
    LevelSelect *select = NEW(LevelSelect);
    focus_next_level(app, select);
    app_push(app, &select->screen, &LEVEL_SELECT);
}
