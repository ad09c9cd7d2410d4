// How a tick tells the outside what happened: events for the view, marks for the hitbox overlay.
#pragma once

#include "sim/groups.h"

void report(World *world, Event event);
void report_at(World *world, EventType type, Vec2 position, int kind);
void report_player(World *world, EventType type, int player);
void report_mark(World *world, MarkType type, Group group, Vec2 from, Vec2 vector);
