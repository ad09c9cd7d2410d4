// The selection, and a preview of what the tool in hand will do.
#include "app/editor/bench.h"

#define SELECTED WHITE

enum { MOST_GHOSTS = 400 };

LevelObject object_for(const Bench *bench, const Thing *thing) {
    const Schema *schema = bench->editor->schema;
    return (LevelObject){.class = thing->kind->class,
                         .kind = thing->kind->kind,
                         .shape = thing_shape(schema, thing),
                         .facing = thing_get(schema, thing, PROPERTY_FACING).number,
                         .color = (KeyColor)thing_get(schema, thing, PROPERTY_COLOR).number,
                         .weapon = (int)thing_get(schema, thing, PROPERTY_WEAPON).number,
                         .open = thing_get(schema, thing, PROPERTY_OPEN).number != 0,
                         .text = ""};
}

static Shape grown(const Bench *bench, Shape shape, float pixels) {
    const float margin = pixels * map_pixel(bench);
    shape.half = vec2_add(shape.half, vec2(margin, margin));
    return shape;
}

// Outside the shape, so that a small one can still be taken by its middle.
Vec2 map_handle(const Bench *bench, Shape shape, Vec2 handle) {
    const Vec2 half = grown(bench, shape, 5).half;
    return vec2_add(shape.center, vec2(half.x * handle.x, half.y * handle.y));
}

static void draw_zone(Bench *bench, Shape shape, Color color) {
    draw_rect(bench->app->canvas, shape_bounds(&shape), color_alpha(color, 0.14f));
    map_draw_outline(bench, shape, 1.5f, color);
}

static void draw_handles(Bench *bench, Shape shape) {
    const float pixel = map_pixel(bench);
    for (int i = 0; i < 9; i++) {
        const int column = i % 3, row = i / 3;
        const Vec2 at = map_handle(bench, shape, vec2((float)(column - 1), (float)(row - 1)));
        if (i == 4 || (shape.type == SHAPE_CIRCLE && i % 2 == 0))
            continue;
        draw_rect(bench->app->canvas, aabb_grown(aabb_of_point(at), 4.5f * pixel), UI_INK);
        draw_rect(bench->app->canvas, aabb_grown(aabb_of_point(at), 3 * pixel), SELECTED);
    }
}

static void draw_selection(Bench *bench) {
    const Reading *now = bench->editor->now;
    const Aabb view = canvas_visible(bench->app->canvas);
    const Vec2 offset =
        bench->drag.type == DRAG_MOVE ? vec2_scale(pointer_offset(bench), TILE) : vec2(0, 0);
    const int resizable = bench_resizable(bench);
    for (int i = 0; i < now->things.count; i++) {
        if (!now->selected[i])
            continue;
        LevelObject object = object_for(bench, &now->things.items[i]);
        object.shape.center = vec2_add(object.shape.center, offset);
        if (bench->drag.type == DRAG_RESIZE) {
            const Aabb box = pointer_resized(bench);
            object.shape = (Shape){object.shape.type, ui_center(box),
                                   vec2_scale(vec2_sub(box.max, box.min), 0.5f)};
        }
        if (!aabb_overlap(view, shape_bounds(&object.shape)))
            continue;
        if (!vec2_is_zero(offset) || bench->drag.type == DRAG_RESIZE)
            map_draw_ghost(bench, &object, 0.8f);
        map_draw_outline(bench, grown(bench, object.shape, 5), 2, SELECTED);
        if (i == resizable)
            draw_handles(bench, object.shape);
    }
    if (now->region.width > 0) {
        const Shape region = tiles_shape(now->region);
        draw_zone(bench, shape_at(region, vec2_add(region.center, offset)), SELECTED);
    }
}

static void draw_brush(Bench *bench, Vec2 center) {
    if (!bench->brush.kind)
        return;
    LevelObject object = object_for(bench, &bench->brush);
    object.shape.center = vec2_scale(center, TILE);
    map_draw_ghost(bench, &object, 0.6f);
}

static void draw_brush_over(Bench *bench, TileRect rect) {
    const bool outline = SDL_GetModState() & KMOD_SHIFT;
    for (int i = 0, drawn = 0;
         i < rect.width * rect.height && drawn < MOST_GHOSTS && !brush_is_overlay(&bench->brush);
         i++) {
        const int x = i % rect.width, y = i / rect.width;
        if (outline && x > 0 && y > 0 && x < rect.width - 1 && y < rect.height - 1)
            continue;
        draw_brush(bench, vec2((float)(rect.x + x) + 0.5f, (float)(rect.y + y) + 0.5f));
        drawn++;
    }
    draw_zone(bench, tiles_shape(rect), UI_ACCENT);
}

static void draw_hover(Bench *bench) {
    const MapCell cell = pointer_cell(bench);
    const TileRect tile = {cell.x, cell.y, 1, 1};
    if (bench->tool == TOOL_SELECT || bench->tool == TOOL_LINK) {
        const int index = pointer_thing(bench);
        if (index != NO_THING && !bench->editor->now->selected[index])
            map_draw_outline(
                bench,
                grown(bench,
                      thing_shape(bench->editor->schema, &bench->editor->now->things.items[index]),
                      4),
                1.5f, UI_ACCENT);
    } else if (bench->tool == TOOL_ERASE || bench->drag.type == DRAG_ERASE) {
        draw_zone(bench, tiles_shape(tile), UI_BAD);
    } else if (bench->tool == TOOL_PLACE && bench->brush.kind) {
        draw_brush(bench, pointer_snapped(bench));
    } else {
        draw_brush_over(bench, tile);
    }
}

void map_draw_tools(Bench *bench) {
    const Drag *drag = &bench->drag;
    const TileRect rect = pointer_rect(bench);
    draw_selection(bench);
    if (drag->type == DRAG_RECT && rect.width > 0 && rect.height > 0) {
        draw_brush_over(bench, rect);
    } else if (drag->type == DRAG_BOX && drag->moved) {
        const Aabb box = box_between(drag->from, pointer_point(bench));
        draw_zone(bench, shape_box(box.min.x, box.min.y, box.max.x, box.max.y), UI_ACCENT);
    } else if (drag->type == DRAG_LINK) {
        map_draw_arrow(bench, drag->from, pointer_point(bench), UI_ACCENT, false);
        draw_hover(bench);
    } else if (drag->type <= DRAG_ERASE && pointer_is_on_map(bench) && !bench->show_help) {
        draw_hover(bench);
    }
}
