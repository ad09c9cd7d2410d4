// Finds text that the game cannot draw rightly. The canvas sets one glyph for each character, from
// left to right, which does not suit every script.
#pragma once

#include "level/format/blueprint.h"

typedef enum {
    SCRIPT_RIGHT_TO_LEFT, // such as Hebrew and Arabic
    SCRIPT_SHAPED,        // its letters join and change places, as in Devanagari
    SCRIPT_NO_FONT,
    SCRIPT_FAULT_COUNT
} ScriptFault;

// The first character of the text that has the fault, or 0.
uint32_t script_find_fault(const char *text, ScriptFault fault);

enum { MAX_MISSING_CHARACTERS = 10 };

// Remembers what it has warned of, since a whole file is often in one script. Zero it at first.
typedef struct {
    bool warned[SCRIPT_FAULT_COUNT];
    uint32_t missing[MAX_MISSING_CHARACTERS];
    int missing_count;
} ScriptChecker;

void script_check(ScriptChecker *checker, const char *text, Place place, Diagnostics *diagnostics);

// Both check every text that a level shows. `source` is in the .lvl format.
void script_check_blueprint(const Blueprint *blueprint, const Document *document,
                            Diagnostics *diagnostics);
void script_check_level(const Level *level, const char *path, const Text *source,
                        Diagnostics *diagnostics);
