#include "app/editor/map_camera.h"

#define PAN_SPEED 1.2f  // heights of the view a second
#define MIN_SCALE 0.03f // pixels a world unit
#define MAX_SCALE 8.0f
#define FITTED_TILES 14.0f // at least, from the top of the view to its bottom

void map_camera_look_at(EditorScreen *screen, Vec2 point) {
    screen->lens.origin =
        vec2_add_scaled(point, ui_center(screen->viewport), -1 / screen->lens.scale);
}

static float page_scale(Vec2 window) {
    return min_float(window.x / UI_WIDTH, window.y / UI_HEIGHT);
}

void map_camera_set_viewport(EditorScreen *screen, Aabb viewport) {
    const Vec2 before = screen->window, old_center = ui_center(screen->viewport);
    screen->window = canvas_pixels(screen->app->canvas);
    screen->viewport = viewport;
    if (screen->lens.scale == 0 || page_scale(before) == 0 ||
        vec2_is_zero(vec2_sub(screen->window, before)))
        return;
    const Vec2 middle = lens_from_pixel(screen->lens, old_center);
    const float growth = page_scale(screen->window) / page_scale(before);
    screen->lens.scale = clamp_float(screen->lens.scale * growth, MIN_SCALE, MAX_SCALE);
    map_camera_look_at(screen, middle);
}

void map_camera_zoom(EditorScreen *screen, Vec2 pixel, float factor) {
    if (screen->lens.scale == 0)
        return;
    const Vec2 point = lens_from_pixel(screen->lens, pixel);
    screen->lens.scale = clamp_float(screen->lens.scale * factor, MIN_SCALE, MAX_SCALE);
    screen->lens.origin = vec2_add_scaled(point, pixel, -1 / screen->lens.scale);
}

static Vec2 held_direction(const EditorScreen *screen) {
    const Uint8 *held = SDL_GetKeyboardState(NULL);
    if (ui_is_typing(screen->app->ui) || screen->question != ASK_NOTHING ||
        (SDL_GetModState() & KMOD_CTRL))
        return vec2(0, 0);
    Vec2 way = {(float)(held[SDL_SCANCODE_D] - held[SDL_SCANCODE_A]),
                (float)(held[SDL_SCANCODE_S] - held[SDL_SCANCODE_W])};
    if (selection_is_empty(screen->editor))
        way = vec2_add(way, vec2((float)(held[SDL_SCANCODE_RIGHT] - held[SDL_SCANCODE_LEFT]),
                                 (float)(held[SDL_SCANCODE_DOWN] - held[SDL_SCANCODE_UP])));
    return vec2_normalize(way);
}

void map_camera_update(EditorScreen *screen, float seconds) {
    const Vec2 size = level_size(screen->editor->parsed->level),
               room = vec2_sub(screen->viewport.max, screen->viewport.min);
    if (screen->lens.scale == 0) {
        const float height = max_float(size.y + TILE, FITTED_TILES * TILE);
        screen->lens.scale =
            max_float(min_float(room.x / (size.x + TILE), room.y / height), MIN_SCALE);
        map_camera_look_at(screen, vec2_scale(size, 0.5f));
    }
    const Vec2 way = held_direction(screen);
    if (!vec2_is_zero(way))
        screen->app->idle = 0;
    const Vec2 middle = vec2_add_scaled(lens_from_pixel(screen->lens, ui_center(screen->viewport)),
                                        way, PAN_SPEED * room.y * seconds / screen->lens.scale);
    const Vec2 kept = {clamp_float(middle.x, 0, size.x), clamp_float(middle.y, 0, size.y)};
    if (!vec2_is_zero(way) || !vec2_is_zero(vec2_sub(kept, middle)))
        map_camera_look_at(screen, kept); // keeps the map in view
}

float map_pixel(const EditorScreen *screen) {
    return page_scale(canvas_pixels(screen->app->canvas)) / screen->lens.scale;
}
