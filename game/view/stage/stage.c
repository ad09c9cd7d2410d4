#include "view/stage/stage.h"

#define LEAST_TILE_PIXELS 7.0f
#define MOST_DETAILED_TILES 40000.0f
#define POOL_SPACING (8 * TILE)
#define POOL_RADIUS (7 * TILE)
#define SHIP_LIGHT 0.3f
#define SHIP_LIGHT_RADIUS (6.5f * TILE)
#define HIGH_CONTRAST_DIMMING 0.6f

// Lights that hang overhead, so that the middle of a large room is not one flat shade.
static void shed_pools(const Stage *stage) {
    const Span cells = span_of(aabb_grown(stage->view, POOL_RADIUS), POOL_SPACING);
    for (int y = cells.top; y <= cells.bottom; y++)
        for (int x = cells.left; x <= cells.right; x++) {
            const Vec2 cell =
                vec2((float)x + place_noise(x, y, 1), (float)y + place_noise(x, y, 2));
            const float strength = place_noise(x, y, 3);
            lighting_add(stage->lighting, vec2_scale(cell, POOL_SPACING), POOL_RADIUS,
                         color_alpha(stage->theme->pool, 0.45f * strength * strength));
        }
}

static void shed_ship_lights(const Stage *stage) {
    const Frame *frame = stage->frame;
    const float strength = SHIP_LIGHT / sqrtf((float)frame->world->setup.player_count);
    for (int i = 0; i < frame->world->setup.player_count; i++) {
        const Player *player = &frame->world->players[i];
        const Color color = color_mix(frame->palette.players[i], WHITE, 0.35f);
        lighting_add(stage->lighting, body_position(&player->body, frame->between_ticks),
                     SHIP_LIGHT_RADIUS,
                     color_alpha(color, player_is_up(player) ? strength : strength / 3));
    }
}

static bool is_distant(const Frame *frame) {
    const Vec2 pixels = canvas_pixels(frame->canvas);
    const float tile = frame->lens.scale * TILE;
    return tile < LEAST_TILE_PIXELS || pixels.x * pixels.y > MOST_DETAILED_TILES * tile * tile;
}

Stage stage_begin(const Frame *frame, const Themes *themes, const Outline *outline,
                  Lighting *lighting) {
    const Theme *theme = &themes->themes[frame->world->level->theme];
    const float dimming = frame->look->high_contrast ? HIGH_CONTRAST_DIMMING : 0;
    const Stage stage = {.frame = frame,
                         .themes = themes,
                         .theme = theme,
                         .outline = outline,
                         .lighting = lighting,
                         .view = canvas_visible(frame->canvas),
                         .shade = color_mix(theme->shade, RGB(0u), dimming),
                         .distant = is_distant(frame)};
    lighting_begin(lighting, stage.distant ? (Aabb){0} : stage.view);
    if (!stage.distant) {
        shed_pools(&stage);
        shed_ship_lights(&stage);
        lamps_shed_light(&stage);
        scenery_shed_light(&stage);
    }
    return stage;
}

void stage_draw_sheet(const Stage *stage, SpriteId sheet, Aabb area, const Color corners[4]) {
    const Vec2 origin = vec2((float)floor_int(area.min.x / SHEET) * SHEET,
                             (float)floor_int(area.min.y / SHEET) * SHEET);
    const Aabb part = {vec2_scale(vec2_sub(area.min, origin), 1 / SHEET),
                       vec2_scale(vec2_sub(area.max, origin), 1 / SHEET)};
    draw_sprite_lit(stage->frame->canvas, sheet, part, area, corners);
}

void stage_draw_tile(const Stage *stage, SpriteId sheet, int x, int y, Color shade, float share) {
    const Vec2 corner = vec2((float)x * TILE, (float)y * TILE);
    Color corners[4];
    lighting_on_tile(stage->lighting, x, y, shade, share, corners);
    const float step = TILE / SHEET;
    const Vec2 part = vec2((float)((unsigned)x % TILES_PER_SHEET) * step,
                           (float)((unsigned)y % TILES_PER_SHEET) * step);
    draw_sprite_lit(stage->frame->canvas, sheet, (Aabb){part, vec2_add(part, vec2(step, step))},
                    (Aabb){corner, vec2_add(corner, vec2(TILE, TILE))}, corners);
}
