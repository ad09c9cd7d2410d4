#include "collision/rooms.h"

TEST(a_free_move_is_exact_and_reports_nothing) {
    const TestRoom room = room_of(NULL, 0);
    const Move move = room_move(&room, ship_at(0.1f, 0.2f), vec2(3.3f, -7.7f));
    ck_assert(move.center.x == 0.1f + 3.3f && move.center.y == 0.2f - 7.7f);
    ck_assert(move.contact_count == 0 && vec2_is_zero(move.push));
    walls_free(room.walls);
}

TEST(a_body_on_a_seam_is_pushed_out_of_the_face) {
    const Shape left = shape_box(0, 0, 32, 32), right = shape_box(32, 0, 64, 32);
    const TestRoom rooms[] = {ROOM(left, right), ROOM(right, left)};
    for (int i = 0; i < COUNT_OF(rooms); i++) {
        assert_vec2(room_move(&rooms[i], shape_box(17, -13, 33, 3), vec2(0, 0)).push, 0, -3);
        assert_vec2(room_move(&rooms[i], shape_box(14, -16, 30, 0), vec2(3, 3)).push, 0, -3);
        assert_vec2(room_move(&rooms[i], shape_box(16, -16, 32, 0), vec2(3, 3)).push, 0, -3);
        assert_vec2(room_move(&rooms[i], shape_box(14, -18, 30, -2), vec2(5, 5)).push, 0, -3);
        walls_free(rooms[i].walls);
    }
}

TEST(a_body_is_never_pushed_out_of_the_far_side) {
    const TestRoom room = ROOM(shape_box(100, 0, 104, 40));
    const Move move = room_move(&room, shape_box(88, 10, 96, 18), vec2(13, 0));
    assert_vec2(move.push, -9, 0);
    ck_assert(move.contact_count == 1 && move.contacts[0].wall == 0);
    assert_vec2(move.contacts[0].contact.normal, -1, 0);
    assert_near(move.contacts[0].contact.depth, 9);
    assert_vec2(room_move(&room, shape_circle(vec2(-9000, 20), 4), vec2(20000, 0)).center, 96, 20);
    walls_free(room.walls);
}

// Far from the origin, pieces of odd sizes have faces that differ by rounding.
static TestRoom pieced_floor(Rng *rng, float face, bool upright) {
    Shape pieces[80];
    float from = face - 50;
    for (int i = 0; i < COUNT_OF(pieces); i++) {
        const float to = from + rng_float(rng, 1, 32), back = face + rng_float(rng, 1, 60);
        pieces[COUNT_OF(pieces) - 1 - i] =
            upright ? shape_box(face, from, back, to) : shape_box(from, face, to, back);
        from = to;
    }
    return room_of(pieces, COUNT_OF(pieces));
}

TEST(a_body_keeps_its_full_speed_along_a_wall_of_many_pieces) {
    Rng rng = rng_seeded(7);
    for (int i = 0; i < 200; i++) {
        const bool upright = i % 2, round = i % 4 >= 2;
        const float face = rng_float(&rng, 0, 15000), speed = rng_float(&rng, 0.5f, 9);
        const float press = i % 5 ? rng_float(&rng, 0, 9) : 0;
        const TestRoom room = pieced_floor(&rng, face, upright);
        const Vec2 start = upright ? vec2(face - 12, face) : vec2(face, face - 12);
        const Vec2 motion = upright ? vec2(press, speed) : vec2(speed, press);
        Shape body = round ? shape_circle(start, 12) : ship_at(start.x, start.y);
        for (int tick = 0; tick < 100; tick++) {
            const Move move = room_move(&room, body, motion);
            body.center = move.center;
            require(fabsf(upright ? move.push.y : move.push.x) == 0, i);
            require(fabsf((upright ? body.center.x : body.center.y) - (face - 12)) < 0.01f, i);
        }
        walls_free(room.walls);
    }
}

TEST(a_body_rests_exactly_on_the_face_however_slowly_it_presses) {
    const TestRoom room = ROOM(shape_box(100, 0, 101, 16384));
    Shape ship = ship_at(87.9f, 50);
    for (int tick = 0; tick < 200; tick++) {
        ship.center = room_move(&room, ship, vec2(0.001f, 0.5f)).center;
        require(ship.center.x <= 88, tick);
    }
    ck_assert(ship.center.x == 88 && ship.center.y == 150);
    ck_assert_int_eq(room_move(&room, ship, vec2(0, 4)).contact_count, 0);
    ck_assert_int_eq(room_move(&room, ship, vec2(-1, 4)).contact_count, 0);
    walls_free(room.walls);
}

TEST(sliding_removes_only_the_part_into_the_wall) {
    const TestRoom room = ROOM(shape_box(100, 0, 132, 200), shape_box(0, 200, 132, 232));
    const Move side = room_move(&room, ship_at(86, 50), vec2(5, 3));
    assert_vec2(move_slide(&side, vec2(5, 3)), 0, 3);
    assert_vec2(move_slide(&side, vec2(-5, 3)), -5, 3);
    const Move corner = room_move(&room, ship_at(86, 186), vec2(5, 3));
    assert_vec2(corner.center, 88, 188);
    assert_vec2(move_slide(&corner, vec2(5, 3)), 0, 0);
    assert_vec2(move_slide(&corner, vec2(-5, 3)), -5, 0);
    walls_free(room.walls);
}

TEST(a_circle_slides_around_a_pillar_and_stops_between_two) {
    const TestRoom room = ROOM(shape_circle(vec2(0, -20), 14), shape_circle(vec2(0, 20), 14));
    Shape outside = shape_circle(vec2(-40, -28), 12), between = shape_circle(vec2(-40, -3), 12);
    Move wedged = {0};
    for (int tick = 0; tick < 40; tick++) {
        outside.center = room_move(&room, outside, vec2(3, 0)).center;
        wedged = room_move(&room, between, vec2(3, 0));
        between.center = wedged.center;
    }
    ck_assert_float_gt(outside.center.x, 20);
    ck_assert_float_lt(vec2_distance(between.center, vec2(-sqrtf(26 * 26 - 20 * 20), 0)), 0.02f);
    assert_vec2(move_slide(&wedged, vec2(3, 0)), 0, 0);
    walls_free(room.walls);
}

TEST(a_body_held_into_corners_never_moves_backwards) {
    const TestRoom room =
        ROOM(shape_box(0, 0, 64, 32), shape_box(0, 32, 32, 96), shape_circle(vec2(80, 70), 14));
    Rng rng = rng_seeded(8);
    for (int i = 0; i < 1500; i++) {
        const Vec2 start = sample_vec2(&rng, -40, 130);
        const Vec2 aim = i % 3 ? vec2(32, 32) : vec2(64, 32);
        const Vec2 motion = vec2_scale(vec2_direction(start, aim), rng_float(&rng, 1, 10));
        Shape body = i % 2 ? ship_at(start.x, start.y) : shape_circle(start, 12);
        if (walls_overlap(&room.filter, &body))
            continue;
        Vec2 last_step = {0, 0};
        for (int tick = 0; tick < 60; tick++) {
            const Vec2 step = vec2_sub(room_move(&room, body, motion).center, body.center);
            body.center = vec2_add(body.center, step);
            require(vec2_dot(step, motion) > -0.005f * vec2_length(motion), i);
            require(vec2_dot(vec2_normalize(step), vec2_normalize(last_step)) > -0.5f ||
                        vec2_length(step) < 0.01f || vec2_length(last_step) < 0.01f,
                    i);
            last_step = step;
        }
    }
    walls_free(room.walls);
}

TEST(a_bulge_in_a_wall_does_not_turn_a_body_against_its_motion) {
    const TestRoom room = ROOM(shape_box(0, -99, 32, 99), shape_circle(vec2(10, 0), 14));
    const Move move = room_move(&room, shape_circle(vec2(-12, -14.5f), 12), vec2(8, 2));
    ck_assert_int_eq(move.contact_count, 2);
    assert_vec2(move.center, -12, -sqrtf(26 * 26 - 22 * 22));
    assert_vec2(move_slide(&move, vec2(8, 2)), 0, 0);
    walls_free(room.walls);
}

// Each move here would take the body a little deeper into the block's corner.
TEST(a_body_cannot_creep_into_a_wedge) {
    const TestRoom room = ROOM(shape_box(-36, -108, -12, -84),
                               shape_circle(vec2(25.4965515f, -72.7817307f), 22.0001297f));
    Shape body = shape_circle(vec2(-8.50357819f, -72.5289993f), 12);
    for (int tick = 0; tick < 20; tick++) {
        require(!walls_overlap(&room.filter, &body), tick);
        body.center = room_move(&room, body, vec2(3.90116048f, -0.883711159f)).center;
    }
    ck_assert_float_gt(room_move(&room, body, vec2(-1, 4)).center.y, -69);
    walls_free(room.walls);
}

TEST(a_gap_of_the_body_s_own_width_lets_it_through) {
    Rng rng = rng_seeded(9);
    for (int i = 0; i < 200; i++) {
        const float x = rng_float(&rng, 0, 16000), narrower = i % 4 == 3 ? 0.05f : 0;
        const TestRoom room =
            ROOM(shape_box(x - 77.7f, 0, x - 12, 64), shape_box(x + 12 - narrower, 0, x + 40, 32),
                 shape_box(x + 12, 32, x + 33.3f, 64));
        Shape body = i % 4 == 2 ? shape_circle(vec2(x, -30), 12) : ship_at(x, -30);
        for (int tick = 0; tick < 40; tick++)
            body.center = room_move(&room, body, vec2(body.center.y > 5 ? 1 : 0, 3)).center;
        require(fabsf(body.center.y - (narrower > 0 ? -12 : 90)) < 0.01f, i);
        walls_free(room.walls);
    }
}

TEST(a_clipped_corner_gives_a_nudge) {
    const TestRoom room = ROOM(shape_box(0, 0, 100, 32), shape_box(124, 0, 200, 32));
    const Shape clipping = ship_at(109, -13), blocked = ship_at(100, -13),
                aligned = ship_at(112, -13);
    const Shape other_side = ship_at(117, 45);
    assert_vec2(walls_corner_nudge(&room.filter, &clipping, vec2(0, 4), 5), 3, 0);
    assert_vec2(walls_corner_nudge(&room.filter, &clipping, vec2(2.7f, 2.7f), 5), 3, 0);
    assert_vec2(walls_corner_nudge(&room.filter, &other_side, vec2(0, -4), 5), -5, 0);
    assert_vec2(walls_corner_nudge(&room.filter, &clipping, vec2(-2.7f, 2.7f), 5), 0, 0);
    assert_vec2(walls_corner_nudge(&room.filter, &clipping, vec2(0, 4), 2), 0, 0);
    assert_vec2(walls_corner_nudge(&room.filter, &blocked, vec2(0, 4), 5), 0, 0);
    assert_vec2(walls_corner_nudge(&room.filter, &aligned, vec2(0, 4), 5), 0, 0);
    walls_free(room.walls);
}

TEST(a_seam_a_narrow_gap_or_a_wall_alongside_gives_no_nudge) {
    const Shape corner = shape_box(0, 0, 100, 32), ship = ship_at(109, -13);
    const TestRoom rooms[] = {ROOM(corner, shape_box(100, 0, 200, 32)),
                              ROOM(corner, shape_box(123, 0, 200, 32)),
                              ROOM(corner, shape_box(122, -60, 123, -24))};
    for (int i = 0; i < COUNT_OF(rooms); i++) {
        assert_vec2(walls_corner_nudge(&rooms[i].filter, &ship, vec2(0, 4), 5), 0, 0);
        walls_free(rooms[i].walls);
    }
}

TEST(a_body_in_a_closed_door_leaves_by_the_shortest_free_way) {
    const Shape door = shape_box(0, 0, 32, 32);
    const TestRoom doorway = ROOM(door, shape_box(-64, 0, 0, 32), shape_box(32, 0, 96, 32));
    assert_vec2(room_move(&doorway, ship_at(12, 18), vec2(0, 0)).center, 12, 44);
    assert_vec2(room_move(&doorway, ship_at(12, 14), vec2(1, 0)).center, 13, -12);
    walls_free(doorway.walls);

    const TestRoom fenced = ROOM(shape_box(-99, 0, 99, 64), shape_box(-99, -3, 99, -2));
    assert_vec2(room_move(&fenced, ship_at(0, 12), vec2(0, 0)).center, 0, 76);
    walls_free(fenced.walls);
}

TEST(a_body_in_too_narrow_a_gap_never_crosses_its_sides) {
    const Shape left = shape_box(-1, -50, 0, 50), right = shape_box(12, -50, 13, 50);
    const Shape body = shape_box(-2, 0, 14, 16);
    const TestRoom open = ROOM(left, right);
    assert_vec2(room_move(&open, body, vec2(0, 0)).center, 6, 58);
    walls_free(open.walls);

    const TestRoom shut = ROOM(left, right, shape_box(-1, -51, 13, -50), shape_box(-1, 50, 13, 51));
    assert_vec2(room_move(&shut, body, vec2(30, 0)).center, 6, 8);
    walls_free(shut.walls);
}

TEST(a_body_in_an_inner_corner_leaves_both_walls) {
    const TestRoom room = ROOM(shape_box(-32, -32, 200, 0), shape_box(-32, 0, 0, 200));
    assert_vec2(room_move(&room, ship_at(9, 7), vec2(0, 0)).center, 12, 12);
    walls_free(room.walls);
}
