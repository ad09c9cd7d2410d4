// The radio shows what a trigger's `say` has a speaker say, while play goes on. Lines that come
// together wait their turn.
#pragma once

#include "view/hud/draw.h"

// `action` is an index into the level's actions.
void radio_add(Radio *radio, int action);
void radio_tick(Radio *radio, const Level *level);

// Returns the y at which the next message above it should end.
float radio_draw(const HudContext *base, float bottom);
