// Adds single things to [objects], each with whatever its kind cannot do without.
#include "editor/batch.h"
#include "editor/names.h"
#include "editor/paint.h"
#include "level/format/points.h"

#define FIRST_LANE 3.0f // tiles

static bool is_added_at(const Batch *batch, const Thing *thing) {
    const Schema *schema = batch->editor->schema;
    for (int i = 0; i < batch->added.count; i++) {
        const Thing *other = &batch->added.items[i];
        if (other->kind == thing->kind &&
            vec2_distance(thing_center(schema, other), thing_center(schema, thing)) < 0.01f)
            return true;
    }
    return false;
}

// A short path from the thing's centre, for the author to drag into shape.
static Thing lane_from(Batch *batch, const Thing *thing) {
    const Schema *schema = batch->editor->schema;
    const Vec2 from = thing_center(schema, thing);
    Thing lane = {.kind = schema_kind_of(schema, &(LevelObject){.class = OBJECT_PATH})};
    Text text = {0};
    points_write(&(PointList){{from, {from.x + FIRST_LANE, from.y}}, 2}, &text);
    LIST_PUSH(&batch->strings, text.data);
    thing_set_text(&lane, PROPERTY_POINTS, text.data);
    return lane;
}

static const char *add_named(Batch *batch, NameMaker *names, Thing *thing) {
    if (thing_lacks(thing, PROPERTY_NAME))
        thing_set_text(thing, PROPERTY_NAME, name_maker_next(names, thing->kind->name, 1));
    batch_add(batch, thing);
    return thing->settings[PROPERTY_NAME].text;
}

bool paint_add(Editor *editor, const Thing *thing) {
    const Images images = brush_images(editor, thing);
    NameMaker names = name_maker_create(editor->parsed->level);
    Batch batch = batch_begin(editor);
    if (thing->kind->class == OBJECT_START)
        batch_remove_starts(&batch);
    for (int i = 0; i < images.count; i++) {
        Thing image = thing_lacks(thing, PROPERTY_POINTS) ? lane_from(&batch, thing) : *thing;
        if (i > 0)
            thing_transform(editor->schema, &image, images.items[i], &batch.strings);
        if (is_added_at(&batch, &image))
            continue;
        if (thing_lacks(&image, PROPERTY_PATH)) {
            Thing lane = lane_from(&batch, thing);
            thing_transform(editor->schema, &lane, images.items[i], &batch.strings);
            thing_set_text(&image, PROPERTY_PATH, add_named(&batch, &names, &lane));
        }
        add_named(&batch, &names, &image);
    }
    const bool changed = batch_commit(&batch, true);
    name_maker_free(&names);
    return changed;
}

Thing brush_at(const Editor *editor, const Thing *brush, Vec2 at) {
    Thing thing = *brush;
    if (thing.kind->class == OBJECT_WALL)
        at = vec2_sub(at, vec2_scale(thing_shape(editor->schema, brush).half, 1 / TILE));
    thing_set(&thing, PROPERTY_X, at.x);
    thing_set(&thing, PROPERTY_Y, at.y);
    return thing;
}

bool paint_place(Editor *editor, const Thing *brush, Vec2 at) {
    if (!brush->kind)
        return paint_cells(editor, brush, &(MapCell){floor_int(at.x), floor_int(at.y)}, 1);
    const Thing thing = brush_at(editor, brush, at);
    return paint_add(editor, &thing);
}
