#include "bot/bot_game.h"
#include "support/test.h"

TEST(it_meets_every_condition_of_an_and) {
    bot_game_win("[map]\n"
                 "################\n"
                 "#a.........b.#.#\n"
                 "#.....P......GX#\n"
                 "#..B.........#.#\n"
                 "#............#.#\n"
                 "################\n"
                 "[legend]\n"
                 "b = plate name=b hold\n"
                 "a = plate name=a\n"
                 "G = gate name=g\n"
                 "[objects]\n"
                 "plate x=7.5 y=3.5 name=c hold\n"
                 "[triggers]\n"
                 "on pressed a and pressed b and pressed c: open g\n",
                 1, 6 * SECONDS);
}

TEST(two_ships_stand_on_two_plates) {
    bot_game_win("[map]\n"
                 "################\n"
                 "#a.........b.#.#\n"
                 "#.....P......GX#\n"
                 "#............#.#\n"
                 "################\n"
                 "[legend]\n"
                 "b = plate name=b hold\n"
                 "a = plate name=a hold\n"
                 "G = gate name=g\n"
                 "[triggers]\n"
                 "on pressed a and pressed b: open g\n",
                 2, 6 * SECONDS);
}

TEST(it_works_out_the_order_of_a_lock) {
    bot_game_win("[map]\n"
                 "##############\n"
                 "#.c...a...b..#\n"
                 "#............#\n"
                 "#P..........GX\n"
                 "##############\n"
                 "[legend]\n"
                 "a = plate name=a hold\n"
                 "b = plate name=b hold\n"
                 "c = plate name=c hold\n"
                 "G = gate name=g\n"
                 "[triggers]\n"
                 "on pressed b and not count n 1: set n 1\n"
                 "on pressed c and count n 1 and not count n 2: set n 2\n"
                 "on pressed a and not count n 2: set n 0\n"
                 "on pressed a and count n 2: open g\n",
                 1, 8 * SECONDS);
}

TEST(it_works_through_gates_that_toggle) {
    bot_game_win("[map]\n"
                 "####################\n"
                 "#.a....#..b..#.....#\n"
                 "#......A.....C..c..#\n"
                 "#P.....#.....#.....#\n"
                 "###D################\n"
                 "#.X.#\n"
                 "#####\n"
                 "[legend]\n"
                 "a = plate name=a hold\n"
                 "b = plate name=b hold\n"
                 "c = plate name=c hold\n"
                 "A = gate name=ga\n"
                 "C = gate name=gc\n"
                 "D = gate name=gd\n"
                 "[triggers]\n"
                 "on pressed a: toggle ga\n"
                 "on pressed b: toggle gc\n"
                 "on pressed c: toggle gd\n",
                 1, 8 * SECONDS);
}

TEST(it_enters_an_area_in_order_to_leave_it) {
    bot_game_win("[map]\n"
                 "############\n"
                 "#P.........#\n"
                 "#..........#\n"
                 "############\n"
                 "[objects]\n"
                 "area x=8 y=2 w=2 h=2 name=hall\n"
                 "[triggers]\n"
                 "on leave hall: win\n",
                 1, 3 * SECONDS);
}

TEST(it_slams_until_the_count_is_reached) {
    bot_game_win("[map]\n"
                 "##############\n"
                 "#............#\n"
                 "#P....d......#\n"
                 "#............#\n"
                 "##############\n"
                 "[legend]\n"
                 "d = dummy hp=200\n"
                 "[triggers]\n"
                 "on slam: add n\n"
                 "on count n 3: win\n",
                 1, 6 * SECONDS);
}

TEST(it_pulses_for_a_gate_that_waits_for_a_pulse) {
    bot_game_win("[map]\nP..G.X\n[legend]\nG = gate name=g\n[triggers]\non pulse: open g\n", 1,
                 6 * SECONDS);
}

TEST(it_knocks_a_crate_off_a_plate_that_has_to_come_up) {
    bot_game_win("[map]\n"
                 "........#..\n"
                 "P...B...G.X\n"
                 "........#..\n"
                 "[legend]\n"
                 "G = gate name=g\n"
                 "[objects]\n"
                 "plate x=4.5 y=1.5 name=a hold\n"
                 "[triggers]\n"
                 "on released a: open g\n",
                 1, 25 * SECONDS); // the crate lands on the exit, and has to be shot
}

TEST(it_dashes_through_a_short_stretch_of_any_wind) {
    bot_game_win("[map]\nP.....<<<...X\n[legend]\n< = fan facing=180 speed=12\n", 1, 10 * SECONDS);
}

TEST(it_stops_a_belt_that_is_too_fast) {
    bot_game_win("[map]\n"
                 "##########################\n"
                 "#a.P<<<<<<<<<<<<<<<<<..X.#\n"
                 "##########################\n"
                 "[legend]\n"
                 "< = conveyor facing=180 speed=15 name=belt\n"
                 "a = plate name=a\n"
                 "[triggers]\n"
                 "on pressed a: stop belt\n",
                 1, 5 * SECONDS);
}

TEST(it_goes_round_what_would_lose_the_level) {
    bot_game_win("[map]\n"
                 "################\n"
                 "#P...........X.#\n"
                 "#..............#\n"
                 "#..............#\n"
                 "#..............#\n"
                 "################\n"
                 "[objects]\n"
                 "area x=7 y=2.5 w=2 h=3 name=lava\n"
                 "plate x=10.5 y=3.5 name=trap\n"
                 "[triggers]\n"
                 "on enter lava or pressed trap: lose \"Burnt\"\n",
                 1, 4 * SECONDS);
}

TEST(it_first_takes_what_makes_an_area_safe) {
    bot_game_win("[map]\n"
                 "################\n"
                 "#h...P.......X.#\n"
                 "################\n"
                 "[legend]\n"
                 "h = health name=badge\n"
                 "[objects]\n"
                 "area x=9 y=1.5 w=2 h=1 name=scan\n"
                 "[triggers]\n"
                 "on enter scan and not taken badge: lose\n",
                 1, 4 * SECONDS);
}

TEST(it_spares_what_must_not_die) {
    bot_game_win("[map]\n"
                 "################\n"
                 "#..............#\n"
                 "#P...d.....t...#\n"
                 "#..............#\n"
                 "################\n"
                 "[legend]\n"
                 "d = dummy name=friend hp=2\n"
                 "t = turret name=guard\n"
                 "[triggers]\n"
                 "on dead friend: lose\n"
                 "on dead guard: win\n",
                 1, 6 * SECONDS);
}
