#include "level/objects.h"

const ObstacleDef *object_obstacle(const Defs *defs, const LevelObject *object) {
    return object->class == OBJECT_OBSTACLE ? &defs->obstacles[object->kind] : NULL;
}

const FixtureTraits *object_traits(const Defs *defs, const LevelObject *object) {
    static const FixtureTraits NONE = {0};
    const ObstacleDef *def = object_obstacle(defs, object);
    return def ? obstacle_def_traits(def) : &NONE;
}

bool object_is_barrier(const Defs *defs, const LevelObject *object) {
    return object_traits(defs, object)->opens;
}

bool object_is_plate(const Defs *defs, const LevelObject *object) {
    return object_traits(defs, object)->contact == CONTACT_PRESSED;
}

bool object_can_die(const Defs *defs, const LevelObject *object) {
    const ObstacleDef *def = object_obstacle(defs, object);
    return object->class == OBJECT_ENEMY || (def && def->hp > 0);
}

bool object_is_of_sort(const Defs *defs, const LevelObject *object, NameSort sort) {
    switch (sort) {
    case NAMES_AREAS:
        return object->class == OBJECT_AREA;
    case NAMES_PICKUPS:
        return object->class == OBJECT_PICKUP;
    case NAMES_PLATES:
        return object_is_plate(defs, object);
    case NAMES_BARRIERS:
        return object_is_barrier(defs, object);
    case NAMES_MORTALS:
        return object_can_die(defs, object);
    default:
        return false;
    }
}

bool object_must_die(const Level *level, const Defs *defs, const LevelObject *object) {
    if (object->class != OBJECT_ENEMY)
        return level->goal == GOAL_DESTROY &&
               object_traits(defs, object)->objective == OBJECTIVE_DESTROY;
    const EnemyDef *def = &defs->enemies[object->kind];
    if (level->goal == GOAL_CLEAR || (level->goal == GOAL_DEFEND && level->time == 0))
        return !def->practice;
    return (level->goal == GOAL_DESTROY && object->target && !def->practice) ||
           (level->goal == GOAL_BOSS && def->boss);
}

KindSet level_enemy_kinds(const Level *level, const Defs *defs) {
    KindSet kinds = {0};
    for (int i = 0; i < level->objects.count; i++)
        if (level->objects.items[i].class == OBJECT_ENEMY)
            kind_set_add_family(&kinds, defs, level->objects.items[i].kind);
    return kinds;
}
