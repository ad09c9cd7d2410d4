#include "view/hud/stakes.h"

#include "sim/mission/triggers.h"

// A shorter delay is a pause for effect, and no time limit.
enum { SHORTEST_CLOCK = 5 * TICKS_PER_SECOND };

static const Action *action_of(const Level *level, const Trigger *trigger, int index) {
    return &level->actions.items[trigger->first_action + index];
}

// The index of its first `win` or `lose`, or -1.
static int ending_of(const Level *level, const Trigger *trigger) {
    for (int i = 0; i < trigger->action_count; i++) {
        const ActionTraits *traits = action_traits(action_of(level, trigger, i));
        if (traits->wins || traits->loses)
            return i;
    }
    return -1;
}

static int waits_between(const Level *level, const Trigger *trigger, int first, int end) {
    int ticks = 0;
    for (int i = first; i < end; i++)
        if (action_traits(action_of(level, trigger, i))->waits)
            ticks += action_of(level, trigger, i)->number;
    return ticks;
}

// `on time 60 and not dead guard: lose` is a clock too, for as long as the rest of it holds.
static int ticks_until_met(const World *world, int index) {
    const Trigger *trigger = &world->level->triggers.items[index];
    const ConditionSet met = trigger_conditions_met(world, index);
    for (int i = 0; i < trigger->condition_count; i++) {
        const Condition *clock = &trigger->conditions[i];
        if (condition_traits(clock)->number == NUMBER_SECONDS && !clock->negated &&
            clock->number >= world->progress.tick && trigger_groups_met(trigger, met | 1u << i))
            return clock->number + 1 - world->progress.tick;
    }
    return -1;
}

static int ticks_until_ending(const World *world, int index, int ending) {
    const Level *level = world->level;
    const Trigger *trigger = &level->triggers.items[index];
    const TriggerState *state = &world->triggers[index];
    const int waits = waits_between(level, trigger, 0, ending);
    if (state->waiting == 0 && state->countdown == 0) {
        const int ticks = ticks_until_met(world, index);
        return ticks < 0 ? -1 : ticks + trigger->delay + waits;
    }
    if (trigger->delay + waits < SHORTEST_CLOCK)
        return -1;
    return state->waiting > 0
               ? state->waiting + waits_between(level, trigger, state->next_action, ending)
               : state->countdown + waits;
}

static bool wins(const Level *level, const Trigger *trigger) {
    const int ending = ending_of(level, trigger);
    return ending >= 0 && action_traits(action_of(level, trigger, ending))->wins;
}

Stakes stakes_of(const World *world) {
    const Level *level = world->level;
    Stakes stakes = {.ticks_left = -1};
    for (int i = 0; i < level->triggers.count; i++) {
        const Trigger *trigger = &level->triggers.items[i];
        const int ending = ending_of(level, trigger);
        if (ending < 0 || !trigger_is_live(world, i))
            continue;
        const int ticks = ticks_until_ending(world, i, ending);
        if (ticks >= 0 && (stakes.ticks_left < 0 || ticks < stakes.ticks_left)) {
            stakes.ticks_left = ticks;
            stakes.clock_loses = !wins(level, trigger);
        }
        for (int j = 0; j < trigger->condition_count && wins(level, trigger); j++) {
            const Condition *condition = &trigger->conditions[j];
            if (condition_traits(condition)->subject == NAMES_COUNTERS && !condition->negated &&
                condition->number > 1 && stakes.count_needed == 0) {
                stakes.count_needed = condition->number;
                stakes.count = min_int(world->names[condition->name].counter, condition->number);
            }
        }
    }
    return stakes;
}

bool stakes_exist(const Level *level) {
    for (int i = 0; i < level->triggers.count; i++)
        if (ending_of(level, &level->triggers.items[i]) >= 0)
            return true;
    return false;
}
