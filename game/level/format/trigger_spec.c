#include "level/format/trigger_spec.h"

// clang-format off
const LevelField TRIGGER_NUMBERS[NUMBER_SORT_COUNT] = {
    [NUMBER_SECONDS] = {"the time", FIELD_NUMBER, "a number of seconds",
                        .max = MAX_TRIGGER_DELAY, .step = 0.5f, .usual = 1},
    [NUMBER_VALUE] = {"the count", FIELD_INTEGER, "a counter's name and a whole number",
                      .min = -MAX_COUNTER, .max = MAX_COUNTER, .step = 1, .usual = 1},
    [NUMBER_STEP] = {"the amount", FIELD_INTEGER, "a whole number",
                     .min = -MAX_COUNTER, .max = MAX_COUNTER, .step = 1, .usual = 1},
    [NUMBER_PERCENT] = {"the percentage", FIELD_INTEGER, "a name and a percentage",
                        .max = 99, .step = 5, .usual = 50},
    [NUMBER_PHASE] = {"the phase", FIELD_INTEGER, "a name and the number of a phase",
                      .min = 1, .max = 99, .step = 1, .usual = 2},
    [NUMBER_LEFT] = {"the number left", FIELD_INTEGER, "a name and how many may be left",
                     .max = MAX_COUNTER, .step = 1, .usual = 4},
};
// clang-format on

TriggerSpec trigger_spec_make(ConditionSpec condition) {
    return (TriggerSpec){.conditions = {condition}, .condition_count = 1, .action_count = 1};
}

bool trigger_spec_repeats(const TriggerSpec *trigger) {
    bool repeats = trigger->recurrence == RECURRENCE_REPEAT;
    for (int i = 0; i < trigger->condition_count; i++)
        repeats |= TRIGGER_EVENT_TRAITS[trigger->conditions[i].when].repeats;
    return repeats && trigger->recurrence != RECURRENCE_ONCE;
}
