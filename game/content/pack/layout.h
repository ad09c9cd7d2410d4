// Knows which files the game reads in each folder of a pack.
#pragma once

#include <stdbool.h>

#include "content/pack/pack.h"

// `name` starts at the pack's root.
bool layout_is_read(const char *name);
bool layout_is_level(const Pack *pack, const char *name);
bool layout_is_room(const char *name); // for generated levels

// Warns of each file that the game would ignore, and of each level that the campaign leaves out.
// Notes for people and the working files of Tiled draw no warning.
void layout_check(const Pack *pack, Diagnostics *diagnostics);
