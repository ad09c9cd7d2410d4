// Where the bot expects a bullet to go that does not just fly straight. Like a player, it carries
// on the motion that it sees, and knows of a split only while the bullet shows one coming.
#pragma once

#include "bot/perception.h"

#define BULLET_CLEARANCE 11.0f // inside the graze ring, so that near misses charge the pulse

enum { FORECAST_LEGS = 6 };

// Straight legs, one after another, and then perhaps the burst of a split.
typedef struct {
    MovingThreat threats[FORECAST_LEGS + 1];
    int count;
} BulletForecast;

bool bullet_needs_forecast(const World *world, int bullet);
BulletForecast bullet_forecast(const World *world, int bullet, float horizon);
