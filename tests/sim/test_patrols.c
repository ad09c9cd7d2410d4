// Enemies that follow a path.
#include "sim/arena.h"
#include "sim/contact/slam.h"
#include "sim/enemies/enemy.h"
#include "sim/enemies/patrol.h"

// The ship is walled off, so that nothing sees it.
#define HIDDEN SANDBOX "wall x=5 y=1 w=1 h=9\n"
#define LINE "path name=r points=\"9,3 19,3\"\n"
#define SQUARE "path name=r points=\"9,3 19,3 19,8 9,8\" loop\n"

// The ticks that it takes to come within a few units of that tile.
static int ticks_to(Arena *arena, const Enemy *enemy, float x, float y) {
    int ticks = 0;
    for (; vec2_distance(enemy->body.shape.center, vec2(x * TILE, y * TILE)) > 8; ticks++) {
        if (ticks == 900)
            ck_abort_msg("the %s is at %g, %g and not at %g, %g",
                         enemy_def(arena->world, enemy)->name, enemy->body.shape.center.x / TILE,
                         enemy->body.shape.center.y / TILE, x, y);
        arena_wait(arena, 1);
    }
    return ticks;
}

TEST(every_kind_that_is_not_a_boss_goes_there_and_back) {
    const Defs *defs = arena_open(SANDBOX)->world->defs;
    for (int kind = 0; kind < defs->enemy_count; kind++) {
        const EnemyDef *def = &defs->enemies[kind];
        if (def->boss || def->output.dies || enemy_def_phase(defs, def, 0)->shots > 12)
            continue;
        Text level = {0};
        text_format(&level, HIDDEN "path name=r points=\"9,3 13,3\"\n%s x=10 y=3 path=r\n",
                    def->name);
        Arena *arena = arena_open(level.data);
        text_free(&level);
        const Enemy *enemy = arena_enemy(arena, def->name);
        ticks_to(arena, enemy, 13, 3);
        ticks_to(arena, enemy, 9, 3);
        ticks_to(arena, enemy, 13, 3);
    }
}

TEST(a_loop_is_walked_round_at_the_speed_that_the_level_gives) {
    for (int speed = 5; speed <= 30; speed += 25) {
        Text level = {0};
        text_format(&level, HIDDEN SQUARE "gunner x=9 y=3 patrol=r speed=%d\n", speed);
        Arena *arena = arena_open(level.data);
        text_free(&level);
        const Enemy *gunner = arena_enemy(arena, "gunner");
        int ticks = 0;
        for (int lap = 0; lap < 2; lap++) {
            ticks += ticks_to(arena, gunner, 19, 3);
            ticks += ticks_to(arena, gunner, 19, 8);
            ticks += ticks_to(arena, gunner, 9, 8);
            ticks += ticks_to(arena, gunner, 9, 3);
        }
        const int unbraked = 60 * TICKS_PER_SECOND / speed;
        ck_assert_int_ge(ticks, unbraked);
        ck_assert_int_le(ticks, unbraked + 8 * 12);
    }
}

TEST(it_rests_at_an_end_for_the_pause) {
    Arena *arena =
        arena_open(HIDDEN "path name=r points=\"9,3 12,3\" pause=2\ngunner x=9 y=3 path=r\n");
    const Enemy *gunner = arena_enemy(arena, "gunner");
    ticks_to(arena, gunner, 12, 3);
    arena_wait(arena, 120);
    ck_assert_float_eq_tol(gunner->body.shape.center.x, 12 * TILE, 4);
    ck_assert_int_lt(ticks_to(arena, gunner, 11, 3), 40);
}

TEST(a_gunner_and_a_riding_turret_fire_without_leaving_their_route) {
    static const char *const levels[][2] = {{SANDBOX LINE "gunner x=9 y=3 path=r\n", "gunner"},
                                            {SANDBOX LINE "turret x=9 y=3 path=r\n", "turret"}};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        Arena *arena = arena_open_with(levels[i][0], (Setup){.invulnerable = true});
        const Enemy *enemy = arena_enemy(arena, levels[i][1]);
        float furthest = 0;
        for (int tick = 0; tick < 500; tick++) {
            arena_wait(arena, 1);
            ck_assert_float_eq_tol(enemy->body.shape.center.y, 3 * TILE, 0.1f);
            furthest = max_float(furthest, enemy->body.shape.center.x);
        }
        ck_assert_float_gt(furthest, 18.8f * TILE);
        ck_assert_int_gt(arena->events[EVENT_ENEMY_FIRE], 1);
    }
}

TEST(a_chaser_leaves_its_route_for_a_ship_that_it_sees) {
    Arena *arena = arena_open(SANDBOX LINE "chaser x=9 y=3 path=r\n");
    arena_await(arena, EVENT_PLAYER_HURT, 150);
}

TEST(a_chaser_that_is_hurt_hunts_for_a_while_and_then_returns) {
    Arena *arena = arena_open(HIDDEN SQUARE "chaser x=12 y=3 path=r\n");
    Enemy *chaser = arena_enemy(arena, "chaser");
    enemy_damage(arena->world, chaser, 0, (Damage){CAUSE_SHOT, 1, 0, {0, 0}, {1, 0}});
    arena_wait(arena, 200);
    ck_assert(!enemy_is_on_patrol(chaser));
    ticks_to(arena, chaser, 19, 3);
    ticks_to(arena, chaser, 19, 8);
}

TEST(one_that_is_shoved_off_comes_back_to_the_line) {
    Arena *arena = arena_open(HIDDEN LINE "gunner x=9 y=3 path=r\n");
    Enemy *gunner = arena_enemy(arena, "gunner");
    slam_shove(arena->world, enemy_ref(arena->world, gunner), vec2(0, 1), 0.7f, 0);
    arena_wait(arena, 20);
    ck_assert_float_gt(gunner->body.shape.center.y, 6 * TILE);
    ticks_to(arena, gunner, 17, 3);
}

TEST(it_goes_round_what_stands_on_its_route_and_a_flyer_goes_over) {
    Arena *arena =
        arena_open(HIDDEN LINE "wall x=13 y=1 w=1 h=6\npillar x=16 y=3\ngunner x=9 y=3 path=r\n");
    ticks_to(arena, arena_enemy(arena, "gunner"), 19, 3);
    ticks_to(arena, arena_enemy(arena, "gunner"), 9, 3);
    arena = arena_open(HIDDEN LINE "pit x=14 y=5.5 w=2 h=9\ndrone x=9 y=3 path=r\n");
    ticks_to(arena, arena_enemy(arena, "drone"), 14, 3);
    ticks_to(arena, arena_enemy(arena, "drone"), 19, 3);
}

TEST(it_turns_round_at_a_shut_gate_and_goes_through_once_that_is_open) {
    Arena *arena = arena_open(HIDDEN LINE "gate x=14 y=5.5 h=9 name=g\ngunner x=9 y=3 path=r\n"
                                          "[triggers]\non time 6: open g\n");
    const Enemy *gunner = arena_enemy(arena, "gunner");
    ticks_to(arena, gunner, 13, 3);
    ck_assert_int_lt(ticks_to(arena, gunner, 9, 3), 200);
    ticks_to(arena, gunner, 19, 3);
}

TEST(all_of_a_wave_walk_one_route_past_each_other) {
    enum { COUNT = 6 };
    Arena *arena = arena_open(HIDDEN LINE "gunner x=9 y=6 path=r wave=w count=6\n"
                                          "[triggers]\non start: spawn w\n");
    int turns[COUNT] = {0};
    for (int tick = 0; tick < 1200; tick++) {
        arena_wait(arena, 1);
        for (int i = 0; i < arena->world->enemies.count; i++) {
            const float x = arena->world->enemies.items[i].body.shape.center.x / TILE;
            turns[i] += turns[i] % 2 == 0 ? x > 17 : x < 11;
        }
    }
    for (int i = 0; i < COUNT; i++)
        ck_assert_int_ge(turns[i], 4);
}
