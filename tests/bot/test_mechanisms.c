#include "bot/bot_game.h"
#include "support/test.h"

TEST(it_goes_through_a_teleporter_and_back) {
    bot_game_win("[map]\n"
                 "######################\n"
                 "#P..t..DX#..u.....k..#\n"
                 "#......###...........#\n"
                 "######################\n"
                 "[legend]\n"
                 "t = teleporter name=t to=u\n"
                 "u = teleporter name=u to=t\n"
                 "D = door\n"
                 "k = key\n",
                 1, 5 * SECONDS);
}

TEST(it_goes_round_a_teleporter_that_leads_nowhere_useful) {
    bot_game_win("[map]\n"
                 "######################\n"
                 "#P....t....X.#..u....#\n"
                 "#............#.......#\n"
                 "#............#.......#\n"
                 "######################\n"
                 "[legend]\n"
                 "t = teleporter to=u\n"
                 "u = teleporter name=u\n",
                 1, 3 * SECONDS);
}

TEST(it_pushes_a_crate_through_a_teleporter) {
    bot_game_win("[map]\n"
                 "##################\n"
                 "#.......#.......##\n"
                 "#P.B..t.#.t..a..GX\n"
                 "#.......#.......##\n"
                 "##################\n"
                 "[legend]\n"
                 "t = teleporter name=t to=t\n"
                 "a = plate opens=g hold\n"
                 "G = gate name=g\n",
                 1, 8 * SECONDS);
}

TEST(it_ducks_into_a_niche_to_let_a_wall_pass) {
    const Progress result = bot_game_win("[map]\n"
                                         "######################\n"
                                         "#P..................X#\n"
                                         "######.#####.#########\n"
                                         "######################\n"
                                         "[objects]\n"
                                         "path name=lane points=\"3.5,1.5 17.5,1.5\"\n"
                                         "wall x=17.5 y=1.5 w=1 h=1 path=lane speed=3\n",
                                         1, 9 * SECONDS);
    ck_assert_int_eq(result.damage_taken, 0);
}

TEST(it_starts_a_wall_that_stands_in_its_way) {
    const Progress result = bot_game_win("[map]\n"
                                         "##############\n"
                                         "#a.P.......X.#\n"
                                         "######.#######\n"
                                         "##############\n"
                                         "[legend]\n"
                                         "a = plate name=a\n"
                                         "[objects]\n"
                                         "path name=lane points=\"6.5,1.5 6.5,2.5\" pause=2\n"
                                         "wall x=6.5 y=1.5 w=1 h=1 path=lane name=w stopped\n"
                                         "[triggers]\n"
                                         "on pressed a: start w\n",
                                         1, 4 * SECONDS);
    ck_assert_int_eq(result.damage_taken, 0);
}

TEST(it_dashes_for_a_timed_gate) {
    bot_game_win("[map]\n"
                 "######################\n"
                 "#a.................#.#\n"
                 "#.....P............GX#\n"
                 "#..................#.#\n"
                 "######################\n"
                 "[legend]\n"
                 "a = plate opens=g\n"
                 "G = gate name=g time=2.2\n",
                 1, 4 * SECONDS);
}

TEST(it_enters_an_area_that_sets_a_losing_clock_back) {
    bot_game_win("[map]\n"
                 "####################\n"
                 "#P.......a........X#\n"
                 "####################\n"
                 "[legend]\n"
                 "a = area name=clock\n"
                 "[triggers]\n"
                 "on enter clock: add punched\n"
                 "on start or count punched 1 repeat: wait 20, lose\n",
                 1, 5 * SECONDS);
}

TEST(it_still_slams_among_timed_gates_that_keep_opening) {
    bot_game_win("goal = clear\n"
                 "[map]\n"
                 "##############\n"
                 "#..........#.#\n"
                 "#..........#.#\n"
                 "#.P....c...G.#\n"
                 "#..........#.#\n"
                 "#..........#.#\n"
                 "##############\n"
                 "[legend]\n"
                 "c = chaser plating=14\n"
                 "G = gate name=g time=5\n"
                 "[triggers]\n"
                 "on start every 4: open g\n",
                 1, 6 * SECONDS);
}

TEST(it_pushes_a_crate_to_a_cracked_wall_and_slams_it_through) {
    bot_game_win("[map]\n"
                 "###############\n"
                 "#.......#######\n"
                 "#.......#.....#\n"
                 "#.......C...X.#\n"
                 "#.......#.....#\n"
                 "#.......#######\n"
                 "#.......#\n"
                 "####.####\n"
                 "#.......#\n"
                 "#...B...#\n"
                 "#P......#\n"
                 "#########\n"
                 "[legend]\n"
                 "C = cracked_wall\n",
                 1, 8 * SECONDS);
}

TEST(it_lures_an_enemy_to_a_cracked_wall) {
    bot_game_win("[map]\n"
                 "#################\n"
                 "#..........#....#\n"
                 "#..........#....#\n"
                 "#..........C....#\n"
                 "#P.........C..X.#\n"
                 "#..........#....#\n"
                 "#..c.......#....#\n"
                 "#################\n"
                 "[legend]\n"
                 "C = cracked_wall\n",
                 1, 8 * SECONDS);
}

TEST(it_drives_an_enemy_that_keeps_its_distance_to_a_cracked_wall) {
    static const char *const KINDS[] = {"riveter", "gunner"};
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        Text text = {0};
        text_format(&text,
                    "[map]\n"
                    "###################\n"
                    "#..............#..#\n"
                    "#..............#..#\n"
                    "#..............C..#\n"
                    "#.e........P...C.X#\n"
                    "#..............C..#\n"
                    "#..............#..#\n"
                    "#..............#..#\n"
                    "###################\n"
                    "[legend]\n"
                    "C = cracked_wall\n"
                    "e = %s plating=6\n",
                    KINDS[i]);
        bot_game_win(text.data, 1, 20 * SECONDS);
        ck_assert_int_eq(bot_game_result(text.data, SKILL_NOVICE, 40 * SECONDS).outcome,
                         OUTCOME_WON);
        text_free(&text);
    }
}

TEST(it_blows_up_a_cracked_wall_from_a_safe_distance) {
    const Progress result = bot_game_win("[map]\n"
                                         "##############\n"
                                         "#.......#....#\n"
                                         "#P.....oC..X.#\n"
                                         "#.......#....#\n"
                                         "##############\n"
                                         "[legend]\n"
                                         "C = cracked_wall\n"
                                         "o = barrel\n",
                                         1, 4 * SECONDS);
    ck_assert_int_eq(result.damage_taken, 0);
}

TEST(it_leaves_a_secret_alone_while_there_is_another_way) {
    const Progress result = bot_game_win("[map]\n"
                                         "##########\n"
                                         "#P..S...X#\n"
                                         "#.######.#\n"
                                         "#........#\n"
                                         "##########\n"
                                         "[legend]\n"
                                         "S = secret\n",
                                         1, 4 * SECONDS);
    ck_assert_int_eq(result.secrets, 0);
}

TEST(it_goes_through_a_secret_when_there_is_none) {
    bot_game_win("[map]\n"
                 "##############\n"
                 "#P....S....X.#\n"
                 "##############\n"
                 "[legend]\n"
                 "S = secret\n",
                 1, 3 * SECONDS);
}

TEST(it_destroys_what_drops_the_key) {
    bot_game_win("[map]\n"
                 "##############\n"
                 "#P.....d..DX.#\n"
                 "#.........####\n"
                 "##############\n"
                 "[legend]\n"
                 "d = dummy drops=key\n"
                 "D = door\n",
                 1, 4 * SECONDS);
}

TEST(it_banks_a_shot_off_a_mirror) {
    bot_game_win("goal = destroy\n"
                 "[map]\n"
                 "###########\n"
                 "###MMMMM###\n"
                 "#.._......#\n"
                 "#.._#.....#\n"
                 "#P._#..Z..#\n"
                 "###########\n"
                 "[legend]\n"
                 "_ = pit\n"
                 "Z = generator hp=4\n"
                 "M = mirror\n",
                 1, 3 * SECONDS);
}

TEST(it_takes_the_weapon_that_reaches) {
    bot_game_win("goal = destroy\n"
                 "weapons = blaster, rail\n"
                 "[map]\n"
                 "##########################\n"
                 "#P._____________________Z#\n"
                 "##########################\n"
                 "[legend]\n"
                 "_ = pit\n"
                 "Z = generator hp=4\n",
                 1, 2 * SECONDS);
}

TEST(it_pushes_a_dummy_onto_a_plate) {
    bot_game_win("[map]\n"
                 "############\n"
                 "#P.d..a...##\n"
                 "#.........GX\n"
                 "############\n"
                 "[legend]\n"
                 "a = plate opens=g hold\n"
                 "d = dummy\n"
                 "G = gate name=g\n",
                 1, 5 * SECONDS);
}

TEST(a_friend_holds_the_plate_until_the_leader_is_back) {
    bot_game_win("[map]\n"
                 "######################\n"
                 "#P.a........#....#...#\n"
                 "#...........G..k.#...#\n"
                 "#D####################\n"
                 "#X#\n"
                 "###\n"
                 "[legend]\n"
                 "a = plate opens=g hold\n"
                 "G = gate name=g\n"
                 "k = key\n"
                 "D = door\n",
                 2, 7 * SECONDS);
}

TEST(it_lures_an_enemy_onto_a_plate) {
    bot_game_win("[map]\n"
                 "####################\n"
                 "#P......_..a....c..#\n"
                 "#.......____________\n"
                 "#..................#\n"
                 "####G###############\n"
                 "####X###############\n"
                 "[legend]\n"
                 "_ = pit\n"
                 "a = plate opens=g\n"
                 "G = gate name=g\n",
                 1, 4 * SECONDS);
}

TEST(it_does_not_push_a_crate_past_its_plate_on_ice) {
    bot_game_win("[map]\n"
                 "################\n"
                 "#PIIIIIIIIII.###\n"
                 "#IIIIIIIIIII.GX#\n"
                 "#IIIIIIIIIII.###\n"
                 "################\n"
                 "[legend]\n"
                 "I = ice\n"
                 "G = gate name=g\n"
                 "[objects]\n"
                 "crate x=4.5 y=2.5\n"
                 "plate x=9.5 y=2.5 opens=g hold\n",
                 1, 6 * SECONDS);
}

TEST(a_friend_lets_go_of_one_plate_to_hold_the_next) {
    bot_game_win("[map]\n"
                 "######################\n"
                 "#P.a..#..b..#........#\n"
                 "#.....G.....H......X.#\n"
                 "######################\n"
                 "[legend]\n"
                 "a = plate opens=g hold\n"
                 "b = plate opens=h hold\n"
                 "G = gate name=g\n"
                 "H = gate name=h\n",
                 2, 15 * SECONDS);
}

// The level has a cracked wall with nothing to slam into it, and a one-way teleporter.
TEST(it_gives_up_side_tasks_that_fail_and_takes_the_way_with_no_return) {
    BotGame game = bot_game_from_file("tests/frozen/level-1-mechanisms.lvl", SKILL_EXPERT,
                                      bot_game_setup(1, 1));
    bot_game_play(&game, 60 * SECONDS);
    ck_assert_int_eq(game.world->progress.outcome, OUTCOME_WON);
    bot_game_free(&game);
}
