// The two lists of bullets. A bullet whose life is 0 is spent, and leaves at the next advance.
#pragma once

#include "sim/world.h"

Bullets bullets_create(int capacity, bool pierce);
void bullets_free(Bullets *bullets);

void bullets_add(Bullets *bullets, Vec2 position, Vec2 velocity, float radius, BulletInfo info);

// Moves the first `swept` bullets, whose paths were tested, and drops the spent.
void bullets_advance(Bullets *bullets, int swept);

// Ends this tick's flight at the hit, from where the bullet leaves along the mirrored path.
void bullet_bounce(Bullets *bullets, int bullet, const Hit *hit);

Circles bullets_circles(const Bullets *bullets, int first, int count);

static inline Vec2 bullet_position(const Bullets *bullets, int bullet) {
    return vec2(bullets->x[bullet], bullets->y[bullet]);
}

static inline Vec2 bullet_velocity(const Bullets *bullets, int bullet) {
    return vec2(bullets->vx[bullet], bullets->vy[bullet]);
}

static inline Vec2 bullet_position_at(const Bullets *bullets, int bullet, float t) {
    return vec2_add_scaled(bullet_position(bullets, bullet), bullet_velocity(bullets, bullet), t);
}
