#include "editor/paint.h"

#include "editor/batch.h"
#include "editor/names.h"
#include "level/format/points.h"

Thing brush_for(const Editor *editor, const Kind *kind) {
    Thing brush = {.kind = kind};
    const PropertySet required = kind ? kind->required : 0;
    if (required & PROPERTY_BIT(PROPERTY_WEAPON))
        thing_set(&brush, PROPERTY_WEAPON, (float)(editor->schema->defs->weapon_count > 1));
    if (required & PROPERTY_BIT(PROPERTY_ENEMY))
        thing_set(&brush, PROPERTY_ENEMY, 0);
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
    return brush->kind && (brush->kind->class >= OBJECT_AREA || thing_lacks(brush, PROPERTY_PATH));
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

static bool is_start(const Thing *brush) {
    return brush->kind && brush->kind->class == OBJECT_START;
}

// The cell's index in the map, or -1.
static int index_of(const Blueprint *map, MapCell cell) {
    const bool inside = cell.x >= 0 && cell.y >= 0 && cell.x < map->width && cell.y < map->height;
    return inside ? cell.y * map->width + cell.x : -1;
}

// Paints the cells and their images, and returns which tiles that covered. Where a cell is an image
// too, as on the axis, the brush stays as it is. The caller frees the result.
static bool *set_cells(Batch *batch, const Thing *brush, const MapCell *cells, int count) {
    const Blueprint *map = &batch->editor->parsed->blueprint;
    const Images images = brush_images(batch->editor, brush);
    bool *covered = NEW_ARRAY(bool, map->width * map->height);
    for (int image = 0; image < images.count; image++) {
        Thing turned = *brush;
        if (brush->kind)
            symbol_orient(map->schema, &turned, images.items[image].orientation);
        uint32_t character = brush->kind ? 0 : batch->floor;
        for (int i = 0; i < count; i++) {
            const MapCell cell = transform_cell(images.items[image], cells[i]);
            if (index_of(map, cell) < 0 || covered[index_of(map, cell)])
                continue;
            covered[index_of(map, cell)] = true;
            character = character ? character : batch_symbol(batch, &turned);
            batch_paint_tile(batch, cell.x, cell.y, character);
        }
    }
    return covered;
}

Images brush_images(const Editor *editor, const Thing *brush) {
    return symmetry_images(is_start(brush) ? (Symmetry){0} : editor->symmetry,
                           &editor->parsed->blueprint);
}

bool paint_cells(Editor *editor, const Thing *brush, const MapCell *cells, int count) {
    Batch batch = batch_begin(editor);
    if (is_start(brush) && count > 0) {
        cells += count - 1;
        count = batch_tile(&batch, cells->x, cells->y) ? 1 : 0;
        if (count > 0)
            batch_remove_starts(&batch);
    }
    free(set_cells(&batch, brush, cells, count));
    return batch_commit(&batch, false);
}

// Only a stroke that meets nothing else takes a path, so that its follower can be erased alone.
static void erase_paths(Batch *batch, const bool *covered) {
    const ParsedLevel *parsed = batch->editor->parsed;
    for (int i = parsed->map_things; i < parsed->things.count; i++) {
        if (!thing_has(&parsed->things.items[i], PROPERTY_POINTS))
            continue;
        const PointList points = points_of(parsed->things.items[i].settings[PROPERTY_POINTS].text);
        for (const Vec2 *at = points.items; at < points.items + points.count; at++) {
            const int tile =
                index_of(&parsed->blueprint, (MapCell){floor_int(at->x), floor_int(at->y)});
            if (tile >= 0 && covered[tile])
                batch_remove(batch, i);
        }
    }
}

bool paint_erase(Editor *editor, const MapCell *cells, int count) {
    const ParsedLevel *parsed = editor->parsed;
    Batch batch = batch_begin(editor);
    bool *covered = set_cells(&batch, &(Thing){0}, cells, count);
    for (int i = parsed->map_things; i < parsed->things.count; i++) {
        const Thing *thing = &parsed->things.items[i];
        const Vec2 center = thing_center(editor->schema, thing);
        const MapCell cell = {floor_int(center.x), floor_int(center.y)};
        const int tile = index_of(&parsed->blueprint, cell);
        bool hit = tile >= 0 && covered[tile];
        for (int j = 0; tile < 0 && j < count; j++) // it lies outside the map
            hit |= cell.x == cells[j].x && cell.y == cells[j].y;
        if (hit && !is_start(thing) && !thing_has(thing, PROPERTY_POINTS))
            batch_remove(&batch, i);
    }
    if (!batch_changes_anything(&batch))
        erase_paths(&batch, covered);
    free(covered);
    return batch_commit(&batch, false);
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
    const uint32_t tile = index_of(map, cell) < 0 ? 0 : map->tiles[index_of(map, cell)];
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
