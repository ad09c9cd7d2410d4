#include "support/cabinet.h"

#include <unistd.h>

#include "support/test.h"

#define FRAME_SECONDS 0.1

const char CABINET_ROOM[] = "title = Room\n[map]\n"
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

Cabinet cabinet_prepare(void) {
    const Cabinet cabinet = {.folder = test_folder_make()};
    lay_out_assets(&cabinet.folder);
    test_folder_write(&cabinet.folder, "levels/campaign/01.lvl", CORRIDOR);
    test_folder_write(&cabinet.folder, "levels/campaign/02.lvl", CORRIDOR);
    setenv("PUSHOUT_DATA", cabinet.folder.text, 1);
    setenv("XDG_DATA_HOME", cabinet.folder.text, 1);
    setenv("LC_ALL", "en_GB.UTF-8", 1);
    return cabinet;
}

void cabinet_start(Cabinet *cabinet) {
    cabinet->app =
        app_create(&(Arguments){.given = FLAG_BIT(FLAG_SIZE), .width = 320, .height = 180});
    ck_assert_ptr_nonnull(cabinet->app);
}

Cabinet cabinet_open(void) {
    Cabinet cabinet = cabinet_prepare();
    cabinet_start(&cabinet);
    return cabinet;
}

void cabinet_close(Cabinet *cabinet) {
    app_free(cabinet->app);
    test_folder_remove(&cabinet->folder);
}

Cabinet cabinet_play(const char *level) {
    Cabinet cabinet = cabinet_open();
    test_folder_write(&cabinet.folder, "level.lvl", level);
    const TestPath path = test_folder_path(&cabinet.folder, "level.lvl");
    ck_assert(play_open(cabinet.app, &(PlayRequest){.state = play_new_run(cabinet.app, MODE_LEVEL),
                                                    .path = path.text}));
    cabinet_wait(&cabinet, 0.1f);
    return cabinet;
}

void cabinet_wait(Cabinet *cabinet, float seconds) {
    for (int i = round_int(seconds / (float)FRAME_SECONDS); i > 0; i--)
        app_frame(cabinet->app, FRAME_SECONDS);
}

bool cabinet_rests(Cabinet *cabinet) {
    for (int frame = 0; frame < 8; frame++)
        app_frame(cabinet->app, 0.25);
    int drawn = 0;
    for (int frame = 0; frame < 50; frame++) {
        app_frame(cabinet->app, 0.04);
        drawn += cabinet->app->undrawn == 0;
    }
    return drawn <= 2;
}

void cabinet_key(SDL_Scancode key, bool down) {
    SDL_PushEvent(&(SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                                       .keysym = {key, SDL_GetKeyFromScancode(key)}}});
}

void cabinet_drop(const char *path) {
    SDL_Event event = {.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}};
    SDL_PushEvent(&event);
    // NOLINTNEXTLINE(clang-analyzer-unix.Malloc): whoever takes the event frees the path
}

void cabinet_window_event(SDL_WindowEventID what) {
    SDL_PushEvent(&(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = what}});
}

void cabinet_tap(Cabinet *cabinet, SDL_Scancode key) {
    cabinet_key(key, true);
    cabinet_key(key, false);
    cabinet_wait(cabinet, 0.2f);
}

void cabinet_click(Cabinet *cabinet, Vec2 on_page) {
    cabinet_wait(cabinet, 0.3f); // until the page has slid into place
    const Vec2 pixel = vec2_scale(on_page, canvas_pixels(cabinet->app->canvas).x / UI_WIDTH);
    SDL_Event event = {.button = {.type = SDL_MOUSEBUTTONDOWN,
                                  .button = SDL_BUTTON_LEFT,
                                  .x = (int)pixel.x,
                                  .y = (int)pixel.y}};
    SDL_PushEvent(&event);
    event.type = SDL_MOUSEBUTTONUP;
    SDL_PushEvent(&event);
    cabinet_wait(cabinet, 0.2f);
}

void cabinet_tap_pad(Cabinet *cabinet, SDL_Joystick *pad, SDL_GameControllerButton button) {
    SDL_JoystickSetVirtualButton(pad, button, SDL_PRESSED);
    cabinet_wait(cabinet, 0.1f);
    SDL_JoystickSetVirtualButton(pad, button, SDL_RELEASED);
    cabinet_wait(cabinet, 0.2f);
}

const char *cabinet_screen(const Cabinet *cabinet) {
    return app_top(cabinet->app)->type->name;
}

Play *cabinet_game(const Cabinet *cabinet) {
    const ScreenStack *stack = &cabinet->app->screens;
    for (int i = stack->open.count - 1; i >= 0; i--)
        if (strcmp(stack->open.items[i]->type->name, "play") == 0)
            return (Play *)stack->open.items[i];
    ck_abort_msg("no level is in play: the screen is %s", cabinet_screen(cabinet));
    abort();
}

World *cabinet_world(const Cabinet *cabinet) {
    return cabinet_game(cabinet)->attempt.world;
}

Vec2 cabinet_ship(const Cabinet *cabinet, int player) {
    return cabinet_world(cabinet)->players[player].body.shape.center;
}
