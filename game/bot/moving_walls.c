#include "bot/moving_walls.h"

#include "base/math/angle.h"
#include "level/paths.h"
#include "sim/fixtures/crusher.h"
#include "sim/fixtures/moving_wall.h"
#include "sim/query.h"

bool wall_is_moving(const World *world, const Obstacle *obstacle) {
    const FixtureTraits *traits = obstacle_traits(world, obstacle);
    return obstacle->alive && !obstacle->stopped &&
           (traits->moving_wall ||
            (traits->follows_path && world_object(world, obstacle->object)->speed > 0 &&
             object_path(world->level, world_object(world, obstacle->object))));
}

static bool is_walled_in(const WallFilter *walls, const Shape *home, Vec2 open_side) {
    const Vec2 sides[] = {vec2_negate(open_side), vec2_perp(open_side),
                          vec2_negate(vec2_perp(open_side))};
    for (int i = 0; i < COUNT_OF(sides); i++) {
        const float reach = fabsf(vec2_dot(home->half, sides[i])) + 2 * SHIP_HALF;
        if (walls_raycast(walls, home->center, vec2_add_scaled(home->center, sides[i], reach),
                          NULL) < 0)
            return false;
    }
    return true;
}

static WallMotion crusher_motion(const World *world, const Obstacle *crusher) {
    const LevelObject *object = world_object(world, crusher->object);
    const Vec2 direction = angle_vector(object->facing);
    const Vec2 moved = vec2_sub(crusher->body.shape.center, object->shape.center);
    const WallFilter walls = world_fixed_walls(world, BLOCKS_SHOVED);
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
    if (!obstacle_traits(world, wall)->follows_path) {
        const WallFilter walls = world_fixed_walls(world, BLOCKS_WALKERS);
        WallMotion crusher = crusher_motion(world, wall);
        crusher.in_niche = is_walled_in(&walls, &crusher.home, crusher.direction);
        return crusher;
    }
    const LevelObject *object = world_object(world, wall->object);
    WallMotion motion = {.home = object->shape, .path = object_path(world->level, object)};
    for (int i = 0; i < WALL_SAMPLES; i++)
        motion.ahead[i] = moving_wall_forecast(world, wall, i * WALL_SAMPLE_TICKS);
    return motion;
}

Shape wall_shape_at(const World *world, const Obstacle *wall, float ticks) {
    if (obstacle_traits(world, wall)->follows_path)
        return shape_at(wall->body.shape, moving_wall_forecast(world, wall, round_int(ticks)));
    const WallMotion motion = crusher_motion(world, wall);
    return wall_motion_shape_at(&motion, ticks);
}

Shape wall_motion_shape_at(const WallMotion *motion, float ticks) {
    if (motion->path) {
        const float samples = min_float(ticks / WALL_SAMPLE_TICKS, WALL_SAMPLES - 1);
        const int whole = clamp_int(floor_int(samples), 0, WALL_SAMPLES - 2);
        return shape_at(motion->home, vec2_lerp(motion->ahead[whole], motion->ahead[whole + 1],
                                                samples - (float)whole));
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
        Aabb area = aabb_of_point(motion->ahead[0]);
        for (int i = 0; i < WALL_SAMPLES; i++)
            area = with_wall_at(area, motion, motion->ahead[i]);
        return shape_box(area.min.x, area.min.y, area.max.x, area.max.y);
    }
    const Vec2 half_stroke = vec2_scale(motion->direction, motion->travel / 2);
    return shape_rect(
        vec2_add(motion->home.center, half_stroke),
        vec2_add(motion->home.half, vec2(fabsf(half_stroke.x), fabsf(half_stroke.y))));
}

static Aabb whole_range(const Level *level, const WallMotion *motion) {
    const Shape lane = wall_motion_lane(motion);
    Aabb area = shape_bounds(&lane);
    for (int i = 0; motion->path && i < motion->path->point_count; i++)
        area = with_wall_at(area, motion, path_points(level, motion->path)[i].at);
    return area;
}

MovingWalls walls_moving_near(const World *world, Aabb area) {
    MovingWalls walls = {0};
    for (int slot = 0; slot < world->obstacles.count && walls.count < MAX_FORECAST_WALLS; slot++) {
        if (!wall_is_moving(world, &world->obstacles.items[slot]))
            continue;
        const WallMotion motion = wall_motion_of(world, &world->obstacles.items[slot]);
        if (aabb_overlap(whole_range(world->level, &motion), aabb_grown(area, TILE)))
            LIST_PUSH(&walls, &world->obstacles.items[slot]);
    }
    return walls;
}
