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
    return object->class == OBJECT_ENEMY || (def && (def->hp > 0 || object->hp > 0));
}

bool object_is_of_sort(const Defs *defs, const LevelObject *object, NameSort sort) {
    const FixtureTraits *traits = object_traits(defs, object);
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
        return object_can_die(defs, object) || traits->spawns;
    case NAMES_FINDS:
        return traits->secret || traits->revives;
    case NAMES_SWITCHES:
        return traits->opens || traits->machine;
    case NAMES_RUNNERS:
        return traits->machine;
    case NAMES_PLACES:
        return object->class == OBJECT_AREA || traits->teleports || traits->revives;
    case NAMES_PATHS:
        return object->class == OBJECT_PATH;
    case NAMES_SOLIDS:
        return object->class == OBJECT_ENEMY || traits->spawns ||
               (object->class == OBJECT_OBSTACLE && traits->contact == CONTACT_SOLID);
    default:
        return false;
    }
}

int object_enemy_kind(const Defs *defs, const LevelObject *object) {
    return object->class == OBJECT_ENEMY         ? object->kind
           : object_traits(defs, object)->spawns ? object->brood.enemy
                                                 : NO_KIND;
}

bool object_spawns_for_ever(const Defs *defs, const LevelObject *object) {
    return object_traits(defs, object)->spawns && object->brood.total == 0 &&
           !object_can_die(defs, object);
}

bool object_must_die_to_clear(const Defs *defs, const LevelObject *object) {
    const int kind = object_enemy_kind(defs, object);
    return kind != NO_KIND && !defs->enemies[kind].practice &&
           !object_spawns_for_ever(defs, object);
}

bool object_must_die(const Level *level, const Defs *defs, const LevelObject *object) {
    if (level->goal == GOAL_CLEAR || (level->goal == GOAL_DEFEND && level->time == 0))
        return object_must_die_to_clear(defs, object);
    if (level->goal == GOAL_BOSS)
        return object_must_die_to_clear(defs, object) &&
               defs->enemies[object_enemy_kind(defs, object)].boss;
    return level->goal == GOAL_DESTROY &&
           (object_traits(defs, object)->objective == OBJECTIVE_DESTROY ||
            (object->target && !defs->enemies[object->kind].practice));
}

KindSet level_enemy_kinds(const Level *level, const Defs *defs) {
    KindSet kinds = {0};
    for (int i = 0; i < level->objects.count; i++) {
        const int kind = object_enemy_kind(defs, &level->objects.items[i]);
        if (kind != NO_KIND)
            kind_set_add_family(&kinds, defs, kind);
    }
    return kinds;
}
