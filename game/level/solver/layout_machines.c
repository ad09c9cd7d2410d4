// Finds where moving walls never leave a way, and where belts and winds run against one.
#include "base/math/angle.h"
#include "level/paths.h"
#include "level/solver/layout.h"

static const float GRAZE = 0.01f;
static const float PROBE_STEP = 4; // less than the room that a ship has in a niche of one tile

enum { SIDES = 4 };

static const Vec2 NORMALS[SIDES] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

// The box around all places of its centre.
static Aabb travel_of(const Layout *layout, const LevelObject *mover) {
    Aabb box = aabb_of_point(mover->shape.center);
    const LevelPath *path = object_path(layout->level, mover);
    for (int i = 0; path && i < path->point_count; i++)
        box = aabb_union(box, aabb_of_point(path_points(layout->level, path)[i].at));
    if (!object_traits(layout->defs, mover)->moving_wall)
        return box;
    const Vec2 stroke = vec2_scale(angle_vector(mover->facing), mover->travel);
    const WallFilter solid = {layout->walls, BLOCKS_SHOVED, NULL};
    Hit hit;
    const int wall = walls_sweep(&solid, &mover->shape, stroke, &hit);
    const int owner = wall < 0 ? NONE : layout->wall_objects.items[wall];
    const bool may_go = owner != NONE && (layout_traits(layout, owner)->opens ||
                                          layout_traits(layout, owner)->breaks_by_slam);
    const float share = wall < 0 || may_go ? 1 : hit.t;
    return aabb_union(box, aabb_of_point(vec2_add_scaled(mover->shape.center, stroke, share)));
}

Aabb layout_lane(const Layout *layout, const LevelObject *mover) {
    const Aabb travel = travel_of(layout, mover);
    return (Aabb){vec2_sub(travel.min, mover->shape.half), vec2_add(travel.max, mover->shape.half)};
}

// True when a ship fits somewhere on the line, or when there is no budget left to find out.
static bool has_room_on(const Layout *layout, Vec2 from, Vec2 to, int *budget) {
    const WallFilter walls = {layout->walls, BLOCKS_FOREVER, NULL};
    const int steps = floor_int(vec2_distance(from, to) / PROBE_STEP) + 1;
    for (int i = 0; i <= steps; i++) {
        const Shape ship = shape_rect(vec2_lerp(from, to, (float)i / (float)steps),
                                      vec2(SHIP_HALF - GRAZE, SHIP_HALF - GRAZE));
        if (--*budget < 0 || !walls_overlap(&walls, &ship))
            return true;
    }
    return false;
}

// The straight run of a mover's centre, and how near a ship's centre can come to that centre.
typedef struct {
    Aabb travel;
    Vec2 ahead, aside;
} Passage;

static Passage passage_of(Aabb travel, Vec2 half) {
    const Vec2 size = vec2_sub(travel.max, travel.min), x = {half.x, 0}, y = {0, half.y};
    return size.x > size.y ? (Passage){travel, x, y} : (Passage){travel, y, x};
}

// True when a ship can nowhere stand aside.
static bool passage_is_filled(const Layout *layout, Passage passage, int *budget) {
    const Vec2 min = passage.travel.min, max = passage.travel.max, aside = passage.aside;
    return min_float(max.x - min.x, max.y - min.y) <= GRAZE &&
           !has_room_on(layout, vec2_add(min, aside), vec2_add(max, aside), budget) &&
           !has_room_on(layout, vec2_sub(min, aside), vec2_sub(max, aside), budget);
}

static bool has_room_across(const Layout *layout, Passage passage, Vec2 middle, int *budget) {
    return has_room_on(layout, vec2_sub(middle, passage.aside), vec2_add(middle, passage.aside),
                       budget);
}

// The end to which a ship can follow the mover. The ship is on its own side of it if it starts in
// the passage. Otherwise it comes in by the only open end, or by the one that is nearer the start.
static Vec2 far_end(const Layout *layout, const LevelObject *mover, Passage passage, int *budget) {
    const Vec2 start = layout->level->start, min = passage.travel.min, max = passage.travel.max;
    if (aabb_overlap(layout_lane(layout, mover), aabb_of_point(start)))
        return vec2_dot(vec2_sub(start, mover->shape.center), passage.ahead) > 0 ? min : max;
    const bool min_is_open = has_room_across(layout, passage, vec2_sub(min, passage.ahead), budget);
    const bool max_is_open = has_room_across(layout, passage, vec2_add(max, passage.ahead), budget);
    if (min_is_open != max_is_open)
        return min_is_open ? max : min;
    return vec2_distance(start, min) > vec2_distance(start, max) ? min : max;
}

bool layout_find_plug(const Layout *layout, const LevelObject *mover, int *budget, Aabb *plug) {
    const Aabb travel = travel_of(layout, mover);
    const Vec2 half = vec2_add(mover->shape.half, vec2(SHIP_HALF - GRAZE, SHIP_HALF - GRAZE));
    const Passage passage = passage_of(travel, half);
    if (mover->shape.type == SHAPE_RECT && passage_is_filled(layout, passage, budget)) {
        const Vec2 far = far_end(layout, mover, passage, budget);
        *plug = (Aabb){vec2_sub(far, half), vec2_add(far, half)};
        return true;
    }
    *plug = (Aabb){vec2_sub(travel.max, half), vec2_add(travel.min, half)};
    return mover->shape.type == SHAPE_RECT && plug->min.x < plug->max.x &&
           plug->min.y < plug->max.y;
}

// The one current that a region lies in, or NONE.
static int current_of(const Layout *layout, int region) {
    const Space *floor = layout->floor;
    int found = NONE;
    for (int link = floor->regions.items[region].marks; link;
         link = floor->links.items[link].next) {
        const Feature *feature = &layout->features.items[floor->links.items[link].mark];
        if (feature->sort != FEATURE_CURRENT)
            continue;
        if (found != NONE)
            return NONE;
        found = feature->object;
    }
    return found;
}

static int border_between(const Space *space, int from, int to) {
    int low = space->regions.items[from].first_border;
    int high = low + space->regions.items[from].border_count - 1;
    while (low < high) {
        const int middle = (low + high) / 2;
        if (space->borders.items[middle].to < to)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static int side_of(const Space *space, int leaf, Aabb portal) {
    const Aabb box = space->nodes.items[leaf].box;
    if (portal.min.x == portal.max.x)
        return portal.min.x == box.max.x ? 0 : 2;
    return portal.min.y == box.max.y ? 1 : 3;
}

static float farthest_along(Aabb box, Vec2 way) {
    return max_float(vec2_dot(box.min, way), vec2_dot(box.max, way));
}

// For each side of a region, how far that way a ship can come in by any other side.
typedef struct {
    int current;
    float entries[SIDES];
} Stream;

static void note_entry(Stream *stream, Aabb portal, int side) {
    for (int other = 0; other < SIDES; other++)
        if (other != side)
            stream->entries[other] =
                max_float(stream->entries[other], farthest_along(portal, NORMALS[other]));
}

// A border is as easy as its easiest portal.
static void note_exit(const Layout *layout, const Stream *stream, Aabb portal, int side,
                      Headway *headway) {
    const LevelObject *current = layout_object(layout, stream->current);
    const float against = -vec2_dot(angle_vector(current->facing), NORMALS[side]) * current->speed;
    const bool uphill = against > GRAZE && stream->entries[side] > -INFINITY;
    const float distance =
        uphill ? max_float(0, farthest_along(portal, NORMALS[side]) - stream->entries[side]) : 0;
    if (headway->object == NONE || distance < headway->distance)
        *headway = (Headway){stream->current, distance, against};
}

static void visit_portals(Layout *layout, Stream *streams, bool exits) {
    const Space *floor = layout->floor;
    for (int leaf = 0; leaf < floor->nodes.count; leaf++) {
        const int from = floor->nodes.items[leaf].region;
        if (from == NO_REGION || streams[from].current == NONE)
            continue;
        for (int i = floor->first_neighbour[leaf]; i < floor->first_neighbour[leaf + 1]; i++) {
            const int to = floor->nodes.items[floor->neighbours[i]].region;
            const Aabb portal = space_portal(floor, leaf, floor->neighbours[i]);
            const int side = side_of(floor, leaf, portal);
            if (to != from && exits)
                note_exit(layout, &streams[from], portal, side,
                          &layout->headways[border_between(floor, from, to)]);
            else if (to != from)
                note_entry(&streams[from], portal, side);
        }
    }
}

void layout_measure_currents(Layout *layout) {
    const Space *floor = layout->floor;
    layout->headways = NEW_ARRAY(Headway, floor->borders.count);
    for (int i = 0; i < floor->borders.count; i++)
        layout->headways[i].object = NONE;
    if (layout->tailwind == 0)
        return;
    Stream *streams = NEW_ARRAY(Stream, floor->regions.count);
    for (int i = 0; i < floor->regions.count; i++)
        streams[i] = (Stream){current_of(layout, i), {-INFINITY, -INFINITY, -INFINITY, -INFINITY}};
    visit_portals(layout, streams, false);
    visit_portals(layout, streams, true);
    free(streams);
}
