// What keys and buttons do.
#include "app/editor/bench.h"

#define ZOOM_STEP 1.25f

enum { SNAP_LEVELS = 4 };

void bench_sound(Bench *bench, bool changed, UiSound sound) {
    if (changed)
        sounds_play_ui(bench->app->audio, sound);
}

void bench_take_brush(Bench *bench, const Kind *kind) {
    bench->brush = brush_for(bench->editor, kind);
    selection_clear(bench->editor);
    bench->tab = TAB_THING;
    if (kind && kind->class == OBJECT_AREA)
        bench->tool = TOOL_RECT;
    else if (bench->tool == TOOL_SELECT || bench->tool >= TOOL_ERASE)
        bench->tool = TOOL_PAINT;
}

static void pick_brush(Bench *bench) {
    Editor *editor = bench->editor;
    const Level *level = editor->now->level;
    const MapCell cell = pointer_cell(bench);
    const int index = pointer_thing(bench);
    if (index == NO_THING) {
        const bool floor = cell.x >= 0 && cell.y >= 0 && cell.x < level->width &&
                           cell.y < level->height && !level->solid[cell.y * level->width + cell.x];
        bench_take_brush(bench, floor ? NULL : schema_find_kind(editor->schema, "wall"));
        return;
    }
    Thing thing = editor->now->things.items[index];
    for (Property i = 0; i < PROPERTY_COUNT; i++) {
        if (i <= PROPERTY_Y || (i <= PROPERTY_H && thing.kind->merges))
            thing_unset(&thing, i);
        else if (thing.settings[i].text) // the brush outlasts this reading
            thing.settings[i].text = pool_add(&editor->strings, thing.settings[i].text);
    }
    bench_take_brush(bench, thing.kind);
    bench->brush = thing;
}

static void try_level(Bench *bench, Deed deed) {
    const Editor *editor = bench->editor;
    const Vec2 here = pointer_point(bench);
    const TrialRequest request = {
        .path = editor->path,
        .text = editor->bytes.data,
        .size = editor->bytes.length,
        .start = deed == DEED_PLAY_HERE && pointer_is_on_map(bench) ? &here : NULL,
        .bot = deed == DEED_WATCH_BOT,
        .hitboxes = inspector_is_shown(bench->inspector)};
    files_keep_draft(bench);
    if (!play_open_trial(bench->app, &request))
        bench->tab = TAB_PROBLEMS;
}

static bool copy(const Bench *bench) {
    if (selection_is_empty(bench->editor))
        return false;
    Text text = {0};
    selection_copy(bench->editor, &text);
    SDL_SetClipboardText(text.data);
    text_free(&text);
    return true;
}

static void paste(Bench *bench, const char *text, MapCell corner) {
    const bool pasted = selection_paste(bench->editor, text, corner);
    bench_sound(bench, true, pasted ? UI_SOUND_PLACE : UI_SOUND_DENIED);
    if (pasted)
        bench->tool = TOOL_SELECT;
}

static void paste_clipboard(Bench *bench) {
    char *text = SDL_GetClipboardText();
    const Vec2 middle = lens_from_pixel(bench->lens, ui_center(bench->viewport));
    paste(bench, text,
          pointer_is_on_map(bench)
              ? pointer_cell(bench)
              : (MapCell){floor_int(middle.x / TILE), floor_int(middle.y / TILE)});
    SDL_free(text);
}

static void duplicate(Bench *bench) {
    Text text = {0};
    const MapCell corner = selection_corner(bench->editor);
    selection_copy(bench->editor, &text);
    const int width = bench->editor->now->region.width; // walls that overlapped would merge
    paste(bench, text.data,
          width > 0 ? (MapCell){corner.x + width, corner.y}
                    : (MapCell){corner.x + 1, corner.y + 1});
    text_free(&text);
}

static void delete_selection(Bench *bench) {
    Editor *editor = bench->editor;
    const Reading *before = editor->now;
    editor_begin_group(editor);
    bench_sound(bench, selection_delete(editor), UI_SOUND_ERASE);
    schedule_close_gaps(editor, before);
    editor_end_group(editor);
}

static void turn(Bench *bench) {
    const float degrees = SDL_GetModState() & KMOD_SHIFT ? 15 : 90;
    Thing *brush = &bench->brush;
    if (!selection_is_empty(bench->editor))
        bench_sound(bench, selection_turn(bench->editor, degrees), UI_SOUND_ADJUST);
    else if (brush->kind && kind_takes(brush->kind, PROPERTY_FACING))
        thing_set(brush, PROPERTY_FACING,
                  fmodf(brush->settings[PROPERTY_FACING].number + degrees, 360));
}

static void cancel(Bench *bench) {
    if (bench->show_help)
        bench->show_help = false;
    else if (inspector_is_shown(bench->inspector))
        inspector_toggle(bench->inspector);
    else if (!selection_is_empty(bench->editor))
        selection_clear(bench->editor);
    else
        files_leave(bench, false);
}

void bench_do(Bench *bench, Deed deed) {
    Editor *editor = bench->editor;
    const bool was_dragging = bench->drag.type != DRAG_NONE;
    pointer_cancel(bench);
    switch (deed) {
    case DEED_UNDO:
    case DEED_REDO:
        bench_sound(bench, true,
                    (deed == DEED_UNDO ? editor_undo : editor_redo)(editor) ? UI_SOUND_ADJUST
                                                                            : UI_SOUND_DENIED);
        break;
    case DEED_SAVE:
        bench->leaving = false;
        files_save(bench, false);
        break;
    case DEED_PLAY_HERE:
    case DEED_PLAY:
    case DEED_WATCH_BOT:
        try_level(bench, deed);
        break;
    case DEED_LEAVE:
        files_leave(bench, false);
        break;
    case DEED_CANCEL:
        if (!was_dragging)
            cancel(bench);
        break;
    case DEED_COPY:
        bench_sound(bench, copy(bench), UI_SOUND_ADJUST);
        break;
    case DEED_CUT: // keeps the triggers, for the paste
        bench_sound(bench, copy(bench) && selection_delete(editor), UI_SOUND_ERASE);
        break;
    case DEED_DELETE:
        delete_selection(bench);
        break;
    case DEED_PASTE:
        paste_clipboard(bench);
        break;
    case DEED_DUPLICATE:
        duplicate(bench);
        break;
    case DEED_SELECT_ALL:
        selection_add_box(editor, aabb_grown((Aabb){0}, 4 * LEVEL_MAX_SIDE * TILE), false);
        bench->tool = TOOL_SELECT;
        break;
    case DEED_TURN:
        turn(bench);
        break;
    case DEED_PICK:
        pick_brush(bench);
        break;
    case DEED_SNAP:
        bench->snap = (bench->snap + 1) % SNAP_LEVELS;
        break;
    case DEED_FIT:
        bench->lens.scale = 0;
        lens_update(bench, 0);
        break;
    case DEED_ZOOM_IN:
    case DEED_ZOOM_OUT:
        lens_zoom(bench, ui_center(bench->viewport),
                  deed == DEED_ZOOM_IN ? ZOOM_STEP : 1 / ZOOM_STEP);
        break;
    case DEED_PANELS:
        bench->hide_panels = !bench->hide_panels;
        break;
    case DEED_HITBOXES:
        inspector_toggle(bench->inspector);
        break;
    case DEED_HELP:
        bench->show_help = !bench->show_help;
        break;
    }
}

void bench_take_tool(Bench *bench, Tool tool) {
    bench->tool = tool;
    if (tool != TOOL_SELECT && tool != TOOL_LINK)
        selection_clear(bench->editor);
}
