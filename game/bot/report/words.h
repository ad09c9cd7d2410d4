// Names the things of a level, and the bot's tasks, for the sentence of a BotStop.
#pragma once

#include "bot/planning/tasks.h"
#include "bot/report/stop.h"

StopThing thing_of_kind(const char *kind);
StopThing thing_of_object(const World *world, int object);
StopThing thing_of_obstacle(const World *world, const Obstacle *obstacle);
StopThing thing_of_trigger(const Trigger *trigger);
StopThing thing_of_task(const World *world, const Task *task);

// As in "the gate 'north' (line 9)", or "a gunner" for a thing that has no line.
void thing_describe(const StopThing *thing, Text *out);

// Adds the first condition that the trigger still waits for, as in " for want of `dead guards`".
void trigger_describe_wait(const World *world, const Trigger *trigger, Text *out);

// As in "reach", "take" or "destroy".
const char *task_verb(const Task *task);
