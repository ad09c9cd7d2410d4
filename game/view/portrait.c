#include "view/portrait.h"

#include <string.h>

#include "base/text/unicode.h"
#include "view/panels.h"

#define BACKGROUND RGB(0x0b1220u)
#define PICTURE_SHARE 0.86f

static void draw_initial(Canvas *canvas, Portrait portrait, Vec2 center, float side) {
    char initial[8] = "";
    const char *after = portrait.name;
    utf8_next(&after);
    memcpy(initial, portrait.name, (size_t)(after - portrait.name));
    for (int ring = 0; ring < 2; ring++)
        for (int half = 0; half < 2; half++)
            draw_arc(canvas, center, side * (0.29f + 0.09f * (float)ring), side / 50,
                     180 * (float)half - 35, 70,
                     color_alpha(portrait.color, ring == 0 ? 0.7f : 0.35f));
    draw_text(
        canvas, initial, center,
        (TextStyle){
            .size = side * 0.4f, .color = portrait.color, .align = ALIGN_CENTER, .bold = true});
}

void portrait_draw(Canvas *canvas, Portrait portrait, Aabb area) {
    const float side = area.max.x - area.min.x, opacity = (float)portrait.color.a / 255;
    const Vec2 center = vec2_lerp(area.min, area.max, 0.5f);
    draw_cut_panel(canvas, area, side / 10, color_alpha(BACKGROUND, opacity), portrait.color);
    draw_glow(canvas, center, side / 2, color_alpha(portrait.color, 0.3f));
    const SpriteId sprite = portrait.sprite ? canvas_sprite(canvas, portrait.sprite) : NO_SPRITE;
    if (sprite == NO_SPRITE) {
        draw_initial(canvas, portrait, center, side);
    } else if (portrait.color.a > 0) {
        const Vec2 size = sprite_size(canvas, sprite);
        const float scale = PICTURE_SHARE * side / max_float(max_float(size.x, size.y), 1);
        draw_sprite(
            canvas, sprite,
            (Pose){.center = center, .scale = {scale, scale}, .tint = color_alpha(WHITE, opacity)});
    }
}
