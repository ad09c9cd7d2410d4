// Where a mason's dash would leave its wall. The trick, its preview and the bot all ask here, so
// they agree.
#pragma once

#include "sim/ships/dash_aim.h"

#define MACHINE_GAP (1.25f * TILE) // a built wall keeps this far from a crusher or a moving wall

typedef enum {
    SITE_NONE,   // there is no room
    SITE_BEHIND, // across the ship's wake, as cover
    SITE_ANVIL,  // beyond the enemies that the dash shoves, for them to slam into
} SiteSort;

typedef struct {
    SiteSort sort;
    Shape shape; // cut short where something is in the way
} WallSite;

// The aim that a dash which starts now is sited by. It looks a little further than the dash goes.
DashAim wall_site_aim(const World *world, int player);

WallSite wall_site(const World *world, int player, const DashAim *aim);

// False when a dash that shoves the body that way would get no wall beyond it.
bool wall_site_anvil(const World *world, int player, BodyRef body, Vec2 shove, Shape *anvil);

// True when the shape's box comes within `gap` of the wall.
bool wall_site_is_near(const Shape *wall, const Shape *shape, float gap);

// The move that takes a body out through one of the wall's long faces. False when there is none.
bool wall_site_way_out(const World *world, const Shape *wall, BodyRef body, Vec2 *way_out);

// True for a crusher or a moving wall.
bool wall_site_fears(const World *world, const Obstacle *obstacle);
