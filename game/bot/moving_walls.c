#include "bot/moving_walls.h"

#include "base/math/angle.h"
#include "level/paths.h"
#include "sim/fixtures/crusher.h"
#include "sim/query.h"

enum { LANE_TICKS = 75, LANE_SAMPLES = 5 };

bool wall_is_moving(const World *world, const Obstacle *obstacle) {
    const FixtureTraits *traits = obstacle_traits(world, obstacle);
    return obstacle->alive && !obstacle->stopped &&
           (traits->moving_wall ||
            (traits->follows_path &&
             object_path(world->level, world_object(world, obstacle->object))));
}

static WallMotion crusher_motion(const World *world, const Obstacle *crusher) {
    const LevelObject *object = world_object(world, crusher->object);
    const Vec2 direction = angle_vector(object->facing);
    const Vec2 moved = vec2_sub(crusher->body.shape.center, object->shape.center);
    const WallFilter walls = world_walls(world, BLOCKS_SHOVED);
    Hit hit;
    const bool cut_short =
        walls_sweep(&walls, &object->shape, vec2_scale(direction, object->travel), &hit) >= 0;
    return (WallMotion){.home = object->shape,
                        .direction = direction,
                        .out = vec2_dot(moved, direction),
                        .travel = object->travel * (cut_short ? hit.t : 1),
                        .speed = max_float(object->speed, 0.01f),
                        .pause = (float)crusher->timer,
                        .outward = crusher->active};
}

WallMotion wall_motion_of(const World *world, const Obstacle *wall) {
    if (!obstacle_traits(world, wall)->follows_path)
        return crusher_motion(world, wall);
    const LevelObject *object = world_object(world, wall->object);
    return (WallMotion){.home = object->shape,
                        .speed = object->speed,
                        .level = world->level,
                        .path = object_path(world->level, object),
                        .ticks_run = world->progress.tick - object->delay};
}

Shape wall_motion_shape_at(const WallMotion *motion, float ticks) {
    if (motion->path) {
        const double run = (double)motion->ticks_run + (double)ticks;
        return shape_at(motion->home, path_follow(motion->level, motion->path, motion->home.center,
                                                  motion->speed, run > 0 ? run : 0));
    }
    float out = motion->out, left = ticks - motion->pause;
    for (bool outward = motion->outward; left > 0; outward = !outward) {
        const float to_go = outward ? motion->travel - out : out;
        const float speed = motion->speed * (outward ? 1 : CRUSHER_RETURN_SHARE);
        out += (outward ? 1.0f : -1.0f) * min_float(to_go, left * speed);
        left -= to_go / speed + (float)(outward ? CRUSHER_HOLD_TICKS : CRUSHER_REST_TICKS);
    }
    return shape_at(motion->home, vec2_add_scaled(motion->home.center, motion->direction, out));
}

static Aabb with_wall_at(Aabb area, const WallMotion *motion, Vec2 center) {
    const Shape wall = shape_at(motion->home, center);
    return aabb_union(area, shape_bounds(&wall));
}

Shape wall_motion_lane(const WallMotion *motion) {
    if (motion->path) {
        Aabb area = aabb_of_point(wall_motion_shape_at(motion, 0).center);
        for (int i = 0; i <= LANE_SAMPLES; i++)
            area = with_wall_at(
                area, motion,
                wall_motion_shape_at(motion, (float)(i * LANE_TICKS) / LANE_SAMPLES).center);
        return shape_box(area.min.x, area.min.y, area.max.x, area.max.y);
    }
    const Vec2 half_stroke = vec2_scale(motion->direction, motion->travel / 2);
    return shape_rect(
        vec2_add(motion->home.center, half_stroke),
        vec2_add(motion->home.half, vec2(fabsf(half_stroke.x), fabsf(half_stroke.y))));
}

static Aabb whole_range(const WallMotion *motion) {
    const Shape lane = wall_motion_lane(motion);
    Aabb area = shape_bounds(&lane);
    for (int i = 0; motion->path && i < motion->path->point_count; i++)
        area = with_wall_at(area, motion, path_points(motion->level, motion->path)[i].at);
    return area;
}

WallMotions wall_motions_near(const World *world, Aabb area) {
    WallMotions motions = {0};
    for (int slot = 0; slot < world->obstacles.count; slot++) {
        if (!wall_is_moving(world, &world->obstacles.items[slot]))
            continue;
        const WallMotion motion = wall_motion_of(world, &world->obstacles.items[slot]);
        if (aabb_overlap(whole_range(&motion), aabb_grown(area, TILE)))
            LIST_PUSH(&motions, motion);
    }
    return motions;
}
