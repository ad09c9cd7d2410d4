#include "sim/obstacle.h"

#include "sim/difficulty.h"
#include "sim/fixtures.h"
#include "sim/goal.h"
#include "sim/index.h"
#include "sim/pickup.h"
#include "sim/query.h"
#include "sim/report.h"
#include "sim/score.h"
#include "sim/scratch.h"
#include "sim/slots.h"

#define FRICTION 0.6f // speed lost each tick
#define BURN_DAMAGE_PER_TICK 0.06f
#define STURDY_SLAM_SHARE 0.3f // a crate is a weapon: it should outlast a few slams
#define MINE_SENSE_RADIUS 34.0f
#define STALE_MARGIN 16.0f // how far an obstacle may have been pushed since it was indexed

enum {
    CHAIN_FUSE_TICKS = 7,
    MINE_ARMING_TICKS = 45,
    MINE_FUSE_TICKS = 30,
    MINE_LIFE_TICKS = 14 * TICKS_PER_SECOND,
    MAX_PUSHED_IN_A_ROW = 8,
    MAX_ROW_PUSHES_A_TICK = 512, // past these, in a heap, each is pushed by itself
    MAX_NEIGHBOURS = 32,
};

void obstacles_list_cores(World *world) {
    Scratch *scratch = world->scratch;
    scratch->core_count = 0;
    for (int i = 0; i < world->obstacles.count && scratch->core_count < MAX_CORES; i++) {
        const Obstacle *obstacle = &world->obstacles.items[i];
        if (obstacle->alive && obstacle_def(world, obstacle)->role == ROLE_CORE)
            scratch->cores[scratch->core_count++] = i;
    }
}

Obstacle *obstacle_add(World *world, int kind, Shape shape, int object) {
    const ObstacleDef *def = &world->defs->obstacles[kind];
    int slot;
    CLAIM_SLOT(&world->obstacles, slot);
    if (slot < 0)
        return NULL;
    Obstacle *obstacle = &world->obstacles.items[slot];
    *obstacle = (Obstacle){.alive = true,
                           .generation = obstacle->generation + 1,
                           .kind = kind,
                           .object = object,
                           .wall = -1,
                           .body = body_make(shape),
                           .hp = def->hp,
                           .max_hp = def->hp,
                           .timer = def->role == ROLE_MINE ? MINE_ARMING_TICKS : 0,
                           .attacker = NO_PLAYER};
    if (def->role == ROLE_CORE)
        obstacle->hp = obstacle->max_hp = scaled(world, def->hp, 180, 100);
    fixture_init(world, obstacle);
    return obstacle;
}

static void remove_obstacle(World *world, Obstacle *obstacle) {
    obstacle->alive = false;
    if (obstacle->wall >= 0) {
        world->scratch->absent[obstacle->wall] = true;
        world->scratch->wall_owner[obstacle->wall] = -1;
    }
    if (obstacle_def(world, obstacle)->role == ROLE_CORE)
        obstacles_list_cores(world);
}

static void destroy(World *world, Obstacle *obstacle) {
    const ObstacleDef *def = obstacle_def(world, obstacle);
    const Shape *shape = &obstacle->body.shape;
    remove_obstacle(world, obstacle);
    report(world, (Event){EVENT_OBSTACLE_BROKEN, shape->center, shape->half, 0, obstacle->kind,
                          obstacle->attacker});
    if (def->blast_radius > 0) {
        const bool turned_mine = def->role == ROLE_MINE && obstacle->body.shover != NO_PLAYER;
        blast_queue(world, (Blast){.center = shape->center,
                                   .radius = def->blast_radius,
                                   .damage = def->blast_damage,
                                   .player = obstacle->attacker,
                                   .hurts_enemies = true,
                                   .hurts_players = !turned_mine && def->role != ROLE_TARGET});
    }
    if (obstacle->attacker != NO_PLAYER)
        score_add(world, def->score);
    pickups_drop(world, shape->center, def->drop_chance);
    if (def->role == ROLE_CORE && world->level->goal == GOAL_DEFEND && !world->progress.exit_open)
        goal_lose(world, LOSS_CORE);
}

void obstacle_fall(World *world, Obstacle *obstacle) {
    const Body *body = &obstacle->body;
    remove_obstacle(world, obstacle);
    report(world, (Event){EVENT_FELL, body->shape.center, body->velocity, body->shape.half.x,
                          NO_KIND, body->shover});
}

static void light_fuse(Obstacle *obstacle, int ticks) {
    obstacle->fuse = obstacle->fuse > 0 ? min_int(obstacle->fuse, ticks) : ticks;
}

void obstacle_harm(World *world, Obstacle *obstacle, Harm harm) {
    const ObstacleDef *def = obstacle_def(world, obstacle);
    const bool by_player = harm.player != NO_PLAYER;
    if (!obstacle->alive || obstacle->hp == 0 || (def->role == ROLE_CORE && by_player) ||
        (def->role == ROLE_TARGET && !by_player && harm.cause == CAUSE_SHOT))
        return;
    const bool sturdy = harm.cause == CAUSE_SLAM && def->mass > 0 && def->blast_radius == 0;
    obstacle->hp = max_float(0, obstacle->hp - harm.amount * (sturdy ? STURDY_SLAM_SHARE : 1));
    if (by_player)
        obstacle->attacker = harm.player;
    if (harm.cause != CAUSE_FIRE) {
        obstacle->flash = FLASH_TICKS;
        report(world, (Event){EVENT_OBSTACLE_HIT, harm.position, harm.normal, harm.amount,
                              obstacle->kind, harm.player});
    }
    if (obstacle->hp > 0)
        return;
    if (def->blast_radius == 0)
        destroy(world, obstacle);
    else // the wait makes a row of barrels ripple
        light_fuse(obstacle, harm.cause == CAUSE_BLAST ? CHAIN_FUSE_TICKS : 1);
}

static void update_mine(World *world, Obstacle *mine) {
    if (!mine->active) {
        mine->active = --mine->timer <= 0;
        // One that was laid in the fight does not lie there for ever; one from the level does.
        if (mine->active)
            mine->timer = mine->object == NO_OBJECT ? MINE_LIFE_TICKS : 0;
        return;
    }
    const Shape sense = shape_circle(mine->body.shape.center, MINE_SENSE_RADIUS);
    const int nearest = world_nearest_player(world, sense.center);
    const Shape *ship = nearest == NO_PLAYER ? NULL : &world->players[nearest].body.shape;
    Contact contact;
    const bool tripped = ship && shape_collide(&sense, ship, &contact) &&
                         world_line_is_clear(world, BLOCKS_SHOTS, sense.center, ship->center);
    if (count_down(&mine->timer) || tripped)
        light_fuse(mine, MINE_FUSE_TICKS);
}

static void update(World *world, Obstacle *obstacle) {
    Body *body = &obstacle->body;
    body->previous = body->shape.center;
    count_down(&obstacle->flash);
    if (obstacle_def(world, obstacle)->role == ROLE_MINE)
        update_mine(world, obstacle);
    else
        fixture_update(world, obstacle);
    if (obstacle_def(world, obstacle)->mass > 0) {
        thing_travel(world, obstacle_thing(world, obstacle));
        if (body->shoved == 0)
            body->velocity = vec2_approach(body->velocity, vec2(0, 0), FRICTION);
    }
    if (obstacle->burning > 0) {
        obstacle->burning--;
        obstacle_harm(world, obstacle,
                      (Harm){.cause = CAUSE_FIRE,
                             .amount = BURN_DAMAGE_PER_TICK,
                             .player = obstacle->attacker});
    }
    if (obstacle->alive && count_down(&obstacle->fuse))
        destroy(world, obstacle);
}

void obstacles_update(World *world) {
    world->scratch->row_pushes = 0;
    fixtures_list_loose(world);
    for (int i = 0; i < world->obstacles.count; i++)
        if (world->obstacles.items[i].alive)
            update(world, &world->obstacles.items[i]);
}

// Makes room first, then moves: so a row that meets a wall stops as one, without sinking together.
static Vec2 push_row(World *world, int slot, Vec2 offset, int *budget) {
    const Thing thing = {GROUP_OBSTACLE, slot};
    if (thing_mass(world, thing) == 0 || (*budget)-- <= 0)
        return vec2(0, 0);
    if (world->scratch->row_pushes++ >= MAX_ROW_PUSHES_A_TICK)
        return thing_displace(world, thing, offset);
    const Shape *shape = &world->obstacles.items[slot].body.shape;
    const Aabb area = aabb_grown(shape_bounds(shape), vec2_length(offset) + STALE_MARGIN);
    int32_t found[MAX_NEIGHBOURS];
    const int count = group_find(world, GROUP_OBSTACLE, area, found, MAX_NEIGHBOURS);
    for (int i = 0; i < count; i++) {
        const int other = group_hitbox(world, GROUP_OBSTACLE, found[i]).slot;
        const Obstacle *ahead = &world->obstacles.items[other];
        const Shape moved = shape_at(*shape, vec2_add(shape->center, offset));
        Contact contact;
        if (other == slot || !ahead->alive || ahead->wall >= 0 ||
            !shape_collide(&moved, &ahead->body.shape, &contact))
            continue;
        const float needed = min_float(contact.depth, -vec2_dot(offset, contact.normal));
        if (needed > 0) {
            const Vec2 made = push_row(world, other, vec2_scale(contact.normal, -needed), budget);
            offset =
                vec2_add_scaled(offset, contact.normal, needed + vec2_dot(made, contact.normal));
        }
    }
    return thing_displace(world, thing, offset);
}

Vec2 obstacle_push(World *world, int slot, Vec2 offset) {
    int budget = MAX_PUSHED_IN_A_ROW;
    return push_row(world, slot, offset, &budget);
}
