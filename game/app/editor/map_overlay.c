#include "app/editor/map_overlay.h"

#include "app/editor/map_camera.h"
#include "app/editor/pointer.h"
#include "base/math/angle.h"
#include "level/objects.h"

#define AREA_COLOR RGB(0x7dffb0u)
#define WAVE_COLOR RGB(0xc79bffu)
#define DASH_LENGTH 7.0f // pixels of the page

static const Vec2 TAG_HALF = {34, 14}; // pixels of the page that a usual label takes up

enum { MAX_WIRES = 600, MAX_DASHES = 80, MAX_TAGS = 200 };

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
    const Vec2 way = vec2_direction(from, to), neck = vec2_add_scaled(to, way, -11 * pixel);
    if (length < 14 * pixel)
        return;
    const int dashes =
        dashed ? clamp_int(round_int(length / (2 * DASH_LENGTH * pixel)), 1, MAX_DASHES) : 1;
    for (int i = 0; i < dashes; i++)
        draw_line(canvas, vec2_lerp(from, neck, (float)i / (float)dashes),
                  vec2_lerp(from, neck, ((float)i + (dashed ? 0.55f : 1)) / (float)dashes),
                  2 * pixel, color);
    const Vec2 head[] = {to, vec2_add_scaled(neck, vec2_perp(way), 5.5f * pixel),
                         vec2_add_scaled(neck, vec2_perp(way), -5.5f * pixel)};
    draw_convex(canvas, head, COUNT_OF(head), color);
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

// Labels keep their size on screen at any zoom.
static void draw_tag(EditorScreen *screen, Vec2 point, const char *text, Color color) {
    Canvas *canvas = screen->app->canvas;
    const Vec2 pixel = lens_to_pixel(screen->lens, point);
    canvas_use_screen(canvas, 1);
    const Vec2 at = lens_from_pixel(canvas_lens(canvas), pixel);
    const TextStyle style = {
        .size = 13, .color = color, .align = ALIGN_CENTER, .bold = true, .max_width = 140};
    const float width = min_float(measure_text(canvas, text, style), style.max_width) + 12;
    draw_panel(canvas, ui_box(at.x - width / 2, at.y - 9, width, 18), 5, color_alpha(UI_INK, 0.85f),
               color_alpha(color, 0.7f));
    draw_text(canvas, text, at, style);
    canvas_set_lens(canvas, screen->lens);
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

static void draw_hidden_object(EditorScreen *screen, const LevelObject *object) {
    const Defs *defs = screen->editor->schema->defs;
    const Vec2 at = object->shape.center, way = angle_vector(object->facing);
    const float pixel = map_pixel(screen);
    if (object->wave != NO_NAME) {
        map_draw_ghost(screen, object, 0.75f);
        map_draw_outline(screen, shape_circle(at, object->shape.half.x + 5), 1.5f,
                         color_alpha(WAVE_COLOR, 0.8f));
    } else if (object->class == OBJECT_AREA) {
        map_draw_ghost(screen, object, 0.6f);
    } else if (object->class == OBJECT_LIGHT) {
        draw_disc(screen->app->canvas, at, 4 * pixel, RGB(object->tint));
        map_draw_outline(screen, shape_circle(at, 8 * pixel), 1.5f,
                         color_alpha(RGB(object->tint), 0.7f));
    } else if (object_traits(defs, object)->moving_wall) {
        const Vec2 end = vec2_add_scaled(at, way, object->travel);
        map_draw_outline(screen, shape_at(object->shape, end), 1, color_alpha(UI_GOLD, 0.6f));
        map_draw_arrow(screen, at, end, color_alpha(UI_GOLD, 0.6f), true);
    }
    if (object->count > 1 && pixel < 3) {
        char count[16];
        snprintf(count, sizeof count, "×%d", object->count);
        draw_tag(screen, vec2_add(at, vec2_scale(object->shape.half, 1.3f)), count, WAVE_COLOR);
    }
}

// A label goes in the middle of a group, or above a single thing.
static Vec2 tag_place(const EditorScreen *screen, const NameAnchor *anchor) {
    return vec2(anchor->center.x,
                anchor->center.y - (anchor->count == 1 ? 14 + 12 * map_pixel(screen) : 0));
}

const char *map_wave_at(const EditorScreen *screen, Vec2 point) {
    const Level *level = screen->world->level;
    const Vec2 half = vec2_scale(TAG_HALF, map_pixel(screen));
    for (int i = 0; i < level->names.count; i++) {
        const NameAnchor *anchor = &screen->wiring.anchors[i];
        const Vec2 gap = vec2_sub(point, tag_place(screen, anchor));
        if (anchor->wave && fabsf(gap.x) <= half.x && fabsf(gap.y) <= half.y)
            return level->names.items[i];
    }
    return NULL;
}

// The arrow stops short of the label at its end, which would hide its head.
static Vec2 arrow_tip(const Wire *wire, float pixel) {
    const Vec2 back = vec2_sub(wire->from, wire->to);
    const float labels = max_float(fabsf(back.x) / TAG_HALF.x, fabsf(back.y) / TAG_HALF.y) / pixel;
    return vec2_add_scaled(wire->to, back, 1 / max_float(labels, 2.5f));
}

static void draw_wiring(EditorScreen *screen, const Frame *frame, Aabb view) {
    const Color colors[WIRE_TYPE_COUNT] = {UI_MUTED, WAVE_COLOR, AREA_COLOR, UI_BAD};
    const float pixel = map_pixel(screen);
    for (int i = 0, drawn = 0; i < screen->wiring.wires.count && drawn < MAX_WIRES; i++) {
        const Wire *wire = &screen->wiring.wires.items[i];
        if (!aabb_overlap(box_between(wire->from, wire->to), view))
            continue;
        drawn++;
        const bool open = screen->tab == TAB_TRIGGERS && wire->type != WIRE_KEY &&
                          wire->detail == screen->open_line && wire->detail > 0;
        const Color color =
            wire->type == WIRE_KEY ? frame->palette.keys[wire->detail] : colors[wire->type];
        const Vec2 inset =
            vec2_scale(vec2_direction(wire->from, wire->to),
                       min_float(13 * pixel, vec2_distance(wire->from, wire->to) / 4));
        if (wire->type == WIRE_MEMBER)
            draw_line(frame->canvas, vec2_add(wire->from, inset), wire->to, pixel,
                      color_alpha(color, 0.45f));
        else
            map_draw_arrow(screen, vec2_add(wire->from, inset),
                           wire->type == WIRE_KEY ? vec2_sub(wire->to, inset)
                                                  : arrow_tip(wire, pixel),
                           open ? WHITE : color_alpha(color, 0.8f), wire->type == WIRE_KEY);
    }
    const Level *level = frame->world->level;
    for (int i = 0, drawn = 0; i < level->names.count && drawn < MAX_TAGS; i++) {
        const NameAnchor *anchor = &screen->wiring.anchors[i];
        if (anchor->count == 0 || !aabb_overlap(view, (Aabb){anchor->center, anchor->center}))
            continue;
        drawn++;
        draw_tag(screen, tag_place(screen, anchor), level->names.items[i],
                 anchor->wave ? WAVE_COLOR : UI_TEXT);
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
        draw_tag(screen, vec2(box.max.x, box.min.y), "!", color);
        if (pointer_is_on_map(screen) && aabb_overlap(box, aabb_of_point(point)))
            screen->tip = problem->message;
    }
}

void map_draw_overlay(EditorScreen *screen, const Frame *frame) {
    const Level *level = frame->world->level;
    const Aabb view = canvas_visible(frame->canvas);
    canvas_set_blend(frame->canvas, BLEND_NORMAL);
    draw_grid(screen, level, view);
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        if (aabb_overlap(aabb_grown(shape_bounds(&object->shape), object->travel + TILE), view))
            draw_hidden_object(screen, object);
    }
    draw_wiring(screen, frame, view);
    draw_problems(screen);
}
