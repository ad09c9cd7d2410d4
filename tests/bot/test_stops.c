#include "bot/bot_game.h"
#include "bot/report/trial.h"
#include "support/test.h"

#define CORRIDOR(row) "[map]\n##############\n" row "\n##############\n"

static BotStop stop_in(const char *text, int ticks) {
    BotGame game = bot_game_from_text(text, SKILL_EXPERT, bot_game_setup(1, 1));
    BotWatch *watch = bot_watch_create(game.world);
    for (int tick = 0; tick < ticks && !bot_watch_is_stalled(watch); tick++) {
        bot_game_play(&game, 1);
        if (game.world->progress.outcome != OUTCOME_UNFINISHED)
            break;
        bot_watch_tick(watch, game.world);
    }
    const BotStop stop = bot_explain(game.world, watch);
    bot_watch_free(watch);
    bot_game_free(&game);
    return stop;
}

static void assert_stops(const char *text, StopReason reason, int line, const char *words) {
    const BotStop stop = stop_in(text, 200 * SECONDS);
    assert_contains(stop.sentence, words);
    ck_assert_str_eq(STOP_REASON_NAMES[stop.reason], STOP_REASON_NAMES[reason]);
    ck_assert_int_eq(bot_stop_culprit(&stop)->line, line);
    ck_assert_int_lt(stop.tick, 3 * STALL_TICKS_ALLOWED);
}

TEST(it_names_the_gate_and_what_that_waited_for) {
    assert_stops(CORRIDOR("#P.........X.#") "[objects]\ngate x=6.5 y=1.5 name=g\n"
                                            "[triggers]\non start: add n\non count n 2: open g\n",
                 STOP_SHUT_OUT, 6,
                 "trying to reach the exit (line 3): there was no way, because the gate 'g' (line "
                 "6) never opened, and its trigger (line 9) never fired for want of `count n 2`");
    assert_stops(CORRIDOR("#P.........X.#") "[objects]\ndoor x=6.5 y=1.5 color=red\n",
                 STOP_SHUT_OUT, 6, "no red key");
}

TEST(it_names_the_belt_and_the_pit) {
    assert_stops(CORRIDOR("#P.........X.#") "[objects]\n"
                                            "conveyor x=6.5 y=1.5 w=7 h=1 facing=180 speed=16\n",
                 STOP_PUSHED_BACK, 6, "pushed back by the conveyor (line 6)");
    assert_stops(CORRIDOR("#P.........X.#") "[objects]\npit x=6.5 y=1.5\n", STOP_NO_WAY, 6,
                 "no way past the pit");
    assert_stops(CORRIDOR("#P....#....X.#"), STOP_NO_WAY, 3, "walls leave no way");
}

TEST(it_names_what_it_could_not_hurt) {
    assert_stops("goal = clear\n" CORRIDOR("#P...........#") "[objects]\npit x=6 y=1.5 w=8 h=1\n"
                                                             "shielder x=11.5 y=1.5 facing=180\n",
                 STOP_CANNOT_HURT, 8, "could not hurt the shielder (line 8)");
}

TEST(it_names_what_ended_the_level) {
    assert_stops(CORRIDOR("#P.........X.#") "[triggers]\non time 0.5: lose \"Too slow %s\"\n",
                 STOP_TRIGGER, 6, "the trigger (line 6) said `lose`, with \"Too slow %s\"");
    assert_stops("hp = 1\ngoal = clear\n[map]\n#####\n#P..#\n#####\n[objects]\n"
                 "chaser x=3.5 y=1.5 hp=9000\n",
                 STOP_DESTROYED, 8, "it was rammed by the chaser (line 8)");
}

TEST(a_short_try_is_out_of_time_and_a_win_needs_no_words) {
    const BotStop early = stop_in(CORRIDOR("#P.........X.#"), 10);
    ck_assert_int_eq(early.reason, STOP_OUT_OF_TIME);
    ck_assert_str_eq(early.target.kind, "exit");
    assert_vec2(early.target.position, 11.5f * TILE, 1.5f * TILE);
    ck_assert_int_eq(stop_in(CORRIDOR("#P.........X.#"), 10 * SECONDS).reason, STOP_NONE);
}

TEST(a_trial_waits_out_a_long_timer) {
    BotGame game =
        bot_game_from_text(CORRIDOR("#P.........X.#") "[objects]\ngate x=6.5 y=1.5 "
                                                      "name=g\n[triggers]\non time 50: open g\n",
                           SKILL_EXPERT, bot_game_setup(1, 1));
    const BotTrial trial = bot_try_level(game.level, &game.world->setup, 100 * SECONDS);
    ck_assert_int_eq(trial.progress.outcome, OUTCOME_WON);
    ck_assert_int_eq(trial.tries, 1);
    bot_game_free(&game);
}
