// How large the lists of a world must be for a level: the most enemies, bullets and so on that can
// be alive at once if the ships kill nothing, or kill all at the worst moment.
#pragma once

#include "content/ship/build.h"
#include "level/wave_plan.h"

// The lists of a world whose size depends on the level.
typedef enum {
    STOCK_ENEMIES,
    STOCK_OBSTACLES,
    STOCK_PICKUPS,
    STOCK_HAZARDS,
    STOCK_PROJECTILES,
    STOCK_PLAYER_BULLETS,
    STOCK_ENEMY_BULLETS,
    STOCK_COUNT
} Stock;

// The hard limits. docs/levels.md says what happens at each.
extern const int STOCK_LIMITS[STOCK_COUNT];

// A pile of n bodies on one spot has n * n / 2 pairs, so a rule takes at most this many for each
// hitbox in a tick. Bodies that merely stand close have about three.
enum { PAIRS_PER_HITBOX = 32 };

// Who gets a slot when a list is nearly full. Each has slots that those before it cannot take.
typedef enum {
    PRIORITY_LOW,    // small fry, children, drops and laid mines
    PRIORITY_NEEDED, // an enemy that the goal or a trigger waits for; the level's crates and
                     // pickups
    PRIORITY_BOSS,
    PRIORITY_COUNT
} Priority;

// What the sizes depend on besides the level and the definitions.
typedef struct {
    Difficulty difficulty;
    int players;
    int horizon;                    // the ticks for which what comes without end is counted
    const ShipBuild *const *builds; // of each player; NULL leaves out the ships' shots
} Conditions;

// Ten minutes without a kill is far more than a ship lives through, and keeps Survival's lists
// small.
enum { SIZING_HORIZON = 10 * 60 * TICKS_PER_SECOND };

// How many entries of each list something can take up.
typedef struct {
    double amounts[STOCK_COUNT];
} Demand;

// The most that one of the level's objects can have alive: its copies, their children and their
// children's children, and all that these fire, lay and drop.
Demand demand_of_object(const Defs *defs, const LevelObject *object, const WavePlan *plans,
                        Conditions conditions);

// The most shots of this weapon that the ships can have in the air.
Demand demand_of_weapon(const WeaponDef *weapon, Conditions conditions);

// The same for one ship, with any weapon and with its effects.
Demand demand_of_ship(const Defs *defs, const ShipBuild *build);

Priority object_priority(const Level *level, const Defs *defs, const LevelObject *object,
                         const WavePlan *plans);

typedef struct {
    int total;
    int withheld[PRIORITY_COUNT]; // how many of the last slots each priority cannot take
} Capacity;

typedef struct {
    Capacity of[STOCK_COUNT];
} Capacities;

Capacities level_capacities(const Level *level, const Defs *defs, Conditions conditions);
