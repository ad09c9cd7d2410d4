// Earning feats in the game, and what the menus do with locks and paint.
#include "app/chosen_ships.h"
#include "app/play/flow.h"
#include "app/play/level_end.h"
#include "profile/career/locks.h"
#include "profile/career/paints.h"
#include "support/test.h"
#include "support/test_app.h"

#define assert_screen(test_app, name) ck_assert_str_eq(test_app_screen(test_app), name)

// A dash to the right slams the chaser. The gunner is walled in, out of sight.
static const char YARD[] = "goal = none\n[map]\n"
                           "########################\n"
                           "#P.c.##################g\n"
                           "########################\n";

// The slam then ends a chain that is one short of a feat.
static void slam(TestApp *test_app) {
    Progress *progress = &test_app_world(test_app)->progress;
    progress->chain = progress->chain_paid = 59;
    progress->chain_timer = 600;
    test_app_key(SDL_SCANCODE_D, true);
    test_app_tap(test_app, SDL_SCANCODE_SPACE);
    test_app_key(SDL_SCANCODE_D, false);
    test_app_wait(test_app, 0.2f);
    ck_assert_int_eq(progress->best_chain, 60);
}

static void tap(TestApp *test_app, const SDL_Scancode *keys, int count) {
    for (int i = 0; i < count; i++)
        test_app_tap(test_app, keys[i]);
}
#define TAP(test_app, ...)                                                                         \
    tap(test_app, (const SDL_Scancode[]){__VA_ARGS__},                                             \
        (int)(sizeof((const SDL_Scancode[]){__VA_ARGS__}) / sizeof(SDL_Scancode)))

static TestApp play_yard(const char *name, bool assisted) {
    TestApp test_app = test_app_prepare();
    test_folder_write(&test_app.folder, name, YARD);
    test_app_start(&test_app);
    test_app.app->profile->settings.invulnerable = assisted;
    ck_assert(play_open(test_app.app,
                        &(PlayRequest){.state = play_new_run(test_app.app, MODE_LEVEL),
                                       .path = test_folder_path(&test_app.folder, name).text,
                                       .at_once = true}));
    test_app_wait(&test_app, 0.1f);
    return test_app;
}

TEST(a_feat_is_earned_in_mid_fight_even_with_assists_and_is_saved_when_the_level_is_left) {
    TestApp test_app = play_yard("levels/campaign/01.lvl", true);
    slam(&test_app);
    Play *play = test_app_game(&test_app);
    ck_assert(lock_is_open(test_app.app->profile, LOCK_SHIP, "hook"));
    ck_assert(play->earnings.presence > 0);
    play_finish_level(test_app.app, play);
    ck_assert_int_eq(play->earnings.in_level.count, 1);
    Profile *again = profile_open(test_app.app->user_folder);
    ck_assert(lock_is_open(again, LOCK_SHIP, "hook"));
    ck_assert_int_eq(career_tally(&again->save.career, SORT_ENEMY, "chaser", TALLY_SLAMMED), 1);
    ck_assert_int_eq(career_tally(&again->save.career, SORT_ENEMY, "chaser", TALLY_KILLED), 1);
    ck_assert_int_eq(career_tally(&again->save.career, SORT_WEAPON, "blaster", TALLY_KILLED), 0);
    ck_assert(career_has_met(&again->save.career, SORT_WEAPON, "blaster"));
    ck_assert(!career_has_met(&again->save.career, SORT_ENEMY, "gunner"));
    profile_close(again);
    test_app_close(&test_app);
}

TEST(a_custom_level_earns_no_feat_but_counts_in_the_statistics) {
    TestApp test_app = play_yard("mine.lvl", false);
    slam(&test_app);
    play_finish_level(test_app.app, test_app_game(&test_app));
    const Career *career = &test_app.app->profile->save.career;
    ck_assert_int_eq(feats_earned(career) + figure_best(career, FIGURE_CHAIN), 0);
    ck_assert_int_eq(career_total(career, TOTAL_SLAM_KILLS), 1);
    test_app_close(&test_app);
}

TEST(the_toast_waits_while_the_fight_is_under_both_of_its_places) {
    TestApp test_app = play_yard("levels/campaign/01.lvl", false);
    Earnings *earnings = &test_app_game(&test_app)->earnings;
    const World *world = test_app_world(&test_app);
    earnings->logbook.earned = (FeatList){{FEATS}, 1};
    const Lens on_the_ship = {test_app_ship(&test_app, 0), 100};
    earnings_draw_toast(earnings, test_app.app, world, on_the_ship, 10);
    ck_assert(earnings->presence == 0 && earnings->shown == 0);
    earnings_draw_toast(earnings, test_app.app, world, (Lens){{5000, 5000}, 1}, 1);
    ck_assert(earnings->presence == 1);
    test_app_close(&test_app);
}

TEST(the_hangar_refuses_what_is_locked_and_a_choice_goes_when_the_option_does) {
    TestApp test_app = test_app_open();
    App *app = test_app.app;
    Settings *settings = &app->profile->settings;
    TAP(&test_app, SDL_SCANCODE_Q, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN, SDL_SCANCODE_DOWN,
        SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN);
    assert_screen(&test_app, "hangar");
    ck_assert_int_eq(settings->look.paints[0], PLAIN_PAINT);
    settings->open_everything = true;
    TAP(&test_app, SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_Q, SDL_SCANCODE_RIGHT,
        SDL_SCANCODE_RETURN);
    ck_assert_int_eq(settings->look.paints[0], paint_find("racer"));
    ck_assert_str_eq(chosen_ship(app, 0)->name, "hook");
    ck_assert_str_eq(play_new_run(app, MODE_DESCENT).withheld, "");

    settings->open_everything = false;
    app_apply_settings(app);
    ck_assert_int_eq(settings->look.paints[0], PLAIN_PAINT);
    ck_assert_str_eq(chosen_ship(app, 0)->name, "tug");
    assert_contains(play_new_run(app, MODE_DESCENT).withheld, "anvil");
    string_set(app->ships[0], NAME_SIZE, "comet"); // as --ship does
    ck_assert_str_eq(chosen_ship(app, 0)->name, "comet");
    test_app_close(&test_app);
}

TEST(the_locks_come_back_when_what_the_command_line_started_is_left) {
    TestApp test_app = play_yard("mine.lvl", false);
    test_app.app->profile->locks_lifted = true;
    ck_assert_str_eq(play_new_run(test_app.app, MODE_DESCENT).withheld, "");
    play_perform(test_app.app, test_app_game(&test_app), PLAY_LEAVE);
    test_app_wait(&test_app, 0.1f);
    ck_assert(!lock_is_open(test_app.app->profile, LOCK_SHIP, "hook"));
    test_app_close(&test_app);
}

TEST(the_shelf_leads_to_the_feats_which_are_then_no_longer_new) {
    TestApp test_app = test_app_prepare();
    test_folder_write(&test_app.folder, "pushout/save.txt",
                      "format = 1\n[cleared]\neasy = 3\nnormal = 0\nhard = 0\n[end]\n");
    test_app_start(&test_app);
    const Career *career = &test_app.app->profile->save.career;
    ck_assert_int_eq(feats_unseen(career), 1);
    test_app_wait(&test_app, 0.1f);
    test_app_click(&test_app, vec2(900, 570));
    assert_screen(&test_app, "feats");
    ck_assert_str_eq(FEATS[app_top(test_app.app)->page.focus].name, "probation");
    ck_assert_int_eq(feats_unseen(career), 0);
    test_app_close(&test_app);
}
