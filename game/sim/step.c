// One tick, from top to bottom.
#include "sim/contact/group_index.h"
#include "sim/contact/rule_passes.h"
#include "sim/crowd/crowd.h"
#include "sim/enemies/brood.h"
#include "sim/enemies/enemy_update.h"
#include "sim/enemies/hazard.h"
#include "sim/fixtures/bridge.h"
#include "sim/fixtures/conveyor.h"
#include "sim/fixtures/door.h"
#include "sim/fixtures/ferry.h"
#include "sim/fixtures/moving_wall.h"
#include "sim/fixtures/obstacle.h"
#include "sim/fixtures/spawner.h"
#include "sim/fixtures/teleporter.h"
#include "sim/mission/goal.h"
#include "sim/mission/score.h"
#include "sim/mission/softlock.h"
#include "sim/mission/spawn_room.h"
#include "sim/mission/strokes.h"
#include "sim/mission/triggers.h"
#include "sim/mission/waves.h"
#include "sim/query.h"
#include "sim/ships/built_wall.h"
#include "sim/ships/cues.h"
#include "sim/ships/party.h"
#include "sim/ships/pickup.h"
#include "sim/ships/player.h"
#include "sim/ships/pulse.h"
#include "sim/ships/traps.h"
#include "sim/state/free_slots.h"
#include "sim/weapons/arc.h"
#include "sim/weapons/enemy_bullets.h"
#include "sim/weapons/homing.h"
#include "sim/weapons/projectile.h"
#include "sim/weapons/rail.h"
#include "sim/weapons/weapon.h"

// Each body moves by itself, and is pushed out of the walls as it goes.
static void move_bodies(World *world, const Command *commands) {
    built_walls_update(world);
    for (int i = 0; i < world->setup.player_count; i++)
        player_update(world, i, commands[i]);
    enemies_update(world);
    obstacles_update(world);
    pickups_update(world);
    projectiles_update(world);
}

static void collide_bodies(World *world) {
    ferries_move(world);
    bridges_fall(world);
    groups_outdate(world);
    rules_run_floors(world);
    belts_carry(world);
    moving_walls_push(world);
    groups_reach(world);
    rules_run_bodies(world);
    crowd_settle(world);
    moving_walls_advance(world);
    groups_outdate(world); // bodies stay where they now are for the rest of the tick
    rules_run_contacts(world);
    rules_run_paths(world);
    teleporters_send(world);
}

static void fire_weapons(World *world) {
    for (int i = 0; i < world->setup.player_count; i++) {
        if (player_is_up(&world->players[i])) {
            pulse_update(world, i);
            weapon_update(world, i);
        }
    }
    rules_run_ranges(world);
    doors_close(world);
    homing_steer(world);
    hazards_aim(world);
    enemy_bullets_steer(world);
    traps_update(world);
    cues_hold(world);
    rules_run_shots(world);
    rails_report(world);
    hazards_fire(world);
    arcs_strike(world);
    rules_run_blasts(world);
}

static void advance_level(World *world) {
    party_update(world);
    triggers_update(world);
    waves_update(world);
    spawners_update(world);
    score_update(world);
    goal_update(world);
    strokes_update(world);
    softlock_update(world);
}

void world_step(World *world, const Command *commands) {
    world_forget_tick(world);
    world->progress.tick++;
    free_slots_begin_tick(world);
    broods_begin_tick(world);
    world->scratch.attack_work = 0;
    spawn_room_begin_tick(world);
    cues_begin_tick(world);
    move_bodies(world, commands);
    collide_bodies(world);
    fire_weapons(world);
    advance_level(world);
    groups_outdate(world);
}
