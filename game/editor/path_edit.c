#include "editor/path_edit.h"

#include <string.h>

#include "collision/contact.h"
#include "editor/batch.h"
#include "editor/link.h"
#include "editor/name_uses.h"

static PointList points_at(const Editor *editor, int index) {
    return points_of(editor->parsed->things.items[index].settings[PROPERTY_POINTS].text);
}

static bool is_loop(const Editor *editor, int index) {
    return editor->parsed->things.items[index].settings[PROPERTY_LOOP].number != 0;
}

static float distance_to_line(Vec2 at, Vec2 from, Vec2 to) {
    const Vec2 way = vec2_direction(from, to);
    const float along = clamp_float(vec2_dot(vec2_sub(at, from), way), 0, vec2_distance(from, to));
    return vec2_distance(at, vec2_add_scaled(from, way, along));
}

PathSpot path_spot_near(const Editor *editor, int index, Vec2 at, float slack) {
    const PointList points = points_at(editor, index);
    PathSpot corner = {index, 0, false, INFINITY}, line = {index, 0, true, INFINITY};
    for (int i = 0; i < points.count; i++) {
        const float distance = vec2_distance(at, points.items[i]);
        if (distance <= corner.distance)
            corner = (PathSpot){index, i, false, distance};
    }
    for (int i = 0; i < points.count - !is_loop(editor, index); i++) {
        const float distance =
            distance_to_line(at, points.items[i], points.items[(i + 1) % points.count]);
        if (distance < line.distance)
            line = (PathSpot){index, i, true, distance};
    }
    return corner.distance <= slack ? corner : line;
}

PathSpot path_pick(const Editor *editor, Vec2 at, float slack) {
    const ParsedLevel *parsed = editor->parsed;
    PathSpot best = {NO_THING, 0, true, slack};
    for (int i = parsed->map_things; i < parsed->things.count; i++) {
        if (!thing_is_path(&parsed->things.items[i]))
            continue;
        const PathSpot spot = path_spot_near(editor, i, at, slack);
        if (spot.on_line == best.on_line ? spot.distance <= best.distance : best.on_line)
            best = spot;
    }
    return best;
}

// False when the reader would refuse them.
static bool give_points(Editor *editor, Thing *path, const PointList *points, bool loop) {
    Text text = {0};
    Diagnostics ignored = {0};
    Setting setting = {0};
    points_write(points, &text);
    const bool valid = field_read(&editor->schema->properties[PROPERTY_POINTS], text_string(&text),
                                  (Place){0}, &setting, &editor->strings, &ignored);
    thing_set_text(path, PROPERTY_POINTS, setting.text);
    thing_unset(path, PROPERTY_LOOP);
    if (loop)
        thing_set(path, PROPERTY_LOOP, 1);
    diagnostics_free(&ignored);
    text_free(&text);
    return valid;
}

static void tie_follower(Editor *editor, const Thing *path) {
    const ThingList *things = &editor->parsed->things;
    const Vec2 start = vec2_scale(thing_position(path), TILE);
    int follower = NO_THING, index = NO_THING;
    for (int i = 0; i < things->count; i++) {
        const Thing *thing = &things->items[i];
        const Shape shape = thing_shape(editor->schema, thing);
        if (thing_is_called(thing, path->settings[PROPERTY_NAME].text))
            index = i;
        else if (kind_takes(thing->kind, PROPERTY_PATH) && !thing_has(thing, PROPERTY_PATH) &&
                 shape_contains(&shape, start))
            follower = i;
    }
    const MapCell cell = {floor_int(start.x / TILE), floor_int(start.y / TILE)};
    const Shape block = tiles_shape(wall_block_at(&editor->parsed->blueprint, cell));
    if (follower != NO_THING && index != NO_THING)
        editor_link(editor, follower, index);
    else if (index != NO_THING && vec2_is_zero(vec2_sub(block.center, start)))
        editor_link_wall(editor, cell, index);
}

bool path_add(Editor *editor, const PointList *points, bool loop) {
    Thing path = {.kind = schema_kind_of(editor->schema, &(LevelObject){.class = OBJECT_PATH})};
    if (!give_points(editor, &path, points, loop))
        return false;
    editor_begin_group(editor);
    const bool added = paint_add(editor, &path);
    const ParsedLevel *with_paths = editor->parsed;
    for (int i = 0; added && i < with_paths->things.count; i++)
        if (with_paths->selected[i])
            tie_follower(editor, &with_paths->things.items[i]);
    editor_end_group(editor);
    return added;
}

bool path_set(Editor *editor, int index, const PointList *points, bool loop) {
    Thing path = editor->parsed->things.items[index];
    if (!give_points(editor, &path, points, loop))
        return false;
    Batch batch = batch_begin(editor);
    batch_change(&batch, index, &path);
    return batch_commit(&batch, true);
}

bool path_remove_point(Editor *editor, PathSpot spot) {
    PointList points = points_at(editor, spot.thing);
    Vec2 *at = &points.items[spot.point];
    memmove(at, at + 1, (size_t)(--points.count - spot.point) * sizeof *at);
    return path_set(editor, spot.thing, &points, is_loop(editor, spot.thing));
}

PointList path_with_point(const Editor *editor, PathSpot spot, Vec2 to) {
    PointList points = points_at(editor, spot.thing);
    if (spot.on_line && points.count == MAX_PATH_POINTS)
        return points;
    Vec2 *at = &points.items[spot.point + spot.on_line];
    if (spot.on_line)
        memmove(at + 1, at, (size_t)(points.count++ - spot.point - 1) * sizeof *at);
    *at = to;
    return points;
}

bool path_put_point(Editor *editor, PathSpot spot, Vec2 to) {
    const PointList points = path_with_point(editor, spot, to);
    return path_set(editor, spot.thing, &points, is_loop(editor, spot.thing));
}
