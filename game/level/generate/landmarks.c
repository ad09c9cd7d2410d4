// Stands the theme's landmarks on the thick walls above and below the rooms.
#include "level/generate/plan.h"

// No landmark in the table is larger than this.
enum { HALF_WIDTH = 4, HALF_HEIGHT = 2, LANDMARK_KINDS = 3 };

static const char *const LANDMARKS[STOCK_THEME_COUNT][LANDMARK_KINDS] = {
    {"dock_crane", "dock_freighter", "dock_containers"},
    {"foundry_ladle", "foundry_furnace", "foundry_moulds"},
    {"cryo_pods", "cryo_thaw", "cryo_heliostat"},
    {"reactor_pump", "reactor_mind", "reactor_beamline"},
    {"garden_beds", "garden_shelter", "garden_beds"},
    {"slipway_engine", "slipway_lifeboat", "slipway_lifeboat"},
};

// `corner` is the tile whose top left corner would be the landmark's centre.
static bool is_all_wall(const LevelPlan *plan, Spot corner) {
    for (int y = corner.y - HALF_HEIGHT; y < corner.y + HALF_HEIGHT; y++)
        for (int x = corner.x - HALF_WIDTH; x < corner.x + HALF_WIDTH; x++)
            if (x < 0 || y < 0 || x >= plan->width || y >= plan->height ||
                *plan_tile(plan, (Spot){x, y}) != CELL_WALL)
                return false;
    return true;
}

static bool is_clear_of(const Spots *placed, Spot corner) {
    for (int i = 0; i < placed->count; i++)
        if (abs(placed->items[i].x - corner.x) < 2 * HALF_WIDTH &&
            abs(placed->items[i].y - corner.y) < 2 * HALF_HEIGHT)
            return false;
    return true;
}

void plan_add_landmarks(LevelPlan *plan) {
    _Static_assert(2 * MAX_ROOMS <= MAX_SPOTS, "each room may have two landmarks");
    Spots placed = {0};
    for (int i = 0; i < 2 * plan->room_count; i++) {
        const PlanRoom *room = &plan->rooms[i / 2];
        const int away = room->half.y + HALF_HEIGHT;
        const Spot corner = {room->center.x + rng_int(&plan->rng, -room->half.x, room->half.x),
                             room->center.y + (i % 2 == 0 ? -away : away + 1)};
        if (!is_all_wall(plan, corner) || !is_clear_of(&placed, corner))
            continue;
        plan_object(plan, "decor", vec2((float)corner.x, (float)corner.y), vec2(0, 0), " type=%s",
                    LANDMARKS[plan->theme][placed.count % LANDMARK_KINDS]);
        placed.items[placed.count++] = corner;
    }
}
