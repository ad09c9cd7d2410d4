#include "editor/selection.h"

#include <string.h>

#include "collision/contact.h"
#include "editor/batch.h"
#include "editor/path_edit.h"
#include "editor/rename.h"

#define PATH_SIZE (4 * TILE * TILE) // it is picked before a room's area, and after what follows it

int selection_pick(const Editor *editor, Vec2 point, float slack) {
    const ThingList *things = &editor->parsed->things;
    int best = NO_THING;
    float least = INFINITY;
    for (int i = 0; i < things->count; i++) {
        Shape shape = thing_shape(editor->schema, &things->items[i]);
        if (things->items[i].kind->class == OBJECT_LIGHT)
            shape.half = vec2(TILE / 3, TILE / 3);
        const bool path = thing_is_path(&things->items[i]);
        const float size = path ? PATH_SIZE : shape.half.x * shape.half.y;
        const float distance =
            path ? path_spot_near(editor, i, vec2_scale(point, 1 / TILE), 0).distance * TILE
                 : vec2_distance(shape_nearest(&shape, point), point);
        if (size <= least && distance <= slack) {
            least = size;
            best = i;
        }
    }
    return best;
}

void selection_clear(Editor *editor) {
    parsed_level_select(editor->parsed, NULL, 0);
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

void selection_set_region(Editor *editor, TileRect rect) {
    ParsedLevel *parsed = editor->parsed;
    const int left = max_int(rect.x, 0), top = max_int(rect.y, 0);
    const int width = min_int(rect.x + rect.width, parsed->blueprint.width) - left;
    const int height = min_int(rect.y + rect.height, parsed->blueprint.height) - top;
    parsed->region = width > 0 && height > 0 ? (TileRect){left, top, width, height} : (TileRect){0};
}

void selection_add_named(Editor *editor, const char *name) {
    ParsedLevel *parsed = editor->parsed;
    for (int i = 0; i < parsed->things.count; i++)
        parsed->selected[i] |= thing_is_called(&parsed->things.items[i], name);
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

bool selection_resize(Editor *editor, int index, Aabb box) {
    const Schema *schema = editor->schema;
    Thing thing = editor->parsed->things.items[index];
    const Vec2 size = vec2_scale(vec2_sub(box.max, box.min), 1 / TILE);
    const float anchor = thing.kind->class == OBJECT_WALL ? 0 : 0.5f;
    thing_set_rounded(schema, &thing, PROPERTY_X, box.min.x / TILE + size.x * anchor);
    thing_set_rounded(schema, &thing, PROPERTY_Y, box.min.y / TILE + size.y * anchor);
    if (kind_takes(thing.kind, PROPERTY_W)) {
        thing_set_rounded(schema, &thing, PROPERTY_W, size.x);
        thing_set_rounded(schema, &thing, PROPERTY_H, size.y);
    } else if (kind_takes(thing.kind, PROPERTY_R)) {
        thing_set_rounded(schema, &thing, PROPERTY_R, size.x / 2);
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
        if (parsed->selected[i] && kind_takes(thing.kind, PROPERTY_FACING)) {
            const float facing = thing_get(editor->schema, &thing, PROPERTY_FACING).number;
            thing_set(&thing, PROPERTY_FACING, fmodf(facing + degrees + 720, 360));
            batch_change(&batch, i, &thing);
        } else if (parsed->selected[i]) {
            LIST_PUSH(&batch.touched, thing_key(&thing));
        }
    }
    return batch_commit(&batch, true);
}

bool selection_delete(Editor *editor) {
    const ParsedLevel *parsed = editor->parsed;
    int starts = 0;
    for (int i = 0; i < parsed->things.count; i++)
        starts += parsed->things.items[i].kind->class == OBJECT_START;
    Batch batch = batch_begin(editor);
    batch_clear_region(&batch);
    for (int i = 0; i < parsed->things.count; i++) // the last start is never deleted
        if (parsed->selected[i] &&
            (parsed->things.items[i].kind->class != OBJECT_START || --starts > 0))
            batch_remove(&batch, i);
    return batch_commit(&batch, true);
}

static bool has_text(const Thing *thing, Property property, const char *text) {
    const char *own = thing->settings[property].text;
    return own && text && strcmp(own, text) == 0;
}

static bool set_on_things(Editor *editor, Property property, const Setting *setting) {
    const ParsedLevel *parsed = editor->parsed;
    Batch batch = batch_begin(editor);
    for (int i = 0; i < parsed->things.count; i++) {
        Thing thing = parsed->things.items[i];
        if (!parsed->selected[i])
            continue;
        const bool needed =
            property <= PROPERTY_Y || (thing.kind->required & PROPERTY_BIT(property));
        if (!kind_takes(thing.kind, property) ||
            (setting ? has_text(&thing, property, setting->text)
                     : needed || !thing_has(&thing, property))) {
            LIST_PUSH(&batch.touched, thing_key(&thing));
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

bool selection_set(Editor *editor, Property property, const Setting *setting) {
    const int revision = editor->revision;
    editor_begin_group(editor);
    if (setting && property_gives_name(property))
        rename_links(editor, property, setting->text);
    set_on_things(editor, property, setting);
    editor_end_group(editor);
    return editor->revision != revision;
}

Aabb selection_bounds(const Editor *editor) {
    const ParsedLevel *parsed = editor->parsed;
    if (parsed->region.width > 0)
        return tiles_bounds(parsed->region);
    const int first = selection_first(editor);
    if (selection_count(editor) == 1 && first >= parsed->map_things)
        return thing_bounds(editor->schema, &parsed->things.items[first]);
    return tiles_bounds(things_tiles(editor->schema, &parsed->things, parsed->selected));
}

MapCell selection_corner(const Editor *editor) {
    const Vec2 corner = selection_bounds(editor).min;
    return (MapCell){floor_int(corner.x), floor_int(corner.y)};
}
