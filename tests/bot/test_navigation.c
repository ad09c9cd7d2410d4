#include "base/math/rng.h"
#include "bot/bot_game.h"
#include "support/test.h"

#define ROOM                                                                                       \
    "[map]\n"                                                                                      \
    "################\n"                                                                           \
    "#P.............#\n"                                                                           \
    "#..............#\n"                                                                           \
    "#..............#\n"                                                                           \
    "#..............#\n"                                                                           \
    "#X.............#\n"                                                                           \
    "################\n"                                                                           \
    "[objects]\n"

#define CORRIDOR                                                                                   \
    "[map]\n"                                                                                      \
    "######################\n"                                                                     \
    "#P..................X#\n"                                                                     \
    "######################\n"                                                                     \
    "[objects]\n"

TEST(goes_round_a_thin_wall_and_a_pit) {
    assert_all_skills_win(ROOM "wall x=1 y=3 w=12 h=0.03125\n", 6 * SECONDS);
    assert_all_skills_win(ROOM "pit x=7 y=3.5 w=12 h=1\n", 6 * SECONDS);
}

TEST(finds_a_gap_of_just_its_own_width_wherever_it_lies) {
    Rng rng = rng_seeded(7);
    for (int i = 0; i < 40; i++) {
        const double left = rng_int(&rng, 3 * 32, 12 * 32) / 32.0;
        const double top = rng_int(&rng, 80, 112) / 32.0;
        const double thickness = rng_int(&rng, 1, i % 2 ? 8 : 32) / 32.0;
        Text text = {0};
        text_format(&text, ROOM "wall x=1 y=%.5f w=%.5f h=%.5f\nwall x=%.5f y=%.5f w=%.5f h=%.5f\n",
                    top, left - 1, thickness, left + 0.75, top, 14.25 - left, thickness);
        ck_assert_msg(bot_game_result(text.data, SKILL_EXPERT, 8 * SECONDS).outcome == OUTCOME_WON,
                      "%s", text.data);
        text_free(&text);
    }
}

TEST(enters_a_narrow_lane_from_its_side) {
    assert_all_skills_win("[map]\n"
                          "######\n"
                          "###X.#\n"
                          "###..#\n"
                          "#P...#\n"
                          "######\n"
                          "[objects]\nwall x=3.8125 y=1 w=0.125 h=3\n",
                          3 * SECONDS);
}

TEST(slips_between_pillars) {
    assert_all_skills_win(ROOM "wall x=1 y=3 w=6 h=1\nwall x=9.7 y=3 w=5.3 h=1\n"
                               "pillar x=7.45 y=3.5\npillar x=9.1 y=3.5\n",
                          6 * SECONDS);
}

TEST(shoots_crates_and_glass_out_of_the_way) {
    assert_all_skills_win(CORRIDOR "crate x=5.5 y=1.5\ncrate x=6.5 y=1.5\nglass x=12.5 y=1.5\n"
                                   "dummy x=16.5 y=1.5\n",
                          20 * SECONDS);
}

TEST(sets_off_barrels_and_mines_from_afar) {
    assert_all_skills_win(CORRIDOR "barrel x=8.5 y=1.5\nmine x=15.5 y=1.5\n", 12 * SECONDS);
}

TEST(gets_past_a_barrel_just_round_a_corner_unhurt) {
    const Progress result = bot_game_result("[map]\n"
                                            "########\n"
                                            "#P.....#\n"
                                            "######.#\n"
                                            "#....!.#\n"
                                            "#.######\n"
                                            "#X######\n",
                                            SKILL_EXPERT, 20 * SECONDS);
    ck_assert_int_eq(result.outcome, OUTCOME_WON);
    ck_assert_int_eq(result.damage_taken, 0);
}

TEST(flies_against_and_across_conveyors) {
    assert_all_skills_win(CORRIDOR "conveyor x=10 y=1.5 w=12 h=1 facing=180\n", 10 * SECONDS);
    assert_all_skills_win(ROOM "conveyor x=8 y=3.5 w=14 h=2 facing=0\n", 4 * SECONDS);
}

TEST(times_its_way_through_crushers) {
    const Progress result =
        bot_game_result("[map]\n"
                        "######..#..#..######\n"
                        "######..#..#..######\n"
                        "#P................X#\n"
                        "#..................#\n"
                        "####################\n"
                        "[objects]\n"
                        "crusher x=7 y=1 w=2 h=2 facing=90 travel=2\n"
                        "crusher x=10 y=1 w=2 h=2 facing=90 travel=2 delay=0.4\n"
                        "crusher x=13 y=1 w=2 h=2 facing=90 travel=2 delay=0.9\n",
                        SKILL_EXPERT, 15 * SECONDS);
    ck_assert_int_eq(result.outcome, OUTCOME_WON);
    ck_assert_int_eq(result.damage_taken, 0);
}

TEST(stays_put_when_there_is_no_way) {
    BotGame game =
        bot_game_from_text(ROOM "wall x=1 y=3 w=14 h=0.1\n", SKILL_EXPERT, bot_game_setup(1, 1));
    bot_game_play(&game, 5 * SECONDS);
    assert_vec2(game.world->players[0].body.shape.center, 48, 48);
    bot_game_free(&game);
}
