#include "bot/bot_game.h"
#include "sim/query.h"
#include "support/test.h"

#define GATED_ROOM                                                                                 \
    "[map]\n"                                                                                      \
    "##################\n"                                                                         \
    "#P...........#...#\n"                                                                         \
    "#............#...#\n"                                                                         \
    "#..............X.#\n"                                                                         \
    "#....#.......#...#\n"                                                                         \
    "#....#.......#...#\n"                                                                         \
    "#....#.......#...#\n"                                                                         \
    "#............#...#\n"                                                                         \
    "#............#...#\n"                                                                         \
    "##################\n"                                                                         \
    "[objects]\n"                                                                                  \
    "gate x=13.5 y=3.5 name=way\n"

TEST(fetches_keys_in_the_order_that_the_doors_allow) {
    assert_all_skills_win("[map]\n"
                          "################\n"
                          "#1.R..P...Y..X.#\n"
                          "######.#########\n"
                          "######2#########\n"
                          "[legend]\n"
                          "1 = key color=yellow\n2 = key color=red\n"
                          "R = door color=red\nY = door color=yellow\n",
                          10 * SECONDS);
}

TEST(presses_every_plate_of_a_gate) {
    assert_all_skills_win(GATED_ROOM "plate x=2.5 y=7.5 opens=way\nplate x=11.5 y=1.5 opens=way\n",
                          10 * SECONDS);
}

TEST(pushes_a_crate_round_a_wall_onto_a_plate) {
    assert_all_skills_win(GATED_ROOM "plate x=9.5 y=5.5 opens=way hold=true\ncrate x=3.5 y=5.5\n",
                          25 * SECONDS);
}

TEST(gives_each_plate_a_crate_of_its_own_and_skips_one_in_a_corner) {
    assert_all_skills_win(GATED_ROOM "plate x=9.5 y=5.5 opens=way hold=true\n"
                                     "plate x=11.5 y=8.5 opens=way hold=true\n"
                                     "crate x=12.5 y=8.5\ncrate x=7.3 y=2.7\ncrate x=3.5 y=3.5\n",
                          40 * SECONDS);
}

TEST(runs_for_a_gate_that_shuts_again) {
    assert_all_skills_win(GATED_ROOM "plate x=7.5 y=7.5 name=switch hold=true\n[triggers]\n"
                                     "on pressed switch: open way\n"
                                     "on released switch after 2: close way\n",
                          10 * SECONDS);
}

TEST(stays_inside_a_gate_that_is_waiting_to_shut) {
    BotGame game = bot_game_from_text("[map]\n"
                                      "############\n"
                                      "#....#.....#\n"
                                      "#X...1..P..#\n"
                                      "#....1.....#\n"
                                      "############\n"
                                      "[legend]\n1 = gate name=way open=true\n",
                                      SKILL_EXPERT, bot_game_setup(1, 1));
    for (int tick = 0; tick < 2 * SECONDS; tick++) {
        for (int slot = 0; slot < game.world->obstacles.count; slot++) {
            game.world->obstacles.items[slot].active = true;
            game.world->obstacles.items[slot].closing = true;
        }
        bot_game_play(&game, 1);
    }
    ck_assert_float_gt(game.world->players[0].body.shape.center.x, 6 * TILE);
    bot_game_free(&game);
}

TEST(follows_a_chain_of_triggers) {
    assert_all_skills_win(GATED_ROOM "area x=2 y=8 w=2 h=2 name=corner\n"
                                     "chaser x=11.5 y=1.5 wave=guard\n"
                                     "health x=9.5 y=7.5 wave=prize name=token\n[triggers]\n"
                                     "on enter corner: spawn guard\n"
                                     "on dead guard: spawn prize\n"
                                     "on taken token: open way\n",
                          25 * SECONDS);
}

TEST(shoots_what_it_cannot_get_to) {
    assert_all_skills_win("goal = destroy\n[map]\n"
                          "####################\n"
                          "#P.#...............#\n"
                          "#..#...............#\n"
                          "#..................#\n"
                          "####################\n"
                          "[objects]\npit x=12 y=2.5 w=2 h=3\ngenerator x=17.5 y=2\n",
                          15 * SECONDS);
}

TEST(keeps_a_core_alive) {
    const Progress result =
        bot_game_result("goal = defend\ntime = 20\n[map]\n"
                        "####################\n"
                        "#..................#\n"
                        "#.........P........#\n"
                        "#..................#\n"
                        "#..................#\n"
                        "####################\n"
                        "[objects]\ncore x=10 y=4\nchaser x=2 y=2 wave=raid count=2\n"
                        "gunner x=18 y=2 wave=raid\n"
                        "[triggers]\non start every 4: spawn raid\n",
                        SKILL_EXPERT, 21 * SECONDS);
    ck_assert_int_eq(result.outcome, OUTCOME_WON);
    ck_assert_int_ge(result.kills, 10);
}

TEST(goes_out_of_its_way_for_health_only_when_hurt) {
    for (int hp = 2; hp <= 6; hp += 4) {
        Setup setup = bot_game_setup(1, 1);
        setup.loadouts[0].hp = hp;
        BotGame game = bot_game_from_text(
            GATED_ROOM "health x=2.5 y=7.5\n[triggers]\non start: open way\n", SKILL_EXPERT, setup);
        bot_game_play(&game, 10 * SECONDS);
        ck_assert_int_eq(game.world->progress.outcome, OUTCOME_WON);
        ck_assert_int_eq(game.events[EVENT_PICKUP], hp == 2);
        bot_game_free(&game);
    }
}

TEST(four_ships_stay_together_and_revive_a_friend) {
    BotGame game =
        bot_game_from_text(GATED_ROOM "plate x=9.5 y=5.5 opens=way hold=true\ncrate x=3.5 y=5.5\n",
                           SKILL_EXPERT, bot_game_setup(1, MAX_PLAYERS));
    game.world->players[2].hp = 0;
    bot_game_play(&game, 40 * SECONDS);
    ck_assert_int_eq(game.world->progress.outcome, OUTCOME_WON);
    for (int i = 0; i < MAX_PLAYERS; i++) {
        const Player *player = &game.world->players[i];
        ck_assert(player_is_up(player));
        ck_assert_float_lt(
            vec2_distance(player->body.shape.center, game.world->players[0].body.shape.center),
            9 * TILE);
    }
    bot_game_free(&game);
}
