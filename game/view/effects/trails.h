// This module emits the continuous effects, which no event starts: exhaust, dash and bullet trails,
// sparks from shoved or burning bodies, and the explosions on a dying boss.
#pragma once

#include "view/effects/context.h"

void trails_tick(EffectContext *context);
