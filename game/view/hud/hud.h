// The heads-up display: status, goal, hints, edge markers and the minimap.
#pragma once

#include "view/frame.h"

// What the HUD cannot learn from the world. Zero gives the default keys and no crosshair.
typedef struct {
    // The first player's own keys or buttons, for {move}, {aim} and so on in hints.
    const char *move, *aim, *fire, *dash, *pulse, *swap;
    bool crosshair;
    Vec2 crosshair_pixel;
    int crosshair_player; // whose weapon it follows
    const char *note;     // a line such as "Depth 4" or "Assisted"; may be NULL
} HudInfo;

typedef struct Hud Hud;

Hud *hud_create(void);
void hud_free(Hud *hud);
void hud_reset(Hud *hud, const World *world);
void hud_tick(Hud *hud, const World *world);
void hud_draw(Hud *hud, const Frame *frame, const HudInfo *info);
