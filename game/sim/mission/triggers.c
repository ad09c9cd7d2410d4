#include "sim/mission/triggers.h"

#include "sim/fixtures/door.h"
#include "sim/mission/census.h"
#include "sim/mission/trigger_hooks.h"
#include "sim/state/timers.h"

static TriggerCondition *const CONDITIONS[WHEN_COUNT] = {
#define TRIGGER_EVENT(UPPER, name, condition, ...) condition,
#include "level/trigger_event_table.h"
#undef TRIGGER_EVENT
};

static ActionFunction *const ACTIONS[DO_COUNT] = {
#define TRIGGER_ACTION(UPPER, name, function, ...) function,
#include "level/trigger_action_table.h"
#undef TRIGGER_ACTION
};

bool trigger_is_live(const World *world, int index) {
    const TriggerState *state = &world->triggers[index];
    return state->fired == 0 || state->countdown > 0 ||
           trigger_traits(&world->level->triggers.items[index])->repeats;
}

static void update(World *world, const Trigger *trigger, TriggerState *state) {
    const TriggerEventTraits *event = trigger_traits(trigger);
    const bool holds = CONDITIONS[trigger->when](world, trigger->name);
    const bool happens = event->on_end ? state->holds && !holds : holds && !state->holds;
    state->holds = holds;
    if (happens && state->countdown == 0 && (state->fired == 0 || event->repeats)) {
        state->countdown = trigger->delay + 1;
        if (event->locks_in) // if a gate now parts the ships, the others are brought to this one
            world->progress.leader = census_of(world, trigger->name)->player;
    }
    if (!count_down(&state->countdown))
        return;
    state->fired++;
    state->countdown = trigger->every;
    for (int i = 0; i < trigger->action_count; i++) {
        const Action *action = &world->level->actions.items[trigger->first_action + i];
        ACTIONS[action->verb](world, trigger, action);
    }
}

void triggers_update(World *world) {
    const Level *level = world->level;
    if (level->triggers.count > 0 && world->progress.outcome == OUTCOME_UNFINISHED) {
        census_take(world);
        for (int i = 0; i < level->triggers.count; i++)
            update(world, &level->triggers.items[i], &world->triggers[i]);
        doors_apply_orders(world);
    }
    census_clear(world);
}
