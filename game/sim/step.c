// One tick, from top to bottom.
#include "sim/enemy.h"
#include "sim/goal.h"
#include "sim/hazard.h"
#include "sim/index.h"
#include "sim/obstacle.h"
#include "sim/party.h"
#include "sim/pickup.h"
#include "sim/player.h"
#include "sim/pulse.h"
#include "sim/query.h"
#include "sim/reach.h"
#include "sim/rules.h"
#include "sim/score.h"
#include "sim/scratch.h"
#include "sim/slug.h"
#include "sim/triggers.h"
#include "sim/waves.h"
#include "sim/weapon.h"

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
    slugs_update(world);
}

static void meet_bodies(World *world) {
    static const Group moved[] = {GROUP_PLAYER, GROUP_HURT,     GROUP_GRAZE,  GROUP_ENEMY,
                                  GROUP_FLYER,  GROUP_OBSTACLE, GROUP_PICKUP, GROUP_SLUG};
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
