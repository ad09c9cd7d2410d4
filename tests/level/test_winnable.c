// What `check` says of levels that take a trick to win, and of those that cannot be won.
#include "checked.h"

#define LEGEND                                                                                     \
    "\n[legend]\nG = gate name=g\nO = gate name=g open\nH = gate name=h\nT = gate name=g time=1\n" \
    "D = door\np = plate name=p opens=g\nh = plate name=hold opens=g hold\n"                       \
    "i = plate opens=h hold\nq = plate name=q\nA = area name=a\nE = area name=e\n_ = pit\n"        \
    "Z = generator\nM = mirror\n% = cracked_wall\nk = key\nd = dummy\nw = chaser wave=w\n"         \
    "1 = teleporter to=two\n2 = teleporter name=two\nK = crusher facing=90\n"
#define TRIGGERS LEGEND "[triggers]\n"
#define FAR ".................."

static void assert_doubted(const char *text, const char *cause) {
    const Checked result = checked(text);
    ck_assert_msg(result.errors == 0 && strstr(result.report, "may not be winnable") &&
                      strstr(result.report, cause),
                  "%s\n\n%s", text, result.report);
}

static void assert_refused(const char *text, const char *cause) {
    const Checked result = checked(text);
    ck_assert_msg(result.errors > 0 && strstr(result.report, cause), "%s\n\n%s", text,
                  result.report);
}

static int doubts_for(const char *text, int players) {
    Diagnostics diagnostics = {0};
    level_free(level_check("a", text, strlen(text), test_schema()->defs,
                           (CheckOptions){.players = players}, &diagnostics));
    const int doubts = diagnostics.doubts;
    diagnostics_remove_doubts(&diagnostics);
    ck_assert_int_eq(diagnostics.list.count + diagnostics.warnings + diagnostics.errors, 0);
    diagnostics_free(&diagnostics);
    return doubts;
}

TEST(bank_shots_and_long_weapons_are_followed) {
#define ROUND_A_CORNER(top)                                                                        \
    "goal = destroy\n[map]\n###" top "#\n.._......\n.._#.....\n.P_#..Z.." LEGEND
    assert_passes(ROUND_A_CORNER("MMMMM"));
    assert_passes("weapons = ricochet\n" ROUND_A_CORNER("#####"));
    assert_doubted(ROUND_A_CORNER("#####"),
                   "the generator on line 6 is out of reach, even of a shot");
    assert_passes("goal = destroy\nweapons = rail\n[map]\nP______________________Z" LEGEND);
    assert_passes("goal = destroy\n[map]\n.P______________________Z" LEGEND
                  "[objects]\nweapon x=0.5 y=0.5 type=rail");
}

TEST(what_only_another_body_can_press_is_a_doubt) {
    assert_doubted("[map]\nXGP._p.c" LEGEND, "the plate on line 2 is walled off");
    assert_passes("[map]\nP.d.h#\n.#####\n...G.X" LEGEND);
    assert_refused("[map]\nXGP.#p" LEGEND, "the gate on line 2 stays shut");
}

TEST(a_ship_can_pulse_or_refrain) {
#define PULSE_GATE "[map]\nP..G.X\n[legend]\nG = gate name=g\n[triggers]\n"
    assert_passes(PULSE_GATE "on pulse: open g");
    assert_passes(PULSE_GATE "on time 2 and not pulse: open g");
    assert_passes(PULSE_GATE "on time 2: open g\non pulse: lose");
    assert_passes(PULSE_GATE "on pulse once: add n\non count n 1 and not time 9: open g");
    ck_assert_int_eq(checked(PULSE_GATE "on pulse: add n\non count n 3: open g").errors, 0);
}

TEST(a_patrol_presses_the_plates_on_its_path) {
    assert_passes("[map]\nXGP#..p." LEGEND
                  "[objects]\npath name=r points=\"4.5,0.5 7.5,0.5\"\ngunner x=4.5 y=0.5 path=r");
}

TEST(each_held_plate_may_take_a_friend) {
    ck_assert_int_eq(doubts_for("[map]\nPh....GX" LEGEND, 1), 1);
    ck_assert_int_eq(doubts_for("[map]\nPh....GX" LEGEND, 2), 0);
    ck_assert_int_eq(doubts_for("[map]\nPh...h....GX" LEGEND, 2), 1);
    ck_assert_int_eq(doubts_for("[map]\nPh...h....GX" LEGEND, 3), 0);
}

TEST(a_crate_goes_only_where_it_can_be_pushed) {
    static const char CAUSE[] = "must be held down, and no crate can be pushed onto it";
    assert_passes("[map]\n.......#.\n.B..h..GX\nP......#." LEGEND);
    assert_doubted("[map]\nB......#.\n....h..GX\nP......#." LEGEND, CAUSE);
    assert_doubted("[map]\n.B.....#.\n....h..GX\nP......#." LEGEND, CAUSE);
    assert_doubted("[map]\nP.B.#####\n###.#####\n###h...GX" LEGEND, CAUSE);
}

TEST(one_crate_holds_one_plate_at_a_time) {
    assert_doubted("[map]\n.......#.......#.\n.B.h...G...i...HX\nP......#.......#." LEGEND,
                   "must be held down");
    assert_passes("[map]\n.#...........#..\nkG...h.B.i...HDX\n.#.....P.....#.." LEGEND);
}

TEST(machinery_that_never_leaves_room_is_a_doubt) {
    assert_doubted("[map]\nP..K..X" LEGEND, "the crusher on line 2 never leaves room");
    assert_passes("[map]\nP..K..X\n###.###\n###.###" LEGEND);
#define LANE "[objects]\npath name=lane points=\"3.5,0.5 6.5,0.5\"\nwall x=3 y=0 path=lane"
    assert_doubted("[map]\nP........X\n" LANE, "never leaves room");
    assert_passes("[map]\nP........X\n#####.####\n" LANE);
#define LIFT                                                                                       \
    "[objects]\npath name=up points=\"3.5,0.5 3.5,1.5\"\nwall x=3 y=0 path=up name=m stopped\n"
    assert_doubted("[map]\nP....AX\n###.###" TRIGGERS "on enter a: start m\n" LIFT, "is stopped");
    assert_passes("[map]\nPA....X\n###.###" TRIGGERS "on enter a: start m\n" LIFT);
}

TEST(a_wall_that_fills_its_passage_is_followed_from_the_side_that_the_ship_is_on) {
    assert_passes("[map]\n.....P...X\n" LANE);
    assert_doubted("[map]\nX....P....\n" LANE, "never leaves room");
    assert_passes("[map]\nP.#..X..\n..#####.\n........\n" LANE);
    assert_passes("[map]\nP........X\n" LANE " hp=5");
}

TEST(what_cannot_move_is_crushed_in_a_straight_lane) {
    assert_passes("[map]\nP.#...t\n" LANE);
    assert_doubted("[map]\nP.#.....t\n" LANE, "out of reach, even of a shot");
}

TEST(a_current_is_crossed_by_speed_by_a_dash_or_once_it_stops) {
#define AGAINST(tiles, kind) "[map]\nPA" tiles ".X" LEGEND "< = " kind " facing=180 name=m\n"
    assert_passes(AGAINST("<<<<<<<<", "conveyor speed=9"));
    assert_doubted(AGAINST("<<<<<<<<", "conveyor speed=11"), "the conveyor on line 2 is too fast");
    assert_passes(AGAINST("<", "conveyor speed=11"));
    assert_passes(AGAINST("<<<", "fan speed=30"));
    assert_doubted(AGAINST("<<<<<<<<", "fan speed=30"), "the fan on line 2 is too fast");
    assert_passes(AGAINST("<<<<<<<<", "conveyor speed=15") "[triggers]\non enter a: stop m");
    assert_passes("[map]\nX.<<<<<<<<P\n[legend]\n< = conveyor facing=180 speed=15");
}

TEST(armour_that_always_faces_the_ship_is_a_doubt) {
#define SHIELDER "goal = clear\n[map]\nP________.s" LEGEND "s = shielder facing=180"
    assert_doubted(SHIELDER, "shows only its armour");
    assert_passes("weapons = rocket\n" SHIELDER);
    assert_passes("goal = clear\n[map]\nP___s" LEGEND "s = shielder"); // the pulse slams it
}

TEST(a_gate_that_closes_for_good_is_a_doubt_unless_it_can_be_avoided) {
    assert_doubted("[map]\nP.O.A..OX" TRIGGERS "on enter a: close g", "and nothing opens it again");
    assert_passes("[map]\nP.O.A..OX\n###.....#" TRIGGERS "on enter a: close g");
    assert_passes("[map]\nP.O.Aw.OX" TRIGGERS "on enter a: close g, spawn w\non dead w: open g");
    assert_passes("[map]\nkP.O.A.DX" TRIGGERS "on enter a: close g");
    assert_doubted("[map]\nXD.P.O.A.k" TRIGGERS "on enter a: close g",
                   "and nothing opens it again");
}

TEST(a_timed_gate_must_be_near_enough_by_the_way_that_a_ship_goes) {
    assert_passes("[map]\nPp.....TX" LEGEND);
    assert_doubted("[map]\nPp" FAR "TX" LEGEND, "shuts before a ship can get there");
    assert_doubted("[map]\nPp..........\n###########.\nXT.........." LEGEND, "shuts before");
    assert_passes("[map]\nPBp" FAR "TX\n...###################" LEGEND);
    assert_passes("[map]\nPq" FAR "GX" TRIGGERS "on pressed q: open g, wait 3, close g");
    assert_doubted("[map]\nPq" FAR "GX" TRIGGERS "on pressed q: open g, wait 1, close g",
                   "shuts before");
    assert_passes("[map]\nP" FAR "GX" TRIGGERS "on start every 0.5: toggle g");
}

TEST(teleporters_lead_one_way) {
    assert_passes("[map]\nP.1#2.X" LEGEND);
    assert_passes("[map]\nXP.1#2." LEGEND);
    assert_doubted("[map]\nXDP.1#2.k" LEGEND, "leads one way, into a dead end");
    assert_doubted("[map]\nP.1.X#2." LEGEND, "teleporter on line 2");
    assert_passes("[map]\nPA#EX" TRIGGERS "on enter a: teleport e");
}

TEST(a_teleport_that_fails_is_named_as_the_cause) {
    assert_refused("[map]\nP.2#1.X" LEGEND, "the teleporter on line 2 only leads out of there");
    assert_refused("[map]\nP#A#EX" TRIGGERS "on enter a: teleport e",
                   "never fires, because the area on line 2 is walled off");
    assert_doubted("[map]\nPE.A.X" TRIGGERS "on enter a repeat: teleport e",
                   "teleports away any ship that tries to pass");
}

TEST(a_cracked_wall_needs_something_to_break_it) {
    assert_doubted("[map]\nP..%X" LEGEND, "there is nothing to slam into the cracked_wall");
    assert_doubted("[map]\nP..%.BcX" LEGEND, "there is nothing to slam"); // they are behind it
    assert_passes("[map]\nP.B.%X" LEGEND);
    assert_passes("weapons = rocket\n[map]\nP..%X" LEGEND);
}

TEST(a_counter_has_to_get_there) {
#define COUNTS "on count n 3: open g\non enter a: add n\n"
    assert_refused("[map]\nPAEGX" TRIGGERS COUNTS "on enter e: add n", "the counter n never gets");
    assert_passes("[map]\nPAEGX" TRIGGERS COUNTS "on enter e: add n 2");
    assert_passes("[map]\nPA.EGX" TRIGGERS COUNTS "on enter e repeat: add n");
    assert_doubted("[map]\nPAqGX" TRIGGERS COUNTS "on pressed q: add n",
                   "the counter n never gets");
}

TEST(what_comes_first_is_followed_in_order) {
    assert_doubted("[map]\nPwGX" TRIGGERS "on start: stop w\non time 2: spawn w\non dead w: open g",
                   "stops wave w");
    assert_passes("[map]\nPwGX" TRIGGERS
                  "on time 3: stop w\non time 2: spawn w\non dead w: open g");
    assert_doubted("[map]\nPGX" TRIGGERS "on time 9: open g\non time 8: lose", "loses the level");
    assert_passes("[map]\nPGX" TRIGGERS "on time 7: open g\non time 8: lose");
    assert_doubted("[map]\nP" FAR "X" TRIGGERS "on time 1: lose", "loses the level");
    assert_doubted("[map]\nP.A.X" TRIGGERS "on enter a: lose", "loses the level");
    assert_doubted("goal = survive\ntime = 9\n[map]\nP" TRIGGERS "on time 8: lose",
                   "loses the level");
}

TEST(conditions_that_are_joined_must_hold_together) {
    assert_passes("[map]\nPq.A.GX" TRIGGERS "on pressed q and enter a: open g");
    assert_doubted("[map]\nPE..A.GX" TRIGGERS "on enter e and enter a: open g",
                   "never hold at the same time");
    assert_doubted("[map]\nPGX" TRIGGERS "on time 5 and not time 3: open g",
                   "what its `not` rules out happens first");
    assert_passes("[map]\nPAGX" TRIGGERS "on time 5 and not time 3 or enter a: open g");
    assert_passes("[map]\nPA.c" TRIGGERS "on leave a or time 5: win");
    assert_refused("[map]\nP#A" TRIGGERS "on enter a: win", "the level cannot be won");
}

TEST(a_dropped_key_needs_its_carrier_to_be_in_reach) {
    assert_passes("[map]\nXDP__y" LEGEND "y = turret drops=key");
    assert_refused("[map]\nXDP#y" LEGEND "y = turret drops=key",
                   "the turret on line 2 is out of reach");
}

TEST(what_the_goal_does_not_need_is_never_an_error) {
    const Checked result = checked("[map]\nX#k#PX" LEGEND);
    ck_assert_int_eq(result.errors, 0);
    ck_assert_int_eq(result.warnings, 2);
}

TEST(a_patrol_keeps_out_of_fixed_walls_but_a_moving_wall_may_slide_into_one) {
#define ROUTE(points, follower)                                                                    \
    "[map]\nP..#..\n......\n[objects]\npath name=r points=\"" points "\"\n" follower " path=r"
    assert_passes(ROUTE("1.5,1.5 5.5,1.5", "wall x=1 y=1"));
    assert_passes(ROUTE("2.5,0.5 3.5,0.5", "wall x=2 y=0"));
    assert_reports(ROUTE("1.5,1.5 3.5,0.5", "chaser x=1.5 y=1.5"),
                   "point 2 of this path, 3.5,0.5, is in a wall");
    assert_reports(ROUTE("1.5,1.5 7,1.5", "chaser x=1.5 y=1.5"), "is outside the map");
}
