#include "bot/combat/gun.h"

#include "base/math/angle.h"
#include "bot/fixtures.h"
#include "sim/query.h"

#define IDLE_TURN_RATE 7.0f  // degrees a tick
#define BLAST_MARGIN 22.0f   // kept from the edge of a blast that it sets off
#define RELIABLE_SHARE 0.98f // of a weapon's range
#define HERDING_RANGE (5 * TILE)
#define PACK_RADIUS (3.5f * TILE)

enum { SWAP_COOLDOWN_TICKS = 40, SWAY_TICKS = 20, LEAD_SHARE_TICKS = 50, SMALLEST_PACK = 4 };

static const WeaponDef *weapon_in(const BotContext *context, int slot) {
    const int kind = context->ship->weapons[slot];
    return kind == NO_KIND ? NULL : &context->build->weapons[kind];
}

static const WeaponDef *loaded_weapon_in(const BotContext *context, int slot) {
    const WeaponDef *weapon = weapon_in(context, slot);
    return weapon && (weapon->ammo == 0 || context->ship->ammo[slot] > 0) ? weapon : NULL;
}

float gun_usual_range(const BotContext *context) {
    return context->world->defs->weapons[0].range * RELIABLE_SHARE;
}

float gun_longest_range(const BotContext *context) {
    float range = gun_usual_range(context);
    for (int slot = 0; slot < WEAPON_SLOTS; slot++)
        if (loaded_weapon_in(context, slot))
            range = max_float(range, weapon_in(context, slot)->range * RELIABLE_SHARE);
    return range;
}

bool gun_has_explosives(const BotContext *context) {
    for (int slot = 0; slot < WEAPON_SLOTS; slot++)
        if (loaded_weapon_in(context, slot) && weapon_in(context, slot)->blast_radius > 0)
            return true;
    return false;
}

bool weapon_shoves(const WeaponDef *weapon) {
    return weapon->type == SHOT_WAVE || weapon->type == SHOT_BALL;
}

bool gun_can_shove(const BotContext *context) {
    for (int slot = 0; slot < WEAPON_SLOTS; slot++)
        if (loaded_weapon_in(context, slot) && weapon_shoves(weapon_in(context, slot)))
            return true;
    return false;
}

float gun_preferred_range(const BotContext *context) {
    return clamp_float(weapon_in(context, context->ship->hand)->range * 0.5f, 2.8f * TILE,
                       5.5f * TILE);
}

// Assumes that every shot hits.
static float damage_per_second(const WeaponDef *weapon) {
    const float shot = weapon->damage * (float)max_int(weapon->pellets, 1) + weapon->blast_damage;
    return shot * TICKS_PER_SECOND / (float)max_int(weapon->reload, 1);
}

// It does little by itself, but makes the next shove pay, and works through plating.
static bool weapon_sets_up(const WeaponDef *weapon) {
    return weapon->type == SHOT_WELL || weapon->gather > 0 || weapon->chill > 0;
}

bool gun_sets_up(const BotContext *context) {
    return weapon_sets_up(weapon_in(context, context->ship->hand));
}

static bool has_a_well_out(const BotContext *context) {
    const World *world = context->world;
    for (int slot = 0; slot < world->projectiles.count; slot++) {
        const Projectile *shot = &world->projectiles.items[slot];
        if (shot->alive && shot->owner == context->player &&
            context->build->weapons[shot->weapon].type == SHOT_WELL)
            return true;
    }
    return false;
}

// The enemies about the target that a shove could send flying, and that the weapon would change.
static int pack_at(const BotContext *context, const WeaponDef *weapon, AimTarget target) {
    int count = 0;
    for (int i = 0; i < context->perception->enemy_count; i++) {
        const SeenEnemy *seen = &context->perception->enemies[i];
        const Enemy *enemy = seen_enemy(context, seen);
        count += enemy && vec2_distance(seen_position(context, seen), target.point) < PACK_RADIUS &&
                 enemy_is_light(context->world, enemy) && !enemy->chained &&
                 enemy->body.shoved == 0 && (weapon->chill == 0 || enemy->chilled == 0);
    }
    return count;
}

static bool setting_up_pays(const BotContext *context, const WeaponDef *weapon, AimTarget target) {
    if (!context->traits->shoves || target.type != TARGET_ENEMY ||
        (weapon->type == SHOT_WELL && has_a_well_out(context)))
        return false;
    // Chill is worth a swap even for one enemy whose plating a plain slam would only crack.
    return pack_at(context, weapon, target) >=
           (weapon->chill > 0 && target.plated ? 1 : SMALLEST_PACK);
}

static float weapon_utility(const BotContext *context, int slot, AimTarget target, float distance) {
    const WeaponDef *weapon = loaded_weapon_in(context, slot);
    if (!weapon)
        return -1;
    if (distance - target.radius > weapon->range * RELIABLE_SHARE)
        return 0;
    if (target.type == TARGET_OBSTACLE &&
        fixture_needs_breach(context->world, &context->world->obstacles.items[target.slot]))
        return weapon->blast_radius;
    const float usual = damage_per_second(&context->build->weapons[0]);
    if (weapon_sets_up(weapon) && setting_up_pays(context, weapon, target))
        return 2 * usual;
    if (target.plated &&
        context->traits->dodges) // only a shove is of use, or else cheap knock-back
        return weapon_shoves(weapon) ? 3.0f : weapon->ammo == 0 ? 2.0f : 1.0f;
    if (weapon->type == SHOT_BALL && weapon->ammo > 0 && target.type == TARGET_ENEMY &&
        pack_at(context, weapon, target) >= SMALLEST_PACK)
        return 2 * usual;
    if (weapon->ammo == 0)
        return damage_per_second(weapon);
    if (target.type == TARGET_OBSTACLE &&
        obstacle_traits(context->world, &context->world->obstacles.items[target.slot])->objective !=
            OBJECTIVE_DESTROY)
        return 1; // not worth the ammunition
    // Waves and discs shove or hit repeatedly, so at close range they are rated like the default
    // weapon. The final factor favours spending ammunition.
    const bool has_body = weapon->type == SHOT_WAVE || weapon->type == SHOT_DISC;
    const float spread = weapon->homing > 0 ? 0 : angle_vector(weapon->spread / 2).y * distance;
    const float hit_share = min_float(1, (target.radius + weapon->radius) / (spread + 1));
    const float rate = has_body && distance < 7 * TILE ? usual : damage_per_second(weapon);
    const bool for_packs = weapon->type == SHOT_WELL || weapon->type == SHOT_BALL;
    return (for_packs ? 1 : 1.4f) * rate * hit_share;
}

static bool wants_swap(const Gun *gun, const BotContext *context, AimTarget target,
                       float distance) {
    const int hand = context->ship->hand;
    return context->world->progress.tick >= gun->next_swap &&
           weapon_utility(context, 1 - hand, target, distance) >
               1.1f * weapon_utility(context, hand, target, distance);
}

// A full lead always misses an enemy that weaves, so the amount of lead varies at long range.
static Vec2 lead_point(const BotContext *context, const WeaponDef *weapon, AimTarget target) {
    static const float LEAD_SHARES[] = {1, 1, 0.5f, 1, 0.1f};
    if (weapon->type == SHOT_RAY || weapon->speed <= 0)
        return target.point;
    const bool far = vec2_distance(context->position, target.point) > 7 * TILE;
    const float lead_share =
        far ? LEAD_SHARES[context->world->progress.tick / LEAD_SHARE_TICKS % COUNT_OF(LEAD_SHARES)]
            : 1;
    const Vec2 velocity = vec2_limit(vec2_scale(target.velocity, lead_share), weapon->speed * 0.7f);
    Vec2 point = target.point;
    for (int refinement = 0; refinement < 3; refinement++) {
        const float flight = max_float(vec2_distance(context->position, point) - TILE / 2, 0);
        point = vec2_add_scaled(target.point, velocity, flight / weapon->speed);
    }
    return target_line_is_clear(context->grid, context->position, point) ? point : target.point;
}

static bool hits_spared_enemy(const BotContext *context, const WeaponDef *weapon, Vec2 direction,
                              AimTarget target) {
    for (int i = 0; i < context->perception->enemy_count; i++) {
        const SeenEnemy *seen = &context->perception->enemies[i];
        const Enemy *enemy = seen_enemy(context, seen);
        const bool chosen = target.type == TARGET_ENEMY && target.slot == seen->slot;
        if (!enemy || chosen || !context_spares_enemy(context, enemy))
            continue;
        const float fan = angle_vector(weapon->spread / 2).y * seen->distance;
        const Shape shot =
            shape_circle(context->position, weapon->radius + weapon->blast_radius + fan);
        Hit hit;
        if (shape_sweep(&shot, vec2_scale(direction, weapon->range), &enemy->body.shape, &hit) &&
            target_line_is_clear(context->grid, context->position, enemy->body.shape.center) &&
            (seen->distance < vec2_distance(context->position, target.point) ||
             weapon->pierce > 0 || weapon->type == SHOT_RAY))
            return true;
    }
    return false;
}

// True when the shot could set off a blast beside the ship, or hit what must be spared.
static bool shot_is_unsafe(const BotContext *context, const WeaponDef *weapon, float aim,
                           AimTarget target) {
    const Vec2 direction = angle_vector(aim);
    const float distance = vec2_distance(context->position, target.point);
    const float fan = angle_vector(weapon->spread / 2).y;
    for (int i = 0; i < context->nearby_count; i++) {
        const Obstacle *obstacle = context->nearby[i];
        const float blast = fixture_blast_radius(context->world, obstacle);
        const Shape *shape = &obstacle->body.shape;
        const float apart = vec2_distance(shape->center, context->position);
        const bool chosen = target.type == TARGET_OBSTACLE &&
                            obstacle == &context->world->obstacles.items[target.slot];
        const bool needed = !chosen && context_spares_obstacle(context, obstacle) &&
                            (apart < distance || blast > 0 || obstacle->hp < obstacle->max_hp / 2);
        const bool blows_up =
            context->traits->dodges && !chosen && blast > 0 && apart < blast + BLAST_MARGIN;
        if ((!needed && !blows_up) ||
            !world_line_is_clear(context->world, BLOCKS_SHOTS, context->position, shape->center))
            continue;
        if (vec2_distance(shape->center, target.point) < weapon->blast_radius + SHIP_HALF)
            return true;
        const Shape shot = shape_circle(context->position, weapon->radius + fan * apart);
        Hit hit;
        if (vec2_dot(vec2_sub(shape->center, context->position), direction) > 0 &&
            shape_sweep(&shot, vec2_scale(direction, weapon->range), shape, &hit))
            return true;
    }
    return hits_spared_enemy(context, weapon, direction, target);
}

static void update_aim_error(Gun *gun, const BotContext *context) {
    const float most = context->traits->aim_error;
    if (context->world->progress.tick % SWAY_TICKS == 0)
        gun->sway = rng_float(&gun->rng, -most, most);
    gun->error = lerp_float(gun->error, gun->sway, 0.15f);
}

// Shots do not hurt plating, but they hold back an enemy that is closing in. A beginner fires at it
// regardless, unless that would put its missiles at risk.
static bool shot_is_wasted(const BotContext *context, const WeaponDef *weapon, AimTarget target) {
    if (!context->traits->dodges || !target.shielded || weapon_shoves(weapon) ||
        (weapon_sets_up(weapon) && setting_up_pays(context, weapon, target)))
        return false;
    const Vec2 offset = vec2_sub(context->position, target.point);
    const bool herds = vec2_length(offset) < HERDING_RANGE && vec2_dot(offset, target.velocity) > 0;
    return weapon->ammo > 0 ||
           (target.plated && !herds && (context->traits->hesitation == 0 || context->stronghold));
}

unsigned gun_update(Gun *gun, const BotContext *context, AimTarget target, Vec2 move) {
    update_aim_error(gun, context);
    if (target.type == TARGET_NONE) {
        if (vec2_length(move) > 0.3f)
            gun->aim = angle_approach(gun->aim, angle_of(move), IDLE_TURN_RATE);
        return 0;
    }
    const WeaponDef *weapon = weapon_in(context, context->ship->hand);
    const float distance = vec2_distance(context->position, target.point);
    const float wanted =
        angle_of(vec2_sub(lead_point(context, weapon, target), context->position)) + gun->error;
    gun->aim = angle_approach(gun->aim, wanted, context->traits->turn_rate);
    if (wants_swap(gun, context, target, distance)) {
        gun->next_swap = context->world->progress.tick + SWAP_COOLDOWN_TICKS;
        return BUTTON_SWAP;
    }

    // When neither weapon reaches, the bot empties the current one to get the default weapon back.
    const bool no_choice = weapon_utility(context, 1 - context->ship->hand, target, distance) <= 0;
    const bool reaches = weapon_utility(context, context->ship->hand, target, distance) > 0 ||
                         (no_choice && weapon->ammo > 0 && distance > 4 * TILE &&
                          vec2_length(context->ship->body.velocity) < 1);
    const bool on_target =
        fabsf(angle_wrap(wanted - gun->aim)) <= angle_of(vec2(distance, target.radius));
    return reaches && on_target && !shot_is_wasted(context, weapon, target) &&
                   (context->takes_risks || !shot_is_unsafe(context, weapon, gun->aim, target))
               ? BUTTON_FIRE
               : 0;
}
