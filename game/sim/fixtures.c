#include "sim/fixtures.h"

#include <string.h>

#include "sim/crusher.h"
#include "sim/obstacle.h"
#include "sim/query.h"
#include "sim/report.h"
#include "sim/scratch.h"
#include "sim/slots.h"

#define DASH_DAMAGE 6.0f // to glass and the like

enum { LOCKED_EVERY_TICKS = 45 };

static bool is_doorway(const World *world, const Obstacle *obstacle) {
    const ObstacleRole role = obstacle_def(world, obstacle)->role;
    return obstacle->alive && (role == ROLE_DOOR || role == ROLE_GATE);
}

void fixture_init(const World *world, Obstacle *obstacle) {
    const LevelObject *object = world_object(world, obstacle->object);
    if (is_doorway(world, obstacle))
        obstacle->active = object->open;
    else if (obstacle_def(world, obstacle)->role == ROLE_CRUSHER)
        crusher_init(world, obstacle);
}

static void set_open(World *world, Obstacle *door, bool open) {
    door->closing = false;
    if (door->active == open)
        return;
    door->active = open;
    door->timer = DOOR_TICKS;
    if (door->wall >= 0)
        world->scratch->absent[door->wall] = open;
    report_at(world, open ? EVENT_OPENED : EVENT_CLOSED, door->body.shape.center, door->kind);
}

static bool in_doorway(const Obstacle *door, const Body *body) {
    Contact contact;
    return shape_collide(&body->shape, &door->body.shape, &contact) && contact.depth > 0;
}

static Vec2 to_leader(const World *world, const Obstacle *door) {
    return vec2_sub(world->players[world->progress.leader].body.shape.center,
                    door->body.shape.center);
}

// Across the door's thin side, toward the leading ship.
static Vec2 side_of_leader(const World *world, const Obstacle *door) {
    const Vec2 half = door->body.shape.half;
    const Vec2 offset = to_leader(world, door);
    if (in_doorway(door, &world->players[world->progress.leader].body))
        return vec2(0, 0);
    const bool across_x = half.x == half.y ? fabsf(offset.x) > fabsf(offset.y) : half.x < half.y;
    return across_x ? vec2(offset.x < 0 ? -1 : 1, 0) : vec2(0, offset.y < 0 ? -1 : 1);
}

void fixtures_order(World *world, int name, DoorOrder order) {
    DoorOrders *orders = &world->scratch->door_orders[name];
    orders->opened |= order == ORDER_OPEN;
    orders->last = order;
    world->scratch->doors_ordered = true;
}

void fixtures_obey(World *world) {
    Scratch *scratch = world->scratch;
    if (!scratch->doors_ordered)
        return;
    for (int i = 0; i < world->obstacles.count; i++) {
        Obstacle *door = &world->obstacles.items[i];
        const int name = world_object(world, door->object)->name;
        if (!is_doorway(world, door) || name == NO_NAME ||
            scratch->door_orders[name].last == ORDER_NONE)
            continue;
        const DoorOrders orders = scratch->door_orders[name];
        if (orders.opened)
            set_open(world, door, true);
        door->closing = door->active && orders.last != ORDER_OPEN;
        door->inward = orders.last == ORDER_LOCK_IN ? side_of_leader(world, door) : vec2(0, 0);
    }
    memset(scratch->door_orders, 0, (size_t)world->level->names.count * sizeof(DoorOrders));
    scratch->doors_ordered = false;
}

void fixtures_list_loose(World *world) {
    Scratch *scratch = world->scratch;
    scratch->loose.count = 0;
    for (int i = 0; i < world->obstacles.count; i++) {
        const ObstacleDef *def = obstacle_def(world, &world->obstacles.items[i]);
        if (def->mass > 0 || def->role == ROLE_CRUSHER)
            scratch->loose.items[scratch->loose.count++] = i;
    }
}

// By the lists and not the groups: a downed ship and an enemy still spawning are in no group.
static bool doorway_is_clear(const World *world, const Obstacle *door) {
    for (int i = 0; i < world->setup.player_count; i++)
        if (in_doorway(door, &world->players[i].body))
            return false;
    for (int i = 0; i < world->enemies.count; i++)
        if (world->enemies.items[i].alive && in_doorway(door, &world->enemies.items[i].body))
            return false;
    for (int i = 0; i < world->scratch->loose.count; i++) {
        const Obstacle *other = &world->obstacles.items[world->scratch->loose.items[i]];
        if (other->alive && in_doorway(door, &other->body))
            return false;
    }
    return true;
}

void fixture_bumped(World *world, Obstacle *obstacle, int player_index) {
    const Player *player = &world->players[player_index];
    const KeyColor color = world_object(world, obstacle->object)->color;
    const Vec2 touch = shape_nearest(&obstacle->body.shape, player->body.shape.center);
    if (obstacle_def(world, obstacle)->role != ROLE_DOOR) {
        if (player->dashing > 0 && obstacle->flash == 0)
            obstacle_harm(world, obstacle,
                          (Harm){CAUSE_SLAM, DASH_DAMAGE, player_index, touch,
                                 vec2_negate(player->dash_direction)});
    } else if (world->progress.keys & (1 << color)) {
        set_open(world, obstacle, true);
    } else if (obstacle->rattle == 0) {
        obstacle->rattle = LOCKED_EVERY_TICKS;
        report(world, (Event){.type = EVENT_LOCKED,
                              .position = touch,
                              .amount = (float)color,
                              .player = player_index});
    }
}

void plate_change_load(World *world, Obstacle *plate, int change) {
    const LevelObject *object = world_object(world, plate->object);
    plate->load = max_int(0, plate->load + change);
    const bool down = plate->load > 0 || (plate->active && !object->hold);
    if (down == plate->active)
        return;
    plate->active = down;
    report(world, (Event){.type = EVENT_PLATE,
                          .position = plate->body.shape.center,
                          .amount = down,
                          .kind = plate->kind,
                          .player = NO_PLAYER});
    if (object->opens == NO_NAME)
        return;
    bool all_down = true;
    for (HitboxCursor at = {0}; group_next(world, GROUP_PLATE, &at);) {
        const Obstacle *other = &world->obstacles.items[at.hitbox.slot];
        if (world_object(world, other->object)->opens == object->opens)
            all_down = all_down && other->active;
    }
    if (all_down || !down) {
        fixtures_order(world, object->opens, all_down ? ORDER_OPEN : ORDER_CLOSE);
        fixtures_obey(world);
    }
}

void fixture_update(World *world, Obstacle *obstacle) {
    if (obstacle_def(world, obstacle)->role == ROLE_CRUSHER) {
        crusher_update(world, obstacle);
    } else if (is_doorway(world, obstacle)) {
        count_down(&obstacle->timer);
        count_down(&obstacle->rattle);
        if (obstacle->closing && vec2_dot(to_leader(world, obstacle), obstacle->inward) >= 0 &&
            doorway_is_clear(world, obstacle))
            set_open(world, obstacle, false);
    }
}
