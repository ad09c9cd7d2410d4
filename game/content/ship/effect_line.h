// Reads a line such as `on slam_kill: blast 52 damage=5+5, repair 1 chance=10%`.
#pragma once

#include "content/sections.h"

// Whether the key starts with the word `on`.
bool effect_line_is_one(const ConfigEntry *entry);

// Adds the line's effects. `can_stack` says whether a number may grow with each stack.
void effect_line_read(const DefReader *reader, const ConfigEntry *entry, bool can_stack,
                      ShipEffects *effects);
