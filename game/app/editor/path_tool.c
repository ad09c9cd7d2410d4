#include "app/editor/path_tool.h"

#include "app/editor/labels.h"
#include "app/editor/map_camera.h"
#include "app/editor/map_overlay.h"
#include "app/editor/map_paths.h"
#include "app/editor/pointer.h"
#include "editor/link.h"

#define POINT_REACH 8.0f // pixels of the page

static float reach_in_tiles(const EditorScreen *screen) {
    return POINT_REACH * map_pixel(screen) / TILE;
}

static Vec2 pointer_in_tiles(const EditorScreen *screen) {
    return vec2_scale(pointer_point(screen), 1 / TILE);
}

static PathSpot pointed_spot(const EditorScreen *screen) {
    return path_pick(screen->editor, pointer_in_tiles(screen), reach_in_tiles(screen));
}

static bool points_at(const EditorScreen *screen, Vec2 point) {
    return vec2_distance(pointer_in_tiles(screen), point) <= reach_in_tiles(screen) ||
           vec2_is_zero(vec2_sub(pointer_snapped(screen), point));
}

static bool would_close(const EditorScreen *screen) {
    const PointList *points = &screen->draft.points;
    return points->count >= 3 && points_at(screen, points->items[0]);
}

static void reverse(PointList *points) {
    for (int low = 0, high = points->count - 1; low < high; low++, high--) {
        const Vec2 point = points->items[low];
        points->items[low] = points->items[high];
        points->items[high] = point;
    }
}

// If the file was reloaded meanwhile, the path that the draft continues may be gone. The draft is
// then added as a new one.
static void finish(EditorScreen *screen, bool loop) {
    PathDraft *draft = &screen->draft;
    Editor *editor = screen->editor;
    if (draft->reversed)
        reverse(&draft->points);
    const bool continues = draft->thing != NO_THING && draft->revision == editor->revision;
    editor_play_sound(screen,
                      continues ? path_set(editor, draft->thing, &draft->points, loop)
                                : path_add(editor, &draft->points, loop),
                      UI_SOUND_PLACE);
    draft->points.count = 0;
    screen->tab = TAB_THING;
}

bool path_tool_finish(EditorScreen *screen) {
    if (screen->draft.points.count == 0)
        return false;
    finish(screen, false);
    return true;
}

bool path_tool_take_back(EditorScreen *screen) {
    if (screen->draft.points.count == 0)
        return false;
    screen->draft.points.count--;
    return true;
}

// A path that starts on a thing that can follow it starts at its very centre.
static Vec2 first_point(const EditorScreen *screen) {
    const int index = pointer_thing(screen);
    const Thing *thing = index == NO_THING ? NULL : &screen->editor->parsed->things.items[index];
    const TileRect block = wall_block_at(&screen->editor->parsed->blueprint, pointer_cell(screen));
    if (thing && kind_takes(thing->kind, PROPERTY_PATH))
        return thing_center(screen->editor->schema, thing);
    return block.width > 0 ? ui_center(tiles_bounds(block)) : pointer_snapped(screen);
}

DragType path_tool_press(EditorScreen *screen) {
    PointList *points = &screen->draft.points;
    if (points->count == 0) {
        screen->drag.spot = pointed_spot(screen);
        selection_clear(screen->editor);
        if (screen->drag.spot.thing != NO_THING) {
            screen->editor->parsed->selected[screen->drag.spot.thing] = true;
            return DRAG_POINT;
        }
        screen->draft = (PathDraft){.points = {{first_point(screen)}, 1}, .thing = NO_THING};
    } else if (would_close(screen) || points_at(screen, points->items[points->count - 1])) {
        finish(screen, would_close(screen));
    } else {
        points->items[points->count++] = pointer_snapped(screen);
        if (points->count == MAX_PATH_POINTS)
            finish(screen, false);
    }
    return DRAG_NONE;
}

bool path_tool_grab_selected(EditorScreen *screen) {
    const PathSpot spot = screen->drag.spot = pointed_spot(screen);
    return spot.thing != NO_THING && !spot.on_line &&
           screen->editor->parsed->selected[spot.thing] && selection_count(screen->editor) == 1;
}

// A click on either end of an open path draws on from there.
static void continue_from(EditorScreen *screen, PathSpot spot) {
    const Thing *path = &screen->editor->parsed->things.items[spot.thing];
    PointList points = points_of(path->settings[PROPERTY_POINTS].text);
    if (spot.on_line || path->settings[PROPERTY_LOOP].number != 0 ||
        (spot.point > 0 && spot.point < points.count - 1) || points.count == MAX_PATH_POINTS)
        return;
    if (spot.point == 0)
        reverse(&points);
    screen->draft = (PathDraft){points, spot.thing, screen->editor->revision, spot.point == 0};
}

void path_tool_release(EditorScreen *screen) {
    const PathSpot spot = screen->drag.spot;
    screen->tab = TAB_THING;
    if (screen->drag.moved)
        editor_play_sound(screen, path_put_point(screen->editor, spot, pointer_snapped(screen)),
                          UI_SOUND_PLACE);
    else if (screen->tool == TOOL_PATH)
        continue_from(screen, spot);
}

bool path_tool_press_right(EditorScreen *screen) {
    if (path_tool_finish(screen))
        return true;
    const PathSpot spot = pointed_spot(screen);
    if (screen->tool != TOOL_PATH || spot.thing == NO_THING || spot.on_line)
        return false;
    if (path_remove_point(screen->editor, spot))
        editor_play_sound(screen, true, UI_SOUND_ERASE);
    else
        ui_toast(screen->app->ui, TOAST_NOTE, editor_text(screen, "editor.path.two_points"));
    return true;
}

static void draw_draft(EditorScreen *screen) {
    PointList points = screen->draft.points;
    const bool closing = pointer_is_on_map(screen) && would_close(screen);
    if (pointer_is_on_map(screen) && !closing && points.count < MAX_PATH_POINTS)
        points.items[points.count++] = pointer_snapped(screen);
    const Images images =
        symmetry_images(screen->editor->symmetry, &screen->editor->parsed->blueprint);
    for (int i = 0; i < (screen->draft.thing == NO_THING ? images.count : 1); i++) {
        PointList image = points;
        for (int j = 0; j < points.count; j++)
            image.items[j] = transform_point(images.items[i], points.items[j]);
        map_draw_path(screen, &image, closing, color_alpha(UI_ACCENT, i ? 0.6f : 1), i == 0);
    }
    screen->tip = editor_text(screen, "editor.path.drawing");
}

static void draw_pointed(EditorScreen *screen) {
    const PathSpot spot = pointed_spot(screen);
    const float pixel = map_pixel(screen);
    Vec2 at = first_point(screen);
    if (spot.thing != NO_THING) {
        const Thing *path = &screen->editor->parsed->things.items[spot.thing];
        at = spot.on_line ? pointer_in_tiles(screen)
                          : points_of(path->settings[PROPERTY_POINTS].text).items[spot.point];
        screen->tip = editor_text(screen, spot.on_line ? "editor.path.line" : "editor.path.corner");
    }
    map_draw_outline(screen, shape_circle(vec2_scale(at, TILE), 7 * pixel), 2, UI_ACCENT);
}

void path_tool_draw(EditorScreen *screen) {
    const Drag *drag = &screen->drag;
    if (drag->type == DRAG_POINT && drag->moved) {
        const Thing *path = &screen->editor->parsed->things.items[drag->spot.thing];
        const PointList points =
            path_with_point(screen->editor, drag->spot, pointer_snapped(screen));
        map_draw_path(screen, &points, path->settings[PROPERTY_LOOP].number != 0, WHITE, true);
    } else if (screen->draft.points.count > 0) {
        draw_draft(screen);
    } else if (screen->tool == TOOL_PATH && pointer_is_on_map(screen)) {
        draw_pointed(screen);
    }
}
