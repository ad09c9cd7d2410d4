// The hash of all that affects play. Names count by what they link, not by how they are spelt, and
// text, scenery and whatever serves only a hint are left out. Saves key a custom level's records by
// it, so a level that uses nothing new must keep its hash: add a new value only where it is given.
#include "level/compile.h"
#include "level/paths.h"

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
    for (int i = 0; i < trigger->action_count; i++) {
        const ActionTraits *traits =
            action_traits(&level->actions.items[trigger->first_action + i]);
        if (!traits->cosmetic && !traits->waits)
            return true;
    }
    return false;
}

static void find_used_names(Hasher *hasher, const Level *level) {
    for (int i = 0; i < level->names.count; i++)
        hasher->numbers[i] = UNUSED;
    for (int i = 0; i < level->objects.count; i++) {
        use_name(hasher, level->objects.items[i].wave);
        use_name(hasher, level->objects.items[i].opens);
        use_name(hasher, level->objects.items[i].to);
    }
    for (int i = 0; i < level->triggers.count; i++) {
        const Trigger *trigger = &level->triggers.items[i];
        for (int j = 0; j < trigger->condition_count && affects_play(level, trigger); j++)
            use_name(hasher, trigger->conditions[j].name);
    }
    for (int i = 0; i < level->actions.count; i++)
        use_name(hasher, level->actions.items[i].name);
}

// Adds nothing for 0, so that a level which does not use the key keeps its hash. True otherwise.
static bool add_given(Hasher *hasher, const char *key, float value) {
    if (value != 0)
        hasher->hash = hash_float(hash_string(hasher->hash, key), value);
    return value != 0;
}

static bool add_flag(Hasher *hasher, const char *key, bool set) {
    return add_given(hasher, key, set ? 1.0f : 0.0f);
}

static void add_path(Hasher *hasher, const Level *level, const LevelPath *path) {
    add_int(hasher, path->loop);
    add_int(hasher, path->pause);
    for (int i = 0; i < path->point_count; i++) {
        const Vec2 at = path_points(level, path)[i].at;
        add_floats(hasher, (const float[]){at.x, at.y}, 2);
    }
}

static void add_drop(Hasher *hasher, Drop drop, const Defs *defs) {
    add_int(hasher, (int)drop.kind);
    if (drop.kind == PICKUP_WEAPON)
        hasher->hash = hash_string(hasher->hash, defs->weapons[drop.detail].name);
    else
        add_int(hasher, drop.detail);
}

static void add_mechanisms(Hasher *hasher, const Level *level, const LevelObject *object) {
    add_flag(hasher, "stopped", object->stopped);
    add_given(hasher, "time", (float)object->time);
    add_given(hasher, "lives", (float)object->lives);
    add_given(hasher, "hp", object->hp);
    add_given(hasher, "plating", object->plating);
    add_flag(hasher, "together", object->together);
    if (add_flag(hasher, "to", object->to != NO_NAME))
        add_name(hasher, object->to);
    if (add_flag(hasher, "path", object_path(level, object) != NULL))
        add_path(hasher, level, object_path(level, object));
    if (add_given(hasher, "drops", (float)object->drop.sort))
        add_drop(hasher, object->drop, level->defs);
    if (add_given(hasher, "every", (float)object->brood.every)) {
        hasher->hash = hash_string(hasher->hash, level->defs->enemies[object->brood.enemy].name);
        add_int(hasher, object->brood.max);
        add_int(hasher, object->brood.total);
    }
}

static void add_object(Hasher *hasher, const Level *level, const LevelObject *object) {
    const Defs *defs = level->defs;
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
    add_mechanisms(hasher, level, object);
}

static void add_trigger(Hasher *hasher, const Level *level, const Trigger *trigger) {
    for (int i = 0; i < trigger->condition_count; i++) {
        const Condition *condition = &trigger->conditions[i];
        add_flag(hasher, condition->alternative ? "or" : "and", i > 0);
        add_flag(hasher, "not", condition->negated);
        add_int(hasher, condition_traits(condition)->hash_id);
        add_name(hasher, condition->name);
        add_given(hasher, "number", (float)condition->number);
    }
    add_flag(hasher, "recurrence",
             trigger->repeats != condition_traits(&trigger->conditions[0])->repeats);
    add_int(hasher, trigger->delay);
    add_int(hasher, trigger->every);
    for (int i = 0; i < trigger->action_count; i++) {
        const Action *action = &level->actions.items[trigger->first_action + i];
        if (action_traits(action)->cosmetic)
            continue;
        add_int(hasher, action_traits(action)->hash_id);
        add_name(hasher, action->name);
        add_given(hasher, "number", (float)action->number);
    }
    add_int(hasher, ACTIONS_END_HASH_ID);
}

static void add_challenge(Hasher *hasher, const Level *level) {
    const Challenge *challenge = &level->challenge;
    if (add_given(hasher, "ship", (float)(level->ship != NO_KIND)))
        hasher->hash = hash_string(hasher->hash, level->defs->ships[level->ship].name);
    add_given(hasher, "guns", challenge->no_guns);
    add_given(hasher, "pulse", challenge->no_pulse);
    add_given(hasher, "nudging", challenge->no_nudging);
    add_given(hasher, "strokes", (float)challenge->strokes);
    add_given(hasher, "measure", (float)challenge->metric);
    for (Medal medal = MEDAL_BRONZE; medal < MEDAL_COUNT; medal++)
        add_given(hasher, MEDAL_NAMES[medal], (float)challenge->marks[medal]);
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
    add_given(&hasher, "hp", (float)level->hull);
    for (int i = 0; i < level->upgrade_count; i++)
        hasher.hash = hash_string(hasher.hash, defs->upgrades[level->upgrades[i]].name);
    add_challenge(&hasher, level);
    add_int(&hasher, level->width);
    add_int(&hasher, level->height);
    for (int i = 0; i < level->width * level->height; i++)
        hasher.hash = hash_bytes(hasher.hash, &(uint8_t){level->solid[i]}, 1);
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        const bool idle_area = object->class == OBJECT_AREA &&
                               (object->name == NO_NAME || hasher.numbers[object->name] == UNUSED);
        if (object->class <= OBJECT_AREA && !idle_area)
            add_object(&hasher, level, object);
    }
    for (int i = 0; i < level->triggers.count; i++)
        if (affects_play(level, &level->triggers.items[i]))
            add_trigger(&hasher, level, &level->triggers.items[i]);
    free(hasher.numbers);
    return hasher.hash;
}
