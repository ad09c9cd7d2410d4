// Nothing spawns inside something solid.
#include "sim/changed_defs.h"
#include "sim/enemies/enemy.h"
#include "sim/fixtures/obstacle.h"
#include "sim/inside_solid.h"

#define AT_ONCE "[triggers]\non start: spawn w\n"

static const Setup SAFE = {.seed = 1, .difficulty = DIFFICULTY_NORMAL, .invulnerable = true};

__attribute__((format(printf, 1, 2))) static Arena *open_formatted(const char *format, ...) {
    Text level = {0};
    va_list arguments;
    va_start(arguments, format);
    text_format_list(&level, format, arguments);
    va_end(arguments);
    Arena *arena = arena_open_with(level.data, SAFE);
    text_free(&level);
    return arena;
}

static const Body *newest_body(const World *world, const char *kind) {
    if (defs_find_enemy(world->defs, kind) != NO_KIND)
        return &world->enemies.items[world->enemies.count - 1].body;
    if (defs_find_obstacle(world->defs, kind) != NO_KIND)
        return &world->obstacles.items[world->obstacles.count - 1].body;
    return &world->pickups.items[world->pickups.count - 1].body;
}

TEST(each_sort_of_arrival_moves_just_aside_from_each_sort_of_solid) {
    static const char *const arrivals[] = {"chaser", "turret", "dozer", "barrel", "key"};
    static const char *const solids[] = {
        "wall x=11.5 y=4.5 w=1 h=1", "gate x=12 y=5",  "pit x=12 y=5",  "pillar x=12 y=5",
        "crusher x=12 y=5 delay=9",  "crate x=12 y=5", "hive x=12 y=5", "glass x=12 y=5"};
    for (int i = 0; i < COUNT_OF(arrivals) * COUNT_OF(solids); i++) {
        const char *kind = arrivals[i / COUNT_OF(solids)];
        Arena *arena = open_formatted(SANDBOX "%s\n%s x=12 y=5 wave=w\n" AT_ONCE,
                                      solids[i % COUNT_OF(solids)], kind);
        arena_wait(arena, 1);
        const Body *body = newest_body(arena->world, kind);
        assert_in_the_open(arena->world, body);
        const float moved = vec2_distance(body->shape.center, vec2(12 * TILE, 5 * TILE));
        ck_assert_float_gt(moved, body->shape.half.x);
        ck_assert_float_lt(moved, body->shape.half.x + TILE);
    }
}

TEST(a_turret_leaves_a_shut_gate_on_the_side_of_the_ship) {
    static const char *const rows[] = {"#P...G....#", "#....G...P#"};
    for (int i = 0; i < 2; i++) {
        Arena *arena = open_formatted("[map]\n###########\n%s\n###########\n[legend]\nG = gate\n"
                                      "[objects]\nturret x=%s y=1.5 wave=w\n" AT_ONCE,
                                      rows[i], i == 0 ? "5.8" : "5.2");
        arena_await(arena, EVENT_SPAWNED, 60);
        const Body *turret = &arena_enemy(arena, "turret")->body;
        assert_in_the_open(arena->world, turret);
        ck_assert_int_eq(turret->shape.center.x < 5 * TILE, i == 0);
    }
}

TEST(it_never_moves_through_a_thin_wall_to_a_nearer_spot) {
    Arena *arena = arena_open(SANDBOX "wall x=12 y=1 w=0.03125 h=9\ncrate x=14 y=5.5 w=3.9 h=8.9\n"
                                      "swarmer x=12.3 y=5 wave=w\n" AT_ONCE);
    arena_wait(arena, 1);
    ck_assert_float_gt(arena_enemy(arena, "swarmer")->body.shape.center.x, 16 * TILE - 2);
}

TEST(a_flyer_may_appear_over_a_pit_or_a_crate) {
    Arena *arena =
        arena_open(SANDBOX "pit x=12 y=5\ndrone x=12 y=5 wave=w\ncrate x=12 y=4\n" AT_ONCE);
    arena_wait(arena, 1);
    assert_vec2(arena_enemy(arena, "drone")->body.shape.center, 12 * TILE, 5 * TILE);
}

TEST(copies_of_a_turret_and_crates_of_one_tick_each_get_a_spot_of_their_own) {
    Text level = {0};
    text_add(&level, SANDBOX "turret x=18 y=5 wave=w count=5\n");
    for (int i = 0; i < 12; i++)
        text_add(&level, "crate x=10 y=5 wave=w\n");
    text_add(&level, AT_ONCE);
    Arena *arena = arena_open(level.data);
    text_free(&level);
    const World *world = arena->world;
    arena_wait(arena, 1);
    ck_assert_int_eq(world->obstacles.count, 12);
    for (int i = 0; i < world->obstacles.count; i++)
        assert_in_the_open(world, &world->obstacles.items[i].body);
    arena_wait(arena, 5 * STREAM_TICKS);
    ck_assert_int_eq(world->enemies.count, 5);
    for (int i = 0; i < world->enemies.count; i++)
        assert_in_the_open(world, &world->enemies.items[i].body);
}

TEST(an_enemy_gives_way_to_a_crate_that_arrives_during_its_warning) {
    Arena *arena = arena_open(SANDBOX "turret x=12 y=5 wave=w\ncrate x=18 y=5\n" AT_ONCE);
    arena_wait(arena, 10);
    arena_obstacle(arena, "crate")->body.shape.center = vec2(12 * TILE, 5 * TILE);
    arena_wait(arena, SPAWN_TICKS - 5);
    const Enemy *turret = arena_enemy(arena, "turret");
    ck_assert_int_gt(turret->spawning, 0); // it warns of its new spot
    assert_in_the_open(arena->world, &turret->body);
    arena_await(arena, EVENT_SPAWNED, 30);
}

TEST(a_turret_or_a_crate_does_not_appear_on_a_ship) {
    Arena *arena =
        arena_open(SANDBOX "turret x=6 y=5.5 wave=w\ncrate x=3.5 y=5.5 wave=w\n" AT_ONCE);
    arena_wait(arena, 1);
    assert_in_the_open(arena->world, &arena->ship->body);
    arena->ship->body = body_make(shape_at(arena->ship->body.shape, vec2(6 * TILE, 5.5f * TILE)));
    arena_await(arena, EVENT_SPAWNED, 90);
    assert_vec2(arena->ship->body.shape.center, 6 * TILE, 5.5f * TILE);
}

#define CLOSET                                                                                     \
    "[map]\n############\n#P.......#.#\n#........###\n#........###\n############\n[objects]\n"

TEST(with_no_room_an_enemy_waits_until_the_one_in_its_way_dies) {
    Arena *arena = arena_open(CLOSET "turret x=10.5 y=1.5 wave=w count=2\n" AT_ONCE);
    arena_wait(arena, 70 * TICKS_PER_SECOND);
    ck_assert_int_eq(arena_count(arena, "turret"), 1);
    enemy_kill(arena->world, arena_enemy(arena, "turret"), 0, false);
    arena_await(arena, EVENT_SPAWNED, 60);
    assert_vec2(arena_enemy(arena, "turret")->body.shape.center, 10.5f * TILE, 1.5f * TILE);
}

TEST(what_the_goal_needs_and_cannot_fit_comes_near_the_ship_in_the_end) {
    Arena *arena = arena_open(CLOSET "dozer x=10.5 y=1.5 wave=w\n" AT_ONCE);
    arena_wait(arena, 9 * TICKS_PER_SECOND);
    ck_assert_ptr_null(arena_enemy(arena, "dozer"));
    arena_await(arena, EVENT_SPAWN_WARNING, 2 * TICKS_PER_SECOND);
    assert_in_the_open(arena->world, &arena_enemy(arena, "dozer")->body);
    ck_assert_float_lt(arena_enemy(arena, "dozer")->body.shape.center.x, 9 * TILE);
}

TEST(the_goal_does_not_wait_for_ever_for_what_fits_nowhere) {
    Arena *arena = arena_open("[map]\n######\n#P...#\n######\n[objects]\n"
                              "dozer x=4.5 y=1.5 wave=w\n" AT_ONCE);
    arena_await(arena, EVENT_WON, 62 * TICKS_PER_SECOND);
    ck_assert_int_eq(arena->events[EVENT_SPAWN_WARNING], 0);
}

TEST(children_larger_than_their_parent_leave_its_corridor) {
    changed_enemy("splitter")->spawns = enemy_kind("dozer");
    Arena *arena = arena_open("[map]\n############\n#......#####\n#P.........#\n#......#####\n"
                              "############\n[objects]\nsplitter x=9.5 y=2.5\n");
    enemy_kill(arena->world, arena_enemy(arena, "splitter"), 0, false);
    ck_assert_int_eq(arena_count(arena, "dozer"), 3);
    for (int i = 1; i < arena->world->enemies.count; i++)
        assert_in_the_open(arena->world, &arena->world->enemies.items[i].body);
}

TEST(walkers_born_over_a_pit_land_on_the_side_of_the_ship) {
    changed_enemy("splitter")->flies = true;
    Arena *arena = arena_open(SANDBOX "pit x=12 y=5.5 w=5 h=9\nsplitter x=13 y=5\n");
    enemy_kill(arena->world, arena_enemy(arena, "splitter"), 0, false);
    ck_assert_int_eq(arena_count(arena, "splinter"), 3);
    for (int i = 1; i < arena->world->enemies.count; i++)
        ck_assert_float_le(arena->world->enemies.items[i].body.shape.center.x, 9.5f * TILE - 8.9f);
}

TEST(the_children_of_what_cannot_move_may_take_its_place) {
    EnemyDef *turret = changed_enemy("turret");
    turret->spawns = enemy_kind("swarmer");
    turret->death_spawns = 1;
    Arena *arena = arena_open(CLOSET "turret x=10.5 y=1.5\n");
    enemy_kill(arena->world, arena_enemy(arena, "turret"), 0, false);
    ck_assert_int_eq(arena_count(arena, "swarmer"), 1);
}

TEST(a_hive_among_crates_breeds_beyond_them) {
    Arena *arena = arena_open(SANDBOX "hive x=12 y=5\ncrate x=10.5 y=5 w=1.5 h=4.5\n"
                                      "crate x=13.5 y=5 w=1.5 h=4.5\ncrate x=12 y=3.5 w=1.5 h=1.5\n"
                                      "crate x=12 y=6.5 w=1.5 h=1.5\n");
    for (int tick = 0; tick < 300 && !arena_enemy(arena, "swarmer"); tick++)
        arena_wait(arena, 1);
    ck_assert_int_eq(arena_count(arena, "swarmer"), 3);
    for (int i = 1; i < arena->world->enemies.count; i++)
        assert_in_the_open(arena->world, &arena->world->enemies.items[i].body);
}

TEST(a_miner_that_flies_lays_beside_a_pit) {
    EnemyDef *miner = changed_enemy("miner");
    miner->flies = true;
    miner->speed = 0;
    Arena *arena = arena_open(SANDBOX "pit x=12 y=5 w=4 h=4\nminer x=12 y=5\n");
    arena_await(arena, EVENT_MINE_LAID, 300);
    ck_assert_ptr_nonnull(arena_obstacle(arena, "mine"));
    assert_in_the_open(arena->world, &arena_obstacle(arena, "mine")->body);
}

TEST(a_party_starts_clear_of_what_stands_around_the_start) {
    const World *world = arena_open_with(SANDBOX "crate x=3.5 y=6.5\nturret x=3.5 y=4.5\n"
                                                 "crusher x=4.5 y=5.5\n",
                                         (Setup){.player_count = MAX_PLAYERS})
                             ->world;
    for (int i = 0; i < MAX_PLAYERS; i++)
        assert_in_the_open(world, &world->players[i].body);
}

TEST(a_wreck_under_a_crate_is_revived_beside_it) {
    Arena *arena = arena_open_with(SANDBOX "crate x=9 y=5\n", (Setup){.player_count = 2});
    Player *wreck = &arena->world->players[1];
    wreck->hp = 0;
    arena_obstacle(arena, "crate")->body.shape.center = wreck->body.shape.center;
    arena_await(arena, EVENT_PLAYER_REVIVED, 2 * REVIVE_TICKS);
    assert_in_the_open(arena->world, &wreck->body);
}

TEST(a_ship_that_is_fetched_to_a_wreck_under_a_crate_arrives_beside_it) {
    Arena *arena = arena_open_with(CLOSET "crate x=6 y=2.5\n", (Setup){.player_count = 2});
    Player *stray = &arena->world->players[1];
    stray->body = body_make(shape_at(stray->body.shape, vec2(10.5f * TILE, 1.5f * TILE)));
    arena->ship->hp = 0;
    arena->ship->body.shape.center = arena_obstacle(arena, "crate")->body.shape.center;
    arena_await(arena, EVENT_PLAYER_REVIVED, 200);
    ck_assert_float_lt(stray->body.shape.center.x, 9 * TILE);
    assert_in_the_open(arena->world, &stray->body);
}
