// The icon, colour and words that say what kind of thing is to be done.
#pragma once

#include "view/hud/draw.h"

typedef struct {
    SpriteId symbol;
    Color color;
    Phrase order;  // such as "Clear the way"
    Phrase status; // the same, or a count such as "3 left"
} ChoreLook;

// False when the chore has no target that the player may be shown.
bool chore_look(const HudContext *context, const Chore *chore, ChoreLook *look);

// Draws the icon at a size that fits a circle of that radius.
void chore_draw_icon(const HudContext *context, const ChoreLook *look, Vec2 center, float radius);
