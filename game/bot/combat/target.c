#include "bot/combat/target.h"

#include "bot/fixtures.h"
#include "sim/query.h"

#define SHOT_RADIUS 3.5f
#define DANGER_CLOSE (3.5f * TILE) // whatever is nearer comes before any priority

// In world units of distance.
#define LOYALTY 45.0f
#define QUARRY_BONUS 70.0f
#define SHIELDED_PENALTY 500.0f

bool target_line_is_clear(const Terrain *terrain, Vec2 from, Vec2 to) {
    const WallFilter walls = terrain_walls(terrain, BLOCKS_SHOTS);
    const Vec2 edge = vec2_scale(vec2_perp(vec2_direction(from, to)), SHOT_RADIUS);
    return walls_raycast(&walls, vec2_add(from, edge), vec2_add(to, edge), NULL) < 0 &&
           walls_raycast(&walls, vec2_sub(from, edge), vec2_sub(to, edge), NULL) < 0;
}

// The role of the first part that a shot at `point` would meet.
static PartRole part_struck(const Situation *now, const Enemy *enemy, Vec2 point) {
    const EnemyDef *def = enemy_def(now->world, enemy);
    const Shape shot = shape_circle(now->position, SHOT_RADIUS);
    PartRole role = PART_BODY;
    float first = INFINITY;
    for (int part = 0; part < def->part_count; part++) {
        const Shape shape = enemy_part_shape(now->world, enemy, part);
        Hit hit;
        if (enemy_has_part(now->world, enemy, part) &&
            shape_sweep(&shot, vec2_sub(point, now->position), &shape, &hit) && hit.t < first) {
            first = hit.t;
            role = def->parts[part].role;
        }
    }
    return role;
}

// `drift` is how far the bot's belief is from the truth, and `velocity` is its belief too.
static AimTarget aim_at_enemy(const Situation *now, int slot, Vec2 drift, Vec2 velocity) {
    static const int WORTH[PART_ROLE_COUNT] = {[PART_ARMOUR] = 1, [PART_BODY] = 2, [PART_WEAK] = 3};
    static const float ACROSS[] = {0, 0.7f, -0.7f};
    const Enemy *enemy = &now->world->enemies.items[slot];
    const EnemyDef *def = enemy_def(now->world, enemy);
    const bool immune =
        enemy->warded > 0 || enemy->state == ENEMY_ENTERING || enemy->state == ENEMY_DYING;
    AimTarget best = {0};
    int best_worth = 0;
    for (int part = 0; part < def->part_count; part++) {
        if (def->parts[part].role == PART_ARMOUR || !enemy_has_part(now->world, enemy, part))
            continue;
        const Shape shape = enemy_part_shape(now->world, enemy, part);
        const float radius = min_float(shape.half.x, shape.half.y);
        const Vec2 side = vec2_perp(vec2_direction(now->position, shape.center));
        for (int i = 0; i < COUNT_OF(ACROSS) && best_worth < WORTH[def->parts[part].role]; i++) {
            const Vec2 point = vec2_add_scaled(shape.center, side, ACROSS[i] * radius);
            const PartRole role = def->part_count > 1 ? part_struck(now, enemy, point) : PART_BODY;
            if (WORTH[role] <= best_worth ||
                !target_line_is_clear(now->terrain, now->position, point))
                continue;
            best_worth = WORTH[role];
            best = (AimTarget){TARGET_ENEMY,
                               slot,
                               vec2_add(point, drift),
                               velocity,
                               radius,
                               immune || role == PART_ARMOUR,
                               0};
        }
    }
    return best;
}

static AimTarget aim_at_foe(const Situation *now, const Foe *foe, const Enemy *enemy) {
    return aim_at_enemy(now, foe->slot, vec2_sub(foe_position(now, foe), enemy->body.shape.center),
                        foe->velocity);
}

AimTarget target_enemy(const Situation *now, int slot) {
    const Enemy *enemy = &now->world->enemies.items[slot];
    for (int i = 0; i < now->sight->foe_count; i++)
        if (foe_enemy(now, &now->sight->foes[i]) == enemy)
            return aim_at_foe(now, &now->sight->foes[i], enemy);
    // In a crowd it may not be among the nearest.
    if (now->sight->foe_count < MAX_FOES || !enemy_is_present(enemy))
        return (AimTarget){0};
    return aim_at_enemy(now, slot, vec2(0, 0), vec2(0, 0));
}

AimTarget target_obstacle(const Situation *now, int slot) {
    const Obstacle *obstacle = &now->world->obstacles.items[slot];
    const Shape *shape = &obstacle->body.shape;
    const float radius = min_float(shape->half.x, shape->half.y);
    const Shape heart = {SHAPE_RECT, shape->center, vec2_sub(shape->half, vec2(radius, radius))};
    const Vec2 point = shape_nearest(&heart, now->position);
    if (!obstacle->alive || !target_line_is_clear(now->terrain, now->position, point))
        return (AimTarget){0};
    return (AimTarget){.type = TARGET_OBSTACLE,
                       .slot = slot,
                       .point = point,
                       .radius = radius,
                       .blast = fixture_blast(now->world, obstacle)};
}

float target_priority(const World *world, const Enemy *enemy) {
    enum { BOSS_THREAT = 4 };
    const EnemyDef *def = enemy_def(world, enemy);
    const int threat =
        max_int(BEHAVIOUR_TRAITS[def->behaviour].threat, def->boss ? BOSS_THREAT : 0);
    if (threat > 0)
        return (float)threat * TILE;
    return def->practice ? -10 * TILE : 0;
}

Vec2 target_open_side(const World *world, const Enemy *enemy) {
    const EnemyDef *def = enemy_def(world, enemy);
    Vec2 side = {0, 0};
    for (int part = 1; part < def->part_count; part++) {
        const PartRole role = def->parts[part].role;
        if (role == PART_BODY || !enemy_has_part(world, enemy, part))
            continue;
        const Vec2 offset =
            vec2_direction(enemy->body.shape.center, enemy_part_shape(world, enemy, part).center);
        side = vec2_add_scaled(side, offset, role == PART_WEAK ? 2 : -1);
    }
    return vec2_limit(side, 1);
}

// The lowest is shot first.
static float rank_enemy(const Situation *now, const Enemy *enemy, float distance) {
    const bool upon_us = distance < DANGER_CLOSE && enemy_def(now->world, enemy)->touch_damage > 0;
    if (now->core)
        distance =
            (distance + vec2_distance(enemy->body.shape.center, now->core->body.shape.center)) / 2;
    return distance - (upon_us ? 8 * TILE : target_priority(now->world, enemy));
}

typedef struct {
    AimTarget target;
    float rank;
} Pick;

static void offer(Pick *pick, AimTarget target, float rank) {
    rank += target.shielded ? SHIELDED_PENALTY : 0;
    if (target.type != TARGET_NONE && rank < pick->rank)
        *pick = (Pick){target, rank};
}

static int foes_caught(const Situation *now, Vec2 center, float radius) {
    int caught = 0;
    for (int i = 0; i < now->sight->foe_count; i++)
        caught += vec2_distance(foe_position(now, &now->sight->foes[i]), center) < radius;
    return caught;
}

// Barrels with enemies beside them, and mines when there is nothing better.
static void offer_explosives(const Situation *now, Pick *pick) {
    for (int i = 0; i < now->clutter_count; i++) {
        const Obstacle *obstacle = now->clutter[i];
        const ObstacleDef *def = obstacle_def(now->world, obstacle);
        const Vec2 center = obstacle->body.shape.center;
        const float distance = vec2_distance(center, now->position);
        if (def->blast_radius == 0 || obstacle_def_traits(def)->objective == OBJECTIVE_DESTROY ||
            distance < def->blast_radius + TILE ||
            fixture_is_precious(now->world, obstacle, now->needs_loads))
            continue;
        const int caught = foes_caught(now, center, def->blast_radius * 0.7f);
        const float rank = caught > 0 ? distance - (float)caught * 2 * TILE : distance + 12 * TILE;
        if ((caught > 0 || obstacle_def_traits(def)->trap) && rank < pick->rank)
            offer(pick, target_obstacle(now, (int)(obstacle - now->world->obstacles.items)), rank);
    }
}

AimTarget target_choose(const Situation *now, AimTarget last, AimTarget quarry) {
    Pick pick = {{0}, INFINITY};
    const float quarry_distance = vec2_distance(quarry.point, now->position);
    if (quarry.type == TARGET_ENEMY) {
        const Enemy *enemy = &now->world->enemies.items[quarry.slot];
        offer(&pick, quarry, rank_enemy(now, enemy, quarry_distance) - QUARRY_BONUS);
    } else {
        offer(&pick, quarry, quarry_distance - QUARRY_BONUS);
    }
    for (int i = 0; i < now->sight->foe_count; i++) {
        const Foe *foe = &now->sight->foes[i];
        const Enemy *enemy = foe_enemy(now, foe);
        if (!enemy || enemy_def(now->world, enemy)->practice)
            continue;
        const bool same = last.type == TARGET_ENEMY && last.slot == foe->slot;
        const float rank = rank_enemy(now, enemy, foe->distance) - (same ? LOYALTY : 0);
        if (rank < pick.rank)
            offer(&pick, aim_at_foe(now, foe, enemy), rank);
    }
    if (now->traits->dodges)
        offer_explosives(now, &pick);
    return pick.target;
}
