#include "sim/thing.h"

#include "sim/enemy.h"
#include "sim/obstacle.h"
#include "sim/player.h"
#include "sim/query.h"
#include "sim/report.h"
#include "sim/slam.h"

#define MAX_KNOCKED_SPEED 8.0f

Body body_make(Shape shape) {
    return (Body){.shape = shape, .previous = shape.center, .shover = NO_PLAYER};
}

Body *thing_body(World *world, Thing thing) {
    if (thing.group == GROUP_PLAYER)
        return &world->players[thing.slot].body;
    if (thing.group == GROUP_OBSTACLE)
        return &world->obstacles.items[thing.slot].body;
    return &world->enemies.items[thing.slot].body;
}

float thing_mass(const World *world, Thing thing) {
    if (thing.group == GROUP_PLAYER)
        return 1;
    if (thing.group == GROUP_OBSTACLE)
        return obstacle_def(world, &world->obstacles.items[thing.slot])->mass;
    return enemy_def(world, &world->enemies.items[thing.slot])->mass;
}

bool thing_is_alive(const World *world, Thing thing) {
    if (thing.group == GROUP_PLAYER)
        return player_is_up(&world->players[thing.slot]);
    if (thing.group == GROUP_OBSTACLE)
        return world->obstacles.items[thing.slot].alive;
    return enemy_is_present(&world->enemies.items[thing.slot]);
}

static Move move_among_walls(World *world, Thing thing, Vec2 motion) {
    Body *body = thing_body(world, thing);
    const uint32_t layers = thing.group == GROUP_FLYER ? BLOCKS_FLYERS
                            : body->shoved > 0         ? BLOCKS_SHOVED
                                                       : BLOCKS_WALKERS;
    const WallFilter walls = world_walls(world, layers);
    const Move move = walls_move(&walls, &body->shape, motion);
    body->shape.center = move.center;
    if (move.contact_count > 0)
        report_mark(world, MARK_PUSH_OUT, thing.group, vec2_sub(move.center, move.push), move.push);
    for (int i = 0; i < move.contact_count; i++) {
        const Vec2 normal = move.contacts[i].contact.normal;
        report_mark(world, MARK_CONTACT, GROUP_WALL, contact_point(&body->shape, normal), normal);
    }
    return move;
}

Move thing_travel(World *world, Thing thing) {
    Body *body = thing_body(world, thing);
    if (vec2_is_zero(body->velocity) && body->shoved == 0)
        return (Move){.center = body->shape.center};
    const Vec2 velocity = body->velocity;
    const Move move = move_among_walls(world, thing, velocity);
    body->velocity = move_slide(&move, velocity);
    if (body->shoved > 0)
        slam_after_travel(world, thing, &move, velocity);
    return move;
}

Vec2 thing_displace(World *world, Thing thing, Vec2 offset) {
    const Vec2 from = thing_body(world, thing)->shape.center;
    if (vec2_is_zero(offset) || thing_mass(world, thing) == 0)
        return vec2(0, 0);
    return vec2_sub(move_among_walls(world, thing, offset).center, from);
}

void thing_knock(World *world, Thing thing, Vec2 impulse) {
    const float mass = thing_mass(world, thing);
    Body *body = thing_body(world, thing);
    if (mass > 0 && body->shoved == 0)
        body->velocity = vec2_limit(
            vec2_add_scaled(body->velocity, impulse, 1 / max_float(mass, 0.5f)), MAX_KNOCKED_SPEED);
}

void thing_harm(World *world, Thing thing, Harm harm) {
    if (!thing_is_alive(world, thing))
        return;
    if (thing.group == GROUP_PLAYER)
        player_hurt(world, thing.slot, 1, vec2_negate(harm.normal));
    else if (thing.group == GROUP_OBSTACLE)
        obstacle_harm(world, &world->obstacles.items[thing.slot], harm);
    else
        enemy_harm(world, &world->enemies.items[thing.slot], 0, harm);
}

void thing_ignite(World *world, Thing thing, int ticks, int player) {
    if (ticks == 0 || thing.group == GROUP_PLAYER)
        return;
    if (thing.group == GROUP_OBSTACLE) {
        Obstacle *obstacle = &world->obstacles.items[thing.slot];
        if (obstacle->max_hp > 0 && obstacle_def(world, obstacle)->role == ROLE_BLOCK) {
            obstacle->burning = max_int(obstacle->burning, ticks);
            obstacle->attacker = player;
        }
    } else if (world->enemies.items[thing.slot].warded == 0) {
        Enemy *enemy = &world->enemies.items[thing.slot];
        enemy->burning = max_int(enemy->burning, ticks);
        enemy->attacker = player;
    }
}
