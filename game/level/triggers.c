#include "level/triggers.h"

const char *const TRIGGER_EVENT_NAMES[WHEN_COUNT] = {
#define TRIGGER_EVENT(UPPER, name, ...) #name,
#include "level/trigger_event_table.h"
#undef TRIGGER_EVENT
};

const TriggerEventTraits TRIGGER_EVENT_TRAITS[WHEN_COUNT] = {
#define TRIGGER_EVENT(UPPER, name, condition, ...) {__VA_ARGS__},
#include "level/trigger_event_table.h"
#undef TRIGGER_EVENT
};

const char *const ACTION_NAMES[DO_COUNT] = {
#define TRIGGER_ACTION(UPPER, name, ...) #name,
#include "level/trigger_action_table.h"
#undef TRIGGER_ACTION
};

const ActionTraits ACTION_TRAITS[DO_COUNT] = {
#define TRIGGER_ACTION(UPPER, name, function, ...) {__VA_ARGS__},
#include "level/trigger_action_table.h"
#undef TRIGGER_ACTION
};

ConditionSet trigger_groups_met(const Trigger *trigger, ConditionSet met) {
    ConditionSet result = 0, group = 0;
    for (int i = 0; i < trigger->condition_count; i++) {
        group |= 1u << i;
        if (i + 1 < trigger->condition_count && !trigger->conditions[i + 1].alternative)
            continue;
        result |= (met & group) == group ? group : 0;
        group = 0;
    }
    return result;
}

bool trigger_is_timed(const Trigger *trigger) {
    const Condition *only = &trigger->conditions[0];
    return trigger->condition_count == 1 && !only->negated &&
           condition_traits(only)->subject == NAMES_NONE && !condition_traits(only)->at_will;
}
