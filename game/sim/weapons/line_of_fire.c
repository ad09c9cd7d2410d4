#include "sim/weapons/line_of_fire.h"

#include "sim/contact/debug_marks.h"
#include "sim/contact/group_index.h"
#include "sim/fixtures/obstacle_lists.h"
#include "sim/query.h"

void line_of_fire_create(World *world) {
    world->scratch.obstacles_on_line = NEW_ARRAY(int32_t, world->obstacles.capacity);
}

void line_of_fire_free(World *world) {
    free(world->scratch.obstacles_on_line);
}

static bool moving_wall_between(const World *world, Vec2 from, Vec2 to) {
    int32_t *found = world->scratch.obstacles_on_line;
    const int count =
        group_find(world, GROUP_OBSTACLE, aabb_of_line(from, to), found, world->obstacles.capacity);
    for (int i = 0; i < count; i++) {
        const Obstacle *obstacle =
            &world->obstacles.items[group_hitbox(world, GROUP_OBSTACLE, found[i]).slot];
        Hit hit;
        if (obstacle->alive && obstacle_traits(world, obstacle)->moving_wall &&
            shape_raycast(from, to, &obstacle->body.shape, &hit))
            return true;
    }
    return false;
}

bool damage_reaches(World *world, Vec2 from, BodyRef entity, const Shape *hitbox) {
    // Just inside the hitbox: its very edge may lie on the face of a wall.
    const Vec2 to = vec2_approach(shape_nearest(hitbox, from), hitbox->center, 1);
    const WallFilter walls = world_walls(world, BLOCKS_SHOTS);
    Hit hit;
    const int wall = walls_raycast(&walls, from, to, &hit);
    debug_marks_add(world, MARK_RAY, body_group(world, entity), from,
                    vec2_scale(vec2_sub(to, from), wall < 0 ? 1 : hit.t));
    if (wall >= 0)
        return entity.list == LIST_OBSTACLES && solids_owner(world, wall) == entity.slot;
    return !obstacle_lists(world)->has_moving_walls || !moving_wall_between(world, from, to);
}
