#include "bot/report/words.h"

#include <string.h>

#include "sim/mission/triggers.h"
#include "sim/query.h"

StopThing thing_of_kind(const char *kind) {
    StopThing thing = {0};
    string_set(thing.kind, sizeof thing.kind, kind);
    return thing;
}

static StopThing placed_thing(const World *world, const char *kind, int object, Vec2 position) {
    const LevelObject *placed = world_object(world, object);
    StopThing thing = thing_of_kind(kind);
    if (placed->name != NO_NAME)
        string_set(thing.name, sizeof thing.name, world->level->names.items[placed->name]);
    thing.line = placed->line;
    thing.column = placed->column;
    thing.has_position = true;
    thing.position = position;
    return thing;
}

StopThing thing_of_object(const World *world, int object) {
    const LevelObject *placed = world_object(world, object);
    const char *kind = placed->class == OBJECT_ENEMY ? world->defs->enemies[placed->kind].name
                       : placed->class == OBJECT_OBSTACLE
                           ? world->defs->obstacles[placed->kind].name
                       : placed->class == OBJECT_PICKUP ? PICKUP_NAMES[placed->kind]
                       : placed->class == OBJECT_EXIT   ? "exit"
                                                        : "area";
    return placed_thing(world, kind, object, placed->shape.center);
}

StopThing thing_of_obstacle(const World *world, const Obstacle *obstacle) {
    return placed_thing(world, obstacle_def(world, obstacle)->name, obstacle->object,
                        obstacle->body.shape.center);
}

StopThing thing_of_trigger(const Trigger *trigger) {
    StopThing thing = thing_of_kind("trigger");
    thing.line = trigger->line;
    thing.column = trigger->column;
    return thing;
}

StopThing thing_of_task(const World *world, const Task *task) {
    const int slot = task->slot;
    switch (task_subject(task)) {
    case SUBJECT_OBJECT:
        return thing_of_object(world, slot);
    case SUBJECT_PICKUP:
        return placed_thing(world, PICKUP_NAMES[world->pickups.items[slot].kind],
                            world->pickups.items[slot].object, task->place.center);
    case SUBJECT_ENEMY:
        return placed_thing(world, enemy_def(world, &world->enemies.items[slot])->name,
                            world->enemies.items[slot].object, task->place.center);
    case SUBJECT_OBSTACLE:
        return thing_of_obstacle(world, &world->obstacles.items[slot]);
    case SUBJECT_SHIP:
        return placed_thing(world, "ship", NO_OBJECT, task->place.center);
    default:
        return (StopThing){0};
    }
}

void thing_describe(const StopThing *thing, Text *out) {
    text_add(out, thing->line > 0 ? "the " : strchr("aeiou", thing->kind[0]) ? "an " : "a ");
    text_add(out, thing->kind);
    if (thing->name[0])
        text_format(out, " '%s'", thing->name);
    if (thing->line > 0)
        text_format(out, " (line %d)", thing->line);
}

void trigger_describe_wait(const World *world, const Trigger *trigger, Text *out) {
    const Level *level = world->level;
    const ConditionSet met = trigger_conditions_met(world, (int)(trigger - level->triggers.items));
    for (int i = 0; i < trigger->condition_count; i++) {
        const Condition *condition = &trigger->conditions[i];
        if (met >> i & 1)
            continue;
        text_format(out, " for want of `%s%s%s%s", condition->negated ? "not " : "",
                    TRIGGER_EVENT_NAMES[condition->when], condition->name == NO_NAME ? "" : " ",
                    condition->name == NO_NAME ? "" : level->names.items[condition->name]);
        const NumberSort number = condition_traits(condition)->number;
        if (number != NUMBER_NONE)
            text_format(out, " %d",
                        condition->number / (number == NUMBER_SECONDS ? TICKS_PER_SECOND : 1));
        text_add(out, "`");
        return;
    }
}

const char *task_verb(const Task *task) {
    static const char *const VERBS[TASK_TYPE_COUNT] = {
        [TASK_NONE] = "",
        [TASK_ENTER] = "reach",
        [TASK_COLLECT] = "take",
        [TASK_PRESS] = "press",
        [TASK_PUSH] = "weigh down",
        [TASK_KILL] = "destroy",
        [TASK_DESTROY] = "destroy",
        [TASK_FOLLOW] = "follow",
        [TASK_REVIVE] = "revive",
        [TASK_GUARD] = "defend",
        [TASK_LEAVE] = "leave",
        [TASK_HOLD] = "hold down",
        [TASK_SLAM] = "slam",
        [TASK_FLING] = "slam",
        [TASK_BREACH] = "slam something into",
        [TASK_CRACK] = "slam something into",
    };
    return VERBS[task->type];
}
