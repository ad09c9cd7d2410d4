#include "bot/combat/positioning.h"

#include "base/math/angle.h"
#include "bot/combat/gun.h"
#include "bot/combat/slam.h"
#include "bot/fixtures.h"
#include "sim/query.h"

#define PROBE_DISTANCE (1.5f * TILE) // how far ahead each heading is scored
#define CROWDING_RADIUS (3.5f * TILE)
#define TIMID_RADIUS (5.5f * TILE) // the same, for a skill that backs off
#define GUARD_RADIUS (4 * TILE)    // how far the ship strays from a core at no cost
#define SHOVING_RANGE (1.75f * TILE)
#define FLANKING_RANGE (2.5f * TILE)

// The weights of a heading's score. One is comparable to a world unit of distance from the
// preferred range.
#define MOMENTUM_BONUS 22.0f
#define STANDING_COST 8.0f
#define CROWDING_COST 70.0f
#define NEAR_WALL_COST 12.0f
#define BLOCKED_COST 70.0f
#define FLANKING_BONUS 130.0f
#define NEAR_EXPLOSIVE_COST 45.0f

enum { CHOICE_TICKS = 5, DIRECTIONS = 12, TIMID_CHOICE_TICKS = 12, KEY_DIRECTIONS = 8 };

typedef struct {
    Vec2 center; // of the target
    float range;
    Vec2 open_side;
    bool has_run_up;
    Vec2 run_up;
} Standoff;

static Standoff choose_stance(const BotContext *context, AimTarget target, bool close_in) {
    Standoff stance = {.center = target.point, .range = gun_preferred_range(context)};
    if (close_in && !target.plated)
        stance.range = min_float(stance.range, 3 * TILE);
    if (target.type != TARGET_ENEMY) {
        stance.range = max_float(stance.range, target.blast + 1.5f * TILE);
        return stance;
    }
    const Enemy *enemy = &context->world->enemies.items[target.slot];
    const EnemyDef *def = enemy_def(context->world, enemy);
    stance.open_side = target_open_side(context->world, enemy);
    if (def->boss) {
        stance.center = enemy->body.shape.center;
        stance.range += enemy->body.shape.half.x;
        stance.open_side = vec2_scale(stance.open_side, target.shielded ? 1 : 0.4f);
    } else if (target.plated && context->traits->shoves) {
        stance.range = target.radius + SHOVING_RANGE;
        stance.open_side = vec2(0, 0);
    } else if (!vec2_is_zero(stance.open_side)) {
        stance.range = FLANKING_RANGE;
    }
    const bool pays = context->traits->seeks_slams && !context->core &&
                      context->ship->dash_charges > 0 && context->ship->hp > 1;
    const bool must = context->traits->shoves && (enemy->plating > 0 || enemy->staggered > 0) &&
                      (context->traits->seeks_slams || close_in || def->boss);
    stance.has_run_up = (pays || must) && slam_find_run_up(context, enemy, &stance.run_up);
    return stance;
}

static float crowding_cost(const BotContext *context, Vec2 spot) {
    const float radius = context->traits->backs_off ? TIMID_RADIUS : CROWDING_RADIUS;
    float cost = 0;
    for (int i = 0; i < context->perception->enemy_count; i++) {
        const SeenEnemy *seen = &context->perception->enemies[i];
        const Vec2 soon = vec2_add_scaled(seen_position(context, seen), seen->velocity, 8);
        const float closeness = max_float(1 - vec2_distance(soon, spot) / radius, 0);
        cost += CROWDING_COST * closeness * closeness;
    }
    return cost;
}

static float obstacle_cost(const BotContext *context, Vec2 spot) {
    const Shape ship = ship_at(context->position);
    float cost = 0;
    for (int i = 0; i < context->nearby_count; i++) {
        const Obstacle *obstacle = context->nearby[i];
        const float blast = fixture_blast_radius(context->world, obstacle);
        const float distance = vec2_distance(obstacle->body.shape.center, spot);
        Hit hit;
        if (blast > 0 && distance < blast + SHIP_HALF && context->traits->dodges)
            cost += NEAR_EXPLOSIVE_COST * (1.5f - distance / (blast + SHIP_HALF));
        if (distance < 3 * TILE && fixture_is_solid(context->world, obstacle) &&
            shape_sweep(&ship, vec2_sub(spot, context->position), &obstacle->body.shape, &hit))
            cost += BLOCKED_COST;
    }
    for (int i = 0; i < context->perception->crusher_count && context->traits->dodges; i++) {
        const Shape lane = wall_motion_lane(&context->perception->crushers[i]);
        cost +=
            vec2_distance(shape_nearest(&lane, spot), spot) < 1.5f * SHIP_HALF ? BLOCKED_COST : 0;
    }
    return cost;
}

// Gives up once the cost passes `limit`.
static float spot_cost(const BotContext *context, const Standoff *stance, AimTarget target,
                       Vec2 spot, float limit) {
    float cost = stance->has_run_up
                     ? 1.5f * vec2_distance(spot, stance->run_up)
                     : 0.7f * fabsf(vec2_distance(spot, stance->center) - stance->range) -
                           FLANKING_BONUS *
                               vec2_dot(stance->open_side, vec2_direction(stance->center, spot));
    if (context->core)
        cost +=
            max_float(vec2_distance(spot, context->core->body.shape.center) - GUARD_RADIUS, 0) / 2;
    cost += context->traits->dodges ? crowding_cost(context, spot) : 0;
    if (cost >= limit)
        return cost;
    const WallFilter walls = nav_grid_walls(context->grid, BLOCKS_WALKERS);
    const Shape surroundings = shape_rect(spot, vec2(1.25f * TILE, 1.25f * TILE));
    cost += walls_overlap(&walls, &surroundings) ? NEAR_WALL_COST : 0;
    cost += target_line_is_clear(context->grid, spot, target.point) ? 0 : BLOCKED_COST;
    return cost + obstacle_cost(context, spot);
}

Vec2 positioning_steer(Positioning *positioning, const BotContext *context, AimTarget target,
                       bool close_in) {
    if (context->world->progress.tick < positioning->next_choice)
        return positioning->heading;
    const Standoff stance = choose_stance(context, target, close_in);
    const Vec2 going =
        vec2_scale(context->ship->body.velocity, 1 / context->build->stats[STAT_SPEED]);
    // Circling is a form of dodging, so a skill that never dodges stands still and shoots, unless
    // it has to get round a shield.
    const float mobility = context->traits->dodges || target.shielded ? 1 : 0;
    float least =
        spot_cost(context, &stance, target, context->position, INFINITY) + mobility * STANDING_COST;
    const bool timid = context->traits->backs_off && !stance.has_run_up;
    *positioning = (Positioning){.next_choice = context->world->progress.tick +
                                                (timid ? TIMID_CHOICE_TICKS : CHOICE_TICKS),
                                 .lining_up = stance.has_run_up};
    const float first = timid ? 0 : angle_of(vec2_sub(stance.center, context->position));
    const int directions = timid ? KEY_DIRECTIONS : DIRECTIONS;
    for (int i = 0; i < directions; i++) {
        const Vec2 heading = angle_vector(first + 360.0f * (float)i / (float)directions);
        const Vec2 spot = vec2_add_scaled(context->position, heading, PROBE_DISTANCE);
        const float bias =
            (1 - mobility) * STANDING_COST - mobility * MOMENTUM_BONUS * vec2_dot(heading, going);
        const float cost = bias + spot_cost(context, &stance, target, spot, least - bias);
        if (cost < least &&
            nav_grid_is_clear(context->grid, SHIP_HALF - 1, context->position, spot) &&
            !context_forbids(context, context->position, spot)) {
            least = cost;
            positioning->heading = heading;
        }
    }
    return positioning->heading;
}
