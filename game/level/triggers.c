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
