// What machinery that has been set going can do to the things in its lane.
#include "level/solver/play.h"

typedef bool LaneTest(const Solver *solver, const Lane *lane);

static bool lies_in_a_lane(const Solver *solver, int index, LaneTest *test) {
    const Layout *layout = solver->layout;
    const Aabb box = shape_bounds(&solver->start.infos[index].shape);
    layout->floor->steps += layout->lanes.count;
    for (int i = 0; i < layout->lanes.count; i++) {
        const Lane *lane = &layout->lanes.items[i];
        if (lane->object != index && aabb_overlap(lane->box, box) &&
            solver->now.things[lane->object].used && test(solver, lane))
            return true;
    }
    return false;
}

static bool is_any(const Solver *solver, const Lane *lane) {
    return play_is_there(solver, lane->object);
}

static bool is_solid(const Solver *solver, const Lane *lane) {
    return traits_move(layout_traits(solver->layout, lane->object));
}

// The box of a path with a bend has parts that the wall never comes to.
static bool is_solid_and_straight(const Solver *solver, const Lane *lane) {
    const Vec2 body = vec2_scale(play_object(solver, lane->object)->shape.half, 2);
    const Vec2 run = vec2_sub(vec2_sub(lane->box.max, lane->box.min), body);
    return is_solid(solver, lane) && min_float(run.x, run.y) < 1;
}

// What can move may be pushed aside instead, so only its crushing counts as a trick.
bool lane_crushes(const Solver *solver, int index) {
    const Defs *defs = solver->layout->defs;
    const LevelObject *object = play_object(solver, index);
    const int kind = solver->start.infos[index].enemy;
    const ObstacleDef *obstacle = object_obstacle(defs, object);
    if (play_has_tricks(solver))
        return (kind != NO_KIND || (obstacle && obstacle->mass > 0)) &&
               lies_in_a_lane(solver, index, is_solid);
    const bool factory = obstacle && object_can_die(defs, object);
    return kind != NO_KIND && !factory && defs->enemies[kind].mass == 0 &&
           defs->enemies[kind].speed == 0 && lies_in_a_lane(solver, index, is_solid_and_straight);
}

bool lane_moves(const Solver *solver, int pickup) {
    return lies_in_a_lane(solver, pickup, is_any);
}

bool lane_ferries_across(const Solver *solver, int current) {
    return lies_in_a_lane(solver, current, is_solid);
}
