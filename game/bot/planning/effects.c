#include "bot/planning/effects.h"

#include "sim/mission/triggers.h"
#include "sim/mission/waves.h"
#include "sim/query.h"

enum {
    TIME_TO_ESCAPE = 2 * TICKS_PER_SECOND,
    RACE_TICKS = 15 * TICKS_PER_SECOND,
    SOON_TICKS = 2 * TICKS_PER_SECOND
};

static const Action *action_of(const World *world, const Trigger *trigger, int index) {
    return &world->level->actions.items[trigger->first_action + index];
}

static void add_counting(Effects *effects, const NameWishes *counter, int from, int to) {
    effects->helps |= to > from && from < counter->count_wanted;
    effects->hinders |= to < from && counter->count_wanted > 0;
    effects->hinders |= to > from && counter->count_feared > 0;
    effects->loses |= to > from && counter->count_feared > 0 && to >= counter->count_feared;
}

static bool would_switch(const ActionTraits *traits, const NameWishes *subject) {
    return (traits->starts && subject->stopped) || (traits->stops && subject->running);
}

static void add_action(Effects *effects, const Wishes *wishes, const World *world,
                       const Action *action) {
    const ActionTraits *traits = action_traits(action);
    if (action->name == NO_NAME)
        return;
    const NameWishes *subject = wishes_for_name(wishes, action->name);
    const NameState *state = &world->names[action->name];
    const bool switches = would_switch(traits, subject);
    effects->helps |= (traits->opens && subject->shut) || switches || traits->teleports ||
                      (traits->spawns && state->spawned == 0) || (traits->starts && state->stopped);
    effects->hinders |= (traits->closes && subject->open) || switches || traits->teleports;
    effects->undoes |= traits->closes || traits->starts || traits->stops;
    if (traits->adds || traits->sets)
        add_counting(effects, subject, state->counter,
                     action->number + (traits->adds ? state->counter : 0));
}

// Firing a trigger that is in the middle of a `wait` starts its line over.
static bool would_restart(const World *world, const Trigger *trigger) {
    return trigger->repeats && world->triggers[trigger - world->level->triggers.items].waiting > 0;
}

Effects effects_of(const Wishes *wishes, const World *world, const Trigger *trigger) {
    Effects effects = {0};
    int delay = trigger->delay;
    for (int i = 0; i < trigger->action_count && !effects.wins && !effects.loses; i++) {
        const Action *action = action_of(world, trigger, i);
        const ActionTraits *traits = action_traits(action);
        delay += traits->waits ? action->number : 0;
        effects.wins |= traits->wins;
        effects.loses |= traits->loses && (delay < TIME_TO_ESCAPE ||
                                           !(effects.helps || would_restart(world, trigger)));
        add_action(&effects, wishes, world, action);
    }
    return effects;
}

static bool has_losing_action(const World *world, const Trigger *trigger) {
    for (int i = 0; i < trigger->action_count; i++)
        if (action_traits(action_of(world, trigger, i))->loses)
            return true;
    return false;
}

static bool comes_round(const World *world, int index) {
    const Trigger *trigger = &world->level->triggers.items[index];
    bool by_counters = trigger->repeats;
    for (int i = 0; i < trigger->condition_count; i++)
        by_counters &= condition_traits(&trigger->conditions[i])->subject == NAMES_COUNTERS;
    return world->triggers[index].fired > 0 && (trigger->every > 0 || by_counters);
}

void effects_note_reopening(Wishes *wishes, const World *world, int index) {
    const Trigger *trigger = &world->level->triggers.items[index];
    if (!comes_round(world, index))
        return;
    for (int i = 0; i < trigger->action_count; i++) {
        const Action *action = action_of(world, trigger, i);
        if (action_traits(action)->opens)
            wishes_for_name(wishes, action->name)->reopens = true;
    }
}

void effects_note_closing(Wishes *wishes, int ticks) {
    wishes->racing |= ticks < RACE_TICKS;
    wishes->has_deadline = true;
}

void effects_note_pending(Wishes *wishes, const World *world, int index) {
    const Trigger *trigger = &world->level->triggers.items[index];
    const TriggerState *state = &world->triggers[index];
    const bool loses = has_losing_action(world, trigger);
    for (int i = 0; i < trigger->condition_count; i++) {
        const Condition *condition = &trigger->conditions[i];
        NameWishes *counter = wishes_for_name(wishes, condition->name);
        wishes->has_deadline |= loses && condition_traits(condition)->number == NUMBER_SECONDS;
        if (condition_traits(condition)->subject != NAMES_COUNTERS)
            continue;
        if ((loses && !would_restart(world, trigger)) == condition->negated)
            counter->count_wanted = max_int(counter->count_wanted, condition->number);
        else if (loses && (counter->count_feared == 0 || condition->number < counter->count_feared))
            counter->count_feared = condition->number;
    }
    const int ticks = state->waiting > 0 ? state->waiting : state->countdown;
    wishes->has_deadline |= loses && ticks > 0;
    if (ticks == 0 || trigger->every > 0) // what comes round again can be waited for
        return;
    int due = ticks;
    for (int i = state->waiting > 0 ? state->next_action : 0; i < trigger->action_count; i++) {
        const Action *action = action_of(world, trigger, i);
        const ActionTraits *traits = action_traits(action);
        NameWishes *subject = wishes_for_name(wishes, action->name);
        due += traits->waits ? action->number : 0;
        if (traits->opens != traits->closes)
            subject->fate = traits->opens      ? FATE_OPENS
                            : due < SOON_TICKS ? FATE_SHUTS_SOON
                                               : FATE_UNKNOWN;
        if ((traits->closes && subject->open) ||
            (state->waiting > 0 && would_switch(traits, subject)))
            effects_note_closing(wishes, ticks);
    }
}

static bool waits_for_its_time(const World *world, int index) {
    const Trigger *trigger = &world->level->triggers.items[index];
    const TriggerState *state = &world->triggers[index];
    bool waits = state->fired == 0 ? state->countdown > 0 : state->fired == 1 && state->waiting > 0;
    for (int i = 0; state->fired == 0 && i < trigger->condition_count; i++)
        waits |= condition_traits(&trigger->conditions[i])->number == NUMBER_SECONDS &&
                 world->progress.tick <= trigger->conditions[i].number;
    bool matters = false;
    for (int i = 0; waits && i < trigger->action_count; i++) {
        const ActionTraits *traits = action_traits(action_of(world, trigger, i));
        matters |= !traits->cosmetic && !traits->loses && !traits->waits;
    }
    return matters;
}

bool wave_comes_again(const World *world, int wave) {
    if (wave == NO_NAME || world->names[wave].stopped)
        return false;
    for (int i = 0; i < world->level->triggers.count; i++) {
        const Trigger *trigger = &world->level->triggers.items[i];
        for (int j = 0; (trigger->repeats || trigger->every > 0) && j < trigger->action_count; j++)
            if (action_traits(action_of(world, trigger, j))->spawns &&
                action_of(world, trigger, j)->name == wave)
                return true;
    }
    return false;
}

bool clock_is_running(const World *world) {
    for (int i = 0; i < world->level->triggers.count; i++)
        if (waits_for_its_time(world, i))
            return true;
    for (int i = 0; i < wave_objects(world)->count; i++) {
        const int object = wave_objects(world)->items[i];
        if (world->spawns[object].remaining > 0 && world->spawns[object].waited == 0 &&
            world->names[world_object(world, object)->wave].spawned == 1)
            return true;
    }
    return world_ticks_left(world) > 0;
}
