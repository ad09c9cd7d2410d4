// The mason's trick: a plain dash that leaves a wall.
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

const TrickHooks WALL_HOOKS = {update, dash_meets_body, dash_meets_wall, dash_bounces};
