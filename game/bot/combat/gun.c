#include "bot/combat/gun.h"

#include "base/math/angle.h"
#include "bot/fixtures.h"
#include "sim/query.h"

#define IDLE_TURN_RATE 7.0f  // degrees a tick
#define BLAST_MARGIN 22.0f   // kept from the edge of a blast that it sets off
#define RELIABLE_SHARE 0.98f // of a weapon's range

enum { SWAP_REST_TICKS = 40, SWAY_TICKS = 20, HABIT_TICKS = 50 };

static const WeaponDef *weapon_in(const Situation *now, int slot) {
    const int kind = now->ship->weapons[slot];
    return kind == NO_KIND ? NULL : &now->world->defs->weapons[kind];
}

float gun_longest_range(const Defs *defs) {
    return defs->weapons[0].range * RELIABLE_SHARE;
}

float gun_preferred_range(const Situation *now) {
    return clamp_float(weapon_in(now, now->ship->hand)->range * 0.5f, 2.8f * TILE, 5.5f * TILE);
}

// When every shot lands.
static float damage_a_second(const WeaponDef *weapon) {
    const float shot = weapon->damage * (float)max_int(weapon->pellets, 1) + weapon->blast_damage;
    return shot * TICKS_PER_SECOND / (float)max_int(weapon->reload, 1);
}

static float weapon_worth(const Situation *now, int slot, AimTarget target, float distance) {
    const WeaponDef *weapon = weapon_in(now, slot);
    if (!weapon || (weapon->ammo > 0 && now->ship->ammo[slot] == 0))
        return -1;
    if (distance - target.radius > weapon->range * RELIABLE_SHARE)
        return 0;
    if (weapon->ammo == 0)
        return damage_a_second(weapon);
    if (target.type == TARGET_OBSTACLE &&
        obstacle_traits(now->world, &now->world->obstacles.items[target.slot])->objective !=
            OBJECTIVE_DESTROY)
        return 1; // not worth the ammunition
    // Ammunition is there to be used, and shoves and repeated cuts do more than their damage.
    const bool has_body = weapon->type == SHOT_WAVE || weapon->type == SHOT_DISC;
    const float spread = weapon->homing > 0 ? 0 : angle_vector(weapon->spread / 2).y * distance;
    const float landing = min_float(1, (target.radius + weapon->radius) / (spread + 1));
    const float rate = has_body && distance < 7 * TILE
                           ? damage_a_second(&now->world->defs->weapons[0])
                           : damage_a_second(weapon);
    return 1.4f * rate * landing;
}

static bool wants_swap(const Gun *gun, const Situation *now, AimTarget target, float distance) {
    const int hand = now->ship->hand;
    return now->world->progress.tick >= gun->next_swap &&
           weapon_worth(now, 1 - hand, target, distance) >
               1.1f * weapon_worth(now, hand, target, distance);
}

// An enemy that weaves is missed by a full lead every time, so the lead varies at long range.
static Vec2 lead_point(const Situation *now, const WeaponDef *weapon, AimTarget target) {
    static const float HABITS[] = {1, 1, 0.5f, 1, 0.1f};
    if (weapon->type == SHOT_RAY || weapon->speed <= 0)
        return target.point;
    const bool far = vec2_distance(now->position, target.point) > 7 * TILE;
    const float habit =
        far ? HABITS[now->world->progress.tick / HABIT_TICKS % COUNT_OF(HABITS)] : 1;
    const Vec2 velocity = vec2_limit(vec2_scale(target.velocity, habit), weapon->speed * 0.7f);
    Vec2 point = target.point;
    for (int refinement = 0; refinement < 3; refinement++) {
        const float flight = max_float(vec2_distance(now->position, point) - TILE / 2, 0);
        point = vec2_add_scaled(target.point, velocity, flight / weapon->speed);
    }
    return target_line_is_clear(now->terrain, now->position, point) ? point : target.point;
}

// True when the shot could set off a blast beside the ship, or break what must stay whole.
static bool would_backfire(const Situation *now, const WeaponDef *weapon, float aim,
                           AimTarget target) {
    const Vec2 direction = angle_vector(aim);
    const float distance = vec2_distance(now->position, target.point);
    const float fan = angle_vector(weapon->spread / 2).y;
    for (int i = 0; i < now->clutter_count; i++) {
        const Obstacle *obstacle = now->clutter[i];
        const float blast = fixture_blast(now->world, obstacle);
        const Shape *shape = &obstacle->body.shape;
        const float apart = vec2_distance(shape->center, now->position);
        const bool chosen =
            target.type == TARGET_OBSTACLE && obstacle == &now->world->obstacles.items[target.slot];
        const bool precious =
            !chosen && fixture_is_precious(now->world, obstacle, now->needs_loads) &&
            (apart < distance || blast > 0 || obstacle->hp < obstacle->max_hp / 2);
        const bool blows_up =
            now->traits->dodges && !chosen && blast > 0 && apart < blast + BLAST_MARGIN;
        if ((!precious && !blows_up) ||
            !world_line_is_clear(now->world, BLOCKS_SHOTS, now->position, shape->center))
            continue;
        if (vec2_distance(shape->center, target.point) < weapon->blast_radius + SHIP_HALF)
            return true;
        const Shape shot = shape_circle(now->position, weapon->radius + fan * apart);
        Hit hit;
        if (vec2_dot(vec2_sub(shape->center, now->position), direction) > 0 &&
            shape_sweep(&shot, vec2_scale(direction, weapon->range), shape, &hit))
            return true;
    }
    return false;
}

static void sway(Gun *gun, const Situation *now) {
    const float most = now->traits->aim_error;
    if (now->world->progress.tick % SWAY_TICKS == 0)
        gun->sway = rng_float(&gun->rng, -most, most);
    gun->error = lerp_float(gun->error, gun->sway, 0.15f);
}

unsigned gun_work(Gun *gun, const Situation *now, AimTarget target, Vec2 travel) {
    sway(gun, now);
    if (target.type == TARGET_NONE) {
        if (vec2_length(travel) > 0.3f)
            gun->aim = angle_approach(gun->aim, angle_of(travel), IDLE_TURN_RATE);
        return 0;
    }
    const WeaponDef *weapon = weapon_in(now, now->ship->hand);
    const float distance = vec2_distance(now->position, target.point);
    const float wanted =
        angle_of(vec2_sub(lead_point(now, weapon, target), now->position)) + gun->error;
    gun->aim = angle_approach(gun->aim, wanted, now->traits->turn_rate);
    if (wants_swap(gun, now, target, distance)) {
        gun->next_swap = now->world->progress.tick + SWAP_REST_TICKS;
        return BUTTON_SWAP;
    }

    // With one weapon that cannot reach, emptying it is the way back to the endless one.
    const bool no_choice = weapon_worth(now, 1 - now->ship->hand, target, distance) <= 0;
    const bool reaches = weapon_worth(now, now->ship->hand, target, distance) > 0 ||
                         (no_choice && weapon->ammo > 0 && distance > 4 * TILE &&
                          vec2_length(now->ship->body.velocity) < 1);
    const bool on_target =
        fabsf(angle_wrap(wanted - gun->aim)) <= angle_of(vec2(distance, target.radius));
    const bool wasted =
        now->traits->dodges && target.shielded && weapon->ammo > 0 && weapon->type != SHOT_WAVE;
    return reaches && on_target && !wasted &&
                   (now->bold || !would_backfire(now, weapon, gun->aim, target))
               ? BUTTON_FIRE
               : 0;
}
