#include "sim/world.h"

#include "sim/contact/body.h"
#include "sim/contact/debug_marks.h"
#include "sim/contact/group_index.h"
#include "sim/contact/rule_passes.h"
#include "sim/contact/solids.h"
#include "sim/contact/touches.h"
#include "sim/crowd/crowd.h"
#include "sim/enemies/brood.h"
#include "sim/enemies/paths.h"
#include "sim/fixtures/conveyor.h"
#include "sim/fixtures/door.h"
#include "sim/fixtures/machinery.h"
#include "sim/fixtures/moving_wall.h"
#include "sim/fixtures/obstacle_lists.h"
#include "sim/fixtures/secret.h"
#include "sim/fixtures/spawner.h"
#include "sim/fixtures/teleporter.h"
#include "sim/mission/census.h"
#include "sim/mission/forecast.h"
#include "sim/mission/goal.h"
#include "sim/mission/obstructions.h"
#include "sim/mission/reachability.h"
#include "sim/mission/spawn_room.h"
#include "sim/mission/waves.h"
#include "sim/ships/cues.h"
#include "sim/ships/drops.h"
#include "sim/ships/party.h"
#include "sim/state/free_slots.h"
#include "sim/weapons/blast.h"
#include "sim/weapons/bullets.h"
#include "sim/weapons/homing.h"
#include "sim/weapons/line_of_fire.h"
#include "sim/weapons/rail.h"

_Static_assert((int)SHIP_DIFFICULTIES == (int)DIFFICULTY_COUNT,
               "a ship has stats for each difficulty");

#define RESERVE(list, Type, size) ((list).items = NEW_ARRAY(Type, size), (list).capacity = (size))

static void create_lists(World *world) {
    const Level *level = world->level;
    const Capacities sizes = free_slots_create(world);
    RESERVE(world->enemies, Enemy, sizes.of[STOCK_ENEMIES].total);
    RESERVE(world->obstacles, Obstacle, sizes.of[STOCK_OBSTACLES].total);
    RESERVE(world->pickups, Pickup, sizes.of[STOCK_PICKUPS].total);
    RESERVE(world->projectiles, Projectile, sizes.of[STOCK_PROJECTILES].total);
    RESERVE(world->hazards, Hazard, sizes.of[STOCK_HAZARDS].total);
    const int touches = touches_capacity(world);
    RESERVE(world->touches, Touch, touches);
    const int traps = TRAPS_PER_SHIP * world->setup.player_count;
    RESERVE(world->traps, Trap, traps);
    world->player_bullets = bullets_create(sizes.of[STOCK_PLAYER_BULLETS].total, true);
    world->enemy_bullets = bullets_create(sizes.of[STOCK_ENEMY_BULLETS].total, false);
    world->triggers = NEW_ARRAY(TriggerState, level->triggers.count);
    world->names = NEW_ARRAY(NameState, level->names.count);
    world->spawns = NEW_ARRAY(SpawnState, level->objects.count);
}

// In order of creation.
static const struct {
    void (*create)(World *world);
    void (*free)(World *world);
} SCRATCH_OWNERS[] = {
    {cues_create, cues_free},
    {debug_marks_create, debug_marks_free},
    {blasts_create, blasts_free},
    {rails_create, rails_free},
    {group_indexes_create, group_indexes_free},
    {touches_create, touches_free},
    {homing_create, homing_free},
    {line_of_fire_create, line_of_fire_free},
    {obstacle_lists_create, obstacle_lists_free},
    {crowd_graph_create, crowd_graph_free},
    {belts_create, belts_free},
    {doors_create, doors_free},
    {machinery_create, machinery_free},
    {spawners_create, spawners_free},
    {broods_create, broods_free},
    {obstructions_create, obstructions_free},
    {spawn_room_create, spawn_room_free},
    {census_create, census_free},
    {forecast_create, forecast_free},
    {waves_create, waves_free}, // places the level's objects, which the rows below need
    {solids_create, solids_free},
    {teleporters_create, teleporters_free},
    {secrets_create, secrets_free},
    {moving_walls_create, moving_walls_free},
    {rules_create, rules_free},
    {paths_create, paths_free},
    {drops_create, drops_free},
    {reachability_create, reachability_free},
};

void world_forget_tick(World *world) {
    world->events.count = 0;
    debug_marks_clear(world);
    blasts_clear(world);
    rails_clear(world);
    groups_outdate(world);
}

void world_refresh(World *world) {
    world_forget_tick(world);
    solids_refresh(world);
    obstacle_lists_refresh(world);
    groups_outdate_all(world);
    world->scratch.bullets_steer = true;
}

// Marks only compare when every attempt at a challenge is on the same difficulty.
static void fit_setup(Setup *setup, const Level *level) {
    setup->player_count = clamp_int(setup->player_count, 1, MAX_PLAYERS);
    if (level->challenge.metric != METRIC_NONE)
        setup->difficulty = DIFFICULTY_NORMAL;
    for (int i = 0; level->ship != NO_KIND && i < setup->player_count; i++)
        string_set(setup->loadouts[i].ship, NAME_SIZE, level->defs->ships[level->ship].name);
}

World *world_create(const Level *level, const Setup *setup) {
    World *world = NEW(World);
    world->level = level;
    world->defs = level->defs;
    world->setup = *setup;
    fit_setup(&world->setup, level);
    world->progress = (Progress){.multiplier = 1,
                                 .music_action = NO_ACTION,
                                 .light_action = NO_ACTION,
                                 .lesson_action = NO_ACTION,
                                 .losing_action = NO_ACTION,
                                 .rng = rng_seeded(setup->seed)};
    for (int i = 0; i < world->setup.player_count; i++) {
        const Loadout loadout = level_lend_upgrades(level, &world->setup.loadouts[i]);
        world->builds[i] = build_create(world->defs, &loadout, (int)world->setup.difficulty);
    }
    create_lists(world);
    for (int i = 0; i < COUNT_OF(SCRATCH_OWNERS); i++)
        SCRATCH_OWNERS[i].create(world);
    world_refresh(world);
    party_place(world);
    waves_survey(world, reachability_survey(world));
    goal_init(world);
    return world;
}

void world_free(World *world) {
    if (!world)
        return;
    for (int i = COUNT_OF(SCRATCH_OWNERS) - 1; i >= 0; i--)
        SCRATCH_OWNERS[i].free(world);
    free_slots_free(world);
    for (int i = 0; i < MAX_PLAYERS; i++)
        build_free((ShipBuild *)world->builds[i]);
    bullets_free(&world->player_bullets);
    bullets_free(&world->enemy_bullets);
    free(world->enemies.items);
    free(world->obstacles.items);
    free(world->pickups.items);
    free(world->projectiles.items);
    free(world->hazards.items);
    free(world->touches.items);
    free(world->traps.items);
    free(world->triggers);
    free(world->names);
    free(world->spawns);
    free(world);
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
    return true;
}
