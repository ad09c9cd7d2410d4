#include "bot/navigation/route.h"

#define ARRIVED 3.0f             // world units from a point
#define LOOK_AHEAD (2.5f * TILE) // how far it cuts corners
#define ELBOW_ROOM 3.0f          // kept from walls when cutting
#define SLACK 1.5f               // the ship slides past a corner that it clips by this much

enum { MAX_BACKTRACK = 10 };

void route_free(Route *route) {
    free(route->points.items);
}

void route_trace(Route *route, const Flood *flood, Terrain *terrain, int cell) {
    route->points.count = 0;
    for (; cell != NO_CELL; cell = flood->visits[cell].parent) {
        LIST_PUSH(&route->points, terrain->cells[cell].spot);
        const int parent = flood->visits[cell].parent;
        Vec2 corners[2];
        for (int i = parent == NO_CELL ? 0 : terrain_corners(terrain, parent, cell, corners); i > 0;
             i--)
            LIST_PUSH(&route->points, corners[i - 1]);
    }
    route->next = route->points.count - 1;
    route->lost = false;
}

static int toll_at(const Terrain *terrain, Vec2 position) {
    return terrain->cells[terrain_cell_at(terrain, position)].toll;
}

// A short cut must not cross what the route went round.
static bool is_short_cut(const Terrain *terrain, Vec2 from, Vec2 to) {
    const int accepted = toll_at(terrain, to);
    const int samples = floor_int(vec2_distance(from, to) / (CELL_SIZE / 2)) + 1;
    for (int i = 1; i < samples; i++)
        if (toll_at(terrain, vec2_lerp(from, to, (float)i / (float)samples)) > accepted)
            return false;
    return terrain_is_clear(terrain, SHIP_HALF + ELBOW_ROOM, from, to) ||
           (samples <= 3 && terrain_is_clear(terrain, SHIP_HALF, from, to));
}

static bool regain_sight(Route *route, const Terrain *terrain, Vec2 position) {
    const int last = min_int(route->next + MAX_BACKTRACK, route->points.count - 1);
    for (int i = route->next; i <= last; i++)
        if (terrain_is_clear(terrain, SHIP_HALF - SLACK, position, route->points.items[i])) {
            route->next = i;
            return true;
        }
    return false;
}

Vec2 route_follow(Route *route, const Terrain *terrain, Vec2 position) {
    if (route->points.count == 0)
        return position;
    const Vec2 *points = route->points.items;
    route->lost = !regain_sight(route, terrain, position);
    while (!route->lost && route->next > 0) {
        const Vec2 here = points[route->next], after = points[route->next - 1];
        const float to_here = vec2_distance(position, here);
        const float to_after = vec2_distance(position, after);
        const bool in_view = to_after < LOOK_AHEAD || to_after < to_here;
        if (to_here > ARRIVED && !(in_view && is_short_cut(terrain, position, after)))
            break;
        route->next--;
    }
    route->lost |= vec2_distance(position, points[route->next]) > 2 * LOOK_AHEAD;
    return points[route->next];
}

bool route_is_on_last_leg(const Route *route) {
    return route->next <= 0;
}

float route_length_left(const Route *route) {
    return (float)max_int(route->next, 0) * CELL_SIZE;
}

Vec2 route_ahead(const Route *route, int points) {
    return route->points.items[max_int(route->next - points, 0)];
}
