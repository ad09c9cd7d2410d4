#include "view/environment/wall_tops.h"

#define MASS_LIGHT 0.4f

static bool has_floor_within(const Level *level, int x, int y, int reach) {
    for (int row = max_int(y - reach, 0); row <= min_int(y + reach, level->height - 1); row++)
        for (int column = max_int(x - reach, 0); column <= min_int(x + reach, level->width - 1);
             column++)
            if (!level->solid[row * level->width + column])
                return true;
    return false;
}

bool tile_is_deep(const Level *level, int x, int y) {
    return !has_floor_within(level, x, y, 1);
}

static void draw_sky(const Environment *env, CellRect tiles) {
    LIST(Aabb) runs = {0};
    for (int y = tiles.top; y <= tiles.bottom; y++)
        for (int x = tiles.left; x <= tiles.right; x++) {
            const int first = x;
            while (x <= tiles.right && tile_is_deep(env->level, x, y))
                x++;
            const Aabb run = {{(float)first * TILE, (float)y * TILE},
                              {(float)x * TILE, (float)(y + 1) * TILE}};
            if (x > first)
                LIST_PUSH(&runs, run);
        }
    depths_draw(&env->theme->depths, env->frame, runs.items, runs.count);
    free(runs.items);
}

static void draw_masses(const Environment *env, CellRect tiles) {
    const Theme *theme = env->theme;
    const Color low =
        color_mix(theme->wall_shade, WALL_INK, env->frame->look->high_contrast ? 0.7f : 0.32f);
    for (int y = tiles.top; y <= tiles.bottom; y++)
        for (int x = tiles.left; x <= tiles.right; x++) {
            if (!tile_is_deep(env->level, x, y) ||
                (theme->open && !has_floor_within(env->level, x, y, 2)))
                continue;
            const int variant =
                position_choice(floor_int((float)x * TILE / SHEET),
                                floor_int((float)y * TILE / SHEET), 6, MASS_VARIANTS);
            environment_draw_tile(env, theme->masses[variant], x, y, low, MASS_LIGHT);
        }
}

void wall_tops_draw(const Environment *env, CellRect tiles) {
    const Theme *theme = env->theme;
    if (theme->open)
        draw_sky(env, tiles);
    canvas_set_blend(env->frame->canvas, theme->open ? BLEND_NORMAL : BLEND_OPAQUE);
    draw_masses(env, tiles);
    canvas_set_blend(env->frame->canvas, BLEND_OPAQUE);
    for (int y = tiles.top; y <= tiles.bottom; y++)
        for (int x = tiles.left; x <= tiles.right; x++)
            if (tile_is_solid(env->level, x, y) && !tile_is_deep(env->level, x, y))
                environment_draw_tile(env, theme->cap, x, y, theme->wall_shade, WALL_LIGHT);
}
