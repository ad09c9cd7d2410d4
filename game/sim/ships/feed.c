#include "sim/ships/feed.h"

#include "sim/mission/difficulty.h"
#include "sim/mission/waves.h"
#include "sim/query.h"
#include "sim/ships/inventory.h"
#include "sim/ships/player.h"
#include "sim/ships/pulse.h"
#include "sim/state/emit.h"

#define LEAST_DELIVERY 0.05f // of a load, which is at least one round of any shipped weapon

#define DRY_FROM 4.0f // minutes after the first, as is the next
#define DRY_BY 7.0f

enum { THINNING_TICKS = 60 * TICKS_PER_SECOND };

// Waves that grow for ever would repair a ship and charge its pulse faster than they can hurt it,
// so after the first minute they give less and less. Kills grow about as fast as that falls, so in
// the end they give nothing.
static float plenty(const World *world) {
    if (!waves_are_endless(world) || world->progress.tick <= THINNING_TICKS)
        return 1;
    const float late = (float)(world->progress.tick - THINNING_TICKS) / THINNING_TICKS;
    return clamp_float((DRY_BY - late) / (DRY_BY - DRY_FROM), 0, 1) / (1 + late * late);
}

static void tell(World *world, int index, PickupKind kind) {
    emit_event(world, (Event){.type = EVENT_FED,
                              .position = world->players[index].body.shape.center,
                              .kind = (int)kind,
                              .player = index});
}

static void feed_hull(World *world, int index, float share) {
    Player *player = &world->players[index];
    player->repair = player->hp < player->max_hp ? player->repair + share : 0;
    if (player->repair < 1)
        return;
    player->hp++;
    player->repair = 0;
    tell(world, index, PICKUP_HEALTH);
}

static void feed_ammo(World *world, int index, float share) {
    Player *player = &world->players[index];
    player->rounds = inventory_needs_ammo(world, index) ? player->rounds + share : 0;
    if (player->rounds < LEAST_DELIVERY)
        return;
    inventory_refill(world, index, player->rounds);
    player->rounds = 0;
    tell(world, index, PICKUP_AMMO);
}

void feed_dash(World *world, int player) {
    player_add_dashes(world, player, ship_whole(world, player, STAT_DASH_REFUND));
}

void feed_slam_kill(World *world, int player, const Enemy *enemy) {
    feed_dash(world, player);
    if (!player_is_up(&world->players[player]))
        return;
    const float mass = enemy_def(world, enemy)->mass;
    const float weight = mass > 0 ? min_float(mass, 1) : 1;
    const float thinned = weight * plenty(world);
    feed_hull(
        world, player,
        scaled_by_difficulty(world, thinned * ship_stat(world, player, STAT_SLAM_REPAIR), 150, 60));
    feed_ammo(world, player, weight * ship_stat(world, player, STAT_SLAM_AMMO));
    pulse_charge(world, player, thinned * ship_stat(world, player, STAT_SLAM_CHARGE));
}
