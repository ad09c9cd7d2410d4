// The mason's trick: a plain dash that leaves a wall.
#include "sim/contact/slam.h"
#include "sim/query.h"
#include "sim/ships/built_wall.h"
#include "sim/ships/dash.h"
#include "sim/ships/tricks.h"
#include "sim/ships/wall_site.h"

static bool update(World *world, int index) {
    const Player *player = &world->players[index];
    const bool dashing = dash_update(world, index);
    // The ship has not moved yet, so the site is the one that the preview showed.
    if (player->dashing == ship_whole(world, index, STAT_DASH_TIME)) {
        const DashAim aim = wall_site_aim(world, index);
        const WallSite site = wall_site(world, index, &aim);
        if (site.sort != SITE_NONE)
            built_wall_raise(world, index, site.shape);
    }
    return dashing;
}

// A dash can ram what its aim did not foresee, as when it slides along a pit or an enemy flies into
// it. That enemy gets its wall now. One that has a wall ahead of it gets no other.
static void meets_body(World *world, int index, BodyRef entity) {
    const Player *player = &world->players[index];
    const Vec2 shove = dash_shove_direction(world, index, player->body.shape.center,
                                            player->dash_direction, entity);
    Shape anvil;
    const bool builds = !vec2_is_zero(shove) && !dash_goes_through(world, index, entity) &&
                        slam_shove_speed(world, entity, 1, index) > 0 &&
                        wall_site_anvil(world, index, entity, shove, &anvil);
    dash_meets_body(world, index, entity);
    if (builds)
        built_wall_raise(world, index, anvil);
}

const TrickHooks WALL_HOOKS = {update, meets_body, dash_meets_wall, dash_bounces};
