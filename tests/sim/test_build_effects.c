// Quakes, lightning, traps, guards and frenzies, and the conditions that look at an enemy or a
// chain.
#include "sim/fitted.h"
#include "sim/ships/traps.h"
#include "sim/state/snapshot.h"

#define NEAR SANDBOX "dummy x=5.5 y=5.5\n"
#define IN_A_ROW NEAR "dummy x=8.5 y=5.5\ndummy x=11.5 y=5.5\n"
#define DOOMED SANDBOX "chaser x=5.5 y=5.5\nwall x=7 y=1 w=1 h=9\n"
#define PACK                                                                                       \
    SANDBOX "chaser x=5.5 y=5.5\nchaser x=6.5 y=5\nchaser x=6.5 y=6\nchaser x=7.5 y=4.5\nchaser "  \
            "x=7.5 y=5.5\nchaser x=7.5 y=6.5\nchaser x=8.5 y=5\nchaser x=8.5 y=6\nwall x=10 y=1 "  \
            "w=1 h=9\n"
#define COMING SANDBOX "chaser x=9 y=5.5\n"

static Arena *started(const char *level, const char *lines) {
    Arena *arena = arena_fitted(level, lines);
    arena_wait(arena, 1);
    return arena;
}

TEST(a_quake_hurls_enemies_and_cracks_their_plating) {
    const Arena *arena =
        started(SANDBOX "dummy x=5.5 y=5.5 plating=3\n", "on start: quake 80 damage=8");
    const Enemy *dummy = arena_enemy(arena, "dummy");
    ck_assert(dummy->plating == 0 && dummy->hp < dummy->max_hp);
    ck_assert(dummy->body.shoved > 0 && dummy->body.velocity.x > 4 && dummy->body.shover == 0);
}

TEST(an_arc_leaps_from_one_enemy_to_the_next_and_strikes_each_once) {
    assert_near(arena_damage_dealt(started(IN_A_ROW, "on start: arc 2 damage=3")), 6);
    assert_near(arena_damage_dealt(started(IN_A_ROW, "on start: arc 9 damage=3")), 9);
    assert_near(arena_damage_dealt(started(IN_A_ROW, "on start: arc 9 damage=3 radius=64")), 3);
    assert_near(arena_damage_dealt(
                    started(IN_A_ROW "wall x=7 y=1 w=0.5 h=9\n", "on start: arc 9 damage=3")),
                3);
}

TEST(an_arc_spares_the_enemy_that_it_starts_from) {
    Arena *arena = arena_fitted(IN_A_ROW, "on hit: arc 1 damage=9");
    arena_fire(arena, 1, 0);
    arena_wait(arena, 10);
    ck_assert_int_eq(arena->events[EVENT_ARC], 1);
    assert_near(arena_enemy(arena, "dummy")->hp, 18.5f);
    assert_near(arena_damage_dealt(arena), 10.5f);
}

TEST(only_an_arc_that_carries_a_slam_on_cracks_plating) {
    static const char *const LINES[] = {"on dash: arc 2 radius=200", "on wall_slam: arc 2"};
    for (int of_slam = 0; of_slam <= 1; of_slam++) {
        Arena *arena = arena_fitted(DOOMED "dummy x=6.3 y=3 plating=3\n", LINES[of_slam]);
        arena_dash(arena, 0);
        ck_assert_int_gt(arena->events[EVENT_ARC], 0);
        ck_assert_int_eq(arena->events[EVENT_CRACKED], of_slam);
    }
}

TEST(chill_and_gather_reach_enemies_but_no_boss) {
    ck_assert_int_eq(arena_enemy(started(NEAR, "on start: chill 2 radius=80"), "dummy")->chilled,
                     120);
    Arena *arena = started(SANDBOX "dummy x=8 y=5.5\nforeman x=12 y=5.5\n",
                           "on start: gather 400, chill 2 radius=400");
    arena_wait(arena, 15);
    ck_assert_float_lt(arena_enemy(arena, "dummy")->body.shape.center.x, 6.5f * TILE);
    ck_assert(arena_enemy(arena, "foreman")->chilled == 0 &&
              arena_enemy(arena, "foreman")->drawn == 0);
}

TEST(clear_takes_the_bullets_within_its_radius_and_not_behind_a_wall) {
    Arena *arena = arena_fitted(SANDBOX "wall x=5 y=1 w=1 h=9\n", "on start: clear 100");
    const Vec2 places[] = {{112, 100}, {112, 60}, {200, 176}};
    for (int i = 0; i < COUNT_OF(places); i++)
        arena_enemy_bullet(arena, places[i], vec2(0.1f, 0));
    arena_wait(arena, 1);
    ck_assert_int_eq(arena->world->enemy_bullets.count, 2);
    ck_assert_int_eq(arena->events[EVENT_BULLET_CLEARED], 1);
}

TEST(a_mine_waits_for_an_enemy_and_spares_the_ship) {
    Arena *arena = started(COMING, "on start: mine 72 damage=30");
    arena_await(arena, EVENT_SLAM_KILL, 300);
    ck_assert(arena->world->traps.count == 0 && arena->ship->hp == arena->ship->max_hp);

    arena = started(SANDBOX, "on start: mine 72");
    arena_wait(arena, MINE_LIFE_TICKS - 2);
    ck_assert_int_eq(arena->world->traps.count, 1);
    arena_wait(arena, 1);
    ck_assert(arena->world->traps.count == 0 && arena->events[EVENT_SHOCKWAVE] == 0);
}

TEST(flames_and_frost_act_on_what_comes_into_them_while_they_last) {
    Arena *arena = started(COMING, "on start: flames 3 radius=80, frost 3 radius=80");
    const Enemy *chaser = arena_enemy(arena, "chaser");
    ck_assert(chaser->burning == 0 && chaser->chilled == 0);
    arena_wait(arena, 80);
    ck_assert(chaser->burning > 0 && chaser->chilled > 0 && chaser->attacker == 0);

    arena = started(COMING, "on start: flames 0.1 radius=80");
    arena_wait(arena, 80);
    ck_assert_int_eq(arena_enemy(arena, "chaser")->burning, 0);
}

TEST(a_trail_does_not_crowd_out_a_mine_and_a_snapshot_holds_both) {
    Arena *arena = started(SANDBOX, "on start: mine 72\non shot: flames 60, flames 60");
    arena_fire(arena, 300, 0);
    Snapshot snapshot = {0};
    snapshot_take(&snapshot, arena->world);
    arena->world->traps.count = 0;
    snapshot_restore(&snapshot, arena->world);
    ck_assert_int_eq(arena->world->traps.count, TRAPS_PER_SHIP);
    ck_assert_int_eq(arena->world->traps.items[0].type, TRAP_MINE);
    snapshot_free(&snapshot);
}

TEST(a_frenzy_doubles_the_fire_and_uses_no_ammunition_until_it_ends) {
    Arena *arena = started("weapons = scatter\n" SANDBOX, "on start: frenzy 2");
    arena_fire(arena, 115, 0);
    ck_assert(arena->ship->shots_fired == 8 && arena->ship->ammo[0] == 40);
    arena_fire(arena, 120, 0);
    ck_assert(arena->ship->shots_fired == 12 && arena->ship->ammo[0] == 36);
}

TEST(a_guard_takes_one_hit_in_place_of_the_hull_and_the_multiplier) {
    Arena *arena = started(SANDBOX, "on start: guard, guard");
    arena->world->progress.multiplier = 8;
    for (int hit = 0; hit < 2; hit++) {
        arena_enemy_bullet(arena, vec2(130, 176), vec2(-3, 0));
        arena_wait(arena, 80);
        ck_assert_int_eq(arena->ship->max_hp - arena->ship->hp, hit);
        ck_assert_int_eq(arena->world->progress.multiplier, 8 >> hit);
    }
    ck_assert(arena->events[EVENT_GUARDED] == 1 && arena->events[EVENT_GUARD_HIT] == 1);
}

static int blasts_after_a_dash(const char *level, const char *lines) {
    Arena *arena = started(level, lines);
    arena_dash(arena, 0);
    return arena->events[EVENT_EXPLOSION];
}

TEST(conditions_ask_about_the_enemy_even_after_its_death) {
    ck_assert_int_eq(
        blasts_after_a_dash(DOOMED, "on slam: blast 8 if=burning\non kill: blast 8 if=chilled"), 0);
    ck_assert_int_eq(
        blasts_after_a_dash(DOOMED, "on dash_hit: ignite\non slam: blast 8 if=burning"), 1);
    ck_assert_int_eq(blasts_after_a_dash(DOOMED, "on dash_hit: chill\non kill: blast 8 if=chilled"),
                     1);
    ck_assert_int_eq(
        blasts_after_a_dash(
            DOOMED, "hulk_bounces = +1\non dash_hit: ignite 3\non slam_kill: blast 8 if=burning"),
        1);
}

TEST(near_wall_holds_within_a_tile_and_a_half) {
    ck_assert_int_eq(blasts_after_a_dash(SANDBOX, "on start: blast 8 if=near_wall"), 0);
    ck_assert_int_eq(
        blasts_after_a_dash(SANDBOX "wall x=5 y=1 w=1 h=9\n", "on start: blast 8 if=near_wall"), 1);
}

TEST(links_count_within_one_chain) {
    Arena *arena =
        started(PACK, "slam_damage = +300%\nchain_time = +2\non slam_kill: clear 8 links=3");
    arena_dash(arena, 0);
    const int kills = arena->world->progress.chain;
    ck_assert_int_ge(kills, 6);
    ck_assert_int_eq(arena->events[EVENT_SHOCKWAVE], kills / 3);
    ck_assert_int_eq(blasts_after_a_dash(DOOMED, "on slam_kill: blast 8 links=2"), 0);
}

TEST(an_enemy_that_pays_nothing_drops_no_scrap_for_an_effect) {
    for (int pays = 0; pays <= 1; pays++) {
        Arena *arena = started(SANDBOX "swarmer x=7 y=5.5\n", "on kill: drop scrap count=5");
        arena_enemy(arena, "swarmer")->worth = pays ? WORTH_FULL : WORTH_NOTHING;
        arena_fire(arena, 20, 0);
        ck_assert_int_eq(arena->world->progress.kills, 1);
        ck_assert_int_eq(arena->world->pickups.count, 5 * pays);
    }
}

TEST(a_hulk_bounces_as_often_as_its_ship_says_and_then_pays) {
    Arena *arena = started(DOOMED, "hulk_bounces = +3");
    arena_dash(arena, 0);
    arena_wait(arena, 60);
    ck_assert(arena->events[EVENT_SLAM] == 4 && arena->events[EVENT_SLAM_KILL] == 1);
}

TEST(the_world_takes_the_highest_of_a_crews_stats) {
    Defs *defs =
        defs_with("[upgrade tough]\nenemy_health = +100%\n[upgrade frail]\nenemy_health = -50%\n");
    static Setup setup = {.difficulty = DIFFICULTY_NORMAL, .player_count = 2};
    const float usual = arena_enemy(arena_open_under(defs, COMING, setup), "chaser")->hp;
    loadout_add(&setup.loadouts[0], "frail", 1);
    assert_near(arena_enemy(arena_open_under(defs, COMING, setup), "chaser")->hp, usual);
    loadout_add(&setup.loadouts[1], "tough", 1);
    assert_near(arena_enemy(arena_open_under(defs, COMING, setup), "chaser")->hp, 2 * usual);
    arena_open(SANDBOX);
    defs_free(defs);
}
