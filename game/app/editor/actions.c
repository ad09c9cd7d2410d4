#include "app/editor/actions.h"

#include "app/editor/drag.h"
#include "app/editor/files.h"
#include "app/editor/map_camera.h"
#include "app/editor/pointer.h"
#include "app/editor/range/range_screen.h"
#include "app/play/play_screen.h"

#define ZOOM_STEP 1.25f

enum { SNAP_LEVELS = 4 };

void editor_set_brush(EditorScreen *screen, const Kind *kind) {
    screen->brush = brush_for(screen->editor, kind);
    selection_clear(screen->editor);
    screen->tab = TAB_THING;
    if (kind && kind->class == OBJECT_AREA)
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
        .hitboxes = inspector_is_shown(screen->inspector)};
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

static bool copy(const EditorScreen *screen) {
    if (selection_is_empty(screen->editor))
        return false;
    Text text = {0};
    selection_copy(screen->editor, &text);
    SDL_SetClipboardText(text.data);
    text_free(&text);
    return true;
}

static void paste(EditorScreen *screen, const char *text, MapCell corner) {
    const bool pasted = selection_paste(screen->editor, text, corner);
    editor_play_sound(screen, true, pasted ? UI_SOUND_PLACE : UI_SOUND_DENIED);
    if (pasted)
        screen->tool = TOOL_SELECT;
}

static void paste_clipboard(EditorScreen *screen) {
    char *text = SDL_GetClipboardText();
    const Vec2 middle = lens_from_pixel(screen->lens, ui_center(screen->viewport));
    paste(screen, text,
          pointer_is_on_map(screen)
              ? pointer_cell(screen)
              : (MapCell){floor_int(middle.x / TILE), floor_int(middle.y / TILE)});
    SDL_free(text);
}

static void duplicate(EditorScreen *screen) {
    Text text = {0};
    const MapCell corner = selection_corner(screen->editor);
    selection_copy(screen->editor, &text);
    const int width = screen->editor->parsed->region.width; // walls that overlapped would merge
    paste(screen, text.data,
          width > 0 ? (MapCell){corner.x + width, corner.y}
                    : (MapCell){corner.x + 1, corner.y + 1});
    text_free(&text);
}

static void delete_selection(EditorScreen *screen) {
    Editor *editor = screen->editor;
    const ParsedLevel *before = editor->parsed;
    editor_begin_group(editor);
    editor_play_sound(screen, selection_delete(editor), UI_SOUND_ERASE);
    schedule_close_gaps(editor, before);
    editor_end_group(editor);
}

static void turn(EditorScreen *screen) {
    const float degrees = SDL_GetModState() & KMOD_SHIFT ? 15 : 90;
    Thing *brush = &screen->brush;
    if (!selection_is_empty(screen->editor))
        editor_play_sound(screen, selection_turn(screen->editor, degrees), UI_SOUND_ADJUST);
    else if (brush->kind && kind_takes(brush->kind, PROPERTY_FACING))
        thing_set(brush, PROPERTY_FACING,
                  fmodf(brush->settings[PROPERTY_FACING].number + degrees, 360));
}

static void cancel(EditorScreen *screen) {
    if (screen->show_help)
        screen->show_help = false;
    else if (inspector_is_shown(screen->inspector))
        inspector_toggle(screen->inspector);
    else if (!selection_is_empty(screen->editor))
        selection_clear(screen->editor);
    else
        files_leave(screen, false);
}

void editor_perform(EditorScreen *screen, EditorAction action) {
    Editor *editor = screen->editor;
    const bool was_dragging = screen->drag.type != DRAG_NONE;
    drag_cancel(screen);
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
        editor_play_sound(screen, copy(screen), UI_SOUND_ADJUST);
        break;
    case EDITOR_CUT: // keeps the triggers, for the paste
        editor_play_sound(screen, copy(screen) && selection_delete(editor), UI_SOUND_ERASE);
        break;
    case EDITOR_DELETE:
        delete_selection(screen);
        break;
    case EDITOR_PASTE:
        paste_clipboard(screen);
        break;
    case EDITOR_DUPLICATE:
        duplicate(screen);
        break;
    case EDITOR_SELECT_ALL:
        selection_add_box(editor, aabb_grown((Aabb){0}, 4 * LEVEL_MAX_SIDE * TILE), false);
        screen->tool = TOOL_SELECT;
        break;
    case EDITOR_TURN:
        turn(screen);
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
    screen->tool = tool;
    if (tool != TOOL_SELECT && tool != TOOL_LINK)
        selection_clear(screen->editor);
}
