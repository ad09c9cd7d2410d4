// An arena whose ship has one upgrade that the test writes.
#pragma once

#include "sim/arena.h"

// `lines` are the upgrade's keys, and may go on with further sections. With NULL it has none.
Arena *arena_fitted(const char *level_text, const char *lines);

// The shipped definitions with these sections over them. Call defs_free.
Defs *defs_with(const char *sections);

float arena_damage_dealt(const Arena *arena);
