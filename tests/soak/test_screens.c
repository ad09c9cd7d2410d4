// Random input through the real application. Left to itself it would seldom get far from the title,
// so each visit starts behind another door.
#include "app/editor/editor_screen.h"
#include "app/screens/campaign.h"
#include "app/screens/credits.h"
#include "app/screens/crew.h"
#include "app/screens/custom_levels.h"
#include "app/screens/mode_select.h"
#include "app/screens/options.h"
#include "app/screens/replay_list.h"
#include "soak/monkey.h"
#include "soak/watch.h"
#include "support/test.h"

enum {
    FRAMES_PER_SECOND = 15,
    SHORT_VISIT = 25, // frames
    LONG_VISIT = 400,
    HEAP_SLACK = 16 << 20, // the caches of sprites, text and sounds fill and empty
};

static const char *const SCREENS[] = {
    "title",  "difficulty", "levels", "crew",  "options", "credits", "custom", "modes", "replays",
    "viewer", "briefing",   "play",   "pause", "results", "upgrade", "ending", "editor"};

typedef struct {
    TestApp test_app;
    Monkey monkey;
    PathList files; // copies, since the editor saves over them
    int frames[COUNT_OF(SCREENS)];
} Tour;

static void copy_levels(Tour *tour, const char *from, const char *to) {
    PathList paths = folder_list(from, ".lvl");
    for (int i = 0; i < paths.count; i++) {
        Text text = test_folder_read(&(TestPath){"."}, paths.items[i]);
        char *name = path_join(to, path_name(paths.items[i]));
        test_folder_write(&tour->test_app.folder, name, text.data);
        LIST_PUSH(&tour->files, path_join(tour->test_app.folder.text, name));
        free(name);
        text_free(&text);
    }
    path_list_free(&paths);
}

// The campaign is the real one between levels that any input wins.
static void lay_out_levels(Tour *tour) {
    copy_levels(tour, "levels/campaign", "levels/campaign");
    copy_levels(tour, "levels/modes", "levels/modes");
    copy_levels(tour, "levels/examples", "pushout/levels");
    static const char GIFT[] = "goal = survive\ntime = 1\n[map]\n.P.\n";
    test_folder_write(&tour->test_app.folder, "levels/campaign/01.lvl", GIFT);
    test_folder_write(&tour->test_app.folder, "levels/campaign/99.lvl", GIFT);
}

static const char *any_level(Tour *tour) {
    return tour->files.items[rng_int(&tour->monkey.rng, 0, tour->files.count - 1)];
}

static void play_run(App *app, Mode mode, int stage, const char *path) {
    PlayRequest request = {.state = play_new_run(app, mode), .path = path};
    request.state.stage = stage;
    play_open(app, &request);
}

static void play_any_level(Tour *tour) {
    play_run(tour->test_app.app, MODE_LEVEL, 0, any_level(tour));
}

static void play_any_mode(Tour *tour) {
    const Mode mode = (Mode)rng_int(&tour->monkey.rng, MODE_DESCENT, MODE_COUNT - 1);
    play_run(tour->test_app.app, mode, 0, NULL);
}

static void play_first_level(Tour *tour) {
    play_run(tour->test_app.app, MODE_CAMPAIGN, 0, NULL);
}

static void play_last_level(Tour *tour) {
    play_run(tour->test_app.app, MODE_CAMPAIGN, MAX_STAGE, NULL);
}

static void edit_any_level(Tour *tour) {
    editor_open(tour->test_app.app, any_level(tour));
}

static void edit_new_level(Tour *tour) {
    editor_open(tour->test_app.app, NULL);
}

static void (*const MENU_DOORS[])(App *app) = {
    campaign_open, custom_levels_open, crew_open,       options_open,
    credits_open,  mode_select_open,   replay_list_open};
static void (*const STAGE_DOORS[])(Tour *tour) = {
    play_first_level, play_last_level, play_any_level, play_any_level, play_any_mode,
    edit_new_level,   edit_any_level,  edit_any_level, edit_any_level};
enum { DOOR_COUNT = COUNT_OF(MENU_DOORS) + COUNT_OF(STAGE_DOORS) };

static void run_frame(Tour *tour) {
    App *app = tour->test_app.app;
    watch_for_hang();
    if (!app_frame(app, 1.0 / FRAMES_PER_SECOND))
        app->quit = false; // memory can only be seen to grow in one long life
    const char *name = test_app_screen(&tour->test_app);
    const int screen = string_find(name, SCREENS, COUNT_OF(SCREENS));
    if (screen < 0)
        ck_abort_msg("add the screen \"%s\" to SCREENS", name);
    tour->frames[screen]++;
    if (strcmp(name, "play") == 0)
        watch_world(test_app_world(&tour->test_app), "in play");
}

static void return_to_title(Tour *tour) {
    App *app = tour->test_app.app;
    monkey_rest(&tour->monkey);
    do {
        app_pop_to(app, app->screens.open.items[0]);
        for (int i = 0; i < 4; i++)
            run_frame(tour);
    } while (app->screens.open.count > 1 || app->screens.coming.count > 0);
}

static void visit(Tour *tour, int door, int frames) {
    App *app = tour->test_app.app;
    if (door < COUNT_OF(STAGE_DOORS))
        STAGE_DOORS[door](tour);
    else
        MENU_DOORS[door - COUNT_OF(STAGE_DOORS)](app);
    for (int frame = 0; frame < frames; frame++) {
        monkey_act(&tour->monkey);
        if (app->profile->settings.fullscreen) { // many times the pixels, and nothing new
            app->profile->settings.fullscreen = false;
            app_apply_settings(app);
        }
        run_frame(tour);
    }
    return_to_title(tour);
}

static void report(const Tour *tour, const size_t *peaks) {
    printf("Screens: frames on");
    for (int i = 0; i < COUNT_OF(SCREENS); i++)
        printf(" %s %d,", SCREENS[i], tour->frames[i]);
    printf(" the heap at the title peaked at %zu MB in the first half and %zu MB in the second\n",
           peaks[0] >> 20, peaks[1] >> 20);
    for (int i = 0; i < COUNT_OF(SCREENS); i++)
        ck_assert_msg(tour->frames[i] > 0, "it never came to \"%s\": run longer", SCREENS[i]);
    ck_assert_uint_le(peaks[1], peaks[0] + HEAP_SLACK);
}

TEST(random_input_on_every_screen_brings_no_crash_hang_nan_or_leak) {
    Tour tour = {.test_app = test_app_prepare()};
    tour.monkey =
        (Monkey){.rng = rng_seeded(soak_seed()), .test_app = &tour.test_app, .files = &tour.files};
    lay_out_levels(&tour);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    test_app_start(&tour.test_app);
    const bool is_long = soak_minutes() > 0;
    const int visits = max_int(soak_minutes() * 60 * FRAMES_PER_SECOND / LONG_VISIT, DOOR_COUNT);
    size_t peaks[2] = {0};
    for (int i = 0; i < visits; i++) {
        visit(&tour, i % DOOR_COUNT, is_long ? LONG_VISIT : SHORT_VISIT);
        size_t *peak = &peaks[2 * i / visits];
        *peak = heap_in_use() > *peak ? heap_in_use() : *peak;
    }
    if (is_long)
        report(&tour, peaks);
    path_list_free(&tour.files);
    test_app_close(&tour.test_app);
}
