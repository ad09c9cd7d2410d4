#include "editor/selection.h"

#include "collision/contact.h"
#include "editor/batch.h"

int selection_pick(const Editor *editor, Vec2 point, float slack) {
    const ThingList *things = &editor->parsed->things;
    int best = NO_THING;
    float least = INFINITY;
    for (int i = 0; i < things->count; i++) {
        Shape shape = thing_shape(editor->schema, &things->items[i]);
        if (things->items[i].kind->class == OBJECT_LIGHT)
            shape.half = vec2(TILE / 3, TILE / 3);
        const float size = shape.half.x * shape.half.y;
        if (size <= least && vec2_distance(shape_nearest(&shape, point), point) <= slack) {
            least = size;
            best = i;
        }
    }
    return best;
}

void selection_clear(Editor *editor) {
    editor_select_like(editor, NULL, 0);
    editor->parsed->region = (TileRect){0};
}

void selection_add_box(Editor *editor, Aabb box, bool walls) {
    ParsedLevel *parsed = editor->parsed;
    const int left = max_int(floor_int(box.min.x / TILE), 0),
              top = max_int(floor_int(box.min.y / TILE), 0);
    const int right = min_int(floor_int(box.max.x / TILE) + 1, parsed->blueprint.width);
    const int bottom = min_int(floor_int(box.max.y / TILE) + 1, parsed->blueprint.height);
    if (walls && right > left && bottom > top) {
        parsed->region = (TileRect){left, top, right - left, bottom - top};
        box = (Aabb){{(float)left * TILE, (float)top * TILE},
                     {(float)right * TILE, (float)bottom * TILE}};
    }
    for (int i = 0; i < parsed->things.count; i++) {
        const Vec2 center = thing_shape(editor->schema, &parsed->things.items[i]).center;
        parsed->selected[i] |= aabb_overlap(box, aabb_of_point(center));
    }
}

int selection_count(const Editor *editor) {
    int count = 0;
    for (int i = 0; i < editor->parsed->things.count; i++)
        count += editor->parsed->selected[i];
    return count;
}

int selection_first(const Editor *editor) {
    for (int i = 0; i < editor->parsed->things.count; i++)
        if (editor->parsed->selected[i])
            return i;
    return NO_THING;
}

bool selection_is_empty(const Editor *editor) {
    return selection_first(editor) == NO_THING && editor->parsed->region.width == 0;
}

// Clamps the number to the property's range, and rounds off the error that sums of decimals gather.
static void set_rounded(const Schema *schema, Thing *thing, Property property, float number) {
    const LevelField *field = &schema->properties[property];
    const float rounded = (float)round_int(number * 1000) / 1000;
    const bool exact = number * TILE * 2 == (float)round_int(number * TILE * 2);
    thing_set(thing, property, clamp_float(exact ? number : rounded, field->min, field->max));
}

static Thing moved(const Schema *schema, Thing thing, Vec2 offset) {
    set_rounded(schema, &thing, PROPERTY_X, thing.settings[PROPERTY_X].number + offset.x);
    set_rounded(schema, &thing, PROPERTY_Y, thing.settings[PROPERTY_Y].number + offset.y);
    return thing;
}

// Writes each wall of the region, moved by `shift`: as it is, or for `as_floor` as floor.
static void stamp_walls(Batch *batch, MapCell shift, bool as_floor) {
    const ParsedLevel *parsed = batch->editor->parsed;
    const TileRect region = parsed->region;
    const uint32_t floor = batch_floor(batch);
    for (int y = region.y; y < region.y + region.height; y++) {
        for (int x = region.x; x < region.x + region.width; x++) {
            const uint32_t tile = parsed->blueprint.tiles[y * parsed->blueprint.width + x];
            if (blueprint_is_wall(&parsed->blueprint, tile))
                batch_set_tile(batch, x + shift.x, y + shift.y, as_floor ? floor : tile);
        }
    }
}

// Moves a thing's map characters. False, with nothing changed, unless they all land on bare floor.
static bool move_in_map(Batch *batch, int index, MapCell shift) {
    const Blueprint *map = &batch->editor->parsed->blueprint;
    const TileRect from = parsed_level_tiles_of(batch->editor->parsed, index);
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < from.width * from.height; i++) {
            const int x = from.x + shift.x + i % from.width, y = from.y + shift.y + i / from.width;
            const Symbol *there = blueprint_symbol(map, batch_tile(batch, x, y));
            if (pass == 0 && (!there || there->thing.kind))
                return false;
            if (pass == 1)
                batch_set_tile(batch, x, y, map->tiles[from.y * map->width + from.x]);
        }
    }
    return true;
}

// Selects the part of the rect that lies on the map.
static void select_region(Editor *editor, TileRect rect) {
    ParsedLevel *parsed = editor->parsed;
    const int left = max_int(rect.x, 0), top = max_int(rect.y, 0);
    const int width = min_int(rect.x + rect.width, parsed->blueprint.width) - left;
    const int height = min_int(rect.y + rect.height, parsed->blueprint.height) - top;
    parsed->region = width > 0 && height > 0 ? (TileRect){left, top, width, height} : (TileRect){0};
}

bool selection_move(Editor *editor, Vec2 offset) {
    const ParsedLevel *parsed = editor->parsed;
    const MapCell shift = {round_int(offset.x), round_int(offset.y)};
    const TileRect region = parsed->region;
    if (region.width > 0)
        offset = vec2((float)shift.x, (float)shift.y);
    if (vec2_is_zero(offset))
        return false;
    const bool whole = offset.x == (float)shift.x && offset.y == (float)shift.y;
    Batch batch = batch_begin(editor);
    for (int i = 0; i < parsed->map_things; i++)
        if (parsed->selected[i])
            batch_remove(&batch, i);
    stamp_walls(&batch, (MapCell){0}, true);
    stamp_walls(&batch, shift, false);
    for (int i = 0; i < parsed->things.count; i++) {
        if (!parsed->selected[i])
            continue;
        const Thing thing = moved(editor->schema, parsed->things.items[i], offset);
        if (i >= parsed->map_things)
            batch_change(&batch, i, &thing);
        else if (whole && move_in_map(&batch, i, shift))
            LIST_PUSH(&batch.touched, thing);
        else
            batch_add(&batch, &thing);
    }
    const bool changed = batch_commit(&batch, true);
    select_region(editor,
                  (TileRect){region.x + shift.x, region.y + shift.y, region.width, region.height});
    return changed;
}

bool selection_resize(Editor *editor, int index, Aabb box) {
    const Schema *schema = editor->schema;
    Thing thing = editor->parsed->things.items[index];
    const Vec2 size = vec2_scale(vec2_sub(box.max, box.min), 1 / TILE);
    const float anchor = thing.kind->class == OBJECT_WALL ? 0 : 0.5f;
    set_rounded(schema, &thing, PROPERTY_X, box.min.x / TILE + size.x * anchor);
    set_rounded(schema, &thing, PROPERTY_Y, box.min.y / TILE + size.y * anchor);
    if (kind_takes(thing.kind, PROPERTY_W)) {
        set_rounded(schema, &thing, PROPERTY_W, size.x);
        set_rounded(schema, &thing, PROPERTY_H, size.y);
    } else if (kind_takes(thing.kind, PROPERTY_R)) {
        set_rounded(schema, &thing, PROPERTY_R, size.x / 2);
    }
    Batch batch = batch_begin(editor);
    batch_change(&batch, index, &thing);
    return batch_commit(&batch, true);
}

bool selection_turn(Editor *editor, float degrees) {
    const ParsedLevel *parsed = editor->parsed;
    Batch batch = batch_begin(editor);
    for (int i = 0; i < parsed->things.count; i++) {
        Thing thing = parsed->things.items[i];
        if (!parsed->selected[i])
            continue;
        if (kind_takes(thing.kind, PROPERTY_FACING)) {
            const float facing = thing_get(editor->schema, &thing, PROPERTY_FACING).number;
            thing_set(&thing, PROPERTY_FACING, fmodf(facing + degrees + 720, 360));
        } else if (kind_takes(thing.kind, PROPERTY_W)) {
            const float width = thing_get(editor->schema, &thing, PROPERTY_W).number;
            thing_set(&thing, PROPERTY_W, thing_get(editor->schema, &thing, PROPERTY_H).number);
            thing_set(&thing, PROPERTY_H, width);
        } else {
            LIST_PUSH(&batch.touched, thing);
            continue;
        }
        batch_change(&batch, i, &thing);
    }
    return batch_commit(&batch, true);
}

bool selection_delete(Editor *editor) {
    const ParsedLevel *parsed = editor->parsed;
    int starts = 0;
    for (int i = 0; i < parsed->things.count; i++)
        starts += parsed->things.items[i].kind->class == OBJECT_START;
    Batch batch = batch_begin(editor);
    stamp_walls(&batch, (MapCell){0}, true);
    for (int i = 0; i < parsed->things.count; i++) // the last start is never deleted
        if (parsed->selected[i] &&
            (parsed->things.items[i].kind->class != OBJECT_START || --starts > 0))
            batch_remove(&batch, i);
    return batch_commit(&batch, true);
}

bool selection_set(Editor *editor, Property property, const Setting *setting) {
    const ParsedLevel *parsed = editor->parsed;
    Batch batch = batch_begin(editor);
    for (int i = 0; i < parsed->things.count; i++) {
        Thing thing = parsed->things.items[i];
        if (!parsed->selected[i])
            continue;
        const bool needed =
            property <= PROPERTY_Y || (thing.kind->required & PROPERTY_BIT(property));
        if (!kind_takes(thing.kind, property) ||
            (!setting && (needed || !thing_has(&thing, property)))) {
            LIST_PUSH(&batch.touched, thing);
            continue;
        }
        thing_unset(&thing, property);
        if (setting) {
            thing.settings[property] = *setting;
            thing.given |= PROPERTY_BIT(property);
        }
        batch_change(&batch, i, &thing);
    }
    return batch_commit(&batch, true);
}

MapCell selection_corner(const Editor *editor) {
    const ParsedLevel *parsed = editor->parsed;
    if (parsed->region.width > 0)
        return (MapCell){parsed->region.x, parsed->region.y};
    MapCell corner = {LEVEL_MAX_SIDE, LEVEL_MAX_SIDE};
    for (int i = 0; i < parsed->things.count; i++) {
        const Setting *settings = parsed->things.items[i].settings;
        if (parsed->selected[i])
            corner = (MapCell){min_int(corner.x, floor_int(settings[PROPERTY_X].number)),
                               min_int(corner.y, floor_int(settings[PROPERTY_Y].number))};
    }
    return corner;
}

void selection_copy(const Editor *editor, Text *clipboard) {
    const ParsedLevel *parsed = editor->parsed;
    const TileRect region = parsed->region;
    const MapCell corner = selection_corner(editor);
    text_add(clipboard, region.width > 0 ? "[map]\n" : "");
    for (int y = region.y; y < region.y + region.height; y++) {
        const uint32_t *row = &parsed->blueprint.tiles[y * parsed->blueprint.width];
        for (int x = region.x; x < region.x + region.width; x++)
            text_add(clipboard, blueprint_is_wall(&parsed->blueprint, row[x]) ? "#" : ".");
        text_add(clipboard, "\n");
    }
    text_add(clipboard, "[objects]\n");
    for (int i = 0; i < parsed->things.count; i++) {
        if (!parsed->selected[i])
            continue;
        const Thing thing = moved(editor->schema, parsed->things.items[i],
                                  vec2((float)-corner.x, (float)-corner.y));
        write_thing(editor->schema, &thing, clipboard);
        text_add(clipboard, "\n");
    }
}

static bool paste_blueprint(Editor *editor, const Blueprint *piece, MapCell corner) {
    Batch batch = batch_begin(editor);
    const uint32_t wall =
        batch_symbol(&batch, &(Thing){.kind = schema_find_kind(editor->schema, "wall")});
    for (int i = 0; i < piece->width * piece->height; i++)
        if (blueprint_is_wall(piece, piece->tiles[i]))
            batch_set_tile(&batch, corner.x + i % piece->width, corner.y + i / piece->width, wall);
    const ThingList things = blueprint_all_things(piece);
    for (int i = 0; i < things.count; i++) {
        const Thing thing =
            moved(editor->schema, things.items[i], vec2((float)corner.x, (float)corner.y));
        if (thing.kind->class != OBJECT_START)
            batch_add(&batch, &thing);
    }
    free(things.items);
    const bool changed = batch_commit(&batch, true);
    if (changed)
        select_region(editor, (TileRect){corner.x, corner.y, piece->width, piece->height});
    return changed;
}

bool selection_paste(Editor *editor, const char *clipboard, MapCell corner) {
    Text text = {0};
    text_format(&text, "[objects]\n%s", clipboard); // bare lines count as objects
    Diagnostics ignored = {0};
    Document document;
    Blueprint piece = {0};
    bool changed = false;
    if (document_parse(&document, "", text.data, text.length, &ignored)) {
        blueprint_read(&piece, &document, editor->schema, &ignored);
        changed = paste_blueprint(editor, &piece, corner);
    }
    blueprint_free(&piece);
    document_free(&document);
    diagnostics_free(&ignored);
    text_free(&text);
    return changed;
}
