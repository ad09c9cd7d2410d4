// Tells the sections that a release has shipped, which are called stock, from changed ones.
#pragma once

#include "base/math/hash.h"
#include "content/sections.h"

// A hash of what the section itself says about play. The order of keys, spacing, case, comments,
// the spelling of numbers and cosmetic keys do not matter. Saves depend on it, so it must not
// change for a section that an earlier release could read.
Hash section_fingerprint(const DefSections *sections, const DefSection *section);

// Also true for a theme, and for a section that is like the one that it replaces, and changes only
// its look.
bool section_is_stock(const DefSections *sections, const DefSection *section);
