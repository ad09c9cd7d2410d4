#include "bot/combat/target.h"

#include "bot/combat/bank_shot.h"
#include "bot/combat/gun.h"
#include "bot/fixtures.h"
#include "sim/query.h"

#define SHOT_RADIUS 3.5f
#define MELEE_RANGE (3.5f * TILE) // an enemy this close that hurts by touch or blast is shot first

// In world units of distance.
#define SAME_TARGET_BONUS 45.0f
#define TASK_TARGET_BONUS 70.0f
#define CHAINED_PENALTY 100.0f
#define SHIELDED_PENALTY 500.0f

bool target_line_is_clear(const NavGrid *grid, Vec2 from, Vec2 to) {
    const WallFilter walls = nav_grid_walls(grid, BLOCKS_SHOTS);
    const Vec2 edge = vec2_scale(vec2_perp(vec2_direction(from, to)), SHOT_RADIUS);
    return walls_raycast(&walls, vec2_add(from, edge), vec2_add(to, edge), NULL) < 0 &&
           walls_raycast(&walls, vec2_sub(from, edge), vec2_sub(to, edge), NULL) < 0;
}

// The role of the first part that a shot at `point` would meet.
static PartRole part_struck(const BotContext *context, const Enemy *enemy, Vec2 point) {
    const EnemyDef *def = enemy_def(context->world, enemy);
    const Shape shot = shape_circle(context->position, SHOT_RADIUS);
    PartRole role = PART_BODY;
    float first = INFINITY;
    for (int part = 0; part < def->part_count; part++) {
        const Shape shape = enemy_part_shape(context->world, enemy, part);
        Hit hit;
        if (enemy_has_part(context->world, enemy, part) &&
            shape_sweep(&shot, vec2_sub(point, context->position), &shape, &hit) && hit.t < first) {
            first = hit.t;
            role = def->parts[part].role;
        }
    }
    return role;
}

// `drift` is the enemy's perceived position minus its real one. `velocity` is as perceived too.
static AimTarget aim_at_enemy(const BotContext *context, int slot, Vec2 drift, Vec2 velocity) {
    static const int WORTH[PART_ROLE_COUNT] = {[PART_ARMOUR] = 1, [PART_BODY] = 2, [PART_WEAK] = 3};
    static const float ACROSS[] = {0, 0.7f, -0.7f};
    const Enemy *enemy = &context->world->enemies.items[slot];
    const EnemyDef *def = enemy_def(context->world, enemy);
    const bool immune =
        enemy->warded > 0 || enemy->state == ENEMY_ENTERING || enemy->state == ENEMY_DYING;
    const bool plated = enemy_needs_slam(context->world, enemy);
    AimTarget best = {0};
    int best_worth = 0;
    for (int part = 0; part < def->part_count; part++) {
        if (def->parts[part].role == PART_ARMOUR || !enemy_has_part(context->world, enemy, part))
            continue;
        const Shape shape = enemy_part_shape(context->world, enemy, part);
        const float radius = min_float(shape.half.x, shape.half.y);
        const Vec2 side = vec2_perp(vec2_direction(context->position, shape.center));
        for (int i = 0; i < COUNT_OF(ACROSS) && best_worth < WORTH[def->parts[part].role]; i++) {
            const Vec2 point = vec2_add_scaled(shape.center, side, ACROSS[i] * radius);
            const PartRole role =
                def->part_count > 1 ? part_struck(context, enemy, point) : PART_BODY;
            if (WORTH[role] <= best_worth ||
                !target_line_is_clear(context->grid, context->position, point))
                continue;
            best_worth = WORTH[role];
            best = (AimTarget){
                .type = TARGET_ENEMY,
                .slot = slot,
                .point = vec2_add(point, drift),
                .velocity = velocity,
                .radius = radius,
                .shielded = immune || role == PART_ARMOUR ||
                            (role != PART_WEAK && enemy->plating > 0 && def->plating_leak == 0),
                .plated = plated};
        }
    }
    return best;
}

static AimTarget aim_at_seen_enemy(const BotContext *context, const SeenEnemy *seen,
                                   const Enemy *enemy) {
    return aim_at_enemy(context, seen->slot,
                        vec2_sub(seen_position(context, seen), enemy->body.shape.center),
                        seen->velocity);
}

AimTarget target_enemy(const BotContext *context, int slot) {
    const Enemy *enemy = &context->world->enemies.items[slot];
    for (int i = 0; i < context->perception->enemy_count; i++)
        if (seen_enemy(context, &context->perception->enemies[i]) == enemy)
            return aim_at_seen_enemy(context, &context->perception->enemies[i], enemy);
    // In a crowd the enemy may be missing from the perceived list, which keeps only the nearest.
    const float distance = vec2_distance(context->position, enemy->body.shape.center);
    const bool long_shot =
        distance > VIEW_RANGE && distance - enemy->body.shape.half.x < gun_longest_range(context);
    if ((context->perception->enemy_count < MAX_SEEN_ENEMIES && !long_shot) ||
        !enemy_is_living(enemy))
        return (AimTarget){0};
    return aim_at_enemy(context, slot, vec2(0, 0), vec2(0, 0));
}

// A cracked wall is one of the grid's walls, so the line to it has to end at its face.
static bool line_reaches(const BotContext *context, const Obstacle *obstacle, Vec2 from,
                         Vec2 point) {
    Hit hit;
    if (fixture_needs_breach(context->world, obstacle) &&
        shape_raycast(from, point, &obstacle->body.shape, &hit))
        point = vec2_approach(vec2_lerp(from, point, hit.t), from, 2 * SHOT_RADIUS);
    return target_line_is_clear(context->grid, from, point);
}

bool target_obstacle_is_exposed(const BotContext *context, int slot, Vec2 from) {
    const Obstacle *obstacle = &context->world->obstacles.items[slot];
    return line_reaches(context, obstacle, from, obstacle->body.shape.center);
}

AimTarget target_by_mirror(const BotContext *context, TargetType type, int slot) {
    const BodyRef body = {type == TARGET_ENEMY ? LIST_ENEMIES : LIST_OBSTACLES, slot};
    const Shape *shape = &body_view(context->world, body)->shape;
    AimTarget target = {.type = type,
                        .slot = slot,
                        .radius = min_float(shape->half.x, shape->half.y),
                        .banked = true};
    return bank_shot_find(context->grid, context->position, shape->center,
                          gun_longest_range(context), &target.point)
               ? target
               : (AimTarget){0};
}

AimTarget target_obstacle(const BotContext *context, int slot) {
    const Obstacle *obstacle = &context->world->obstacles.items[slot];
    const Shape *shape = &obstacle->body.shape;
    const float radius = min_float(shape->half.x, shape->half.y);
    const Shape spine = {SHAPE_RECT, shape->center, vec2_sub(shape->half, vec2(radius, radius))};
    const Vec2 point = shape_nearest(&spine, context->position);
    if (!obstacle->alive || !line_reaches(context, obstacle, context->position, point))
        return (AimTarget){0};
    return (AimTarget){.type = TARGET_OBSTACLE,
                       .slot = slot,
                       .point = point,
                       .radius = radius,
                       .blast = fixture_blast_radius(context->world, obstacle)};
}

float target_priority(const World *world, const Enemy *enemy) {
    enum { BOSS_THREAT = 4 };
    const EnemyDef *def = enemy_def(world, enemy);
    const int threat = max_int(def->threat, def->boss ? BOSS_THREAT : 0);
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

// The enemy with the lowest rank is shot first.
static float rank_enemy(const BotContext *context, const Enemy *enemy, float distance) {
    const EnemyDef *def = enemy_def(context->world, enemy);
    const bool in_melee = distance < MELEE_RANGE + def->abilities.blast_radius / 2 &&
                          (def->touch_damage > 0 || def->abilities.blast_radius > 0);
    if (enemy->chained) // it is better set free by its anchor's death, and then slammed
        return distance + (distance < MELEE_RANGE / 2 ? -8 * TILE : CHAINED_PENALTY);
    if (context->core)
        distance =
            (distance + vec2_distance(enemy->body.shape.center, context->core->body.shape.center)) /
            2;
    return distance - (in_melee ? 8 * TILE : target_priority(context->world, enemy));
}

typedef struct {
    AimTarget target;
    float rank;
} RankedTarget;

static void consider(RankedTarget *best, AimTarget target, float rank) {
    rank += target.shielded ? SHIELDED_PENALTY : 0;
    if (target.type != TARGET_NONE && rank < best->rank)
        *best = (RankedTarget){target, rank};
}

static int enemies_within(const BotContext *context, Vec2 center, float radius) {
    int caught = 0;
    for (int i = 0; i < context->perception->enemy_count; i++) {
        const SeenEnemy *seen = &context->perception->enemies[i];
        caught += vec2_distance(seen_position(context, seen), center) < radius &&
                  context->world->enemies.items[seen->slot].plating == 0;
    }
    return caught;
}

// Considers barrels that have enemies beside them and, at a low priority, mines.
static void consider_explosives(const BotContext *context, RankedTarget *best) {
    for (int i = 0; i < context->nearby_count; i++) {
        const Obstacle *obstacle = context->nearby[i];
        const ObstacleDef *def = obstacle_def(context->world, obstacle);
        const Vec2 center = obstacle->body.shape.center;
        const float distance = vec2_distance(center, context->position);
        if (def->blast_radius == 0 || obstacle_def_traits(def)->objective == OBJECTIVE_DESTROY ||
            distance < def->blast_radius + TILE || context_spares_obstacle(context, obstacle))
            continue;
        const int caught = enemies_within(context, center, def->blast_radius * 0.7f);
        const float rank = caught > 0 ? distance - (float)caught * 2 * TILE : distance + 12 * TILE;
        if ((caught > 0 || obstacle_def_traits(def)->trap) && rank < best->rank)
            consider(best,
                     target_obstacle(context, (int)(obstacle - context->world->obstacles.items)),
                     rank);
    }
}

AimTarget target_choose(const BotContext *context, AimTarget last, AimTarget task_target) {
    RankedTarget best = {{0}, INFINITY};
    const float task_distance = vec2_distance(task_target.point, context->position);
    if (task_target.type == TARGET_ENEMY) {
        const Enemy *enemy = &context->world->enemies.items[task_target.slot];
        consider(&best, task_target, rank_enemy(context, enemy, task_distance) - TASK_TARGET_BONUS);
    } else {
        consider(&best, task_target, task_distance - TASK_TARGET_BONUS);
    }
    for (int i = 0; i < context->perception->enemy_count; i++) {
        const SeenEnemy *seen = &context->perception->enemies[i];
        const Enemy *enemy = seen_enemy(context, seen);
        if (!enemy || enemy_def(context->world, enemy)->practice ||
            context_spares_enemy(context, enemy))
            continue;
        const bool same = last.type == TARGET_ENEMY && last.slot == seen->slot;
        const float rank =
            rank_enemy(context, enemy, seen->distance) - (same ? SAME_TARGET_BONUS : 0);
        if (rank + (enemy_needs_slam(context->world, enemy) ? SHIELDED_PENALTY : 0) < best.rank)
            consider(&best, aim_at_seen_enemy(context, seen, enemy), rank);
    }
    if (context->traits->dodges)
        consider_explosives(context, &best);
    return best.target;
}
