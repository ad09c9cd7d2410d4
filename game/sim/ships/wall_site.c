#include "sim/ships/wall_site.h"

#include "sim/contact/slam.h"
#include "sim/enemies/boss_pushout.h"
#include "sim/enemies/boss_stagger.h"
#include "sim/query.h"

#define HALF_THICKNESS 8.0f
#define SHORTEST TILE
#define CLEARANCE 1.0f
#define LOOK_AHEAD 1.3f             // times the dash's distance, since enemies come to meet it
#define NEAREST_ANVIL (2.5f * TILE) // from the enemy that is shoved
#define FURTHEST_ANVIL (5 * TILE)
#define RUN_OUT (1.5f * TILE)      // from the last of a pack to the anvil
#define NEAR_ENOUGH (1.25f * TILE) // a wall this far beyond the anvil will do in its place
#define PACK_HALF_WIDTH (1.5f * TILE)

bool wall_site_is_near(const Shape *wall, const Shape *shape, float gap) {
    return aabb_overlap(aabb_grown(shape_bounds(wall), gap), shape_bounds(shape));
}

bool wall_site_fears(const World *world, const Obstacle *obstacle) {
    const FixtureTraits *traits = obstacle_traits(world, obstacle);
    return obstacle->alive && (traits->moving_wall || traits->follows_path);
}

bool wall_site_way_out(const World *world, const Shape *wall, BodyRef body, Vec2 *way_out) {
    const Shape *shape = &body_view(world, body)->shape;
    const Vec2 across = wall->half.x < wall->half.y ? vec2(1, 0) : vec2(0, 1);
    const float offset = vec2_dot(vec2_sub(shape->center, wall->center), across);
    const float clear = vec2_dot(vec2_add(wall->half, shape->half), across) + CLEARANCE;
    for (int i = 0; i < 2; i++) {
        *way_out = vec2_scale(across, ((offset < 0) == (i == 0) ? -clear : clear) - offset);
        if (body_try_move(world, body, shape->center, *way_out).contact_count == 0)
            return true;
    }
    return false;
}

// A wall that is being fitted: it reaches from `low` to `high` along its line.
typedef struct {
    Vec2 center, along;
    float low, high;
} Stretch;

static Shape shape_of(const Stretch *stretch) {
    const float half = (stretch->high - stretch->low) / 2;
    return shape_rect(vec2_add_scaled(stretch->center, stretch->along, stretch->low + half),
                      stretch->along.x != 0 ? vec2(half, HALF_THICKNESS)
                                            : vec2(HALF_THICKNESS, half));
}

static void stop_short_of(Stretch *stretch, const Shape *shape, float gap) {
    const Shape wall = shape_of(stretch);
    if (!wall_site_is_near(&wall, shape, gap))
        return;
    const float at = vec2_dot(vec2_sub(shape->center, stretch->center), stretch->along);
    const float reach = vec2_dot(shape->half, stretch->along) + gap + CLEARANCE;
    if (at > (stretch->low + stretch->high) / 2)
        stretch->high = max_float(at - reach, stretch->low);
    else
        stretch->low = min_float(at + reach, stretch->high);
}

static bool makes_way(const World *world, const Shape *wall, const Enemy *enemy) {
    const EnemyDef *def = enemy_def(world, enemy);
    Vec2 unused;
    return enemy_is_present(enemy) && def->mass > 0 && def->mass < HEAVY_MASS && !def->boss &&
           wall_site_way_out(world, wall, enemy_ref(world, enemy), &unused);
}

static void stop_short_of_bodies(const World *world, Stretch *stretch) {
    const Shape whole = shape_of(stretch);
    for (int i = 0; i < world->setup.player_count; i++)
        stop_short_of(stretch, &world->players[i].body.shape, 0);
    for (int i = 0; i < world->obstacles.count; i++) {
        const Obstacle *obstacle = &world->obstacles.items[i];
        if (wall_site_fears(world, obstacle))
            stop_short_of(stretch, &obstacle->body.shape, MACHINE_GAP);
        else if (obstacle->alive && obstacle_def(world, obstacle)->mass > 0)
            stop_short_of(stretch, &obstacle->body.shape, 0);
    }
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        if (enemy->alive && wall_site_is_near(&whole, &enemy->body.shape, 0) &&
            !makes_way(world, &whole, enemy))
            stop_short_of(stretch, &enemy->body.shape, 0);
    }
}

// The wall stands across `direction`, as nearly as an AABB can, and grows both ways from `center`
// until it meets what blocks those `layers`.
static WallSite fit(const World *world, int player, SiteSort sort, Vec2 center, Vec2 direction,
                    uint32_t layers) {
    const WallFilter walls = world_walls(world, layers);
    const Shape block = shape_rect(center, vec2(HALF_THICKNESS, HALF_THICKNESS));
    if (walls_overlap(&walls, &block))
        return (WallSite){.sort = SITE_NONE};
    const Vec2 along = fabsf(direction.x) >= fabsf(direction.y) ? vec2(0, 1) : vec2(1, 0);
    const float growth = ship_stat(world, player, STAT_WALL_LENGTH) / 2 - HALF_THICKNESS;
    float ends[2];
    for (int i = 0; i < 2; i++) {
        Hit hit;
        const bool meets =
            walls_sweep(&walls, &block, vec2_scale(along, i ? growth : -growth), &hit) >= 0;
        ends[i] = HALF_THICKNESS + growth * (meets ? hit.t : 1);
    }
    Stretch stretch = {center, along, -ends[0], ends[1]};
    if (stretch.high - stretch.low >= SHORTEST)
        stop_short_of_bodies(world, &stretch);
    return (WallSite){stretch.high - stretch.low >= SHORTEST ? sort : SITE_NONE,
                      shape_of(&stretch)};
}

// Behind the pack that the enemy leads, and out of the dash's own way.
static float anvil_distance(const World *world, int player, Vec2 from, Vec2 shove) {
    const Vec2 ship = world->players[player].body.shape.center;
    float distance = max_float(NEAREST_ANVIL, ship_stat(world, player, STAT_DASH_DISTANCE) +
                                                  RUN_OUT - vec2_distance(ship, from));
    for (int i = 0; i < world->enemies.count; i++) {
        const Vec2 offset = vec2_sub(world->enemies.items[i].body.shape.center, from);
        const float ahead = vec2_dot(offset, shove);
        if (enemy_is_present(&world->enemies.items[i]) && ahead < FURTHEST_ANVIL &&
            fabsf(vec2_cross(offset, shove)) < PACK_HALF_WIDTH)
            distance = max_float(distance, min_float(ahead + RUN_OUT, FURTHEST_ANVIL));
    }
    return distance;
}

// A boss, or anything else that only a missile can slam.
static bool would_reach_stronghold(const World *world, BodyRef missile, Vec2 flight) {
    const Shape *shape = &body_view(world, missile)->shape;
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        const EnemyDef *def = enemy_def(world, enemy);
        Hit hit;
        if (i != missile.slot && enemy_is_present(enemy) &&
            (def->boss || (enemy->plating > 0 && (def->mass == 0 || def->mass >= HEAVY_MASS))) &&
            shape_sweep(shape, flight, &enemy->body.shape, &hit))
            return true;
    }
    return false;
}

// A boss that is on its way to a pit must not be stopped.
static bool gets_an_anvil(const World *world, BodyRef body) {
    if (body.list != LIST_ENEMIES)
        return false;
    const Enemy *enemy = &world->enemies.items[body.slot];
    return body_is_staggered(world, body)
               ? !pushout_has_begun(world, enemy)
               : body_mass(world, body) < HEAVY_MASS && !enemy_def(world, enemy)->boss;
}

// None is built where the level has something better: a wall as near, or a pit, a fixture or a boss
// that the enemy would reach.
bool wall_site_anvil(const World *world, int player, BodyRef body, Vec2 shove, Shape *anvil) {
    if (!gets_an_anvil(world, body))
        return false;
    const Shape *target = &body_view(world, body)->shape;
    const float distance = body_is_staggered(world, body)
                               ? target->half.x + NEAREST_ANVIL
                               : anvil_distance(world, player, target->center, shove);
    const float flight =
        (slam_shove_speed(world, body, 1, player) - MIN_SHOVE_SPEED) / (1 - SHOVE_DRAG);
    const float sight = max_float(flight, distance + NEAR_ENOUGH);
    const bool flies = body_group(world, body) == GROUP_FLYER;
    const WallFilter walls = world_walls(world, flies ? BLOCKS_FLYERS : BLOCKS_WALKERS);
    Hit hit;
    const int wall =
        walls_raycast(&walls, target->center, vec2_add_scaled(target->center, shove, sight), &hit);
    if (wall >= 0 && (hit.t * sight < distance + NEAR_ENOUGH || solids_owner(world, wall) >= 0))
        return false;
    if (would_reach_stronghold(world, body, vec2_scale(shove, sight)))
        return false;
    // A pit does not take a flyer, so its wall may hang over one.
    const WallSite site =
        fit(world, player, SITE_ANVIL, vec2_add_scaled(target->center, shove, distance), shove,
            flies ? BLOCKS_SHOVED : BLOCKS_WALKERS);
    *anvil = site.shape;
    return site.sort != SITE_NONE;
}

DashAim wall_site_aim(const World *world, int player) {
    return dash_aim(world, player, LOOK_AHEAD);
}

WallSite wall_site(const World *world, int player, const DashAim *aim) {
    Shape anvil;
    if (aim->hits && wall_site_anvil(world, player, aim->body, aim->shove, &anvil))
        return (WallSite){SITE_ANVIL, anvil};
    const Vec2 ship = world->players[player].body.shape.center, way = aim->direction;
    const float back =
        (SHIP_HALF + HALF_THICKNESS + 3 * CLEARANCE) / max_float(fabsf(way.x), fabsf(way.y));
    const Vec2 center = vec2_add_scaled(ship, way, -back);
    return world_line_is_clear(world, BLOCKS_WALKERS, ship, center)
               ? fit(world, player, SITE_BEHIND, center, way, BLOCKS_WALKERS)
               : (WallSite){.sort = SITE_NONE};
}
