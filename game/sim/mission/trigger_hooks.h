// The functions that the rows of level/trigger_event_table.h and trigger_action_table.h name.
#pragma once

#include "sim/world.h"

// Whether it holds in this tick, before any `not`.
typedef bool TriggerCondition(const World *world, const Condition *condition);

typedef void ActionFunction(World *world, const Trigger *trigger, const Action *action);

#define TRIGGER_EVENT(UPPER, name, condition, ...) TriggerCondition condition;
#include "level/trigger_event_table.h"
#undef TRIGGER_EVENT

#define TRIGGER_ACTION(UPPER, name, function, ...) ActionFunction function;
#include "level/trigger_action_table.h"
#undef TRIGGER_ACTION
