#include "app/editor/pointer.h"

#include "app/editor/map_camera.h"

bool pointer_is_on_map(const EditorScreen *screen) {
    const Aabb pointer = aabb_of_point(screen->pointer);
    return aabb_overlap(screen->viewport, pointer) &&
           !aabb_overlap(screen->bot_route.card, pointer) && screen->question == ASK_NOTHING;
}

Vec2 pointer_point(const EditorScreen *screen) {
    return lens_from_pixel(screen->lens, screen->pointer);
}

static MapCell cell_at(Vec2 point) {
    return (MapCell){floor_int(point.x / TILE), floor_int(point.y / TILE)};
}

MapCell pointer_cell(const EditorScreen *screen) {
    return cell_at(pointer_point(screen));
}

int pointer_thing(const EditorScreen *screen) {
    return selection_pick(screen->editor, pointer_point(screen), CLICK_SLACK * map_pixel(screen));
}

// The snap distance, in tiles.
static float pointer_step(const EditorScreen *screen) {
    return 1 / (float)(1 << screen->snap);
}

static Vec2 snapped(Vec2 point, float step) {
    return vec2((float)round_int(point.x / TILE / step) * step,
                (float)round_int(point.y / TILE / step) * step);
}

Vec2 pointer_snapped(const EditorScreen *screen) {
    const MapCell cell = pointer_cell(screen);
    const Vec2 at = screen->snap == 0 ? vec2((float)cell.x + 0.5f, (float)cell.y + 0.5f)
                                      : snapped(pointer_point(screen), pointer_step(screen));
    const Level *level = screen->editor->parsed->level;
    return vec2(clamp_float(at.x, 0, (float)level->width),
                clamp_float(at.y, 0, (float)level->height));
}

Vec2 pointer_offset(const EditorScreen *screen) {
    const float step = screen->editor->parsed->region.width > 0 ? 1 : pointer_step(screen);
    return screen->drag.moved ? snapped(vec2_sub(pointer_point(screen), screen->drag.from), step)
                              : vec2(0, 0);
}

Aabb box_between(Vec2 a, Vec2 b) {
    return (Aabb){{min_float(a.x, b.x), min_float(a.y, b.y)},
                  {max_float(a.x, b.x), max_float(a.y, b.y)}};
}

TileRect pointer_rect(const EditorScreen *screen) {
    const Level *level = screen->editor->parsed->level;
    const Aabb box = box_between(screen->drag.from, pointer_point(screen));
    const MapCell low = cell_at(box.min), high = cell_at(box.max);
    const int x = max_int(low.x, 0), y = max_int(low.y, 0);
    return (TileRect){x, y, min_int(high.x + 1, level->width) - x,
                      min_int(high.y + 1, level->height) - y};
}

int resizable_thing(const EditorScreen *screen) {
    const Editor *editor = screen->editor;
    const int index = selection_count(editor) == 1 ? selection_first(editor) : NO_THING;
    const Kind *kind = index == NO_THING ? NULL : editor->parsed->things.items[index].kind;
    const bool sized = kind && (kind_takes(kind, PROPERTY_W) || kind_takes(kind, PROPERTY_R));
    return sized && screen->tool == TOOL_SELECT && editor->parsed->region.width == 0 ? index
                                                                                     : NO_THING;
}

static void drag_edge(float *low, float *high, float handle, float to, float least) {
    if (handle < 0)
        *low = min_float(to, *high - least);
    if (handle > 0)
        *high = max_float(to, *low + least);
}

Aabb pointer_resized(const EditorScreen *screen) {
    const Drag *drag = &screen->drag;
    const Shape shape =
        thing_shape(screen->editor->schema, &screen->editor->parsed->things.items[drag->thing]);
    const float step = pointer_step(screen), least = TILE / 8;
    Aabb box = shape_bounds(&shape);
    if (!drag->moved)
        return box;
    if (shape.type == SHAPE_CIRCLE) {
        const Vec2 out = snapped(vec2_sub(pointer_point(screen), shape.center), step / 4);
        const float radius = max_float(max_float(fabsf(out.x), fabsf(out.y)) * TILE, least);
        return aabb_grown((Aabb){shape.center, shape.center}, radius);
    }
    const Vec2 to = vec2_scale(snapped(pointer_point(screen), step), TILE);
    drag_edge(&box.min.x, &box.max.x, drag->handle.x, to.x, least);
    drag_edge(&box.min.y, &box.max.y, drag->handle.y, to.y, least);
    return box;
}
