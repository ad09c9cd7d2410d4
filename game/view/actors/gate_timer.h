// The stopwatch on a timed gate or door. It shows the whole time while the gate is shut, and the
// time that is left while it is open.
#pragma once

#include "view/actors/common.h"

void gate_timer_draw(const Frame *frame, const Obstacle *gate, DrawPass pass);
void gate_timer_draw_object(Canvas *canvas, const ObstacleDef *def, const LevelObject *object,
                            Color tint);
