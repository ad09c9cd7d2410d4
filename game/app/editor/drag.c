#include "app/editor/drag.h"

#include <math.h>

#include "app/editor/axes.h"
#include "app/editor/labels.h"
#include "app/editor/map_camera.h"
#include "app/editor/map_labels.h"
#include "app/editor/path_tool.h"
#include "app/editor/pointer.h"
#include "app/editor/stamp_tool.h"
#include "app/editor/tool_preview.h"
#include "editor/link.h"
#include "editor/name_uses.h"

#define HANDLE_REACH 7.0f // pixels of the page
#define WHEEL_ZOOM 1.15f

static bool grab_handle(EditorScreen *screen) {
    const int index = resizable_thing(screen);
    if (index == NO_THING)
        return false;
    const Shape shape =
        thing_shape(screen->editor->schema, &screen->editor->parsed->things.items[index]);
    for (int i = 0; i < 9; i++) {
        const int column = i % 3, row = i / 3;
        const Vec2 handle = {(float)(column - 1), (float)(row - 1)};
        if (!vec2_is_zero(handle) &&
            vec2_distance(resize_handle_position(screen, shape, handle), screen->drag.from) <=
                HANDLE_REACH * map_pixel(screen)) {
            screen->drag.thing = index;
            screen->drag.handle = handle;
            return true;
        }
    }
    return false;
}

// The name whose label is pointed at, unless a thing that cannot lie under others is. Else NULL.
static const char *pointed_name(const EditorScreen *screen) {
    const ParsedLevel *parsed = screen->editor->parsed;
    const int thing = pointer_thing(screen), name = map_label_pointed(screen);
    const ObjectClass class =
        thing == NO_THING ? OBJECT_AREA : parsed->things.items[thing].kind->class;
    const bool covered = class == OBJECT_ENEMY || class == OBJECT_PICKUP || class == OBJECT_START;
    return name == NO_NAME || covered ? NULL : parsed->level->names.items[name];
}

static DragType begin_select(EditorScreen *screen) {
    ParsedLevel *parsed = screen->editor->parsed;
    const int index = pointer_thing(screen);
    const MapCell cell = pointer_cell(screen);
    const TileRect region = parsed->region;
    const bool adding = SDL_GetModState() & KMOD_SHIFT;
    if (grab_handle(screen))
        return DRAG_RESIZE;
    if (path_tool_grab_selected(screen))
        return DRAG_POINT;
    if (cell.x >= region.x && cell.x < region.x + region.width && cell.y >= region.y &&
        cell.y < region.y + region.height)
        return DRAG_MOVE;
    const char *name = SDL_GetModState() & KMOD_CTRL ? NULL : pointed_name(screen);
    if (!adding && (name || index == NO_THING || !parsed->selected[index]))
        selection_clear(screen->editor);
    screen->tab = TAB_THING;
    if (name) {
        selection_add_named(screen->editor, name);
        return DRAG_MOVE;
    }
    if (index == NO_THING || (SDL_GetModState() & KMOD_CTRL))
        return DRAG_BOX;
    parsed->selected[index] = !adding || !parsed->selected[index];
    return adding ? DRAG_NONE : DRAG_MOVE;
}

static DragType begin_stroke(EditorScreen *screen, DragType type) {
    selection_clear(screen->editor);
    editor_begin_group(screen->editor);
    screen->drag.last = pointer_cell(screen);
    LIST_PUSH(&screen->drag.stroke, screen->drag.last);
    return type;
}

// Updates the triggers for waves that the edit created or emptied, so that they spawn in play.
static void after_adding(EditorScreen *screen, const ParsedLevel *before) {
    Editor *editor = screen->editor;
    schedule_close_gaps(editor, before);
    if (thing_has(&screen->brush, PROPERTY_WAVE))
        schedule_wave(editor, screen->brush.settings[PROPERTY_WAVE].text);
    editor_play_sound(screen, true, UI_SOUND_PLACE);
}

// Pointing at a label counts as pointing at one of its things, and at an enemy if it has any.
static int pointer_link_end(const EditorScreen *screen) {
    const ThingList *things = &screen->editor->parsed->things;
    const char *name = pointed_name(screen);
    int end = name ? NO_THING : pointer_thing(screen);
    for (int i = 0; name && i < things->count; i++)
        if (thing_is_called(&things->items[i], name) &&
            (end == NO_THING || things->items[end].kind->class != OBJECT_ENEMY))
            end = i;
    return end;
}

static DragType begin_link(EditorScreen *screen) {
    screen->drag.thing = pointer_link_end(screen);
    screen->drag.last = pointer_cell(screen);
    return DRAG_LINK;
}

static DragType begin_tool(EditorScreen *screen) {
    Editor *editor = screen->editor;
    const bool overlay = brush_is_overlay(&screen->brush);
    if (screen->tool == TOOL_SELECT)
        return begin_select(screen);
    if (screen->tool == TOOL_LINK)
        return begin_link(screen);
    if (screen->tool == TOOL_PATH)
        return path_tool_press(screen);
    if (screen->tool == TOOL_STAMP) {
        stamp_tool_place(screen);
        return DRAG_NONE;
    }
    if (screen->tool == TOOL_ERASE)
        return begin_stroke(screen, DRAG_ERASE);
    if (screen->tool == TOOL_PAINT && !overlay)
        return begin_stroke(screen, DRAG_PAINT);
    if (screen->tool == TOOL_RECT || screen->tool == TOOL_PAINT)
        return DRAG_RECT;
    const ParsedLevel *before = editor->parsed;
    editor_begin_group(editor);
    if (screen->tool == TOOL_FILL ? paint_fill(editor, &screen->brush, pointer_cell(screen))
                                  : paint_place(editor, &screen->brush, pointer_snapped(screen)))
        after_adding(screen, before);
    editor_end_group(editor);
    return DRAG_NONE;
}

static void press(EditorScreen *screen, int button) {
    Drag *drag = &screen->drag;
    *drag = (Drag){.button = button, .from = pointer_point(screen), .stroke = drag->stroke};
    if (screen->show_help)
        screen->show_help = false;
    else if (button == SDL_BUTTON_MIDDLE || (button == SDL_BUTTON_LEFT && screen->space_down))
        drag->type = DRAG_PAN;
    else if (button == SDL_BUTTON_RIGHT)
        drag->type = path_tool_press_right(screen) ? DRAG_NONE : begin_stroke(screen, DRAG_ERASE);
    else if (button == SDL_BUTTON_LEFT)
        drag->type = axes_grab(screen) ? DRAG_AXIS : begin_tool(screen);
}

void drag_flush(EditorScreen *screen) {
    Editor *editor = screen->editor;
    const ParsedLevel *before = editor->parsed;
    MapCellList *stroke = &screen->drag.stroke;
    if (stroke->count == 0)
        return;
    if (screen->drag.type != DRAG_ERASE) {
        if (paint_cells(editor, &screen->brush, stroke->items, stroke->count))
            after_adding(screen, before);
    } else if (paint_erase(editor, stroke->items, stroke->count)) {
        schedule_close_gaps(editor, before);
        editor_play_sound(screen, true, UI_SOUND_ERASE);
    }
    stroke->count = 0;
}

void drag_cancel(EditorScreen *screen) {
    drag_flush(screen);
    if (screen->drag.type == DRAG_PAINT || screen->drag.type == DRAG_ERASE)
        editor_end_group(screen->editor);
    screen->drag.type = DRAG_NONE;
}

// An end that is no thing may be a wall of the map.
static bool link_ends(EditorScreen *screen) {
    const int source = screen->drag.thing, target = pointer_link_end(screen);
    if (source != NO_THING && target != NO_THING)
        return editor_link(screen->editor, source, target);
    if (source != NO_THING)
        return editor_link_wall(screen->editor, pointer_cell(screen), source);
    return target != NO_THING && editor_link_wall(screen->editor, screen->drag.last, target);
}

static void finish_link(EditorScreen *screen) {
    const int triggers = screen->editor->parsed->blueprint.triggers.count;
    if (!link_ends(screen)) {
        ui_toast(screen->app->ui, TOAST_NOTE,
                 editor_text(screen,
                             screen->drag.moved ? "editor.link.failed" : "editor.tool.link.about"));
        return;
    }
    editor_play_sound(screen, true, UI_SOUND_PLACE);
    if (screen->editor->parsed->blueprint.triggers.count > triggers)
        screen->tab = TAB_TRIGGERS;
}

static void release(EditorScreen *screen) {
    Editor *editor = screen->editor;
    const Drag *drag = &screen->drag;
    const TileRect rect = pointer_rect(screen);
    const ParsedLevel *before = editor->parsed;
    if (drag->type == DRAG_MOVE && drag->moved)
        editor_make_room(screen);
    editor_begin_group(editor);
    if (drag->type == DRAG_RECT && rect.width > 0 && rect.height > 0 &&
        paint_rect(editor, &screen->brush, rect, SDL_GetModState() & KMOD_SHIFT))
        after_adding(screen, before);
    else if (drag->type == DRAG_BOX && drag->moved)
        selection_add_box(editor, box_between(drag->from, pointer_point(screen)),
                          SDL_GetModState() & KMOD_CTRL);
    else if (drag->type == DRAG_MOVE)
        editor_play_sound(screen, selection_move(editor, pointer_offset(screen)), UI_SOUND_PLACE);
    else if (drag->type == DRAG_RESIZE && drag->moved)
        editor_play_sound(screen, selection_resize(editor, drag->thing, pointer_resized(screen)),
                          UI_SOUND_PLACE);
    else if (drag->type == DRAG_LINK)
        finish_link(screen);
    else if (drag->type == DRAG_POINT)
        path_tool_release(screen);
    editor_end_group(editor);
    drag_cancel(screen);
}

static void track_pointer(EditorScreen *screen) {
    Drag *drag = &screen->drag;
    screen->pointer = screen->app->input.pointer;
    const Vec2 gap = vec2_sub(drag->from, pointer_point(screen));
    drag->moved |= vec2_length(gap) > CLICK_SLACK * map_pixel(screen);
    if (drag->type == DRAG_PAN)
        screen->lens.origin = vec2_add(screen->lens.origin, gap);
    if (drag->type == DRAG_AXIS)
        axes_move_to_pointer(screen, drag->handle);
    if ((drag->type == DRAG_PAINT || drag->type == DRAG_ERASE) && pointer_is_on_map(screen)) {
        cells_add_line(&drag->stroke, drag->last, pointer_cell(screen));
        drag->last = pointer_cell(screen);
    }
}

bool drag_handle_event(EditorScreen *screen, const SDL_Event *event) {
    if (event->type < SDL_MOUSEMOTION || event->type > SDL_MOUSEWHEEL)
        return false;
    track_pointer(screen);
    const bool dragging = screen->drag.type != DRAG_NONE;
    if (event->type == SDL_MOUSEBUTTONUP && dragging && event->button.button == screen->drag.button)
        release(screen);
    else if (event->type == SDL_MOUSEBUTTONDOWN && !dragging && pointer_is_on_map(screen))
        press(screen, event->button.button);
    else if (event->type == SDL_MOUSEWHEEL && pointer_is_on_map(screen))
        map_camera_zoom(screen, screen->pointer,
                        powf(WHEEL_ZOOM, clamp_float((float)event->wheel.y, -8, 8)));
    else
        return dragging;
    return true;
}
