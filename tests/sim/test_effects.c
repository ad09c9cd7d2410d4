// The cues, the effects that answer them, and their limits.
#include "sim/fitted.h"
#include "sim/state/snapshot.h"
#include "support/random_play.h"

#define NEAR SANDBOX "dummy x=5.5 y=5.5\n"
#define DOOMED SANDBOX "chaser x=5.5 y=5.5\nwall x=7 y=1 w=1 h=9\n"
#define WALLED SANDBOX "wall x=6 y=1 w=1 h=9\n"

static void idle(Arena *arena) {
    arena_wait(arena, 70);
}

static void shoot(Arena *arena) {
    arena_fire(arena, 1, 0);
    arena_wait(arena, 20);
}

static void hold_fire(Arena *arena) {
    arena_fire(arena, 24, 0);
}

static void shoot_the_last(Arena *arena) {
    arena->ship->ammo[0] = 1;
    shoot(arena);
}

static void swap(Arena *arena) {
    arena_play(arena, 2, vec2(0, 0), 0, BUTTON_SWAP);
}

static void dash(Arena *arena) {
    arena_dash(arena, 0);
}

static void pulse(Arena *arena) {
    arena_play(arena, 2, vec2(0, 0), 0, BUTTON_PULSE);
}

static void be_hit(Arena *arena) {
    arena_enemy_bullet(arena, vec2(150, 176), vec2(-3, 0));
    arena_wait(arena, 20);
}

static void dash_and_wait(Arena *arena) {
    dash(arena);
    arena_wait(arena, 240);
}

static void swing(Arena *arena) {
    arena_play(arena, 40, vec2(0, 0), 0, BUTTON_DASH);
    idle(arena);
}

TEST(every_cue_comes_when_it_should_and_not_before) {
    static const struct {
        const char *level;
        void (*act)(Arena *arena);
        int times;
        const char *ship; // NULL for the tug
    } CASES[CUE_COUNT] = {
        [CUE_START] = {SANDBOX, idle, 1},
        [CUE_SECOND] = {SANDBOX, idle, 1},
        [CUE_SHOT] = {"weapons = repeater\n" SANDBOX, hold_fire, 6},
        [CUE_BURST] = {"weapons = repeater\n" SANDBOX, hold_fire, 3},
        [CUE_HIT] = {NEAR, shoot, 1},
        [CUE_BOUNCE] = {"weapons = ricochet\n" WALLED, shoot, 2},
        [CUE_SWAP] = {"weapons = saw\n" SANDBOX, swap, 1},
        [CUE_DRY] = {"weapons = scatter\n" SANDBOX, shoot_the_last, 1},
        [CUE_DASH] = {SANDBOX, dash, 1},
        [CUE_DASH_END] = {SANDBOX, dash, 1},
        [CUE_DASH_HIT] = {NEAR, dash, 1},
        [CUE_DASH_WALL] = {WALLED, dash, 1},
        [CUE_SLAM] = {NEAR "dummy x=8 y=5.5\n", dash, 1},
        [CUE_WALL_SLAM] = {NEAR "wall x=9 y=1 w=1 h=9\n", dash, 1},
        [CUE_KILL] = {SANDBOX "swarmer x=7 y=5.5\n", shoot, 1},
        [CUE_SLAM_KILL] = {DOOMED, dash, 1},
        [CUE_GRAZE] = {SANDBOX, be_hit, 1},
        [CUE_PULSE] = {SANDBOX, pulse, 1},
        [CUE_HURT] = {SANDBOX, be_hit, 1},
        [CUE_PICKUP] = {SANDBOX "scrap x=4.5 y=5.5\n", idle, 1},
        [CUE_SCRAP] = {SANDBOX "scrap x=4.5 y=5.5\nammo x=4.5 y=5.5\n", idle, 1},
        [CUE_TRAIL] = {SANDBOX, dash, 4},
        [CUE_HULK] = {SANDBOX "chaser x=5.5 y=5.5\ndummy x=7 y=5.5\n", dash, 1},
        [CUE_CATCH] = {NEAR, swing, 1, "hook"},
        [CUE_SWING] = {NEAR, swing, 2, "hook"},
        [CUE_THROW] = {NEAR, swing, 1, "hook"},
        [CUE_WALL_BUILT] = {SANDBOX, dash, 1, "mason"},
        [CUE_WALL_STANDS] = {SANDBOX, dash_and_wait, 7, "mason"},
        [CUE_WALL_FELL] = {SANDBOX, dash_and_wait, 1, "mason"},
        [CUE_REBOUND] = {WALLED, dash, 4, "comet"},
    };
    for (Cue cue = 0; cue < CUE_COUNT; cue++) {
        ck_assert_msg(CASES[cue].act, "%s has no case", CUE_NAMES[cue]);
        char line[128];
        snprintf(line, sizeof line,
                 "on %s: ignite 0.02 radius=8 at=ship\n[ship skiff]\ndefault = true\nlike = %s",
                 CUE_NAMES[cue], CASES[cue].ship ? CASES[cue].ship : "tug");
        Arena *arena = arena_fitted(CASES[cue].level, line);
        arena_wait(arena, 1);
        ck_assert_int_eq(arena->events[EVENT_SHOCKWAVE], cue == CUE_START);
        CASES[cue].act(arena);
        ck_assert_msg(arena->events[EVENT_SHOCKWAVE] == CASES[cue].times, "%s came %d times",
                      CUE_NAMES[cue], arena->events[EVENT_SHOCKWAVE]);
    }
}

// One tick after the effect, on a ship that lacks everything.
static Arena *after(const char *level, const char *effect) {
    char line[96];
    snprintf(line, sizeof line, "dashes = +3\non start: %s", effect);
    Arena *arena = arena_fitted(level, line);
    arena->ship->hp = arena->ship->ammo[0] = 1;
    arena->ship->pulse = 0;
    arena->ship->dash_charges = 0;
    arena_wait(arena, 1);
    return arena;
}

TEST(effects_on_the_ship_give_what_they_say) {
    ck_assert_int_eq(after(SANDBOX, "repair 2")->ship->hp, 3);
    ck_assert_int_eq(after(SANDBOX, "repair 60")->ship->hp, 6);
    ck_assert_int_eq(after("weapons = scatter\n" SANDBOX, "ammo 25%")->ship->ammo[0], 11);
    assert_near(after(SANDBOX, "pulse_charge 0.3")->ship->pulse, 0.3f);
    ck_assert_int_eq(after(SANDBOX, "dash_charge 9")->ship->dash_charges, 4);
    ck_assert_int_eq(after(SANDBOX, "shield 0.5")->ship->invulnerable, 29);
    ck_assert_int_eq(after(SANDBOX, "pulse")->events[EVENT_PULSE], 1);
    ck_assert_int_eq(after(SANDBOX, "pulse after=1")->ship->echo, 59);
    ck_assert_int_eq(after(SANDBOX, "drop ammo")->events[EVENT_PICKUP], 1);
}

static Enemy *dummy_after(const char *effect) {
    return arena_enemy(after(NEAR, effect), "dummy");
}

TEST(effects_with_a_radius_reach_what_is_within_it_and_not_behind_a_wall) {
    ck_assert_float_lt(dummy_after("blast 64")->hp, 20);
    ck_assert_float_eq(dummy_after("blast 32")->hp, 20);
    ck_assert_float_gt(dummy_after("shove radius=64")->body.velocity.x, 4);
    ck_assert_float_lt(dummy_after("pull radius=64")->body.velocity.x, -4);
    ck_assert_int_eq(dummy_after("ignite 2 radius=64")->burning, 120);
    ck_assert_int_eq(dummy_after("stun 2 radius=64")->stunned, 120);
    ck_assert_float_eq(dummy_after("stun 2 radius=64")->hp, 20);
    const Arena *walled = after(WALLED "dummy x=8 y=5.5\n", "stun 2 radius=300");
    ck_assert_int_eq(arena_enemy(walled, "dummy")->stunned, 0);
}

TEST(an_effect_without_a_radius_acts_on_what_was_hit_by_any_sort_of_shot) {
    static const char *const LEVELS[] = {NEAR, "weapons = rail\n" NEAR, "weapons = saw\n" NEAR};
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        Arena *arena = arena_fitted(LEVELS[i], "on hit: stun 3");
        shoot(arena);
        ck_assert_int_gt(arena_enemy(arena, "dummy")->stunned, 120);
    }
    Arena *arena = arena_fitted(SANDBOX "dummy x=7 y=5.5\n", "on hit: pull");
    shoot(arena);
    ck_assert_float_lt(arena_enemy(arena, "dummy")->body.shape.center.x, 6 * TILE);
}

TEST(fans_and_rings_are_evenly_spread_and_use_no_ammunition) {
    const Bullets *fan = &after(SANDBOX, "fan 3 angle=90 spread=180")->world->player_bullets;
    ck_assert(fan->count == 3 && fan->vx[0] > 12 && fan->vy[1] > 12 && fan->vx[2] < -12);
    const Bullets *ring = &after(SANDBOX, "ring 4")->world->player_bullets;
    ck_assert(ring->count == 4 && ring->vx[0] > 12 && ring->vy[3] < -12);
    ck_assert_int_eq(after(SANDBOX, "ring 64 weapon=rail")->events[EVENT_RAY], 64);
    const Arena *arena = after("weapons = saw\n" SANDBOX, "ring 5 weapon=saw");
    ck_assert(arena->world->projectiles.count == 5 && arena->ship->ammo[0] == 1);
}

static int runs_in_100_shots(const char *limit) {
    char line[96];
    snprintf(line, sizeof line, "on shot: stun radius=8 %s", limit);
    Arena *arena = arena_fitted(SANDBOX, line);
    arena_fire(arena, 900, 0);
    return arena->events[EVENT_SHOCKWAVE];
}

TEST(chances_counts_cooldowns_and_conditions_hold_effects_back) {
    ck_assert_int_eq(runs_in_100_shots("every=8"), 12);
    ck_assert_int_eq(runs_in_100_shots("cooldown=1.5"), 10);
    const int by_chance = runs_in_100_shots("chance=30%");
    ck_assert(by_chance > 15 && by_chance < 45);
    ck_assert_int_eq(runs_in_100_shots("if=dashing") + runs_in_100_shots("if=low_hull"), 0);
    ck_assert_int_eq(runs_in_100_shots("if=still") + runs_in_100_shots("if=charged") +
                         runs_in_100_shots("if=unhurt"),
                     300);
}

TEST(a_lethal_hit_sets_off_nothing) {
    Arena *arena = arena_fitted(SANDBOX, "on hurt: repair 3");
    arena->ship->hp = 1;
    be_hit(arena);
    ck_assert_int_eq(arena->ship->hp, 0);
}

TEST(a_kills_blast_does_its_damage_even_when_a_blast_made_the_kill) {
    Arena *arena = arena_fitted(SANDBOX "turret x=6 y=2\nturret x=8 y=2\nturret x=10 y=2\n",
                                "on start: blast 130 damage=500\non kill: blast 60 damage=500");
    for (int kills = 1; kills <= 3; kills++) {
        arena_wait(arena, 1);
        ck_assert_int_eq(arena->world->progress.kills, kills);
    }
}

TEST(effects_that_feed_each_other_come_to_an_end) {
    Arena *arena = arena_fitted(SANDBOX "scrap x=4 y=5.5\n", "on pickup: drop scrap, drop scrap");
    arena_wait(arena, 900);
    ck_assert_int_eq(arena->events[EVENT_PICKUP], MAX_CHAIN + 1);

    arena = arena_fitted(NEAR "dummy x=7 y=5.5\n", "on hit: ring 8\non pulse: pulse");
    shoot(arena);
    pulse(arena);
    idle(arena);
    ck_assert(arena->ship->chain == 0 && arena->world->player_bullets.count == 0);
    ck_assert_int_eq(arena->events[EVENT_PULSE], 2);
}

TEST(a_tick_has_limits_and_the_lists_have_room_for_them) {
    Arena *arena = arena_fitted(SANDBOX, "on graze: blast 8");
    for (int i = 0; i < 2 * CUES_PER_TICK; i++)
        arena_enemy_bullet(arena, vec2(112, 196), vec2(0.1f, 0));
    arena_wait(arena, 1);
    ck_assert_int_eq(group_slot_count(arena->world, GROUP_BLAST), EFFECTS_PER_TICK);

    arena = arena_fitted(SANDBOX, "on shot: ring 64, ring 64, ring 64\nfire_rate = x16\n"
                                  "[weapon blaster]\nlike = blaster\nspeed = 20\nrange = 30");
    arena_fire(arena, 60, 0);
    ck_assert_int_eq(arena->world->player_bullets.count, 60 * (EFFECT_SHOTS_PER_TICK + 1));
}

TEST(a_snapshot_holds_waiting_cues_and_cooldowns) {
    Arena *arena = arena_fitted(NEAR, "on hit: blast 40 every=2 cooldown=0.4");
    while (arena->world->waiting_cues.count == 0 || arena->events[EVENT_EXPLOSION] == 0)
        arena_fire(arena, 1, 0);
    Snapshot snapshot = {0};
    snapshot_take(&snapshot, arena->world);
    arena_fire(arena, 40, 0);
    const Hash first = world_hash(arena->world);
    snapshot_restore(&snapshot, arena->world);
    arena_fire(arena, 40, 0);
    ck_assert(world_hash(arena->world) == first);
    snapshot_free(&snapshot);
}

static void add_random_number(Rng *rng, const Quantity *quantity, Text *text) {
    const float value = rng_float(rng, quantity->min, quantity->max);
    text_format(text, quantity->unit == UNIT_WHOLE ? "%.0f" : "%.3f", value);
}

static void add_random_effect(Rng *rng, Cue cue, Text *text) {
    static const char *const WEAPONS[] = {"blaster", "rail", "saw", "ram", "rocket", "seeker"};
    const int type = rng_int(rng, 0, EFFECT_TYPE_COUNT - 1);
    const EffectTraits *traits = &EFFECT_TRAITS[type];
    text_format(text, "on %s: %s ", CUE_NAMES[cue], EFFECT_NAMES[type]);
    if (traits->drops)
        text_add(text, SUPPLY_NAMES[rng_int(rng, 0, SUPPLY_COUNT - 1)]);
    if (traits->main != PARAMETER_NONE)
        add_random_number(rng, &PARAMETER_QUANTITIES[traits->main], text);
    if (traits->needs_body && (!CUE_TRAITS[cue].has_target || rng_chance(rng, 0.5f)))
        text_format(text, " radius=%d+20", rng_int(rng, 8, 300));
    if (traits->fires)
        text_format(text, " weapon=%s cooldown=0.3",
                    WEAPONS[rng_int(rng, 0, COUNT_OF(WEAPONS) - 1)]);
    text_add(text, "\n");
}

// The first ship takes some stacks of every upgrade, and all fly the random ship.
TEST(random_ships_and_upgrades_keep_the_promises_of_collision) {
    for (uint64_t seed = 1; seed <= 10; seed++) {
        Rng rng = rng_seeded(seed);
        Text text = {0}, fault = {0};
        text_add(&text, "[ship odd]\ndefault = true\n");
        for (Stat stat = 0; stat < STAT_COUNT; stat++) {
            if (!rng_chance(&rng, 0.25f))
                continue;
            text_format(&text, "%s = ", STAT_NAMES[stat]);
            add_random_number(&rng, &STAT_QUANTITIES[stat], &text);
            text_add(&text, "\n");
        }
        for (Cue cue = 0; cue < CUE_COUNT; cue++) {
            const int stat = rng_int(&rng, 0, STAT_COUNT - 1);
            text_format(&text, "[upgrade u%d]\n%s = x%.2f\n", (int)cue, STAT_NAMES[stat],
                        rng_float(&rng, 0.3f, 2));
            add_random_effect(&rng, cue, &text);
        }
        Defs *defs = defs_with(text.data);
        ck_assert_msg(random_play_run(seed, defs, 200, &fault), "%s", text_string(&fault));
        defs_free(defs);
        text_free(&text);
    }
}
