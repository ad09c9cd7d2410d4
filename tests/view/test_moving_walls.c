#include "support/test.h"
#include "support/test_canvas.h"

#define ROOM                                                                                       \
    "goal = none\n[map]\n##########\n#P.......#\n#........#\n#........#\n##########\n[objects]\n"

// The canvas shows the tiles from 4 to 7, with the middle of the wall at 48, 48.
#define WALL(to, more)                                                                             \
    ROOM "path name=p points=\"5.5,2.5 " to                                                        \
         ",2.5\"\nmoving_wall x=5.5 y=2.5 speed=0.1 path=p " more "\n"

static bool is_orange(TestCanvas *test_canvas, const char *level, int x) {
    test_canvas_play(test_canvas, level, 1);
    world_step(test_canvas->world, &(Command){0});
    const Frame frame = test_canvas_begin(test_canvas, vec2(4 * TILE, TILE));
    actors_reset(test_canvas->actors, test_canvas->world);
    actors_draw_floor(test_canvas->actors, &frame);
    const Color pixel = test_canvas_pixel(test_canvas, x, 48);
    return pixel.r > 200 && pixel.b < 100;
}

TEST(only_the_leading_face_of_a_running_wall_has_teeth) {
    enum { LEFT = 48 - 11, RIGHT = 48 + 10 };
    TestCanvas test_canvas = test_canvas_open(96, 96);
    ck_assert(is_orange(&test_canvas, WALL("8", ""), RIGHT));
    ck_assert(!is_orange(&test_canvas, WALL("8", ""), LEFT));
    ck_assert(is_orange(&test_canvas, WALL("3", ""), LEFT));
    ck_assert(!is_orange(&test_canvas, WALL("8", "name=m stopped"), RIGHT));
    test_canvas_close(&test_canvas);
}
