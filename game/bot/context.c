#include "bot/context.h"

#include "bot/fixtures.h"
#include "sim/contact/steering.h"
#include "sim/enemies/abilities/abilities.h"
#include "sim/query.h"

#define NEARBY_RANGE (9 * TILE)
#define SUPPLY_RANGE (16 * TILE) // within which cargo is saved for an enemy that needs a missile
#define PAD_MARGIN 5.0f
#define SPIKES_MARGIN 6.0f

enum { FEW_MISSILES = 4 };

static void find_nearby_obstacles(BotContext *context) {
    const World *world = context->world;
    // Shrink the range until the obstacles within it fit in the list.
    for (float range = NEARBY_RANGE;; range *= 0.7f) {
        int count = 0;
        for (int slot = 0; slot < world->obstacles.count; slot++) {
            const Obstacle *obstacle = &world->obstacles.items[slot];
            const Shape *shape = &obstacle->body.shape;
            if (!obstacle->alive ||
                fabsf(shape->center.x - context->position.x) > shape->half.x + range ||
                fabsf(shape->center.y - context->position.y) > shape->half.y + range)
                continue;
            if (obstacle_traits(world, obstacle)->contact == CONTACT_PRESSED ||
                (obstacle->wall >= 0 && obstacle->max_hp == 0))
                continue;
            if (count < MAX_NEARBY)
                context->nearby[count] = obstacle;
            count++;
        }
        context->nearby_count = min_int(count, MAX_NEARBY);
        if (count <= MAX_NEARBY || range < TILE)
            return;
    }
}

static bool dealt_damage(const Events *events) {
    for (int i = 0; i < events->count; i++) {
        const EventType type = events->items[i].type;
        if (events->items[i].player != NO_PLAYER &&
            (type == EVENT_ENEMY_HIT || type == EVENT_WEAK_HIT || type == EVENT_SLAM ||
             type == EVENT_OBSTACLE_HIT))
            return true;
    }
    return false;
}

static bool level_needs_cargo(const World *world) {
    for (int slot = 0; slot < world->obstacles.count; slot++)
        if (fixture_needs_weight(world, &world->obstacles.items[slot]) ||
            fixture_needs_breach(world, &world->obstacles.items[slot]))
            return true;
    return false;
}

static const Enemy *nearest_stronghold(const World *world, Vec2 position) {
    const Enemy *nearest = NULL;
    float least = INFINITY;
    for (int slot = 0; slot < world->enemies.count; slot++) {
        const Enemy *enemy = &world->enemies.items[slot];
        if (enemy->alive && enemy->plating > 0 && enemy_needs_missile(world, enemy) &&
            vec2_distance(enemy->body.shape.center, position) < least) {
            least = vec2_distance(enemy->body.shape.center, position);
            nearest = enemy;
        }
    }
    return nearest;
}

static bool is_supply(const BotContext *context, const Obstacle *obstacle) {
    return context->stronghold && fixture_is_cargo(context->world, obstacle) &&
           vec2_distance(obstacle->body.shape.center, context->stronghold->body.shape.center) <
               SUPPLY_RANGE;
}

static bool is_short_of_missiles(const BotContext *context) {
    const World *world = context->world;
    if (!context->stronghold || context->ship->hp <= 2 ||
        vec2_distance(context->stronghold->body.shape.center, context->position) > SUPPLY_RANGE)
        return false;
    for (int slot = 0; slot < world->obstacles.count; slot++)
        if (is_supply(context, &world->obstacles.items[slot]))
            return false;
    int light = 0;
    for (int slot = 0; slot < world->enemies.count; slot++) {
        const Enemy *enemy = &world->enemies.items[slot];
        light += enemy_is_living(enemy) && enemy_is_light(world, enemy) &&
                 vec2_distance(enemy->body.shape.center, context->position) < SUPPLY_RANGE;
    }
    return light <= FEW_MISSILES;
}

void context_note_stronghold(BotContext *context) {
    context->stronghold = nearest_stronghold(context->world, context->position);
    context->saves_enemies = is_short_of_missiles(context);
}

void context_begin(BotContext *context, const World *world, int player, NavGrid *grid,
                   Wishes *wishes) {
    context->world = world;
    context->player = player;
    context->ship = &world->players[player];
    context->build = world->builds[player];
    context->position = context->ship->body.shape.center;
    context->grid = grid;
    context->wishes = wishes;
    context->needs_cargo = level_needs_cargo(world);
    context->core = fixture_nearest_core(world, context->position);
    context->dealt_damage = dealt_damage(&world->events);
    context->stronghold = NULL;
    context->saves_enemies = context->dash_is_ready = context->may_dash = context->takes_risks =
        context->on_itinerary = false;
    context->missile = NULL;
    context->chosen_pad = NULL;
    nav_grid_update(grid, world, player);
    wishes_update(wishes, world, player);
    find_nearby_obstacles(context);
    context->near_ice = false;
    for (int i = 0; i < context->nearby_count; i++)
        context->near_ice |= obstacle_traits(world, context->nearby[i])->slippery;
}

bool context_spares_enemy(const BotContext *context, const Enemy *enemy) {
    if (!context->needs_cargo && !context->wishes->fears) // as in most fights
        return enemy == context->missile;
    const bool is_weight = context->needs_cargo && enemy_def(context->world, enemy)->practice &&
                           enemy_is_cargo(context->world, enemy);
    return enemy == context->missile || is_weight ||
           (wishes_about_enemy(context->wishes, context->world, enemy).feared & DEED_KILL);
}

bool context_keeps_obstacle(const BotContext *context, const Obstacle *obstacle) {
    return fixture_is_needed_cargo(context->world, obstacle, context->needs_cargo) ||
           (wishes_about(context->wishes, context->world, obstacle->object).feared & DEED_KILL);
}

bool context_spares_obstacle(const BotContext *context, const Obstacle *obstacle) {
    return context_keeps_obstacle(context, obstacle) || is_supply(context, obstacle);
}

bool context_saves_enemy(const BotContext *context, const Enemy *enemy) {
    return context->saves_enemies && enemy_is_light(context->world, enemy) &&
           !enemy_def(context->world, enemy)->flies;
}

static bool runs_into(const Shape *place, Vec2 from, Vec2 to) {
    Hit hit;
    if (shape_contains(place, from)) // only going deeper counts
        return vec2_distance(to, place->center) < vec2_distance(from, place->center) - 1;
    return shape_raycast(from, to, place, &hit);
}

bool context_forbids(const BotContext *context, Vec2 from, Vec2 to) {
    for (int i = 0; i < context->wishes->no_go.count; i++)
        if (runs_into(&context->wishes->no_go.items[i], from, to))
            return true;
    for (int i = 0; i < context->grid->portals.count; i++) {
        Shape pad = context->grid->portals.items[i].pad;
        if ((context->chosen_pad && shape_contains(&pad, context->chosen_pad->center)) ||
            shape_contains(&pad, context->position))
            continue;
        pad.half = vec2_add(pad.half, vec2(PAD_MARGIN, PAD_MARGIN));
        if (runs_into(&pad, from, to))
            return true;
    }
    return false;
}

bool context_bars_dash(const BotContext *context, Vec2 from, Vec2 to) {
    const World *world = context->world;
    const Vec2 motion = vec2_sub(to, from);
    for (int i = 0; i < context->perception->enemy_count; i++) {
        const SeenEnemy *seen = &context->perception->enemies[i];
        const Enemy *enemy = seen_enemy(context, seen);
        if (!enemy || (!enemy->chained && enemy_abilities(world, enemy)->spikes == 0))
            continue;
        const float half = SHIP_HALF + (enemy->chained ? 0 : SPIKES_MARGIN);
        const Shape ship = shape_rect(from, vec2(half, half));
        const Shape body = shape_at(enemy->body.shape, seen_position(context, seen));
        Hit hit;
        if (vec2_dot(vec2_sub(body.center, from), motion) > 0 &&
            shape_sweep(&ship, motion, &body, &hit) &&
            (enemy->chained || enemy_bristles_at(world, enemy, vec2_lerp(from, to, hit.t))))
            return true;
    }
    return false;
}

Ground context_ground_at(const BotContext *context, Vec2 point) {
    Ground ground = {.grip = 1};
    bool on_belt = false;
    for (int i = 0; i < context->nearby_count; i++) {
        const Obstacle *floor = context->nearby[i];
        const FixtureTraits *traits = obstacle_traits(context->world, floor);
        if (traits->contact != CONTACT_FLOOR || !shape_contains(&floor->body.shape, point) ||
            (traits->carries && on_belt))
            continue;
        on_belt |= traits->carries && !floor->stopped;
        ground.drift = vec2_add(ground.drift, fixture_drift(context->world, floor));
        ground.grip = traits->slippery ? ICE_GRIP : ground.grip;
    }
    return ground;
}
