#include "app/play/descent/shaft.h"

#include "level/generate/stock_themes.h"
#include "view/environment/lighting.h"
#include "view/environment/theme.h"

#define BLOCK 192.0f // the side of a theme's sheet
#define PROMPTS_TOP 664.0f
#define RAIL 14.0f
#define LAMP_PITCH 128.0f
#define FAR_SHARE 0.45f // of the view's motion, at the back of the shaft

const ThemeDef *shaft_theme(const Run *run, int stage) {
    const char *name = STOCK_THEME_NAMES[generate_theme(run->state.seed, stage + 1)];
    for (int i = 0; i < run->defs->theme_count; i++)
        if (strcmp(run->defs->themes[i].name, name) == 0)
            return &run->defs->themes[i];
    return &run->defs->themes[0];
}

static void tile(Canvas *canvas, const SpriteId *sprites, int count, Aabb area, float sunk,
                 Color tint) {
    canvas_clip(canvas, &area);
    const CellRect cells = cell_rect_of(
        (Aabb){{area.min.x, area.min.y + sunk}, {area.max.x, area.max.y + sunk}}, BLOCK);
    for (int y = cells.top; y <= cells.bottom; y++)
        for (int x = cells.left; x <= cells.right; x++)
            draw_sprite_part(canvas, sprites[floor_int(position_noise(x, y, 5) * 64) % count],
                             (Aabb){{0, 0}, {1, 1}},
                             ui_box((float)x * BLOCK, (float)y * BLOCK - sunk, BLOCK, BLOCK), tint);
    canvas_clip(canvas, NULL);
}

// `inward` is 1 for the left wall and -1 for the right.
static void draw_rail(Canvas *canvas, const Theme *theme, Aabb screen, float x, float inward,
                      float sunk) {
    const float top = screen.min.y, height = screen.max.y - top;
    const Color shadow = color_alpha(UI_INK, 0.85f), clear = color_alpha(UI_INK, 0);
    draw_gradient(canvas, ui_box(inward > 0 ? x : x - 70, top, 70, height),
                  inward > 0 ? shadow : clear, inward > 0 ? clear : shadow, false);
    const float middle = x - inward * RAIL / 2;
    draw_rect(canvas, ui_box(middle - RAIL / 2, top, RAIL, height),
              color_mix(UI_INK, theme->wall, 0.8f));
    draw_rect(canvas, ui_box(x - 1, top, 2, height), color_alpha(theme->rim, 0.8f));
    for (int i = floor_int((top + sunk) / LAMP_PITCH);
         (float)(i - 1) * LAMP_PITCH - sunk < screen.max.y; i++) {
        const float y = (float)i * LAMP_PITCH - sunk;
        draw_glow(canvas, vec2(middle, y), 54, color_alpha(theme->lamp, 0.28f));
        draw_rect(canvas, ui_box(middle - 2, y - 14, 4, 28), theme->lamp);
    }
}

void shaft_draw(App *app, const Shaft *shaft) {
    Canvas *canvas = app->canvas;
    const Vec2 size = canvas_use_screen(canvas, 1);
    Lens lens = canvas_lens(canvas);
    lens.origin = vec2((UI_WIDTH - size.x) / 2, (UI_HEIGHT - size.y) / 2);
    canvas_set_lens(canvas, lens);
    canvas_set_blend(canvas, BLEND_NORMAL);
    const Aabb screen = aabb_grown((Aabb){lens.origin, vec2_add(lens.origin, size)}, 1);
    const Aabb open = {{shaft->left, screen.min.y}, {shaft->right, screen.max.y}};
    const Theme theme = theme_make(shaft->theme, canvas, scene_decor(app->scene));
    const Color near = RGB(0x687088u);
    draw_rect(canvas, screen, UI_INK);
    tile(canvas, theme.floors, FLOOR_VARIANTS, open, FAR_SHARE * shaft->sunk, RGB(0x8088a0u));
    tile(canvas, theme.masses, MASS_VARIANTS, (Aabb){screen.min, {open.min.x, screen.max.y}},
         shaft->sunk, near);
    tile(canvas, theme.masses, MASS_VARIANTS, (Aabb){{open.max.x, screen.min.y}, screen.max},
         shaft->sunk, near);
    draw_gradient(canvas, (Aabb){{open.min.x, UI_HEIGHT / 2}, open.max},
                  color_alpha(shaft->light, 0), color_alpha(shaft->light, 0.26f), true);
    draw_rail(canvas, &theme, screen, shaft->left, 1, shaft->sunk);
    draw_rail(canvas, &theme, screen, shaft->right, -1, shaft->sunk);
    // The prompts need a calm ground.
    const Color dark = color_alpha(UI_INK, 0.9f);
    draw_gradient(canvas, (Aabb){{screen.min.x, PROMPTS_TOP - 30}, {screen.max.x, PROMPTS_TOP}},
                  color_alpha(dark, 0), dark, true);
    draw_rect(canvas, (Aabb){{screen.min.x, PROMPTS_TOP}, screen.max}, dark);
}
