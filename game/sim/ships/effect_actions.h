// What each row of content/ship/effect_table.h does.
#pragma once

#include "sim/world.h"

void effect_run(World *world, const ShipEffect *effect, const CueCall *call);
