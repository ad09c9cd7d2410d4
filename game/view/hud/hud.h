// The heads-up display shows status, the goal, hints, edge markers and the minimap. Call hud_reset
// for a new world, hud_tick after every tick, and hud_draw for every frame.
#pragma once

#include "view/frame.h"
#include "view/hud/info.h"

typedef struct Hud Hud;

Hud *hud_create(const Language *language); // which must outlive it
void hud_free(Hud *hud);
void hud_reset(Hud *hud, const World *world);
void hud_tick(Hud *hud, const World *world);
void hud_draw(Hud *hud, const Frame *frame, const HudInfo *info);

// The share of the screen's height that hints, signs and the radio reached up to in the last frame.
float hud_texts_height(const Hud *hud);

// The speaker whose line came up on the radio in the last tick, or NULL. A line may have waited.
const char *hud_new_speaker(const Hud *hud);

// Draws only this text, where and as the player would see it.
void hud_draw_sample(const Frame *frame, const HudInfo *info, HudSample sample);
