// What never runs dry pays a first amount, and then nothing.
#include "sim/changed_defs.h"
#include "sim/enemies/enemy.h"
#include "sim/fixtures/obstacle.h"
#include "sim/mission/bounty.h"
#include "sim/ships/pickup.h"

#define FAR_EXIT "goal = exit\n" ROOM "exit x=22.5 y=9.5\n"

enum { MINUTE = 60 * TICKS_PER_SECOND };

static Arena *open_safely(const char *level) {
    return arena_open_with(
        level, (Setup){.seed = 1, .difficulty = DIFFICULTY_NORMAL, .invulnerable = true});
}

// Slams every enemy of the kind, breaks what is loose and takes all scrap. Returns the points.
static int farm(Arena *arena, const char *kind, int ticks) {
    World *world = arena->world;
    const int before = world->progress.score;
    const int prey = defs_find_enemy(world->defs, kind);
    for (int tick = 0; tick < ticks; tick++) {
        arena_wait(arena, 1);
        for (int i = 0; i < world->enemies.count; i++)
            if (enemy_is_present(&world->enemies.items[i]) && world->enemies.items[i].kind == prey)
                enemy_kill(world, &world->enemies.items[i], 0, true);
        for (int i = 0; i < world->obstacles.count; i++)
            obstacle_damage(world, &world->obstacles.items[i], (Damage){.amount = 99});
        for (int i = 0; i < world->pickups.count; i++)
            if (world->pickups.items[i].alive && world->pickups.items[i].kind == PICKUP_SCRAP)
                pickup_take(world, &world->pickups.items[i], 0);
    }
    return world->progress.score - before;
}

static void assert_runs_dry(Arena *arena, const char *kind, int ticks) {
    const Progress *progress = &arena->world->progress;
    ck_assert_int_gt(farm(arena, kind, ticks), 0);
    const Progress before = *progress;
    ck_assert_int_eq(farm(arena, kind, MINUTE), 0);
    ck_assert_int_eq(progress->slams, before.slams);
    ck_assert_int_eq(progress->multiplier, 1);
    if (kind[0])
        ck_assert_int_gt(progress->kills, before.kills);
}

TEST(a_hive_pays_for_its_first_batches_only) {
    changed_enemy("hive")->spawns = enemy_kind("chaser"); // which drops scrap
    Arena *arena = open_safely(SANDBOX "hive x=18 y=5\n");
    assert_runs_dry(arena, "chaser", MINUTE);
    ck_assert_int_eq(arena->world->progress.slams, PAID_BATCHES * 3);
    ck_assert_int_gt(farm(arena, "hive", 1), 0);
}

TEST(so_do_the_splinters_of_what_it_breeds) {
    changed_enemy("hive")->spawns = enemy_kind("splitter");
    Arena *arena = open_safely(SANDBOX "hive x=18 y=5\n");
    for (int round = 0; round < 20; round++) {
        farm(arena, "splitter", 180);
        farm(arena, "splinter", 20);
    }
    ck_assert_int_gt(arena->world->progress.unpaid_kills, 50);
    ck_assert_int_eq(arena->world->progress.slams, PAID_BATCHES * 3 * (1 + 3));
}

TEST(what_a_bred_hive_breeds_pays_nothing) {
    Arena *arena = open_safely(
        SANDBOX "queen x=18 y=5\n[enemy queen]\nlike = hive\nspawns = hive\nshots = 1\n");
    ck_assert_int_eq(farm(arena, "swarmer", MINUTE / 2), 0);
    ck_assert_int_gt(arena->world->progress.kills, 20);
}

TEST(a_boss_pays_for_its_first_minions_only) {
    Arena *arena = open_safely(SANDBOX "smelter x=18 y=5\n");
    arena->world->enemies.items[0].paid_grazes = PAID_BOSS_GRAZES;
    assert_runs_dry(arena, "swarmer", 3 * MINUTE);
    ck_assert_int_eq(arena->world->progress.slams, PAID_BATCHES * 4);
}

TEST(a_miner_pays_for_the_first_things_that_it_lays_only) {
    changed_enemy("miner")->lays = defs_find_obstacle(changed_defs(), "crate");
    Arena *arena = open_safely(SANDBOX "miner x=12 y=5\n");
    assert_runs_dry(arena, "", MINUTE);
    ck_assert_int_gt(arena->events[EVENT_MINE_LAID], 3 * PAID_BATCHES);
}

TEST(an_endless_wave_pays_for_its_first_comings_however_late_they_spawn) {
    Arena *arena = open_safely(FAR_EXIT "chaser x=18 y=5 wave=w count=3\n"
                                        "[triggers]\non start every 0.1: spawn w\n");
    assert_runs_dry(arena, "chaser", MINUTE);
    ck_assert_int_eq(arena->world->progress.slams, PAID_COMINGS * 3);
}

TEST(a_plate_that_spawns_a_wave_is_endless_too) {
    Arena *arena = open_safely(FAR_EXIT "chaser x=18 y=5 wave=w\nplate x=5 y=5.5 name=p hold\n"
                                        "[triggers]\non pressed p: spawn w\n");
    for (int press = 0; press < 2 * PAID_COMINGS; press++) {
        ck_assert(world_place_player(arena->world, 0, vec2(5 * TILE, 5.5f * TILE)));
        arena_wait(arena, 5);
        ck_assert(world_place_player(arena->world, 0, arena->world->level->start));
        farm(arena, "chaser", SPAWN_TICKS);
    }
    ck_assert_int_eq(arena->world->progress.kills, 2 * PAID_COMINGS);
    ck_assert_int_eq(arena->world->progress.slams, PAID_COMINGS);
}

TEST(crates_and_scrap_that_come_back_stop_paying_but_supplies_keep_coming) {
    Arena *arena =
        open_safely(FAR_EXIT "crate x=18 y=5 wave=w\nscrap x=15 y=5 wave=w\n"
                             "ammo x=3.5 y=5.5 wave=w\n[triggers]\non start every 1: spawn w\n");
    assert_runs_dry(arena, "", MINUTE / 4);
    ck_assert_int_ge(arena->events[EVENT_PICKUP], 75);
}

TEST(waves_that_a_clock_or_a_timed_stop_ends_and_those_of_a_survival_level_always_pay) {
#define WAVE "chaser x=18 y=5 wave=w grow=0.01\n[triggers]\non start every 1: spawn w\n"
    static const char *const levels[] = {
        "goal = survive\ntime = 40\n" ROOM WAVE,
        "goal = survive\ntime = 40\n" ROOM "exit x=22.5 y=9.5\n" WAVE,
        FAR_EXIT WAVE "on time 40: stop w\n",
        SANDBOX WAVE,
    };
    for (int i = 0; i < COUNT_OF(levels); i++) {
        Arena *arena = open_safely(levels[i]);
        farm(arena, "chaser", MINUTE / 2);
        ck_assert_int_eq(arena->world->progress.slams, 30);
    }
    assert_runs_dry(open_safely(levels[1]), "chaser", MINUTE); // once its clock has run out
    assert_runs_dry(open_safely(SANDBOX "chaser x=18 y=5 wave=w\n"
                                        "[triggers]\non start every 1: spawn w\n"),
                    "chaser", MINUTE);
}

static Player fed_at(const char *level, int tick) {
    Arena *arena = open_safely(level);
    World *world = arena->world;
    arena_wait(arena, 1);
    world->progress.tick = tick;
    world->players[0].hp = 1;
    world->players[0].pulse = 0;
    enemy_kill(world, arena_enemy(arena, "gunner"), 0, true);
    return world->players[0];
}

TEST(slam_kills_feed_less_as_a_survival_level_goes_on_and_the_same_elsewhere) {
#define PREY "gunner x=18 y=8\n"
    const Player full = fed_at(SANDBOX PREY WAVE, MINUTE);
    ck_assert(full.repair > 0 && full.pulse > 0);
    const Player late = fed_at(SANDBOX PREY WAVE, 3 * MINUTE);
    ck_assert_float_eq_tol(late.repair, full.repair / 5, 1e-6f);
    ck_assert_float_eq_tol(late.pulse, full.pulse / 5, 1e-6f);
    const Player dry = fed_at(SANDBOX PREY WAVE, 8 * MINUTE);
    ck_assert(dry.repair == 0 && dry.pulse == 0);
    ck_assert_float_eq(fed_at(FAR_EXIT PREY WAVE, 3 * MINUTE).repair, full.repair);
}

TEST(an_unpaid_kill_still_gives_back_the_dash_and_drops_ammunition_and_leaves_the_rank_alone) {
    changed_enemy("chaser")->drop_chance = 1;
    Arena *arena = open_safely("weapons = scatter\n" SANDBOX "chaser x=18 y=5\n");
    World *world = arena->world;
    Enemy *chaser = arena_enemy(arena, "chaser");
    chaser->worth = WORTH_NOTHING;
    arena->ship->dash_charges = 0;
    arena->ship->ammo[0] = 1;
    world->progress.unpaid_kills = 99;
    world->progress.kills = 100;
    world->progress.slams = 1;
    enemy_kill(world, chaser, 0, true);
    ck_assert_int_eq(arena->ship->dash_charges, 1);
    ck_assert_int_eq(world->pickups.count, 1);
    ck_assert_int_eq(world->pickups.items[0].kind, PICKUP_AMMO);
    ck_assert_int_eq(world_rank_marks(world).slams, MARKS_EACH);
    for (int i = 0; i < world->events.count; i++)
        ck_assert(world->events.items[i].type != EVENT_SCORE);
}

TEST(grazes_on_one_enemy_stop_paying_but_go_on_charging_the_pulse) {
    Arena *arena = open_safely(SANDBOX "fountain x=6 y=5.5\n");
    assert_runs_dry(arena, "", MINUTE / 2);
    ck_assert_int_eq(arena->world->progress.score, 5 * PAID_GRAZES);
    arena->ship->pulse = 0;
    arena_await(arena, EVENT_PULSE_READY, MINUTE / 4);
}
