#include <unistd.h>

#include "app/screens/screens.h"
#include "replay/library.h"
#include "support/folder.h"
#include "support/test.h"

static App *open_app(const TestPath *folder, void (*open_screen)(App *app)) {
    char here[1024];
    ck_assert_ptr_nonnull(getcwd(here, sizeof here));
    setenv("PUSHOUT_DATA", here, 1);
    setenv("XDG_DATA_HOME", folder->text, 1);
    App *app = app_create(&(Arguments){.given = FLAG_BIT(FLAG_SIZE), .width = 320, .height = 180});
    ck_assert_ptr_nonnull(app);
    open_screen(app);
    for (int i = 0; i < 3; i++)
        app_frame(app, 0.25);
    return app;
}

static void assert_key_leads_to(App *app, SDL_Scancode key, const char *screen) {
    SDL_Event event = {.key = {.type = SDL_KEYDOWN, .keysym = {key, SDL_GetKeyFromScancode(key)}}};
    SDL_PushEvent(&event);
    event.type = SDL_KEYUP;
    SDL_PushEvent(&event);
    for (int i = 0; i < 3; i++)
        app_frame(app, 0.25);
    ck_assert_str_eq(app_top(app)->type->name, screen);
}

TEST(the_list_opens_a_replay_and_stays_up_for_a_damaged_one) {
    const TestPath folder = test_folder_make();
    Diagnostics diagnostics = {0};
    Text file = {0};
    ck_assert(file_read("tests/frozen/replay-1.replay", REPLAY_MAX_BYTES, &file, &diagnostics));
    test_folder_write(&folder, "pushout/replays/recent/00000001.replay", "Pushout rep");
    ck_assert(
        library_add_recent(test_folder_path(&folder, "pushout/replays").text, &file, &diagnostics));
    App *app = open_app(&folder, replays_open);
    const SDL_Scancode keys[] = {SDL_SCANCODE_RETURN, SDL_SCANCODE_F1,   SDL_SCANCODE_END,
                                 SDL_SCANCODE_COMMA,  SDL_SCANCODE_LEFT, SDL_SCANCODE_UP,
                                 SDL_SCANCODE_SPACE};
    for (int i = 0; i < COUNT_OF(keys); i++)
        assert_key_leads_to(app, keys[i], "viewer");
    assert_key_leads_to(app, SDL_SCANCODE_ESCAPE, "replays");
    assert_key_leads_to(app, SDL_SCANCODE_DOWN, "replays");
    assert_key_leads_to(app, SDL_SCANCODE_RETURN, "replays");
    app_free(app);
    text_free(&file);
    test_folder_remove(&folder);
}

TEST(a_suspended_descent_is_offered_and_kept_until_it_is_resumed) {
    const TestPath folder = test_folder_make();
    App *app = open_app(&folder, modes_open);
    RunState run = run_state(MODE_DESCENT, 3, DIFFICULTY_EASY, 1, 0);
    run.stage = run.picks[0] = 1;
    save_keep_run(&app->profile->save, &run);
    assert_key_leads_to(app, SDL_SCANCODE_RETURN, "modes");
    assert_key_leads_to(app, SDL_SCANCODE_ESCAPE, "modes");
    ck_assert_ptr_nonnull(save_run(&app->profile->save, MODE_DESCENT, DIFFICULTY_EASY));
    assert_key_leads_to(app, SDL_SCANCODE_RETURN, "modes");
    assert_key_leads_to(app, SDL_SCANCODE_RETURN, "upgrade");
    app_free(app);
    test_folder_remove(&folder);
}
