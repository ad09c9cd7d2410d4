// The heads-up display shows status, the goal, hints, edge markers and the minimap. Call hud_reset
// for a new world, hud_tick after every tick, and hud_draw for every frame.
#pragma once

#include "view/frame.h"
#include "view/hud/info.h"

typedef struct Hud Hud;

Hud *hud_create(void);
void hud_free(Hud *hud);
void hud_reset(Hud *hud, const World *world);
void hud_tick(Hud *hud, const World *world);
void hud_draw(Hud *hud, const Frame *frame, const HudInfo *info);
