#include "sim/enemies/boss.h"
#include "sim/flown.h"
#include "sim/ships/wall_site.h"

static Arena *mason_in(const char *level_text) {
    return arena_flown(level_text, "mason", NULL);
}

static int walls_standing(const Arena *arena) {
    int count = 0;
    for (int i = 0; i < MAX_BUILT_WALLS; i++)
        count += arena->ship->walls[i].life > 0;
    return count;
}

static float wall_tile_x(const Arena *arena) {
    ck_assert_int_gt(arena->ship->walls[0].life, 0);
    return arena->ship->walls[0].shape.center.x / TILE;
}

TEST(a_shove_in_the_open_ends_on_the_wall_that_the_preview_showed) {
    static const char LEVEL[] = SANDBOX "dummy x=6 y=5.5 hp=1 plating=6\n";
    Arena *arena = arena_flown(LEVEL, "tug", NULL);
    arena_dash(arena, 0);
    ck_assert_int_eq(arena->events[EVENT_SLAM], 0);
    arena = mason_in(LEVEL);
    const DashAim aim = wall_site_aim(arena->world, 0);
    const WallSite shown = wall_site(arena->world, 0, &aim);
    ck_assert_int_eq(shown.sort, SITE_ANVIL);
    arena_dash(arena, 0);
    ck_assert_int_eq(arena->events[EVENT_WALL_BUILT], 1);
    assert_near(wall_tile_x(arena), shown.shape.center.x / TILE);
    ck_assert_int_eq(arena->events[EVENT_SLAM_KILL], 1);
}

TEST(no_wall_spoils_a_shove_into_a_wall_a_pit_or_a_boss) {
    static const char *const LEVELS[] = {
        YARD "dummy x=14 y=5.5\nwall x=16.5 y=1 w=1 h=9\n",
        YARD "dummy x=14 y=5.5\npit x=18.5 y=5.5 w=2 h=9\n",
        YARD "dummy x=14 y=5.5\nforeman x=19.5 y=5.5\n",
        YARD "crate x=14 y=5.5\n",
    };
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        Arena *arena = mason_in(LEVELS[i]);
        arena_hold_dash(arena, 1, 0);
        ck_assert_msg(wall_tile_x(arena) < 11.5f, "level %d", i);
    }
}

TEST(a_flyers_wall_hangs_over_a_pit) {
    Arena *arena = mason_in(SANDBOX "drone x=5.5 y=5.5 asleep\npit x=11 y=5.5 w=10 h=9\n");
    arena_dash(arena, 0);
    ck_assert_float_gt(wall_tile_x(arena), 6);
    ck_assert_int_eq(arena->events[EVENT_SLAM_KILL], 1);
}

TEST(an_enemy_that_the_aim_did_not_foresee_gets_its_wall_too) {
    Arena *arena = mason_in(SANDBOX "dummy x=6 y=9\n");
    arena_hold_dash(arena, 1, 0);
    ck_assert_float_lt(wall_tile_x(arena), 3.5f);
    arena_enemy(arena, "dummy")->body.shape.center.y = 5.5f * TILE;
    arena_await(arena, EVENT_SLAM, 40);
    ck_assert_int_eq(arena->events[EVENT_WALL_BUILT], 2);
}

TEST(a_staggered_boss_is_slammed_into_a_built_wall) {
    Arena *arena = mason_in(SANDBOX "foreman x=7 y=5.5\n");
    arena_wait(arena, BOSS_ENTRANCE_TICKS);
    Enemy *boss = arena_enemy(arena, "foreman");
    boss->plating = 0;
    boss->staggered = 200;
    arena_hold_dash(arena, 1, 0);
    const float wall = wall_tile_x(arena);
    arena_await(arena, EVENT_BOSS_BLOW, 40);
    ck_assert_float_lt(boss->body.shape.center.x / TILE, wall);
    ck_assert_float_lt(boss->hp, boss->max_hp);
}

TEST(cover_stops_the_enemys_shots_and_lets_the_ships_through) {
    Arena *arena = mason_in(YARD "dummy x=7 y=5.5\n");
    arena_dash(arena, 0);
    arena_enemy_bullet(arena, vec2(9 * TILE, 5.5f * TILE), vec2(6, 0));
    arena_fire(arena, 60, 180);
    ck_assert_int_eq(arena->events[EVENT_PLAYER_HURT], 0);
    ck_assert_int_eq(arena->world->enemy_bullets.count, 0);
    ck_assert_float_lt(arena_enemy(arena, "dummy")->hp, 20);
}

TEST(walls_fall_in_time_and_a_fourth_replaces_the_oldest) {
    Arena *arena = mason_in(SANDBOX);
    for (int i = 0; i < 4; i++)
        arena_dash(arena, 0);
    ck_assert_int_eq(arena->events[EVENT_WALL_BUILT], 4);
    ck_assert_int_eq(walls_standing(arena), 3);
    arena_wait(arena, 3 * TICKS_PER_SECOND);
    ck_assert_int_eq(walls_standing(arena), 0);
    ck_assert_int_eq(arena->events[EVENT_WALL_FELL], 4);
}

TEST(a_wall_never_shuts_a_ship_in) {
    Arena *arena = mason_in(YARD);
    arena_dash(arena, 0);
    arena_move(arena, 70, -1, 0);
    ck_assert_float_lt(ship_tile(arena).x, 10);
    arena = arena_flown(YARD, "mason", "tug");
    Player *partner = &arena->world->players[1];
    partner->body.shape.center = vec2(9 * TILE, 4.5f * TILE);
    arena_dash(arena, 0);
    arena->others[1] = command_make(vec2(0, 0), 0, BUTTON_DASH);
    arena_wait(arena, 13);
    ck_assert_float_gt(partner->body.shape.center.x, 12 * TILE);
}

TEST(a_wall_holds_up_chasers_and_not_a_dozer) {
    Arena *arena = mason_in(YARD "wall x=1 y=1 w=22 h=3\nwall x=1 y=7 w=22 h=3\n"
                                 "chaser x=8 y=5.5\n");
    arena_dash(arena, 0);
    arena_wait(arena, 120);
    ck_assert_float_lt(arena_enemy(arena, "chaser")->body.shape.center.x / TILE,
                       wall_tile_x(arena));
    arena = mason_in(YARD "wall x=1 y=1 w=22 h=3\nwall x=1 y=7 w=22 h=3\n"
                          "dozer x=8.5 y=5.5\n");
    arena_dash(arena, 0);
    arena_wait(arena, 120);
    ck_assert_int_eq(arena->events[EVENT_WALL_FELL], 1);
}

TEST(a_ferry_carries_the_walls_on_its_deck) {
    Arena *arena = mason_in(SANDBOX "ferry x=6 y=5.5 w=10 h=9 travel=12 speed=3\n");
    arena_dash(arena, 0);
    const Shape *deck = &arena_obstacle(arena, "ferry")->body.shape;
    const float start = deck->center.x, offset = wall_tile_x(arena) - start / TILE;
    arena_wait(arena, 60);
    ck_assert_float_gt(deck->center.x, start + TILE);
    ck_assert_float_eq_tol(wall_tile_x(arena) - deck->center.x / TILE, offset, 0.01f);
}
