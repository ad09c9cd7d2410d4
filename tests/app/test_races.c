#include "app/play/race.h"
#include "app/viewer/viewer.h"
#include "app/viewer/viewer_screen.h"
#include "support/test.h"
#include "support/test_app.h"

#define FROZEN_LEVEL "tests/frozen/replay-1.replay"
#define DESCENT "tests/fuzz/run.replay" // three levels that are won at once, and a fourth

static void assert_key_leads_to(TestApp *test_app, SDL_Scancode key, const char *screen) {
    test_app_tap(test_app, key);
    ck_assert_str_eq(test_app_screen(test_app), screen);
}

TEST(a_dropped_level_is_raced_in_its_own_level_with_its_ghost_just_ahead) {
    TestApp test_app = test_app_open();
    test_app_drop(FROZEN_LEVEL);
    test_app_wait(&test_app, 0.2f);
    assert_key_leads_to(&test_app, SDL_SCANCODE_R, "replay_card");
    test_app_tap(&test_app, SDL_SCANCODE_RETURN);
    if (strcmp(test_app_screen(&test_app), "briefing") == 0)
        assert_key_leads_to(&test_app, SDL_SCANCODE_RETURN, "play");
    test_app_wait(&test_app, 0.3f);
    const Play *play = test_app_game(&test_app);
    const Rival *rival = play->rival;
    const World *world = play_world(play);
    ck_assert(play->has_rivals_level && world->level->hash == rival->playback->level->hash);
    ck_assert(world->setup.seed == rival->level->setup.seed);
    ck_assert_str_eq(play->attempt.race.ghost->name, "replay-1");
    assert_contains(play->attempt.race.pace.text, "replay-1");
    ck_assert_int_eq(rival->playback->tick, world->progress.tick + 2 * GHOST_STEP);
    test_app_close(&test_app);
}

TEST(a_run_is_watched_level_by_level_and_its_race_asks_before_it_ends_a_run) {
    TestApp test_app = test_app_open();
    App *app = test_app.app;
    RunState suspended = run_state(MODE_DESCENT, 3, DIFFICULTY_EASY, 1, 0);
    suspended.stage = 4;
    save_keep_run(&app->profile->save, &suspended);
    ck_assert(viewer_open(app, DESCENT, false));
    test_app_wait(&test_app, 0.1f);
    const Viewer *viewer = (Viewer *)app_top(app);
    test_app_tap(&test_app, SDL_SCANCODE_END);
    ck_assert_int_eq(viewer->level, 3);
    test_app_tap(&test_app, SDL_SCANCODE_SPACE);
    ck_assert_int_lt(viewer->level, 3);

    assert_key_leads_to(&test_app, SDL_SCANCODE_R, "replay_card");
    assert_key_leads_to(&test_app, SDL_SCANCODE_RETURN, "replay_card");
    assert_key_leads_to(&test_app, SDL_SCANCODE_RETURN, "replay_card"); // the safe answer
    test_app_tap(&test_app, SDL_SCANCODE_RETURN);
    test_app_tap(&test_app, SDL_SCANCODE_LEFT);
    assert_key_leads_to(&test_app, SDL_SCANCODE_RETURN, "briefing");
    const Play *play = test_app_game(&test_app);
    const RunState *state = &play->run->state;
    ck_assert(state->seed == 11 && state->descent.terms == 2 && state->known_seed);
    ck_assert(state->difficulty == DIFFICULTY_NORMAL && !state->unranked && state->stage == 0);
    ck_assert_int_ge(race_lane(play, 1), 0);

    // The race goes on when the run is resumed.
    RunState resumed = *state;
    resumed.stage = resumed.steps = 1;
    app_pop_to(app, app->screens.open.items[0]);
    test_app_wait(&test_app, 0.3f);
    ck_assert(play_open(app, &(PlayRequest){.state = resumed}));
    test_app_wait(&test_app, 0.2f);
    ck_assert_str_eq(test_app_game(&test_app)->rival->name, "run");
    test_app_close(&test_app);
}
