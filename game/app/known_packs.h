// The places in which the game looks for a pack by its name.
#pragma once

#include "content/pack/installed.h"

// The packs in the user's packs/, then any in the user's levels/, then the shipped examples. The
// broken ones of all three are last. Free the list with installed_free.
InstalledPacks known_packs(void);
