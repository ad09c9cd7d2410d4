#include "collision/rooms.h"

enum { WALL_COUNT = 70 };

// Thin walls, blocks on a lattice that leaves gaps of 24 units, and pillars.
static void scatter_walls(Rng *rng, Vec2 origin, Shape *walls) {
    walls[0] = shape_box(-301, -301, 301, -300);
    walls[1] = shape_box(-301, 300, 301, 301);
    walls[2] = shape_box(-301, -301, -300, 301);
    walls[3] = shape_box(300, -301, 301, 301);
    for (int i = 4; i < WALL_COUNT; i++) {
        const Vec2 at = sample_vec2(rng, -300, 300);
        const float size = rng_float(rng, 4, 60);
        const Shape kinds[] = {
            shape_rect(at, vec2(0.5f, size)),
            shape_rect(at, vec2(size, 0.5f)),
            shape_rect(vec2_scale(rounded(vec2_scale(at, 1.0f / 24)), 24), vec2(12, 12)),
            shape_circle(at, size / 2),
        };
        walls[i] = kinds[i % COUNT_OF(kinds)];
    }
    for (int i = 0; i < WALL_COUNT; i++)
        walls[i] = moved_by(walls[i], origin, 1);
}

static float deepest_overlap(const Shape *body, const Shape *walls) {
    float deepest = 0;
    for (int i = 0; i < WALL_COUNT; i++) {
        Contact contact;
        if (shape_collide(body, &walls[i], &contact))
            deepest = max_float(deepest, contact.depth);
    }
    return deepest;
}

static void wander(Rng *rng, const TestRoom *room, const Shape *walls, Shape body, int round) {
    const Vec2 origin = vec2(walls[0].center.x, walls[2].center.y);
    Vec2 motion = {0, 0};
    for (int tick = 0; tick < 250; tick++) {
        if (tick % 25 == 0)
            motion = sample_vec2(rng, -7, 7);
        const bool blasted = rng_chance(rng, 0.03f);
        const Move move = room_move(room, body, blasted ? sample_vec2(rng, -900, 900) : motion);
        // A short slide cannot take the centre around a wall, only through it.
        require(blasted || body.half.x < 10 ||
                    walls_raycast(&room->filter, body.center, move.center, NULL) < 0,
                round);
        body.center = move.center;
        require(deepest_overlap(&body, walls) <= 0.01f, round);
        require(fabsf(body.center.x - origin.x) < 300 && fabsf(body.center.y - origin.y) < 300,
                round);
    }
}

TEST(random_bodies_never_end_inside_or_across_a_wall) {
    const char *asked = getenv("PUSHOUT_WANDER_ROUNDS"); // for a longer run
    Rng rng = rng_seeded(10);
    for (int round = 0; round < (asked ? strtol(asked, NULL, 10) : 40); round++) {
        const Vec2 origin = round % 2 ? vec2(0, 0) : vec2(16000, 16000);
        Shape walls[WALL_COUNT];
        scatter_walls(&rng, origin, walls);
        const TestRoom room = room_of(walls, WALL_COUNT);
        for (int i = 0; i < 20; i++) {
            Shape body = moved_by(sample_shape(&rng, 280, 26), origin, 1);
            body.half = i % 2 ? vec2(12, 12) : vec2(body.half.x, body.half.x);
            if (!walls_overlap(&room.filter, &body))
                wander(&rng, &room, walls, body, round);
        }
        walls_free(room.walls);
    }
}

TEST(rays_and_overlaps_equal_a_search_of_every_wall) {
    Rng rng = rng_seeded(11);
    Shape walls[WALL_COUNT];
    scatter_walls(&rng, vec2(0, 0), walls);
    const TestRoom room = room_of(walls, WALL_COUNT);
    for (int i = 0; i < 5000; i++) {
        const Shape body = sample_shape(&rng, i % 4 ? 300 : 2000, 40);
        const Vec2 to = sample_vec2(&rng, -400, 400);
        float earliest = INFINITY;
        for (int wall = 0; wall < WALL_COUNT; wall++) {
            Hit hit;
            if (shape_raycast(body.center, to, &walls[wall], &hit))
                earliest = min_float(earliest, hit.t);
        }
        Hit hit = {.t = INFINITY};
        const int wall = walls_raycast(&room.filter, body.center, to, &hit);
        require(wall < 0 ? earliest == INFINITY : fabsf(hit.t - earliest) < 1e-5f, i);
        const float depth = deepest_overlap(&body, walls);
        require(walls_overlap(&room.filter, &body) ? depth > 0 : depth <= 0.01f, i);
    }
    walls_free(room.walls);
}

// A body far from all walls is moved without a search. One near a wall that does not count is not.
TEST(a_move_in_the_open_is_the_same_with_and_without_a_search) {
    const Wall list[] = {{shape_box(0, 0, 9000, 9000), 2}};
    Walls *everywhere = walls_create(list, 1, 10), *nowhere = walls_create(list, 0, 10);
    Rng rng = rng_seeded(12);
    for (int i = 0; i < 2000; i++) {
        const Shape body = moved_by(sample_shape(&rng, 4000, 30), vec2(4500, 4500), 1);
        const Vec2 motion = vec2_scale(sample_vec2(&rng, -20, 20), i % 2 ? 1 : 1e-5f);
        const Move searched = walls_move(&(WallFilter){everywhere, 1, NULL}, &body, motion);
        const Move quick = walls_move(&(WallFilter){nowhere, 1, NULL}, &body, motion);
        require(quick.center.x == searched.center.x && quick.center.y == searched.center.y, i);
        require(quick.push.x == searched.push.x && quick.push.y == searched.push.y, i);
        require(quick.contact_count == 0 && searched.contact_count == 0, i);
    }
    walls_free(everywhere);
    walls_free(nowhere);
}

TEST(a_long_ray_stops_at_the_nearest_wall_and_not_the_first_that_it_finds) {
    const TestRoom room = ROOM(shape_circle(vec2(0, 0), 200), shape_box(-70, -210, -69, -190));
    ck_assert_int_eq(walls_raycast(&room.filter, vec2(-200, -195), vec2(200, -195), NULL), 1);
    walls_free(room.walls);
}

TEST(a_ray_cannot_slip_through_a_seam_but_a_graze_does_not_stop_a_sweep) {
    const TestRoom room = ROOM(shape_box(0, 0, 32, 32), shape_box(32, 0, 64, 32));
    const Shape ship = ship_at(-40, -12), ball = shape_circle(vec2(-40, -12), 12);
    Hit hit;
    ck_assert_int_eq(walls_raycast(&room.filter, vec2(32, -10), vec2(32, 50), NULL), 0);
    ck_assert_int_eq(walls_sweep(&room.filter, &ship, vec2(200, 0), NULL), -1);
    ck_assert_int_eq(walls_sweep(&room.filter, &ball, vec2(200, 0), NULL), -1);
    ck_assert_int_eq(walls_sweep(&room.filter, &ship, vec2(56, 1), &hit), 0);
    assert_near(hit.t, 0.5f);
    walls_free(room.walls);
}

TEST(walls_on_other_layers_and_absent_ones_do_not_count) {
    const Wall list[] = {{shape_box(10, -9, 11, 9), 1},
                         {shape_box(20, -9, 21, 9), 6},
                         {shape_box(30, -9, 31, 9), 2}};
    Walls *walls = walls_create(list, COUNT_OF(list), 0);
    const bool absent[] = {false, true, false};
    const Shape in_second = shape_circle(vec2(20, 0), 2);
    ck_assert_int_eq(walls_raycast(&(WallFilter){walls, 3, NULL}, vec2(0, 0), vec2(99, 0), NULL),
                     0);
    ck_assert_int_eq(walls_raycast(&(WallFilter){walls, 2, NULL}, vec2(0, 0), vec2(99, 0), NULL),
                     1);
    ck_assert_int_eq(walls_raycast(&(WallFilter){walls, 2, absent}, vec2(0, 0), vec2(99, 0), NULL),
                     2);
    ck_assert(walls_overlap(&(WallFilter){walls, 4, NULL}, &in_second));
    ck_assert(!walls_overlap(&(WallFilter){walls, 4, absent}, &in_second));
    walls_free(walls);
}

TEST(the_largest_checkerboard_works_to_its_far_corner) {
    LIST(Shape) tiles = {0};
    for (int y = 0; y < 512; y++)
        for (int x = y % 2; x < 512; x += 2)
            LIST_PUSH(&tiles, shape_box(x * 32, y * 32, x * 32 + 32, y * 32 + 32));
    const TestRoom room = room_of(tiles.items, tiles.count);
    const Shape ship = ship_at(509 * 32 + 16, 510 * 32 + 16);
    assert_vec2(room_move(&room, ship, vec2(500, 500)).center, ship.center.x + 4,
                ship.center.y + 4);
    assert_vec2(room_move(&room, ship, vec2(-70, 90)).center, ship.center.x - 4, ship.center.y + 4);
    ck_assert_int_ge(
        walls_raycast(&room.filter, ship.center, vec2_add(ship.center, vec2(32, 32)), NULL), 0);
    walls_free(room.walls);
    free(tiles.items);
}
