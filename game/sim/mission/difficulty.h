// How the difficulty, the escalation and the size of the party change the enemies.
#pragma once

#include "sim/world.h"

static inline int by_difficulty(const World *world, int easy, int normal, int hard) {
    const Difficulty difficulty = world->setup.difficulty;
    return difficulty == DIFFICULTY_EASY ? easy : difficulty == DIFFICULTY_HARD ? hard : normal;
}

static inline float scaled(const World *world, float value, int easy_percent, int hard_percent) {
    return value * ((float)by_difficulty(world, easy_percent, 100, hard_percent) / 100);
}

// A party also meets larger waves, but no second boss.
static inline float scaled_hp(const World *world, const EnemyDef *def) {
    const float per_ship = def->boss ? 0.8f : 0.4f;
    return scaled(world, def->hp, 80, 115) *
           (1 + per_ship * (float)(world->setup.player_count - 1)) *
           (1 + 0.05f * (float)world->setup.escalation);
}

// It doubles, since repairs and hull plating would keep up with anything slower.
static inline int scaled_damage(const World *world, int damage) {
    return damage << min_int(world->setup.escalation / 10, 8);
}

static inline float scaled_speed(const World *world, float speed) {
    return scaled(world, speed, 85, 110);
}

static inline float scaled_shot_speed(const World *world, float speed) {
    return scaled(world, speed, 80, 115);
}

static inline int scaled_reload(const World *world, int ticks) {
    return max_int(1, round_int(scaled(world, (float)ticks, 135, 80)));
}

// Each extra ship adds a third to a wave.
static inline int scaled_count(const World *world, int count) {
    return count + count * (world->setup.player_count - 1) / 3;
}
