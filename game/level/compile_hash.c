// The hash of all that affects play. Names count by what they link, not by how they are spelt, and
// text, scenery and whatever serves only a hint are left out. Saves key a custom level's records by
// it, so a level that uses nothing new must keep its hash: add a new value only where it is given.
#include "level/compile.h"

enum { UNUSED = -1, UNNUMBERED = 0 };

typedef struct {
    Hash hash;
    int *numbers; // for each name: one of the above, or its rank by first appearance
    int numbered;
} Hasher;

static void add_int(Hasher *hasher, int value) {
    hasher->hash = hash_int(hasher->hash, value);
}

static void add_floats(Hasher *hasher, const float *values, int count) {
    for (int i = 0; i < count; i++)
        hasher->hash = hash_float(hasher->hash, values[i]);
}

static void add_name(Hasher *hasher, int name) {
    if (name != NO_NAME && hasher->numbers[name] == UNNUMBERED)
        hasher->numbers[name] = ++hasher->numbered;
    add_int(hasher, name == NO_NAME ? UNUSED : hasher->numbers[name]);
}

static void use_name(Hasher *hasher, int name) {
    if (name != NO_NAME)
        hasher->numbers[name] = UNNUMBERED;
}

static bool affects_play(const Level *level, const Trigger *trigger) {
    for (int i = 0; i < trigger->action_count; i++)
        if (!action_traits(&level->actions.items[trigger->first_action + i])->cosmetic)
            return true;
    return false;
}

static void find_used_names(Hasher *hasher, const Level *level) {
    for (int i = 0; i < level->names.count; i++)
        hasher->numbers[i] = UNUSED;
    for (int i = 0; i < level->objects.count; i++) {
        use_name(hasher, level->objects.items[i].wave);
        use_name(hasher, level->objects.items[i].opens);
    }
    for (int i = 0; i < level->triggers.count; i++)
        if (affects_play(level, &level->triggers.items[i]))
            use_name(hasher, level->triggers.items[i].name);
    for (int i = 0; i < level->actions.count; i++)
        use_name(hasher, level->actions.items[i].name);
}

static void add_object(Hasher *hasher, const LevelObject *object, const Defs *defs) {
    const bool weapon = object->class == OBJECT_PICKUP && object->kind == PICKUP_WEAPON;
    hasher->hash = hash_string(
        hasher->hash, object->class == OBJECT_ENEMY      ? defs->enemies[object->kind].name
                      : object->class == OBJECT_OBSTACLE ? defs->obstacles[object->kind].name
                      : weapon                           ? defs->weapons[object->weapon].name
                      : object->class == OBJECT_PICKUP   ? PICKUP_NAMES[object->kind]
                                                         : "");
    // An enemy's size belongs to the definitions.
    const Vec2 center = object->shape.center,
               half = object->class == OBJECT_ENEMY ? vec2(0, 0) : object->shape.half;
    const float floats[] = {center.x,       center.y,     half.x,         half.y,
                            object->facing, object->grow, object->travel, object->speed};
    const int ints[] = {
        (int)object->class, object->count,  object->delay, (int)object->from_difficulty,
        object->asleep,     object->target, object->open,  object->hold,
        (int)object->color};
    add_floats(hasher, floats, COUNT_OF(floats));
    for (int i = 0; i < COUNT_OF(ints); i++)
        add_int(hasher, ints[i]);
    add_name(hasher, object->name);
    add_name(hasher, object->wave);
    add_name(hasher, object->opens);
}

static void add_trigger(Hasher *hasher, const Level *level, const Trigger *trigger) {
    add_int(hasher, trigger_traits(trigger)->hash_id);
    add_name(hasher, trigger->name);
    add_int(hasher, trigger->delay);
    add_int(hasher, trigger->every);
    for (int i = 0; i < trigger->action_count; i++) {
        const Action *action = &level->actions.items[trigger->first_action + i];
        if (action_traits(action)->cosmetic)
            continue;
        add_int(hasher, action_traits(action)->hash_id);
        add_name(hasher, action->name);
    }
    add_int(hasher, ACTIONS_END_HASH_ID);
}

Hash compile_hash(const Level *level) {
    const Defs *defs = level->defs;
    Hasher hasher = {.hash = HASH_START, .numbers = NEW_ARRAY(int, level->names.count)};
    find_used_names(&hasher, level);
    add_int(&hasher, (int)level->goal);
    add_int(&hasher, level->goal == GOAL_SURVIVE || level->goal == GOAL_DEFEND ? level->time : 0);
    add_int(&hasher, level->par);
    for (int i = 0; i < WEAPON_SLOTS; i++)
        hasher.hash = hash_string(
            hasher.hash, level->weapons[i] == NO_KIND ? "" : defs->weapons[level->weapons[i]].name);
    add_int(&hasher, level->width);
    add_int(&hasher, level->height);
    for (int i = 0; i < level->width * level->height; i++)
        hasher.hash = hash_bytes(hasher.hash, &(uint8_t){level->solid[i]}, 1);
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        const bool idle_area = object->class == OBJECT_AREA &&
                               (object->name == NO_NAME || hasher.numbers[object->name] == UNUSED);
        if (object->class <= OBJECT_AREA && !idle_area)
            add_object(&hasher, object, defs);
    }
    for (int i = 0; i < level->triggers.count; i++)
        if (affects_play(level, &level->triggers.items[i]))
            add_trigger(&hasher, level, &level->triggers.items[i]);
    free(hasher.numbers);
    return hasher.hash;
}
