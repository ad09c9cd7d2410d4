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
    return sort == NAMES_WAVES || sort == NAMES_MORTALS;
}

// True when the level's goal is met only once this is destroyed.
bool object_must_die(const Level *level, const Defs *defs, const LevelObject *object);

// The enemy kinds that the level places, and all that those breed.
KindSet level_enemy_kinds(const Level *level, const Defs *defs);
