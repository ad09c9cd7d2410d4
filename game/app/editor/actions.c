#include "app/editor/actions.h"

#include "app/editor/axes.h"
#include "app/editor/bot_route.h"
#include "app/editor/drag.h"
#include "app/editor/files.h"
#include "app/editor/map_camera.h"
#include "app/editor/path_tool.h"
#include "app/editor/pointer.h"
#include "app/editor/range/range_screen.h"
#include "app/editor/selection_actions.h"
#include "app/editor/stamp_tool.h"
#include "app/play/play_screen.h"
#include "app/share/copy_link.h"
#include "app/transfer/downloads.h"
#include "platform/host.h"

#define ZOOM_STEP 1.25f
#define FINE_TURN 15.0f // degrees

enum { SNAP_LEVELS = 4 };

void editor_set_brush(EditorScreen *screen, const Kind *kind) {
    path_tool_finish(screen);
    selection_clear(screen->editor);
    screen->tab = TAB_THING;
    if (kind && kind->class == OBJECT_PATH) {
        screen->tool = TOOL_PATH;
        return;
    }
    screen->brush = brush_for(screen->editor, kind);
    if (kind && (kind->class == OBJECT_AREA || thing_lacks(&screen->brush, PROPERTY_PATH)))
        screen->tool = TOOL_RECT;
    else if (screen->tool == TOOL_SELECT || screen->tool >= TOOL_ERASE)
        screen->tool = TOOL_PAINT;
}

static void pick_brush(EditorScreen *screen) {
    Editor *editor = screen->editor;
    const Level *level = editor->parsed->level;
    const MapCell cell = pointer_cell(screen);
    const int index = pointer_thing(screen);
    if (index == NO_THING) {
        const bool floor = cell.x >= 0 && cell.y >= 0 && cell.x < level->width &&
                           cell.y < level->height && !level->solid[cell.y * level->width + cell.x];
        editor_set_brush(screen, floor ? NULL : schema_find_kind(editor->schema, "wall"));
        return;
    }
    Thing thing = editor->parsed->things.items[index];
    for (Property i = 0; i < PROPERTY_COUNT; i++) {
        if (i <= PROPERTY_Y || (i <= PROPERTY_H && thing.kind->merges))
            thing_unset(&thing, i);
        else if (thing.settings[i].text) // copied, as the brush outlives the level's strings
            thing.settings[i].text = pool_add(&editor->strings, thing.settings[i].text);
    }
    editor_set_brush(screen, thing.kind);
    if (!thing_is_path(&thing))
        screen->brush = thing;
}

static void start_playtest(EditorScreen *screen, EditorAction action) {
    const Editor *editor = screen->editor;
    const Vec2 here = pointer_point(screen);
    const PlaytestRequest request = {
        .path = editor->path,
        .text = editor->bytes.data,
        .size = editor->bytes.length,
        .start = action == EDITOR_PLAY_HERE && pointer_is_on_map(screen) ? &here : NULL,
        .bot = action == EDITOR_WATCH_BOT,
        .flight = action == EDITOR_WATCH_BOT ? &screen->bot_route.flight : NULL,
        .hitboxes = inspector_is_shown(screen->inspector)};
    if (request.flight)
        bot_route_free(&screen->bot_route);
    files_keep_draft(screen);
    if (!play_open_playtest(screen->app, &request))
        screen->tab = TAB_PROBLEMS;
}

// The enemy that is pointed at, or else selected, or else in hand.
static void open_range(EditorScreen *screen) {
    const Editor *editor = screen->editor;
    const Thing *things = editor->parsed->things.items;
    const int pointed = pointer_is_on_map(screen) ? pointer_thing(screen) : NO_THING;
    const Kind *const choices[] = {
        screen->pointed_enemy[0] ? schema_find_kind(editor->schema, screen->pointed_enemy) : NULL,
        pointed != NO_THING ? things[pointed].kind : NULL,
        selection_count(editor) > 0 ? things[selection_first(editor)].kind : NULL,
        screen->brush.kind};
    for (int i = 0; i < COUNT_OF(choices); i++) {
        if (choices[i] && choices[i]->class == OBJECT_ENEMY) {
            files_keep_draft(screen);
            range_open(screen, choices[i]->name);
            return;
        }
    }
    ui_toast(screen->app->ui, TOAST_NOTE, app_text(screen->app, "range.choose"));
}

// In a slow frame, Shift may be up again by the time that its key is handled.
static bool with_shift(const EditorScreen *screen) {
    return screen->shifted_key || (SDL_GetModState() & KMOD_SHIFT);
}

static void turn(EditorScreen *screen, bool right) {
    if (with_shift(screen))
        action_turn_facings(screen, right ? FINE_TURN : -FINE_TURN);
    else
        action_orient(screen, right ? TURN_RIGHT : TURN_LEFT);
}

static void change_symmetry(EditorScreen *screen) {
    Symmetry *symmetry = &screen->editor->symmetry;
    const bool moves = with_shift(screen) && pointer_is_on_map(screen);
    if (moves)
        axes_move_to_pointer(screen, vec2(1, 1));
    if (!moves || symmetry->mode == SYMMETRY_OFF)
        symmetry->mode = (SymmetryMode)((symmetry->mode + 1) % SYMMETRY_COUNT);
}

// While a path is being drawn, undo and delete take its last point back, and Esc finishes it.
// Anything else that needs the level finishes it first. Returns whether that was all to do.
static bool serve_draft(EditorScreen *screen, EditorAction action) {
    if (action == EDITOR_UNDO || action == EDITOR_DELETE)
        return path_tool_take_back(screen);
    return action < EDITOR_SNAP && path_tool_finish(screen) && action == EDITOR_CANCEL;
}

static void cancel(EditorScreen *screen) {
    if (screen->show_help)
        screen->show_help = false;
    else if (inspector_is_shown(screen->inspector))
        inspector_toggle(screen->inspector);
    else if (!selection_is_empty(screen->editor))
        selection_clear(screen->editor);
    else if (screen->tool == TOOL_STAMP)
        screen->tool = TOOL_SELECT;
    else
        files_leave(screen, false);
}

void editor_perform(EditorScreen *screen, EditorAction action) {
    Editor *editor = screen->editor;
    const bool was_dragging = screen->drag.type != DRAG_NONE;
    drag_cancel(screen);
    if (serve_draft(screen, action))
        return;
    if (action < EDITOR_SNAP)
        editor_make_room(screen);
    switch (action) {
    case EDITOR_UNDO:
    case EDITOR_REDO:
        editor_play_sound(screen, true,
                          (action == EDITOR_UNDO ? editor_undo : editor_redo)(editor)
                              ? UI_SOUND_ADJUST
                              : UI_SOUND_DENIED);
        break;
    case EDITOR_SAVE:
        screen->leaving = false;
        files_save(screen, false);
        break;
    case EDITOR_DOWNLOAD:
        if (host_is_browser())
            download_bytes(screen->app, path_name(editor->path), &editor->bytes);
        break;
    case EDITOR_COPY_LINK:
        copy_link(screen->app, editor->path, &editor->bytes, &screen->app->data);
        break;
    case EDITOR_PLAY_HERE:
    case EDITOR_PLAY:
    case EDITOR_WATCH_BOT:
        start_playtest(screen, action);
        break;
    case EDITOR_RANGE:
        open_range(screen);
        break;
    case EDITOR_LEAVE:
        files_leave(screen, false);
        break;
    case EDITOR_CANCEL:
        if (!was_dragging)
            cancel(screen);
        break;
    case EDITOR_COPY:
        editor_play_sound(screen, action_copy(screen), UI_SOUND_ADJUST);
        break;
    case EDITOR_CUT: // keeps the triggers, for the paste
        editor_play_sound(screen, action_copy(screen) && selection_delete(editor), UI_SOUND_ERASE);
        break;
    case EDITOR_DELETE:
        action_delete(screen);
        break;
    case EDITOR_PASTE:
        action_paste(screen);
        break;
    case EDITOR_DUPLICATE:
        action_duplicate(screen);
        break;
    case EDITOR_SELECT_ALL:
        selection_add_box(editor, aabb_grown((Aabb){0}, 4 * LEVEL_MAX_SIDE * TILE),
                          with_shift(screen));
        screen->tool = TOOL_SELECT;
        break;
    case EDITOR_TURN:
    case EDITOR_TURN_LEFT:
        turn(screen, action == EDITOR_TURN);
        break;
    case EDITOR_MIRROR:
    case EDITOR_FLIP:
        action_orient(screen, action == EDITOR_MIRROR ? MIRROR_LEFT_RIGHT : MIRROR_TOP_BOTTOM);
        break;
    case EDITOR_CARVE:
        selection_keep_walls(editor, !editor->keeps_walls);
        break;
    case EDITOR_KEEP_STAMP:
        stamp_tool_keep(screen);
        break;
    case EDITOR_SYMMETRY:
        change_symmetry(screen);
        break;
    case EDITOR_FINISH_PATH:
        path_tool_finish(screen);
        break;
    case EDITOR_WATCH_PATHS:
        screen->paths_rest = !screen->paths_rest;
        screen->path_seconds = 0;
        break;
    case EDITOR_LABELS:
        screen->hide_labels = !screen->hide_labels;
        break;
    case EDITOR_HIDE_ROUTE:
        bot_route_free(&screen->bot_route);
        break;
    case EDITOR_PICK:
        pick_brush(screen);
        break;
    case EDITOR_SNAP:
        screen->snap = (screen->snap + 1) % SNAP_LEVELS;
        break;
    case EDITOR_FIT:
        screen->lens.scale = 0;
        map_camera_update(screen, 0);
        break;
    case EDITOR_ZOOM_IN:
    case EDITOR_ZOOM_OUT:
        map_camera_zoom(screen, ui_center(screen->viewport),
                        action == EDITOR_ZOOM_IN ? ZOOM_STEP : 1 / ZOOM_STEP);
        break;
    case EDITOR_PANELS:
        screen->hide_panels = !screen->hide_panels;
        break;
    case EDITOR_HITBOXES:
        inspector_toggle(screen->inspector);
        break;
    case EDITOR_HELP:
        screen->show_help = !screen->show_help;
        break;
    }
}

void editor_set_tool(EditorScreen *screen, EditorTool tool) {
    path_tool_finish(screen);
    screen->tool = tool;
    if (tool != TOOL_SELECT && tool != TOOL_LINK)
        selection_clear(screen->editor);
}
