// What a death replay picks out in one frame. Everything else is dimmed.
#pragma once

#include "session/death/death_replay.h"
#include "view/frame.h"

typedef struct {
    const Defeat *defeat;
    const DeathTrace *trace;
    float time, ticks_left;
    DeathMoment now;
    bool has_threat, has_killer;
    Shape killer; // the whole of the enemy or obstacle
} Spotlight;

Spotlight spotlight_of(const DeathReplay *replay, const Defeat *defeat);

// Rises from 0 to 1 over the last `ticks` before the contact.
float spotlight_nearness(const Spotlight *spotlight, float ticks);

Color spotlight_victim_color(const Spotlight *spotlight, const Palette *palette);

void spotlight_dim_the_rest(const Spotlight *spotlight, const Frame *frame);
