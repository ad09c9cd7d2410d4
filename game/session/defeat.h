// Why a level was lost, and what dealt the last blow.
#pragma once

#include "sim/world.h"

enum { DEATH_REPLAY_TICKS = 3 * TICKS_PER_SECOND };

typedef struct {
    Loss loss;
    Snag snag;  // why it was impossible
    int player; // the last ship to fall, or NO_PLAYER when the level was lost another way
    int player_count;
    Blow blow;        // that ship's; with no such ship, its harm is HARM_NONE
    const Defs *defs; // those that the blow's kinds are from
    const Level *level;
    const ObstacleDef *core; // the kind of core that was destroyed, or NULL
    const char *words;       // what the `lose` that ended the level says, or NULL
} Defeat;

// For any world. Its `loss` is LOSS_NONE unless the world is lost.
Defeat defeat_of(const World *world);

// The slot of the core whose destruction lost the level, or -1.
int defeat_lost_core(const World *world);

// Whether the loss has one moment that a replay can show.
bool defeat_has_moment(const Defeat *defeat);

// The kind that dealt the blow. At most one of these is not NULL.
const EnemyDef *defeat_enemy(const Defeat *defeat);
const ObstacleDef *defeat_obstacle(const Defeat *defeat);
