// A panel with the killer's picture, what it did, and a tip.
#pragma once

#include "app/app.h"
#include "session/defeat.h"

#define DEFEAT_CARD_HEIGHT 100.0f

// In a taller area, the picture and the text are larger.
void defeat_card_draw(App *app, const Defeat *defeat, Aabb area);
