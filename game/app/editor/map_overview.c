#include "app/editor/map_overview.h"

#include "app/editor/map_camera.h"
#include "app/editor/map_overlay.h"
#include "app/editor/pointer.h"
#include "view/canvas/picture.h"

#define SMALLEST_DETAILED_TILE 6.0f // pixels of the page

enum { CROWDED = 4000 }; // objects and rects of wall

bool level_is_crowded(const Level *level) {
    return level->objects.count + level->walls.count > CROWDED;
}

bool map_is_overview(const EditorScreen *screen) {
    return level_is_crowded(screen->editor->parsed->level) &&
           TILE / map_pixel(screen) < SMALLEST_DETAILED_TILE;
}

// The box is in tiles.
static void fill(Color *pixels, const Level *level, Aabb box, Color color) {
    const int left = floor_int(box.min.x), top = floor_int(box.min.y);
    const int right = min_int(max_int(-floor_int(-box.max.x), left + 1), level->width);
    const int bottom = min_int(max_int(-floor_int(-box.max.y), top + 1), level->height);
    for (int y = max_int(top, 0); y < bottom; y++)
        for (int x = max_int(left, 0); x < right; x++)
            pixels[y * level->width + x] = color;
}

Frame map_draw_overview(EditorScreen *screen) {
    App *app = screen->app;
    const ParsedLevel *parsed = screen->editor->parsed;
    const Level *level = parsed->level;
    const Vec2 offset = screen->drag.type == DRAG_MOVE ? pointer_offset(screen) : vec2(0, 0);
    Color *pixels = NEW_ARRAY(Color, level->width * level->height);
    for (int i = 0; i < level->width * level->height; i++)
        pixels[i] = level->solid[i] ? map_class_color(OBJECT_WALL) : MAP_FLOOR_COLOR;
    for (int i = 0; i < parsed->things.count; i++) {
        const Thing *thing = &parsed->things.items[i];
        const Vec2 center = thing_center(screen->editor->schema, thing);
        const Aabb box = thing->kind->class <= OBJECT_PICKUP
                             ? thing_bounds(screen->editor->schema, thing)
                             : aabb_of_point(center);
        if (parsed->selected[i])
            fill(pixels, level, transform_box(transform_shift(offset), box), WHITE);
        else
            fill(pixels, level, box, map_class_color(thing->kind->class));
    }
    canvas_set_lens(app->canvas, screen->lens);
    draw_picture(app->canvas, pixels, level->width, level->height, level_bounds(level));
    free(pixels);
    return (Frame){.canvas = app->canvas,
                   .world = screen->world,
                   .look = &app->profile->settings.look,
                   .language = app->language,
                   .palette = palette_for(&app->profile->settings.look),
                   .lens = screen->lens,
                   .between_ticks = 1};
}
