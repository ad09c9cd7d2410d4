// The bot on bridges and ferries.
#include "bot/bot_game.h"
#include "support/test.h"

#define CROSSING                                                                                   \
    "[map]\n"                                                                                      \
    "############################\n"                                                               \
    "#...FFFFFF.................#\n"                                                               \
    "#...FFFFFF.................#\n"                                                               \
    "#.P.FFFFFF....#..........X.#\n"                                                               \
    "#...FFFFFF.................#\n"                                                               \
    "#...FFFFFF.................#\n"                                                               \
    "############################\n"                                                               \
    "[legend]\n"                                                                                   \
    "F = ferry travel=14 speed=4\n"

TEST(it_lays_a_bridge_to_cross_it) {
    assert_all_skills_win("[map]\n"
                          "############\n"
                          "#a...__....#\n"
                          "#..P.BB..X.#\n"
                          "#....__....#\n"
                          "############\n"
                          "[legend]\n"
                          "_ = pit\n"
                          "a = plate opens=b\n"
                          "B = bridge name=b\n",
                          6 * SECONDS);
}

TEST(it_leaves_a_bridge_that_cracks_under_it) {
    static const Skill SKILLS[] = {SKILL_EXPERT, SKILL_NOVICE};
    for (int i = 0; i < COUNT_OF(SKILLS); i++) {
        BotGame game = bot_game_from_text("time = 3\ngoal = survive\n[map]\n"
                                          "###########\n"
                                          "#.........#\n"
                                          "#....P....#\n"
                                          "#.........#\n"
                                          "###########\n"
                                          "[objects]\n"
                                          "bridge x=5.5 y=2.5 w=5 h=3 name=b open\n"
                                          "[triggers]\n"
                                          "on start: close b\n",
                                          SKILLS[i], bot_game_setup(1, 1));
        bot_game_play(&game, 3 * SECONDS);
        ck_assert_int_eq(game.events[EVENT_BRIDGE_FALLS], 1);
        ck_assert_int_eq(game.world->progress.damage_taken, 0);
        bot_game_free(&game);
    }
}

TEST(it_rides_a_ferry_and_goes_round_a_post) {
    assert_all_skills_win(CROSSING, 10 * SECONDS);
}

TEST(a_whole_party_boards_a_ferry) {
    bot_game_win(CROSSING, 4, 12 * SECONDS);
}

TEST(it_rides_a_ferry_back_with_a_key) {
    bot_game_win("[map]\n"
                 "####################\n"
                 "#XD.FFFF...........#\n"
                 "###PFFFF..........k#\n"
                 "###.FFFF...........#\n"
                 "####################\n"
                 "[legend]\n"
                 "F = ferry travel=8 speed=4\n"
                 "D = door\n"
                 "k = key\n",
                 1, 15 * SECONDS);
}
