// One tick, from top to bottom.
#include "sim/contact/group_index.h"
#include "sim/enemies/enemy.h"
#include "sim/enemies/hazard.h"
#include "sim/fixtures/obstacle.h"
#include "sim/mission/goal.h"
#include "sim/mission/score.h"
#include "sim/mission/softlock.h"
#include "sim/mission/triggers.h"
#include "sim/mission/waves.h"
#include "sim/query.h"
#include "sim/rules.h"
#include "sim/ships/party.h"
#include "sim/ships/pickup.h"
#include "sim/ships/player.h"
#include "sim/ships/pulse.h"
#include "sim/state/scratch.h"
#include "sim/weapons/projectile.h"
#include "sim/weapons/weapon.h"

static void index_groups(World *world, const Group *groups, int count) {
    for (int i = 0; i < count; i++)
        group_index(world, groups[i]);
}

// Each body moves by itself, and the walls answer.
static void move_bodies(World *world, const Command *commands) {
    for (int i = 0; i < world->setup.player_count; i++)
        player_update(world, i, commands[i]);
    enemies_update(world);
    obstacles_update(world);
    pickups_update(world);
    projectiles_update(world);
}

static void meet_bodies(World *world) {
    static const Group moved[] = {GROUP_PLAYER, GROUP_HURT,     GROUP_GRAZE,  GROUP_ENEMY,
                                  GROUP_FLYER,  GROUP_OBSTACLE, GROUP_PICKUP, GROUP_PROJECTILE};
    index_groups(world, moved, COUNT_OF(moved));
    rules_run_contacts(world);
}

static void exchange_fire(World *world) {
    static const Group pushed[] = {GROUP_HURT, GROUP_ENEMY, GROUP_FLYER, GROUP_OBSTACLE};
    index_groups(world, pushed, COUNT_OF(pushed));
    for (int i = 0; i < world->setup.player_count; i++) {
        if (player_is_up(&world->players[i])) {
            pulse_update(world, i);
            weapon_update(world, i);
        }
    }
    weapons_steer(world);
    rules_run_shots(world, GROUP_PLAYER_BULLET);
    rules_run_shots(world, GROUP_ENEMY_BULLET);
    hazards_update(world);
    blasts_resolve(world);
}

static void advance_level(World *world) {
    party_update(world);
    triggers_update(world);
    waves_update(world);
    score_update(world);
    goal_update(world);
    reach_update(world);
}

void world_step(World *world, const Command *commands) {
    world->events.count = 0;
    world->scratch->mark_count = 0;
    world->progress.tick++;
    move_bodies(world, commands);
    meet_bodies(world);
    exchange_fire(world);
    advance_level(world);
}
