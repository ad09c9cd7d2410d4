// A rect of wind: a row of fans in the floor along its upwind edge, and streaks in the air.
#pragma once

#include "view/actors/common.h"

void fans_draw_floor(const Frame *frame);
void fan_draw_wind(const Frame *frame, const Obstacle *fan); // additive
void fan_draw_object(Canvas *canvas, const ObstacleDef *def, const LevelObject *object, Color tint);
