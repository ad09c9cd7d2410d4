#include "view/environment/depths.h"

#include "view/draw_math.h"
#include "view/environment/outline.h"

#define CELL (2 * TILE)     // the waves are computed at the corners of cells of this size
#define SMALLEST_CELL 14.0f // pixels, below which there is no detail to see
#define WAVE_LENGTH (11 * TILE)
#define WAVE_RATE 0.22f // cycles a second
#define PLAIN_COLOR RGB(0x020308u)
#define FAR_OFFSET                                                                                 \
    vec2(11 * TILE, 8 * TILE) // from the middle of the view, so it is not under the ship

enum { CELLS_PER_SHEET = 4 };

typedef struct {
    SpriteId sprite;
    Vec2 origin;
    Color color;
    bool waves;
} DepthLayer;

// A layer is not filtered, so it moves by whole pixels.
static Vec2 on_pixel(const Frame *frame, Vec2 point) {
    const Lens lens = canvas_lens(frame->canvas);
    const Vec2 pixel = lens_to_pixel(lens, point);
    return lens_from_pixel(lens, vec2(roundf(pixel.x), roundf(pixel.y)));
}

static Vec2 view_center(const Frame *frame) {
    const Aabb view = canvas_visible(frame->canvas);
    return vec2_lerp(view.min, view.max, 0.5f);
}

static Vec2 layer_origin(const Frame *frame, float depth, Vec2 velocity) {
    const Vec2 moved =
        vec2_add_scaled(vec2_scale(view_center(frame), depth), velocity, frame->seconds);
    return on_pixel(frame, vec2(fmodf(moved.x, CELLS_PER_SHEET * CELL),
                                fmodf(moved.y, CELLS_PER_SHEET * CELL)));
}

static Color color_at(const Frame *frame, const DepthLayer *layer, float x, float y) {
    if (!layer->waves)
        return layer->color;
    const float time = frame->seconds * WAVE_RATE;
    const float first = sinf(2 * PI_FLOAT * (time + (x + 0.4f * y) / WAVE_LENGTH));
    const float second = sinf(2 * PI_FLOAT * (0.7f * time + (y - 0.6f * x) / WAVE_LENGTH));
    return color_alpha(layer->color, 0.55f + 0.22f * (first + second));
}

static void draw_cell(const Frame *frame, const DepthLayer *layer, Aabb area, int x, int y) {
    const Vec2 cell = vec2((float)x, (float)y);
    const Vec2 corner = vec2_add_scaled(layer->origin, cell, CELL);
    const Aabb piece = aabb_intersection(area, (Aabb){corner, vec2_add(corner, vec2(CELL, CELL))});
    if (piece.min.x >= piece.max.x || piece.min.y >= piece.max.y)
        return;
    const Vec2 within =
        vec2((float)((unsigned)x % CELLS_PER_SHEET), (float)((unsigned)y % CELLS_PER_SHEET));
    const Vec2 sheet = vec2_add_scaled(corner, within, -CELL);
    const float scale = 1 / (CELLS_PER_SHEET * CELL);
    const Aabb part = {vec2_scale(vec2_sub(piece.min, sheet), scale),
                       vec2_scale(vec2_sub(piece.max, sheet), scale)};
    draw_sprite_lit(frame->canvas, layer->sprite, aabb_intersection(part, (Aabb){{0, 0}, {1, 1}}),
                    piece,
                    (const Color[]){color_at(frame, layer, piece.min.x, piece.min.y),
                                    color_at(frame, layer, piece.max.x, piece.min.y),
                                    color_at(frame, layer, piece.max.x, piece.max.y),
                                    color_at(frame, layer, piece.min.x, piece.max.y)});
}

static void draw_layer(const Frame *frame, DepthLayer layer, const Aabb *areas, int count) {
    const Aabb view = canvas_visible(frame->canvas);
    for (int i = 0; i < count && layer.sprite != NO_SPRITE; i++) {
        const Aabb area = aabb_intersection(areas[i], view);
        const CellRect cells = cell_rect_of(aabb_moved(area, vec2_scale(layer.origin, -1)), CELL);
        for (int y = cells.top; y <= cells.bottom; y++)
            for (int x = cells.left; x <= cells.right; x++)
                draw_cell(frame, &layer, area, x, y);
    }
}

static void draw_far(const Depths *depths, const Frame *frame, const Aabb *areas, int count) {
    const Aabb map = level_bounds(frame->world->level);
    const Vec2 center =
        vec2_lerp(vec2_lerp(map.min, map.max, 0.5f), view_center(frame), depths->depth);
    const Vec2 size = sprite_size(frame->canvas, depths->far);
    const Vec2 corner = on_pixel(frame, vec2_add_scaled(vec2_add(center, FAR_OFFSET), size, -0.5f));
    for (int i = 0; i < count; i++) {
        const Aabb piece = aabb_intersection(areas[i], (Aabb){corner, vec2_add(corner, size)});
        const Aabb own = aabb_moved(piece, vec2_scale(corner, -1));
        if (piece.min.x < piece.max.x && piece.min.y < piece.max.y)
            draw_sprite_part(frame->canvas, depths->far,
                             (Aabb){{own.min.x / size.x, own.min.y / size.y},
                                    {own.max.x / size.x, own.max.y / size.y}},
                             piece, depths->shade);
    }
}

void depths_draw(const Depths *depths, const Frame *frame, const Aabb *areas, int count) {
    Canvas *canvas = frame->canvas;
    const bool low = frame->look->effects == EFFECTS_LOW;
    canvas_set_blend(canvas, BLEND_NORMAL);
    if (depths->sheet == NO_SPRITE || frame->look->high_contrast ||
        canvas_lens(canvas).scale * CELL < SMALLEST_CELL) {
        for (int i = 0; i < count; i++)
            draw_rect(canvas, areas[i], PLAIN_COLOR);
        return;
    }
    const Vec2 flow = vec2_scale(vec2(1, 0.35f), depths->drift);
    const Vec2 across = vec2_scale(vec2(-0.5f, 0.8f), depths->drift);
    canvas_set_filtering(canvas, false);
    canvas_set_blend(canvas, BLEND_OPAQUE);
    draw_layer(
        frame,
        (DepthLayer){depths->sheet, layer_origin(frame, depths->depth, flow), depths->shade, false},
        areas, count);
    canvas_set_blend(canvas, BLEND_ADD);
    if (!low)
        draw_layer(frame,
                   (DepthLayer){depths->glow, layer_origin(frame, depths->depth, across),
                                depths->shade, true},
                   areas, count);
    canvas_set_blend(canvas, BLEND_NORMAL);
    if (depths->far != NO_SPRITE)
        draw_far(depths, frame, areas, count);
    canvas_set_filtering(canvas, !low);
}
