// What each action of a trigger does.
#include "sim/fixtures/door.h"
#include "sim/fixtures/machinery.h"
#include "sim/fixtures/teleporter.h"
#include "sim/mission/outcome.h"
#include "sim/mission/trigger_hooks.h"
#include "sim/mission/waves.h"
#include "sim/state/emit.h"

static TriggerState *state_of(World *world, const Trigger *trigger) {
    return &world->triggers[trigger - world->level->triggers.items];
}

static int index_of(const World *world, const Action *action) {
    return (int)(action - world->level->actions.items);
}

void action_spawn(World *world, const Trigger *trigger, const Action *action) {
    wave_start(world, action->name, state_of(world, trigger)->fired > 1);
}

void action_open(World *world, const Trigger *trigger, const Action *action) {
    (void)trigger;
    doors_order(world, action->name, DOOR_OPEN);
}

void action_close(World *world, const Trigger *trigger, const Action *action) {
    bool locks_in = false;
    for (int i = 0; i < trigger->condition_count; i++)
        locks_in |= condition_locks_in(&trigger->conditions[i]);
    doors_order(world, action->name, locks_in ? DOOR_LOCK_IN : DOOR_CLOSE);
}

void action_hint(World *world, const Trigger *trigger, const Action *action) {
    (void)trigger;
    emit_event_at(world, EVENT_HINT, vec2(0, 0), index_of(world, action));
}

// Where a wave and a machine share the name, it means the wave.
static void set_running(World *world, int name, bool running) {
    if (level_name_is(world->level, name, NAMES_WAVES) ||
        !level_name_is(world->level, name, NAMES_RUNNERS))
        world->names[name].stopped = !running;
    else
        machinery_order(world, name, running ? MACHINE_START : MACHINE_STOP);
}

void action_stop(World *world, const Trigger *trigger, const Action *action) {
    (void)trigger;
    set_running(world, action->name, false);
}

void action_start(World *world, const Trigger *trigger, const Action *action) {
    (void)trigger;
    set_running(world, action->name, true);
}

void action_toggle(World *world, const Trigger *trigger, const Action *action) {
    (void)trigger;
    doors_order(world, action->name, DOOR_TOGGLE);
    machinery_order(world, action->name, MACHINE_TOGGLE);
}

void action_wait(World *world, const Trigger *trigger, const Action *action) {
    state_of(world, trigger)->waiting = action->number;
}

void action_add(World *world, const Trigger *trigger, const Action *action) {
    (void)trigger;
    int *counter = &world->names[action->name].counter;
    *counter = clamp_int(*counter + action->number, -MAX_COUNTER, MAX_COUNTER);
}

void action_set(World *world, const Trigger *trigger, const Action *action) {
    (void)trigger;
    world->names[action->name].counter = action->number;
}

void action_win(World *world, const Trigger *trigger, const Action *action) {
    (void)trigger;
    (void)action;
    outcome_win(world);
}

void action_lose(World *world, const Trigger *trigger, const Action *action) {
    (void)trigger;
    if (world->progress.outcome == OUTCOME_UNFINISHED)
        world->progress.losing_action = index_of(world, action);
    outcome_lose(world, LOSS_FAILED);
}

// The choice is state rather than an event, so that it is right after a replay seeks.
void action_music(World *world, const Trigger *trigger, const Action *action) {
    (void)trigger;
    world->progress.music_action = index_of(world, action);
}

void action_switch_lights(World *world, const Trigger *trigger, const Action *action) {
    (void)trigger;
    world->progress.light_action = index_of(world, action);
}

// A lesson is state for the same reason.
void action_teach(World *world, const Trigger *trigger, const Action *action) {
    const int lesson = *action->text ? index_of(world, action) : NO_ACTION;
    (void)trigger;
    if (lesson != NO_ACTION && lesson != world->progress.lesson_action)
        emit_event_at(world, EVENT_HINT, vec2(0, 0), lesson);
    world->progress.lesson_action = lesson;
}

void action_teleport(World *world, const Trigger *trigger, const Action *action) {
    (void)trigger;
    teleport_order(world, action->name);
}
