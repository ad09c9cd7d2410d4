#include "bot/navigation/route.h"

#define ARRIVAL_RADIUS 3.0f      // world units from a point
#define LOOK_AHEAD (2.5f * TILE) // how far it cuts corners
#define WALL_CLEARANCE 3.0f      // kept from walls when cutting
#define SLACK 1.5f               // the ship slides past a corner that it clips by this much

enum { MAX_BACKTRACK = 10 };

void route_free(Route *route) {
    free(route->points.items);
}

static void end_at_portal(Route *route, const NavGrid *grid, int cell) {
    route->jumps = true;
    route->pad = grid->portals.items[grid->cells[cell].portal - 1].pad;
    route->points_beyond += route->points.count;
    route->points.count = 0;
    if (nav_grid_is_clear(grid, SHIP_HALF - SLACK, grid->cells[cell].spot, route->pad.center))
        LIST_PUSH(&route->points, route->pad.center);
}

void route_trace(Route *route, const Flood *flood, NavGrid *grid, int cell) {
    route->points.count = 0;
    route->jumps = false;
    route->points_beyond = 0;
    for (; cell != NO_CELL; cell = flood->visits[cell].parent) {
        if (grid->cells[cell].portal > 0)
            end_at_portal(route, grid, cell);
        LIST_PUSH(&route->points, grid->cells[cell].spot);
        const int parent = flood->visits[cell].parent;
        if (parent != NO_CELL && grid->cells[parent].portal > 0)
            continue;
        Vec2 corners[2];
        for (int i = parent == NO_CELL ? 0 : nav_grid_corners(grid, parent, cell, corners); i > 0;
             i--)
            LIST_PUSH(&route->points, corners[i - 1]);
    }
    route->next = route->points.count - 1;
    route->lost = false;
}

static int penalty_at(const NavGrid *grid, Vec2 position) {
    return grid->cells[nav_grid_cell_at(grid, position)].penalty;
}

// A short cut must not cross a penalty that the route avoided.
static bool is_short_cut(const NavGrid *grid, Vec2 from, Vec2 to) {
    const int accepted = penalty_at(grid, to);
    const int samples = floor_int(vec2_distance(from, to) / (CELL_SIZE / 2)) + 1;
    for (int i = 1; i < samples; i++)
        if (penalty_at(grid, vec2_lerp(from, to, (float)i / (float)samples)) > accepted)
            return false;
    return nav_grid_is_clear(grid, SHIP_HALF + WALL_CLEARANCE, from, to) ||
           (samples <= 3 && nav_grid_is_clear(grid, SHIP_HALF, from, to));
}

static bool find_visible_point(Route *route, const NavGrid *grid, Vec2 position) {
    const int last = min_int(route->next + MAX_BACKTRACK, route->points.count - 1);
    for (int i = route->next; i <= last; i++)
        if (nav_grid_is_clear(grid, SHIP_HALF - SLACK, position, route->points.items[i])) {
            route->next = i;
            return true;
        }
    return false;
}

Vec2 route_follow(Route *route, const NavGrid *grid, Vec2 position) {
    if (route->points.count == 0)
        return position;
    const Vec2 *points = route->points.items;
    route->lost = !find_visible_point(route, grid, position);
    while (!route->lost && route->next > 0) {
        const Vec2 here = points[route->next], after = points[route->next - 1];
        const float to_here = vec2_distance(position, here);
        const float to_after = vec2_distance(position, after);
        const bool in_view = to_after < LOOK_AHEAD || to_after < to_here;
        if (to_here > ARRIVAL_RADIUS && !(in_view && is_short_cut(grid, position, after)))
            break;
        route->next--;
    }
    route->lost |= vec2_distance(position, points[route->next]) > 2 * LOOK_AHEAD;
    return points[route->next];
}

bool route_is_on_last_leg(const Route *route) {
    return route->next <= 0 && !route->jumps;
}

float route_length_left(const Route *route) {
    return (float)(max_int(route->next, 0) + route->points_beyond) * CELL_SIZE;
}

Vec2 route_ahead(const Route *route, int points) {
    return route->points.items[max_int(route->next - points, 0)];
}
