// Where the pointer is on the map, and what the drag in progress spans.
#include "app/editor/bench.h"

bool pointer_is_on_map(const Bench *bench) {
    return aabb_overlap(bench->viewport, (Aabb){bench->pointer, bench->pointer}) &&
           bench->question == ASK_NOTHING;
}

Vec2 pointer_point(const Bench *bench) {
    return lens_from_pixel(bench->lens, bench->pointer);
}

static MapCell cell_at(Vec2 point) {
    return (MapCell){floor_int(point.x / TILE), floor_int(point.y / TILE)};
}

MapCell pointer_cell(const Bench *bench) {
    return cell_at(pointer_point(bench));
}

int pointer_thing(const Bench *bench) {
    return selection_pick(bench->editor, pointer_point(bench), CLICK_SLACK * map_pixel(bench));
}

// Of the snap, in tiles.
static float pointer_step(const Bench *bench) {
    return 1 / (float)(1 << bench->snap);
}

static Vec2 snapped(Vec2 point, float step) {
    return vec2((float)round_int(point.x / TILE / step) * step,
                (float)round_int(point.y / TILE / step) * step);
}

Vec2 pointer_snapped(const Bench *bench) {
    const MapCell cell = pointer_cell(bench);
    const Vec2 at = bench->snap == 0 ? vec2((float)cell.x + 0.5f, (float)cell.y + 0.5f)
                                     : snapped(pointer_point(bench), pointer_step(bench));
    const Level *level = bench->editor->now->level;
    return vec2(clamp_float(at.x, 0, (float)level->width),
                clamp_float(at.y, 0, (float)level->height));
}

Vec2 pointer_offset(const Bench *bench) {
    const float step = bench->editor->now->region.width > 0 ? 1 : pointer_step(bench);
    return bench->drag.moved ? snapped(vec2_sub(pointer_point(bench), bench->drag.from), step)
                             : vec2(0, 0);
}

Aabb box_between(Vec2 a, Vec2 b) {
    return (Aabb){{min_float(a.x, b.x), min_float(a.y, b.y)},
                  {max_float(a.x, b.x), max_float(a.y, b.y)}};
}

TileRect pointer_rect(const Bench *bench) {
    const Level *level = bench->editor->now->level;
    const Aabb box = box_between(bench->drag.from, pointer_point(bench));
    const MapCell low = cell_at(box.min), high = cell_at(box.max);
    const int x = max_int(low.x, 0), y = max_int(low.y, 0);
    return (TileRect){x, y, min_int(high.x + 1, level->width) - x,
                      min_int(high.y + 1, level->height) - y};
}

int bench_resizable(const Bench *bench) {
    const Editor *editor = bench->editor;
    const int index = selection_count(editor) == 1 ? selection_first(editor) : NO_THING;
    const Kind *kind = index == NO_THING ? NULL : editor->now->things.items[index].kind;
    const bool sized = kind && (kind_takes(kind, PROPERTY_W) || kind_takes(kind, PROPERTY_R));
    return sized && bench->tool == TOOL_SELECT && editor->now->region.width == 0 ? index : NO_THING;
}

static void drag_edge(float *low, float *high, float handle, float to, float least) {
    if (handle < 0)
        *low = min_float(to, *high - least);
    if (handle > 0)
        *high = max_float(to, *low + least);
}

Aabb pointer_resized(const Bench *bench) {
    const Drag *drag = &bench->drag;
    const Shape shape =
        thing_shape(bench->editor->schema, &bench->editor->now->things.items[drag->thing]);
    const float step = pointer_step(bench), least = TILE / 8;
    Aabb box = shape_bounds(&shape);
    if (!drag->moved)
        return box;
    if (shape.type == SHAPE_CIRCLE) {
        const Vec2 out = snapped(vec2_sub(pointer_point(bench), shape.center), step / 4);
        const float radius = max_float(max_float(fabsf(out.x), fabsf(out.y)) * TILE, least);
        return aabb_grown((Aabb){shape.center, shape.center}, radius);
    }
    const Vec2 to = vec2_scale(snapped(pointer_point(bench), step), TILE);
    drag_edge(&box.min.x, &box.max.x, drag->handle.x, to.x, least);
    drag_edge(&box.min.y, &box.max.y, drag->handle.y, to.y, least);
    return box;
}
