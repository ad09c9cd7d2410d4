// A trigger as a level file has it: in seconds, and with its names as text.
#pragma once

#include "level/format/field.h"

enum { MAX_TRIGGER_ACTIONS = 100, MAX_TRIGGER_DELAY = 3600 }; // of a trigger; the delay in seconds

typedef struct {
    ActionType type;
    const char *text; // a name, a piece, what a hint says, or NULL where it has none of them
    int column;
    const char *speaker; // NULL without one
    float number;
} ActionSpec;

typedef struct {
    TriggerEvent when;
    const char *name; // NULL without one
    float number;
    bool negated, alternative; // as in Condition
    int column;
} ConditionSpec;

typedef enum { RECURRENCE_USUAL, RECURRENCE_ONCE, RECURRENCE_REPEAT } Recurrence;

typedef struct {
    ConditionSpec conditions[MAX_CONDITIONS];
    int condition_count; // at least 1
    float delay, every;  // seconds
    Recurrence recurrence;
    int first_action, action_count;
    int line;
} TriggerSpec;

// The range and default of each sort of number.
extern const LevelField TRIGGER_NUMBERS[NUMBER_SORT_COUNT];

// A trigger with one condition and one action.
TriggerSpec trigger_spec_make(ConditionSpec condition);

// True when it fires each time that its event happens, and so takes no `every`.
bool trigger_spec_repeats(const TriggerSpec *trigger);
