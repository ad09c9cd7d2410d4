#include "sim/contact/group_index.h"
#include "sim/query.h"
#include "sim/state/scratch.h"

const char *const GROUP_NAMES[GROUP_COUNT] = {
    [GROUP_PLAYER] = "player",
    [GROUP_HURT] = "hurt",
    [GROUP_GRAZE] = "graze",
    [GROUP_ENEMY] = "enemy",
    [GROUP_FLYER] = "flyer",
    [GROUP_OBSTACLE] = "obstacle",
    [GROUP_FLOOR] = "floor",
    [GROUP_PLATE] = "plate",
    [GROUP_PICKUP] = "pickup",
    [GROUP_ZONE] = "zone",
    [GROUP_PROJECTILE] = "projectile",
    [GROUP_HAZARD] = "hazard",
    [GROUP_WALL] = "wall",
    [GROUP_PLAYER_BULLET] = "player_bullet",
    [GROUP_ENEMY_BULLET] = "enemy_bullet",
};

static const Bullets *bullets_of(const World *world, Group group) {
    return group == GROUP_PLAYER_BULLET ? &world->player_bullets : &world->enemy_bullets;
}

static int slot_count(const World *world, Group group) {
    switch (group) {
    case GROUP_PLAYER:
    case GROUP_HURT:
    case GROUP_GRAZE:
        return world->setup.player_count;
    case GROUP_ENEMY:
    case GROUP_FLYER:
        return world->enemies.count;
    case GROUP_OBSTACLE:
    case GROUP_FLOOR:
    case GROUP_PLATE:
        return world->obstacles.count;
    case GROUP_PICKUP:
        return world->pickups.count;
    case GROUP_ZONE:
        return world->level->objects.count;
    case GROUP_PROJECTILE:
        return world->projectiles.count;
    case GROUP_HAZARD:
        return world->hazards.count;
    case GROUP_WALL:
        return world->level->walls.count;
    default:
        return bullets_of(world, group)->count;
    }
}

static bool player_shape(const Player *player, Group group, Shape *shape) {
    *shape = group == GROUP_PLAYER ? player->body.shape
             : group == GROUP_HURT ? player_hurt_shape(player)
                                   : player_graze_shape(player);
    return player_is_up(player);
}

static bool enemy_shape(const World *world, const Enemy *enemy, Group group, int part,
                        Shape *shape) {
    if (!enemy_is_present(enemy) || enemy_def(world, enemy)->flies != (group == GROUP_FLYER) ||
        !enemy_has_part(world, enemy, part))
        return false;
    *shape = enemy_part_shape(world, enemy, part);
    return true;
}

static bool obstacle_shape(const World *world, const Obstacle *obstacle, Group group,
                           Shape *shape) {
    if (!obstacle->alive)
        return false;
    *shape = obstacle->body.shape;
    switch (obstacle_def(world, obstacle)->role) {
    case ROLE_PLATE:
        return group == GROUP_PLATE;
    case ROLE_CONVEYOR:
    case ROLE_PIT:
        return group == GROUP_FLOOR;
    case ROLE_DOOR:
    case ROLE_GATE:
        return group == GROUP_OBSTACLE && !obstacle->active;
    default:
        return group == GROUP_OBSTACLE;
    }
}

bool group_shape(const World *world, Group group, int slot, int part, Shape *shape) {
    switch (group) {
    case GROUP_PLAYER:
    case GROUP_HURT:
    case GROUP_GRAZE:
        return player_shape(&world->players[slot], group, shape);
    case GROUP_ENEMY:
    case GROUP_FLYER:
        return enemy_shape(world, &world->enemies.items[slot], group, part, shape);
    case GROUP_OBSTACLE:
    case GROUP_FLOOR:
    case GROUP_PLATE:
        return obstacle_shape(world, &world->obstacles.items[slot], group, shape);
    case GROUP_PICKUP:
        *shape = world->pickups.items[slot].body.shape;
        return world->pickups.items[slot].alive;
    case GROUP_ZONE: {
        const LevelObject *object = world_object(world, slot);
        *shape = object->shape;
        return object->class == OBJECT_EXIT || object->class == OBJECT_AREA;
    }
    case GROUP_PROJECTILE:
        *shape = world->projectiles.items[slot].body.shape;
        return world->projectiles.items[slot].alive;
    case GROUP_HAZARD: {
        const Hazard *hazard = &world->hazards.items[slot];
        *shape = shape_circle(hazard->to, hazard->radius);
        return hazard->alive && hazard->type == HAZARD_BLAST;
    }
    case GROUP_WALL: // the walls past the level's are obstacles, and answer as those
        if (slot >= world->level->walls.count)
            return false;
        *shape = world->level->walls.items[slot];
        return true;
    default: {
        const Bullets *bullets = bullets_of(world, group);
        *shape = shape_circle(vec2(bullets->x[slot], bullets->y[slot]), bullets->radius[slot]);
        return bullets->info[slot].life > 0;
    }
    }
}

static int part_count(const World *world, Group group, int slot) {
    const bool enemies = group == GROUP_ENEMY || group == GROUP_FLYER;
    return enemies ? enemy_def(world, &world->enemies.items[slot])->part_count : 1;
}

bool group_next(const World *world, Group group, HitboxCursor *cursor) {
    const int slots = slot_count(world, group);
    while (cursor->next_slot < slots) {
        Hitbox *hitbox = &cursor->hitbox;
        hitbox->slot = cursor->next_slot;
        hitbox->part = cursor->next_part++;
        if (cursor->next_part == part_count(world, group, hitbox->slot)) {
            cursor->next_slot++;
            cursor->next_part = 0;
        }
        if (group_shape(world, group, hitbox->slot, hitbox->part, &hitbox->shape))
            return true;
    }
    return false;
}

Handle group_handle(const World *world, Group group, int slot) {
    switch (group) {
    case GROUP_ENEMY:
    case GROUP_FLYER:
        return (Handle){slot, world->enemies.items[slot].generation};
    case GROUP_OBSTACLE:
    case GROUP_PLATE:
        return (Handle){slot, world->obstacles.items[slot].generation};
    case GROUP_PROJECTILE:
        return (Handle){slot, world->projectiles.items[slot].generation};
    default:
        return (Handle){slot, 1};
    }
}
