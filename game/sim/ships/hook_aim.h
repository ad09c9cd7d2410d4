// What a hook's line would bite, and where its load would be thrown. The trick, its preview and the
// bot all ask here, so they agree.
#pragma once

#include "sim/contact/body.h"

#define CLAW_RADIUS 8.0f

typedef enum {
    BITE_FLOOR,  // nothing is in reach, so the line hauls the ship as far as a dash
    BITE_ANCHOR, // a wall, or an enemy that is too heavy to swing: the ship is reeled in
    BITE_CARGO,  // a crate or the like: a tap reels the ship into it, and a hold swings it
    BITE_ENEMY,  // it is swung
} Bite;

typedef struct {
    Bite bite;
    Vec2 direction; // bent toward an enemy that it would otherwise just miss
    Vec2 end;       // of the claw
    bool has_body;
    BodyRef body;
} HookAim;

float hook_reach(const World *world, int player);

// False for what is fixed, chained, heavy or a boss.
bool hook_can_swing(const World *world, int player, BodyRef body);

// For a line that is thrown now, at this angle.
HookAim hook_aim(const World *world, int player, float degrees);

// False when the line holds nothing, or what it held is gone.
bool hook_load(const World *world, int player, BodyRef *load);

// Where the claw is, while the line is out.
Vec2 hook_line_end(const World *world, int player, float between_ticks);

// What a load is thrown at: the first thing along the ship's aim.
Vec2 hook_throw_target(const World *world, int player);

// The strength of that throw, as slam_shove takes it. It grows during a swing.
float hook_throw_strength(const TowLine *line);
