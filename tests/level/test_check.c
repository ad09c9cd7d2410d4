#include "base/math/rng.h"
#include "checked.h"
#include "collision/contact.h"

#define CORRIDOR "[map]\nP.......X\n[objects]\n"
#define LEGEND                                                                                     \
    "\n[legend]\nr = key color=red\nR = door color=red\nl = key color=blue name=blue\n"            \
    "L = door color=blue\nG = gate name=g\np = plate opens=g\nh = plate opens=g hold\n"            \
    "= = glass\n_ = pit\nw = turret wave=w\nA = area name=a\nK = crusher\n"
#define NO_EXIT "error: the exit is out of reach"
#define DOUBT "warning: the level may not be winnable"

TEST(the_ship_passes_a_gap_of_just_its_size) {
    assert_passes(CORRIDOR "wall x=4 y=0 h=0.25");
    assert_passes(CORRIDOR "wall x=4 y=0 h=0.1\nwall x=4 y=0.85 h=0.15");
    assert_reports(CORRIDOR "wall x=4 y=0 h=0.252", NO_EXIT);
    assert_passes(CORRIDOR "pillar x=4 y=0 r=0.25");
    assert_reports(CORRIDOR "pillar x=4 y=0 r=0.252", NO_EXIT);
    assert_reports(CORRIDOR "wall x=4 y=0 w=0.03125", NO_EXIT);
    assert_reports("[map]\nP#\n#X", NO_EXIT);
}

TEST(a_diagonal_gap_between_pillars_is_measured_for_a_square) {
    // Their centres are 96 units apart each way, and the ship's diagonal takes 24 of those.
#define CORNERS(r) "[map]\nP..\n...\n..X\n[objects]\npillar x=3 y=0 r=" r "\npillar x=0 y=3 r=" r
    assert_passes(CORNERS("1.58"));
    assert_reports(CORNERS("1.6"), NO_EXIT);
}

TEST(keys_are_followed_in_order) {
    assert_passes("[map]\nlR.P.r.LX" LEGEND);
    assert_reports("[map]\nP.RrX" LEGEND, "warning: the key is out of reach");
    assert_reports("[map]\nlR.P.LrX" LEGEND, NO_EXIT);
    assert_reports("[map]\nP.R.X" LEGEND, "warning: nothing opens this door");
}

TEST(a_held_plate_needs_a_weight_of_its_own) {
    assert_passes("[map]\nPppGX" LEGEND);
    assert_reports("[map]\nPpGpX" LEGEND, NO_EXIT);
    assert_reports("[map]\nPh...GBX" LEGEND, DOUBT);
    assert_reports("[map]\nPB.h.h...GX" LEGEND, DOUBT);
    assert_passes("[map]\nPB!hh...GX" LEGEND);
    assert_passes("[map]\nPhGX" LEGEND); // it is in the doorway before it is off the plate
    assert_passes("[map]\nh#PGX" LEGEND "[objects]\ncrate x=0.5 y=0.5");
}

TEST(breakables_do_not_block_but_pits_do) {
    assert_passes("[map]\nP=B!.X" LEGEND);
    assert_reports("[map]\nP_X" LEGEND, NO_EXIT);
}

TEST(an_enemy_is_in_reach_of_a_clear_shot) {
    assert_passes("[map]\nP___t" LEGEND);
    assert_passes("[map]\nP...t\n[objects]\nwall x=2 y=0 h=0.4");
    assert_reports("[map]\nP.#.t", "a:2:5: error: the turret is out of reach");
    assert_reports("[map]\nP#\n#t", "error: the turret is out of reach");
    assert_reports("[map]\nP______________________t" LEGEND,
                   DOUBT ": the turret on line 2 is out of reach");
    assert_passes("[map]\nXP#t");
}

TEST(plating_that_cannot_be_shoved_needs_something_to_slam_into_it) {
    assert_reports("[map]\nP....\n[objects]\nturret x=4.5 y=.5 plating=6",
                   DOUBT ": the turret on line 4 is plated and cannot be shoved");
    assert_passes("[map]\nP.B..\n[objects]\nturret x=4.5 y=.5 plating=6");
    assert_passes("[map]\nP....\n[objects]\ngunner x=4.5 y=.5 plating=6");
}

TEST(only_an_enemy_that_blows_itself_up_may_die_out_of_reach) {
    assert_reports("[map]\nP.#.t\n[objects]\nbomb x=1.5 y=.5", "error: the turret is out of reach");
}

TEST(triggers_open_the_way_only_when_they_can_fire) {
#define CHAIN "[triggers]\non enter a: spawn w\non dead w: open g"
    assert_passes("[map]\nw_PAGX" LEGEND CHAIN);
    assert_reports("[map]\nw#PAGX" LEGEND CHAIN, NO_EXIT);
    assert_reports("[map]\nwPGAX" LEGEND CHAIN, "warning: wave w never fires");
    assert_passes("[map]\nlPGX" LEGEND "[triggers]\non taken blue: open g");
    assert_reports("[map]\nPGX\n[legend]\nG = gate name=g open\n[triggers]\non start: close g",
                   "the trigger on line 6 closes the gate on line 2");
}

TEST(a_difficulty_that_cannot_be_won_is_a_warning_while_another_can) {
    assert_reports(CORRIDOR "door x=4.5 y=0.5\nkey x=2 y=0.5 difficulty=normal",
                   "warning: the exit is out of reach on easy");
    assert_reports(CORRIDOR "pillar x=4.5 y=0.5 difficulty=hard",
                   "warning: the exit is out of reach on hard");
}

TEST(names_and_goals_that_lead_nowhere_are_reported) {
    assert_reports("[map]\nPwX" LEGEND "[triggers]\non start: spawn ww",
                   "no wave is named ww: did you mean w?");
    assert_reports("[map]\nPAX" LEGEND "[triggers]\non dead a: hint x", "error: no wave, enemy");
    assert_reports("[map]\nPpX" LEGEND, "error: no gate or door is named g");
    assert_reports("[map]\nPwX" LEGEND, "warning: wave w never fires");
    assert_reports("[map]\n+#PX", "warning: the health is out of reach");
    Text text = {0};
    for (Goal goal = GOAL_EXIT; goal < GOAL_COUNT; goal++) {
        text_clear(&text);
        text_format(&text, "goal = %s\n[map]\nP.", GOAL_NAMES[goal]);
        assert_reports(text.data, "a:1:8: error: the goal");
    }
    text_free(&text);
}

TEST(a_level_with_something_in_a_wall_still_opens) {
    const char text[] = "[map]\nP.#\n[objects]\ncrate x=2.5 y=0.5\nhealth x=9 y=9";
    ck_assert_int_eq(checked(text).errors, 2);
    Diagnostics diagnostics = {0};
    Level *level =
        level_check("a", text, strlen(text), test_schema()->defs, CHECK_LENIENT, &diagnostics);
    ck_assert_ptr_nonnull(level);
    ck_assert_int_eq(diagnostics.errors, 0);
    ck_assert_int_eq(diagnostics.warnings, 2);
    level_free(level);
    diagnostics_free(&diagnostics);
}

enum { STEP = 4, SIDE = 8 * 32 / STEP };

// Exact for walls whose edges are all multiples of STEP.
static bool flood_gets_out(const Level *level) {
    bool seen[SIDE][SIDE] = {{false}};
    int stack[4 * SIDE * SIDE + 1], count = 0;
    stack[count++] = 16 / STEP * (SIDE + 1);
    while (count > 0) {
        const int at = stack[--count], x = at % SIDE, y = at / SIDE;
        const Shape ship =
            shape_rect(vec2((float)x * STEP, (float)y * STEP), vec2(SHIP_HALF, SHIP_HALF));
        bool blocked = seen[y][x];
        seen[y][x] = true;
        Contact contact;
        for (int i = 0; i < level->walls.count && !blocked; i++)
            blocked = shape_collide(&ship, &level->walls.items[i], &contact) && contact.depth > 0;
        if (!blocked && x * STEP > 224 && y * STEP > 224)
            return true;
        const int next[] = {at - 1, at + 1, at - SIDE, at + SIDE};
        for (int i = 0; i < 4 && !blocked; i++)
            stack[count++] = next[i];
    }
    return false;
}

TEST(reach_agrees_with_a_fine_flood_among_random_walls) {
    Rng rng = rng_seeded(5);
    int passed = 0;
    for (int round = 0; round < 200; round++) {
        Text text = {0};
        text_add(&text, "[map]\nP\n.\n.\n.\n.\n.\n.\n.......X\n[objects]\n");
        for (int i = 0; i < 30; i++) {
            const int x = rng_int(&rng, 0, 55), y = rng_int(&rng, x < 8 ? 8 : 0, x > 40 ? 40 : 60);
            const int length = rng_int(&rng, 1, 16);
            text_format(&text, "wall x=%g y=%g w=%g h=%g\n", x / 8.0, y / 8.0,
                        i % 2 ? length / 8.0 : 0.125, i % 2 ? 0.125 : length / 8.0);
        }
        const Checked result = checked(text.data);
        ck_assert_msg((result.errors == 0) == flood_gets_out(result.level), "%s", text.data);
        passed += result.errors == 0;
        text_free(&text);
    }
    ck_assert(passed > 20 && passed < 180);
}
