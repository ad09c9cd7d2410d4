#include "bot/combat/slam.h"

#include "base/math/angle.h"
#include "bot/combat/dodge.h"
#include "bot/fixtures.h"
#include "sim/query.h"
#include "sim/ships/player.h"

#define FLIGHT (3.6f * TILE) // how far a shoved enemy of the ship's mass still hits hard
#define RUN_UP (2.6f * TILE)
#define SQUARE_ON 0.6f // the least cosine between the flight and the wall's normal
#define HEAVIEST 3.0f

static bool can_be_shoved(const Situation *now, const Enemy *enemy) {
    const EnemyDef *def = enemy_def(now->world, enemy);
    return def->mass > 0 && def->mass <= HEAVIEST && !def->boss && enemy->body.shoved == 0;
}

static bool meets_another(const Situation *now, const Enemy *enemy, const Shape *body,
                          Vec2 flight) {
    for (int i = 0; i < now->sight->foe_count; i++) {
        const Enemy *other = foe_enemy(now, &now->sight->foes[i]);
        Hit hit;
        if (other && other != enemy && shape_sweep(body, flight, &other->body.shape, &hit) &&
            -vec2_dot(hit.normal, vec2_normalize(flight)) > SQUARE_ON && hit.t < 0.6f)
            return true;
    }
    return false;
}

// True when the enemy, shoved that way from there, would hit something hard or fall.
static bool would_slam(const Situation *now, const Enemy *enemy, Vec2 from, Vec2 direction) {
    const float mass = max_float(enemy_def(now->world, enemy)->mass, 1);
    const Vec2 flight = vec2_scale(direction, FLIGHT / sqrtf(mass));
    const Shape body = shape_at(enemy->body.shape, from);
    for (int i = 0; i < now->clutter_count; i++) {
        const Obstacle *obstacle = now->clutter[i];
        Hit hit;
        if (!fixture_is_solid(now->world, obstacle) ||
            !shape_sweep(&body, flight, &obstacle->body.shape, &hit))
            continue;
        const float blast = fixture_blast(now->world, obstacle);
        return !fixture_is_precious(now->world, obstacle, now->needs_loads) &&
               (blast == 0 || vec2_distance(obstacle->body.shape.center, from) > blast);
    }
    const WallFilter walls = world_walls(now->world, BLOCKS_WALKERS);
    Hit hit;
    if (walls_sweep(&walls, &body, flight, &hit) >= 0)
        return -vec2_dot(hit.normal, direction) > SQUARE_ON;
    return meets_another(now, enemy, &body, flight);
}

static bool run_is_clear(const Situation *now, Vec2 from, Vec2 to) {
    const Shape ship = ship_at(from);
    const Vec2 motion = vec2_sub(to, from);
    Hit hit;
    for (int i = 0; i < now->clutter_count; i++)
        if (fixture_is_solid(now->world, now->clutter[i]) &&
            shape_sweep(&ship, motion, &now->clutter[i]->body.shape, &hit))
            return false;
    return terrain_is_clear(now->terrain, SHIP_HALF - 1, from, to);
}

// The dash stops where it strikes, so what matters is whether the ship is safe there afterward.
static bool can_linger(const Situation *now, const Foe *victim, Vec2 spot, float ticks) {
    const float lag = (float)now->traits->lag;
    for (int i = 0; i < now->sight->mover_count; i++) {
        const Mover *mover = &now->sight->movers[i];
        if (mover->type == MOVER_BODY &&
            vec2_distance(mover->position, victim->position) < 1.6f * SHIP_HALF)
            continue;
        for (int later = 6; later <= 15; later += 3) {
            const float time = ticks + lag + (float)later;
            const Vec2 there =
                vec2_add_scaled(mover->position, mover->velocity, time - mover->from);
            if (time >= mover->from && time <= mover->until &&
                vec2_distance(there, spot) < mover->radius + HURT_RADIUS + 6)
                return false;
        }
    }
    return now->sight->beam_count + now->sight->press_count == 0 ||
           dodge_is_safe(now,
                         (Manoeuvre){.move = vec2_direction(now->position, spot), .dash = true});
}

Vec2 slam_find(const Situation *now, int quarry, bool dislodge) {
    for (int i = 0; i < now->sight->foe_count && now->sight->foes[i].distance < 6 * TILE; i++) {
        const Foe *foe = &now->sight->foes[i];
        const Enemy *enemy = foe_enemy(now, foe);
        if (!enemy || !can_be_shoved(now, enemy) ||
            (enemy_def(now->world, enemy)->practice && foe->slot != quarry))
            continue;
        const float touching = SHIP_HALF + enemy->body.shape.half.x;
        Vec2 meeting = foe_position(now, foe);
        float ticks = 0;
        for (int refinement = 0; refinement < 2; refinement++) {
            ticks = max_float(vec2_distance(now->position, meeting) - touching, 0) / DASH_SPEED;
            meeting = vec2_add_scaled(foe_position(now, foe), foe->velocity, ticks);
        }
        const Vec2 direction = vec2_direction(now->position, meeting);
        const Vec2 stop = vec2_add_scaled(now->position, direction, ticks * DASH_SPEED);
        if (ticks < DASH_TICKS - 2 &&
            ((dislodge && foe->slot == quarry) || would_slam(now, enemy, meeting, direction)) &&
            run_is_clear(now, now->position, stop) && can_linger(now, foe, stop, ticks))
            return direction;
    }
    return vec2(0, 0);
}

bool slam_find_run_up(const Situation *now, const Enemy *enemy, Vec2 *run_up) {
    static const float TURNS[] = {0, 25, -25, 50, -50, 80, -80, 115, -115};
    if (!can_be_shoved(now, enemy))
        return false;
    const Vec2 center = enemy->body.shape.center;
    const float heading = angle_of(vec2_sub(center, now->position));
    for (int i = 0; i < COUNT_OF(TURNS); i++) {
        const Vec2 direction = angle_vector(heading + TURNS[i]);
        *run_up = vec2_add_scaled(center, direction, -RUN_UP);
        if (would_slam(now, enemy, center, direction) &&
            run_is_clear(now, now->position, *run_up) &&
            run_is_clear(now, *run_up, vec2_add_scaled(center, direction, -TILE)))
            return true;
    }
    return false;
}
