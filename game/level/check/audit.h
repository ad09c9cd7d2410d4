// Whether a level that reads can be won: what lies inside a wall, what a trigger names in vain, and
// what a ship of its real size can reach as keys, plates, waves and triggers open the way.
#pragma once

#include "level/format/blueprint.h"

typedef enum {
    AUDIT_STRICT,  // for `check` and the editor
    AUDIT_LENIENT, // for play: what would be an error is a warning
} Strictness;

// For a level compiled from `blueprint`, also after errors in reading: it then keeps to what those
// cannot have caused. False when it found the level at fault, whatever the strictness.
bool level_audit(const Level *level, const Blueprint *blueprint, const Document *document,
                 Strictness strictness, Diagnostics *diagnostics);

// For a level that came from another kind of file: messages have its lines, but do not quote them.
bool level_audit_imported(const Level *level, const char *path, const Defs *defs,
                          Strictness strictness, Diagnostics *diagnostics);

// level_parse and then level_audit, with the diagnostics of both in the order of their lines. NULL
// only for a level that does not read.
Level *level_check(const char *path, const char *bytes, size_t size, const Defs *defs,
                   Strictness strictness, Diagnostics *diagnostics);
