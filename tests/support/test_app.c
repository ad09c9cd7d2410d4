#include "support/test_app.h"

#include <unistd.h>

#include "app/launch.h"
#include "app/shell/startup.h"
#include "support/test.h"

#define FRAME_SECONDS 0.1

const char EMPTY_ROOM[] = "title = Room\n[map]\n"
                          "#################\n"
                          "#...............#\n"
                          "#...............#\n"
                          "#...............#\n"
                          "#.......P.......#\n"
                          "#...............#\n"
                          "#...............#\n"
                          "#...............#\n"
                          "#################\n";

static const char CORRIDOR[] = "title = Corridor\n[map]\n######\n#P.X.#\n######\n";

// All of the assets are the real ones, but the definitions are a copy that a test may edit.
static void lay_out_assets(const TestPath *folder) {
    PathList defs = folder_list("assets/defs", ".def"), folders = folder_list("assets", "");
    for (int i = 0; i < defs.count; i++) {
        Text text = test_folder_read(&(TestPath){"."}, defs.items[i]);
        test_folder_write(folder, defs.items[i], text.data);
        text_free(&text);
    }
    for (int i = 0; i < folders.count; i++) {
        char *real = realpath(folders.items[i], NULL);
        if (!test_folder_has(folder, folders.items[i]))
            ck_assert_int_eq(symlink(real, test_folder_path(folder, folders.items[i]).text), 0);
        free(real);
    }
    path_list_free(&defs);
    path_list_free(&folders);
}

TestApp test_app_prepare(void) {
    const TestApp test_app = {.folder = test_folder_make()};
    lay_out_assets(&test_app.folder);
    test_folder_write(&test_app.folder, "levels/campaign/01.lvl", CORRIDOR);
    test_folder_write(&test_app.folder, "levels/campaign/02.lvl", CORRIDOR);
    char *rooms = realpath("levels/rooms", NULL);
    ck_assert_int_eq(symlink(rooms, test_folder_path(&test_app.folder, "levels/rooms").text), 0);
    free(rooms);
    setenv("PUSHOUT_DATA", test_app.folder.text, 1);
    setenv("XDG_DATA_HOME", test_app.folder.text, 1);
    setenv("LC_ALL", "en_GB.UTF-8", 1);
    return test_app;
}

void test_app_start(TestApp *test_app) {
    test_app->app =
        launch_title(&(Arguments){.given = FLAG_BIT(FLAG_SIZE), .width = 320, .height = 180});
    ck_assert_ptr_nonnull(test_app->app);
}

TestApp test_app_open(void) {
    TestApp test_app = test_app_prepare();
    test_app_start(&test_app);
    return test_app;
}

void test_app_close(TestApp *test_app) {
    app_free(test_app->app);
    test_folder_remove(&test_app->folder);
}

TestApp test_app_play(const char *level) {
    TestApp test_app = test_app_open();
    test_folder_write(&test_app.folder, "level.lvl", level);
    const TestPath path = test_folder_path(&test_app.folder, "level.lvl");
    ck_assert(
        play_open(test_app.app, &(PlayRequest){.state = play_new_run(test_app.app, MODE_LEVEL),
                                               .path = path.text}));
    test_app_wait(&test_app, 0.1f);
    return test_app;
}

void test_app_wait(TestApp *test_app, float seconds) {
    for (int i = round_int(seconds / (float)FRAME_SECONDS); i > 0; i--)
        app_frame(test_app->app, FRAME_SECONDS);
}

bool test_app_rests(TestApp *test_app) {
    for (int frame = 0; frame < 8; frame++)
        app_frame(test_app->app, 0.25);
    int drawn = 0;
    for (int frame = 0; frame < 50; frame++) {
        app_frame(test_app->app, 0.04);
        drawn += test_app->app->undrawn == 0;
    }
    return drawn <= 2;
}

void test_app_key(SDL_Scancode key, bool down) {
    SDL_PushEvent(&(SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                                       .keysym = {key, SDL_GetKeyFromScancode(key)}}});
}

void test_app_drop(const char *path) {
    SDL_Event event = {.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}};
    SDL_PushEvent(&event);
    // NOLINTNEXTLINE(clang-analyzer-unix.Malloc): whoever takes the event frees the path
}

void test_app_window_event(SDL_WindowEventID what) {
    SDL_PushEvent(&(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = what}});
}

void test_app_tap(TestApp *test_app, SDL_Scancode key) {
    test_app_key(key, true);
    test_app_key(key, false);
    test_app_wait(test_app, 0.2f);
}

void test_app_click(TestApp *test_app, Vec2 on_page) {
    test_app_wait(test_app, 0.3f); // until the page has slid into place
    const Vec2 pixel = vec2_scale(on_page, canvas_pixels(test_app->app->canvas).x / UI_WIDTH);
    SDL_Event event = {.button = {.type = SDL_MOUSEBUTTONDOWN,
                                  .button = SDL_BUTTON_LEFT,
                                  .x = (int)pixel.x,
                                  .y = (int)pixel.y}};
    SDL_PushEvent(&event);
    event.type = SDL_MOUSEBUTTONUP;
    SDL_PushEvent(&event);
    test_app_wait(test_app, 0.2f);
}

void test_app_tap_pad(TestApp *test_app, SDL_Joystick *pad, SDL_GameControllerButton button) {
    SDL_JoystickSetVirtualButton(pad, button, SDL_PRESSED);
    test_app_wait(test_app, 0.1f);
    SDL_JoystickSetVirtualButton(pad, button, SDL_RELEASED);
    test_app_wait(test_app, 0.2f);
}

const char *test_app_screen(const TestApp *test_app) {
    return app_top(test_app->app)->type->name;
}

Play *test_app_game(const TestApp *test_app) {
    const ScreenStack *stack = &test_app->app->screens;
    for (int i = stack->open.count - 1; i >= 0; i--)
        if (strcmp(stack->open.items[i]->type->name, "play") == 0)
            return (Play *)stack->open.items[i];
    ck_abort_msg("no level is in play: the screen is %s", test_app_screen(test_app));
    abort();
}

World *test_app_world(const TestApp *test_app) {
    return (World *)play_world(test_app_game(test_app));
}

Vec2 test_app_ship(const TestApp *test_app, int player) {
    return test_app_world(test_app)->players[player].body.shape.center;
}
