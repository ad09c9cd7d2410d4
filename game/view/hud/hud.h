// The heads-up display: status, goal, hints, edge markers and the minimap.
#pragma once

#include "view/frame.h"
#include "view/hud/info.h"

typedef struct Hud Hud;

Hud *hud_create(void);
void hud_free(Hud *hud);
void hud_reset(Hud *hud, const World *world);
void hud_tick(Hud *hud, const World *world);
void hud_draw(Hud *hud, const Frame *frame, const HudInfo *info);
