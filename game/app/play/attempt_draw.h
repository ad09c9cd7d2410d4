// Draws an attempt: the world, the HUD with the player's own key labels, and the inspector.
#pragma once

#include "app/play/attempt.h"

typedef struct {
    bool hud, crosshair;
    const char *note; // a line for the HUD, or NULL
    const int *purse; // as in HudInfo
} AttemptView;

// Also stores the frame's lens in the attempt, for mouse aim and sound.
void attempt_draw(Attempt *attempt, App *app, AttemptView view);
