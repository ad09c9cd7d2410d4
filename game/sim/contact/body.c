#include "sim/contact/body.h"

#include "sim/contact/debug_marks.h"
#include "sim/contact/slam.h"
#include "sim/enemies/boss_pushout.h"
#include "sim/enemies/boss_stagger.h"
#include "sim/enemies/enemy.h"
#include "sim/fixtures/bumper.h"
#include "sim/fixtures/fixtures.h"
#include "sim/fixtures/obstacle.h"
#include "sim/query.h"

#define MAX_KNOCKED_SPEED 8.0f
#define SPEED_ROUNDING 0.001f

Body body_make(Shape shape) {
    return (Body){.shape = shape, .previous = shape.center, .shover = NO_PLAYER};
}

Group body_group(const World *world, BodyRef entity) {
    if (entity.list != LIST_ENEMIES)
        return entity.list == LIST_SHIPS ? GROUP_PLAYER : GROUP_OBSTACLE;
    return enemy_def(world, &world->enemies.items[entity.slot])->flies ? GROUP_FLYER : GROUP_ENEMY;
}

float body_mass(const World *world, BodyRef entity) {
    if (entity.list == LIST_SHIPS)
        return 1;
    if (entity.list == LIST_OBSTACLES)
        return obstacle_def(world, &world->obstacles.items[entity.slot])->mass;
    const Enemy *enemy = &world->enemies.items[entity.slot];
    return enemy->staggered > 0 ? enemy_phase(world, enemy)->stagger_mass
                                : enemy_def(world, enemy)->mass;
}

bool body_is_alive(const World *world, BodyRef entity) {
    if (entity.list == LIST_SHIPS)
        return player_is_up(&world->players[entity.slot]);
    if (entity.list == LIST_OBSTACLES)
        return world->obstacles.items[entity.slot].alive;
    return enemy_is_present(&world->enemies.items[entity.slot]);
}

bool body_can_fall(const World *world, BodyRef entity) {
    return !body_is_staggered(world, entity) ||
           pushout_has_begun(world, &world->enemies.items[entity.slot]);
}

static WallFilter walls_for(const World *world, BodyRef entity) {
    return world_walls(world, body_group(world, entity) == GROUP_FLYER ? BLOCKS_FLYERS
                              : body_view(world, entity)->shoved > 0 && body_can_fall(world, entity)
                                  ? BLOCKS_SHOVED
                                  : BLOCKS_WALKERS);
}

Move body_try_move(const World *world, BodyRef entity, Vec2 from, Vec2 motion) {
    const WallFilter walls = walls_for(world, entity);
    const Shape shape = shape_at(body_view(world, entity)->shape, from);
    return walls_move(&walls, &shape, motion);
}

static Move move_among_walls(World *world, BodyRef entity, Vec2 motion) {
    Body *body = body_of(world, entity);
    const WallFilter walls = walls_for(world, entity);
    const Move move = walls_move(&walls, &body->shape, motion);
    body->shape.center = move.center;
    if (move.contact_count > 0)
        debug_marks_add(world, MARK_PUSH_OUT, body_group(world, entity),
                        vec2_sub(move.center, move.push), move.push);
    for (int i = 0; i < move.contact_count; i++) {
        const Vec2 normal = move.contacts[i].contact.normal;
        debug_marks_add(world, MARK_CONTACT, GROUP_WALL, contact_point(&body->shape, normal),
                        normal);
    }
    return move;
}

// An enemy that is held back does not really get as far as the wall. Losing its speed there and
// regaining it would rock it to and fro.
static bool keeps_pressing(const World *world, BodyRef entity) {
    if (entity.list != LIST_ENEMIES)
        return false;
    const Enemy *enemy = &world->enemies.items[entity.slot];
    return enemy->held > 0 && enemy->bound &&
           vec2_length(enemy->body.velocity) < vec2_length(enemy->walk) + SPEED_ROUNDING;
}

static bool is_deflected(World *world, BodyRef entity, const Move *move, Vec2 velocity) {
    for (int i = 0; i < move->contact_count; i++) {
        const int owner = solids_owner(world, move->contacts[i].wall);
        const Impact impact = {entity, velocity, move->contacts[i].contact.normal};
        if (owner >= 0 && fixture_deflects(world, &world->obstacles.items[owner], impact))
            return true;
    }
    return false;
}

Move body_travel(World *world, BodyRef entity) {
    Body *body = body_of(world, entity);
    if (body->bounce_timer > 0)
        bounces_fade(world, entity);
    if (vec2_is_zero(body->velocity) && body->shoved == 0)
        return (Move){.center = body->shape.center};
    const Vec2 velocity = body->velocity;
    const Move move = move_among_walls(world, entity, velocity);
    if (is_deflected(world, entity, &move, velocity))
        return move;
    if (move.contact_count > 0 && !keeps_pressing(world, entity))
        body->velocity = move_slide(&move, velocity);
    if (body->shoved > 0)
        slam_after_travel(world, entity, &move, velocity);
    return move;
}

Vec2 body_displace(World *world, BodyRef entity, Vec2 offset) {
    const Vec2 from = body_of(world, entity)->shape.center;
    if (vec2_is_zero(offset) || body_mass(world, entity) == 0)
        return vec2(0, 0);
    return vec2_sub(move_among_walls(world, entity, offset).center, from);
}

void body_knock(World *world, BodyRef entity, Vec2 impulse) {
    const float mass = body_mass(world, entity);
    Body *body = body_of(world, entity);
    if (mass > 0 && body->shoved == 0 && !body_is_staggered(world, entity))
        body->velocity = vec2_limit(
            vec2_add_scaled(body->velocity, impulse, 1 / max_float(mass, 0.5f)), MAX_KNOCKED_SPEED);
}

void body_damage(World *world, BodyRef entity, Damage damage) {
    if (!body_is_alive(world, entity))
        return;
    if (entity.list == LIST_OBSTACLES)
        obstacle_damage(world, &world->obstacles.items[entity.slot], damage);
    else if (entity.list == LIST_ENEMIES)
        enemy_damage(world, &world->enemies.items[entity.slot], 0, damage);
}

void body_ignite(World *world, BodyRef entity, int ticks, int player) {
    if (ticks == 0 || entity.list == LIST_SHIPS)
        return;
    if (entity.list == LIST_OBSTACLES) {
        Obstacle *obstacle = &world->obstacles.items[entity.slot];
        if (obstacle->max_hp > 0 && obstacle_traits(world, obstacle)->burns) {
            obstacle->burning = max_int(obstacle->burning, ticks);
            obstacle->attacker = player;
        }
    } else if (world->enemies.items[entity.slot].warded == 0) {
        Enemy *enemy = &world->enemies.items[entity.slot];
        enemy->burning = max_int(enemy->burning, ticks);
        enemy->attacker = player;
    }
}
