#include "view/guide/way.h"

#define STRAY_DISTANCE (4 * TILE)
enum { LOOK_AHEAD = 120, LOOK_AROUND = 32 }; // nodes

void way_trace(Way *way, const Survey *survey, const Chart *chart, const World *world, int node) {
    way->points.count = way->passed = 0;
    way->ends_at_pad = false;
    while (node != NO_NODE) {
        const SurveyStep jump = survey_step_to(survey, node);
        if (jump.pad != NO_SLOT) {
            way->points.count = 0;
            way->ends_at_pad = true;
        }
        LIST_PUSH(&way->points, jump.pad == NO_SLOT
                                    ? chart_point(chart, node)
                                    : world->obstacles.items[jump.pad].body.shape.center);
        node = jump.from;
    }
    Vec2 *points = way->points.items;
    for (int low = 0, high = way->points.count - 1; low < high; low++, high--) {
        const Vec2 kept = points[low];
        points[low] = points[high];
        points[high] = kept;
    }
    way->lengths.count = 0;
    for (int i = 0; i < way->points.count; i++)
        LIST_PUSH(&way->lengths, 0);
    for (int i = way->points.count - 2; i >= 0; i--)
        way->lengths.items[i] = way->lengths.items[i + 1] + vec2_distance(points[i], points[i + 1]);
}

// The nearest point that the ship can fly straight to, or -1.
static int rejoin(const Way *way, const Chart *chart, Vec2 ship) {
    int nearest = -1;
    float least = INFINITY;
    const int end = min_int(way->passed + LOOK_AROUND, way->points.count);
    for (int i = max_int(way->passed - LOOK_AROUND, 0); i < end; i++) {
        const float gap = vec2_distance(ship, way->points.items[i]);
        if (gap < least && gap < LOOK_AROUND * NODE_PITCH &&
            (gap < NODE_PITCH + SHIP_HALF / 4 ||
             chart_line_is_clear(chart, ship, way->points.items[i]))) {
            least = gap;
            nearest = i;
        }
    }
    return nearest;
}

bool way_follow(Way *way, const Chart *chart, Vec2 ship, Trail *trail) {
    *trail = (Trail){0};
    int at = rejoin(way, chart, ship);
    if (at < 0)
        return false;
    way->passed = at;
    const Vec2 *points = way->points.items;
    const int last = min_int(at + LOOK_AHEAD, way->points.count - 1);
    trail->points[trail->count++] = ship;
    do {
        const Vec2 from = trail->points[trail->count - 1];
        at += trail->count > 1;
        // A line may graze a corner on the way to a point and miss it on the way to a later one.
        for (int next = at + 1; next <= last && next <= at + 4; next++)
            if (chart_line_is_clear(chart, from, points[next]))
                at = next;
        trail->points[trail->count++] = points[at];
    } while (at < last && trail->count < MAX_TRAIL);
    trail->beyond = way->lengths.items[at];
    return vec2_distance(ship, points[way->passed]) < STRAY_DISTANCE;
}
