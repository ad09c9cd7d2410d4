#include "sim/mission/triggers.h"

#include "sim/fixtures/fixtures.h"
#include "sim/mission/waves.h"
#include "sim/query.h"
#include "sim/state/emit.h"
#include "sim/state/scratch.h"
#include "sim/state/slots.h"

static bool is_plate_trigger(const Trigger *trigger) {
    return trigger->when == WHEN_PRESSED || trigger->when == WHEN_RELEASED;
}

bool trigger_is_live(const World *world, int index) {
    const TriggerState *state = &world->triggers[index];
    return state->fired == 0 || state->countdown > 0 ||
           is_plate_trigger(&world->level->triggers.items[index]);
}

// Marks the waves that the trigger spawns. True when one was new.
static bool expect_waves(World *world, const Trigger *trigger) {
    bool changed = false;
    for (int i = 0; i < trigger->action_count; i++) {
        const Action *action = &world->level->actions.items[trigger->first_action + i];
        if (action->verb == DO_SPAWN && action->name != NO_NAME &&
            !world->scratch->expected[action->name])
            changed = world->scratch->expected[action->name] = true;
    }
    return changed;
}

void triggers_survey(World *world) {
    const Level *level = world->level;
    const Scratch *scratch = world->scratch;
    bool *there = NEW_ARRAY(bool, level->names.count); // something of that name can be got at
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < level->objects.count; i++) {
            const LevelObject *object = world_object(world, i);
            const bool can_be_shot =
                object->class == OBJECT_ENEMY || object->class == OBJECT_OBSTACLE;
            if (object->name != NO_NAME && (scratch->attainable[i] || can_be_shot) &&
                (object->wave == NO_NAME || scratch->expected[object->wave]))
                there[object->name] = true;
        }
        for (int i = 0; i < level->triggers.count; i++) {
            const Trigger *trigger = &level->triggers.items[i];
            if (trigger->name == NO_NAME || there[trigger->name] ||
                scratch->expected[trigger->name])
                changed = expect_waves(world, trigger) || changed;
        }
    }
    bool *counted = memset(there, 0, (size_t)level->names.count * sizeof *there);
    for (int i = 0; i < scratch->wave_objects.count; i++) {
        const LevelObject *object = world_object(world, scratch->wave_objects.items[i]);
        if (object->class == OBJECT_ENEMY && scratch->expected[object->wave] &&
            !counted[object->wave]) {
            counted[object->wave] = true;
            world->progress.wave_count++;
        }
    }
    free(there);
}

static void count_living(World *world, int index) {
    const LevelObject *object = world_object(world, index);
    int *living = world->scratch->living;
    if (object->name != NO_NAME)
        living[object->name]++;
    if (object->wave != NO_NAME && object->class == OBJECT_ENEMY &&
        !world->defs->enemies[object->kind].practice)
        living[object->wave]++;
}

static void take_census(World *world) {
    Scratch *scratch = world->scratch;
    const size_t names = (size_t)world->level->names.count;
    memset(scratch->living, 0, names * sizeof *scratch->living);
    memset(scratch->pressed, 0, names * sizeof *scratch->pressed);
    for (int i = 0; i < world->enemies.count; i++)
        if (world->enemies.items[i].alive)
            count_living(world, world->enemies.items[i].object);
    for (int i = 0; i < world->obstacles.count; i++) {
        const Obstacle *obstacle = &world->obstacles.items[i];
        const int name = world_object(world, obstacle->object)->name;
        if (obstacle->alive && obstacle->max_hp > 0)
            count_living(world, obstacle->object);
        if (obstacle->active && name != NO_NAME &&
            obstacle_def(world, obstacle)->role == ROLE_PLATE)
            scratch->pressed[name] = true;
    }
    for (int i = 0; i < scratch->wave_objects.count; i++) {
        const int index = scratch->wave_objects.items[i];
        if (world->spawns[index].remaining > 0 ||
            world->names[world_object(world, index)->wave].spawned == 0)
            count_living(world, index);
    }
}

static bool condition_holds(const World *world, const Trigger *trigger) {
    const Scratch *scratch = world->scratch;
    if (trigger->name == NO_NAME)
        return trigger->when == WHEN_START || trigger->when == WHEN_TIME;
    switch (trigger->when) {
    case WHEN_ENTER:
        return scratch->entered[trigger->name] > 0;
    case WHEN_DEAD: // a wave that this difficulty leaves empty must still have had its turn
        return scratch->living[trigger->name] == 0 &&
               (!scratch->expected[trigger->name] || world->names[trigger->name].spawned > 0);
    case WHEN_TAKEN:
        return world->names[trigger->name].taken;
    default:
        return scratch->pressed[trigger->name];
    }
}

static void run_action(World *world, const Trigger *trigger, int index) {
    const DoorOrder close = trigger->when == WHEN_ENTER ? ORDER_LOCK_IN : ORDER_CLOSE;
    const Action *action = &world->level->actions.items[index];
    if (action->verb == DO_HINT)
        emit_event_at(world, EVENT_HINT, vec2(0, 0), index);
    else if (action->name == NO_NAME)
        return;
    else if (action->verb == DO_SPAWN)
        wave_start(world, action->name);
    else if (action->verb == DO_STOP)
        world->names[action->name].stopped = true;
    else
        fixtures_order(world, action->name, action->verb == DO_OPEN ? ORDER_OPEN : close);
}

static void update(World *world, const Trigger *trigger, TriggerState *state) {
    const bool holds = condition_holds(world, trigger);
    const bool begins =
        trigger->when == WHEN_RELEASED ? state->holds && !holds : holds && !state->holds;
    state->holds = holds;
    if (begins && state->countdown == 0 && (state->fired == 0 || is_plate_trigger(trigger))) {
        state->countdown = trigger->delay + 1;
        if (trigger->when == WHEN_ENTER) // should a gate now part the ships, this side matters
            world->progress.leader = world->scratch->entered[trigger->name] - 1;
    }
    if (!count_down(&state->countdown))
        return;
    state->fired++;
    state->countdown = trigger->every;
    for (int i = 0; i < trigger->action_count; i++)
        run_action(world, trigger, trigger->first_action + i);
}

void triggers_update(World *world) {
    const Level *level = world->level;
    if (level->triggers.count > 0 && world->progress.outcome == OUTCOME_UNFINISHED) {
        take_census(world);
        for (int i = 0; i < level->triggers.count; i++)
            update(world, &level->triggers.items[i], &world->triggers[i]);
        fixtures_obey(world);
    }
    memset(world->scratch->entered, 0, (size_t)level->names.count * sizeof(int));
}
