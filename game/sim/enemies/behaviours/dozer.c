// A heavy block that lines up with its target and ploughs along one axis. It hurts a ship only by
// pinning it against a wall.
#include "sim/enemies/paths.h"
#include "sim/enemies/tactics.h"

#define PLOUGH_LENGTH (9 * TILE)

static Vec2 nearest_axis(Vec2 direction) {
    return fabsf(direction.x) >= fabsf(direction.y) ? vec2(direction.x < 0 ? -1 : 1, 0)
                                                    : vec2(0, direction.y < 0 ? -1 : 1);
}

// A ship that hugs a wall is nearer to it than the dozer's centre can get, but its blade can.
static bool has_a_run(const World *world, const Enemy *enemy, const EnemyTarget *target,
                      Vec2 axis) {
    const float blade = fabsf(vec2_dot(axis, enemy->body.shape.half));
    const float ahead = vec2_dot(axis, target->direction) * target->distance;
    return paths_has_room(world, enemy, vec2_scale(axis, max_float(0, ahead - blade)));
}

static void line_up(World *world, Enemy *enemy, const EnemyTarget *target) {
    const Vec2 axis = nearest_axis(target->direction);
    const float aside = vec2_cross(axis, target->direction) * target->distance;
    const bool near = enemy->sees && target->distance < enemy_def(world, enemy)->range &&
                      (enemy->clear_way || has_a_run(world, enemy, target, axis));
    const Vec2 half = enemy->body.shape.half;
    const float miss = fabsf(aside) - (axis.x != 0 ? half.y : half.x);
    const bool in_line = miss < 0;
    const Vec2 sideways = vec2_scale(vec2_perp(axis), aside < 0 ? -1 : 1);
    const bool sidesteps =
        near && !in_line && paths_has_room(world, enemy, vec2_scale(sideways, miss));
    const Vec2 way = sidesteps ? sideways : tactics_path_direction(world, enemy, target);
    tactics_steer(world, enemy, way);
    tactics_face(world, enemy, near ? axis : nearest_axis(way));
    if (tactics_wind_up(world, enemy, near && in_line))
        enemy->mark = vec2_add_scaled(enemy->body.shape.center, axis, PLOUGH_LENGTH);
}

void dozer_think(World *world, Enemy *enemy, const EnemyTarget *target) {
    const float speed = scaled_shot_speed(world, enemy_def(world, enemy)->shot_speed);
    if (enemy->state == ENEMY_MOVING) {
        line_up(world, enemy, target);
    } else if (enemy->state == ENEMY_WINDUP) {
        const Vec2 axis = nearest_axis(vec2_sub(enemy->mark, enemy->body.shape.center));
        tactics_halt(enemy);
        tactics_face(world, enemy, axis);
        if (enemy->timer == 0) {
            enemy->facing = angle_of(axis);
            enemy->body.velocity = vec2_scale(axis, speed);
            enemy_set_state(enemy, ENEMY_ATTACKING, round_int(PLOUGH_LENGTH / speed));
        }
    } else if (enemy->timer == 0 || vec2_length(enemy->body.velocity) < speed / 4) {
        if (world->setup.difficulty == DIFFICULTY_HARD)
            tactics_fire(
                world, enemy,
                (Volley){.count = 7, .degrees = enemy->facing + 180, .step = 25, .speed = 2.4f});
        tactics_reload(world, enemy);
    } else {
        enemy->body.velocity = vec2_scale(angle_vector(enemy->facing), speed);
    }
    if (enemy->state == ENEMY_WINDUP)
        enemy->telegraph = TELEGRAPH_RUSH;
}
