#include "bot/planning/approach.h"

#include "bot/combat/gun.h"

#define NEARNESS 3.0f // the travel that it is worth to end one unit nearer

static Approach find_cell(const Situation *now, const Flood *flood, const Errand *errand,
                          float reach, int stride) {
    const Terrain *terrain = now->terrain;
    const NavRange range = terrain_range(terrain, aabb_grown(shape_bounds(&errand->place), reach));
    const bool needs_line = errand_is_attack(errand) || errand->type == ERRAND_JOIN;
    const int odd = stride - 1; // the middles of tiles
    Approach best = {NO_CELL, UNREACHED};
    for (int row = range.top | odd; row <= range.bottom; row += stride)
        for (int column = range.left | odd; column <= range.right; column += stride) {
            const int cell = row * terrain->columns + column;
            const int travel = flood_cost(flood, cell);
            if (travel >= best.cost)
                continue;
            const Vec2 spot = terrain->cells[cell].spot;
            const float distance = vec2_distance(spot, shape_nearest(&errand->place, spot));
            const int cost = travel + (errand->type == ERRAND_JOIN || errand->type == ERRAND_GUARD
                                           ? 0
                                           : round_int(NEARNESS * distance));
            if (distance <= reach && cost < best.cost &&
                (!needs_line || target_line_is_clear(terrain, spot, errand->place.center)))
                best = (Approach){cell, cost};
        }
    return best;
}

Approach approach_directly(const Situation *now, const Flood *flood, const Errand *errand) {
    return find_cell(now, flood, errand, errand->reach, 1);
}

Approach approach_from_afar(const Situation *now, const Flood *flood, const Errand *errand) {
    const float range = gun_longest_range(now->world->defs) - CELL_SIZE / 2;
    const Approach coarse = find_cell(now, flood, errand, range, 2);
    return coarse.cell != NO_CELL ? coarse : find_cell(now, flood, errand, range, 1);
}
