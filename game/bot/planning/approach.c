#include "bot/planning/approach.h"

#include "bot/combat/bank_shot.h"
#include "bot/combat/gun.h"
#include "sim/query.h"

#define LURE_RANGE (20 * TILE)
#define DISTANCE_COST 3.0f // the cost of ending one world unit further from the task

// A gate that only the ship holds open will have shut by the time that it gets to the spot.
static bool passes_shutting_gate(const NavGrid *grid, Vec2 from, Vec2 to) {
    WallFilter walls = nav_grid_walls(grid, BLOCKS_SHOTS);
    walls.absent = grid->ship_passes;
    const int wall = walls_raycast(&walls, from, to, NULL);
    return wall >= 0 && grid->shots_pass[wall];
}

static bool has_line(const BotContext *context, const Task *task, Vec2 spot) {
    const bool clear = task->type == TASK_DESTROY
                           ? target_obstacle_is_exposed(context, task->slot, spot)
                           : target_line_is_clear(context->grid, spot, task->place.center);
    return clear && !passes_shutting_gate(context->grid, spot, task->place.center);
}

static Approach find_cell(const BotContext *context, const Flood *flood, const Task *task,
                          float reach, int stride) {
    const NavGrid *grid = context->grid;
    const NavRange range = nav_grid_range(grid, aabb_grown(shape_bounds(&task->place), reach));
    const bool needs_line = task_is_attack(task) || task->type == TASK_FOLLOW;
    const int odd = stride - 1; // the middles of tiles
    Approach best = {NO_CELL, UNREACHED};
    for (int row = range.top | odd; row <= range.bottom; row += stride)
        for (int column = range.left | odd; column <= range.right; column += stride) {
            const int cell = row * grid->columns + column;
            const int travel = flood_cost(flood, cell);
            if (travel >= best.cost ||
                (grid->cells[cell].portal > 0 && !task_is_touch(task) && task->type != TASK_PUSH))
                continue;
            const Vec2 spot = grid->cells[cell].spot;
            const float distance = vec2_distance(spot, shape_nearest(&task->place, spot));
            const int cost = travel + (task->type == TASK_FOLLOW || task->type == TASK_GUARD
                                           ? 0
                                           : round_int(DISTANCE_COST * distance));
            if (distance <= reach && cost < best.cost &&
                (!needs_line || has_line(context, task, spot)))
                best = (Approach){cell, cost};
        }
    return best;
}

static Approach find_way_out(const BotContext *context, const Flood *flood, const Shape *place) {
    for (int i = 0; i < flood->reached.count; i++) {
        const int cell = flood->reached.items[i];
        const Shape ship = ship_at(context->grid->cells[cell].spot);
        if (shape_separation(&ship, place).depth < -CELL_SIZE / 4)
            return (Approach){cell, flood_cost(flood, cell)};
    }
    return (Approach){NO_CELL, UNREACHED};
}

Approach approach_directly(const BotContext *context, const Flood *flood, const Task *task) {
    if (task->type == TASK_LEAVE)
        return find_way_out(context, flood, &task->place);
    return find_cell(context, flood, task, task->reach, 1);
}

static Approach find_firing_cell(const BotContext *context, const Flood *flood, const Task *task,
                                 float range) {
    const Approach coarse = find_cell(context, flood, task, range - CELL_SIZE / 2, 2);
    return coarse.cell != NO_CELL ? coarse
                                  : find_cell(context, flood, task, range - CELL_SIZE / 2, 1);
}

Approach approach_at_range(const BotContext *context, const Flood *flood, const Task *task) {
    const float usual = gun_usual_range(context), longest = gun_longest_range(context);
    const Approach near = find_firing_cell(context, flood, task, usual);
    return near.cell != NO_CELL || longest <= usual
               ? near
               : find_firing_cell(context, flood, task, longest);
}

// The shot must also be there from a little to each side, since the ship never stops dead on a
// spot.
static bool has_sure_bank(const BotContext *context, Vec2 spot, Vec2 target) {
    Vec2 image;
    for (int heading = 0; heading < HEADING_COUNT; heading += 2)
        if (!bank_shot_find(context->grid, vec2_add_scaled(spot, nav_grid_heading(heading), 2),
                            target, gun_longest_range(context), &image))
            return false;
    return true;
}

Approach approach_by_mirror(const BotContext *context, const Flood *flood, const Task *task) {
    const float range = gun_longest_range(context);
    for (int i = 0; context->grid->mirrors.count > 0 && i < flood->reached.count; i++) {
        const int cell = flood->reached.items[i];
        const NavCell *at = &context->grid->cells[cell];
        if (at->portal == 0 && vec2_distance(at->spot, task->place.center) < range &&
            has_sure_bank(context, at->spot, task->place.center))
            return (Approach){cell, flood_cost(flood, cell)};
    }
    return (Approach){NO_CELL, UNREACHED};
}

static const Enemy *find_hunter(const BotContext *context, const Flood *flood, Vec2 place) {
    const Enemy *nearest = NULL;
    float least = LURE_RANGE;
    for (int slot = 0; slot < context->world->enemies.count; slot++) {
        const Enemy *enemy = &context->world->enemies.items[slot];
        const Vec2 center = enemy->body.shape.center;
        if (enemy_is_living(enemy) && enemy_def(context->world, enemy)->speed > 0 &&
            vec2_distance(center, place) < least &&
            flood_cost(flood, nav_grid_cell_at(context->grid, center)) == UNREACHED &&
            nav_grid_is_clear(context->grid, 0, center, place)) {
            least = vec2_distance(center, place);
            nearest = enemy;
        }
    }
    return nearest;
}

Approach approach_as_bait(const BotContext *context, const Flood *flood, const Task *task,
                          Handle *lured) {
    const Enemy *hunter = find_hunter(context, flood, task->place.center);
    Approach best = {NO_CELL, UNREACHED};
    if (!hunter || approach_directly(context, flood, task).cell != NO_CELL)
        return best;
    *lured = (Handle){(int)(hunter - context->world->enemies.items), hunter->generation};
    const Vec2 way = vec2_direction(hunter->body.shape.center, task->place.center);
    float least = INFINITY;
    for (int i = 0; i < flood->reached.count; i++) {
        const int cell = flood->reached.items[i];
        const Vec2 offset = vec2_sub(context->grid->cells[cell].spot, task->place.center);
        const float ahead = vec2_dot(offset, way);
        const float miss = 4 * fabsf(vec2_cross(offset, way)) + (ahead < 0 ? -4 * ahead : ahead);
        if (miss < least && context->grid->cells[cell].portal == 0) {
            least = miss;
            best = (Approach){cell, flood_cost(flood, cell)};
        }
    }
    return best;
}
