#include "view/environment/environment.h"

enum { COMMON_VARIANTS = 2 };

#define RARE_CHANCE 0.42f
#define HIGH_CONTRAST_LIGHT 0.15f

static SpriteId floor_sheet(const Environment *env, int x, int y) {
    const int column = x / TILES_PER_SHEET, row = y / TILES_PER_SHEET;
    const int salt = env->level->width;
    const bool rare =
        position_noise(column, row, salt) < RARE_CHANCE && !env->frame->look->high_contrast;
    const int variant =
        rare ? COMMON_VARIANTS + position_choice(column, row, 4, FLOOR_VARIANTS - COMMON_VARIANTS)
             : position_choice(column, row, 5, COMMON_VARIANTS);
    return env->theme->floors[variant];
}

void floor_draw(const Environment *env) {
    const Level *level = env->level;
    Canvas *canvas = env->frame->canvas;
    if (env->zoomed_out) {
        draw_rect(canvas, env->view, env->theme->floor);
        return;
    }
    const float share = env->frame->look->high_contrast ? HIGH_CONTRAST_LIGHT : 1;
    const CellRect tiles = cell_rect_of(env->view, TILE);
    canvas_set_blend(canvas, BLEND_OPAQUE);
    for (int y = max_int(tiles.top, 0); y <= tiles.bottom; y++) {
        SpriteId sheet = NO_SPRITE;
        for (int x = max_int(tiles.left, 0); x <= tiles.right; x++) {
            if (sheet == NO_SPRITE || x % TILES_PER_SHEET == 0)
                sheet = floor_sheet(env, x, y);
            if (!tile_is_solid(level, x, y))
                environment_draw_tile(env, sheet, x, y, env->shade, share);
        }
    }
    canvas_set_blend(canvas, BLEND_NORMAL);
}
