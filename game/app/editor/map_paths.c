#include "app/editor/map_paths.h"

#include "app/editor/map_camera.h"
#include "app/editor/map_overlay.h"
#include "base/math/angle.h"
#include "level/paths.h"

#define USUAL_SPEED (2 * TILE / TICKS_PER_SECOND)

enum { MAX_DRAWN = 300 };

static void draw_stretch(EditorScreen *screen, Vec2 from, Vec2 to, Color color) {
    Canvas *canvas = screen->app->canvas;
    const float pixel = map_pixel(screen);
    draw_line(canvas, from, to, 4 * pixel, color_alpha(UI_INK, 0.5f));
    draw_line(canvas, from, to, 2 * pixel, color);
    if (vec2_distance(from, to) > 30 * pixel)
        map_draw_chevron(screen, vec2_lerp(from, to, 0.35f), vec2_direction(from, to), color);
}

void map_draw_path(EditorScreen *screen, const PointList *points, bool loop, Color color,
                   bool handles) {
    const float pixel = map_pixel(screen), radius = (handles ? 4.5f : 2.5f) * pixel;
    for (int i = 0; i < points->count - !loop; i++)
        draw_stretch(screen, vec2_scale(points->items[i], TILE),
                     vec2_scale(points->items[(i + 1) % points->count], TILE), color);
    for (int i = 0; i < points->count; i++) {
        const Vec2 at = vec2_scale(points->items[i], TILE);
        draw_disc(screen->app->canvas, at, radius + 1.5f * pixel, UI_INK);
        draw_disc(screen->app->canvas, at, radius, color);
        if (i == 0)
            map_draw_outline(screen, shape_circle(at, radius + 4 * pixel), 1.5f, color);
    }
}

static void draw_lines(EditorScreen *screen, Aabb view) {
    const ParsedLevel *parsed = screen->editor->parsed;
    for (int i = parsed->map_things, drawn = 0; i < parsed->things.count && drawn < MAX_DRAWN;
         i++) {
        const Thing *thing = &parsed->things.items[i];
        if (!thing_is_path(thing))
            continue;
        const Shape shape = thing_shape(screen->editor->schema, thing);
        if (!aabb_overlap(view, shape_bounds(&shape)))
            continue;
        const PointList points = points_of(thing->settings[PROPERTY_POINTS].text);
        const bool dragged = screen->drag.type == DRAG_POINT && screen->drag.spot.thing == i;
        const Color color = parsed->selected[i] ? WHITE : PATH_COLOR;
        map_draw_path(screen, &points, thing->settings[PROPERTY_LOOP].number != 0,
                      color_alpha(color, dragged ? 0.3f : 0.9f),
                      screen->tool == TOOL_PATH || parsed->selected[i]);
        drawn++;
    }
}

static const LevelPath *path_followed(const Level *level, const LevelObject *object) {
    return object->class == OBJECT_PATH ? NULL : object_path(level, object);
}

bool map_has_followers(const EditorScreen *screen) {
    const Level *level = screen->editor->parsed->level;
    for (int i = 0; level->paths.count > 0 && i < level->objects.count; i++)
        if (path_followed(level, &level->objects.items[i]))
            return true;
    return false;
}

static float speed_of(const Level *level, const LevelObject *follower) {
    if (follower->speed > 0 || follower->class != OBJECT_ENEMY)
        return follower->speed;
    const float own = level->defs->enemies[follower->kind].speed;
    return own > 0 ? own : USUAL_SPEED;
}

static void draw_follower(EditorScreen *screen, const LevelObject *object, const LevelPath *path) {
    const Level *level = screen->world->level;
    const Vec2 start = object->shape.center;
    map_draw_arrow(screen, start, path_point_at(level, path, path_nearest(level, path, start)),
                   color_alpha(PATH_COLOR, 0.6f), true);
    if (screen->paths_rest)
        return;
    const float speed = speed_of(level, object);
    const double ticks = fmax((double)screen->path_seconds * TICKS_PER_SECOND - object->delay, 0);
    LevelObject ghost = *object;
    ghost.shape.center = path_follow(level, path, start, speed, ticks);
    const Vec2 step =
        vec2_sub(path_follow(level, path, start, speed, ticks + 1), ghost.shape.center);
    if (object->class == OBJECT_ENEMY && !vec2_is_zero(step))
        ghost.facing = angle_of(step);
    map_draw_ghost(screen, &ghost, 0.65f);
    map_draw_outline(screen, ghost.shape, 1, color_alpha(PATH_COLOR, 0.7f));
}

void map_paths_draw(EditorScreen *screen) {
    const Level *level = screen->world->level;
    if (level->paths.count == 0)
        return;
    draw_lines(screen, canvas_visible(screen->app->canvas));
    for (int i = 0, drawn = 0; i < level->objects.count && drawn < MAX_DRAWN; i++) {
        const LevelPath *path = path_followed(level, &level->objects.items[i]);
        if (path)
            draw_follower(screen, &level->objects.items[i], path);
        drawn += path != NULL;
    }
}
