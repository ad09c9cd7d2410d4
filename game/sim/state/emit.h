// How a tick tells the outside what happened: events for the view, marks for the hitbox overlay.
#pragma once

#include "sim/contact/groups.h"

void emit_event(World *world, Event event);
void emit_event_at(World *world, EventType type, Vec2 position, int kind);
void emit_player_event(World *world, EventType type, int player);
void add_debug_mark(World *world, DebugMarkType type, Group group, Vec2 from, Vec2 vector);
