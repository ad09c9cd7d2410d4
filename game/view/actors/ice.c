#include "view/actors/ice.h"

#include "view/actors/nine_slice.h"
#include "view/cells.h"
#include "view/environment/outline.h"
#include "view/fixture_style.h"
#include "view/noise.h"

#define FROST_WIDTH 3.0f // lies outside a sheet, so that its neighbours cover it
#define PATTERN (4 * TILE)
#define HIGH_CONTRAST_TINT RGB(0x9a9a9au)

// The pattern is placed in world space, so that it runs on from one sheet to the next. A pack's own
// sprite is the whole of its ice.
void ice_draw_sheet(Canvas *canvas, const ObstacleDef *def, Aabb area, Color tint) {
    const SpriteId own = art_obstacle(canvas, def, KEY_YELLOW);
    if (sprite_is_from_pack(canvas, own))
        return;
    const SpriteId sheet = sprite_dyed_like(canvas_sprite(canvas, "obstacles/ice_sheet"), own);
    const CellRect cells = cell_rect_of(aabb_intersection(area, canvas_visible(canvas)), PATTERN);
    for (int y = cells.top; y <= cells.bottom; y++)
        for (int x = cells.left; x <= cells.right; x++) {
            const Vec2 corner = vec2((float)x * PATTERN, (float)y * PATTERN);
            const Aabb piece =
                aabb_intersection(area, (Aabb){corner, vec2_add(corner, vec2(PATTERN, PATTERN))});
            const Aabb part = {vec2_scale(vec2_sub(piece.min, corner), 1 / PATTERN),
                               vec2_scale(vec2_sub(piece.max, corner), 1 / PATTERN)};
            if (piece.min.x < piece.max.x && piece.min.y < piece.max.y)
                draw_sprite_part(canvas, sheet, part, piece, tint);
        }
}

static void draw_glints(const Frame *frame, Aabb area) {
    const SpriteId spark = canvas_sprite(frame->canvas, "ui/spark");
    for (Cells cells = cells_of(area, canvas_visible(frame->canvas)); cells_next(&cells);) {
        const int x = floor_int(cells.center.x), y = floor_int(cells.center.y);
        const float shine =
            (oscillate(frame->seconds + 9 * position_noise(x, y, 1), 0.17f) - 0.96f) * 25;
        if (shine <= 0)
            continue;
        const Vec2 offset = {(position_noise(x, y, 2) - 0.5f) * 0.7f * cells.size.x,
                             (position_noise(x, y, 3) - 0.5f) * 0.7f * cells.size.y};
        draw_sprite(frame->canvas, spark,
                    (Pose){.center = vec2_add(cells.center, offset),
                           .scale = {0.45f, 0.45f},
                           .tint = color_alpha(RGB(0xdff3ffu), 0.6f * shine),
                           .silhouette = true});
    }
}

void ice_draw(const Frame *frame) {
    const World *world = frame->world;
    const Color tint = frame->look->high_contrast ? HIGH_CONTRAST_TINT : WHITE;
    bool any = true;
    for (int layer = 0; layer < 2 && any; layer++) {
        any = false;
        for (int i = 0; i < world->obstacles.count; i++) {
            const Obstacle *ice = &world->obstacles.items[i];
            const ObstacleDef *def = obstacle_def(world, ice);
            if (!ice->alive || fixture_style(def)->form != FORM_ICE ||
                !actor_is_visible(frame, &ice->body.shape))
                continue;
            any = true;
            const Aabb area = shape_bounds(&ice->body.shape);
            if (layer == 0) {
                draw_nine_slice(frame->canvas, art_obstacle(frame->canvas, def, KEY_YELLOW),
                                aabb_grown(area, FROST_WIDTH), WHITE);
                continue;
            }
            ice_draw_sheet(frame->canvas, def, area, tint);
            if (frame->look->effects != EFFECTS_LOW)
                draw_glints(frame, area);
        }
    }
}
