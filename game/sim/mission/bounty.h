// What still pays. A source that never runs dry, such as a hive, a repeating wave or a turret's
// bullets, pays for a fair first amount and then for nothing, so that farming it gains nothing.
#pragma once

#include "level/wave_plan.h"
#include "sim/world.h"

enum {
    PAID_BATCHES = 8, // of an enemy's children or mines
    PAID_COMINGS = 8, // of a wave that repeats without end
    PAID_GRAZES = 48, // on one enemy's bullets: three pulses' worth
    PAID_BOSS_GRAZES = 480,
};

// The worth of what `parent` is about to breed or lay, `batch` at a time. It counts the birth.
Worth bounty_for_birth(Enemy *parent, int batch);

// True for a level like Survival's: nothing wins it, and its waves grow until they end it.
bool level_is_endless(const Level *level, const WavePlan *plans);

// Whether the next copy of an object pays, in a level that is not endless.
bool bounty_for_copy(const World *world, int object, WavePlan plan);

// Whether a graze on this enemy bullet pays. It counts the graze.
bool bounty_for_graze(World *world, const BulletInfo *bullet);
