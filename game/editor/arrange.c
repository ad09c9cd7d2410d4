#include "editor/arrange.h"

#include "editor/batch.h"
#include "editor/fragment.h"

static bool is_whole(Vec2 v) {
    return v.x == (float)round_int(v.x) && v.y == (float)round_int(v.y);
}

// Moves a thing's map characters. False, with nothing changed, unless they all land on bare floor.
static bool move_in_map(Batch *batch, int index, Transform transform) {
    const Blueprint *map = &batch->editor->parsed->blueprint;
    const TileRect from = parsed_level_tiles_of(batch->editor->parsed, index);
    const TileRect to = transform_tiles(transform, from);
    uint32_t character = map->tiles[from.y * map->width + from.x];
    Thing symbol = blueprint_symbol(map, character)->thing;
    if (!is_whole(transform.shift) || !symbol_orient(map->schema, &symbol, transform.orientation))
        return false;
    for (int i = 0; i < to.width * to.height; i++) {
        const Symbol *there =
            blueprint_symbol(map, batch_tile(batch, to.x + i % to.width, to.y + i / to.width));
        if (!there || there->thing.kind)
            return false;
    }
    if (!orientation_is_upright(transform.orientation))
        character = batch_symbol(batch, &symbol);
    for (int i = 0; i < to.width * to.height; i++)
        batch_choose_tile(batch, (MapCell){to.x + i % to.width, to.y + i / to.width}, character);
    return true;
}

static void move_walls(Batch *batch, Transform transform) {
    const Blueprint *map = &batch->editor->parsed->blueprint;
    const TileRect region = batch->editor->parsed->region;
    batch_clear_region(batch);
    for (int y = region.y; y < region.y + region.height; y++) {
        for (int x = region.x; x < region.x + region.width; x++) {
            const uint32_t tile = map->tiles[y * map->width + x];
            batch_lay_tile(batch, transform_cell(transform, (MapCell){x, y}),
                           blueprint_is_wall(map, tile) ? tile : 0);
        }
    }
}

static void move_selection(Editor *editor, Transform transform) {
    const ParsedLevel *parsed = editor->parsed;
    const TileRect region = parsed->region;
    if (orientation_is_upright(transform.orientation) && vec2_is_zero(transform.shift))
        return;
    Batch batch = batch_begin(editor);
    for (int i = 0; i < parsed->map_things; i++)
        if (parsed->selected[i])
            batch_remove(&batch, i);
    move_walls(&batch, transform);
    for (int i = 0; i < parsed->things.count; i++) {
        if (!parsed->selected[i] || (i < parsed->map_things && move_in_map(&batch, i, transform)))
            continue;
        Thing thing = parsed->things.items[i];
        thing_transform(editor->schema, &thing, transform, &batch.strings);
        if (i < parsed->map_things)
            batch_add(&batch, &thing);
        else
            batch_change(&batch, i, &thing);
    }
    batch_commit(&batch, true);
    if (region.width > 0)
        selection_set_region(editor, transform_tiles(transform, region));
}

static bool is_floating(const Editor *editor) {
    const Floating *floating = &editor->floating;
    return floating->revision > 0 && floating->revision == editor->revision &&
           selection_mark_matches(&floating->left, editor->parsed);
}

static void start_floating(Editor *editor) {
    Floating *floating = &editor->floating;
    text_clear(&floating->base);
    text_add_bytes(&floating->base, editor->bytes.data, editor->bytes.length);
    text_clear(&floating->pasted);
    selection_mark(&floating->taken, editor->parsed);
    floating->bounds = selection_bounds(editor);
    floating->transform = (Transform){0};
}

static void paste_floating(Editor *editor, bool first_time) {
    Floating *floating = &editor->floating;
    Fragment fragment;
    fragment_read(&fragment, "clipboard", &floating->pasted, editor->schema);
    floating->bounds = tiles_bounds(fragment.tiles);
    if (!fragment_place(editor, &fragment, floating->transform, PLACE_PASTE) && !first_time) {
        selection_clear(editor); // its walls match those under it
        selection_set_region(editor, transform_tiles(floating->transform, fragment.tiles));
    }
    if (first_time && editor->refusal.length == 0)
        text_add(&editor->refusal, text_string(&fragment.problem));
    fragment_free(&fragment);
}

// Only walls can cover anything, so a selection without them is put down for good. That also spares
// a large one from being read twice at each nudge.
static void finish_step(Editor *editor) {
    editor->floating.revision = editor->parsed->region.width > 0 ? editor->revision : 0;
    selection_mark(&editor->floating.left, editor->parsed);
    if (editor->floating.revision == 0)
        text_free(&editor->floating.base);
    editor_end_group(editor);
}

// Goes back to the level before the first move, and makes all the moves at once.
static bool move_floating(Editor *editor, Transform step) {
    Floating *floating = &editor->floating;
    const int revision = editor->revision, done = editor->history.done;
    const size_t refusal = editor->refusal.length;
    editor_begin_group(editor);
    if (!is_floating(editor))
        start_floating(editor);
    floating->transform = transform_then(floating->transform, step);
    editor_trim_retired(editor);
    editor_replace(editor, &floating->base);
    editor_trim_retired(editor);
    selection_mark_restore(&floating->taken, editor->parsed);
    if (floating->pasted.length > 0)
        paste_floating(editor, false);
    else
        move_selection(editor, floating->transform);
    const bool refused = editor->refusal.length > refusal;
    if (refused && editor->history.done > done)
        editor_discard_step(editor);
    finish_step(editor);
    if (refused)
        floating->revision = 0;
    return !refused && editor->revision != revision;
}

bool selection_move(Editor *editor, Vec2 offset) {
    if (editor->parsed->region.width > 0)
        offset = vec2((float)round_int(offset.x), (float)round_int(offset.y));
    return !vec2_is_zero(offset) && !selection_is_empty(editor) &&
           move_floating(editor, transform_shift(offset));
}

// A floating selection may reach beyond the map.
static Aabb whole_bounds(const Editor *editor) {
    const Floating *floating = &editor->floating;
    return is_floating(editor) ? transform_box(floating->transform, floating->bounds)
                               : selection_bounds(editor);
}

bool selection_has_room(const Editor *editor, Orientation orientation) {
    const Blueprint *map = &editor->parsed->blueprint;
    const Aabb box = whole_bounds(editor);
    return !orientation.swap || editor->parsed->region.width == 0 ||
           (box.max.x - box.min.x <= (float)map->height &&
            box.max.y - box.min.y <= (float)map->width);
}

// The whole tiles by which a stretch must slide to lie within the map.
static float slide_into(float low, float high, int size) {
    if (high - low > (float)size)
        return 0;
    return low < 0 ? ceilf(-low) : min_float(floorf((float)size - high), 0);
}

bool selection_orient(Editor *editor, Orientation orientation) {
    if (selection_is_empty(editor) || !selection_has_room(editor, orientation))
        return false;
    const Blueprint *map = &editor->parsed->blueprint;
    const Aabb before = whole_bounds(editor);
    Transform step = transform_in_place(orientation, before);
    const Aabb after = transform_box(step, before);
    if (orientation.swap)
        step.shift = vec2_add(step.shift, vec2(slide_into(after.min.x, after.max.x, map->width),
                                               slide_into(after.min.y, after.max.y, map->height)));
    return move_floating(editor, step);
}

bool selection_paste(Editor *editor, const char *clipboard, MapCell corner) {
    const int done = editor->history.done;
    editor_begin_group(editor);
    start_floating(editor);
    text_add(&editor->floating.pasted, clipboard);
    editor->floating.transform = transform_shift(vec2((float)corner.x, (float)corner.y));
    paste_floating(editor, true);
    finish_step(editor);
    if (editor->history.done == done)
        editor->floating.revision = 0;
    return editor->history.done != done;
}

bool selection_keep_walls(Editor *editor, bool keeps_walls) {
    editor->keeps_walls = keeps_walls;
    return is_floating(editor) && move_floating(editor, (Transform){0});
}
