#include "bot/combat/gun.h"
#include "bot/planning/collector.h"
#include "sim/query.h"

static float ammo_share(const BotContext *context, int slot) {
    const int kind = context->ship->weapons[slot];
    const int full = kind == NO_KIND ? 0 : context->build->weapons[kind].ammo;
    return full > 0 ? (float)context->ship->ammo[slot] / (float)full : -1;
}

static bool has_least_health(const BotContext *context) {
    for (int player = 0; player < context->world->setup.player_count; player++) {
        const Player *other = &context->world->players[player];
        if (player_is_up(other) && other->hp < context->ship->hp)
            return false;
    }
    return true;
}

// Without such a weapon, a skill that never shoves cannot crack plating.
static bool is_only_way_to_shove(const BotContext *context, const Pickup *pickup) {
    return pickup->kind == PICKUP_WEAPON && context->traits->dodges && !context->traits->shoves &&
           !gun_can_shove(context) && weapon_shoves(&context->build->weapons[pickup->detail]);
}

// How far out of its way the ship goes for a pickup.
static int pickup_max_travel(const BotContext *context, const Pickup *pickup) {
    const int missing = context->ship->max_hp - context->ship->hp;
    const float first = ammo_share(context, 0), second = ammo_share(context, 1);
    switch (pickup->kind) {
    case PICKUP_HEALTH:
        return missing > 0 && has_least_health(context) ? (5 + 5 * missing) * TILE_COST : 0;
    case PICKUP_AMMO:
        return (first >= 0 && first < 0.6f) || (second >= 0 && second < 0.6f) ? 9 * TILE_COST : 0;
    case PICKUP_WEAPON: // not worth a detour while both weapons have ammunition
        return max_float(first, second) < 0.3f   ? 14 * TILE_COST
               : first < 0 && second > 0.8f      ? 0
               : min_float(first, second) < 0.3f ? 8 * TILE_COST
                                                 : 0;
    case PICKUP_SCRAP:
        return context->perception->threat_count == 0 && !context->core ? 5 * TILE_COST : 0;
    default:
        return 0;
    }
}

static bool is_in_crusher_lane(const BotContext *context, Vec2 position) {
    for (int i = 0; i < context->perception->crusher_count; i++) {
        const Shape lane = wall_motion_lane(&context->perception->crushers[i]);
        if (shape_contains(&lane, position))
            return true;
    }
    return false;
}

// A weapon that can do what the ship's own cannot: reach further, or blow up a cracked wall.
static bool is_a_tool(const BotContext *context, const Pickup *pickup) {
    if (pickup->kind != PICKUP_WEAPON)
        return false;
    const WeaponDef *weapon = &context->build->weapons[pickup->detail];
    return weapon->range > gun_longest_range(context) + TILE ||
           (weapon->blast_radius > 0 && context->needs_cargo && !gun_has_explosives(context));
}

void collect_pickups(const TaskCollector *collector) {
    const World *world = collector->world;
    const BotContext *context = collector->context;
    for (int slot = 0; slot < world->pickups.count; slot++) {
        const Pickup *pickup = &world->pickups.items[slot];
        const NameWishes wishes = wishes_about(context->wishes, world, pickup->object);
        if (!pickup->alive || (wishes.feared & DEED_TAKE))
            continue;
        Task task = {
            .type = TASK_COLLECT, .slot = slot, .place = pickup->body.shape, .reach = TOUCH_REACH};
        if (pickup->kind == PICKUP_KEY)
            collector_add(collector, task);
        else
            collector_add_wished(collector, task, wishes, DEED_TAKE);
        task.base_cost = TIER_IDLE;
        if (is_a_tool(context, pickup))
            collector_add(collector, task);
        task.max_travel = pickup_max_travel(context, pickup);
        task.base_cost = -task.max_travel * 2 / 3;
        if (is_only_way_to_shove(context, pickup)) {
            task.max_travel = 200 * TILE_COST;
            task.base_cost = -16 * TILE_COST;
        }
        if (task.max_travel > 0 && !context->wishes->racing &&
            !is_in_crusher_lane(context, task.place.center))
            collector_add(collector, task);
    }
}
