// When play gives up on a level, and for what reason.
#include "sim/arena.h"

#define LEGEND                                                                                     \
    "\n[legend]\nG = gate name=g\nO = gate name=g open\nT = gate name=g time=1\nD = door\n"        \
    "p = plate opens=g\nh = plate opens=g hold\nA = area name=a\n_ = pit\n% = cracked_wall\n"      \
    "1 = teleporter to=two\n2 = teleporter name=two\nK = crusher facing=90\nV = checkpoint\n"      \
    "< = conveyor facing=180 speed=15\ny = sprinkler drops=key\nw = dummy wave=w\n"
#define TRIGGERS LEGEND "[triggers]\n"

enum { CHECK_TICKS = 90, PATIENCE_TICKS = 45 * TICKS_PER_SECOND };

// Skips the wait, but for its last few seconds.
static SnagSort reason_after_a_stall(Arena *arena) {
    Progress *progress = &arena->world->progress;
    arena_wait(arena, CHECK_TICKS - progress->tick % CHECK_TICKS);
    progress->stalled = PATIENCE_TICKS - CHECK_TICKS;
    arena_wait(arena, CHECK_TICKS);
    ck_assert((progress->loss == LOSS_IMPOSSIBLE) == (progress->snag.sort != SNAG_NONE));
    return progress->snag.sort;
}

TEST(each_kind_of_hopeless_level_ends_with_its_reason) {
    static const struct {
        const char *level;
        SnagSort reason;
    } CASES[] = {
        {"[map]\nB.......#.\nP...h...GX\n........#." LEGEND, SNAG_PLATE_NOT_HELD},
        {"[map]\nP..K..X" LEGEND, SNAG_PLUGGED},
        {"[map]\nP.<<<<<<.X" LEGEND, SNAG_CURRENT},
        {"[map]\nP________s" LEGEND "s = shielder facing=180", SNAG_ARMOURED},
        {"[map]\nP....q" LEGEND "q = turret plating=6", SNAG_PLATED},
        {"[map]\nP.p..................TX" LEGEND, SNAG_SHUTS_TOO_SOON},
        {"[map]\nP..%X" LEGEND, SNAG_CRACKED_WALL},
        {"[map]\nXDP#y" LEGEND, SNAG_OUT_OF_SHOT},
        {"[map]\nP.O.A..OX" TRIGGERS "on enter a: close g", SNAG_CLOSED_FOR_GOOD},
        {"[map]\nP.A.GX" TRIGGERS "on enter a: add n\non count n 2: open g", SNAG_COUNTER},
        {"[map]\nPwGX" TRIGGERS "on start: stop w\non time 1: spawn w\non dead w: open g",
         SNAG_WAVE_STOPPED},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const SnagSort reason = reason_after_a_stall(arena_open(CASES[i].level));
        ck_assert_msg(reason == CASES[i].reason, "%s\n%s", SNAG_NAMES[reason], CASES[i].level);
    }
}

TEST(a_level_that_a_trick_or_a_mechanism_can_still_win_goes_on) {
    static const char *const LEVELS[] = {
        "[map]\nXGP._p.c" LEGEND "c = chaser asleep",
        "[map]\nP.1#2.X" LEGEND,
        "[map]\nP..B.q" LEGEND "q = turret plating=6",
        "[map]\nP.WX" LEGEND "W = wall hp=5",
        "[map]\nP.B.%X" LEGEND,
        "[map]\nXD.PB.O...A.k" LEGEND "k = key\n[triggers]\non enter a: close g",
        "[map]\nXDP_________________y" LEGEND,
        "[map]\nP.A.GX" TRIGGERS "on enter a repeat: toggle g",
        "[map]\nP.A#X" TRIGGERS "on enter a: win",
        "[map]\nPGX" TRIGGERS "on time 600: open g",
        "[map]\nP....X\n###.##\n[objects]\npath name=r points=\"3.5,0.5 3.5,1.5\"\nwall x=3 y=0 "
        "path=r",
    };
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        Arena *arena = arena_open_with(LEVELS[i], (Setup){.invulnerable = true});
        ck_assert_msg(reason_after_a_stall(arena) == SNAG_NONE, "%s", LEVELS[i]);
    }
}

#define LANE(points, wall) "[objects]\npath name=r points=\"" points "\"\nwall path=r " wall
#define BY_A_SWITCH " name=m stopped\n[triggers]\non enter a: start m\n"

TEST(a_moving_wall_that_helps_or_gives_way_is_no_reason_to_give_up) {
    static const char *const LEVELS[] = {
        "[map]\nP.A#...t" LEGEND LANE("4.5,0.5 7.5,0.5", "x=4 y=0" BY_A_SWITCH),
        "[map]\nP.A#...v" LEGEND
        "v = crate name=v\n" LANE("4.5,0.5 7.5,0.5", "x=4 y=0" BY_A_SWITCH "on dead v: win"),
        "[map]\nP.......X" LEGEND LANE("3.5,0.5 6.5,0.5", "x=3 y=0 hp=5"),
        "[map]\n..P.A.<<<<<<.X" LEGEND LANE("0.5,0.5 12.5,0.5", "x=0 y=0" BY_A_SWITCH),
    };
    for (int i = 0; i < COUNT_OF(LEVELS); i++)
        ck_assert_msg(reason_after_a_stall(arena_open(LEVELS[i])) == SNAG_NONE, "%s", LEVELS[i]);
}

TEST(machinery_is_no_help_with_what_lies_outside_its_lane) {
    Arena *arena = arena_open("[map]\nP.#....t" LEGEND LANE("3.5,0.5 5.5,0.5", "x=3 y=0"));
    ck_assert_int_eq(reason_after_a_stall(arena), SNAG_OUT_OF_SHOT);
    arena = arena_open("[map]\nXDP<._k" LEGEND "k = key");
    ck_assert_int_eq(reason_after_a_stall(arena), SNAG_WALLED_OFF);
}

TEST(what_was_left_behind_a_one_way_teleporter_stays_there) {
    static const char *const LEVELS[] = {
        "[map]\nk..P.1#2.DX" LEGEND "k = key",
        "[map]\nd..P.1#2..." LEGEND "d = dummy name=d\n[triggers]\non dead d: win",
        "[map]\np.BP.1#2.GX" LEGEND,
    };
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        Arena *arena = arena_open(LEVELS[i]);
        ck_assert_msg(reason_after_a_stall(arena) == SNAG_NONE, "%s", LEVELS[i]);
        arena_move(arena, CHECK_TICKS / 3, 1, 0);
        ck_assert_msg(reason_after_a_stall(arena) == SNAG_DEAD_END, "%s", LEVELS[i]);
    }
}

TEST(a_friend_keeps_a_held_plate_from_being_hopeless) {
    static const char LEVEL[] = "[map]\nP..h....GX" LEGEND;
    ck_assert_int_eq(reason_after_a_stall(arena_open(LEVEL)), SNAG_PLATE_NOT_HELD);
    ck_assert_int_eq(reason_after_a_stall(arena_open_with(LEVEL, (Setup){.player_count = 2})),
                     SNAG_NONE);
}

TEST(a_dead_end_ends_the_level_at_once_unless_a_checkpoint_leads_back) {
    Arena *arena = arena_open("[map]\nXP..1#2.." LEGEND);
    arena_move(arena, CHECK_TICKS, 1, 0);
    ck_assert_int_eq(arena->world->progress.snag.sort, SNAG_DEAD_END);

    arena = arena_open_with("[map]\nXPV.1#2._t" LEGEND, (Setup){.invulnerable = true});
    arena_move(arena, CHECK_TICKS, 1, 0);
    ck_assert_int_eq(reason_after_a_stall(arena), SNAG_NONE);

    arena = arena_open("[map]\nXPV.1#2.." LEGEND); // nothing here can bring the ship down
    arena_move(arena, CHECK_TICKS, 1, 0);
    ck_assert_int_eq(reason_after_a_stall(arena), SNAG_DEAD_END);
}

TEST(a_shot_that_is_still_in_flight_may_win) {
    Arena *arena = arena_open("goal = destroy\nweapons = saw\n[map]\nP.O...............Z" LEGEND
                              "Z = generator hp=1\n[triggers]\non time 1: close g");
    arena_fire(arena, 1, 0);
    arena_await(arena, EVENT_WON, 200);
}

TEST(progress_starts_the_wait_again) {
    Arena *arena = arena_open("[map]\nP...d..K..X" LEGEND "d = dummy");
    arena_wait(arena, 3 * CHECK_TICKS);
    ck_assert_int_eq(arena->world->progress.stalled, 3 * CHECK_TICKS);
    arena_fire(arena, CHECK_TICKS, 0);
    ck_assert_int_eq(arena->world->progress.stalled, 0);
}

TEST(a_level_with_its_exit_walled_off_is_given_longer) {
    Arena *arena = arena_open("[map]\nP.#X");
    ck_assert_int_eq(reason_after_a_stall(arena), SNAG_NONE);
    arena->world->progress.stalled = 120 * TICKS_PER_SECOND;
    arena_wait(arena, CHECK_TICKS);
    ck_assert_int_eq(arena->world->progress.snag.sort, SNAG_WALLED_OFF);
}
