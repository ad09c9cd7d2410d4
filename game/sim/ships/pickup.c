#include "sim/ships/pickup.h"

#include "base/math/angle.h"
#include "sim/contact/handlers.h"
#include "sim/contact/steering.h"
#include "sim/mission/difficulty.h"
#include "sim/mission/score.h"
#include "sim/query.h"
#include "sim/ships/cues.h"
#include "sim/ships/drops.h"
#include "sim/ships/inventory.h"
#include "sim/state/emit.h"
#include "sim/state/free_slots.h"
#include "sim/state/timers.h"

#define PULL_SPEED 7.5f
#define PULL_ACCELERATION 0.7f
#define FRICTION 0.14f
#define EARNED_RANGE (14 * TILE)
#define WEAPON_SHARE 0.3f // of the drops that would otherwise be scrap

enum {
    DROP_LIFE_TICKS = 14 * TICKS_PER_SECOND,
    SETTLE_TICKS = 14, // a drop is seen to fly out before it can be pulled in
    SCRAP_POINTS = 25,
};

Pickup *pickup_add(World *world, PickupKind kind, int detail, Vec2 position, int object) {
    const int slot = slot_claim(world, STOCK_PICKUPS, priority_of_placed(object));
    if (slot < 0)
        return NULL;
    world->pickups.items[slot] = (Pickup){.alive = true,
                                          .kind = kind,
                                          .detail = detail,
                                          .object = object,
                                          .puller = NO_PLAYER,
                                          .earner = NO_PLAYER,
                                          .body = body_make(shape_circle(position, PICKUP_RADIUS))};
    return &world->pickups.items[slot];
}

static Pickup *throw_out(World *world, PickupKind kind, int detail, Vec2 position, int life) {
    const float degrees = rng_float(&world->progress.rng, 0, 360);
    const float speed = rng_float(&world->progress.rng, 1.2f, 3);
    Pickup *pickup = pickup_add(world, kind, detail, position, NO_OBJECT);
    if (pickup) {
        pickup->body.velocity = vec2_scale(angle_vector(degrees), speed);
        pickup->life = life;
    }
    return pickup;
}

void pickup_drop(World *world, PickupKind kind, int detail, Vec2 position) {
    throw_out(world, kind, detail, position, DROP_LIFE_TICKS);
}

// It lasts, since the level may count on it, unless its source comes without end and it would pile
// up. A key always lasts, and is not dropped again once the ships have it.
void pickups_drop_as_told(World *world, Drop drop, Vec2 position, bool pays) {
    const bool key = drop.kind == PICKUP_KEY;
    if (drop.sort == DROP_PICKUP && (pays || drop.kind != PICKUP_SCRAP) &&
        !(key && (world->progress.keys & (1 << drop.detail))))
        throw_out(world, drop.kind, drop.detail, position, pays || key ? 0 : DROP_LIFE_TICKS);
}

static void drop_supply(World *world, Vec2 position, float chance, bool may_be_weapon, bool pays) {
    Rng *rng = &world->progress.rng;
    const int nearest = world_nearest_player(world, position);
    if (!rng_chance(rng, chance) || nearest == NO_PLAYER)
        return;
    const Player *player = &world->players[nearest];
    const float wounds = 1 - (float)player->hp / (float)player->max_hp;
    const bool unarmed = player->weapons[1] == NO_KIND && world->defs->weapon_count > 1;
    if (rng_chance(rng, scaled_by_difficulty(world, wounds * 0.6f, 200, 60)))
        pickup_drop(world, PICKUP_HEALTH, 0, position);
    else if (inventory_needs_ammo(world, nearest))
        pickup_drop(world, PICKUP_AMMO, 0, position);
    else if (may_be_weapon && unarmed && rng_chance(rng, WEAPON_SHARE))
        pickup_drop(world, PICKUP_WEAPON, rng_int(rng, 1, world->defs->weapon_count - 1), position);
    else if (pays)
        pickup_drop(world, PICKUP_SCRAP, 0, position);
}

void pickups_drop(World *world, Vec2 position, float chance, bool pays) {
    drop_supply(world, position, chance, false, pays);
}

// Most enemies leave a piece or two, so a fraction is a chance of one more.
static int scaled_scrap(World *world, int pieces) {
    const float exact = (float)pieces * crew_stat(world, STAT_SCRAP);
    const int whole = floor_int(exact);
    return whole + (exact > (float)whole && rng_chance(&world->progress.rng, exact - (float)whole));
}

void pickups_drop_from_enemy(World *world, const Enemy *enemy, int player, bool slammed) {
    const EnemyDef *def = enemy_def(world, enemy);
    const Vec2 position = enemy->body.shape.center;
    const bool pays = enemy->worth != WORTH_NOTHING;
    const Drop told = enemy_drop(world, enemy);
    if (told.sort == DROP_NOTHING)
        return;
    const int scrap = pays ? scaled_scrap(world, enemy_def_scrap(def, slammed)) : 0;
    for (int i = 0; i < scrap; i++) {
        Pickup *piece = throw_out(world, PICKUP_SCRAP, 0, position, DROP_LIFE_TICKS);
        if (piece && slammed)
            piece->earner = player;
    }
    const float rate = player == NO_PLAYER ? 1 : ship_stat(world, player, STAT_DROP_RATE);
    if (told.sort == DROP_PICKUP)
        pickups_drop_as_told(world, told, position, pays);
    else
        drop_supply(world, position, def->drop_chance * rate, enemy_def_drops_weapons(def), pays);
    if (slammed && player != NO_PLAYER &&
        rng_chance(&world->progress.rng, ship_stat(world, player, STAT_SALVAGE)))
        pickup_drop(world, PICKUP_HEALTH, 0, position);
}

static bool is_wanted(const World *world, const Pickup *pickup, const Player *player) {
    // A named pickup is always taken, since a trigger may be waiting for it.
    const bool named = world_object(world, pickup->object)->name != NO_NAME;
    return pickup->kind != PICKUP_HEALTH || player->hp < player->max_hp || named;
}

static float distance_to_ship(const World *world, const Pickup *pickup, int player) {
    return vec2_distance(pickup->body.shape.center, world->players[player].body.shape.center);
}

// The nearest ship that wants it pulls it. Weapons and keys are never pulled, so that taking one is
// the player's choice.
void magnet_pulls_pickup(World *world, const Collision *collision) {
    const int player = collision->a.slot;
    Pickup *pickup = &world->pickups.items[collision->b.slot];
    const bool nearest =
        pickup->puller == NO_PLAYER ||
        distance_to_ship(world, pickup, player) < distance_to_ship(world, pickup, pickup->puller);
    if (nearest && pickup->kind != PICKUP_WEAPON && pickup->kind != PICKUP_KEY &&
        pickup->age >= SETTLE_TICKS && is_wanted(world, pickup, &world->players[player]) &&
        world_line_is_clear(world, BLOCKS_FLYERS, collision->b.shape.center,
                            collision->a.shape.center))
        pickup->puller = player;
}

static bool flies_to_earner(const World *world, const Pickup *pickup) {
    return pickup->earner != NO_PLAYER && pickup->age >= SETTLE_TICKS &&
           player_is_up(&world->players[pickup->earner]) &&
           distance_to_ship(world, pickup, pickup->earner) < EARNED_RANGE;
}

static void drift(World *world, Pickup *pickup) {
    Body *body = &pickup->body;
    if (pickup->puller == NO_PLAYER && flies_to_earner(world, pickup))
        pickup->puller = pickup->earner;
    const Player *player = pickup->puller == NO_PLAYER ? NULL : &world->players[pickup->puller];
    pickup->puller = NO_PLAYER;
    if (player) {
        const Vec2 toward = vec2_direction(body->shape.center, player->body.shape.center);
        body->velocity =
            vec2_approach(body->velocity, vec2_scale(toward, PULL_SPEED), PULL_ACCELERATION);
    } else {
        body_steer(body, vec2(0, 0), FRICTION);
    }
    const bool blown = !player && !vec2_is_zero(body->wind);
    body_forget_floor(body);
    if (vec2_is_zero(body->velocity))
        return;
    const Shape kernel = pickup_kernel(pickup);
    // Wind does not take it out over a pit, where no ship could follow.
    const WallFilter ground = world_walls(world, BLOCKS_WALKERS);
    const WallFilter walls =
        blown && !walls_overlap(&ground, &kernel) ? ground : world_walls(world, BLOCKS_FLYERS);
    const Move move = walls_move(&walls, &kernel, body->velocity);
    body->shape.center = move.center;
    body->velocity = move_slide(&move, body->velocity);
}

void pickups_update(World *world) {
    drops_update(world);
    for (int i = 0; i < world->pickups.count; i++) {
        Pickup *pickup = &world->pickups.items[i];
        if (!pickup->alive)
            continue;
        pickup->body.previous = pickup->body.shape.center;
        pickup->age++;
        if (drop_glide(pickup))
            continue;
        drift(world, pickup);
        pickup->alive = !count_down(&pickup->life);
    }
}

static void collect_scrap(World *world) {
    world->progress.scrap += score_is_open(world);
    score_add(world, SCRAP_POINTS);
}

void pickup_take(World *world, Pickup *pickup, int player_index) {
    Player *player = &world->players[player_index];
    if (!is_wanted(world, pickup, player))
        return;
    pickup->alive = false;
    if (pickup->kind == PICKUP_HEALTH)
        player->hp = min_int(player->max_hp,
                             player->hp + ship_whole(world, player_index, STAT_HEALTH_PICKUP));
    else if (pickup->kind == PICKUP_AMMO)
        inventory_refill(world, player_index, ship_stat(world, player_index, STAT_AMMO_PICKUP));
    else if (pickup->kind == PICKUP_WEAPON)
        inventory_take(world, player_index,
                       clamp_int(pickup->detail, 0, world->defs->weapon_count - 1));
    else if (pickup->kind == PICKUP_KEY)
        world->progress.keys |= 1 << (pickup->detail % KEY_COLOR_COUNT);
    else
        collect_scrap(world);
    const int name = world_object(world, pickup->object)->name;
    if (name != NO_NAME)
        world->names[name].taken = true;
    emit_event(world, (Event){.type = EVENT_PICKUP,
                              .position = pickup->body.shape.center,
                              .amount = (float)pickup->detail,
                              .kind = (int)pickup->kind,
                              .player = player_index});
    const bool scrap = pickup->kind == PICKUP_SCRAP; // an effect's drop may take its slot
    cue_at_ship(world, CUE_PICKUP, player_index);
    if (scrap)
        cue_at_ship(world, CUE_SCRAP, player_index);
}
