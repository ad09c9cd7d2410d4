// Breaks, hulks, chains, the multiplier, the bonuses, and what slam kills feed a ship.
#include "sim/arena.h"
#include "sim/contact/slam.h"
#include "sim/enemies/enemy.h"
#include "sim/mission/outcome.h"
#include "sim/mission/score.h"

#define STILL "[enemy chaser]\nlike = chaser\nspeed = 0\n"
#define PACK "chaser x=8 y=5.5 wave=pack count=18 together\n"
#define SPAWN "[triggers]\non start: spawn pack\n"
#define PAIR SANDBOX "chaser x=5.5 y=5.5\nchaser x=7 y=5.5\nwall x=14 y=1 w=1 h=9\n" STILL

static Arena *after_a_break(const char *level) {
    Arena *arena = arena_open(level);
    arena_wait(arena, 70);
    arena_play(arena, 1, vec2(0, 0), 0, BUTTON_DASH);
    arena_wait(arena, 120);
    return arena;
}

// Each is a slam kill of the same chaser, whose slot is free again afterwards.
static void slam_kills(Arena *arena, int count, int ticks_apart) {
    World *world = arena->world;
    for (int i = 0; i < count; i++) {
        Enemy victim = {.alive = true, .kind = defs_find_enemy(world->defs, "chaser")};
        score_kill(world, &victim, 0, true);
        arena_wait(arena, ticks_apart);
    }
}

TEST(one_dash_into_a_pack_by_a_wall_is_a_chain_of_twelve) {
    const Arena *arena = after_a_break(SANDBOX PACK "wall x=11 y=1 w=1 h=9\n" SPAWN STILL);
    ck_assert_int_ge(arena->world->progress.best_chain, 12);
    ck_assert_int_eq(arena->events[EVENT_SHOVE] > 0 && arena->events[EVENT_CHAIN], 1);
    ck_assert_int_eq(arena->world->progress.slams, arena->world->progress.kills);
}

TEST(the_same_pack_further_from_the_wall_loses_fewer) {
    const int near =
        after_a_break(SANDBOX PACK "wall x=11 y=1 w=1 h=9\n" SPAWN STILL)->world->progress.kills;
    const int far = after_a_break(SANDBOX PACK SPAWN STILL)->world->progress.kills;
    ck_assert_int_gt(far, 2);
    ck_assert_int_lt(far, near);
}

// A body with earlier knocks meets the same chaser at the same speed.
static float damage_after_knocks(int knocks) {
    Arena *arena = arena_open(SANDBOX "chaser x=6 y=5.5 hp=99\nchaser x=7 y=5.5 hp=99\n" STILL);
    Enemy *enemies = arena->world->enemies.items;
    slam_shove(arena->world, (BodyRef){LIST_ENEMIES, 0}, vec2(1, 0), 1, 0);
    enemies[0].body.knocks = knocks;
    arena_await(arena, EVENT_SLAM, 5);
    return enemies[1].max_hp - enemies[1].hp;
}

TEST(each_hit_in_a_crowd_does_seven_tenths_of_the_one_before) {
    ck_assert_float_eq_tol(damage_after_knocks(2) / damage_after_knocks(1), 0.7f, 0.01f);
}

TEST(a_hulk_flies_on_to_the_wall_and_counts_only_there) {
    Arena *arena = arena_open(PAIR);
    arena_play(arena, 1, vec2(0, 0), 0, BUTTON_DASH);
    arena_await(arena, EVENT_HULK, 20);
    const Enemy *hulk = &arena->world->enemies.items[1];
    ck_assert(hulk->alive && enemy_is_hulk(hulk));
    ck_assert_int_eq(arena->world->progress.kills, 0);
    ck_assert_int_eq(arena->ship->dash_charges, 1);
    arena_await(arena, EVENT_ENEMY_KILLED, 40);
    assert_near(hulk->body.shape.center.x, 14 * TILE - 12);
}

TEST(a_hulk_that_meets_nothing_bursts_when_its_flight_ends) {
    Arena *arena = arena_open(SANDBOX "chaser x=5.5 y=5.5\nchaser x=6.5 y=5.5\n" STILL);
    slam_shove(arena->world, (BodyRef){LIST_ENEMIES, 0}, vec2(1, 0), 0.6f, 0);
    arena_wait(arena, 45);
    ck_assert_int_eq(arena->events[EVENT_HULK], 2);
    ck_assert_int_eq(arena->world->progress.slams, 2);
}

TEST(shots_pass_through_a_hulk) {
    Arena *arena = arena_open(SANDBOX "chaser x=5.5 y=5.5\ndummy x=9 y=5.5\n" STILL);
    Enemy *hulk = arena_enemy(arena, "chaser");
    hulk->hp = 0;
    hulk->body.on_ice = true;
    for (int tick = 0; tick < 20; tick++) {
        hulk->body.shoved = 9;
        hulk->body.velocity = vec2(0, tick % 2 ? 4.5f : -4.5f);
        arena_fire(arena, 1, 0);
    }
    ck_assert(hulk->alive);
    ck_assert_float_lt(arena_enemy(arena, "dummy")->hp, 20);
}

TEST(a_chain_pays_more_than_its_kills_one_by_one) {
    Arena *arena = arena_open(SANDBOX);
    slam_kills(arena, 6, (int)crew_stat(arena->world, STAT_CHAIN_TIME) + 1);
    const int apart = arena->world->progress.score;
    ck_assert_int_eq(apart, 200 * (2 + 3 + 4 + 5 + 6 + 7));
    ck_assert_int_eq(arena->world->progress.best_chain, 1);

    arena = arena_open(SANDBOX);
    slam_kills(arena, 6, (int)crew_stat(arena->world, STAT_CHAIN_TIME) - 1);
    arena_await(arena, EVENT_CHAIN, 1);
    ck_assert_int_eq(arena->world->progress.score, apart + 15 * (1 + 2 + 3 + 4 + 5) * 7);
    ck_assert_int_eq(arena->world->progress.best_chain, 6);
}

TEST(the_multiplier_has_no_cap_but_climbs_ever_more_slowly) {
    Arena *arena = arena_open(SANDBOX);
    slam_kills(arena, 9, 0);
    ck_assert_int_eq(arena->world->progress.multiplier, 10);
    slam_kills(arena, 20 + 30, 0);
    ck_assert_int_eq(arena->world->progress.multiplier, 30);
}

TEST(the_score_stops_at_nine_digits) {
    Arena *arena = arena_open(SANDBOX);
    arena->world->progress.multiplier = MAX_MULTIPLIER;
    slam_kills(arena, 40, 0);
    outcome_win(arena->world);
    ck_assert_int_eq(arena->world->progress.score, 999999999);
    ck_assert_int_eq(arena->world->progress.multiplier, MAX_MULTIPLIER);
}

TEST(a_win_adds_shares_of_the_score_for_time_no_hit_and_the_best_chain) {
    Arena *arena = arena_open("par = 10\n" SANDBOX);
    Progress *progress = &arena->world->progress;
    progress->tick = 450;
    progress->score = 1000;
    progress->best_chain = 12;
    outcome_win(arena->world);
    const Bonuses bonuses = world_bonuses(arena->world);
    ck_assert(bonuses.time == 250 && bonuses.no_hit == 250 && bonuses.chain == 120);
    ck_assert_int_eq(progress->score, 1620);
}

TEST(a_loss_pays_the_chain_under_way_and_no_bonus) {
    Arena *arena = arena_open(SANDBOX);
    slam_kills(arena, 2, 0);
    outcome_lose(arena->world, LOSS_FAILED);
    ck_assert_int_eq(arena->world->progress.score, 200 * (2 + 3) + 15 * 3);
}

TEST(slam_kills_feed_hull_ammunition_and_the_pulse_and_shots_do_not) {
    Arena *arena = arena_open("weapons = scatter\n" SANDBOX);
    Player *ship = arena->ship;
    ship->hp = ship->ammo[0] = 1;
    ship->pulse = 0;
    const Enemy victim = {.alive = true, .kind = defs_find_enemy(arena->world->defs, "chaser")};
    for (int i = 0; i < 20; i++)
        score_kill(arena->world, &victim, 0, false);
    ck_assert(ship->hp == 1 && ship->ammo[0] == 1 && ship->pulse == 0);
    slam_kills(arena, 21, 0);
    ck_assert_int_eq(ship->hp, 2);
    ck_assert_int_eq(ship->ammo[0], 21);
    assert_near(ship->pulse, 0.42f);
}

TEST(slam_kills_do_not_raise_a_ship_that_is_down) {
    Arena *arena = arena_open_with(SANDBOX, (Setup){.player_count = 2});
    arena->ship->hp = 0;
    slam_kills(arena, 60, 0);
    ck_assert_int_eq(arena->ship->hp, 0);
}

TEST(the_scrap_of_a_slam_kill_flies_to_the_ship) {
    Arena *arena = arena_open(SANDBOX "chaser x=13 y=5.5\n" STILL);
    enemy_kill(arena->world, arena_enemy(arena, "chaser"), 0, true);
    arena_wait(arena, 90);
    ck_assert_int_ge(arena->events[EVENT_PICKUP], 2);
}

TEST(health_is_tallied_by_what_took_it_without_overkill) {
    Arena *arena = arena_open(SANDBOX "chaser x=5.5 y=5.5\nwall x=7 y=1 w=1 h=9\n" STILL);
    arena_fire(arena, 1, 0);
    arena_wait(arena, 10);
    arena_dash(arena, 0);
    const Progress *progress = &arena->world->progress;
    assert_near(progress->dealt[DEALT_SHOT], 1.5f);
    assert_near(progress->dealt[DEALT_SLAM], 5.5f);
    assert_near(progress->dealt[DEALT_OTHER] + progress->boss_dealt[DEALT_SLAM], 0);
}
