// From the cards to a medal, and on to the next challenge.
#include "app/screens/challenge_select.h"
#include "profile/medals.h"
#include "support/test.h"
#include "support/test_app.h"

#define assert_screen(test_app, name) ck_assert_str_eq(test_app_screen(test_app), name)

// A dash to the right wins it.
static const char ONE_DASH[] = "goal = exit\nmeasure = strokes\ngold = 1\n[map]\nP.X.\n";

static TestApp open_cards(void) {
    TestApp test_app = test_app_prepare();
    for (int i = 0; i < CHALLENGE_COUNT; i++) {
        char *path = challenge_path("levels", i);
        test_folder_write(&test_app.folder, path, ONE_DASH);
        free(path);
    }
    test_app_start(&test_app);
    challenge_select_open(test_app.app);
    test_app_wait(&test_app, 0.5f);
    return test_app;
}

TEST(a_medal_is_saved_with_its_replay_and_leads_to_the_next_challenge) {
    TestApp test_app = open_cards();
    test_app_click(&test_app, vec2(700, 580));
    assert_screen(&test_app, "challenges"); // the last is locked
    test_app_click(&test_app, vec2(150, 200));
    test_app_wait(&test_app, 1);
    assert_screen(&test_app, "play");
    const int tick = test_app_world(&test_app)->progress.tick;
    test_app_tap(&test_app, SDL_SCANCODE_R); // a tap is enough
    ck_assert_int_lt(test_app_world(&test_app)->progress.tick, tick);

    test_app_key(SDL_SCANCODE_D, true);
    test_app_tap(&test_app, SDL_SCANCODE_SPACE);
    test_app_key(SDL_SCANCODE_D, false);
    test_app_wait(&test_app, 2.2f);
    assert_screen(&test_app, "medal");
    ck_assert_int_eq(save_medal(&test_app.app->profile->save, CHALLENGE_NAMES[0]), MEDAL_GOLD);
    ck_assert(
        test_folder_has(&test_app.folder, "pushout/replays/best/first-break.challenge.replay"));
    test_app_tap(&test_app, SDL_SCANCODE_RETURN);
    assert_screen(&test_app, "briefing");
    assert_contains(test_app_game(&test_app)->stage.path, CHALLENGE_NAMES[1]);

    test_app_tap(&test_app, SDL_SCANCODE_ESCAPE);
    test_app_wait(&test_app, 0.5f);
    assert_screen(&test_app, "challenges");
    test_app_tap(&test_app, SDL_SCANCODE_E);
    assert_screen(&test_app, "viewer");
    test_app_close(&test_app);
}
