// Spawners, and what a level can say of one enemy or of the ships.
#include "sim/arena.h"
#include "sim/enemies/enemy.h"
#include "sim/fixtures/obstacle.h"

#define IDLER "[enemy idler]\nlike = chaser\nspeed = 0\n"

static void kill_all(Arena *arena) {
    for (int i = 0; i < arena->world->enemies.count; i++)
        if (arena->world->enemies.items[i].alive)
            enemy_kill(arena->world, &arena->world->enemies.items[i], 0, false);
}

static const Pickup *find_pickup(const Arena *arena, PickupKind kind) {
    for (int i = 0; i < arena->world->pickups.count; i++)
        if (arena->world->pickups.items[i].alive && arena->world->pickups.items[i].kind == kind)
            return &arena->world->pickups.items[i];
    return NULL;
}

TEST(a_spawner_keeps_to_its_pace_and_its_cap_and_is_no_wave) {
    Arena *arena = arena_open(SANDBOX "spawner x=18.5 y=5.5 type=idler every=1 max=3\n" IDLER);
    arena_wait(arena, 120);
    ck_assert_int_eq(arena_obstacle(arena, "spawner")->made, 2);
    arena_wait(arena, 400);
    ck_assert_int_eq(arena_count(arena, "idler"), 3);
    kill_all(arena);
    arena_wait(arena, 59);
    ck_assert_int_eq(arena_obstacle(arena, "spawner")->made, 3);
    arena_wait(arena, 1);
    ck_assert_int_eq(arena_obstacle(arena, "spawner")->made, 4);
    ck_assert_int_eq(arena->events[EVENT_WAVE], 0);
}

TEST(an_endless_spawner_stops_paying_and_does_not_hold_up_clear) {
    Arena *arena = arena_open(ROOM "spawner x=18.5 y=5.5 type=idler every=0.1\n"
                                   "idler x=18 y=2 name=last\n" IDLER);
    Enemy *last = &arena->world->enemies.items[0];
    for (int i = 0; i < 12; i++) {
        arena_wait(arena, 6);
        enemy_kill(arena->world, &arena->world->enemies.items[1], 0, false);
    }
    ck_assert_int_eq(arena->world->progress.unpaid_kills, 4);
    arena_wait(arena, 6);
    enemy_kill(arena->world, last, 0, false);
    arena_await(arena, EVENT_WON, 2);
}

TEST(clear_and_dead_wait_for_a_spawners_total) {
    Arena *arena =
        arena_open(ROOM "spawner x=18.5 y=5.5 type=idler every=1 total=2 name=s\n"
                        "gate x=20.5 y=2.5 name=g\n[triggers]\non dead s: open g\n" IDLER);
    ck_assert_int_eq(arena->world->progress.remaining, 2);
    arena_wait(arena, 50);
    kill_all(arena);
    arena_wait(arena, 200);
    ck_assert(arena->world->progress.remaining == 1 && !arena_obstacle(arena, "gate")->active);
    kill_all(arena);
    arena_await(arena, EVENT_WON, 2);
    ck_assert(arena_obstacle(arena, "gate")->active);
}

TEST(a_factory_spawns_outside_itself_until_it_is_destroyed) {
    Arena *arena = arena_open(ROOM "factory x=18.5 y=5.5 type=idler every=0.5 max=6\n" IDLER);
    arena_wait(arena, 240);
    Obstacle *factory = arena_obstacle(arena, "factory");
    ck_assert_int_eq(arena_count(arena, "idler"), 6);
    for (int i = 0; i < 6; i++) {
        const Shape *body = &arena->world->enemies.items[i].body.shape;
        const float gap =
            vec2_distance(body->center, factory->body.shape.center) - 20 - body->half.x;
        ck_assert(gap > -0.1f && gap < 2 * TILE);
    }
    kill_all(arena);
    arena_wait(arena, 5);
    ck_assert_int_eq(arena->world->progress.outcome, OUTCOME_UNFINISHED);
    obstacle_damage(arena->world, factory, (Damage){.cause = CAUSE_SHOT, .amount = 99});
    arena_await(arena, EVENT_WON, 5);
}

TEST(a_level_sets_health_and_drops_but_children_keep_their_own) {
    Arena *arena = arena_open(SANDBOX "splitter x=18 y=5 hp=77 drops=red_key\n"
                                      "crate x=12 y=8 hp=2 drops=rail\n");
    ck_assert_float_eq(arena_enemy(arena, "splitter")->hp, 77);
    ck_assert_float_eq(arena_obstacle(arena, "crate")->hp, 2);
    enemy_kill(arena->world, arena_enemy(arena, "splitter"), 0, false);
    for (int i = 1; i < arena->world->enemies.count; i++)
        ck_assert_float_lt(arena->world->enemies.items[i].max_hp, 20);
    ck_assert_int_gt(arena->world->enemies.count, 1);
    kill_all(arena);
    obstacle_damage(arena->world, arena_obstacle(arena, "crate"), (Damage){.amount = 2});
    arena_wait(arena, 16 * TICKS_PER_SECOND); // longer than a usual drop lasts
    ck_assert_int_eq(find_pickup(arena, PICKUP_KEY)->detail, KEY_RED);
    ck_assert_int_eq(find_pickup(arena, PICKUP_WEAPON)->detail,
                     defs_find_weapon(arena->world->defs, "rail"));
    int keys = 0;
    for (int i = 0; i < arena->world->pickups.count; i++)
        keys += arena->world->pickups.items[i].kind == PICKUP_KEY;
    ck_assert_int_eq(keys, 1);
}

TEST(a_key_whose_bearer_falls_into_a_pit_ends_on_the_floor) {
    Arena *arena = arena_open(SANDBOX "idler x=5 y=5.5 drops=key\npit x=10 y=5.5 w=6 h=5\n" IDLER);
    arena_dash(arena, 0);
    ck_assert_int_eq(arena->events[EVENT_FELL], 1);
    arena_wait(arena, 240);
    const Pickup *key = find_pickup(arena, PICKUP_KEY);
    ck_assert(arena->world->progress.keys == 1 ||
              fabsf(key->body.shape.center.x - 10 * TILE) > 3 * TILE - PICKUP_RADIUS ||
              fabsf(key->body.shape.center.y - 5.5f * TILE) > 2.5f * TILE - PICKUP_RADIUS);
}

TEST(a_level_sets_the_hull_and_lends_upgrades_without_stacking_them_on_a_ships_own) {
    const int usual = arena_open(SANDBOX)->ship->dash_charges;
    Arena *arena = arena_open("hp = 2\nupgrades = twin_dash\n" SANDBOX);
    ck_assert(arena->ship->hp == 2 && arena->ship->max_hp == 2);
    ck_assert_int_eq(arena->ship->dash_charges, usual + 1);
    ck_assert_int_eq(arena->world->setup.loadouts[0].upgrade_count, 0);
    arena = arena_upgraded("upgrades = twin_dash\n" SANDBOX, "twin_dash", 1);
    ck_assert_int_eq(arena->ship->dash_charges, usual + 1);
}
