#include "sim/mission/waves.h"

#include <string.h>

#include "level/objects.h"
#include "sim/mission/arrival.h"
#include "sim/mission/bounty.h"
#include "sim/mission/obstructions.h"
#include "sim/mission/spawn_room.h"
#include "sim/query.h"
#include "sim/state/emit.h"
#include "sim/state/timers.h"

// Triggers can start one wave many times in a tick. Beyond this many objects, the rest are ignored.
enum { MOST_CALLED_IN_A_TICK = 100000, MOST_STARTS = 1000000000 };

typedef struct Waves {
    ObjectIndices objects;
    bool *expected;         // by name: a wave that some trigger can spawn
    WavePlan *plans;        // by name
    ObjectIndices *members; // by name
    int *called;            // by name: the objects that its starts have gone through in this tick
    bool *is_there;         // by object, once `any_started`
    bool any_started;       // in this tick
    bool endless;           // all of its waves pay for ever
} Waves;

const ObjectIndices *wave_objects(const World *world) {
    return &world->scratch.waves->objects;
}

bool waves_are_endless(const World *world) {
    return world->scratch.waves->endless;
}

bool wave_is_awaited(const World *world, int name) {
    return world->scratch.waves->expected[name] && world->names[name].spawned == 0;
}

bool object_is_in_play(const World *world, const LevelObject *object) {
    return world->setup.difficulty >= object->from_difficulty;
}

bool object_is_to_come(const World *world, int index) {
    const LevelObject *object = world_object(world, index);
    if (object->wave == NO_NAME || !object_is_in_play(world, object))
        return false;
    return world->spawns[index].remaining > 0 ||
           (wave_is_awaited(world, object->wave) && !world->names[object->wave].stopped);
}

void waves_create(World *world) {
    Waves *waves = world->scratch.waves = NEW(Waves);
    waves->expected = NEW_ARRAY(bool, world->level->names.count);
    waves->plans = wave_plans(world->level, SIZING_HORIZON);
    waves->endless = level_is_endless(world->level, waves->plans);
    waves->members = NEW_ARRAY(ObjectIndices, world->level->names.count);
    waves->called = NEW_ARRAY(int, world->level->names.count);
    waves->is_there = NEW_ARRAY(bool, world->level->objects.count);
    for (int i = 0; i < world->level->objects.count; i++) {
        const LevelObject *object = world_object(world, i);
        if (!object_is_in_play(world, object))
            continue;
        if (object->wave == NO_NAME) {
            arrival_at_start(world, i);
        } else {
            LIST_PUSH(&waves->objects, i);
            LIST_PUSH(&waves->members[object->wave], i);
        }
    }
}

void waves_free(World *world) {
    Waves *waves = world->scratch.waves;
    free(waves->objects.items);
    for (int i = 0; i < world->level->names.count; i++)
        free(waves->members[i].items);
    free(waves->members);
    free(waves->called);
    free(waves->expected);
    free(waves->plans);
    free(waves->is_there);
    free(waves);
}

// Marks the waves that the trigger spawns. True when one was new.
static bool expect_waves(World *world, const Trigger *trigger) {
    bool *expected = world->scratch.waves->expected;
    bool changed = false;
    for (int i = 0; i < trigger->action_count; i++) {
        const Action *action = &world->level->actions.items[trigger->first_action + i];
        if (action_traits(action)->spawns && !expected[action->name])
            changed = expected[action->name] = true;
    }
    return changed;
}

static bool may_fire(const Trigger *trigger, const bool *available, const bool *expected) {
    ConditionSet possible = 0;
    for (int i = 0; i < trigger->condition_count; i++) {
        const Condition *condition = &trigger->conditions[i];
        if (condition->negated || condition->name == NO_NAME || available[condition->name] ||
            expected[condition->name] || condition_traits(condition)->subject == NAMES_COUNTERS)
            possible |= 1u << i;
    }
    return trigger_groups_met(trigger, possible) != 0;
}

// A condition can be met when an object with its name can be reached or shot, or is in an expected
// wave.
static void find_expected_waves(World *world, const bool *reachable) {
    const Level *level = world->level;
    const bool *expected = world->scratch.waves->expected;
    bool *available = NEW_ARRAY(bool, level->names.count);
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < level->objects.count; i++) {
            const LevelObject *object = world_object(world, i);
            const bool can_be_shot =
                object->class == OBJECT_ENEMY || object->class == OBJECT_OBSTACLE;
            if (object->name != NO_NAME && (reachable[i] || can_be_shot) &&
                (object->wave == NO_NAME || expected[object->wave]))
                available[object->name] = true;
        }
        for (int i = 0; i < level->triggers.count; i++) {
            const Trigger *trigger = &level->triggers.items[i];
            if (may_fire(trigger, available, expected))
                changed = expect_waves(world, trigger) || changed;
        }
    }
    free(available);
}

void waves_survey(World *world, const bool *reachable) {
    const Waves *waves = world->scratch.waves;
    find_expected_waves(world, reachable);
    bool *counted = NEW_ARRAY(bool, world->level->names.count);
    for (int i = 0; i < waves->objects.count; i++) {
        const LevelObject *object = world_object(world, waves->objects.items[i]);
        if (object->class == OBJECT_ENEMY && waves->expected[object->wave] &&
            !counted[object->wave]) {
            counted[object->wave] = true;
            world->progress.wave_count++;
        }
    }
    free(counted);
}

static void note_what_is_there(const World *world) {
    bool *is_there = world->scratch.waves->is_there;
    memset(is_there, 0, (size_t)world->level->objects.count * sizeof *is_there);
    for (int i = 0; i < world->obstacles.count; i++)
        if (world->obstacles.items[i].alive && world->obstacles.items[i].object != NO_OBJECT)
            is_there[world->obstacles.items[i].object] = true;
    for (int i = 0; i < world->pickups.count; i++)
        if (world->pickups.items[i].alive && world->pickups.items[i].object != NO_OBJECT)
            is_there[world->pickups.items[i].object] = true;
}

// A crate or a pickup comes again only once the last one is gone, so supplies never pile up.
static int wave_size(const World *world, int index) {
    const LevelObject *object = world_object(world, index);
    const int earlier = world->names[object->wave].spawned;
    if (object->class == OBJECT_ENEMY)
        return wave_copies(world->defs, object, earlier, world->setup.player_count);
    return earlier == 0 ||
           (world->spawns[index].remaining == 0 && !world->scratch.waves->is_there[index]);
}

void wave_start(World *world, int name, bool repeated) {
    Waves *waves = world->scratch.waves;
    NameState *wave = &world->names[name];
    const ObjectIndices *members = &waves->members[name];
    if (wave->stopped || waves->called[name] >= MOST_CALLED_IN_A_TICK)
        return;
    if (!waves->any_started)
        note_what_is_there(world);
    waves->any_started = true;
    waves->called[name] += members->count;
    bool hostile = false;
    for (int i = 0; i < members->count; i++) {
        const int index = members->items[i];
        const LevelObject *object = world_object(world, index);
        SpawnState *spawn = &world->spawns[index];
        if (spawn->remaining == 0)
            spawn->countdown = object->delay;
        spawn->remaining = clamp_int(spawn->remaining + wave_size(world, index), 0, WAITING_LIMIT);
        hostile = hostile || object->class == OBJECT_ENEMY;
    }
    Progress *progress = &world->progress;
    if (hostile && (!repeated || wave->spawned == 0 || waves->endless)) {
        progress->wave++;
        progress->wave_count += !wave_is_awaited(world, name);
        emit_event(
            world,
            (Event){.type = EVENT_WAVE, .amount = (float)progress->wave, .player = NO_PLAYER});
    }
    wave->spawned = min_int(wave->spawned + 1, MOST_STARTS);
}

static void forget_starts(World *world) {
    Waves *waves = world->scratch.waves;
    if (waves->any_started)
        memset(waves->called, 0, (size_t)world->level->names.count * sizeof *waves->called);
    waves->any_started = false;
}

static ArrivalTerms terms_of(const World *world, int index) {
    const Waves *waves = world->scratch.waves;
    const LevelObject *object = world_object(world, index);
    const Priority priority = object_priority(world->level, world->defs, object, waves->plans);
    const WavePlan plan = waves->plans[object->wave];
    return (ArrivalTerms){
        .priority = priority,
        .awaited = priority != PRIORITY_LOW || plan.watched ||
                   object_must_die(world->level, world->defs, object),
        .pays = waves->endless || bounty_for_copy(world, index, plan),
    };
}

// While some must wait, the objects take turns, so that none starves the others.
void waves_update(World *world) {
    forget_starts(world);
    obstructions_forget(world);
    const ObjectIndices *objects = wave_objects(world);
    const int first = world->progress.spawn_turn;
    int after_last_served = first;
    bool any_waits = false;
    for (int i = 0; i < objects->count; i++) {
        const int turn = (first + i) % objects->count;
        const int index = objects->items[turn];
        SpawnState *spawn = &world->spawns[index];
        count_down(&spawn->countdown);
        if (spawn->remaining == 0 || spawn->countdown > 0)
            continue;
        if (arrival_in_wave(world, index, terms_of(world, index)))
            after_last_served = turn + 1;
        else
            any_waits = true;
    }
    if (any_waits)
        world->progress.spawn_turn = after_last_served;
    spawn_settle_warnings(world);
}
