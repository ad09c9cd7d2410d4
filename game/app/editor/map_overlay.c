#include "app/editor/map_overlay.h"

#include "app/editor/axes.h"
#include "app/editor/bot_route.h"
#include "app/editor/map_camera.h"
#include "app/editor/map_labels.h"
#include "app/editor/map_links.h"
#include "app/editor/map_overview.h"
#include "app/editor/map_paths.h"
#include "app/editor/pointer.h"
#include "base/math/angle.h"
#include "level/ferry_lane.h"
#include "level/objects.h"
#include "view/actors/enemies.h"

#define HIDDEN_COLOR RGB(0xff7ae0u)
#define DASH_LENGTH 7.0f     // pixels of the page
#define SMALLEST_RINGED 1.5f // likewise

enum { MAX_DASHES = 80, MAX_MARKED_TILES = 400 };

Color map_class_color(ObjectClass class) {
    return class == OBJECT_WALL       ? RGB(0x7f97c4u)
           : class == OBJECT_ENEMY    ? UI_BAD
           : class == OBJECT_OBSTACLE ? UI_GOLD
           : class <= OBJECT_AREA     ? AREA_COLOR
                                      : UI_FAINT;
}

void map_draw_outline(EditorScreen *screen, Shape shape, float width, Color color) {
    Canvas *canvas = screen->app->canvas;
    if (shape.type == SHAPE_CIRCLE)
        draw_arc(canvas, shape.center, shape.half.x, width * map_pixel(screen), 0, 360, color);
    else
        draw_rect_outline(canvas, shape_bounds(&shape), width * map_pixel(screen), color);
}

void map_draw_arrow(EditorScreen *screen, Vec2 from, Vec2 to, Color color, bool dashed) {
    Canvas *canvas = screen->app->canvas;
    const float pixel = map_pixel(screen), length = vec2_distance(from, to);
    const Vec2 way = vec2_direction(from, to),
               neck = vec2_add_scaled(to, way, -min_float(9 * pixel, length));
    if (length < 4 * pixel)
        return;
    const int dashes =
        dashed ? clamp_int(round_int(length / (2 * DASH_LENGTH * pixel)), 1, MAX_DASHES) : 1;
    for (int i = 0; i < dashes; i++)
        draw_line(canvas, vec2_lerp(from, neck, (float)i / (float)dashes),
                  vec2_lerp(from, neck, ((float)i + (dashed ? 0.55f : 1)) / (float)dashes),
                  1.6f * pixel, color);
    const Vec2 head[] = {to, vec2_add_scaled(neck, vec2_perp(way), 4.5f * pixel),
                         vec2_add_scaled(neck, vec2_perp(way), -4.5f * pixel)};
    draw_convex(canvas, head, COUNT_OF(head), color);
}

void map_draw_chevron(EditorScreen *screen, Vec2 tip, Vec2 way, Color color) {
    const float pixel = map_pixel(screen);
    const Vec2 back = vec2_add_scaled(tip, way, -5 * pixel);
    for (int side = -1; side <= 1; side += 2)
        draw_line(screen->app->canvas,
                  vec2_add_scaled(back, vec2_perp(way), (float)side * 4 * pixel), tip, 2 * pixel,
                  color);
}

void map_draw_ghost(EditorScreen *screen, const LevelObject *object, float opacity) {
    Canvas *canvas = screen->app->canvas;
    if (actors_draw_object(scene_actors(screen->app->scene), canvas, screen->editor->schema->defs,
                           object, opacity))
        return;
    const Color color = object->class == OBJECT_AREA ? AREA_COLOR : UI_MUTED;
    if (object->shape.type == SHAPE_RECT)
        draw_rect(canvas, shape_bounds(&object->shape),
                  color_alpha(color, opacity * (object->class == OBJECT_WALL ? 0.7f : 0.12f)));
    map_draw_outline(screen, object->shape, 1.5f, color_alpha(color, opacity));
}

static void draw_grid(EditorScreen *screen, const Level *level, Aabb view) {
    Canvas *canvas = screen->app->canvas;
    const float pixel = map_pixel(screen);
    const Vec2 size = level_size(level);
    const Color veil = color_alpha(UI_INK, 0.8f),
                line = color_alpha(UI_ACCENT, clamp_float((TILE / pixel - 8) / 200, 0, 0.09f));
    const Aabb outside[] = {{view.min, {view.max.x, 0}},
                            {{view.min.x, size.y}, view.max},
                            {{view.min.x, 0}, {0, size.y}},
                            {{size.x, 0}, {view.max.x, size.y}}};
    for (int i = 0; i < COUNT_OF(outside); i++)
        if (outside[i].min.x < outside[i].max.x && outside[i].min.y < outside[i].max.y)
            draw_rect(canvas, outside[i], veil);
    for (int x = 1; line.a > 0 && x < level->width; x++)
        if ((float)x * TILE > view.min.x && (float)x * TILE < view.max.x)
            draw_rect(canvas, ui_box((float)x * TILE - pixel / 2, 0, pixel, size.y), line);
    for (int y = 1; line.a > 0 && y < level->height; y++)
        if ((float)y * TILE > view.min.y && (float)y * TILE < view.max.y)
            draw_rect(canvas, ui_box(0, (float)y * TILE - pixel / 2, size.x, pixel), line);
    draw_rect_outline(canvas, (Aabb){{0, 0}, size}, pixel, color_alpha(UI_ACCENT, 0.35f));
}

// In play it looks like any wall, so here each tile is struck through. A secret has a star too.
static void mark_disguised(EditorScreen *screen, const LevelObject *object, bool secret) {
    Canvas *canvas = screen->app->canvas;
    const Aabb box = shape_bounds(&object->shape);
    const Color color = secret ? UI_GOLD : HIDDEN_COLOR;
    const int columns = max_int(round_int(2 * object->shape.half.x / TILE), 1),
              rows = max_int(round_int(2 * object->shape.half.y / TILE), 1);
    const Vec2 cell = {2 * object->shape.half.x / (float)columns,
                       2 * object->shape.half.y / (float)rows};
    draw_rect(canvas, box, color_alpha(color, 0.18f));
    for (int i = 0; i < min_int(columns * rows, MAX_MARKED_TILES); i++) {
        const int column = i % columns, row = i / columns;
        const Vec2 at = {box.min.x + (float)column * cell.x, box.min.y + (float)row * cell.y};
        map_draw_disguise(canvas, (Aabb){at, vec2_add(at, cell)}, map_pixel(screen), secret);
    }
    map_draw_outline(screen, object->shape, 1.5f, color);
}

void map_draw_disguise(Canvas *canvas, Aabb tile, float pixel, bool secret) {
    const Vec2 middle = ui_center(tile);
    const float size = min_float(tile.max.x - middle.x, tile.max.y - middle.y);
    if (!secret) {
        draw_line(canvas, vec2(tile.min.x, tile.max.y), vec2(tile.max.x, tile.min.y), 1.5f * pixel,
                  HIDDEN_COLOR);
        return;
    }
    for (int i = 0; i < 4; i++) {
        const Vec2 way = angle_vector(90 * (float)i);
        const Vec2 ray[] = {vec2_add_scaled(middle, way, 0.75f * size),
                            vec2_add_scaled(middle, vec2_perp(way), 0.2f * size),
                            vec2_add_scaled(middle, vec2_perp(way), -0.2f * size)};
        draw_convex(canvas, ray, COUNT_OF(ray), UI_GOLD);
    }
}

static void draw_hidden_object(EditorScreen *screen, const LevelObject *object) {
    const Defs *defs = screen->editor->schema->defs;
    const FixtureTraits *traits = object_traits(defs, object);
    const Vec2 at = object->shape.center, way = angle_vector(object->facing);
    const float pixel = map_pixel(screen);
    const EnemyDef *enemy = object->class == OBJECT_ENEMY ? &defs->enemies[object->kind] : NULL;
    if (object->wave != NO_NAME || (enemy && enemy->boss)) // in play a boss starts out dormant
        map_draw_ghost(screen, object, 1);
    if (object->wave != NO_NAME) {
        const float reach = enemy ? enemy_reach(enemy) : object->shape.half.x;
        if (reach > SMALLEST_RINGED * pixel)
            map_draw_outline(screen, shape_circle(at, reach + 5), 1.5f,
                             map_name_color(screen, object->wave));
    } else if (object->class == OBJECT_AREA) {
        map_draw_ghost(screen, object, 0.6f);
    } else if (object->class == OBJECT_LIGHT) {
        draw_disc(screen->app->canvas, at, 3 * pixel, RGB(object->tint));
        map_draw_outline(screen, shape_circle(at, 6 * pixel), 1,
                         color_alpha(RGB(object->tint), 0.7f));
    } else if (traits->disguised) {
        mark_disguised(screen, object, traits->secret);
    } else if (object->travel > 0 &&
               (traits->ferries || (traits->moving_wall && !traits->follows_path))) {
        const Vec2 end =
            vec2_add_scaled(at, traits->ferries ? ferry_way(object) : way, object->travel);
        map_draw_outline(screen, shape_at(object->shape, end), 1, color_alpha(UI_GOLD, 0.6f));
        map_draw_arrow(screen, at, end, color_alpha(UI_GOLD, 0.6f), true);
    }
}

static void draw_problems(EditorScreen *screen) {
    const ParsedLevel *parsed = screen->editor->parsed;
    const float pixel = map_pixel(screen);
    for (int i = 0; i < parsed->problems.list.count; i++) {
        const Diagnostic *problem = &parsed->problems.list.items[i];
        const Color color = problem->severity == SEVERITY_ERROR ? UI_BAD : UI_GOLD;
        Shape shape;
        if (!parsed_level_locate(parsed, problem, &shape))
            continue;
        shape.half = vec2_add(shape.half, vec2(5 * pixel, 5 * pixel));
        const Aabb box = shape_bounds(&shape);
        const Vec2 point = pointer_point(screen);
        map_draw_outline(screen, shape, 2.5f, color);
        if (pointer_is_on_map(screen) && aabb_overlap(box, aabb_of_point(point)))
            screen->tip = problem->message;
    }
}

void map_draw_overlay(EditorScreen *screen, const Frame *frame) {
    const Level *level = frame->world->level;
    const Aabb view = canvas_visible(frame->canvas);
    canvas_set_blend(frame->canvas, BLEND_NORMAL);
    map_labels_update(screen);
    draw_grid(screen, level, view);
    const bool detailed = !map_is_overview(screen);
    for (int i = 0; detailed && i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        if (aabb_overlap(aabb_grown(shape_bounds(&object->shape), object->travel + TILE), view))
            draw_hidden_object(screen, object);
    }
    map_paths_draw(screen);
    map_links_draw(screen, frame);
    draw_problems(screen);
    bot_route_draw(screen);
    map_labels_draw(screen);
    axes_draw(screen);
}
