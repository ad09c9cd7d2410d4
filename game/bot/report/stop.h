// Says why the bot lost a level or did not finish it: where it stopped, what it was trying to do,
// and what kept it from that.
#pragma once

#include "bot/report/watch.h"

typedef enum {
    STOP_NONE, // it won
    STOP_DESTROYED,
    STOP_CORE_LOST,
    STOP_TRIGGER, // a `lose` action ran
    STOP_OUT_OF_TIME,
    STOP_NO_GOAL,
    STOP_SHUT_OUT, // by a gate or a door
    STOP_NO_WAY,
    STOP_PUSHED_BACK, // by a belt, a fan or a `teleport` action
    STOP_BLOCKED,     // by something that moves, or that it could not break
    STOP_CANNOT_HURT,
    STOP_WAITING, // for a wave or a trigger that never came
    STOP_STUCK,
    STOP_REASON_COUNT
} StopReason;

extern const char *const STOP_REASON_NAMES[STOP_REASON_COUNT];

// Something in the level. Its `kind` is "" when there is none.
typedef struct {
    char kind[NAME_SIZE]; // such as "exit", "gate", "gunner" or "trigger"
    char name[NAME_SIZE]; // its name=, or ""
    int line, column;     // in the level's file, or 0
    bool has_position;
    Vec2 position;
} StopThing;

enum { STOP_SENTENCE_SIZE = 640 };

typedef struct {
    StopReason reason;
    int tick;
    Vec2 position;   // of the ship, in world units
    const char *aim; // what it was trying to do to `target`, such as "reach"; "" for nothing
    StopThing target;
    StopThing cause;
    char sentence[STOP_SENTENCE_SIZE]; // in English, and begins with "the bot"
} BotStop;

// For a world that the bot has played. Without a `watch`, a level that is still undecided counts as
// out of time, unless there is no way to its goal.
BotStop bot_explain(const World *world, const BotWatch *watch);

// The thing to point at in the level's file: the cause, or else the target.
const StopThing *bot_stop_culprit(const BotStop *stop);
