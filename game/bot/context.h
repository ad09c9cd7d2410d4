// The context holds the inputs that every part of the bot reads during one tick. bot.c builds it at
// the start of bot_think.
#pragma once

#include "bot/enemies.h"
#include "bot/navigation/nav_grid.h"
#include "bot/perception.h"
#include "bot/planning/wishes.h"

// The parameters that differ between skills.
typedef struct {
    int lag;           // ticks from seeing to acting
    float aim_error;   // degrees either way
    float turn_rate;   // degrees a tick
    int max_threats;   // how many bullets, blasts and mines it keeps track of
    int max_bodies;    // and how many enemies: more for a novice, who sees a crowd as a whole
    int dodge_hold;    // ticks for which a dodge is held before the next choice
    float dodge_error; // degrees either way
    int dash_cooldown; // the least ticks between dashes that are not shoves
    int hesitation;    // if above 0 it shoves as a beginner does, after about this many ticks
    bool backs_off;    // from a crowd, in a keyboard's eight directions, rather than circling it
    bool dodges;       // also dashes and pulses
    bool shoves;       // on purpose, where nothing else will do
    bool seeks_slams;  // and wherever it pays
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
    const Wishes *wishes;
    const Perception *perception; // as it was `traits->lag` ticks ago
    const Obstacle *core;         // the nearest core that must be defended, or NULL
    const Enemy *stronghold;      // the nearest enemy that needs a missile, or NULL
    bool saves_enemies;           // the few light ones are all that could be slammed into it
    bool dash_is_ready;
    bool may_dash;     // and its skill lets it
    bool dealt_damage; // a ship damaged something on the last tick
    bool takes_risks;  // it has been stalled, so it ignores mines, barrels and crushers
    bool needs_cargo;  // the level has plates that must be held down, or cracked walls
    bool near_ice;
    bool on_itinerary;       // its desired move is already timed to miss the moving walls
    const Enemy *missile;    // one that is kept alive to be slammed or lured, or NULL
    const Shape *chosen_pad; // the teleporter that its route takes, or NULL

    // The nearby obstacles that are not walls of the grid, such as crates, glass and conveyors.
    const Obstacle *nearby[MAX_NEARBY];
    int nearby_count;
} BotContext;

// Fills in all but the traits and the perception, and brings the grid and the wishes up to date.
void context_begin(BotContext *context, const World *world, int player, NavGrid *grid,
                   Wishes *wishes);

// For a skill that shoves: sets `stronghold` and `saves_enemies`.
void context_note_stronghold(BotContext *context);

// True for an enemy that is better slammed into the stronghold than killed in any other way.
bool context_saves_enemy(const BotContext *context, const Enemy *enemy);

// True for what must not be shot, since it is needed or its loss would lose the level.
bool context_spares_enemy(const BotContext *context, const Enemy *enemy);
bool context_spares_obstacle(const BotContext *context, const Obstacle *obstacle);

// True for those of the spared obstacles that must not be used as missiles either.
bool context_keeps_obstacle(const BotContext *context, const Obstacle *obstacle);

// True when flying straight there would lose the level, or take a teleporter by accident.
bool context_forbids(const BotContext *context, Vec2 from, Vec2 to);

// True when a dash from there to there would end on spikes, or on an enemy that is chained down.
bool context_bars_dash(const BotContext *context, Vec2 from, Vec2 to);

// What the floor does to a ship at a point nearby.
typedef struct {
    Vec2 drift; // of belts and fans
    float grip; // the share of its acceleration that it has there
} Ground;

Ground context_ground_at(const BotContext *context, Vec2 point);

// The enemy's position, extrapolated over the reaction lag.
static inline Vec2 seen_position(const BotContext *context, const SeenEnemy *seen) {
    return vec2_add_scaled(seen->position, seen->velocity, (float)context->traits->lag);
}

// The world's enemy, or NULL when it has died since it was seen.
static inline const Enemy *seen_enemy(const BotContext *context, const SeenEnemy *seen) {
    const Enemy *enemy = &context->world->enemies.items[seen->slot];
    return enemy_is_living(enemy) && enemy->generation == seen->generation ? enemy : NULL;
}
