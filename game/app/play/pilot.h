// Between a person's controls and a ship: the aim, its assists, and what the pad feels.
#pragma once

#include "platform/input.h"
#include "view/frame.h"

typedef struct {
    Vec2 pointer;     // in world space
    float aim_assist; // 0 to 1; it helps sticks and keys, never the mouse
    bool auto_fire;   // fires while an enemy is in the sights
} PilotAids;

// `aim` is in degrees and is kept between ticks, since it stays when nothing aims.
Command pilot_command(const World *world, int player, Intent intent, PilotAids aids, float *aim);

typedef struct {
    float strength; // 0 to 1
    int milliseconds;
} Rumble;

// The strongest that the last tick's events give this player.
Rumble pilot_rumble(const World *world, int player);
