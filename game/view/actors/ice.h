// Sheets of ice. Those that touch join up, with frost round the whole.
#pragma once

#include "view/actors/common.h"

void ice_draw(const Frame *frame);
void ice_draw_sheet(Canvas *canvas, const ObstacleDef *def, Aabb area, Color tint);
