// Edits the `levels` lines of one section of pack.def.
#pragma once

#include "editor/campaign/lineup.h"
#include "level/format/document.h"

typedef struct {
    const int *items; // indices into a lineup's files
    int count;
} LevelIndices;

typedef LIST(int) LineNumbers;

// The section lists `count` of the lineup's levels from `first`, and is to list `wanted`. A name
// keeps its spelling, and a line its comment. Lines that are left with nothing are not removed but
// added to `emptied`, so that the numbers of the others stay true.
void level_list_edit(Document *document, const Lineup *lineup, LevelGroup listed,
                     LevelIndices wanted, LineNumbers *emptied);

// Inserts `levels` lines from this line on, and returns how many it took.
int level_list_insert(Document *document, int line, const Lineup *lineup, LevelIndices wanted);

// A cursor at the start of the entry's value.
Scan entry_value_scan(const Document *document, const ConfigEntry *entry);
