// Gives the rooms their places, and digs them and their corridors out of solid wall.
#include <string.h>

#include "level/generate/plan.h"

// Between rooms there is space for two gates and a door, and round them for landmarks.
enum { ROOM_GAP = 4, BORDER = 5 };

static int along(Spot spot, bool vertical) {
    return vertical ? spot.y : spot.x;
}

// Rooms of one line of the grid share a middle, so that corridors are straight. Each line lies as
// close to the earlier ones as their rooms allow. Returns the map's size on this axis.
static int place_on_axis(LevelPlan *plan, bool vertical) {
    int size = 0, middles[GRID_COLUMNS + GRID_ROWS] = {0};
    for (int line = 0; line < (vertical ? GRID_ROWS : GRID_COLUMNS); line++) {
        for (int i = 0; i < plan->room_count; i++) {
            const PlanRoom *room = &plan->rooms[i];
            if (along(room->grid, vertical) != line)
                continue;
            const int half = along(room->half, vertical);
            middles[line] = max_int(middles[line], BORDER + half);
            for (int j = 0; j < plan->room_count; j++) {
                const PlanRoom *other = &plan->rooms[j];
                const int other_line = along(other->grid, vertical);
                if (other_line >= line)
                    continue;
                const bool facing = along(other->grid, !vertical) == along(room->grid, !vertical);
                const int edge = middles[other_line] + along(other->half, vertical);
                middles[line] = max_int(middles[line], edge + 1 + (facing ? ROOM_GAP : 1) + half);
            }
        }
    }
    for (int i = 0; i < plan->room_count; i++) {
        PlanRoom *room = &plan->rooms[i];
        const int middle = middles[along(room->grid, vertical)];
        *(vertical ? &room->center.y : &room->center.x) = middle;
        size = max_int(size, middle + along(room->half, vertical) + 1 + BORDER);
    }
    return size;
}

Corridor plan_corridor(const LevelPlan *plan, const RoomLink *link, int room) {
    const PlanRoom *near = &plan->rooms[room];
    const PlanRoom *far = &plan->rooms[link->from == room ? link->to : link->from];
    const Spot step = {far->grid.x - near->grid.x, far->grid.y - near->grid.y};
    const bool vertical = step.y != 0;
    const int apart = abs(along(far->center, vertical) - along(near->center, vertical));
    return (Corridor){
        .mouth = spot_moved(near->center, step, along(near->half, vertical) + 1),
        .step = step,
        .length = apart - along(near->half, vertical) - along(far->half, vertical) - 1,
    };
}

static void dig_room(LevelPlan *plan, const PlanRoom *room) {
    for (int y = 0; y <= 2 * room->half.y; y++) {
        for (int x = 0; x <= 2 * room->half.x; x++) {
            const char cell = room->cells[y][x];
            const Spot spot = {room->center.x - room->half.x + x,
                               room->center.y - room->half.y + y};
            *plan_tile(plan, spot) = (char)(strchr(CELL_MARKERS, cell) ? CELL_FLOOR : cell);
        }
    }
}

static void dig_corridor(LevelPlan *plan, Corridor corridor) {
    const Spot side = {corridor.step.y, corridor.step.x};
    for (int i = 0; i < corridor.length; i++)
        for (int lane = -CORRIDOR_WIDTH / 2; lane <= CORRIDOR_WIDTH / 2; lane++)
            *plan_tile(plan, spot_moved(spot_moved(corridor.mouth, corridor.step, i), side, lane)) =
                CELL_FLOOR;
}

void plan_carve(LevelPlan *plan) {
    plan->width = place_on_axis(plan, false);
    plan->height = place_on_axis(plan, true);
    plan->map = NEW_ARRAY(char, plan->width * plan->height);
    memset(plan->map, CELL_WALL, (size_t)plan->width * (size_t)plan->height);
    for (int i = 0; i < plan->room_count; i++)
        dig_room(plan, &plan->rooms[i]);
    for (int i = 0; i < plan->link_count; i++)
        dig_corridor(plan, plan_corridor(plan, &plan->links[i], plan->links[i].from));
}
