// The range's room: an ordinary world with one enemy, and a ship that cannot die. It starts a
// phase by setting the enemy's health, and singles out an attack in the definitions, so the
// simulation has no special case for it.
#pragma once

#include "editor/names.h"
#include "sim/world.h"

typedef struct {
    char enemy[NAME_SIZE], theme[NAME_SIZE];
    Difficulty difficulty;
    int phase;              // from 0
    char attack[NAME_SIZE]; // "" for all of the phase's, in turn
} RangeSetup;

typedef enum { TARGET_STANDS, TARGET_CIRCLES, TARGET_FLOWN, TARGET_MODE_COUNT } TargetMode;

typedef struct {
    Defs *own_defs; // while one attack is singled out
    Level *level;
    World *world;
    int kind; // of the enemy
    int phase_count;
    NameList attacks;       // that the phase can make, each once
    char attack[NAME_SIZE]; // the one in progress, or else the last, or ""
    bool attacking;
    int hits;       // that the ship has taken
    int ticks_gone; // since the enemy was destroyed
} RangeWorld;

// Corrects a phase or an attack in `setup` that the enemy no longer has. `defs` must outlive the
// room. NULL after errors.
RangeWorld *range_world_create(const Defs *defs, RangeSetup *setup, Diagnostics *diagnostics);
void range_world_free(RangeWorld *room); // NULL is allowed

// Runs a new room until the first attack is about to begin, so that an edit shows at once.
void range_world_skip_wait(RangeWorld *room, TargetMode target);

void range_world_step(RangeWorld *room, Command command);

// What a ship does that nobody flies. It never shoots.
Command range_world_target_command(const RangeWorld *room, TargetMode target);

const Enemy *range_world_enemy(const RangeWorld *room); // NULL once it is destroyed
int range_world_enemy_health(const RangeWorld *room);
bool range_world_is_over(const RangeWorld *room); // a moment after the enemy or the ship is gone
