#include "sim/navigation/funnel.h"

#include "sim/navigation/gateways.h"

#define FAR_OFF_MESH 10.0f // a body this far off first goes to the mesh
#define WIDEST_BERTH 96.0f
#define BERTH_PER_DISTANCE 1.5f // to the corner, so that a body near it swerves only a little

typedef struct {
    Vec2 at;
    int gateway;
} Bend;

// Narrows the view from `apex` gateway by gateway, until one lies wholly to a side of it. The way
// then bends at the corner that bounds the view on that side.
static Bend next_bend(const Gateway *gateways, int count, Bend apex) {
    const int first = apex.gateway + 1;
    Bend left = {gateways[first].left, first}, right = {gateways[first].right, first};
    for (int i = first + 1; i < count; i++) {
        const Vec2 to_left = vec2_sub(left.at, apex.at), to_right = vec2_sub(right.at, apex.at);
        const Vec2 new_left = vec2_sub(gateways[i].left, apex.at);
        const Vec2 new_right = vec2_sub(gateways[i].right, apex.at);
        const bool narrows_left = vec2_cross(to_left, new_left) >= 0;
        const bool narrows_right = vec2_cross(to_right, new_right) <= 0;
        if (narrows_right && vec2_cross(to_left, new_right) < 0)
            return left;
        if (narrows_left && vec2_cross(to_right, new_left) > 0)
            return right;
        if (narrows_left)
            left = (Bend){gateways[i].left, i};
        if (narrows_right)
            right = (Bend){gateways[i].right, i};
    }
    return left.gateway < right.gateway ? left : right;
}

static void add_waypoint(Course *course, Vec2 at, float spare) {
    course->points[course->count++] =
        (Waypoint){at, spare, spare == 0 ? PASSING_EXACT : PASSING_NEAR};
}

// The sharper the turn, the more of the body's speed goes into the room beyond it.
static void describe_turns(Course *course, Vec2 from) {
    for (int i = 0; i + 1 < course->count; from = course->points[i++].at) {
        Waypoint *point = &course->points[i];
        if (point->passing == PASSING_EXACT)
            continue;
        const Vec2 in = vec2_direction(from, point->at);
        const Vec2 out = vec2_direction(point->at, course->points[i + 1].at);
        point->passing = vec2_cross(in, out) < 0 ? PASSING_LEFT_TURN : PASSING_RIGHT_TURN;
        point->runout =
            min_float(point->runout / max_float(1 - vec2_dot(in, out), 0.01f), AMPLE_ROOM);
    }
}

static void pull_taut(Search *search, MeshPoint start, Vec2 velocity, Course *course) {
    Gateway gateways[MAX_GATEWAYS];
    const int count = gateways_list(search, start, velocity, gateways);
    const int first = course->count;
    for (Bend bend = {start.at, -1}; bend.gateway + 1 < count && course->count < COURSE_LENGTH;) {
        bend = next_bend(gateways, count, bend);
        // Cells also have corners in the open, where there is nothing to go round.
        if (course->count > first && course->points[first].passing != PASSING_EXACT &&
            mesh_trace(search->mesh, start, bend.at).share == 1)
            course->count = first;
        add_waypoint(course, bend.at, gateways[bend.gateway].spare);
    }
}

// Moves each turn away from its corner by that share of the room, if the way stays clear.
static void swing_wide(Mesh *mesh, MeshPoint from, float share, Course *course) {
    for (int i = 0; i + 1 < course->count; i++) {
        Waypoint *point = &course->points[i];
        const Vec2 next = course->points[i + 1].at;
        const Trace to_corner = mesh_trace(mesh, from, point->at);
        if (point->passing == PASSING_EXACT || to_corner.share < 1)
            return;
        const Vec2 outward = vec2_normalize(
            vec2_add(vec2_direction(from.at, point->at), vec2_direction(next, point->at)));
        const Vec2 widest = vec2_add_scaled(point->at, outward, WIDEST_BERTH);
        const float room = WIDEST_BERTH * mesh_trace(mesh, to_corner.end, widest).share;
        const float berth =
            min_float(share * room, BERTH_PER_DISTANCE * vec2_distance(from.at, point->at));
        const Trace wide = mesh_trace(mesh, from, vec2_add_scaled(point->at, outward, berth));
        const bool clear = wide.share == 1 && mesh_trace(mesh, wide.end, next).share == 1;
        from = clear ? wide.end : to_corner.end;
        point->at = from.at;
    }
}

bool funnel_course(Search *search, Traveller traveller, Course *course) {
    *course = (Course){0};
    const MeshPoint start = mesh_locate(search->mesh, traveller.position);
    if (!search_reaches(search, start.cell))
        return false;
    if (vec2_distance(traveller.position, start.at) > FAR_OFF_MESH)
        add_waypoint(course, start.at, 0);
    pull_taut(search, start, traveller.velocity, course);
    if (traveller.berth > 0)
        swing_wide(search->mesh, start, traveller.berth, course);
    describe_turns(course, traveller.position);
    return true;
}
