// Each upgrade is tried with and without, so that a test fails if it makes no difference.
#include "sim/fitted.h"

typedef float Trial(Arena *arena);

static void assert_raises(const char *upgrade, const char *level, Trial *trial) {
    const float without = trial(arena_upgraded(level, upgrade, 0));
    const float with = trial(arena_upgraded(level, upgrade, 1));
    ck_assert_msg(with > without, "%s: %g with, %g without", upgrade, with, without);
}

static float dash(Arena *arena) {
    arena_dash(arena, 0);
    return arena_damage_dealt(arena);
}

static float shoot(Arena *arena) {
    arena_fire(arena, 90, 0);
    return arena_damage_dealt(arena);
}

static float dash_into_a_bullet(Arena *arena) {
    arena_enemy_bullet(arena, vec2(200, 176), vec2(-2, 0));
    return dash(arena);
}

static float pulse_a_bullet(Arena *arena) {
    arena_enemy_bullet(arena, vec2(200, 176), vec2(-2, 0));
    arena_play(arena, 60, vec2(0, 0), 0, BUTTON_PULSE);
    return arena_damage_dealt(arena);
}

TEST(dash_upgrades_add_damage) {
    const char *slam = SANDBOX "dummy x=5.5 y=5.5\nwall x=9 y=1 w=1 h=9\ndummy x=8.5 y=4\n";
    assert_raises("shock_slam", slam, dash);
    assert_raises("heavy_prow", slam, dash);
    assert_raises("afterburner", SANDBOX "dummy x=5.5 y=5.5\n", dash);
    assert_raises("mirror_dash", SANDBOX "dummy x=15 y=5.5\n", dash_into_a_bullet);
}

TEST(shot_upgrades_add_damage) {
    assert_raises("overclock", SANDBOX "dummy x=5 y=5.5\n", shoot);
    assert_raises("piercing", SANDBOX "dummy x=6 y=5.5\ndummy x=9 y=5.5\n", shoot);
    assert_raises("tail_gun", SANDBOX "dummy x=1.5 y=5.5\n", shoot);
    assert_raises("bank_shot", SANDBOX "dummy x=1.5 y=5.5\nwall x=6 y=1 w=1 h=9\n", shoot);
    assert_raises("kinetic_rounds", SANDBOX "dummy x=6 y=5.5\nwall x=9 y=1 w=1 h=9\n", shoot);
    assert_raises("pulse_shot", SANDBOX "dummy x=15 y=5.5\n", pulse_a_bullet);
}

static float dashes(Arena *arena) {
    for (int i = 0; i < 15; i++)
        arena_play(arena, 2, vec2(0, 0), 0, i % 2 ? 0 : BUTTON_DASH);
    return (float)arena->events[EVENT_DASH];
}

static float pulses(Arena *arena) {
    arena_play(arena, 60, vec2(0, 0), 0, BUTTON_PULSE);
    return (float)arena->events[EVENT_PULSE];
}

static float pulses_when_hit(Arena *arena) {
    arena_enemy_bullet(arena, vec2(140, 176), vec2(-3, 0));
    arena_wait(arena, 20);
    return (float)arena->events[EVENT_PULSE];
}

static float distant_grazes(Arena *arena) {
    arena_enemy_bullet(arena, vec2(160, 176 + 36), vec2(-3, 0));
    arena_wait(arena, 30);
    return (float)arena->world->progress.grazes;
}

static float ammo_after_a_graze(Arena *arena) {
    arena->ship->ammo[0] = 1;
    arena_enemy_bullet(arena, vec2(160, 176 + 20), vec2(-3, 0));
    arena_wait(arena, 30);
    return (float)arena->ship->ammo[0];
}

static float pickups_drawn(Arena *arena) {
    arena_wait(arena, 60);
    return (float)arena->events[EVENT_PICKUP];
}

static float health(Arena *arena) {
    return (float)arena->ship->hp;
}

TEST(ship_upgrades_change_the_ship) {
    assert_raises("twin_dash", SANDBOX, dashes);
    assert_raises("echo_pulse", SANDBOX, pulses);
    assert_raises("reactive_armour", SANDBOX, pulses_when_hit);
    assert_raises("graze_coil", SANDBOX, distant_grazes);
    assert_raises("graze_feed", "weapons = rail\n" SANDBOX, ammo_after_a_graze);
    assert_raises("magnet", SANDBOX "scrap x=7 y=5.5\n", pickups_drawn);
    assert_raises("hull_plating", SANDBOX, health);
}

TEST(salvage_drops_repairs_from_slam_kills) {
    Arena *arena =
        arena_upgraded(SANDBOX "chaser x=5.5 y=5.5\nwall x=7 y=1 w=1 h=9\n", "salvage", 25);
    arena_dash(arena, 0);
    int repairs = 0;
    for (int i = 0; i < arena->world->pickups.count; i++)
        repairs += arena->world->pickups.items[i].kind == PICKUP_HEALTH;
    ck_assert_int_eq(repairs, 1);
}
