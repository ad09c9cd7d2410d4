#include "editor/paint.h"

#include "editor/batch.h"
#include "editor/names.h"

Thing brush_for(const Editor *editor, const Kind *kind) {
    Thing brush = {.kind = kind};
    const PropertySet required = kind ? kind->required : 0;
    if (required & PROPERTY_BIT(PROPERTY_WEAPON))
        thing_set(&brush, PROPERTY_WEAPON, (float)(editor->schema->defs->weapon_count > 1));
    if (required & PROPERTY_BIT(PROPERTY_TEXT))
        thing_set_text(&brush, PROPERTY_TEXT, "{move}");
    if (required & PROPERTY_BIT(PROPERTY_DECOR))
        thing_set_text(&brush, PROPERTY_DECOR, "arrow");
    return brush;
}

Thing brush_renewed(const Editor *editor, const Thing *brush) {
    const Kind *kind = brush->kind ? schema_find_kind(editor->schema, brush->kind->name) : NULL;
    if (kind == brush->kind)
        return *brush;
    return brush_for(editor, kind ? kind : schema_find_kind(editor->schema, "wall"));
}

bool brush_is_overlay(const Thing *brush) {
    return brush->kind && brush->kind->class >= OBJECT_AREA;
}

void cells_add_line(MapCellList *cells, MapCell from, MapCell to) {
    const int across = abs(to.x - from.x), down = abs(to.y - from.y);
    const MapCell step = {to.x < from.x ? -1 : 1, to.y < from.y ? -1 : 1};
    for (int x = 0, y = 0; x < across || y < down;) {
        if (y == down || (x < across && (2L * x + 1) * down < (2L * y + 1) * across))
            x++;
        else
            y++;
        LIST_PUSH(cells, (MapCell){from.x + x * step.x, from.y + y * step.y});
    }
}

static void remove_start(Batch *batch) {
    const ThingList *things = &batch->editor->parsed->things;
    for (int i = 0; i < things->count; i++)
        if (things->items[i].kind->class == OBJECT_START)
            batch_remove(batch, i);
}

static bool is_start(const Thing *brush) {
    return brush->kind && brush->kind->class == OBJECT_START;
}

static bool holds_start(const Batch *batch, MapCell cell) {
    const Symbol *symbol =
        blueprint_symbol(&batch->editor->parsed->blueprint, batch_tile(batch, cell.x, cell.y));
    return symbol && is_start(&symbol->thing);
}

// Painting never covers the start, which every level needs.
static void set_cells(Batch *batch, uint32_t character, const MapCell *cells, int count) {
    for (int i = 0; i < count; i++) {
        const bool blank = character == '.' && batch_tile(batch, cells[i].x, cells[i].y) == ' ';
        if (!blank && !holds_start(batch, cells[i]))
            batch_set_tile(batch, cells[i].x, cells[i].y, character);
    }
}

bool paint_cells(Editor *editor, const Thing *brush, const MapCell *cells, int count) {
    Batch batch = batch_begin(editor);
    if (is_start(brush) && count > 0) {
        cells += count - 1;
        count = batch_tile(&batch, cells->x, cells->y) ? 1 : 0;
        if (count > 0)
            remove_start(&batch);
    }
    set_cells(&batch, batch_symbol(&batch, brush), cells, count);
    return batch_commit(&batch, false);
}

bool paint_erase(Editor *editor, const MapCell *cells, int count) {
    const ParsedLevel *parsed = editor->parsed;
    Batch batch = batch_begin(editor);
    set_cells(&batch, batch_floor(&batch), cells, count);
    for (int i = parsed->map_things; i < parsed->things.count; i++) {
        const Vec2 center = thing_shape(editor->schema, &parsed->things.items[i]).center;
        for (int j = 0; j < count && !is_start(&parsed->things.items[i]); j++)
            if (floor_int(center.x / TILE) == cells[j].x &&
                floor_int(center.y / TILE) == cells[j].y)
                batch_remove(&batch, i);
    }
    return batch_commit(&batch, false);
}

bool paint_place(Editor *editor, const Thing *brush, Vec2 at) {
    if (!brush->kind)
        return paint_cells(editor, brush, &(MapCell){floor_int(at.x), floor_int(at.y)}, 1);
    Thing thing = *brush;
    if (thing.kind->class == OBJECT_WALL)
        at = vec2_sub(at, vec2_scale(thing_shape(editor->schema, brush).half, 1 / TILE));
    thing_set(&thing, PROPERTY_X, at.x);
    thing_set(&thing, PROPERTY_Y, at.y);
    if ((thing.kind->required & ~thing.given) & PROPERTY_BIT(PROPERTY_NAME))
        thing_set_text(&thing, PROPERTY_NAME, editor_new_name(editor, thing.kind->name));
    Batch batch = batch_begin(editor);
    if (is_start(brush))
        remove_start(&batch);
    batch_add(&batch, &thing);
    return batch_commit(&batch, true);
}

static bool place_over(Editor *editor, const Thing *brush, TileRect rect) {
    Thing sized = *brush;
    const Vec2 size = {(float)rect.width, (float)rect.height};
    if (rect.width * rect.height > 1 && kind_takes(brush->kind, PROPERTY_W)) {
        thing_set(&sized, PROPERTY_W, size.x);
        thing_set(&sized, PROPERTY_H, size.y);
    } else if (rect.width * rect.height > 1 && kind_takes(brush->kind, PROPERTY_R)) {
        thing_set(
            &sized, PROPERTY_R,
            min_float(max_float(size.x, size.y) / 2, editor->schema->properties[PROPERTY_R].max));
    }
    return paint_place(editor, &sized,
                       vec2((float)rect.x + size.x / 2, (float)rect.y + size.y / 2));
}

bool paint_rect(Editor *editor, const Thing *brush, TileRect rect, bool outline) {
    if (brush_is_overlay(brush))
        return place_over(editor, brush, rect);
    MapCellList cells = {0};
    for (int y = 0; y < rect.height; y++)
        for (int x = 0; x < rect.width; x++)
            if (!outline || x == 0 || y == 0 || x == rect.width - 1 || y == rect.height - 1)
                LIST_PUSH(&cells, (MapCell){rect.x + x, rect.y + y});
    const bool changed = paint_cells(editor, brush, cells.items, cells.count);
    free(cells.items);
    return changed;
}

static uint32_t plain_tile(const Blueprint *map, MapCell cell) {
    if (cell.x < 0 || cell.y < 0 || cell.x >= map->width || cell.y >= map->height)
        return 0;
    const uint32_t tile = map->tiles[cell.y * map->width + cell.x];
    return tile == ' ' ? '.' : tile;
}

bool paint_fill(Editor *editor, const Thing *brush, MapCell from) {
    const Blueprint *map = &editor->parsed->blueprint;
    const uint32_t filled = plain_tile(map, from);
    if (!filled || brush_is_overlay(brush) || is_start(brush))
        return filled && paint_rect(editor, brush, (TileRect){from.x, from.y, 1, 1}, false);
    bool *seen = NEW_ARRAY(bool, map->width * map->height);
    MapCellList cells = {0};
    LIST_PUSH(&cells, from);
    for (int i = 0; i < cells.count; i++) {
        const MapCell at = cells.items[i];
        const MapCell around[] = {
            {at.x - 1, at.y}, {at.x + 1, at.y}, {at.x, at.y - 1}, {at.x, at.y + 1}};
        for (const MapCell *next = around; next < around + COUNT_OF(around); next++) {
            if (plain_tile(map, *next) != filled || seen[next->y * map->width + next->x])
                continue;
            seen[next->y * map->width + next->x] = true;
            LIST_PUSH(&cells, *next);
        }
    }
    const bool changed = paint_cells(editor, brush, cells.items, cells.count);
    free(cells.items);
    free(seen);
    return changed;
}

static bool is_all_wall(const Blueprint *map, int first, int stride, int count) {
    while (count > 0 && blueprint_is_wall(map, map->tiles[first + (count - 1) * stride]))
        count--;
    return count == 0;
}

// One axis of a map that is being resized.
typedef struct {
    int old_size, size, shift;
    bool low_border, high_border;
} ResizeAxis;

// Which old row or column the new one copies, or -1.
static int source_of(ResizeAxis axis, int at) {
    const int old = at - axis.shift, last = axis.old_size - 1;
    if (at == 0 && axis.low_border)
        return 0;
    if (at == axis.size - 1 && axis.high_border)
        return last;
    return old < axis.low_border || old > last - axis.high_border ? -1 : old;
}

static bool is_border(ResizeAxis axis, int at) {
    return (at == 0 && axis.low_border) || (at == axis.size - 1 && axis.high_border);
}

static void shift_objects(ParsedLevel *parsed, Vec2 shift) {
    const LevelField *range = &parsed->blueprint.schema->properties[PROPERTY_X];
    for (int i = parsed->map_things; i < parsed->things.count && !vec2_is_zero(shift); i++) {
        Thing thing = parsed->things.items[i];
        thing_set(&thing, PROPERTY_X,
                  clamp_float(thing.settings[PROPERTY_X].number + shift.x, range->min, range->max));
        thing_set(&thing, PROPERTY_Y,
                  clamp_float(thing.settings[PROPERTY_Y].number + shift.y, range->min, range->max));
        edit_thing(&parsed->document, parsed->blueprint.schema, &thing);
    }
}

bool paint_resize_map(Editor *editor, Margins margins) {
    ParsedLevel *parsed = editor->parsed;
    const Blueprint *map = &parsed->blueprint;
    const int old_width = map->width, old_height = map->height;
    const int width = max_int(old_width, 1) + margins.left + margins.right;
    const int height = max_int(old_height, 1) + margins.top + margins.bottom;
    if (min_int(width, height) < 1 || max_int(width, height) > LEVEL_MAX_SIDE)
        return false;
    const bool framed = old_width > 2 && old_height > 2;
    const ResizeAxis across = {old_width, width, margins.left,
                               framed && is_all_wall(map, 0, old_width, old_height),
                               framed && is_all_wall(map, old_width - 1, old_width, old_height)};
    const ResizeAxis down = {
        old_height, height, margins.top, framed && is_all_wall(map, 0, 1, old_width),
        framed && is_all_wall(map, (old_height - 1) * old_width, 1, old_width)};
    uint32_t *tiles = NEW_ARRAY(uint32_t, width * height);
    for (int i = 0; i < width * height; i++) {
        const int x = source_of(across, i % width), y = source_of(down, i / width);
        const bool kept =
            (x >= 0 && y >= 0) || is_border(across, i % width) || is_border(down, i / width);
        tiles[i] = kept ? map->tiles[max_int(y, 0) * old_width + max_int(x, 0)] : '.';
    }
    shift_objects(parsed, vec2((float)margins.left, (float)margins.top));
    edit_map(&parsed->document, map, tiles, width, height);
    free(tiles);
    return editor_commit(editor);
}
