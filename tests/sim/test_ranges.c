// What senses or acts at a distance does so exactly within its hitbox, and not through a wall.
#include "sim/arena.h"
#include "sim/contact/rule_passes.h"
#include "sim/enemies/enemy.h"
#include "sim/weapons/blast.h"
#include "sim/weapons/rail.h"

static const Setup PAIR = {.difficulty = DIFFICULTY_NORMAL, .player_count = 2};

static Shape first_hitbox(const World *world, Group group) {
    HitboxCursor at = {0};
    ck_assert_msg(group_next(world, group, &at), "%s is empty", GROUP_NAMES[group]);
    return at.hitbox.shape;
}

// Puts the first ship's hull this far outside the ring, on its left.
static void place_beside(Arena *arena, Shape ring, float gap) {
    const Vec2 spot = {ring.center.x - ring.half.x - SHIP_HALF - gap, ring.center.y};
    ck_assert(world_place_player(arena->world, 0, spot));
}

static Arena *open_with_wreck(const char *level) {
    Arena *arena = arena_open_with(level, PAIR);
    ck_assert(world_place_player(arena->world, 1, vec2(12 * TILE, 5 * TILE)));
    arena->world->players[1].hp = 0;
    return arena;
}

TEST(a_wreck_is_revived_from_just_inside_its_ring_and_not_from_just_outside) {
    Arena *arena = open_with_wreck(SANDBOX);
    place_beside(arena, first_hitbox(arena->world, GROUP_REVIVE), 0.5f);
    arena_wait(arena, 2 * REVIVE_TICKS);
    ck_assert_int_eq(arena->world->players[1].hp, 0);
    place_beside(arena, first_hitbox(arena->world, GROUP_REVIVE), -0.5f);
    arena_await(arena, EVENT_PLAYER_REVIVED, REVIVE_TICKS);
}

TEST(nothing_that_parts_a_room_lets_a_revival_through) {
    static const char *const LEVELS[] = {
        SANDBOX "wall x=11.3 y=4 w=0.125 h=2\n", SANDBOX "gate x=11.3 y=5 w=0.125 h=2\n",
        SANDBOX "glass x=11.3 y=5 w=0.125 h=2\n", SANDBOX "mirror x=11.3 y=5 w=0.125 h=2\n"};
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        Arena *arena = open_with_wreck(LEVELS[i]);
        place_beside(arena, first_hitbox(arena->world, GROUP_REVIVE), -5);
        arena_wait(arena, 2 * REVIVE_TICKS);
        ck_assert_int_eq(arena->world->players[1].hp, 0);
    }
}

TEST(a_mine_is_tripped_at_the_edge_of_its_sensor_by_any_ship) {
    Arena *arena = arena_open_with(SANDBOX "mine x=12 y=5\nwall x=12.35 y=4 w=0.125 h=2\n", PAIR);
    ck_assert(
        world_place_player(arena->world, 1, vec2(12.9f * TILE, 5 * TILE))); // nearer, but hidden
    place_beside(arena, first_hitbox(arena->world, GROUP_SENSOR), 0.5f);
    arena_wait(arena, 120);
    ck_assert_int_eq(arena->events[EVENT_EXPLOSION], 0);
    place_beside(arena, first_hitbox(arena->world, GROUP_SENSOR), -0.5f);
    arena_await(arena, EVENT_EXPLOSION, 40);
}

TEST(a_mine_is_not_tripped_before_it_is_armed) {
    Arena *arena = arena_open(SANDBOX "mine x=4.5 y=5.5\n");
    arena_wait(arena, 40);
    ck_assert_int_eq(arena_obstacle(arena, "mine")->fuse, 0);
}

TEST(the_magnet_pulls_what_its_ring_touches) {
    Arena *arena = arena_open(SANDBOX "ammo x=12 y=5\n");
    Shape reach = shape_at(first_hitbox(arena->world, GROUP_MAGNET), vec2(12 * TILE, 5 * TILE));
    reach.half.x += PICKUP_RADIUS - SHIP_HALF;
    place_beside(arena, reach, 0.5f);
    arena_wait(arena, 60);
    assert_near(arena->world->pickups.items[0].body.shape.center.x, 12 * TILE);
    place_beside(arena, reach, -0.5f);
    arena_await(arena, EVENT_PICKUP, 30);
}

TEST(a_sleeper_wakes_when_a_ship_or_a_core_touches_its_ring) {
    Arena *arena = arena_open(SANDBOX "turret x=20 y=5 asleep=true\n");
    place_beside(arena, first_hitbox(arena->world, GROUP_ALARM), 0.5f);
    arena_wait(arena, 30);
    ck_assert(arena_enemy(arena, "turret")->asleep);
    place_beside(arena, first_hitbox(arena->world, GROUP_ALARM), -0.5f);
    arena_wait(arena, 1);
    ck_assert(!arena_enemy(arena, "turret")->asleep);

    arena = arena_open(SANDBOX "turret x=20 y=5 asleep=true\ncore x=15 y=8\n");
    arena_wait(arena, 10);
    ck_assert(!arena_enemy(arena, "turret")->asleep);
}

TEST(a_pulse_clears_the_bullets_in_its_circle_and_no_others) {
    Arena *arena = arena_open(SANDBOX);
    const Vec2 ship = arena->ship->body.shape.center;
    arena_enemy_bullet(arena, vec2(ship.x + 19 * TILE, ship.y), vec2(0, 0.1f));
    arena_enemy_bullet(arena, vec2(ship.x + 19.3f * TILE, ship.y), vec2(0, 0.1f));
    arena_play(arena, 1, vec2(0, 0), 0, BUTTON_PULSE);
    const Shape clearing = first_hitbox(arena->world, GROUP_CLEARING);
    ck_assert_int_eq(arena->world->enemy_bullets.count, 1);
    const Shape left = first_hitbox(arena->world, GROUP_ENEMY_BULLET);
    ck_assert(!shape_collide(&clearing, &left, &(Contact){0}));
}

TEST(a_homing_shot_finds_the_best_target_in_a_crowd_of_any_size) {
    Text level = {0};
    text_add(&level, "weapons = seeker\n" SANDBOX);
    for (int i = 0; i < 40; i++) // these sort first, and are all behind the wall
        text_format(&level, "dummy x=%d y=%d.5\n", 4 + i % 20, 1 + i / 20);
    text_add(&level, "wall x=1 y=3 w=22 h=0.25\nsprinkler x=9 y=8\n");
    Arena *arena = arena_open(level.data);
    text_free(&level);
    arena_fire(arena, 1, 0);
    arena_await(arena, EVENT_ENEMY_HIT, 90);
}

TEST(a_gate_waits_for_a_wreck_a_flyer_and_an_enemy_that_is_only_a_warning) {
#define GATE "gate x=12 y=5 name=g open=true\n"
#define CLOSE "[triggers]\non start: spawn w\non time 0.2: close g\n"
    Arena *arena = open_with_wreck(SANDBOX GATE "dummy x=20 y=2 wave=w\n" CLOSE);
    arena_wait(arena, 30);
    ck_assert_int_eq(arena->events[EVENT_CLOSED], 0);
    ck_assert(world_place_player(arena->world, 1, vec2(15 * TILE, 5 * TILE)));
    arena_await(arena, EVENT_CLOSED, 1);

    arena =
        arena_open(SANDBOX GATE "drone x=12 y=5 wave=w asleep=true\nwall x=6 y=1 w=1 h=9\n" CLOSE);
    arena_wait(arena, 2 * SPAWN_TICKS);
    ck_assert_int_eq(arena->events[EVENT_CLOSED], 0);
    arena_enemy(arena, "drone")->alive = false;
    arena_await(arena, EVENT_CLOSED, 1);
}

TEST(a_rail_along_a_diagonal_does_not_slip_between_two_corners) {
    Arena *arena = arena_open("weapons = rail\n" SANDBOX
                              "wall x=5 y=6 w=1 h=1\nwall x=4 y=7 w=1 h=1\ndummy x=7 y=9\n");
    arena_fire(arena, 1, 45);
    ck_assert_int_eq(arena->events[EVENT_ENEMY_HIT], 0);
    ck_assert_float_lt(world_rails(arena->world)->items[0].to.x, 5 * TILE);
}

TEST(a_rail_passes_between_two_mirrors_for_all_of_its_range) {
    Arena *arena =
        arena_open("weapons = rail\n" SANDBOX "mirror x=2.5 y=5.5\nmirror x=4.5 y=5.5\n");
    arena_fire(arena, 1, 0);
    float length = 0;
    const Rails *rails = world_rails(arena->world);
    for (int i = 0; i < rails->count; i++)
        length += vec2_distance(rails->items[i].from, rails->items[i].to);
    ck_assert_float_eq_tol(length, arena->world->defs->weapons[rails->items[0].weapon].range, 1);
}

// The hitboxes of its heart and body overlap, and both lie in the way.
static float damage_to_a_glacier_from_behind(const char *level, bool blast) {
    Arena *arena = arena_open(level);
    Enemy *boss = arena_enemy(arena, "glacier");
    enemy_set_state(boss, ENEMY_RESTING, 100);
    if (blast) {
        blast_queue(arena->world, (Blast){boss->body.shape.center, 100, 10, .player = 0});
        rules_run_blasts(arena->world);
    } else {
        arena_fire(arena, 1, 0);
    }
    return boss->max_hp - boss->hp;
}

TEST(a_rail_or_a_blast_hurts_an_enemy_of_several_parts_once) {
    static const char LEVEL[] = "weapons = rail\n" SANDBOX "glacier x=12 y=5.5 facing=0\n";
    const Defs *defs = arena_open(LEVEL)->world->defs;
    const float weak_hit = 3 * defs->weapons[defs_find_weapon(defs, "rail")].damage;
    assert_near(damage_to_a_glacier_from_behind(LEVEL, false), weak_hit);
    assert_near(damage_to_a_glacier_from_behind(LEVEL, true), 10);
}

TEST(a_warden_keeps_to_the_same_few_allies_in_a_crowd) {
    Text level = {0};
    text_add(&level, SANDBOX "warden x=14 y=5\n");
    for (int i = 0; i < 12; i++)
        text_format(&level, "turret x=%d y=%d asleep=true\n", 15 + i % 4, 2 + 3 * (i / 4));
    Arena *arena = arena_open(level.data);
    text_free(&level);
    arena_wait(arena, 12);
    int warded[13] = {0}, count = 0;
    for (int tick = 0; tick < 40; tick++) {
        arena_wait(arena, 1);
        for (int i = 0; i < 13; i++)
            warded[i] += arena->world->enemies.items[i].warded > 0;
    }
    for (int i = 0; i < 13; i++) {
        ck_assert(warded[i] == 0 || warded[i] == 40);
        count += warded[i] > 0;
    }
    ck_assert_int_eq(count, 4);
}
