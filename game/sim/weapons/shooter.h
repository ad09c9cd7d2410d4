// Who fires a shot, with what and from where.
#pragma once

#include "base/math/vec2.h"

typedef struct {
    int player, weapon;
    Vec2 from;
    bool extra; // an effect fires it, and not the ship's gun
} Shooter;
