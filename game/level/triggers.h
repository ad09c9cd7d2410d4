// A level's triggers, and what each event and action is like. The reader, the simulation, `check`,
// the bot and the editor ask the traits, and never which event or action it is. The rows are in
// trigger_event_table.h and trigger_action_table.h.
#pragma once

#include <stdbool.h>

// What a name in a trigger has to be the name of.
typedef enum {
    NAMES_NONE, // it takes no name
    NAMES_AREAS,
    NAMES_PICKUPS,
    NAMES_PLATES,
    NAMES_BARRIERS, // gates and doors
    NAMES_MORTALS,  // waves, enemies and breakable obstacles
    NAMES_WAVES,
    NAME_SORT_COUNT
} NameSort;

// `check` and the bot expect a condition to hold once a ship has dealt with its subject: entered
// the area, taken the pickup, pressed the plate or destroyed the mortals.
typedef struct {
    int hash_id; // stands for it in a level's hash, which saved records depend on: never changed
    NameSort subject;
    bool takes_seconds;    // its argument is the delay
    bool on_end;           // it fires when its condition stops holding, not when that starts
    bool repeats;          // it fires each time and takes no `every`; others fire once
    bool locks_in;         // the ship that sets it off leads, and no gate closes with it outside
    const char *why_never; // the advice of `check` when it never fires; NULL for the usual
} TriggerEventTraits;

typedef struct {
    int hash_id; // as above
    NameSort subject;
    bool takes_speaker; // before its text
    bool takes_text;
    bool cosmetic; // it never affects play, so the level's hash leaves it out
    bool spawns;   // it may bring its wave
    bool stops;    // its wave never comes again
    bool opens, closes;
} ActionTraits;

enum { ACTIONS_END_HASH_ID = 5 }; // follows a trigger's actions in the hash

typedef enum {
#define TRIGGER_EVENT(UPPER, ...) WHEN_##UPPER,
#include "level/trigger_event_table.h"
#undef TRIGGER_EVENT
    WHEN_COUNT
} TriggerEvent;

typedef enum {
#define TRIGGER_ACTION(UPPER, ...) DO_##UPPER,
#include "level/trigger_action_table.h"
#undef TRIGGER_ACTION
    DO_COUNT
} ActionType;

extern const char *const TRIGGER_EVENT_NAMES[WHEN_COUNT];
extern const char *const ACTION_NAMES[DO_COUNT];
extern const TriggerEventTraits TRIGGER_EVENT_TRAITS[WHEN_COUNT];
extern const ActionTraits ACTION_TRAITS[DO_COUNT];

typedef struct {
    ActionType verb;
    int name;            // an index into the level's names, or NO_NAME
    const char *text;    // "" unless it takes text
    int column;          // on the trigger's line
    const char *speaker; // NULL unless it takes one
} Action;

typedef struct {
    TriggerEvent when;
    int name;
    int delay; // ticks from the event to the actions
    int every; // ticks until they run again, or 0
    int first_action, action_count;
    int line, column;
} Trigger;

static inline const TriggerEventTraits *trigger_traits(const Trigger *trigger) {
    return &TRIGGER_EVENT_TRAITS[trigger->when];
}

static inline const ActionTraits *action_traits(const Action *action) {
    return &ACTION_TRAITS[action->verb];
}
