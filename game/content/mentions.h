// Finds the kinds that a section brings into play, such as what an enemy spawns and fires.
#pragma once

#include "content/changes.h"
#include "content/sections.h"

typedef LIST(KindRef) KindList;

// Each appears once. The caller frees `items`.
KindList section_mentions(const Defs *defs, const DefSection *section);
