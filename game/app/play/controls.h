// Turns a person's devices into commands for their ship, with aim assist and auto-fire.
#pragma once

#include "app/app.h"
#include "session/session.h"

typedef struct {
    Vec2 pointer;     // in world space
    float aim_assist; // 0 to 1; it helps sticks and keys, never the mouse
    bool auto_fire;   // fires while an enemy is near the aim
} AimOptions;

// `aim` is in degrees. The caller keeps it between ticks, because it holds when nothing aims.
Command controls_command(const World *world, int player, Intent intent, AimOptions options,
                         float *aim);

// Reads each player's device and submits their command for the next tick. `lens` is that of the
// last frame drawn, which is what the player aimed at. Before the first frame its scale is zero.
void controls_submit(App *app, Session *session, Lens lens, float aims[MAX_PLAYERS]);
