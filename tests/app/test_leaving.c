#include "support/test.h"
#include "support/test_app.h"

static void close_window(TestApp *test_app) {
    test_app_window_event(SDL_WINDOWEVENT_CLOSE);
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    test_app_wait(test_app, 0.2f);
}

static void drop(TestApp *test_app, const char *path) {
    test_app_drop(path);
    test_app_wait(test_app, 0.2f);
}

static void say_yes(TestApp *test_app) {
    test_app_tap(test_app, SDL_SCANCODE_LEFT);
    test_app_tap(test_app, SDL_SCANCODE_RETURN);
}

static TestApp start_survival(void) {
    TestApp test_app = test_app_prepare();
    test_folder_write(&test_app.folder, "levels/modes/survival.lvl", EMPTY_ROOM);
    test_app_start(&test_app);
    const PlayRequest request = {.state = play_new_run(test_app.app, MODE_SURVIVAL),
                                 .at_once = true};
    ck_assert(play_open(test_app.app, &request));
    test_app_wait(&test_app, 0.2f);
    ck_assert_int_gt(test_app_world(&test_app)->progress.tick, 0);
    return test_app;
}

TEST(closing_the_window_asks_first_in_a_run_with_one_life) {
    TestApp test_app = start_survival();
    close_window(&test_app);
    ck_assert_str_eq(test_app_screen(&test_app), "leave");
    test_app_tap(&test_app, SDL_SCANCODE_RETURN); // the safe answer has the focus
    ck_assert_str_eq(test_app_screen(&test_app), "pause");
    ck_assert(!run_is_over(test_app_game(&test_app)->run));

    close_window(&test_app);
    test_app_wait(&test_app, 4);
    ck_assert(!test_app.app->quit);
    close_window(&test_app);
    ck_assert(test_app.app->quit);
    test_app_close(&test_app);
}

TEST(a_signal_that_nobody_answers_ends_the_game) {
    TestApp test_app = start_survival();
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    test_app_wait(&test_app, 1);
    ck_assert(!test_app.app->quit);
    test_app_wait(&test_app, 3);
    ck_assert(test_app.app->quit);
    test_app_close(&test_app);
}

TEST(a_dropped_file_asks_first_and_a_broken_one_keeps_the_run) {
    TestApp test_app = start_survival();
    drop(&test_app, "tests/frozen/missing.lvl");
    ck_assert_str_eq(test_app_screen(&test_app), "leave");
    say_yes(&test_app);
    ck_assert_str_eq(test_app_screen(&test_app), "pause");

    drop(&test_app, "tests/frozen/level-1.lvl");
    say_yes(&test_app);
    ck_assert_int_eq(test_app_game(&test_app)->run->state.mode, MODE_LEVEL);
    close_window(&test_app);
    ck_assert(test_app.app->quit);
    test_app_close(&test_app);
}
