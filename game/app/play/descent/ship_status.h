// What a ship has between two levels: its hull with the dents, its weapons and its build.
#pragma once

#include "app/app.h"

// From the top of `area`, which is at least 250 x 84. The build takes what is left of it.
void ship_status_draw(App *app, const Run *run, int player, Aabb area);

// The same in one line, which is at least 700 x 44.
void ship_status_draw_line(App *app, const Run *run, int player, Aabb area);

// A ship in flight, with its exhaust. `thrust` is from 0 to 1.
void ship_draw_flying(App *app, const Run *run, int player, Pose pose, float thrust);
