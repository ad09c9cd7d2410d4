#include "app/editor/tool_preview.h"

#include "app/editor/map_camera.h"
#include "app/editor/map_overlay.h"
#include "app/editor/pointer.h"

#define SELECTED WHITE

enum { MAX_GHOSTS = 400 };

LevelObject preview_object(const EditorScreen *screen, const Thing *thing) {
    const Schema *schema = screen->editor->schema;
    return (LevelObject){.class = thing->kind->class,
                         .kind = thing->kind->kind,
                         .shape = thing_shape(schema, thing),
                         .facing = thing_get(schema, thing, PROPERTY_FACING).number,
                         .color = (KeyColor)thing_get(schema, thing, PROPERTY_COLOR).number,
                         .weapon = (int)thing_get(schema, thing, PROPERTY_WEAPON).number,
                         .open = thing_get(schema, thing, PROPERTY_OPEN).number != 0,
                         .text = ""};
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

static void draw_selection(EditorScreen *screen) {
    const ParsedLevel *parsed = screen->editor->parsed;
    const Aabb view = canvas_visible(screen->app->canvas);
    const Vec2 offset =
        screen->drag.type == DRAG_MOVE ? vec2_scale(pointer_offset(screen), TILE) : vec2(0, 0);
    const int resizable = resizable_thing(screen);
    for (int i = 0; i < parsed->things.count; i++) {
        if (!parsed->selected[i])
            continue;
        LevelObject object = preview_object(screen, &parsed->things.items[i]);
        object.shape.center = vec2_add(object.shape.center, offset);
        if (screen->drag.type == DRAG_RESIZE) {
            const Aabb box = pointer_resized(screen);
            object.shape = (Shape){object.shape.type, ui_center(box),
                                   vec2_scale(vec2_sub(box.max, box.min), 0.5f)};
        }
        if (!aabb_overlap(view, shape_bounds(&object.shape)))
            continue;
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

static void draw_brush(EditorScreen *screen, Vec2 center) {
    if (!screen->brush.kind)
        return;
    LevelObject object = preview_object(screen, &screen->brush);
    object.shape.center = vec2_scale(center, TILE);
    map_draw_ghost(screen, &object, 0.6f);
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
    draw_zone(screen, tiles_shape(rect), UI_ACCENT);
}

static void draw_hover(EditorScreen *screen) {
    const MapCell cell = pointer_cell(screen);
    const TileRect tile = {cell.x, cell.y, 1, 1};
    if (screen->tool == TOOL_SELECT || screen->tool == TOOL_LINK) {
        const int index = pointer_thing(screen);
        if (index != NO_THING && !screen->editor->parsed->selected[index])
            map_draw_outline(screen,
                             grown(screen,
                                   thing_shape(screen->editor->schema,
                                               &screen->editor->parsed->things.items[index]),
                                   4),
                             1.5f, UI_ACCENT);
    } else if (screen->tool == TOOL_ERASE || screen->drag.type == DRAG_ERASE) {
        draw_zone(screen, tiles_shape(tile), UI_BAD);
    } else if (screen->tool == TOOL_PLACE && screen->brush.kind) {
        draw_brush(screen, pointer_snapped(screen));
    } else {
        draw_brush_over(screen, tile);
    }
}

void tool_preview_draw(EditorScreen *screen) {
    const Drag *drag = &screen->drag;
    const TileRect rect = pointer_rect(screen);
    draw_selection(screen);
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
