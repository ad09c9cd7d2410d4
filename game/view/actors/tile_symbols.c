#include "view/actors/tile_symbols.h"

#include "view/cells.h"

void draw_tile_symbols(Canvas *canvas, const char *name, Aabb area, Pose pose, float wave) {
    const SpriteId sprite = canvas_sprite(canvas, name);
    const Vec2 way = angle_vector(pose.degrees);
    const Color tint = pose.tint;
    for (Cells cells = cells_of(area, canvas_visible(canvas)); cells_next(&cells);) {
        const float light = oscillate(wave - vec2_dot(cells.center, way) / (4 * TILE), 1);
        pose.center = cells.center;
        pose.scale = vec2(cells_fit(&cells), cells_fit(&cells));
        pose.tint = color_alpha(tint, 0.7f + 0.3f * light);
        draw_sprite(canvas, sprite, pose);
    }
}
