// This module draws each ship's hull, pulse, dashes and weapons, and the keys that the players
// share. A single player has two large panels on the left. In co-op each player has a card along
// the bottom.
#pragma once

#include "view/hud/draw.h"

void status_draw(const HudContext *context);
void status_draw_alarm(const HudContext *context);
