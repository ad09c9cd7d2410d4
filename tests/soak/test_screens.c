// Random input through the real application. Random input seldom gets far from the title, so each
// visit starts by opening a different screen.
#include "app/editor/editor_screen.h"
#include "app/editor/range/range_screen.h"
#include "app/screen_pack.h"
#include "app/screens/best_runs.h"
#include "app/screens/campaign.h"
#include "app/screens/challenge_select.h"
#include "app/screens/codex/codex_screen.h"
#include "app/screens/codex/past_run_screen.h"
#include "app/screens/credits.h"
#include "app/screens/crew.h"
#include "app/screens/custom_levels.h"
#include "app/screens/feats_screen.h"
#include "app/screens/mode_select.h"
#include "app/screens/options.h"
#include "app/screens/pack_list.h"
#include "app/screens/pads/pad_list.h"
#include "app/screens/pads/setup_screen.h"
#include "app/screens/replay_list.h"
#include "app/screens/run_choice.h"
#include "app/screens/start_error_screen.h"
#include "app/screens/terms.h"
#include "modes/challenge_list.h"
#include "modes/descent/stock.h"
#include "soak/monkey.h"
#include "soak/watch.h"
#include "support/full_career.h"
#include "support/story_pack.h"
#include "support/test.h"
#include "support/virtual_pad.h"

enum {
    FRAMES_PER_SECOND = 15,
    SHORT_VISIT = 25, // frames
    LONG_VISIT = 400,
    HEAP_SLACK = 16 << 20, // the caches of sprites, text and sounds fill and empty
};

static const char *const SCREENS[] = {
    "title",   "difficulty", "levels",      "crew",      "options",  "credits",    "custom",
    "modes",   "replays",    "viewer",      "briefing",  "play",     "pause",      "results",
    "upgrade", "ending",     "editor",      "packs",     "dialogue", "debriefing", "best_runs",
    "range",   "hangar",     "terms",       "route",     "deals",    "cleared",    "homecoming",
    "summary", "codex",      "past_run",    "feats",     "build",    "challenges", "medal",
    "pads",    "pad_setup",  "start_error", "run_choice"};

// Only luck leads to these, so a soak need not come to them.
static const char *const RARE_SCREENS[] = {
    "combination",      "death",          "leave",  "replay_card", "arrange", "writing",
    "briefing preview", "own debriefing", "import", "bad link"};

typedef struct {
    TestApp test_app;
    Monkey monkey;
    PathList files; // copies, since the editor saves over them
    TestPath pack;
    int frames[COUNT_OF(SCREENS)];
} ScreenSoak;

static void copy_levels(ScreenSoak *soak, const char *from, const char *to) {
    PathList paths = folder_list(from, ".lvl");
    for (int i = 0; i < paths.count; i++) {
        Text text = test_folder_read(&(TestPath){"."}, paths.items[i]);
        char *name = path_join(to, path_name(paths.items[i]));
        test_folder_write(&soak->test_app.folder, name, text.data);
        LIST_PUSH(&soak->files, path_join(soak->test_app.folder.text, name));
        free(name);
        text_free(&text);
    }
    path_list_free(&paths);
}

// Uses the real campaign, with a first and a last level that any input wins.
static void lay_out_levels(ScreenSoak *soak) {
    copy_levels(soak, "levels/campaign", "levels/campaign");
    copy_levels(soak, "levels/challenges", "levels/challenges");
    copy_levels(soak, "levels/modes", "levels/modes");
    copy_levels(soak, "levels/rooms", "levels/rooms");
    copy_levels(soak, "levels/examples", "pushout/levels");
    static const char INSTANT_WIN[] = "goal = survive\ntime = 1\n[map]\n.P.\n";
    test_folder_write(&soak->test_app.folder, "levels/campaign/01.lvl", INSTANT_WIN);
    test_folder_write(&soak->test_app.folder, "levels/campaign/99.lvl", INSTANT_WIN);
    test_folder_write(&soak->test_app.folder, "levels/modes/descent-finale.lvl", INSTANT_WIN);
    soak->pack = story_pack_write(&soak->test_app.folder, "pushout/packs/yard");
    test_folder_write(&soak->pack, "levels/one.lvl", INSTANT_WIN);
    test_folder_write(&soak->pack, "levels/three.lvl", INSTANT_WIN);
    test_folder_write(&soak->test_app.folder, "pushout/packs/broken.pushout", "PK");
    LIST_PUSH(&soak->files, path_join(soak->pack.text, "levels/two.lvl"));
}

static const char *any_level(ScreenSoak *soak) {
    return soak->files.items[rng_int(&soak->monkey.rng, 0, soak->files.count - 1)];
}

static void play_run(App *app, Mode mode, int stage, const char *path) {
    PlayRequest request = {.state = play_new_run(app, mode), .path = path};
    request.state.stage = stage;
    play_open(app, &request);
}

static void play_any_level(ScreenSoak *soak) {
    play_run(soak->test_app.app, MODE_LEVEL, 0, any_level(soak));
}

static void play_any_mode(ScreenSoak *soak) {
    const Mode mode = (Mode)rng_int(&soak->monkey.rng, MODE_DESCENT, MODE_COUNT - 1);
    play_run(soak->test_app.app, mode, 0, NULL);
}

// Random input does not win a generated level, so the run starts at one of its questions.
static void play_descent_stop(ScreenSoak *soak) {
    static const Stop STOPS[] = {STOP_UPGRADE, STOP_SHOP, STOP_REPAIR, STOP_GAMBLE, STOP_VAULT};
    App *app = soak->test_app.app;
    Rng *rng = &soak->monkey.rng;
    RunState state = play_new_run(app, MODE_DESCENT);
    state.stage = rng_int(rng, 1, DESCENT_LENGTH + LEVELS_PER_ZONE);
    state.descent.went_on = state.stage >= DESCENT_LENGTH;
    state.descent.terms = rng_int(rng, 0, HARDEST_TERMS);
    state.descent.scrap = rng_int(rng, 0, 10000);
    state.descent.way_due = true;
    Diagnostics diagnostics = {0};
    const LevelSources sources = data_sources(&app->data, NULL);
    Run *run = run_create(&state, &sources, &diagnostics);
    ck_assert_ptr_nonnull(run);
    stock_counters(run, STOPS[rng_int(rng, 0, COUNT_OF(STOPS) - 1)]);
    play_open(app, &(PlayRequest){.state = run->state});
    run_free(run);
}

static void play_descent_finale(ScreenSoak *soak) {
    play_run(soak->test_app.app, MODE_DESCENT, DESCENT_LENGTH - 1, NULL);
}

static void play_challenge(ScreenSoak *soak) {
    App *app = soak->test_app.app;
    char *path =
        challenge_path(app->data.levels, rng_int(&soak->monkey.rng, 0, CHALLENGE_COUNT - 1));
    play_run(app, MODE_LEVEL, 0, path);
    free(path);
}

static void choose_terms(App *app) {
    terms_open(app, MODE_DESCENT);
}

static void play_first_level(ScreenSoak *soak) {
    play_run(soak->test_app.app, MODE_CAMPAIGN, 0, NULL);
}

static void play_last_level(ScreenSoak *soak) {
    play_run(soak->test_app.app, MODE_CAMPAIGN, MAX_STAGE, NULL);
}

static void play_story(ScreenSoak *soak) {
    const char *level = rng_chance(&soak->monkey.rng, 0.7f) ? "levels/one.lvl" : "levels/three.lvl";
    play_open_level(soak->test_app.app, test_folder_path(&soak->pack, level).text);
}

static void drop_pack(ScreenSoak *soak) {
    test_app_drop(soak->pack.text);
}

static void edit_any_level(ScreenSoak *soak) {
    editor_open(soak->test_app.app, any_level(soak));
}

static void edit_new_level(ScreenSoak *soak) {
    editor_open(soak->test_app.app, NULL);
}

static void open_range(ScreenSoak *soak, const char *level) {
    App *app = soak->test_app.app;
    if (!app_use_level_pack(app, level) || !editor_open(app, level))
        return;
    stack_settle(app, 1);
    const Defs *defs = app->data.defs;
    range_open((EditorScreen *)app_top(app),
               defs->enemies[rng_int(&soak->monkey.rng, 0, defs->enemy_count - 1)].name);
}

static void edit_attacks(ScreenSoak *soak) {
    open_range(soak, any_level(soak));
}

static void edit_attacks_in_pack(ScreenSoak *soak) {
    open_range(soak, test_folder_path(&soak->pack, "levels/two.lvl").text);
}

static void set_up_pad(ScreenSoak *soak) {
    App *app = soak->test_app.app;
    soak->monkey.pads[0] = soak->monkey.pads[0] ? soak->monkey.pads[0] : virtual_pad_plug();
    test_app_wait(&soak->test_app, 0.1f);
    pad_setup_open(app, SDL_JoystickInstanceID(soak->monkey.pads[0]));
}

static void open_best_runs(App *app) {
    best_runs_open(app, MODE_DAILY);
}

static void open_full_codex(App *app) {
    full_career_fill(&app->profile->save.career, app->data.defs);
    codex_open(app);
}

static void open_past_run(App *app) {
    Career *career = &app->profile->save.career;
    full_career_fill(career, app->data.defs);
    past_run_open(app, &career->runs.items[career->runs.count - 1]);
}

static void open_start_error(App *app) {
    Diagnostics errors = {0};
    diagnose_error(&errors, (Place){.path = "a.lvl", .line = 1}, "unknown kind");
    start_error_screen_open(app, "a.lvl", &errors);
    diagnostics_free(&errors);
}

static void choose_run(App *app) {
    RunState run = run_state(MODE_DESCENT, 0, DIFFICULTY_NORMAL, 1, 0);
    for (run.seed = 1; run.seed <= 2; run.seed++) {
        save_spare_run(&app->profile->save, &run, true);
        save_keep_run(&app->profile->save, &run);
    }
    run_choice_open(app, &run);
}

static void (*const MENU_OPENERS[])(App *app) = {
    codex_open,         open_full_codex,  open_past_run,  choose_terms,          campaign_open,
    custom_levels_open, crew_open,        options_open,   credits_open,          mode_select_open,
    replay_list_open,   pack_list_open,   open_best_runs, challenge_select_open, feats_screen_open,
    pad_list_open,      open_start_error, choose_run};
static void (*const VIEW_OPENERS[])(ScreenSoak *soak) = {
    play_first_level, play_last_level, play_any_level,       play_any_level,    play_any_mode,
    edit_new_level,   edit_any_level,  edit_any_level,       edit_any_level,    play_story,
    drop_pack,        edit_attacks,    edit_attacks_in_pack, play_descent_stop, play_descent_finale,
    play_challenge,   set_up_pad};
enum { OPENER_COUNT = COUNT_OF(MENU_OPENERS) + COUNT_OF(VIEW_OPENERS) };

static void run_frame(ScreenSoak *soak) {
    App *app = soak->test_app.app;
    watch_for_hang();
    if (!app_frame(app, 1.0 / FRAMES_PER_SECOND))
        app->quit = false; // a leak only shows in one long-lived application
    const char *name = test_app_screen(&soak->test_app);
    const int screen = string_find(name, SCREENS, COUNT_OF(SCREENS));
    if (screen >= 0)
        soak->frames[screen]++;
    else if (string_find(name, RARE_SCREENS, COUNT_OF(RARE_SCREENS)) < 0)
        ck_abort_msg("add the screen \"%s\" to SCREENS", name);
    if (strcmp(name, "play") == 0)
        watch_world(test_app_world(&soak->test_app), "in play");
}

static void return_to_title(ScreenSoak *soak) {
    App *app = soak->test_app.app;
    monkey_release_all(&soak->monkey);
    do {
        app_pop_to(app, app->screens.open.items[0]);
        for (int i = 0; i < 4; i++)
            run_frame(soak);
    } while (app->screens.open.count > 1 || app->screens.coming.count > 0);
}

static void visit(ScreenSoak *soak, int opener, int frames) {
    App *app = soak->test_app.app;
    if (opener < COUNT_OF(VIEW_OPENERS))
        VIEW_OPENERS[opener](soak);
    else
        MENU_OPENERS[opener - COUNT_OF(VIEW_OPENERS)](app);
    for (int frame = 0; frame < frames; frame++) {
        monkey_act(&soak->monkey);
        if (app->profile->settings.fullscreen) { // slow to draw, and tests nothing more
            app->profile->settings.fullscreen = false;
            app_apply_settings(app);
        }
        run_frame(soak);
    }
    return_to_title(soak);
}

static void report(const ScreenSoak *soak, const size_t *peaks) {
    printf("Screens: frames on");
    for (int i = 0; i < COUNT_OF(SCREENS); i++)
        printf(" %s %d,", SCREENS[i], soak->frames[i]);
    printf(" the heap at the title peaked at %zu MB in the first half and %zu MB in the second\n",
           peaks[0] >> 20, peaks[1] >> 20);
    for (int i = 0; i < COUNT_OF(SCREENS); i++)
        ck_assert_msg(soak->frames[i] > 0, "it never came to \"%s\": run longer", SCREENS[i]);
    ck_assert_uint_le(peaks[1], peaks[0] + HEAP_SLACK);
}

TEST(random_input_on_every_screen_brings_no_crash_hang_nan_or_leak) {
    ScreenSoak soak = {.test_app = test_app_prepare()};
    soak.monkey =
        (Monkey){.rng = rng_seeded(soak_seed()), .test_app = &soak.test_app, .files = &soak.files};
    lay_out_levels(&soak);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    test_app_start(&soak.test_app);
    const bool is_long = soak_minutes() > 0;
    const int visits = max_int(soak_minutes() * 60 * FRAMES_PER_SECOND / LONG_VISIT, OPENER_COUNT);
    size_t peaks[2] = {0};
    for (int i = 0; i < visits; i++) {
        visit(&soak, i % OPENER_COUNT, is_long ? LONG_VISIT : SHORT_VISIT);
        size_t *peak = &peaks[2 * i / visits];
        *peak = heap_in_use() > *peak ? heap_in_use() : *peak;
    }
    if (is_long)
        report(&soak, peaks);
    path_list_free(&soak.files);
    test_app_close(&soak.test_app);
}
