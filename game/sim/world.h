// The whole state of a level in play, and the tick that advances it. The same level, definitions,
// setup and commands give the same state on any CPU. Only world_create allocates; when a list is
// full, a new entity is not made.
#pragma once

#include "base/math/rng.h"
#include "collision/walls.h"
#include "content/ship/build.h"
#include "level/solver/impasse.h"
#include "sim/command.h"
#include "sim/state/entities.h"

// Raise this whenever the same commands would give another state. tests/pins/ fails until you do.
enum { RULES_VERSION = 6 };

enum { MAX_ESCALATION = 400, NO_ACTION = -1 };

typedef struct {
    uint64_t seed;
    Difficulty difficulty;
    int player_count;
    Loadout loadouts[MAX_PLAYERS];
    bool invulnerable; // the assist mode
    int escalation;    // up to MAX_ESCALATION: raises enemy health and damage beyond the difficulty
} Setup;

typedef enum { OUTCOME_UNFINISHED, OUTCOME_WON, OUTCOME_LOST, OUTCOME_COUNT } Outcome;

typedef enum {
    LOSS_NONE,
    LOSS_DESTROYED,  // every ship is down
    LOSS_CORE,       // a core was destroyed
    LOSS_IMPOSSIBLE, // the goal can no longer be met, for the reason in `snag`
    LOSS_FAILED,     // a trigger said `lose`
    LOSS_STROKES,    // the last stroke has played out
    LOSS_COUNT
} Loss;

// What took enemies' health.
typedef enum { DEALT_SLAM, DEALT_SHOT, DEALT_OTHER, DEALT_COUNT } Dealt;

// What a win adds to the score.
typedef struct {
    int time, no_hit, chain;
} Bonuses;

typedef struct {
    int tick;
    Outcome outcome; // the world goes on after it is decided, but the counts below stop
    Loss loss;
    int end_tick;
    int score, kills, slams, grazes, damage_taken;
    int scrap, dashes, pulses; // pieces collected; uses of the dash and pulse buttons
    int unpaid_kills;          // those of `kills` that paid nothing, and do not count for the rank
    int multiplier;
    int multiplier_steps; // slam kills toward its next rise
    int combo;            // ticks until the multiplier drops
    int chain;            // the slam kills of the chain that is under way,
    int chain_paid;       // those of them that pay,
    int chain_timer;      // and the ticks until it ends
    int best_chain;
    Bonuses bonuses;
    float dealt[DEALT_COUNT], boss_dealt[DEALT_COUNT]; // health that was really lost
    int keys;                                          // a bit for each KeyColor
    int remaining;        // enemies, targets or bosses that the goal still asks for
    int wave, wave_count; // waves with enemies that have come, and those that the level has
    int spawn_turn;       // the wave object that is first in line for a slot, among wave_objects
    bool exit_open;
    int quiet;         // ticks since an enemy was last hurt
    int leader;        // the player whom stranded ships are brought to
    int music_action;  // the latest `music`, as an index into the level's actions, or NO_ACTION
    int losing_action; // likewise, the `lose` that ended the level
    int lesson_action; // and the `teach` whose text is up
    int light_action;  // and the latest `darken` or `lighten`
    int returning;     // ticks until the ships come back at a checkpoint, when above 0
    int returns;       // how often they have
    int secrets;       // found so far
    int milestone;     // a digest of how far the ships have got,
    int stalled;       // and the ticks since it changed
    int playing_out;   // ticks since the last stroke that the level allows,
    int resting;       // and how many of the latest have seen all at rest
    Snag snag;
    Rng rng;
} Progress;

typedef struct {
    int fired;       // how often
    int countdown;   // until its actions run, when above 0
    bool holds;      // its first condition held on the last tick,
    int others_hold; // and a bit for each of the others
    int ended;       // a bit for each condition that has held, and no longer does
    int waiting;     // until it goes on from a `wait`, when above 0,
    int next_action; // with this one of its actions
} TriggerState;

typedef struct {
    int spawned; // how many times the wave of this name has started
    bool stopped;
    bool taken; // a pickup of this name was taken, or a secret or checkpoint found
    int counter;
} NameState;

// How many copies of one level object are still to spawn, and the ticks until the next.
typedef struct {
    int remaining, countdown;
    int placed; // copies so far
    int waited; // ticks for which the next has found no room
} SpawnState;

// A pair that was in contact on the last tick. Only tracked rules keep these: see rules.h.
typedef struct {
    int rule; // its TouchId
    Handle a, b;
} Touch;

// Working data: grids, paths and buffers. Each part is private to the file named beside it. None is
// hashed or stored, so all of it must be derivable from the level and the state.
typedef struct {
    struct GroupIndex *groups;         // contact/group_index.c
    struct Solids *solids;             // contact/solids.c
    struct TouchIndex *touches;        // contact/touches.c
    struct DebugMarks *marks;          // contact/debug_marks.c
    struct RuleBuffers *rules;         // contact/rule_passes.c
    struct BlastList *blasts;          // weapons/blast.c
    struct RailList *rails;            // weapons/rail.c
    struct HomingTarget *homing;       // weapons/homing.c
    int32_t *obstacles_on_line;        // weapons/line_of_fire.c
    struct Paths *paths;               // enemies/paths.c
    struct CueBudgets *cue_budgets;    // ships/cues.c
    int attack_work;                   // enemies/attack/: so far in this tick
    struct Drops *drops;               // ships/drops.c
    struct ObstacleLists *obstacles;   // fixtures/obstacle_lists.c
    struct Crowd *crowd;               // crowd/graph.c
    struct Belts *belts;               // fixtures/conveyor.c
    struct DoorOrders *doors;          // fixtures/door.c
    struct MachineOrders *machinery;   // fixtures/machinery.c
    struct Spawners *spawners;         // fixtures/spawner.c
    struct Teleporters *teleporters;   // fixtures/teleporter.c
    struct Secrets *secrets;           // fixtures/secret.c
    struct WallStep *wall_steps;       // fixtures/moving_wall.c
    struct FreeSlots *free_slots;      // state/free_slots.c
    struct Broods *broods;             // enemies/brood.c
    struct Obstructions *obstructions; // mission/obstructions.c
    struct SpawnRoom *spawn_room;      // mission/spawn_room.c
    struct Waves *waves;               // mission/waves.c
    struct Census *census;             // mission/census.c
    struct Reachability *reachability; // mission/reachability.c
    struct Forecast *forecast;         // mission/forecast.c
    bool bullets_steer;                // weapons/enemy_bullets.c: false only when none needs it
} Scratch;

// Entities keep their slot for life, so lists have gaps: skip those that are not `alive`.
typedef struct {
    const Level *level; // both must outlive the world
    const Defs *defs;
    Setup setup;
    const ShipBuild *builds[MAX_PLAYERS]; // worked out from the setup

    Progress progress;
    Player players[MAX_PLAYERS];
    EffectTimer *effect_timers; // one for each effect of each build
    LIST(CueCall) waiting_cues;
    LIST(Trap) traps; // without gaps, the oldest first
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
    Scratch scratch;
} World;

World *world_create(const Level *level, const Setup *setup);
void world_free(World *world);

// `commands` has one for each player.
void world_step(World *world, const Command *commands);

// Drops what lasts only until the next tick: events, blasts, rails and the groups' indexes.
void world_forget_tick(World *world);

// Call after the state was written from outside, as by a keyframe. It rebuilds the scratch data and
// drops the last tick's events.
void world_refresh(World *world);

// Moves a ship there if it fits, as after a reload. False when it does not.
bool world_place_player(World *world, int player, Vec2 position);

Hash world_hash(const World *world);
