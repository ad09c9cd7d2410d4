#include "app/widgets/map_preview.h"

#include "app/widgets/widgets.h"
#include "level/objects.h"
#include "view/actors/art.h"
#include "view/environment/masonry.h"
#include "view/environment/outline.h"
#include "view/fixture_style.h"
#include "view/places/secrecy.h"

#define MAX_SCALE 0.6f

static Lens fit_part(Aabb part, Aabb area) {
    const Vec2 size = vec2_sub(part.max, part.min);
    const Vec2 room = vec2_sub(area.max, area.min);
    const float scale = min_float(min_float(room.x / size.x, room.y / size.y), MAX_SCALE);
    return (Lens){vec2_add_scaled(ui_center(part), ui_center(area), -1 / scale), scale};
}

static void draw_mark(App *app, Lens fit, Shape shape, float min_half, Color color) {
    shape.center = lens_to_pixel(fit, shape.center);
    shape.half = vec2(max_float(shape.half.x * fit.scale, min_half),
                      max_float(shape.half.y * fit.scale, min_half));
    if (shape.type == SHAPE_CIRCLE)
        draw_disc(app->canvas, shape.center, shape.half.x, ui_fade(app->ui, color));
    else
        draw_rect(app->canvas, shape_bounds(&shape), ui_fade(app->ui, color));
}

// Draws each row's runs of floor tiles, grown by `margin`.
static void draw_floor(App *app, const Level *level, Lens fit, float margin, Color color) {
    for (int y = 0; y < level->height; y++) {
        const bool *solid = &level->solid[y * level->width];
        for (int x = 0; x < level->width; x++) {
            const int first = x;
            while (x < level->width && !solid[x])
                x++;
            const Aabb run = {lens_to_pixel(fit, vec2((float)first * TILE, (float)y * TILE)),
                              lens_to_pixel(fit, vec2((float)x * TILE, (float)(y + 1) * TILE))};
            if (x > first)
                draw_rect(app->canvas, aabb_grown(run, margin), ui_fade(app->ui, color));
        }
    }
}

static bool is_pit(const Level *level, const LevelObject *object) {
    return object->class == OBJECT_OBSTACLE &&
           fixture_style(&level->defs->obstacles[object->kind])->form == FORM_HOLE;
}

static Color obstacle_color(const Level *level, const LevelObject *object, Color theme) {
    const FixtureStyle *style = fixture_style(&level->defs->obstacles[object->kind]);
    if (!style->map_color)
        return color_mix(UI_PANEL, theme, 0.4f);
    // What is part of the floor must not hide what stands on it.
    const bool floor = style->form == FORM_ICE || style->form == FORM_WIND;
    return color_alpha(RGB(style->map_color), floor ? 0.45f : 0.9f);
}

static bool is_in_solid_tile(const Level *shown, Vec2 point) {
    return tile_is_solid(shown, floor_int(point.x / TILE), floor_int(point.y / TILE));
}

// The walls from `first` on pass for walls. Those that fill whole tiles have no floor under them.
static void draw_partial_disguises(App *app, const Level *shown, int first, Lens fit, Color color) {
    for (int i = first; i < shown->walls.count; i++)
        if (!is_in_solid_tile(shown, shown->walls.items[i].center))
            draw_mark(app, fit, shown->walls.items[i], 0.6f, color);
}

static void draw_teleporter(App *app, Lens fit, Shape shape, Color color) {
    const float radius = max_float(shape.half.x * fit.scale * 0.8f, 2.5f);
    draw_arc(app->canvas, lens_to_pixel(fit, shape.center), radius, radius / 2.5f, 0, 360,
             ui_fade(app->ui, color));
}

static void draw_ship(App *app, Lens fit, Vec2 at, Color color) {
    draw_mark(app, fit, shape_circle(at, 2 * SHIP_HALF), 7, color_alpha(color, 0.25f));
    draw_mark(app, fit, shape_circle(at, SHIP_HALF), 3.5f, color);
}

static Color edge_color(const Level *level) {
    return color_mix(UI_PANEL, widget_theme_color(level_theme(level)), 0.75f);
}

static Color floor_color(const Level *level) {
    return color_mix(UI_PANEL, widget_theme_color(level_theme(level)), 0.16f);
}

static void draw_objects(App *app, const Level *level, const World *world, const Explored *explored,
                         Lens fit) {
    const Palette palette = palette_for(&app->profile->settings.look);
    const Color color = widget_theme_color(level_theme(level)), edge = edge_color(level);
    const Secrecy *secrecy = secrecy_cache_get(&app->map_secrets, level, world);
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        const FixtureTraits *traits = object_traits(level->defs, object);
        if (traits->disguised || secrecy_hides_shape(secrecy, &object->shape) ||
            !explored_has_shape(explored, &object->shape))
            continue;
        const Shape seen = explored_part(explored, &object->shape);
        if (object->class == OBJECT_WALL)
            draw_mark(app, fit, seen, 0.6f, edge);
        else if (traits->teleports)
            draw_teleporter(app, fit, object->shape, color_mix(color, WHITE, 0.6f));
        else if (traits->revives)
            ui_sprite(app->ui, "ui/flag", lens_to_pixel(fit, object->shape.center),
                      max_float(2.4f * object->shape.half.x * fit.scale, 9), palette.good);
        else if (traits->takes_key)
            draw_mark(app, fit, seen, 1.2f, palette.keys[object->color]);
        else if (is_pit(level, object))
            draw_mark(app, fit, seen, 0.6f, UI_INK);
        else if (object->class == OBJECT_OBSTACLE && !(world && masonry_is_broken(world, object)))
            draw_mark(app, fit, seen, 0.6f, obstacle_color(level, object, color));
        else if (object->class == OBJECT_EXIT)
            draw_mark(app, fit, seen, 3, palette.good);
        else if (object->class == OBJECT_ENEMY && object->wave == NO_NAME && !world)
            draw_mark(app, fit, seen, 1.6f,
                      level->defs->enemies[object->kind].abilities.rolls ? UI_TEXT : UI_BAD);
    }
    if (!world)
        draw_ship(app, fit, level->start, palette.players[0]);
    for (int i = 0; world && i < world->setup.player_count; i++)
        draw_ship(app, fit, world->players[i].body.shape.center, palette.players[i]);
}

void map_preview_draw(App *app, const Level *level, const World *world, Aabb area) {
    const Lens fit = fit_part(level_bounds(level), area);
    const Level shown =
        secrecy_shown_level(secrecy_cache_get(&app->map_secrets, level, world), level);
    draw_floor(app, &shown, fit, 1.8f, edge_color(level));
    draw_floor(app, &shown, fit, 0.4f, floor_color(level));
    draw_partial_disguises(app, &shown, level->walls.count, fit, edge_color(level));
    draw_objects(app, level, world, NULL, fit);
}

static void draw_part(App *app, Lens fit, Aabb part, float margin, Color color) {
    const Aabb box = {lens_to_pixel(fit, part.min), lens_to_pixel(fit, part.max)};
    draw_rect(app->canvas, aabb_grown(box, margin), ui_fade(app->ui, color));
}

static void draw_seen_floor(App *app, const Explored *explored, Lens fit, float margin,
                            Color color) {
    Aabb run;
    for (int y = 0; y < explored->height; y++)
        for (int x = 0; explored_next_run(explored, y, &x, &run);)
            draw_part(app, fit, run, margin, color);
}

void map_preview_draw_explored(App *app, const World *world, const Explored *explored, Aabb area) {
    const Level *level = world->level;
    const Lens fit = fit_part(aabb_grown(explored->bounds, 2 * TILE), area);
    const Level shown =
        secrecy_shown_level(secrecy_cache_get(&app->map_secrets, level, world), level);
    draw_seen_floor(app, explored, fit, 1.8f, edge_color(level));
    draw_seen_floor(app, explored, fit, 0.4f, floor_color(level));
    Aabb openings[4];
    for (int y = 0; y < level->height; y++)
        for (int x = 0; x < level->width; x++)
            for (int i = explored_openings(explored, &shown, x, y, openings) - 1; i >= 0; i--)
                draw_part(app, fit, openings[i], 0.4f, UI_GOLD);
    draw_objects(app, level, world, explored, fit);
    for (int i = 0; i < world->pickups.count; i++) {
        const Pickup *pickup = &world->pickups.items[i];
        const Vec2 at = pickup->body.shape.center;
        if (pickup->alive && pickup->kind == PICKUP_KEY && explored_has(explored, at))
            ui_sprite_by_id(app->ui, art_pickup(app->canvas, PICKUP_KEY, pickup->detail),
                            lens_to_pixel(fit, at), 16, WHITE);
    }
}

void map_preview_draw_silhouette(App *app, const Level *level, Aabb area, Color color) {
    const Lens fit = fit_part(level_bounds(level), area);
    const Secrecy *secrecy = secrecy_cache_get(&app->map_secrets, level, NULL);
    const Level shown = secrecy_shown_level(secrecy, level);
    draw_floor(app, &shown, fit, 0.2f, color);
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        if (is_pit(level, object) && !secrecy_hides_shape(secrecy, &object->shape))
            draw_mark(app, fit, object->shape, 0, UI_PANEL);
    }
}
