// What a level's objects are, by their definitions.
#pragma once

#include "level/level.h"

const ObstacleDef *object_obstacle(const Defs *defs, const LevelObject *object); // or NULL
bool object_has_role(const Defs *defs, const LevelObject *object, ObstacleRole role);
bool object_is_barrier(const Defs *defs, const LevelObject *object); // a door or a gate
bool object_can_die(const Defs *defs, const LevelObject *object);

// True when the level's goal is met only once this is destroyed.
bool object_must_die(const Level *level, const Defs *defs, const LevelObject *object);
