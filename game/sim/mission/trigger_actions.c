// What each action of a trigger does.
#include "sim/fixtures/door.h"
#include "sim/mission/trigger_hooks.h"
#include "sim/mission/waves.h"
#include "sim/state/emit.h"

void action_spawn(World *world, const Trigger *trigger, const Action *action) {
    (void)trigger;
    wave_start(world, action->name);
}

void action_open(World *world, const Trigger *trigger, const Action *action) {
    (void)trigger;
    doors_order(world, action->name, DOOR_OPEN);
}

void action_close(World *world, const Trigger *trigger, const Action *action) {
    doors_order(world, action->name, trigger_traits(trigger)->locks_in ? DOOR_LOCK_IN : DOOR_CLOSE);
}

void action_hint(World *world, const Trigger *trigger, const Action *action) {
    (void)trigger;
    emit_event_at(world, EVENT_HINT, vec2(0, 0), (int)(action - world->level->actions.items));
}

// No trigger can spawn the wave after this.
void action_stop(World *world, const Trigger *trigger, const Action *action) {
    (void)trigger;
    world->names[action->name].stopped = true;
}
