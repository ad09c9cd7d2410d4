#include "base/math/angle.h"
#include "sim/arena.h"
#include "sim/enemies/boss.h"
#include "sim/enemies/enemy.h"

enum { BOSS_PHASES = 3, SHORTEST_TELEGRAPH_TICKS = 24, ROUND_TICKS = 22 * TICKS_PER_SECOND };

static const char *const BOSSES[] = {"foreman", "smelter", "glacier", "overseer"};

typedef struct {
    Arena *arena;
    Enemy *boss;
} Duel;

// The boss faces the ship from across the room, and its entrance is yet to come.
static Duel duel_open(const char *name, Difficulty difficulty, const char *objects) {
    Text text = {0};
    text_format(&text, "goal = boss\n" ROOM "%s x=14 y=5.5 facing=180\n%s", name, objects);
    const Setup setup = {
        .seed = 1, .difficulty = difficulty, .player_count = 1, .invulnerable = true};
    Arena *arena = arena_open_with(text.data, setup);
    text_free(&text);
    return (Duel){arena, arena_enemy(arena, name)};
}

static Duel duel_start(const char *name, Difficulty difficulty, const char *objects) {
    const Duel duel = duel_open(name, difficulty, objects);
    arena_wait(duel.arena, BOSS_ENTRANCE_TICKS);
    return duel;
}

static float shoot(Duel duel, int part, float damage) {
    const float before = duel.boss->hp;
    enemy_damage(duel.arena->world, duel.boss, part,
                 (Damage){.cause = CAUSE_SHOT, .amount = damage});
    return before - duel.boss->hp;
}

static bool shows_part(Duel duel, PartRole role) {
    const World *world = duel.arena->world;
    for (int part = 0; part < MAX_PARTS; part++)
        if (enemy_has_part(world, duel.boss, part) &&
            enemy_part_role(world, duel.boss, part) == role)
            return true;
    return false;
}

static void await_armour(Duel duel, bool wanted) {
    for (int tick = 0; tick < ROUND_TICKS && shows_part(duel, PART_ARMOUR) != wanted; tick++)
        arena_wait(duel.arena, 1);
    ck_assert(shows_part(duel, PART_ARMOUR) == wanted);
}

TEST(a_boss_enters_unhurt_goes_through_three_phases_and_its_death_wins) {
    for (int i = 0; i < COUNT_OF(BOSSES); i++) {
        const Duel duel = duel_open(BOSSES[i], DIFFICULTY_NORMAL, "");
        assert_near(shoot(duel, 0, 10), 0);
        arena_wait(duel.arena, BOSS_ENTRANCE_TICKS);
        ck_assert_int_eq(duel.arena->events[EVENT_BOSS_ENTRANCE], 1);
        ck_assert_int_eq(duel.arena->events[EVENT_ENEMY_FIRE], 0);
        for (int phase = 0; phase < BOSS_PHASES; phase++) {
            ck_assert_int_eq(duel.boss->phase, phase);
            shoot(duel, 0, duel.boss->max_hp * 0.34f);
        }
        ck_assert_int_eq(duel.boss->state, ENEMY_DYING);
        arena_await(duel.arena, EVENT_WON, BOSS_DEATH_TICKS + 10);
        ck_assert_int_gt(duel.arena->events[EVENT_EXPLOSION], 10);
    }
}

TEST(every_boss_has_armour_that_takes_nothing_and_a_weak_point_that_takes_triple) {
    static const float TAKEN[PART_ROLE_COUNT] = {[PART_BODY] = 4, [PART_WEAK] = 12};
    for (int i = 0; i < COUNT_OF(BOSSES); i++) {
        const Duel duel = duel_start(BOSSES[i], DIFFICULTY_NORMAL, "");
        const EnemyDef *def = enemy_def(duel.arena->world, duel.boss);
        int roles = 0;
        for (int part = 0; part < def->part_count; part++) {
            assert_near(shoot(duel, part, 4), TAKEN[def->parts[part].role]);
            roles |= 1 << def->parts[part].role;
        }
        ck_assert_int_eq(roles, (1 << PART_ROLE_COUNT) - 1);
    }
}

// Watches a round of one phase, checking its telegraphs. Returns the bullets fired.
static int watch_round(const char *name, Difficulty difficulty, int phase) {
    const Duel duel = duel_start(name, difficulty, "");
    const World *world = duel.arena->world;
    duel.boss->phase = phase;
    int bullets = 0, warned = 0;
    for (int tick = 0; tick < ROUND_TICKS; tick++) {
        const EnemyState before = duel.boss->state;
        arena_wait(duel.arena, 1);
        if (duel.boss->state == ENEMY_ATTACKING && before != ENEMY_ATTACKING)
            ck_assert_int_ge(warned, SHORTEST_TELEGRAPH_TICKS);
        warned = duel.boss->state == ENEMY_WINDUP ? warned + 1 : 0;
        for (int i = 0; i < world->hazards.count; i++)
            if (world->hazards.items[i].warning_total < SHORTEST_TELEGRAPH_TICKS)
                ck_abort_msg("%s marks an attack too briefly", name);
        for (int i = 0; i < world->events.count; i++) {
            if (world->events.items[i].type == EVENT_ENEMY_FIRE) {
                ck_assert_int_eq(duel.boss->state, ENEMY_ATTACKING);
                bullets += (int)world->events.items[i].amount;
            }
        }
    }
    return bullets;
}

TEST(attacks_are_telegraphed_and_thicken_with_the_difficulty) {
    for (int i = 0; i < COUNT_OF(BOSSES); i++) {
        int bullets[DIFFICULTY_COUNT] = {0};
        for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++)
            for (int phase = 0; phase < BOSS_PHASES; phase++)
                bullets[difficulty] += watch_round(BOSSES[i], difficulty, phase);
        ck_assert_msg(0 < bullets[0] && bullets[0] < bullets[1] && bullets[1] < bullets[2],
                      "%s: %d, %d, %d", BOSSES[i], bullets[0], bullets[1], bullets[2]);
    }
}

TEST(the_foreman_keeps_to_the_lane_that_it_showed_and_a_wall_stuns_it) {
    const Duel duel = duel_start("foreman", DIFFICULTY_NORMAL, "");
    for (int tick = 0; !(duel.boss->telegraph == TELEGRAPH_RUSH && duel.boss->timer == 20);
         tick++) {
        ck_assert_int_lt(tick, ROUND_TICKS);
        arena_wait(duel.arena, 1);
    }
    const float lane = duel.boss->facing;
    ck_assert(world_place_player(duel.arena->world, 0, vec2(22 * TILE, 2 * TILE)));
    arena_await(duel.arena, EVENT_ENEMY_STUNNED, 2 * TICKS_PER_SECOND);
    assert_near(duel.boss->facing, lane);
    ck_assert(duel.boss->hp < duel.boss->max_hp);
    ck_assert_int_ge(duel.boss->stunned, 2 * TICKS_PER_SECOND);
}

TEST(a_shoved_crate_hurts_a_boss_more_than_seconds_of_fire) {
    const Duel duel = duel_start("overseer", DIFFICULTY_NORMAL, "crate x=10 y=5.5\n");
    ck_assert(world_place_player(duel.arena->world, 0, vec2(8.5f * TILE, 5.5f * TILE)));
    arena_dash(duel.arena, 0);
    ck_assert_float_ge(duel.boss->max_hp - duel.boss->hp, 25);
}

TEST(the_smelter_shows_its_fire_only_now_and_then) {
    const Duel duel = duel_start("smelter", DIFFICULTY_NORMAL, "");
    int open = 0;
    for (int tick = 0; tick < ROUND_TICKS; tick++) {
        arena_wait(duel.arena, 1);
        open += shows_part(duel, PART_WEAK);
    }
    ck_assert(open > ROUND_TICKS / 5 && open < ROUND_TICKS / 2);
}

TEST(the_smelter_can_be_led_into_a_crusher) {
    const Duel duel = duel_start("smelter", DIFFICULTY_NORMAL,
                                 "crusher x=9 y=1.5 w=5 h=1 facing=90 travel=8 speed=6 delay=5\n");
    arena_await(duel.arena, EVENT_CRUSH, 8 * TICKS_PER_SECOND);
    ck_assert_float_ge(duel.boss->max_hp - duel.boss->hp, 100);
}

TEST(the_glacier_stops_shots_from_the_front_until_it_throws_its_ice_which_grows_back) {
    const Duel duel = duel_start("glacier", DIFFICULTY_NORMAL, "");
    arena_fire(duel.arena, 45, 0);
    ck_assert_int_gt(duel.arena->events[EVENT_BLOCKED], 0);
    assert_near(duel.boss->hp, duel.boss->max_hp);
    await_armour(duel, false);
    await_armour(duel, true);
}

TEST(a_shot_off_a_mirror_gets_behind_the_glaciers_ice) {
    const Duel duel = duel_start("glacier", DIFFICULTY_NORMAL, "mirror x=12 y=1.5 w=20 h=1\n");
    const Vec2 ship = {11 * TILE, 7.5f * TILE};
    ck_assert(world_place_player(duel.arena->world, 0, ship));
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
        const Vec2 center = duel.boss->body.shape.center;
        const Vec2 image = {center.x, 4 * TILE - center.y};
        arena_fire(duel.arena, 1, angle_of(vec2_sub(image, duel.arena->ship->body.shape.center)));
    }
    ck_assert_int_gt(duel.arena->events[EVENT_BOUNCE], 0);
    ck_assert(duel.boss->hp < duel.boss->max_hp);
}

TEST(the_overseer_is_shielded_while_one_of_its_wardens_lives) {
    const Duel duel = duel_start("overseer", DIFFICULTY_NORMAL, "");
    arena_await(duel.arena, EVENT_SPAWNED, ROUND_TICKS);
    arena_wait(duel.arena, 2);
    assert_near(shoot(duel, 0, 4), 0);
    enemy_kill(duel.arena->world, arena_enemy(duel.arena, "warden"), 0, false);
    arena_wait(duel.arena, 6);
    assert_near(shoot(duel, 0, 4), 4);
}

TEST(a_boss_behaviour_works_in_a_definition_with_no_parts) {
    for (int i = 0; i < COUNT_OF(BOSSES); i++) {
        const Duel duel = duel_start(BOSSES[i], DIFFICULTY_HARD, "");
        EnemyDef *def = (EnemyDef *)enemy_def(duel.arena->world, duel.boss);
        const EnemyDef shipped = *def;
        def->part_count = 1;
        def->spawns = NO_KIND;
        arena_wait(duel.arena, ROUND_TICKS);
        ck_assert_int_gt(duel.arena->events[EVENT_ENEMY_FIRE], 0);
        ck_assert_int_eq(duel.arena->events[EVENT_SPAWNED], 0);
        *def = shipped;
    }
}

static int volleys_under(unsigned buttons, const char *boss) {
    const Duel duel = duel_start(boss, DIFFICULTY_NORMAL, "");
    ((ShipBuild *)duel.arena->world->builds[0])->stats[STAT_SHOVING_SHOTS] = 2;
    for (int tick = 0; tick < ROUND_TICKS / 4; tick++) {
        const Vec2 way =
            vec2_sub(duel.boss->body.shape.center, duel.arena->ship->body.shape.center);
        duel.arena->ship->pulse = 1;
        arena_play(duel.arena, 1, vec2_normalize(way), angle_of(way), tick % 2 ? buttons : 0);
    }
    return duel.arena->events[EVENT_ENEMY_FIRE];
}

TEST(no_shove_keeps_a_boss_from_attacking) {
    const unsigned shoves[] = {BUTTON_FIRE, BUTTON_DASH, BUTTON_PULSE};
    for (int i = 0; i < COUNT_OF(BOSSES); i++)
        for (int shove = 0; shove < COUNT_OF(shoves); shove++)
            ck_assert_int_ge(volleys_under(shoves[shove], BOSSES[i]), 3);
}
