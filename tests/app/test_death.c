#include "app/play/defeat_text.h"
#include "app/play/flow.h"
#include "support/test.h"
#include "support/test_app.h"
#include "support/virtual_pad.h"

#define assert_screen(test_app, name) ck_assert_str_eq(test_app_screen(test_app), name)

static const char AMBUSH[] = "[map]\n#######\n#P...c#\n#######\n";

static void wait_for_results(TestApp *test_app) {
    for (int i = 0; i < 400 && strcmp(test_app_screen(test_app), "play") == 0; i++)
        test_app_wait(test_app, 0.1f);
    assert_screen(test_app, "results");
    test_app_wait(test_app, 0.5f);
}

// Plays with one point of hull until the level is lost.
static void lose(TestApp *test_app, Mode mode, const char *level) {
    test_folder_write(&test_app->folder, "level.lvl", level);
    const TestPath path = test_folder_path(&test_app->folder, "level.lvl");
    RunState state = play_new_run(test_app->app, mode);
    state.loadouts[0].hp = 1;
    ck_assert(play_open(test_app->app, &(PlayRequest){state, mode == MODE_LEVEL ? path.text : NULL,
                                                      .at_once = true}));
    test_app_wait(test_app, 0.1f);
    wait_for_results(test_app);
}

static void see_what_happened(TestApp *test_app) {
    test_app_tap(test_app, SDL_SCANCODE_RIGHT);
    test_app_tap(test_app, SDL_SCANCODE_RETURN);
    assert_screen(test_app, "death");
}

static const Defeat *defeat_in(const TestApp *test_app) {
    return &test_app_game(test_app)->result.defeat;
}

static Text recording(const TestApp *test_app) {
    Text file = {0};
    recorder_write(session_recorder(test_app_game(test_app)->attempt.session), NULL, &file);
    return file;
}

TEST(watching_a_death_changes_nothing_and_then_rests) {
    TestApp test_app = test_app_open();
    lose(&test_app, MODE_LEVEL, AMBUSH);
    const Play *play = test_app_game(&test_app);
    const Hash world = world_hash(play_world(play));
    const RunState run = play->run->state;
    Text before = recording(&test_app);
    ck_assert_str_eq(defeat_cause(test_app.app->language, defeat_in(&test_app)).text,
                     "Rammed by a chaser");

    see_what_happened(&test_app);
    ck_assert_int_eq(app_top(test_app.app)->page.count, 3);
    ck_assert(!inspector_is_shown(play->attempt.inspector));
    test_app_wait(&test_app, 5);
    ck_assert(test_app_rests(&test_app));
    test_app_tap(&test_app, SDL_SCANCODE_RETURN);
    ck_assert_int_eq(test_app.app->pace, PACE_PLAY);
    test_app_tap(&test_app, SDL_SCANCODE_ESCAPE);
    assert_screen(&test_app, "results");

    Text after = recording(&test_app);
    ck_assert(text_equal(&before, &after));
    ck_assert(world_hash(play_world(play)) == world);
    ck_assert(!play->run->state.unranked && play->run->state.ticks == run.ticks &&
              play->run->state.score == run.score);
    text_free(&before);
    text_free(&after);
    test_app_close(&test_app);
}

TEST(the_replay_leads_on_by_mouse_pad_and_keys) {
    TestApp test_app = test_app_open();
    lose(&test_app, MODE_LEVEL, AMBUSH);
    test_app_click(&test_app, vec2(640, 570));
    assert_screen(&test_app, "death");
    test_app_click(&test_app, vec2(1060, 682));
    assert_screen(&test_app, "results");

    SDL_Joystick *pad = virtual_pad_plug();
    test_app_wait(&test_app, 0.1f);
    test_app_tap_pad(&test_app, pad, SDL_CONTROLLER_BUTTON_A);
    assert_screen(&test_app, "death");
    test_app_tap_pad(&test_app, pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    test_app_tap_pad(&test_app, pad, SDL_CONTROLLER_BUTTON_A);
    assert_screen(&test_app, "play");
    ck_assert_int_eq(test_app_world(&test_app)->progress.outcome, OUTCOME_UNFINISHED);

    wait_for_results(&test_app);
    see_what_happened(&test_app);
    test_app_tap(&test_app, SDL_SCANCODE_F1);
    assert_screen(&test_app, "play");
    ck_assert(inspector_is_shown(test_app_game(&test_app)->attempt.inspector));

    // Rewinding past the death in the inspector does not take the replay away.
    session_rewind(test_app_game(&test_app)->attempt.session, 60);
    ck_assert_int_eq(test_app_world(&test_app)->progress.outcome, OUTCOME_UNFINISHED);
    test_app_tap(&test_app, SDL_SCANCODE_ESCAPE);
    test_app_wait(&test_app, 0.5f);
    see_what_happened(&test_app);
    test_app_tap(&test_app, SDL_SCANCODE_R);
    assert_screen(&test_app, "play");
    test_app_close(&test_app);
}

TEST(a_level_that_is_saved_during_the_replay_reloads_after_it_and_has_its_own) {
    TestApp test_app = test_app_open();
    lose(&test_app, MODE_LEVEL, AMBUSH);
    see_what_happened(&test_app);
    test_folder_write(&test_app.folder, "level.lvl", "[map]\n#########\n#P.....g#\n#########\n");
    test_app_wait(&test_app, 2);
    assert_screen(&test_app, "death");
    test_app_tap(&test_app, SDL_SCANCODE_ESCAPE);
    test_app_wait(&test_app, 0.3f);
    assert_screen(&test_app, "pause");
    test_app_tap(&test_app, SDL_SCANCODE_ESCAPE);
    wait_for_results(&test_app);
    see_what_happened(&test_app);
    test_app_wait(&test_app, 6);
    ck_assert_str_eq(defeat_cause(test_app.app->language, defeat_in(&test_app)).text,
                     "Shot by a gunner");
    test_app_close(&test_app);
}

TEST(a_run_with_one_life_and_a_playtest_have_the_replay) {
    TestApp test_app = test_app_open();
    ck_assert(play_open_playtest(test_app.app,
                                 &(PlaytestRequest){"t.lvl", AMBUSH, .size = strlen(AMBUSH)}));
    test_app_wait(&test_app, 0.1f);
    wait_for_results(&test_app);
    see_what_happened(&test_app);

    test_folder_write(&test_app.folder, "levels/modes/survival.lvl", AMBUSH);
    lose(&test_app, MODE_SURVIVAL, "");
    see_what_happened(&test_app);
    ck_assert(run_is_over(test_app_game(&test_app)->run));
    test_app_tap(&test_app, SDL_SCANCODE_R);
    assert_screen(&test_app, "play");
    ck_assert(!run_is_over(test_app_game(&test_app)->run));
    test_app_close(&test_app);
}

TEST(a_goal_out_of_reach_has_its_own_tip_and_no_replay) {
    TestApp test_app = test_app_open();
    lose(&test_app, MODE_LEVEL,
         "[map]\n#######\n#P.G.X#\n#######\n[legend]\nG = gate name=way open\n[triggers]\non "
         "start: close way\n");
    ck_assert_str_eq(defeat_cause(test_app.app->language, defeat_in(&test_app)).text,
                     "A gate has closed for good");
    ck_assert_int_eq(app_top(test_app.app)->page.count, 2);
    test_app_close(&test_app);
}

TEST(a_lost_cart_is_not_called_a_core) {
    TestApp test_app = test_app_open();
    lose(&test_app, MODE_LEVEL,
         "goal = defend\n[map]\n##########\n#P.......#\n#........#\n##########\n[objects]\n"
         "path name=p points=\"4,2 6,2\"\ncart x=4 y=2 path=p hp=1\nchaser x=8 y=2\n");
    const Language *language = test_app.app->language;
    const Defeat *defeat = defeat_in(&test_app);
    ck_assert_str_eq(defeat_title(language, defeat), "Cart lost");
    ck_assert_str_eq(defeat_cause(language, defeat).text, "The cart was destroyed");
    ck_assert_str_eq(defeat_tip(language, defeat).text, tr(language, "tip.core.cart"));
    ck_assert_str_eq(defeat_victim_label(language, defeat), "Cart");
    test_app_close(&test_app);
}

static Defeat killed_by(const Defs *defs, Harm harm, int enemy, int obstacle) {
    return (Defeat){.loss = LOSS_DESTROYED,
                    .player_count = 1,
                    .blow = {harm, enemy, .obstacle = obstacle},
                    .defs = defs};
}

TEST(every_cause_has_its_own_words_in_both_languages) {
    Diagnostics diagnostics = {0};
    Defs *defs = defs_load("assets/defs", &diagnostics);
    for (int japanese = 0; japanese < 2; japanese++) {
        Language *language =
            language_load(search_path("assets", NULL), japanese ? "ja" : "en", &diagnostics);
        Phrase causes[HARM_COUNT + 2], tips[HARM_COUNT + 2];
        for (int i = 0; i < COUNT_OF(causes); i++) {
            Defeat defeat = killed_by(defs, i < HARM_COUNT ? i : HARM_NONE, NO_KIND, NO_KIND);
            if (i >= HARM_COUNT)
                defeat.loss = i == HARM_COUNT ? LOSS_CORE : LOSS_IMPOSSIBLE;
            causes[i] = defeat_cause(language, &defeat);
            tips[i] = defeat_tip(language, &defeat);
            ck_assert(!strstr(causes[i].text, "cause.") && !strstr(tips[i].text, "tip."));
            for (int other = 0; other < i; other++)
                ck_assert(strcmp(causes[i].text, causes[other].text) != 0 &&
                          strcmp(tips[i].text, tips[other].text) != 0);
        }
        for (SnagSort sort = SNAG_NONE + 1; sort < SNAG_COUNT; sort++) {
            Defeat defeat = killed_by(defs, HARM_NONE, NO_KIND, NO_KIND);
            defeat.loss = LOSS_IMPOSSIBLE;
            defeat.snag.sort = sort;
            const Phrase cause = defeat_cause(language, &defeat);
            ck_assert_str_ne(cause.text, causes[HARM_COUNT + 1].text);
        }
        language_free(language);
    }
    defs_free(defs);
    diagnostics_free(&diagnostics);
}

TEST(a_users_kind_keeps_its_plain_name_and_gets_the_tip_of_its_behaviour) {
    Diagnostics diagnostics = {0};
    Defs *defs = defs_load("assets/defs", &diagnostics);
    Language *language = language_load(search_path("assets", NULL), "en", &diagnostics);
    const int sniper = defs_find_enemy(defs, "sniper");
    const Defeat beam = killed_by(defs, HARM_BEAM, sniper, NO_KIND);
    const Defeat crush =
        killed_by(defs, HARM_FIXTURE, NO_KIND, defs_find_obstacle(defs, "crusher"));
    ck_assert_str_eq(defeat_cause(language, &crush).text, "Crushed by a crusher");
    ck_assert_str_eq(defeat_cause(language, &beam).text, "Caught in the beam of a sniper");
    strcpy(defs->enemies[sniper].name, "zap{1}%s");
    ck_assert_str_eq(defeat_cause(language, &beam).text, "Caught in the beam of Zap{1}%s");
    ck_assert_str_eq(defeat_killer_label(language, &beam), "Zap{1}%s");
    ck_assert_str_eq(defeat_tip(language, &beam).text, tr(language, "tip.beam.sniper"));
    strcpy(defs->enemies[sniper].name, "overseer"); // a tip for its own name comes first
    ck_assert_str_eq(defeat_tip(language, &beam).text, tr(language, "tip.beam.overseer"));
    language_free(language);
    defs_free(defs);
    diagnostics_free(&diagnostics);
}
