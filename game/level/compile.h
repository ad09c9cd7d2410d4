// The steps of level_compile that have files of their own.
#pragma once

#include "level/format/blueprint.h"

typedef struct {
    Level *level;
    const Blueprint *blueprint;
    StringIndex names;
} Compiler;

const char *compile_keep(Level *level, const char *string); // a copy that it owns; NULL gives ""
int compile_ticks(float seconds);
int compile_name(const Compiler *compiler, const char *name); // NULL gives NO_NAME

// Fills `objects`, `paths` and `name_sorts`.
void compile_objects(const Compiler *compiler, const ThingList *things);

// Fills `triggers` and `actions`, after the objects.
void compile_triggers(const Compiler *compiler);

// Fills in `solid` and the walls from the map and the sorted objects. A wall object on whole tiles
// leaves `objects` and becomes part of the map, so that both ways to write it play alike.
void compile_walls(Level *level, const Blueprint *blueprint);

Hash compile_hash(const Level *level); // of the level by itself

// The hash of the changed definitions that it can meet in play, or 0 when all of those are stock.
Hash compile_hash_changes(const Level *level);
