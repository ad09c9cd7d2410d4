#include "sim/ships/hook_aim.h"

#include "base/math/angle.h"
#include "sim/contact/slam.h"
#include "sim/enemies/abilities/abilities.h"
#include "sim/query.h"
#include "sim/ships/dash_aim.h"

#define THROW_SIGHT (14 * TILE)
#define NEAREST_TARGET (3.5f * TILE) // or a load would be thrown across the ship's nose
#define LEAST_THROW 1.0f
#define MOST_THROW 1.5f
#define WIND_UP_TICKS 60.0f

float hook_reach(const World *world, int player) {
    return ship_stat(world, player, STAT_DASH_DISTANCE) * ship_stat(world, player, STAT_LINE_REACH);
}

static Shape claw_of(const World *world, int player) {
    return shape_circle(world->players[player].body.shape.center, CLAW_RADIUS);
}

static bool can_be_bitten(const World *world, BodyRef entity) {
    return body_is_alive(world, entity) && !body_is_in_flight(world, entity) &&
           (entity.list == LIST_ENEMIES || body_mass(world, entity) > 0);
}

bool hook_can_swing(const World *world, int player, BodyRef body) {
    return body_mass(world, body) < HEAVY_MASS && slam_shove_speed(world, body, 1, player) > 0 &&
           (body.list == LIST_OBSTACLES ||
            !enemy_def(world, &world->enemies.items[body.slot])->boss);
}

static Bite bite_on(const World *world, int player, BodyRef entity) {
    return !hook_can_swing(world, player, entity) ? BITE_ANCHOR
           : entity.list == LIST_OBSTACLES        ? BITE_CARGO
                                                  : BITE_ENEMY;
}

// The claw flies over pits, as a shoved body does.
static HookAim cast(const World *world, int player, Vec2 direction, float reach) {
    const Shape claw = claw_of(world, player);
    const Vec2 motion = vec2_scale(direction, reach);
    const WallFilter walls = world_walls(world, BLOCKS_SHOVED);
    Hit hit;
    const bool walled = walls_sweep(&walls, &claw, motion, &hit) >= 0;
    HookAim aim = {.bite = walled ? BITE_ANCHOR : BITE_FLOOR, .direction = direction};
    float nearest = walled ? hit.t : 1;
    const int enemies = world->enemies.count;
    for (int i = 0; i < enemies + world->obstacles.count; i++) {
        const BodyRef entity =
            i < enemies ? (BodyRef){LIST_ENEMIES, i} : (BodyRef){LIST_OBSTACLES, i - enemies};
        if (!can_be_bitten(world, entity) ||
            !shape_sweep(&claw, motion, &body_view(world, entity)->shape, &hit) ||
            hit.t >= nearest || vec2_dot(motion, hit.normal) >= 0)
            continue;
        nearest = hit.t;
        aim =
            (HookAim){bite_on(world, player, entity), direction, .has_body = true, .body = entity};
    }
    aim.end = vec2_add_scaled(claw.center, motion, nearest);
    return aim;
}

// Only an enemy that can be shoved draws the claw.
static HookAim cast_with_assist(const World *world, int player, float degrees, float reach) {
    const Vec2 wanted = angle_vector(degrees);
    const HookAim straight = cast(world, player, wanted, reach);
    if (straight.has_body)
        return straight;
    const Shape claw = claw_of(world, player);
    float least = 180;
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        const BodyRef entity = {LIST_ENEMIES, i};
        if (!can_be_bitten(world, entity) || slam_shove_speed(world, entity, 1, player) == 0 ||
            vec2_distance(enemy->body.shape.center, claw.center) > reach + enemy->body.shape.half.x)
            continue;
        const float bend = dash_bend_toward(&claw, wanted, enemy);
        if (fabsf(bend) < fabsf(least) &&
            world_line_is_clear(world, BLOCKS_SHOVED, claw.center, enemy->body.shape.center))
            least = bend;
    }
    if (fabsf(least) > ship_stat(world, player, STAT_DASH_ASSIST))
        return straight;
    const HookAim bent = cast(world, player, vec2_rotate(wanted, least), reach);
    return bent.has_body && bent.body.list == LIST_ENEMIES ? bent : straight;
}

HookAim hook_aim(const World *world, int player, float degrees) {
    HookAim aim = cast_with_assist(world, player, degrees, hook_reach(world, player));
    if (aim.bite == BITE_FLOOR)
        aim.end =
            vec2_approach(claw_of(world, player).center, aim.end,
                          ship_stat(world, player, STAT_DASH_DISTANCE) + SHIP_HALF + CLAW_RADIUS);
    return aim;
}

bool hook_load(const World *world, int player, BodyRef *load) {
    const TowLine *line = &world->players[player].line;
    *load = (BodyRef){line->tows_cargo ? LIST_OBSTACLES : LIST_ENEMIES, line->load.slot};
    return (line->state == LINE_BITING || line->state == LINE_SWINGING) &&
           load->slot < (line->tows_cargo ? world->obstacles.count : world->enemies.count) &&
           body_is_alive(world, *load) &&
           group_handle(world, body_group(world, *load), load->slot).generation ==
               line->load.generation;
}

Vec2 hook_line_end(const World *world, int player, float between_ticks) {
    BodyRef load;
    return hook_load(world, player, &load) ? body_position(body_view(world, load), between_ticks)
                                           : world->players[player].line.anchor;
}

Vec2 hook_throw_target(const World *world, int player) {
    const Player *ship = &world->players[player];
    const HookAim aim = cast(world, player, angle_vector(ship->aim), THROW_SIGHT);
    if (vec2_distance(aim.end, ship->body.shape.center) < NEAREST_TARGET)
        return vec2_add_scaled(ship->body.shape.center, aim.direction, NEAREST_TARGET);
    return aim.has_body ? body_view(world, aim.body)->shape.center : aim.end;
}

float hook_throw_strength(const TowLine *line) {
    return lerp_float(LEAST_THROW, MOST_THROW, min_float((float)line->age / WIND_UP_TICKS, 1));
}
