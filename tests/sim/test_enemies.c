#include "sim/arena.h"
#include "sim/contact/rule_passes.h"
#include "sim/enemies/tactics.h"
#include "sim/fixtures/obstacle.h"

TEST(a_dummy_stays_put_and_hurts_nobody) {
    Arena *arena = arena_open(SANDBOX "dummy x=4.4 y=5.5\n");
    arena_wait(arena, 300);
    assert_vec2(arena_enemy(arena, "dummy")->body.shape.center, 4.4f * TILE, 176);
    ck_assert_int_eq(arena->ship->hp, 6);
}

TEST(a_chaser_finds_its_way_through_a_maze_of_thin_walls) {
    Arena *arena = arena_open(SANDBOX "chaser x=21 y=5.5\nwall x=6.5 y=1 w=0.03125 h=8\n"
                                      "wall x=10.3 y=2 w=0.125 h=8\npit x=15 y=4.5 w=1 h=7\n"
                                      "pillar x=18 y=5.5 r=1.2\n");
    arena_await(arena, EVENT_PLAYER_HURT, 900);
}

TEST(a_sleeper_waits_until_it_is_seen_from_near_or_hurt) {
    Arena *arena = arena_open(SANDBOX "chaser x=18 y=5.5 asleep=true\n");
    arena_wait(arena, 120);
    assert_vec2(arena_enemy(arena, "chaser")->body.shape.center, 576, 176);
    arena_fire(arena, 1, 0);
    arena_await(arena, EVENT_PLAYER_HURT, 400);
}

TEST(a_gunner_keeps_its_distance_and_fires_only_what_it_sees) {
    Arena *arena = arena_open(SANDBOX "gunner x=6 y=5.5\n");
    arena_await(arena, EVENT_ENEMY_FIRE, 200);
    arena_wait(arena, 30);
    ck_assert_int_eq(arena->events[EVENT_ENEMY_FIRE], 3);
    arena_wait(arena, 200);
    ck_assert_float_gt(vec2_distance(arena_enemy(arena, "gunner")->body.shape.center,
                                     arena->ship->body.shape.center),
                       150);

    arena = arena_open(SANDBOX "gunner x=9 y=5.5\nwall x=6 y=1 w=0.03125 h=9\n");
    arena_wait(arena, 400);
    ck_assert_int_eq(arena->events[EVENT_ENEMY_FIRE], 0);
}

TEST(every_attack_is_telegraphed_for_400_ms_on_every_difficulty) {
    const char *const kinds[] = {"gunner", "turret", "sniper",   "shielder",
                                 "drone",  "mortar", "sprinkler"};
    for (int i = 0; i < COUNT_OF(kinds) * DIFFICULTY_COUNT; i++) {
        char text[512];
        snprintf(text, sizeof text, "%s%s x=10 y=5.5\n", SANDBOX, kinds[i / DIFFICULTY_COUNT]);
        Arena *arena = arena_open_with(text, (Setup){.difficulty = i % DIFFICULTY_COUNT});
        arena_await(arena, EVENT_ENEMY_WINDUP, 300);
        arena_wait(arena, 23);
        const int *events = arena->events;
        ck_assert_int_eq(events[EVENT_ENEMY_FIRE] + events[EVENT_BEAM] + events[EVENT_LOB], 0);
        arena_wait(arena, 90);
        ck_assert_int_gt(events[EVENT_ENEMY_FIRE] + events[EVENT_BEAM] + events[EVENT_LOB], 0);
    }
}

TEST(a_turret_cannot_be_shoved_and_its_pattern_changes_with_difficulty) {
    const int expected[DIFFICULTY_COUNT] = {3, 5, 9};
    for (int i = 0; i < DIFFICULTY_COUNT; i++) {
        Arena *arena = arena_open_with(SANDBOX "turret x=7 y=5.5\n", (Setup){.difficulty = i});
        arena_await(arena, EVENT_ENEMY_FIRE, 200);
        ck_assert_int_eq(arena->world->enemy_bullets.count, expected[i]);
        arena_dash(arena, 0);
        assert_vec2(arena_enemy(arena, "turret")->body.shape.center, 224, 176);
    }
}

TEST(a_snipers_ray_hits_who_stays_and_misses_who_moves_or_hides) {
    const char *level = SANDBOX "sniper x=14 y=5.5 facing=180\n";
    Arena *arena = arena_open(level);
    arena_await(arena, EVENT_BEAM, 300);
    ck_assert_int_eq(arena->ship->hp, 5);

    arena = arena_open(level);
    arena_await(arena, EVENT_ENEMY_WINDUP, 300);
    arena_wait(arena, 50);
    arena_move(arena, 30, 0, 1);
    ck_assert_int_eq(arena->events[EVENT_BEAM], 1);
    ck_assert_int_eq(arena->ship->hp, 6);

    arena = arena_open(SANDBOX "sniper x=14 y=5.5 facing=180\ncrate x=4.4 y=5.5\n");
    arena_await(arena, EVENT_BEAM, 300);
    ck_assert_int_eq(arena->ship->hp, 6);
}

TEST(a_charger_baited_into_a_wall_is_stunned) {
    Arena *arena = arena_open(SANDBOX "charger x=9 y=5.5 facing=180\n");
    arena_await(arena, EVENT_ENEMY_WINDUP, 200);
    arena_wait(arena, 25);
    arena_move(arena, 25, 0, 1);
    arena_await(arena, EVENT_ENEMY_STUNNED, 60);
    ck_assert_int_eq(arena->ship->hp, 6);
    ck_assert_float_lt(arena_enemy(arena, "charger")->hp, 22);
}

TEST(a_shielder_blocks_shots_from_the_front_only) {
    Arena *arena = arena_open(SANDBOX "shielder x=7 y=5.5 facing=180\n");
    arena_fire(arena, 40, 0);
    assert_near(arena_enemy(arena, "shielder")->hp, 10);
    ck_assert_int_gt(arena->events[EVENT_BLOCKED], 2);

    arena =
        arena_open("weapons = rail\n" SANDBOX "shielder x=7 y=5.5 facing=180\ndummy x=12 y=5.5\n");
    arena_fire(arena, 1, 0);
    ck_assert_int_eq(arena->events[EVENT_ENEMY_HIT], 0);

    arena = arena_open(SANDBOX "shielder x=7 y=5.5 facing=0\n");
    arena_fire(arena, 12, 0);
    ck_assert_float_lt(arena_enemy(arena, "shielder")->hp, 10);
}

TEST(a_splitter_breaks_into_splinters_that_the_goal_still_asks_for) {
    Arena *arena = arena_open(ROOM "splitter x=18 y=5.5\n");
    for (int tick = 0; tick < 300 && arena_enemy(arena, "splitter"); tick++)
        arena_fire(arena, 1, 0);
    ck_assert_int_eq(arena_count(arena, "splinter"), 3);
    ck_assert_int_eq(arena->world->progress.remaining, 3);
}

TEST(a_miner_lays_mines) {
    Arena *arena = arena_open(SANDBOX "miner x=9 y=5.5\n");
    arena_await(arena, EVENT_MINE_LAID, 200);
    ck_assert_ptr_nonnull(arena_obstacle(arena, "mine"));
}

TEST(a_mine_hurts_who_lingers_but_not_who_shoves_it_back) {
    Arena *arena = arena_open(SANDBOX "mine x=4.7 y=5.5\n");
    arena_await(arena, EVENT_EXPLOSION, 90);
    ck_assert_int_eq(arena->ship->hp, 5);

    arena = arena_open(SANDBOX "mine x=5.5 y=5.5\ndummy x=7 y=5.5\n");
    arena_dash(arena, 0);
    ck_assert_int_eq(arena->events[EVENT_EXPLOSION], 1);
    ck_assert_int_eq(arena->ship->hp, 6);
    ck_assert_ptr_null(arena_enemy(arena, "dummy"));
}

TEST(a_drone_flies_over_obstacles_and_pits) {
    Text text = {0};
    text_add(&text, SANDBOX "drone x=21 y=5.5\npit x=17 y=5.5 w=1 h=9\n");
    for (int row = 1; row < 10; row++)
        text_format(&text, "crate x=14 y=%d.5\n", row);
    Arena *arena = arena_open(text.data);
    text_free(&text);
    arena_wait(arena, 150);
    ck_assert_float_lt(arena_enemy(arena, "drone")->body.shape.center.x, 12 * TILE);
    assert_near(arena_obstacle(arena, "crate")->body.shape.center.x, 14 * TILE);
    for (int rule = 0; rule < rule_count(); rule++) {
        const RuleReport report = rule_report(arena->world, rule);
        ck_assert(report.a != GROUP_FLYER || report.b != GROUP_OBSTACLE);
    }
}

TEST(a_hive_breeds_up_to_a_full_brood) {
    Arena *arena = arena_open(SANDBOX "hive x=15 y=5.5\nwall x=8 y=1 w=1 h=9\n");
    arena_wait(arena, 1800);
    ck_assert_int_eq(arena_count(arena, "swarmer"), 12);
}

TEST(a_warden_wards_only_the_allies_that_it_sees) {
    Arena *arena = arena_open(SANDBOX "turret x=9 y=5.5\nwarden x=12 y=3\n");
    arena_fire(arena, 40, 0);
    assert_near(arena_enemy(arena, "turret")->hp, 18);
    arena = arena_open(SANDBOX "turret x=9 y=5.5\nwarden x=12 y=3\nwall x=10 y=1 w=1 h=9\n");
    arena_fire(arena, 40, 0);
    ck_assert_float_lt(arena_enemy(arena, "turret")->hp, 18);
}

TEST(a_mortar_reaches_over_a_wall_but_only_its_marked_spot) {
    const char *level = SANDBOX "mortar x=12 y=5.5\nwall x=8 y=1 w=1 h=9\n";
    Arena *arena = arena_open(level);
    arena_await(arena, EVENT_EXPLOSION, 300);
    ck_assert_int_eq(arena->ship->hp, 5);
    arena = arena_open(level);
    arena_await(arena, EVENT_LOB, 300);
    arena_move(arena, 70, 0, 1);
    ck_assert_int_eq(arena->events[EVENT_EXPLOSION], 1);
    ck_assert_int_eq(arena->ship->hp, 6);
}

TEST(a_dozer_pushes_a_ship_and_hurts_it_only_against_the_wall) {
    Arena *arena = arena_open(SANDBOX "dozer x=8 y=5.5 facing=180\n");
    arena_await(arena, EVENT_PLAYER_HURT, 300);
    assert_near(arena->ship->body.shape.center.x, 44);
}

TEST(escalation_raises_enemy_health_and_damage) {
    Arena *arena = arena_open_with(SANDBOX "chaser x=6 y=5.5\n",
                                   (Setup){.difficulty = DIFFICULTY_NORMAL, .escalation = 20});
    assert_near(arena_enemy(arena, "chaser")->max_hp, 2 * 7);
    arena_await(arena, EVENT_PLAYER_HURT, 200);
    ck_assert_int_eq(arena->ship->hp, 6 - 4);
}

TEST(a_drone_can_be_shot_down) {
    Arena *arena = arena_open(SANDBOX "drone x=15 y=5.5 asleep\n");
    arena_fire(arena, 1, 0);
    arena_await(arena, EVENT_ENEMY_HIT, 60);
    ck_assert_float_lt(arena_enemy(arena, "drone")->hp, arena_enemy(arena, "drone")->max_hp);
}

TEST(an_enemy_stops_targeting_a_core_as_soon_as_it_is_destroyed) {
    Arena *arena = arena_open(SANDBOX "core x=16 y=5.5\nchaser x=21 y=5.5\n");
    const Enemy *chaser = arena_enemy(arena, "chaser");
    Obstacle *core = arena_obstacle(arena, "core");
    EnemyTarget target;
    ck_assert(tactics_find_target(arena->world, chaser, &target));
    assert_vec2(target.position, 16 * TILE, 5.5f * TILE);
    obstacle_damage(arena->world, core, (Damage){.amount = core->hp, .player = NO_PLAYER});
    ck_assert(tactics_find_target(arena->world, chaser, &target));
    assert_vec2(target.position, 3.5f * TILE, 5.5f * TILE);
}
