#include "sim/arena.h"

#define STILL "[enemy chaser]\nlike = chaser\nspeed = 0\n"
#define WALL "wall x=7 y=1 w=1 h=9\n"

TEST(no_gun_hurts_a_plated_enemy) {
    const Defs *defs = arena_open(SANDBOX)->world->defs;
    for (int weapon = 0; weapon < defs->weapon_count; weapon++) {
        char level[1024];
        snprintf(level, sizeof level, "weapons = %s\n" SANDBOX "turret x=6.5 y=5.5 plating=500\n",
                 defs->weapons[weapon].name);
        Arena *arena = arena_open(level);
        arena_fire(arena, 45, 0);
        const Enemy *turret = arena_enemy(arena, "turret");
        ck_assert_msg(turret->hp == turret->max_hp, "%s got through", defs->weapons[weapon].name);
    }
}

TEST(shots_still_knock_it_back) {
    Arena *arena = arena_open(SANDBOX "chaser x=5.5 y=5.5 plating=6\n" STILL);
    arena_fire(arena, 30, 0);
    ck_assert_int_gt(arena->events[EVENT_BLOCKED], 0);
    ck_assert_float_gt(arena_enemy(arena, "chaser")->body.shape.center.x, 5.5f * TILE + 1);
}

TEST(a_slam_cracks_it_and_what_is_left_over_takes_health) {
    Arena *arena = arena_open(SANDBOX "dummy x=5.5 y=5.5\n" WALL);
    arena_dash(arena, 0);
    const float damage = 20 - arena_enemy(arena, "dummy")->hp;

    arena = arena_open(SANDBOX "dummy x=5.5 y=5.5 plating=6\n" WALL);
    arena_dash(arena, 0);
    const Enemy *dummy = arena_enemy(arena, "dummy");
    ck_assert_int_eq(arena->events[EVENT_CRACKED], 1);
    assert_near(dummy->hp, 20 - (damage - 6));
    assert_near(arena->world->progress.dealt[DEALT_SLAM], damage - 6);
    arena_fire(arena, 10, 0);
    ck_assert_float_lt(dummy->hp, 20 - (damage - 6) - 1);
}

TEST(a_slam_that_is_too_weak_only_dents_it) {
    Arena *arena = arena_open(SANDBOX "dummy x=5.5 y=5.5 plating=40\n" WALL);
    arena_dash(arena, 0);
    const Enemy *dummy = arena_enemy(arena, "dummy");
    ck_assert(dummy->plating > 20 && dummy->plating < 30 && dummy->hp == 20);
    ck_assert_int_eq(arena->events[EVENT_CRACKED], 0);
}

static float lost_to_one_shot(const char *keys) {
    char level[1024];
    snprintf(level, sizeof level,
             SANDBOX "post x=6.5 y=5.5\n[enemy post]\nhp = 20\nmass = 0\nplating = 9\n%s\n", keys);
    Arena *arena = arena_open(level);
    arena_fire(arena, 1, 0);
    arena_wait(arena, 12);
    return 20 - arena_enemy(arena, "post")->hp;
}

TEST(a_definition_can_let_a_share_through_and_weak_points_are_bare) {
    assert_near(lost_to_one_shot(""), 0);
    assert_near(lost_to_one_shot("plating_leak = 0.5"), 0.75f);
    assert_near(lost_to_one_shot("part_eye = weak circle 8 at -14 0"), 4.5f);
}
