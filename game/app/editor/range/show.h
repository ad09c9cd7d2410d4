// Runs the room in the window, with the scene and the sounds of ordinary play.
#pragma once

#include "app/editor/range/state.h"

// Takes the plan's definitions if it has any, and starts again where they differ from the last.
void show_use_plan(RangeScreen *range);

void show_restart(RangeScreen *range);
void show_tick(RangeScreen *range);

// Runs the ticks that are due, and draws the room in `area` of the page.
void show_run(RangeScreen *range, Aabb area);

// A click on the room, or accept, gives the keys and the pad to the ship.
void show_run_overlay(RangeScreen *range, Aabb area);

// The attack in progress, and the numbers of bullets and hits.
void show_draw_readings(RangeScreen *range, Aabb strip);
