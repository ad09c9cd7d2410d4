#include "level/objects.h"

const ObstacleDef *object_obstacle(const Defs *defs, const LevelObject *object) {
    return object->class == OBJECT_OBSTACLE ? &defs->obstacles[object->kind] : NULL;
}

bool object_has_role(const Defs *defs, const LevelObject *object, ObstacleRole role) {
    return object->class == OBJECT_OBSTACLE && defs->obstacles[object->kind].role == role;
}

bool object_is_barrier(const Defs *defs, const LevelObject *object) {
    return object_has_role(defs, object, ROLE_DOOR) || object_has_role(defs, object, ROLE_GATE);
}

bool object_can_die(const Defs *defs, const LevelObject *object) {
    const ObstacleDef *def = object_obstacle(defs, object);
    return object->class == OBJECT_ENEMY || (def && def->hp > 0);
}

bool object_must_die(const Level *level, const Defs *defs, const LevelObject *object) {
    if (object->class != OBJECT_ENEMY)
        return level->goal == GOAL_DESTROY && object_has_role(defs, object, ROLE_TARGET);
    const EnemyDef *def = &defs->enemies[object->kind];
    if (level->goal == GOAL_CLEAR || (level->goal == GOAL_DEFEND && level->time == 0))
        return !def->practice;
    return (level->goal == GOAL_DESTROY && object->target && !def->practice) ||
           (level->goal == GOAL_BOSS && def->boss);
}
