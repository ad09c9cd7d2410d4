#include "bot/combat/shove_forecast.h"

#include "bot/fixtures.h"
#include "sim/contact/flight.h"
#include "sim/contact/slam.h"
#include "sim/enemies/abilities/abilities.h"

// Worths, in points of health.
#define KILL_WORTH 4.0f // for the dash, the hull and the ammunition that a slam kill gives back
#define PLATING_FACTOR 2.0f
#define BOSS_FACTOR 2.5f
#define COIL_WORTH 5.0f    // of sending a rubber enemy to the wall, where the next shove tells
#define BREACH_WORTH 30.0f // of breaking a cracked wall
#define HARM_WORTH (-1000.0f)

// Near enough to what a hit in a crowd does.
#define SPEED_KEPT 0.88f
#define DAMAGE_KEPT 0.65f
#define DEFLECTION 0.55f

enum { MOST_LEGS = 3 }; // of one body's flight

typedef struct {
    const BotContext *context;
    bool flying[MAX_SEEN_ENEMIES]; // or already hit
    bool blown[MAX_SEEN_ENEMIES];  // by the blast of an enemy
    const Enemy *shoved;           // by the ship itself, or NULL
    int bodies_left;
    ShoveForecast forecast;
} Break;

typedef struct {
    BodyRef body;
    Shape shape;
    Vec2 velocity;
    float taken; // damage so far
    int knocks;
} Flier;

typedef struct {
    Meets sort;
    Hit hit;
    BodyRef body; // for a wall, the obstacle that it is; its slot is -1 for plain wall
    int seen;     // the index of an enemy among those perceived, or -1
} Obstruction;

// The ship's own shove leaves a rubber enemy spent if that is already on its round trip.
static float slam_factor(const Break *scatter, const Enemy *enemy) {
    return enemy == scatter->shoved && enemy->rebound != REBOUND_READY
               ? FRAGILE_FACTOR
               : abilities_slam_factor(scatter->context->world, enemy);
}

static void hurt_enemy(Break *scatter, const Enemy *enemy, float taken, float damage) {
    const BotContext *context = scatter->context;
    const EnemyDef *def = enemy_def(context->world, enemy);
    if (context_spares_enemy(context, enemy) && enemy != context->missile)
        scatter->forecast.worth += HARM_WORTH;
    if (def->practice || enemy->replating > 0 || enemy->state == ENEMY_ENTERING ||
        enemy->state == ENEMY_DYING)
        return;
    const float factor = damage == INFINITY ? 1 : slam_factor(scatter, enemy);
    scatter->forecast.worth += factor == 0 && enemy == scatter->shoved ? COIL_WORTH : 0;
    taken *= factor;
    damage *= def->boss ? BOSS_FACTOR * factor : factor;
    const float left = max_float(enemy->plating + enemy->hp - taken, 0);
    const float cracked = clamp_float(enemy->plating - taken, 0, damage);
    scatter->forecast.cracks += cracked;
    scatter->forecast.worth += min_float(damage, left) + (PLATING_FACTOR - 1) * cracked +
                               (left > 0 && damage >= left ? KILL_WORTH : 0);
}

static void explode(Break *scatter, const Obstacle *obstacle, Vec2 center) {
    const BotContext *context = scatter->context;
    const ObstacleDef *def = obstacle_def(context->world, obstacle);
    const float danger = fixture_blast_radius(context->world, obstacle);
    if (danger > 0 && vec2_distance(center, context->position) < danger + 2 * TILE)
        scatter->forecast.worth += HARM_WORTH;
    for (int i = 0; i < context->perception->enemy_count; i++) {
        const SeenEnemy *seen = &context->perception->enemies[i];
        const Enemy *enemy = seen_enemy(context, seen);
        if (enemy && enemy->plating == 0 &&
            vec2_distance(seen_position(context, seen), center) < def->blast_radius)
            scatter->forecast.worth += min_float(def->blast_damage, enemy->hp) / 2;
    }
}

// Hurts once each of the enemies within the radius that are not yet part of the break.
static void hurt_around(Break *scatter, Vec2 center, float radius, float damage) {
    const BotContext *context = scatter->context;
    for (int i = 0; i < context->perception->enemy_count; i++) {
        const SeenEnemy *seen = &context->perception->enemies[i];
        const Enemy *enemy =
            scatter->flying[i] || scatter->blown[i] ? NULL : seen_enemy(context, seen);
        if (enemy && vec2_distance(seen_position(context, seen), center) < radius) {
            scatter->blown[i] = true;
            hurt_enemy(scatter, enemy, 0, damage);
        }
    }
}

static void hurt(Break *scatter, BodyRef body, Vec2 center, float taken, float damage) {
    const World *world = scatter->context->world;
    if (body.list == LIST_ENEMIES) {
        const Enemy *enemy = &world->enemies.items[body.slot];
        const Abilities *abilities = enemy_abilities(world, enemy);
        hurt_enemy(scatter, enemy, taken, damage);
        if (abilities->blast_radius > 0 && taken == 0 && damage < INFINITY && !enemy->chained)
            hurt_around(scatter, center, abilities->blast_radius, abilities->blast_damage);
        return;
    }
    const Obstacle *obstacle = &world->obstacles.items[body.slot];
    const FixtureTraits *traits = obstacle_traits(world, obstacle);
    if (context_keeps_obstacle(scatter->context, obstacle) ||
        (traits->objective == OBJECTIVE_DEFEND && !traits->follows_path))
        scatter->forecast.worth += HARM_WORTH;
    else if (traits->breaks_by_slam && damage >= obstacle->hp)
        scatter->forecast.worth += BREACH_WORTH;
    else if (obstacle_def(world, obstacle)->blast_radius > 0 && damage >= obstacle->hp)
        explode(scatter, obstacle, center);
}

static void meet_walls(const World *world, uint32_t layers, Meets sort, const Shape *shape,
                       Vec2 motion, Obstruction *first) {
    const WallFilter walls = world_walls(world, layers);
    Hit hit;
    const int wall = walls_sweep(&walls, shape, motion, &hit);
    if (wall >= 0 && hit.t < first->hit.t)
        *first = (Obstruction){sort, hit, {LIST_OBSTACLES, solids_owner(world, wall)}, -1};
}

static void meet_body(const Flier *flier, Vec2 motion, Obstruction other, const Shape *shape,
                      Obstruction *first) {
    // Most bodies are far to one side of the path, or behind it.
    const Vec2 offset = vec2_sub(shape->center, flier->shape.center);
    const float width = shape->half.x + shape->half.y + flier->shape.half.x + flier->shape.half.y;
    const float aside = vec2_cross(offset, motion);
    if (vec2_dot(offset, motion) > 0 &&
        aside * aside < width * width * vec2_length_squared(motion) &&
        shape_sweep(&flier->shape, motion, shape, &other.hit) && other.hit.t < first->hit.t)
        *first = other;
}

static Obstruction first_obstruction(const Break *scatter, const Flier *flier, Vec2 motion) {
    const BotContext *context = scatter->context;
    const World *world = context->world;
    const bool flies = body_group(world, flier->body) == GROUP_FLYER;
    Obstruction first = {.sort = MEETS_NOTHING, .hit.t = 1};
    meet_walls(world, flies ? BLOCKS_FLYERS : BLOCKS_SHOVED, MEETS_WALL, &flier->shape, motion,
               &first);
    const Shape center = shape_circle(flier->shape.center, 1);
    if (!flies)
        meet_walls(world, BLOCKS_WALKERS, MEETS_PIT, &center, motion, &first);
    for (int i = 0; i < context->perception->enemy_count; i++) {
        const SeenEnemy *seen = &context->perception->enemies[i];
        const Enemy *enemy = scatter->flying[i] ? NULL : seen_enemy(context, seen);
        if (!enemy || enemy->body.shoved > 0 || enemy_def(world, enemy)->flies != flies)
            continue;
        const Shape shape = shape_at(enemy->body.shape, seen_position(context, seen));
        meet_body(flier, motion,
                  (Obstruction){MEETS_BODY, .body = enemy_ref(world, enemy), .seen = i}, &shape,
                  &first);
    }
    for (int i = 0; i < context->nearby_count && !flies; i++) {
        const BodyRef body = obstacle_ref(world, context->nearby[i]);
        if (body_mass(world, body) > 0 &&
            !(flier->body.list == LIST_OBSTACLES && flier->body.slot == body.slot))
            meet_body(flier, motion, (Obstruction){MEETS_BODY, .body = body, .seen = -1},
                      &context->nearby[i]->body.shape, &first);
    }
    return first;
}

// Moves it up to what it meets.
static Obstruction fly_leg(const Break *scatter, Flier *flier) {
    const float speed = vec2_length(flier->velocity);
    const float spent = max_float(speed - MIN_SHOVE_SPEED, 0);
    const Vec2 direction = vec2_normalize(flier->velocity);
    const Vec2 motion =
        vec2_scale(direction, spent / (1 - (flier->knocks > 0 ? SCATTER_DRAG : SHOVE_DRAG)));
    const Obstruction met = first_obstruction(scatter, flier, motion);
    flier->shape.center = vec2_add_scaled(flier->shape.center, motion, met.hit.t);
    flier->velocity = vec2_scale(direction, speed - spent * met.hit.t);
    return met;
}

static bool is_of_crowd(const World *world, const Obstruction *met) {
    return met->seen >= 0 && body_mass(world, met->body) > 0 &&
           body_mass(world, met->body) < HEAVY_MASS && !body_is_braced(world, met->body);
}

// Returns whether it hits anything. NOLINTNEXTLINE(misc-no-recursion): `bodies_left` bounds it.
static bool fly(Break *scatter, Flier flier) {
    const BotContext *context = scatter->context;
    const World *world = context->world;
    scatter->bodies_left--;
    for (int leg = 0; leg < MOST_LEGS; leg++) {
        const Obstruction met = fly_leg(scatter, &flier);
        const float speed = -vec2_dot(flier.velocity, met.hit.normal);
        if (met.sort == MEETS_PIT) {
            hurt(scatter, flier.body, flier.shape.center, flier.taken,
                 flier.body.list == LIST_ENEMIES ? INFINITY : 0);
            return true;
        }
        if (met.sort == MEETS_NOTHING || speed <= MIN_SLAM_SPEED)
            return leg > 0;
        float damage = slam_damage(world, flier.body, met.hit.normal, speed).amount;
        for (int i = 0; is_of_crowd(world, &met) && i < flier.knocks; i++)
            damage *= DAMAGE_KEPT;
        hurt(scatter, flier.body, flier.shape.center, flier.taken, damage);
        flier.taken += damage;
        if (met.body.slot >= 0)
            hurt(scatter, met.body, body_view(world, met.body)->shape.center, 0, damage);
        if (!is_of_crowd(world, &met))
            return true;
        scatter->flying[met.seen] = true;
        flier.knocks++;
        const Vec2 there = seen_position(context, &context->perception->enemies[met.seen]);
        if (scatter->bodies_left > 0)
            fly(scatter,
                (Flier){met.body, shape_at(body_view(world, met.body)->shape, there),
                        slam_passed_on(world, flier.body, met.body, flier.velocity, met.hit.normal),
                        damage, flier.knocks});
        const Vec2 way = vec2_add_scaled(flier.velocity, met.hit.normal, speed * DEFLECTION);
        flier.velocity = vec2_scale(vec2_normalize(way), vec2_length(flier.velocity) * SPEED_KEPT);
    }
    return true;
}

// Those that it tows fly the same way, and so are taken to fare about half as well as it does.
static void tow(Break *scatter, Flier flier) {
    const World *world = scatter->context->world;
    const Vec2 center = flier.shape.center;
    const Vec2 motion = vec2_scale(flier.velocity, 1 / (1 - SHOVE_DRAG));
    Obstruction wall = {.sort = MEETS_NOTHING, .hit.t = 1};
    meet_walls(world, BLOCKS_WALKERS, MEETS_WALL, &flier.shape, motion, &wall);
    if (wall.sort != MEETS_NOTHING)
        hurt_around(scatter, center, TOW_REACH * enemy_abilities(world, scatter->shoved)->reach,
                    slam_damage(world, flier.body, wall.hit.normal, vec2_length(flier.velocity) / 2)
                        .amount);
}

// While it flies, its beam burns whatever stands between it and its partner.
static void sear(Break *scatter, Vec2 from, const Enemy *partner) {
    const BotContext *context = scatter->context;
    for (int i = 0; i < context->perception->enemy_count; i++) {
        const SeenEnemy *seen = &context->perception->enemies[i];
        const Enemy *enemy = scatter->flying[i] ? NULL : seen_enemy(context, seen);
        if (!enemy || enemy == partner)
            continue;
        const Shape shape = shape_at(enemy->body.shape, seen_position(context, seen));
        if (shape_raycast(from, partner->body.shape.center, &shape, &(Hit){0}))
            hurt_enemy(scatter, enemy, 0, enemy_abilities(context->world, partner)->links);
    }
}

ShoveForecast shove_forecast(const BotContext *context, BodyRef body, Vec2 from, Vec2 velocity,
                             int most_bodies) {
    Break scatter = {.context = context, .bodies_left = most_bodies};
    for (int i = 0; i < context->perception->enemy_count; i++)
        scatter.flying[i] =
            body.list == LIST_ENEMIES && context->perception->enemies[i].slot == body.slot;
    const Shape shape = shape_at(body_view(context->world, body)->shape, from);
    const Flier flier = {.body = body, .shape = shape, .velocity = velocity};
    scatter.shoved = body.list == LIST_ENEMIES ? &context->world->enemies.items[body.slot] : NULL;
    scatter.forecast.slams = fly(&scatter, flier);
    if (scatter.shoved && enemy_abilities(context->world, scatter.shoved)->pulls > 0)
        tow(&scatter, flier);
    const Enemy *partner = scatter.shoved && scatter.shoved->linked
                               ? world_enemy(context->world, scatter.shoved->partner)
                               : NULL;
    if (partner)
        sear(&scatter, from, partner);
    return scatter.forecast;
}
