// The context holds the inputs that every part of the bot reads during one tick. bot.c builds it at
// the start of bot_think.
#pragma once

#include "bot/navigation/nav_grid.h"
#include "bot/perception.h"

// The parameters that differ between skills.
typedef struct {
    int lag;           // ticks from seeing to acting
    float aim_error;   // degrees either way
    float turn_rate;   // degrees a tick
    int max_threats;   // how many moving threats it keeps track of
    int dodge_hold;    // ticks for which a dodge is held before the next choice
    float dodge_error; // degrees either way
    int dash_cooldown; // the least ticks between dashes
    bool dodges;       // also dashes and pulses
    bool seeks_slams;
} SkillTraits;

enum { MAX_NEARBY = 48 };

typedef struct {
    const World *world;
    const SkillTraits *traits;
    const Player *ship;
    const ShipBuild *build;
    int player;
    Vec2 position;
    NavGrid *grid;
    const Perception *perception; // as it was `traits->lag` ticks ago
    const Obstacle *core;         // the nearest core that must be defended, or NULL
    bool may_dash;
    bool dealt_damage; // a ship damaged something on the last tick
    bool takes_risks;  // it has been stalled, so it ignores mines, barrels and crushers
    bool needs_cargo;  // the level has plates that must be held down

    // The nearby obstacles that are not walls of the grid, such as crates, glass and conveyors.
    const Obstacle *nearby[MAX_NEARBY];
    int nearby_count;
} BotContext;

// The enemy's position, extrapolated over the reaction lag.
static inline Vec2 seen_position(const BotContext *context, const SeenEnemy *seen) {
    return vec2_add_scaled(seen->position, seen->velocity, (float)context->traits->lag);
}

// The world's enemy, or NULL when it has died since it was seen.
static inline const Enemy *seen_enemy(const BotContext *context, const SeenEnemy *seen) {
    const Enemy *enemy = &context->world->enemies.items[seen->slot];
    return enemy->alive && enemy->generation == seen->generation ? enemy : NULL;
}
