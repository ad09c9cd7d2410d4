#include "app/play/victory_scene.h"

#include "base/math/angle.h"
#include "view/actors/ship_art.h"
#include "view/actors/ship_paint.h"
#include "view/environment/lighting.h"

#define FLIGHT_SECONDS 9.0f
#define HEADING (-14.0f) // degrees
#define PLANET_RADIUS 900.0f
#define SUN_BEARING (-80.0f) // degrees from the planet's centre
#define CONVOY_LENGTH 80.0f
#define STAR_CELL 64.0f
#define AIR RGB(0x58b8ffu)
#define SUNLIGHT RGB(0xffc878u)

static const Vec2 PLANET = {940, 1380};

static void draw_sky(App *app) {
    const Aabb screen = aabb_grown(ui_screen(app->ui), 1);
    const Color dark = ui_fade(app->ui, RGB(0x04060fu));
    draw_shaded(app->canvas, screen,
                (const Color[]){dark, ui_fade(app->ui, RGB(0x0c1230u)),
                                ui_fade(app->ui, RGB(0x1c2858u)), dark});
    const CellRect cells = cell_rect_of(screen, STAR_CELL);
    for (int y = cells.top; y <= cells.bottom; y++)
        for (int x = cells.left; x <= cells.right; x++) {
            const Vec2 at =
                vec2((float)x + position_noise(x, y, 1), (float)y + position_noise(x, y, 2));
            const float size = powf(position_noise(x, y, 3), 3);
            const float away_from_text = clamp_float((at.x * STAR_CELL - 420) / 300, 0.3f, 1);
            draw_glow(
                app->canvas, vec2_scale(at, STAR_CELL), 1.6f + 2.4f * size,
                ui_fade(app->ui, color_alpha(UI_TEXT, (0.35f + 0.65f * size) * away_from_text)));
        }
}

// Thin arcs, brightest under the sun, add up to the haze on both sides of the horizon.
static void draw_planet(App *app, float risen) {
    const Vec2 sun =
        vec2_add_scaled(PLANET, angle_vector(SUN_BEARING), PLANET_RADIUS - 4 + 10 * risen);
    Canvas *canvas = app->canvas;
    draw_glow(canvas, sun, 520, ui_fade(app->ui, color_alpha(RGB(0xff7a4du), 0.3f * risen)));
    draw_glow(canvas, sun, 190, ui_fade(app->ui, color_alpha(SUNLIGHT, 0.8f * risen)));
    draw_disc(canvas, PLANET, PLANET_RADIUS, ui_fade(app->ui, RGB(0x060d22u)));
    for (int i = -26; i <= 8; i++) {
        const float nearness = 1 - (float)i / (i < 0 ? -27.0f : 9.0f);
        draw_arc(canvas, PLANET, PLANET_RADIUS + 3 * (float)i, 6, 180, 180,
                 ui_fade(app->ui, color_alpha(AIR, 0.38f * nearness * nearness * nearness)));
    }
    for (int i = 1; i <= 10; i++)
        draw_arc(canvas, PLANET, PLANET_RADIUS, 2.5f, SUN_BEARING - 2.6f * (float)i,
                 5.2f * (float)i, ui_fade(app->ui, color_alpha(SUNLIGHT, 0.22f)));
    canvas_set_blend(canvas, BLEND_ADD);
    draw_glow(canvas, sun, 150, ui_fade(app->ui, color_alpha(SUNLIGHT, 0.5f * risen)));
    draw_glow(canvas, sun, 44, ui_fade(app->ui, WHITE));
    draw_sprite(canvas, canvas_sprite(canvas, "fx/glow"),
                (Pose){.center = sun,
                       .degrees = SUN_BEARING + 90,
                       .scale = {11, 0.5f},
                       .tint = ui_fade(app->ui, color_alpha(SUNLIGHT, 0.8f * risen))});
    canvas_set_blend(canvas, BLEND_NORMAL);
}

static void draw_craft(App *app, SpriteId sprite, Vec2 at, float scale) {
    draw_sprite(app->canvas, sprite,
                (Pose){.center = at,
                       .degrees = HEADING,
                       .scale = {scale, scale},
                       .tint = ui_fade(app->ui, WHITE)});
}

static void draw_exhaust(App *app, Vec2 nozzle, float length, float width, Color color) {
    const SpriteId trail = canvas_sprite(app->canvas, "fx/trail");
    const Vec2 size = sprite_size(app->canvas, trail);
    canvas_set_blend(app->canvas, BLEND_ADD);
    draw_sprite(app->canvas, trail,
                (Pose){.center = vec2_add_scaled(nozzle, angle_vector(HEADING), -0.42f * length),
                       .degrees = HEADING,
                       .scale = {length / size.x, width / size.y},
                       .tint = ui_fade(app->ui, color)});
    draw_glow(app->canvas, nozzle, width, ui_fade(app->ui, color));
    canvas_set_blend(app->canvas, BLEND_NORMAL);
}

static void draw_convoy(App *app, const char *sprite, float flown) {
    static const struct {
        Vec2 at;
        float scale;
    } BOATS[] = {{{770, 330}, 0.34f}, {{850, 196}, 0.42f}, {{838, 290}, 0.5f},
                 {{935, 178}, 0.6f},  {{800, 410}, 0.72f}, {{925, 396}, 0.95f}};
    const SpriteId id = canvas_sprite(app->canvas, sprite);
    if (id == NO_SPRITE)
        return;
    const Vec2 size = sprite_size(app->canvas, id);
    const float length = max_float(max_float(size.x, size.y), 1);
    const Vec2 way = angle_vector(HEADING);
    for (int i = 0; i < COUNT_OF(BOATS); i++) {
        const float scale = BOATS[i].scale;
        const Vec2 at = vec2_add_scaled(BOATS[i].at, way, -110 * scale * (1 - flown));
        draw_exhaust(app, vec2_add_scaled(at, way, -34 * scale), 130 * scale, 16 * scale, SUNLIGHT);
        draw_craft(app, id, at, scale * CONVOY_LENGTH / length);
    }
}

static void draw_tugs(App *app, const Run *run, float flown) {
    const int count = run->state.player_count;
    static const Vec2 PLACES[MAX_PLAYERS] = {{1090, 268}, {1050, 120}, {1100, 396}, {965, 290}};
    const Palette palette = palette_for(&app->profile->settings.look);
    const Vec2 way = angle_vector(HEADING);
    for (int i = count - 1; i >= 0; i--) {
        const float scale = count == 1 ? 4.6f : 3;
        const Vec2 at = vec2_add_scaled(PLACES[i], way, -190 * (1 - flown));
        for (int side = -1; side <= 1; side += 2)
            draw_exhaust(
                app, vec2_add_scaled(at, vec2_turn(vec2(-12.5f, 7.9f * (float)side), way), scale),
                46 * scale, 6 * scale, palette.players[i]);
        const ShipDef *ship =
            &run->defs->ships[defs_ship_or_default(run->defs, run->state.loadouts[i].ship)];
        const FittedSprite hull = art_ship(app->canvas, ship, i);
        const Look *look = &app->profile->settings.look;
        const SpriteId painted =
            ship_paint(app->canvas, hull.sprite, look, (Livery){i, look->paints[i], count > 1});
        draw_craft(app, painted, at, scale * hull.scale.x);
        draw_craft(app, art_ship_gun(app->canvas, hull.sprite, i), at, scale);
    }
}

bool victory_scene_draw(App *app, const Run *run, const char *picture, const char *convoy) {
    const float flown = ui_ease(ui_age(app->ui) / FLIGHT_SECONDS);
    draw_sky(app);
    draw_planet(app, 0.3f + 0.7f * flown);
    if (picture)
        ui_sprite(app->ui, picture, vec2(735 - 14 * flown, 236), 250, WHITE);
    if (convoy)
        draw_convoy(app, convoy, flown);
    draw_tugs(app, run, flown);
    return flown < 1;
}
