#include "bot/combat/footwork.h"

#include "base/math/angle.h"
#include "bot/combat/gun.h"
#include "bot/combat/slam.h"
#include "bot/fixtures.h"
#include "sim/query.h"

#define STRIDE (1.5f * TILE) // how far ahead each heading is judged
#define PERSONAL_SPACE (3.5f * TILE)
#define POST_RADIUS (4 * TILE) // about a core
#define FLANKING_RANGE (2.5f * TILE)

// What a heading is judged by, in world units of being off range.
#define MOMENTUM 22.0f
#define STANDING_STILL 8.0f
#define CROWDING 70.0f
#define CRAMPED 12.0f
#define BLIND 70.0f
#define FLANKING 130.0f
#define BESIDE_EXPLOSIVES 45.0f

enum { CHOICE_TICKS = 5, DIRECTIONS = 12 };

typedef struct {
    Vec2 center; // of the target
    float range;
    Vec2 open_side;
    bool has_run_up;
    Vec2 run_up;
} Stance;

static Stance choose_stance(const Situation *now, AimTarget target, bool impatient) {
    Stance stance = {.center = target.point, .range = gun_preferred_range(now)};
    if (impatient)
        stance.range = min_float(stance.range, 3 * TILE);
    if (target.type != TARGET_ENEMY) {
        stance.range = max_float(stance.range, target.blast + 1.5f * TILE);
        return stance;
    }
    const Enemy *enemy = &now->world->enemies.items[target.slot];
    const EnemyDef *def = enemy_def(now->world, enemy);
    stance.open_side = target_open_side(now->world, enemy);
    if (def->boss) {
        stance.center = enemy->body.shape.center;
        stance.range += enemy->body.shape.half.x;
        stance.open_side = vec2_scale(stance.open_side, target.shielded ? 1 : 0.4f);
    } else if (!vec2_is_zero(stance.open_side)) {
        stance.range = FLANKING_RANGE;
    }
    stance.has_run_up = now->traits->seeks_slams && !now->core && now->ship->dash_charges > 0 &&
                        now->ship->hp > 1 && slam_find_run_up(now, enemy, &stance.run_up);
    return stance;
}

static float crowding_at(const Situation *now, Vec2 spot) {
    float cost = 0;
    for (int i = 0; i < now->sight->foe_count; i++) {
        const Foe *foe = &now->sight->foes[i];
        const Vec2 soon = vec2_add_scaled(foe_position(now, foe), foe->velocity, 8);
        const float closeness = max_float(1 - vec2_distance(soon, spot) / PERSONAL_SPACE, 0);
        cost += CROWDING * closeness * closeness;
    }
    return cost;
}

static float clutter_at(const Situation *now, Vec2 spot) {
    const Shape ship = ship_at(now->position);
    float cost = 0;
    for (int i = 0; i < now->clutter_count; i++) {
        const Obstacle *obstacle = now->clutter[i];
        const float blast = fixture_blast(now->world, obstacle);
        const float distance = vec2_distance(obstacle->body.shape.center, spot);
        Hit hit;
        if (blast > 0 && distance < blast + SHIP_HALF && now->traits->dodges)
            cost += BESIDE_EXPLOSIVES * (1.5f - distance / (blast + SHIP_HALF));
        if (distance < 3 * TILE && fixture_is_solid(now->world, obstacle) &&
            shape_sweep(&ship, vec2_sub(spot, now->position), &obstacle->body.shape, &hit))
            cost += BLIND;
    }
    for (int i = 0; i < now->sight->press_count && now->traits->dodges; i++) {
        const Shape lane = press_lane(&now->sight->presses[i]);
        cost += vec2_distance(shape_nearest(&lane, spot), spot) < 1.5f * SHIP_HALF ? BLIND : 0;
    }
    return cost;
}

static float judge(const Situation *now, const Stance *stance, AimTarget target, Vec2 spot) {
    float cost =
        stance->has_run_up
            ? 1.5f * vec2_distance(spot, stance->run_up)
            : 0.7f * fabsf(vec2_distance(spot, stance->center) - stance->range) -
                  FLANKING * vec2_dot(stance->open_side, vec2_direction(stance->center, spot));
    if (now->core)
        cost += max_float(vec2_distance(spot, now->core->body.shape.center) - POST_RADIUS, 0) / 2;
    const WallFilter walls = terrain_walls(now->terrain, BLOCKS_WALKERS);
    const Shape elbow_room = shape_rect(spot, vec2(1.25f * TILE, 1.25f * TILE));
    cost += walls_overlap(&walls, &elbow_room) ? CRAMPED : 0;
    cost += target_line_is_clear(now->terrain, spot, target.point) ? 0 : BLIND;
    return cost + clutter_at(now, spot) + (now->traits->dodges ? crowding_at(now, spot) : 0);
}

Vec2 footwork_steer(Footwork *footwork, const Situation *now, AimTarget target, bool impatient) {
    if (now->world->progress.tick < footwork->next_choice)
        return footwork->heading;
    const Stance stance = choose_stance(now, target, impatient);
    const Vec2 going = vec2_scale(now->ship->body.velocity, 1 / PLAYER_SPEED);
    // Circling is itself a way of dodging, so a ship that never dodges stands and shoots,
    // unless it has a shield to get round.
    const float restlessness = now->traits->dodges || target.shielded ? 1 : 0;
    float least = judge(now, &stance, target, now->position) + restlessness * STANDING_STILL;
    *footwork = (Footwork){.next_choice = now->world->progress.tick + CHOICE_TICKS,
                           .lining_up = stance.has_run_up};
    const float toward = angle_of(vec2_sub(stance.center, now->position));
    for (int i = 0; i < DIRECTIONS; i++) {
        const Vec2 heading = angle_vector(toward + 360.0f * (float)i / DIRECTIONS);
        const Vec2 spot = vec2_add_scaled(now->position, heading, STRIDE);
        if (!terrain_is_clear(now->terrain, SHIP_HALF - 1, now->position, spot))
            continue;
        const float cost = judge(now, &stance, target, spot) + (1 - restlessness) * STANDING_STILL -
                           restlessness * MOMENTUM * vec2_dot(heading, going);
        if (cost < least) {
            least = cost;
            footwork->heading = heading;
        }
    }
    return footwork->heading;
}
