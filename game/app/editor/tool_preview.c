#include "app/editor/tool_preview.h"

#include "app/editor/map_camera.h"
#include "app/editor/map_overlay.h"
#include "app/editor/map_overview.h"
#include "app/editor/map_paths.h"
#include "app/editor/path_tool.h"
#include "app/editor/pointer.h"
#include "app/editor/stamp_tool.h"
#include "view/draw_math.h"

#define SELECTED WHITE

enum { MAX_GHOSTS = 400, MAX_OUTLINES = 2000 };

LevelObject preview_object(const EditorScreen *screen, const Thing *thing) {
    const Schema *schema = screen->editor->schema;
    const Kind *kind = thing_becomes(schema, thing);
    return (LevelObject){.class = kind->class,
                         .kind = kind->kind,
                         .shape = thing_shape(schema, thing),
                         .facing = thing_get(schema, thing, PROPERTY_FACING).number,
                         .color = (KeyColor)thing_get(schema, thing, PROPERTY_COLOR).number,
                         .weapon = (int)thing_get(schema, thing, PROPERTY_WEAPON).number,
                         .open = thing_get(schema, thing, PROPERTY_OPEN).number != 0,
                         .text = ""};
}

void preview_draw_thing(EditorScreen *screen, const Thing *thing, Transform transform,
                        float opacity) {
    StringPool strings = {0};
    Thing moved = *thing;
    thing_transform(screen->editor->schema, &moved, transform, &strings);
    if (thing_has(&moved, PROPERTY_POINTS)) {
        const PointList points = points_of(moved.settings[PROPERTY_POINTS].text);
        map_draw_path(screen, &points, moved.settings[PROPERTY_LOOP].number != 0,
                      color_alpha(PATH_COLOR, opacity), false);
    } else {
        const LevelObject object = preview_object(screen, &moved);
        map_draw_ghost(screen, &object, opacity);
    }
    pool_free(&strings);
}

static Shape grown(const EditorScreen *screen, Shape shape, float pixels) {
    const float margin = pixels * map_pixel(screen);
    shape.half = vec2_add(shape.half, vec2(margin, margin));
    return shape;
}

// Handles sit outside the shape, so that a small shape can still be dragged by its middle.
Vec2 resize_handle_position(const EditorScreen *screen, Shape shape, Vec2 handle) {
    const Vec2 half = grown(screen, shape, 5).half;
    return vec2_add(shape.center, vec2(half.x * handle.x, half.y * handle.y));
}

static void draw_zone(EditorScreen *screen, Shape shape, Color color) {
    draw_rect(screen->app->canvas, shape_bounds(&shape), color_alpha(color, 0.14f));
    map_draw_outline(screen, shape, 1.5f, color);
}

static void draw_handles(EditorScreen *screen, Shape shape) {
    const float pixel = map_pixel(screen);
    for (int i = 0; i < 9; i++) {
        const int column = i % 3, row = i / 3;
        const Vec2 at =
            resize_handle_position(screen, shape, vec2((float)(column - 1), (float)(row - 1)));
        if (i == 4 || (shape.type == SHAPE_CIRCLE && i % 2 == 0))
            continue;
        draw_rect(screen->app->canvas, aabb_grown(aabb_of_point(at), 4.5f * pixel), UI_INK);
        draw_rect(screen->app->canvas, aabb_grown(aabb_of_point(at), 3 * pixel), SELECTED);
    }
}

static void draw_moving_walls(EditorScreen *screen, Vec2 offset) {
    const Blueprint *map = &screen->editor->parsed->blueprint;
    const TileRect region = screen->editor->parsed->region;
    for (int y = region.y, drawn = 0; y < region.y + region.height && drawn < MAX_OUTLINES; y++) {
        for (int x = region.x; x < region.x + region.width; x++) {
            TileRect run = {x, y, 0, 1};
            while (x < region.x + region.width &&
                   blueprint_is_wall(map, map->tiles[y * map->width + x]))
                run.width = ++x - run.x;
            const Shape shape = tiles_shape(run);
            if (run.width > 0)
                draw_rect(screen->app->canvas, aabb_moved(shape_bounds(&shape), offset),
                          color_alpha(UI_MUTED, 0.7f));
            drawn += run.width > 0;
        }
    }
}

static void draw_selection(EditorScreen *screen) {
    const ParsedLevel *parsed = screen->editor->parsed;
    const Aabb view = canvas_visible(screen->app->canvas);
    const Vec2 offset =
        screen->drag.type == DRAG_MOVE ? vec2_scale(pointer_offset(screen), TILE) : vec2(0, 0);
    const int resizable = resizable_thing(screen);
    const bool crowded = selection_count(screen->editor) > MAX_OUTLINES;
    if (!vec2_is_zero(offset))
        draw_moving_walls(screen, offset);
    const bool shown_already = crowded && map_is_overview(screen);
    for (int i = 0; i < parsed->things.count && !shown_already; i++) {
        if (!parsed->selected[i])
            continue;
        if (thing_is_path(&parsed->things.items[i])) { // it shows its selection by its colour
            if (!vec2_is_zero(offset) && !crowded)
                preview_draw_thing(screen, &parsed->things.items[i],
                                   transform_shift(vec2_scale(offset, 1 / TILE)), 0.8f);
            continue;
        }
        LevelObject object = preview_object(screen, &parsed->things.items[i]);
        object.shape.center = vec2_add(object.shape.center, offset);
        if (screen->drag.type == DRAG_RESIZE) {
            const Aabb box = pointer_resized(screen);
            object.shape = (Shape){object.shape.type, ui_center(box),
                                   vec2_scale(vec2_sub(box.max, box.min), 0.5f)};
        }
        if (!aabb_overlap(view, shape_bounds(&object.shape)))
            continue;
        if (crowded) {
            const Shape square = grown(screen, object.shape, 0.5f);
            draw_rect(screen->app->canvas, shape_bounds(&square), color_alpha(SELECTED, 0.6f));
            continue;
        }
        if (!vec2_is_zero(offset) || screen->drag.type == DRAG_RESIZE)
            map_draw_ghost(screen, &object, 0.8f);
        map_draw_outline(screen, grown(screen, object.shape, 5), 2, SELECTED);
        if (i == resizable)
            draw_handles(screen, object.shape);
    }
    if (parsed->region.width > 0) {
        const Shape region = tiles_shape(parsed->region);
        draw_zone(screen, shape_at(region, vec2_add(region.center, offset)), SELECTED);
    }
}

// Draws the brush there, and wherever the symmetry repeats it.
static void draw_brush(EditorScreen *screen, Vec2 center) {
    if (!screen->brush.kind)
        return;
    const Thing thing = brush_at(screen->editor, &screen->brush, center);
    const Images images = brush_images(screen->editor, &thing);
    for (int i = 0; i < images.count; i++)
        preview_draw_thing(screen, &thing, images.items[i], 0.6f);
}

static void draw_tiles(EditorScreen *screen, const Thing *brush, TileRect rect, Color color) {
    const Images images = brush_images(screen->editor, brush);
    for (int i = 0; i < images.count; i++)
        draw_zone(screen, tiles_shape(transform_tiles(images.items[i], rect)), color);
}

static void draw_brush_over(EditorScreen *screen, TileRect rect) {
    const bool outline = SDL_GetModState() & KMOD_SHIFT;
    for (int i = 0, drawn = 0;
         i < rect.width * rect.height && drawn < MAX_GHOSTS && !brush_is_overlay(&screen->brush);
         i++) {
        const int x = i % rect.width, y = i / rect.width;
        if (outline && x > 0 && y > 0 && x < rect.width - 1 && y < rect.height - 1)
            continue;
        draw_brush(screen, vec2((float)(rect.x + x) + 0.5f, (float)(rect.y + y) + 0.5f));
        drawn++;
    }
    draw_tiles(screen, &screen->brush, rect, UI_ACCENT);
}

static void draw_pointed_thing(EditorScreen *screen) {
    const int index = pointer_thing(screen);
    if (index == NO_THING || screen->editor->parsed->selected[index])
        return;
    const Thing *thing = &screen->editor->parsed->things.items[index];
    const PointList points = points_of(thing->settings[PROPERTY_POINTS].text);
    if (thing_is_path(thing))
        map_draw_path(screen, &points, thing->settings[PROPERTY_LOOP].number != 0, UI_ACCENT,
                      false);
    else
        map_draw_outline(screen, grown(screen, thing_shape(screen->editor->schema, thing), 4), 1.5f,
                         UI_ACCENT);
}

static void draw_hover(EditorScreen *screen) {
    const MapCell cell = pointer_cell(screen);
    const TileRect tile = {cell.x, cell.y, 1, 1};
    if (screen->tool == TOOL_ERASE || screen->drag.type == DRAG_ERASE)
        draw_tiles(screen, &(Thing){0}, tile, UI_BAD);
    else if (screen->tool == TOOL_SELECT || screen->tool == TOOL_LINK)
        draw_pointed_thing(screen);
    else if (screen->tool == TOOL_STAMP)
        stamp_tool_draw_preview(screen);
    else if (screen->tool == TOOL_PLACE && screen->brush.kind)
        draw_brush(screen, pointer_snapped(screen));
    else if (screen->tool != TOOL_PATH)
        draw_brush_over(screen, tile);
}

void tool_preview_draw(EditorScreen *screen) {
    const Drag *drag = &screen->drag;
    const TileRect rect = pointer_rect(screen);
    draw_selection(screen);
    path_tool_draw(screen);
    if (drag->type == DRAG_RECT && rect.width > 0 && rect.height > 0) {
        draw_brush_over(screen, rect);
    } else if (drag->type == DRAG_BOX && drag->moved) {
        const Aabb box = box_between(drag->from, pointer_point(screen));
        draw_zone(screen, shape_box(box.min.x, box.min.y, box.max.x, box.max.y), UI_ACCENT);
    } else if (drag->type == DRAG_LINK) {
        map_draw_arrow(screen, drag->from, pointer_point(screen), UI_ACCENT, false);
        draw_hover(screen);
    } else if (drag->type <= DRAG_ERASE && pointer_is_on_map(screen) && !screen->show_help) {
        draw_hover(screen);
    }
}
