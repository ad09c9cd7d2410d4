#include "bot/planning/approach.h"

#include "bot/combat/gun.h"

#define DISTANCE_COST 3.0f // the cost of ending one world unit further from the task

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
            if (travel >= best.cost)
                continue;
            const Vec2 spot = grid->cells[cell].spot;
            const float distance = vec2_distance(spot, shape_nearest(&task->place, spot));
            const int cost = travel + (task->type == TASK_FOLLOW || task->type == TASK_GUARD
                                           ? 0
                                           : round_int(DISTANCE_COST * distance));
            if (distance <= reach && cost < best.cost &&
                (!needs_line || target_line_is_clear(grid, spot, task->place.center)))
                best = (Approach){cell, cost};
        }
    return best;
}

Approach approach_directly(const BotContext *context, const Flood *flood, const Task *task) {
    return find_cell(context, flood, task, task->reach, 1);
}

Approach approach_at_range(const BotContext *context, const Flood *flood, const Task *task) {
    const float range = gun_longest_range(context->world->defs) - CELL_SIZE / 2;
    const Approach coarse = find_cell(context, flood, task, range, 2);
    return coarse.cell != NO_CELL ? coarse : find_cell(context, flood, task, range, 1);
}
