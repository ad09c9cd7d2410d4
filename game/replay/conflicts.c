// The checks on a keyframe that take more than one field.
#include "replay/keyframe.h"

// Only what a level places may be larger. Huge bodies would make every tick slow.
#define MAX_HALF_SIZE (32 * TILE)

static bool shape_is_valid(const Shape *shape, float max_half) {
    return shape->half.x <= max_half && shape->half.y <= max_half &&
           (shape->type == SHAPE_RECT || shape->half.x == shape->half.y);
}

static const char *player_conflict(const Player *player) {
    if (player->hp > player->max_hp)
        return "a ship has more than its full health";
    if (player->weapons[player->hand] == NO_KIND)
        return "a ship holds no weapon";
    return shape_is_valid(&player->body.shape, TILE) ? NULL : "a ship has an impossible shape";
}

static const char *obstacle_conflict(const World *world, const Obstacle *obstacle) {
    if (obstacle->wall >= 0 && obstacle->wall < world->level->walls.count)
        return "an obstacle stands for one of the map's walls";
    float max_half = MAX_HALF_SIZE;
    if (obstacle->object != NO_OBJECT) {
        const Vec2 placed = world->level->objects.items[obstacle->object].shape.half;
        max_half = max_float(max_half, max_float(placed.x, placed.y));
    }
    return shape_is_valid(&obstacle->body.shape, max_half) ? NULL
                                                           : "an obstacle has an impossible shape";
}

static const char *pickup_conflict(const World *world, const Pickup *pickup) {
    if ((pickup->kind == PICKUP_KEY && pickup->detail >= KEY_COLOR_COUNT) ||
        (pickup->kind == PICKUP_WEAPON && pickup->detail >= world->defs->weapon_count))
        return "a pickup holds something that does not exist";
    return shape_is_valid(&pickup->body.shape, TILE) ? NULL : "a pickup has an impossible shape";
}

const char *keyframe_find_conflict(const World *world) {
    const char *conflict = NULL;
    for (int i = 0; i < world->setup.player_count && !conflict; i++)
        conflict = player_conflict(&world->players[i]);
    for (int i = 0; i < world->obstacles.count && !conflict; i++)
        conflict = obstacle_conflict(world, &world->obstacles.items[i]);
    for (int i = 0; i < world->pickups.count && !conflict; i++)
        conflict = pickup_conflict(world, &world->pickups.items[i]);
    for (int i = 0; i < world->enemies.count && !conflict; i++)
        if (!shape_is_valid(&world->enemies.items[i].body.shape, MAX_HALF_SIZE))
            conflict = "an enemy has an impossible shape";
    for (int i = 0; i < world->projectiles.count && !conflict; i++)
        if (!shape_is_valid(&world->projectiles.items[i].body.shape, MAX_HALF_SIZE))
            conflict = "a shot has an impossible shape";
    return conflict;
}
