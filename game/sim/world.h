// The whole state of a level in play, and the tick that advances it. The same level, definitions,
// setup and commands give the same state on any CPU. Only world_create allocates; when a list is
// full, what would join it is simply not made.
#pragma once

#include "base/math/rng.h"
#include "collision/walls.h"
#include "sim/command.h"
#include "sim/state/entities.h"

// Raised whenever the same commands would give another state.
enum { RULES_VERSION = 1 };

enum { MAX_PROJECTILES = 64, MAX_HAZARDS = 128, MAX_ESCALATION = 400 };

// What a ship brings into a level. Zero brings nothing.
typedef struct {
    int upgrades[UPGRADE_COUNT];
    int hp; // 0 is full
} Loadout;

typedef struct {
    uint64_t seed;
    Difficulty difficulty;
    int player_count;
    Loadout loadouts[MAX_PLAYERS];
    bool invulnerable; // the assist mode
    int escalation;    // up to MAX_ESCALATION: makes enemies tougher and hits dearer than any
                       // difficulty
} Setup;

typedef enum { OUTCOME_UNFINISHED, OUTCOME_WON, OUTCOME_LOST, OUTCOME_COUNT } Outcome;

typedef enum {
    LOSS_NONE,
    LOSS_DESTROYED,  // every ship is down
    LOSS_CORE,       // a core was destroyed
    LOSS_IMPOSSIBLE, // the goal can no longer be met: what a plate needed is gone, or a way is shut
    LOSS_COUNT
} Loss;

typedef struct {
    int tick;
    Outcome outcome; // the world goes on after it is decided, but the tallies stop
    Loss loss;
    int end_tick;
    int score, kills, slams, grazes, damage_taken;
    int multiplier;
    int combo;            // until the multiplier drops
    int keys;             // a bit for each KeyColor
    int remaining;        // enemies, targets or bosses that the goal still asks for
    int wave, wave_count; // waves with enemies that have come, and those that the level has
    bool exit_open;
    int quiet;                 // counts up while no enemy is hurt
    int leader;                // the player whom stranded ships are brought to
    Vec2 beacons[MAX_PLAYERS]; // where enemies find their way to; follows the ships in steps
    Rng rng;
} Progress;

typedef struct {
    int fired;     // how often
    int countdown; // until its actions run, when above 0
    bool holds;    // its condition did on the last tick
} TriggerState;

typedef struct {
    int spawned; // how often the wave of this name has come
    bool stopped, taken;
} NameState;

// The part of a wave that one object has yet to bring.
typedef struct {
    int remaining, countdown;
} SpawnState;

// A pair that touched on the last tick, for the rules that ask whether a contact begins or ends.
typedef struct {
    int rule;
    Handle a, b;
} Touch;

typedef struct Scratch Scratch;

// Entities keep their slot for life, so lists have gaps: skip those that are not `alive`.
typedef struct {
    const Level *level; // both must outlive the world
    const Defs *defs;
    Setup setup;

    Progress progress;
    Player players[MAX_PLAYERS];
    LIST(Enemy) enemies;
    LIST(Obstacle) obstacles;
    LIST(Pickup) pickups;
    LIST(Projectile) projectiles;
    LIST(Hazard) hazards;
    LIST(Touch) touches;
    Bullets player_bullets, enemy_bullets;
    TriggerState *triggers; // one for each of the level's
    NameState *names;
    SpawnState *spawns; // one for each of the level's objects

    Events events;
    Scratch *scratch; // grids, paths and buffers: all can be worked out from the state above
} World;

World *world_create(const Level *level, const Defs *defs, const Setup *setup);
void world_free(World *world);

// `commands` has one for each player.
void world_step(World *world, const Command *commands);

// Rebuilds the scratch data after the state was written from outside, as by a keyframe.
void world_refresh(World *world);

// Moves a ship there if it fits, as after a reload. False when it does not.
bool world_place_player(World *world, int player, Vec2 position);

Hash world_hash(const World *world);
