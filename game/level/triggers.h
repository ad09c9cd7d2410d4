// A level's triggers, and what each event and action is like. The reader, the simulation, `check`,
// the bot and the editor ask the traits, and never which event or action it is. The rows are in
// trigger_event_table.h and trigger_action_table.h.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// What a name in a trigger or a property has to be the name of.
typedef enum {
    NAMES_NONE, // it takes no name
    NAMES_AREAS,
    NAMES_PICKUPS,
    NAMES_PLATES,
    NAMES_BARRIERS, // gates and doors
    NAMES_MORTALS,  // waves, enemies, spawners and breakable obstacles
    NAMES_WAVES,
    NAMES_FINDS,    // secrets and checkpoints
    NAMES_COUNTERS, // what an action adds to or sets
    NAMES_SWITCHES, // gates, doors and machinery
    NAMES_RUNNERS,  // waves and machinery
    NAMES_PLACES,   // teleporters, checkpoints and areas
    NAMES_PATHS,
    NAMES_SOLIDS, // waves, enemies and the obstacles that bodies hit
    NAME_SORT_COUNT
} NameSort;

// The number that follows an event or an action, after any name.
typedef enum {
    NUMBER_NONE,
    NUMBER_SECONDS, // ticks, once compiled
    NUMBER_VALUE,   // of a counter
    NUMBER_STEP,    // the same, but 1 when it is left out
    NUMBER_PERCENT,
    NUMBER_PHASE, // from 1
    NUMBER_LEFT,  // of the living
    NUMBER_SORT_COUNT
} NumberSort;

enum { MAX_COUNTER = 1000000 }; // a counter stays within this on either side of 0

// `check` and the bot expect a condition to hold once a ship has dealt with its subject: entered
// the area, taken the pickup, pressed the plate or destroyed the mortals.
typedef struct {
    int hash_id; // stands for it in a level's hash, which saved records depend on: never changed
    NameSort subject;
    NumberSort number;
    bool optional_name;    // without one it is about anything
    bool any_boss;         // `boss` compiles to NO_NAME, unless something has that name
    bool on_end;           // it holds from when its condition ends until that starts again
    bool momentary;        // each tick in which it holds is a new event
    bool at_will;          // a ship brings it about anywhere, or refrains
    bool repeats;          // its trigger fires each time and takes no `every`; others fire once
    bool locks_in;         // the ship that sets it off leads, and no gate closes with it outside
    const char *why_never; // the advice of `check` when it never fires; NULL for the usual
} TriggerEventTraits;

typedef struct {
    int hash_id; // as above
    NameSort subject;
    NumberSort number;
    bool takes_speaker; // before its text, if the level gives one
    bool takes_text;    // which the player reads
    bool optional_text;
    bool takes_piece; // of music, whose name is its text
    bool cosmetic;    // it never affects play, so the level's hash leaves it out
    bool waits;       // the actions after it run later
    bool spawns;      // it may bring its wave
    bool stops;       // its wave cannot come, or its machinery stands still,
    bool starts;      // until this. An action with both of these, or of the next two, toggles
    bool opens, closes;
    bool adds, sets; // its counter
    bool teleports;  // the ships to its place
    bool wins, loses;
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
    const char *text;    // "" unless it takes text or a piece
    int column;          // on the trigger's line
    const char *speaker; // NULL unless it takes one, and "" when the level gives none
    int number;
} Action;

enum { MAX_CONDITIONS = 8 };

typedef struct {
    TriggerEvent when;
    int name;
    int number;
    bool negated;
    bool alternative; // `or` comes before it, so it begins a new group of `and`s
    int column;
} Condition;

typedef struct {
    Condition conditions[MAX_CONDITIONS];
    int condition_count; // at least 1
    int delay;           // ticks from the event to the actions. A lone `time` is compiled into it
    int every;           // ticks until they run again, or 0
    bool repeats;        // it fires each time that its event happens
    int first_action, action_count;
    int line, column;
} Trigger;

typedef uint32_t ConditionSet; // a bit for each of a trigger's conditions

static inline const TriggerEventTraits *condition_traits(const Condition *condition) {
    return &TRIGGER_EVENT_TRAITS[condition->when];
}

static inline bool condition_locks_in(const Condition *condition) {
    return condition_traits(condition)->locks_in && !condition->negated;
}

static inline const ActionTraits *action_traits(const Action *action) {
    return &ACTION_TRAITS[action->verb];
}

// `met` has the conditions that are met, with any `not` already applied. Returns those of them
// that are in a group whose conditions are all met: none when the trigger as a whole is not.
ConditionSet trigger_groups_met(const Trigger *trigger, ConditionSet met);

// True for `on start` and `on time`, which fire `delay` ticks into the level whatever happens.
bool trigger_is_timed(const Trigger *trigger);
