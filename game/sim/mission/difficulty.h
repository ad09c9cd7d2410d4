// How the difficulty, the escalation, the size of the party and its stats change the enemies.
#pragma once

#include "level/wave_plan.h"
#include "sim/query.h"

static inline int by_difficulty(const World *world, int easy, int normal, int hard) {
    const Difficulty difficulty = world->setup.difficulty;
    return difficulty == DIFFICULTY_EASY ? easy : difficulty == DIFFICULTY_HARD ? hard : normal;
}

static inline float scaled_by_difficulty(const World *world, float value, int easy_percent,
                                         int hard_percent) {
    return value * ((float)by_difficulty(world, easy_percent, 100, hard_percent) / 100);
}

// A boss gains more health for each ship, since ordinary enemies also grow in number.
static inline float scaled_hp(const World *world, const EnemyDef *def) {
    const float per_ship = def->boss ? 0.8f : 0.4f;
    return scaled_by_difficulty(world, def->hp, 80, 115) *
           (1 + per_ship * (float)(world->setup.player_count - 1)) *
           (1 + 0.05f * (float)world->setup.escalation) *
           crew_stat(world, def->boss ? STAT_BOSS_HEALTH : STAT_ENEMY_HEALTH);
}

// Damage doubles every ten steps of escalation, since repairs and hull plating would keep up with
// slower growth.
static inline int scaled_damage(const World *world, int damage) {
    return damage << min_int(world->setup.escalation / 10, 8);
}

static inline float scaled_speed(const World *world, float speed) {
    return scaled_by_difficulty(world, speed, 85, 110) * crew_stat(world, STAT_ENEMY_SPEED);
}

static inline float scaled_shot_speed(const World *world, float speed) {
    return scaled_by_difficulty(world, speed, 80, 115) * crew_stat(world, STAT_ENEMY_SHOT_SPEED);
}

static inline int scaled_reload(const World *world, int ticks) {
    return max_int(1, round_int(scaled_by_difficulty(world, (float)ticks, 135, 80) /
                                crew_stat(world, STAT_ENEMY_FIRE_RATE)));
}

static inline int scaled_count(const World *world, int count) {
    return count_for_party(count, world->setup.player_count);
}
