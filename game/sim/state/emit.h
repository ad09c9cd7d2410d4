// Adds to the events of this tick, which the view turns into sound and effects.
#pragma once

#include "sim/world.h"

// Each sets the event's tick. When the list fills up, the least important events are the first
// to be dropped.
void emit_event(World *world, Event event);
void emit_event_at(World *world, EventType type, Vec2 position, int kind);
void emit_player_event(World *world, EventType type, int player);
