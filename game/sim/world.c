#include "sim/world.h"

#include "sim/contact/group_index.h"
#include "sim/fixtures/obstacle.h"
#include "sim/mission/goal.h"
#include "sim/mission/softlock.h"
#include "sim/mission/triggers.h"
#include "sim/mission/waves.h"
#include "sim/query.h"
#include "sim/ships/party.h"
#include "sim/state/scratch.h"
#include "sim/weapons/bullets.h"

// Room in each list beyond what the level places.
enum {
    SPARE_ENEMIES = 768,
    SPARE_OBSTACLES = 192,
    SPARE_PICKUPS = 384,
    MAX_PLAYER_BULLETS = 4096,
    MAX_ENEMY_BULLETS = 24576,
    MAX_TOUCHES = 1024,
    MAX_PAIRS = 32768,
    // Walls are swept first, so a bullet never misses one for lack of room.
    MAX_QUEUED_HITS = 4 * MAX_ENEMY_BULLETS,
};

#define RESERVE(list, Type, size) ((list).items = NEW_ARRAY(Type, size), (list).capacity = (size))

static int count_objects(const Level *level, ObjectClass class) {
    int count = 0;
    for (int i = 0; i < level->objects.count; i++)
        count += level->objects.items[i].class == class;
    return count;
}

static void create_lists(World *world) {
    const Level *level = world->level;
    const int enemies = count_objects(level, OBJECT_ENEMY) + SPARE_ENEMIES;
    const int obstacles = count_objects(level, OBJECT_OBSTACLE) + SPARE_OBSTACLES;
    const int pickups = count_objects(level, OBJECT_PICKUP) + SPARE_PICKUPS;
    RESERVE(world->enemies, Enemy, enemies);
    RESERVE(world->obstacles, Obstacle, obstacles);
    RESERVE(world->pickups, Pickup, pickups);
    RESERVE(world->projectiles, Projectile, MAX_PROJECTILES);
    RESERVE(world->hazards, Hazard, MAX_HAZARDS);
    RESERVE(world->touches, Touch, MAX_TOUCHES);
    world->player_bullets = bullets_create(MAX_PLAYER_BULLETS);
    world->enemy_bullets = bullets_create(MAX_ENEMY_BULLETS);
    world->triggers = NEW_ARRAY(TriggerState, level->triggers.count);
    world->names = NEW_ARRAY(NameState, level->names.count);
    world->spawns = NEW_ARRAY(SpawnState, level->objects.count);
}

static int most_parts(const Defs *defs) {
    int most = 1;
    for (int i = 0; i < defs->enemy_count; i++)
        most = max_int(most, defs->enemies[i].part_count);
    return most;
}

static void create_groups(World *world) {
    const int enemy_hitboxes = world->enemies.capacity * most_parts(world->defs);
    const int capacities[GROUP_COUNT] = {
        [GROUP_PLAYER] = MAX_PLAYERS,
        [GROUP_HURT] = MAX_PLAYERS,
        [GROUP_GRAZE] = MAX_PLAYERS,
        [GROUP_ENEMY] = enemy_hitboxes,
        [GROUP_FLYER] = enemy_hitboxes,
        [GROUP_OBSTACLE] = world->obstacles.capacity,
        [GROUP_FLOOR] = world->obstacles.capacity,
        [GROUP_PLATE] = world->obstacles.capacity,
        [GROUP_PICKUP] = world->pickups.capacity,
        [GROUP_ZONE] = world->level->objects.count + 1,
        [GROUP_PROJECTILE] = MAX_PROJECTILES,
    };
    for (int group = 0; group < GROUP_COUNT; group++)
        if (capacities[group] > 0)
            group_index_create(world, (Group)group, capacities[group]);
}

static void create_scratch(World *world) {
    const Level *level = world->level;
    Scratch *scratch = world->scratch = NEW(Scratch);
    RESERVE(scratch->pairs, Pair, MAX_PAIRS);
    RESERVE(scratch->swept, SweptPair, MAX_QUEUED_HITS);
    RESERVE(scratch->hits, QueuedHit, MAX_QUEUED_HITS);
    scratch->first_hit = NEW_ARRAY(int, MAX_ENEMY_BULLETS);
    scratch->touch_seen = NEW_ARRAY(bool, MAX_TOUCHES);
    scratch->attainable = NEW_ARRAY(bool, level->objects.count);
    scratch->expected = NEW_ARRAY(bool, level->names.count);
    scratch->entered = NEW_ARRAY(int, level->names.count);
    scratch->living = NEW_ARRAY(int, level->names.count);
    scratch->pressed = NEW_ARRAY(bool, level->names.count);
    scratch->prospects = NEW_ARRAY(Prospect, level->names.count);
    scratch->door_orders = NEW_ARRAY(DoorOrders, level->names.count);
    RESERVE(scratch->loose, int, world->obstacles.capacity);
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        if (object->wave != NO_NAME && object_is_in_play(world, object))
            LIST_PUSH(&scratch->wave_objects, i);
    }
    create_groups(world);
}

// After the obstacles are placed: the fixed ones join the level's walls.
static void create_walls(World *world) {
    const Level *level = world->level;
    Scratch *scratch = world->scratch;
    for (int i = 0; i < level->walls.count; i++)
        LIST_PUSH(&scratch->wall_list, (Wall){level->walls.items[i], BLOCKS_ALL});
    for (int i = 0; i < world->obstacles.count; i++) {
        Obstacle *obstacle = &world->obstacles.items[i];
        const uint32_t layers = obstacle_def_blocks(obstacle_def(world, obstacle));
        scratch->has_crushers |= obstacle_def(world, obstacle)->role == ROLE_CRUSHER;
        if (layers) {
            obstacle->wall = scratch->wall_list.count;
            LIST_PUSH(&scratch->wall_list, (Wall){obstacle->body.shape, layers});
        }
    }
    const Wall *walls = scratch->wall_list.items;
    const int count = scratch->wall_list.count;
    const Vec2 size = vec2((float)level->width * TILE, (float)level->height * TILE);
    scratch->walls = walls_create(walls, count, BULLET_REACH);
    scratch->absent = NEW_ARRAY(bool, count);
    scratch->passable = NEW_ARRAY(bool, count);
    scratch->wall_owner = NEW_ARRAY(int, count);
    scratch->paths = nav_create(size, walls, count);
    scratch->probe = nav_create(size, walls, count);
}

void world_refresh(World *world) {
    Scratch *scratch = world->scratch;
    for (int i = 0; i < scratch->wall_list.count; i++) {
        scratch->absent[i] = i >= world->level->walls.count;
        scratch->wall_owner[i] = -1;
    }

    for (int i = 0; i < world->obstacles.count; i++) {
        const Obstacle *obstacle = &world->obstacles.items[i];
        if (obstacle->alive && obstacle->wall >= 0) {
            scratch->absent[obstacle->wall] = obstacle->active;
            scratch->wall_owner[obstacle->wall] = i;
        }
    }
    obstacles_list_cores(world);
    for (int group = 0; group < GROUP_COUNT; group++)
        if (scratch->groups[group].grid)
            group_index(world, (Group)group);
}

World *world_create(const Level *level, const Defs *defs, const Setup *setup) {
    World *world = NEW(World);
    world->level = level;
    world->defs = defs;
    world->setup = *setup;
    world->setup.player_count = clamp_int(setup->player_count, 1, MAX_PLAYERS);
    world->progress = (Progress){.multiplier = 1, .rng = rng_seeded(setup->seed)};
    create_lists(world);
    create_scratch(world);
    waves_place_level(world);
    create_walls(world);
    world_refresh(world);
    party_place(world);
    reach_survey(world);
    triggers_survey(world);
    goal_init(world);
    reach_calibrate(world);
    return world;
}

static void free_scratch(World *world) {
    Scratch *scratch = world->scratch;
    for (int group = 0; group < GROUP_COUNT; group++)
        group_index_free(world, (Group)group);
    nav_free(scratch->paths);
    nav_free(scratch->probe);
    walls_free(scratch->walls);
    void *const blocks[] = {scratch->pairs.items,
                            scratch->swept.items,
                            scratch->hits.items,
                            scratch->first_hit,
                            scratch->touch_seen,
                            scratch->wall_list.items,
                            scratch->absent,
                            scratch->passable,
                            scratch->wall_owner,
                            scratch->wave_objects.items,
                            scratch->attainable,
                            scratch->expected,
                            scratch->entered,
                            scratch->living,
                            scratch->pressed,
                            scratch->prospects,
                            scratch->door_orders,
                            scratch->loose.items,
                            scratch};
    for (int i = 0; i < COUNT_OF(blocks); i++)
        free(blocks[i]);
}

void world_free(World *world) {
    if (!world)
        return;
    free_scratch(world);
    bullets_free(&world->player_bullets);
    bullets_free(&world->enemy_bullets);
    void *const blocks[] = {world->enemies.items, world->obstacles.items,
                            world->pickups.items, world->projectiles.items,
                            world->hazards.items, world->touches.items,
                            world->triggers,      world->names,
                            world->spawns,        world};
    for (int i = 0; i < COUNT_OF(blocks); i++)
        free(blocks[i]);
}

bool world_place_player(World *world, int index, Vec2 position) {
    const Shape ship = shape_at(world->players[index].body.shape, position);
    const WallFilter walls = world_walls(world, BLOCKS_WALKERS);
    const Shape map =
        shape_box(0, 0, (float)world->level->width * TILE, (float)world->level->height * TILE);
    if (!shape_contains(&map, position) || walls_overlap(&walls, &ship))
        return false;
    for (HitboxCursor at = {0}; group_next(world, GROUP_OBSTACLE, &at);) {
        Contact contact;
        if (shape_collide(&ship, &at.hitbox.shape, &contact) && contact.depth > 0.01f)
            return false;
    }
    world->players[index].body = body_make(ship);
    world->progress.beacons[index] = position;
    return true;
}
