#include "base/math/hash.h"
#include "sim/fixtures/obstacle.h"
#include "support/test.h"
#include "support/test_canvas.h"
#include "view/environment/masonry.h"

#define ROOM                                                                                       \
    "goal = none\n[map]\n##########\n#P.......#\n#........#\n#........#\n##########\n[objects]\n"

// Of the tiles from 4 to 7, at that time.
static Hash picture(TestCanvas *test_canvas, float seconds) {
    Frame frame = test_canvas_begin(test_canvas, vec2(4 * TILE, TILE));
    frame.seconds = seconds;
    actors_reset(test_canvas->actors, test_canvas->world);
    actors_draw_floor(test_canvas->actors, &frame);
    actors_draw(test_canvas->actors, &frame);
    actors_draw_ships(test_canvas->actors, &frame);
    test_canvas_pixel(test_canvas, 0, 0);
    const SDL_Surface *surface = test_canvas->surface;
    return hash_bytes(HASH_START, surface->pixels, (size_t)surface->pitch * (size_t)surface->h);
}

TEST(a_machine_moves_while_it_runs_and_is_still_while_it_is_stopped) {
    static const char *const LEVELS[] = {
        ROOM "conveyor x=5.5 y=2.5 w=3 h=1\n", ROOM "crusher x=4.5 y=2.5 travel=2\n",
        ROOM "fan x=5.5 y=2.5 w=3 h=1\n", ROOM "live_wall x=5.5 y=2.5 w=2 h=1\n"};
    TestCanvas test_canvas = test_canvas_open(96, 96);
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        test_canvas_play(&test_canvas, LEVELS[i], 1);
        const Hash running = picture(&test_canvas, 0);
        ck_assert_msg(picture(&test_canvas, 0.2f) != running, "machine %d stands still", i);
        test_canvas.world->obstacles.items[0].stopped = true;
        const Hash stopped = picture(&test_canvas, 0);
        ck_assert_msg(stopped != running, "machine %d does not look stopped", i);
        ck_assert_msg(picture(&test_canvas, 0.2f) == stopped, "machine %d runs on", i);
    }
    test_canvas_close(&test_canvas);
}

TEST(a_timed_gate_differs_from_a_plain_one_and_shows_its_time) {
    TestCanvas test_canvas = test_canvas_open(96, 96);
    test_canvas_play(&test_canvas, ROOM "gate x=5.5 y=2.5\n", 1);
    const Hash plain = picture(&test_canvas, 0);
    test_canvas_play(&test_canvas, ROOM "gate x=5.5 y=2.5 time=5\n", 1);
    ck_assert(picture(&test_canvas, 0) != plain);
    test_canvas_play(&test_canvas, ROOM "gate x=5.5 y=2.5 time=5 open\n", 1);
    const Hash full = picture(&test_canvas, 0);
    test_canvas.world->obstacles.items[0].time_left -= TICKS_PER_SECOND / 2;
    ck_assert(picture(&test_canvas, 0) != full);
    test_canvas_close(&test_canvas);
}

TEST(only_a_wall_that_has_been_broken_counts_as_rubble) {
    TestCanvas test_canvas = test_canvas_open(96, 96);
    test_canvas_play(&test_canvas, ROOM "cracked_wall x=5.5 y=2.5\ncracked_wall x=6.5 y=2.5\n", 1);
    World *world = test_canvas.world;
    Obstacle *walls = world->obstacles.items;
    obstacle_damage(world, &walls[0], (Damage){.cause = CAUSE_BLAST, .amount = 5});
    ck_assert(masonry_is_broken(world, world_object(world, walls[0].object)));
    ck_assert(!masonry_is_broken(world, world_object(world, walls[1].object)));
    test_canvas_close(&test_canvas);
}
