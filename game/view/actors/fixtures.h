// This module draws the obstacles that are rects of any size: glass, mirrors, doors, gates,
// crushers, conveyors and pits.
#pragma once

#include "view/actors/common.h"

void fixtures_draw_floor(const Frame *frame);
void fixture_draw(const Frame *frame, const Obstacle *obstacle, DrawPass pass);
void fixture_draw_object(Canvas *canvas, const ObstacleDef *def, const LevelObject *object,
                         Color tint);
