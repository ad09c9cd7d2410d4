// Gaps of a known width, at any offset. A wall runs down the middle of the map, between the runner
// on the left and the ship on the right.
#include "base/math/angle.h"
#include "navigation/trial.h"

enum { TILES = 24 };

#define SIDE (TILES * TILE)

// Writes the wall, with its one gap at about `at`, `spare` wider than the body needs.
typedef void GapWriter(Text *text, Rng *rng, Shape body, Vec2 at, float spare);

static void doorway(Text *text, Rng *rng, Shape body, Vec2 at, float spare) {
    const float depth = rng_float(rng, 1, 100);
    trial_write_wall(text, at.x, 0, at.x + depth, at.y);
    trial_write_wall(text, at.x, at.y + 2 * body.half.y + spare, at.x + depth, SIDE);
}

// Right, down and right again.
static void bent_corridor(Text *text, Rng *rng, Shape body, Vec2 at, float spare) {
    const Vec2 room = vec2_add(vec2_scale(body.half, 2), vec2(spare, spare));
    const float bend = at.x + 40, end = bend + room.x + 40;
    const float low = at.y + room.y + (float)rng_int(rng, 1, 150);
    trial_write_wall(text, at.x, 0, end, at.y);
    trial_write_wall(text, at.x, at.y + room.y, bend, SIDE);
    trial_write_wall(text, bend + room.x, 0, end, low);
    trial_write_wall(text, at.x, low + room.y, end, SIDE);
}

// From one point to another that the body just fits between, in that direction.
static Vec2 span(Shape body, Vec2 way, float more) {
    if (body.type == SHAPE_CIRCLE)
        return vec2_scale(way, 2 * body.half.x + more);
    return vec2_add_scaled(vec2_scale(body.half, 2), way, more);
}

static void corners(Text *text, Rng *rng, Shape body, Vec2 at, float spare) {
    const Vec2 other = vec2_add(at, span(body, angle_vector(rng_float(rng, 10, 80)), spare));
    trial_write_wall(text, at.x - 20, 0, at.x, at.y);
    trial_write_wall(text, other.x, other.y, other.x + 20, SIDE);
}

static void pillars(Text *text, Rng *rng, Shape body, Vec2 at, float spare) {
    const float first = rng_float(rng, 6, 60), second = rng_float(rng, 6, 60);
    const Vec2 way = angle_vector(rng_float(rng, 30, 89));
    const Vec2 other = vec2_add(at, span(body, way, first + second + spare));
    trial_write_wall(text, at.x - 2, 0, at.x, at.y);
    trial_write_object(text, "pillar", shape_circle(at, first));
    trial_write_object(text, "pillar", shape_circle(other, second));
    trial_write_wall(text, other.x, other.y, other.x + 2, SIDE);
}

static void pillar_and_corner(Text *text, Rng *rng, Shape body, Vec2 at, float spare) {
    const float radius = rng_float(rng, 6, 60);
    const Vec2 other =
        vec2_add(at, span(body, angle_vector(rng_float(rng, 20, 85)), radius + spare));
    trial_write_wall(text, at.x - 2, 0, at.x, at.y);
    trial_write_object(text, "pillar", shape_circle(at, radius));
    trial_write_wall(text, other.x, other.y, other.x + 20, SIDE);
}

static World *open_gap(GapWriter *write, int seed, float spare) {
    Rng rng = rng_seeded((uint64_t)seed);
    Runner runner = trial_random_runner(&rng, 3, 40);
    runner.flies = false;
    Text text = {0};
    trial_write_map(&text, TILES, TILES, vec2(SIDE - 50, rng_float(&rng, 50, SIDE - 50)));
    trial_write_runner(&text, vec2(50, rng_float(&rng, 50, SIDE - 50)));
    const float x = rng_float(&rng, 200, 440);
    write(&text, &rng, runner.shape, vec2(x, rng_float(&rng, 100, 440)), spare);
    return trial_open(&text, runner);
}

static void try_gaps(GapWriter *write) {
    static const float SPARES[] = {0, 0.3f, 3, 5, 12};
    for (int seed = 0; seed < 30 * EFFORT; seed++) {
        const float spare = SPARES[seed % COUNT_OF(SPARES)];
        ck_assert_msg(trial_run(open_gap(write, seed, spare), 1400) >= 0,
                      "seed %d: stuck with %g to spare", seed, spare);
        World *world = open_gap(write, seed, -0.05f);
        trial_wait(world, 40);
        ck_assert_msg(world->enemies.items[0].body.shape.center.x < 50.1f,
                      "seed %d: heads for a gap that is too narrow", seed);
    }
}

TEST(a_body_takes_a_doorway_of_its_own_width_and_no_narrower) {
    try_gaps(doorway);
}

TEST(a_body_takes_a_bent_corridor_of_its_own_width_and_no_narrower) {
    try_gaps(bent_corridor);
}

TEST(a_body_slips_between_two_corners_only_when_it_fits) {
    try_gaps(corners);
}

TEST(a_body_slips_between_two_pillars_only_when_it_fits) {
    try_gaps(pillars);
}

TEST(a_body_slips_between_a_pillar_and_a_corner_only_when_it_fits) {
    try_gaps(pillar_and_corner);
}
