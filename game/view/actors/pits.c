// A pit's far wall shows below its top edge, except where another pit carries on above it. The pits
// are swept from the top down, noting for each column of pixels how low they have reached.
#include "view/actors/pits.h"

#include "view/environment/theme.h"

#define PIT_WALL 15.0f
#define WALL_COLOR RGB(0x2a3247u)
#define FOOT_COLOR RGB(0x020308u)
#define WALL_SHADOW 12.0f // the length of the shadow below the far wall
#define TOUCHING 0.01f

static int compare_tops(const void *left, const void *right) {
    const float a = ((const Aabb *)left)->min.y, b = ((const Aabb *)right)->min.y;
    return (a > b) - (a < b);
}

static int column_at(const Canvas *canvas, float x) {
    const float pixel = lens_to_pixel(canvas_lens(canvas), vec2(x, 0)).x;
    return round_int(clamp_float(pixel, 0, canvas_pixels(canvas).x));
}

static float left_of(const Canvas *canvas, int column) {
    return lens_from_pixel(canvas_lens(canvas), vec2((float)column, 0)).x;
}

static void draw_wall_piece(Canvas *canvas, Aabb pit, Color light) {
    const float foot = min_float(pit.min.y + PIT_WALL, pit.max.y);
    const float end = min_float(foot + WALL_SHADOW, pit.max.y);
    draw_gradient(canvas, (Aabb){pit.min, {pit.max.x, foot}}, WALL_COLOR,
                  color_mix(FOOT_COLOR, light, 0.22f), true);
    draw_gradient(canvas, (Aabb){{pit.min.x, foot}, {pit.max.x, end}},
                  color_alpha(FOOT_COLOR, 0.8f), color_alpha(FOOT_COLOR, 0), true);
}

static void draw_wall(Canvas *canvas, Aabb pit, const float *lowest, Color light) {
    const int end = column_at(canvas, pit.max.x);
    for (int column = column_at(canvas, pit.min.x); column < end; column++) {
        const int first = column;
        while (column < end && lowest[column] < pit.min.y - TOUCHING)
            column++;
        if (column > first)
            draw_wall_piece(
                canvas,
                (Aabb){{left_of(canvas, first), pit.min.y}, {left_of(canvas, column), pit.max.y}},
                light);
    }
}

void pits_draw(const Frame *frame, Aabb *pits, int count) {
    if (count == 0)
        return;
    Canvas *canvas = frame->canvas;
    const Depths depths = theme_depths(level_theme(frame->world->level), canvas);
    qsort(pits, (size_t)count, sizeof *pits, compare_tops);
    const int columns = column_at(canvas, INFINITY);
    float *lowest = NEW_ARRAY(float, columns);
    for (int column = 0; column < columns; column++)
        lowest[column] = -INFINITY;
    depths_draw(&depths, frame, pits, count);
    for (int i = 0; i < count; i++) {
        draw_wall(canvas, pits[i], lowest, depths.light);
        const int end = column_at(canvas, pits[i].max.x);
        for (int column = column_at(canvas, pits[i].min.x); column < end; column++)
            lowest[column] = max_float(lowest[column], pits[i].max.y);
    }
    free(lowest);
}
