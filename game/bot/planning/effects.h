// What a trigger's actions would do to the level as it stands now. Only wishes.c uses it.
#pragma once

#include "bot/planning/wishes.h"

typedef struct {
    bool wins;
    bool loses;   // at once, or without giving anything in return
    bool helps;   // it opens, spawns, switches, or counts toward something
    bool hinders; // it shuts, switches, or counts back
    bool undoes;  // it could shut or switch something, if the level stood otherwise
} Effects;

Effects effects_of(const Wishes *wishes, const World *world, const Trigger *trigger);

// Notes the gates that the trigger keeps opening by itself, for which there is no need to race.
void effects_note_reopening(Wishes *wishes, const World *world, int index);

// Notes that an open gate will shut, or a machine switch back, in that many ticks.
void effects_note_closing(Wishes *wishes, int ticks);

// Notes the counters that the trigger waits for, and what it is about to do by itself.
void effects_note_pending(Wishes *wishes, const World *world, int index);
