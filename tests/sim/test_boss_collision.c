// The campaign's bosses, which are beaten by collision. test_bosses.c has those of release 1.0.
#include "base/math/angle.h"
#include "sim/arena.h"
#include "sim/contact/slam.h"
#include "sim/enemies/boss.h"
#include "sim/enemies/boss_pushout.h"
#include "sim/enemies/boss_stagger.h"
#include "sim/enemies/enemy.h"
#include "sim/ships/built_wall.h"

#define PIT "pit x=19.5 y=5.5 w=7 h=9\n"

enum { SHORTEST_TELEGRAPH_TICKS = 24, ROUND_TICKS = 18 * TICKS_PER_SECOND };

static const char *const BOSSES[] = {"plated_foreman",  "plated_smelter", "plated_glacier",
                                     "plated_overseer", "harvester",      "shipwright"};

typedef struct {
    Arena *arena;
    World *world;
    Enemy *boss;
} Duel;

// The boss faces the ship, and stands idle. The ship is a mason, so that a test can raise a wall.
static Duel duel_on(Difficulty difficulty, const char *name, const char *objects) {
    Text text = {0};
    text_format(&text, "goal = boss\n" ROOM "%s x=12 y=5.5 facing=180\n%s", name, objects);
    const Setup setup = {.seed = 1, .difficulty = difficulty, .loadouts[0].ship = "mason"};
    Arena *arena = arena_open_with(text.data, setup);
    text_free(&text);
    Enemy *boss = arena_enemy(arena, name);
    enemy_set_state(boss, ENEMY_RESTING, ROUND_TICKS);
    return (Duel){arena, arena->world, boss};
}

static Duel duel_with(const char *name, const char *objects) {
    return duel_on(DIFFICULTY_NORMAL, name, objects);
}

static void hurt(Duel duel, DamageCause cause, float amount) {
    enemy_damage(duel.world, duel.boss, 0,
                 (Damage){cause, amount, 0, duel.boss->body.shape.center, {1, 0}});
}

static void stagger(Duel duel) {
    duel.boss->plating = 1;
    hurt(duel, CAUSE_SLAM, 1);
    ck_assert_int_gt(duel.boss->staggered, 0);
}

static void shove(Duel duel, const Enemy *enemy, float degrees) {
    slam_shove(duel.world, enemy_ref(duel.world, enemy), angle_vector(degrees), 1, 0);
}

static float stripped(Duel duel) {
    return duel.boss->max_plating - duel.boss->plating;
}

TEST(slams_strip_each_boss_and_a_wall_then_deals_it_a_blow) {
    for (int i = 0; i < COUNT_OF(BOSSES); i++) {
        const Duel duel = duel_with(BOSSES[i], "");
        shove(duel, duel.boss, 90);
        ck_assert_int_eq(duel.boss->body.shoved, 0);
        hurt(duel, CAUSE_SLAM, 10);
        assert_near(stripped(duel), 25);
        assert_near(duel.boss->hp, duel.boss->max_hp);
        stagger(duel);
        shove(duel, duel.boss, 90);
        arena_await(duel.arena, EVENT_BOSS_BLOW, TICKS_PER_SECOND);
        const float share = 1 - duel.boss->hp / duel.boss->max_hp;
        ck_assert_msg(share > 0.04f && share < 0.15f, "%s: %g", BOSSES[i], (double)share);
        ck_assert(duel.boss->staggered == 0 && stripped(duel) == 0);
    }
}

TEST(gunfire_alone_still_kills_each_boss) {
    for (int i = 0; i < COUNT_OF(BOSSES); i++) {
        const Duel duel = duel_with(BOSSES[i], "");
        for (int shot = 0; shot < 300 && duel.boss->hp > 0; shot++)
            hurt(duel, CAUSE_SHOT, 100);
        ck_assert_int_eq(duel.arena->events[EVENT_STAGGERED] + duel.boss->staggered, 0);
        arena_await(duel.arena, EVENT_WON, BOSS_DEATH_TICKS + 10);
    }
}

TEST(a_staggered_boss_is_harmless_and_gets_its_plating_back_if_it_is_left_alone) {
    const Duel duel = duel_with("plated_foreman", "");
    arena_enemy_bullet(duel.arena, vec2(5 * TILE, 2 * TILE), vec2(0.1f, 0));
    stagger(duel);
    arena_move(duel.arena, duel.boss->staggered - 1, 1, 0);
    ck_assert_int_eq(duel.world->enemy_bullets.count + duel.world->progress.damage_taken, 0);
    ck_assert_int_eq(duel.arena->events[EVENT_ENEMY_FIRE], 0);
    arena_await(duel.arena, EVENT_REPLATED, REPLATING_TICKS + 5);
    assert_near(stripped(duel), 0);
}

// Watches a round of one phase, checking its telegraphs and its supplies. Returns the bullets
// fired.
static int watch_round(const char *name, Difficulty difficulty, int phase) {
    const Duel duel = duel_on(difficulty, name, "");
    duel.boss->phase = phase;
    duel.boss->timer = 1;
    int bullets = 0, warned = 0;
    for (int tick = 0; tick < ROUND_TICKS / 2; tick++) {
        const EnemyState before = duel.boss->state;
        duel.arena->ship->invulnerable = 2;
        arena_wait(duel.arena, 1);
        if (duel.boss->state == ENEMY_ATTACKING && before != ENEMY_ATTACKING)
            ck_assert_int_ge(warned, SHORTEST_TELEGRAPH_TICKS);
        warned = duel.boss->state == ENEMY_WINDUP ? warned + 1 : 0;
        for (int i = 0; i < duel.world->events.count; i++)
            if (duel.world->events.items[i].type == EVENT_ENEMY_FIRE)
                bullets += (int)duel.world->events.items[i].amount;
    }
    ck_assert_msg(duel.arena->events[EVENT_SPAWNED] >= 4, "%s has too little to slam", name);
    return bullets;
}

TEST(each_phase_supplies_missiles_and_is_telegraphed_and_hard_fires_more_than_easy) {
    for (int i = 0; i < COUNT_OF(BOSSES); i++) {
        int more = 0;
        for (int phase = 0; phase < 3; phase++)
            more += watch_round(BOSSES[i], DIFFICULTY_HARD, phase) -
                    watch_round(BOSSES[i], DIFFICULTY_EASY, phase);
        ck_assert_msg(more > 0, "%s", BOSSES[i]);
    }
}

TEST(the_foreman_strips_itself_on_a_wall) {
    const Duel duel = duel_with("plated_foreman", "");
    duel.boss->timer = 1;
    for (int tick = 0; tick < ROUND_TICKS && duel.boss->stunned == 0; tick++) {
        duel.arena->ship->invulnerable = 2;
        arena_wait(duel.arena, 1);
    }
    ck_assert_float_ge(stripped(duel), duel.boss->max_plating / 2);
}

// What one shove of the missile, from in front, takes off the boss.
static float stripped_by(const char *boss, const char *missile) {
    Text objects = {0};
    text_format(&objects, "%s x=8 y=5.5\n", missile);
    const Duel duel = duel_with(boss, objects.data);
    text_free(&objects);
    shove(duel, arena_enemy(duel.arena, missile), 0);
    arena_wait(duel.arena, 20);
    return stripped(duel);
}

TEST(a_crucible_does_the_smelter_more_harm_than_two_loads_of_freight) {
    const float freight = stripped_by("plated_smelter", "freight");
    ck_assert_float_gt(freight, 0);
    ck_assert_float_gt(stripped_by("plated_smelter", "crucible"), 2 * freight);
}

TEST(a_slab_of_the_glacier_stops_one_floe_and_is_gone) {
    const Duel duel = duel_with("plated_glacier", "floe x=8 y=5.5\n");
    shove(duel, arena_enemy(duel.arena, "floe"), 0);
    arena_await(duel.arena, EVENT_SHATTERED, 20);
    ck_assert(stripped(duel) == 0 && duel.boss->broken_parts != 0);
    duel.boss->facing = 90;
    enemy_damage(duel.world, duel.boss, 0,
                 (Damage){CAUSE_SLAM, 10, 0, vec2(12 * TILE, 4 * TILE), {0, -1}});
    ck_assert_float_gt(stripped(duel), 0);
}

TEST(a_shove_on_a_spool_turns_the_tape_against_the_overseer) {
    const Duel duel = duel_with("plated_overseer", "spool x=8 y=5.5\nspool x=16 y=5.5\n");
    arena_wait(duel.arena, 10);
    assert_near(stripped(duel), 0);
    shove(duel, arena_enemy(duel.arena, "spool"), 180);
    arena_wait(duel.arena, 5);
    ck_assert_float_ge(stripped(duel), duel.boss->max_plating / 3);
}

TEST(a_gourd_that_is_returned_hits_the_harvester_far_harder) {
    const Duel duel = duel_with("harvester", "gourd x=7 y=5.5\n");
    const Enemy *gourd = arena_enemy(duel.arena, "gourd");
    shove(duel, gourd, 0);
    arena_await(duel.arena, EVENT_SPRUNG, 2 * TICKS_PER_SECOND);
    const float first = stripped(duel);
    arena_wait(duel.arena, 15);
    shove(duel, gourd, 0);
    arena_wait(duel.arena, 20);
    ck_assert_float_gt(first, 0);
    ck_assert_float_gt(stripped(duel) - first, 2.5f * first);
}

TEST(a_gourd_hurts_only_as_it_springs_back) {
    const Duel duel = duel_with("harvester", "gourd x=5 y=5.5\n");
    arena_move(duel.arena, 20, 1, 0);
    ck_assert_int_eq(duel.world->progress.damage_taken, 0);
    shove(duel, arena_enemy(duel.arena, "gourd"), 0);
    arena_await(duel.arena, EVENT_SPRUNG, 2 * TICKS_PER_SECOND);
    arena_await(duel.arena, EVENT_PLAYER_HURT, 2 * TICKS_PER_SECOND);
}

TEST(by_a_pit_only_a_shove_finishes_the_shipwright_and_its_helpers_follow_it_out) {
    const Duel duel = duel_with("shipwright", PIT "freight x=8 y=3\n");
    for (int shot = 0; shot < 300; shot++)
        hurt(duel, CAUSE_SHOT, 100);
    ck_assert(duel.boss->phase == 2 && duel.boss->hp > 0);
    stagger(duel);
    shove(duel, duel.boss, 0);
    arena_await(duel.arena, EVENT_PUSHED_OUT, TICKS_PER_SECOND);
    arena_await(duel.arena, EVENT_WON, BOSS_FALL_TICKS + 10);
    ck_assert_int_eq(duel.arena->events[EVENT_BOSS_GONE], 1);
    ck_assert_int_eq(arena_count(duel.arena, "freight"), 0);
}

TEST(only_a_wall_that_stays_between_the_shipwright_and_its_pit_lets_gunfire_finish_it) {
#define SHUTTER                                                                                    \
    PIT "path name=p points=\"15.5,5.5 15.5,3\"\nmoving_wall x=15.5 y=5.5 w=1 h=3 path=p"
    static const char *const OBJECTS[] = {PIT, SHUTTER "\n", SHUTTER " stopped\n"};
    for (int i = 0; i < COUNT_OF(OBJECTS); i++) {
        const Duel duel = duel_with("shipwright", OBJECTS[i]);
        if (i == 0)
            built_wall_raise(duel.world, 0,
                             shape_rect(vec2(15.5f * TILE, 5.5f * TILE), vec2(8, 48)));
        for (int shot = 0; shot < 300; shot++)
            hurt(duel, CAUSE_SHOT, 100);
        ck_assert_ptr_null(pushout_pit(duel.world, duel.boss));
        ck_assert_msg((duel.boss->hp == 0) == (i == 2), "case %d", i);
    }
}

TEST(before_its_last_phase_the_shipwright_cannot_fall) {
    const Duel duel = duel_with("shipwright", PIT);
    stagger(duel);
    shove(duel, duel.boss, 0);
    arena_await(duel.arena, EVENT_BOSS_BLOW, TICKS_PER_SECOND);
    ck_assert(!duel.boss->falling && duel.boss->hp > 0);
}
