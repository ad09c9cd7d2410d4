// Answers questions about a level's objects from their definitions, without needing a world.
#pragma once

#include "level/level.h"

const ObstacleDef *object_obstacle(const Defs *defs, const LevelObject *object); // or NULL

// An obstacle's traits. Any other object has none set.
const FixtureTraits *object_traits(const Defs *defs, const LevelObject *object);

// True when a trigger that takes this sort of name can refer to the object by its name=.
bool object_is_of_sort(const Defs *defs, const LevelObject *object, NameSort sort);

bool object_is_barrier(const Defs *defs, const LevelObject *object); // a door or a gate
bool object_is_plate(const Defs *defs, const LevelObject *object);
bool object_can_die(const Defs *defs, const LevelObject *object);

// True when such a trigger can also refer to a wave.
static inline bool wave_is_of_sort(NameSort sort) {
    return sort == NAMES_WAVES || sort == NAMES_MORTALS || sort == NAMES_RUNNERS ||
           sort == NAMES_SOLIDS;
}

// The kind of enemy that the object is or makes, or NO_KIND.
int object_enemy_kind(const Defs *defs, const LevelObject *object);

// True for a spawner that has no total and cannot be destroyed. No goal asks for its enemies.
bool object_spawns_for_ever(const Defs *defs, const LevelObject *object);

// True for an enemy or a spawner that the goal `clear` would wait for.
bool object_must_die_to_clear(const Defs *defs, const LevelObject *object);

// True when the level's goal is met only once this is destroyed.
bool object_must_die(const Level *level, const Defs *defs, const LevelObject *object);

// The enemy kinds that the level places, and all that those breed.
KindSet level_enemy_kinds(const Level *level, const Defs *defs);
