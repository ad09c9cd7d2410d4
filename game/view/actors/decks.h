// The floors that lie over a drop: bridges and ferries.
#pragma once

#include "view/frame.h"

// The drop under it, which is drawn with the pits.
Aabb deck_hole(const World *world, const Obstacle *fixture);

// Call after the pits are drawn.
void decks_draw(const Frame *frame);

// One that is not in play, for the editor.
void deck_draw_object(Canvas *canvas, const ObstacleDef *def, const LevelObject *object,
                      Color tint);
