// Panning and zooming.
#include "app/editor/bench.h"

#define PAN_SPEED 1.2f    // heights of the view a second
#define LEAST_SCALE 0.03f // pixels a world unit
#define MOST_SCALE 8.0f
#define FITTED_TILES 14.0f // at least, from the top of the view to its bottom

static Vec2 map_size(const Bench *bench) {
    const Level *level = bench->editor->now->level;
    return vec2((float)level->width * TILE, (float)level->height * TILE);
}

void lens_look_at(Bench *bench, Vec2 point) {
    bench->lens.origin = vec2_add_scaled(point, ui_center(bench->viewport), -1 / bench->lens.scale);
}

void lens_zoom(Bench *bench, Vec2 pixel, float factor) {
    if (bench->lens.scale == 0)
        return;
    const Vec2 point = lens_from_pixel(bench->lens, pixel);
    bench->lens.scale = clamp_float(bench->lens.scale * factor, LEAST_SCALE, MOST_SCALE);
    bench->lens.origin = vec2_add_scaled(point, pixel, -1 / bench->lens.scale);
}

static Vec2 held_direction(const Bench *bench) {
    const Uint8 *held = SDL_GetKeyboardState(NULL);
    if (ui_is_typing(bench->app->ui) || bench->question != ASK_NOTHING ||
        (SDL_GetModState() & KMOD_CTRL))
        return vec2(0, 0);
    Vec2 way = {(float)(held[SDL_SCANCODE_D] - held[SDL_SCANCODE_A]),
                (float)(held[SDL_SCANCODE_S] - held[SDL_SCANCODE_W])};
    if (selection_is_empty(bench->editor))
        way = vec2_add(way, vec2((float)(held[SDL_SCANCODE_RIGHT] - held[SDL_SCANCODE_LEFT]),
                                 (float)(held[SDL_SCANCODE_DOWN] - held[SDL_SCANCODE_UP])));
    return vec2_normalize(way);
}

void lens_update(Bench *bench, float seconds) {
    const Vec2 size = map_size(bench), room = vec2_sub(bench->viewport.max, bench->viewport.min);
    if (bench->lens.scale == 0) {
        const float height = max_float(size.y + TILE, FITTED_TILES * TILE);
        bench->lens.scale =
            max_float(min_float(room.x / (size.x + TILE), room.y / height), LEAST_SCALE);
        lens_look_at(bench, vec2_scale(size, 0.5f));
    }
    const Vec2 way = held_direction(bench);
    if (!vec2_is_zero(way))
        bench->app->idle = 0;
    const Vec2 middle = vec2_add_scaled(lens_from_pixel(bench->lens, ui_center(bench->viewport)),
                                        way, PAN_SPEED * room.y * seconds / bench->lens.scale);
    const Vec2 kept = {clamp_float(middle.x, 0, size.x), clamp_float(middle.y, 0, size.y)};
    if (!vec2_is_zero(way) || !vec2_is_zero(vec2_sub(kept, middle)))
        lens_look_at(bench, kept); // the map is never lost from view
}
