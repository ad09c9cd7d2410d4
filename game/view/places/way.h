// Finds the teleporter that the HUD's markers should lead to.
#pragma once

#include "view/places/secrecy.h"

// The first teleporter on the leading ship's way to the target, or NULL when it needs none or has
// no way. A way that is open now comes before one through shut gates or stopped teleporters.
const LevelObject *way_first_teleporter(const Secrecy *secrecy, const World *world, Vec2 target);
