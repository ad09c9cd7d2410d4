#include "bot/combat/bank_shot.h"

#include "bot/combat/target.h"

#define EDGE 5.0f      // of a mirror's face, which is not aimed at
#define STAND_OFF 8.0f // from the face, where the two legs are joined for their tests

static bool bank_off_face(const NavGrid *grid, const Shape *mirror, Vec2 normal, Vec2 from, Vec2 to,
                          float range, Vec2 *image) {
    // A shot turns when its edge meets the face, so its centre turns a little before it.
    const float out = fabsf(vec2_dot(mirror->half, normal)) + USUAL_SHOT_RADIUS;
    const float from_out = vec2_dot(vec2_sub(from, mirror->center), normal) - out;
    const float to_out = vec2_dot(vec2_sub(to, mirror->center), normal) - out;
    *image = vec2_add_scaled(to, normal, -2 * to_out);
    if (from_out <= STAND_OFF || to_out <= STAND_OFF || vec2_distance(from, *image) > range)
        return false;
    const Vec2 turn = vec2_lerp(from, *image, from_out / (from_out + to_out));
    const Vec2 side = vec2_perp(normal);
    return fabsf(vec2_dot(vec2_sub(turn, mirror->center), side)) <
               fabsf(vec2_dot(mirror->half, side)) - EDGE &&
           target_line_is_clear(grid, from, vec2_lerp(turn, from, STAND_OFF / 4 / from_out)) &&
           target_line_is_clear(grid, vec2_lerp(turn, to, STAND_OFF / 4 / to_out), to);
}

bool bank_shot_find(const NavGrid *grid, Vec2 from, Vec2 to, float range, Vec2 *image) {
    for (int i = 0; i < grid->mirrors.count; i++)
        for (int heading = 0; heading < HEADING_COUNT; heading += 2)
            if (bank_off_face(grid, &grid->mirrors.items[i], nav_grid_heading(heading), from, to,
                              range, image))
                return true;
    return false;
}
