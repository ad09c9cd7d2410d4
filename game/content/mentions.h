// Finds the kinds that a kind brings into play, such as an enemy's attacks and children.
#pragma once

#include "content/changes.h"

typedef LIST(KindRef) KindList;

// A kind may appear more than once. The caller frees `items`.
KindList kind_mentions(const Defs *defs, KindRef kind);
