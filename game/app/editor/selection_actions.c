#include "app/editor/selection_actions.h"

#include "app/editor/labels.h"
#include "app/editor/pointer.h"
#include "editor/copy.h"
#include "platform/clipboard.h"

bool action_copy(const EditorScreen *screen) {
    if (selection_is_empty(screen->editor))
        return false;
    Text text = {0};
    selection_copy(screen->editor, &text);
    const bool copied = clipboard_copy(text.data);
    text_free(&text);
    return copied;
}

static void paste(EditorScreen *screen, const char *text, MapCell corner) {
    const bool pasted = selection_paste(screen->editor, text, corner);
    editor_play_sound(screen, true, pasted ? UI_SOUND_PLACE : UI_SOUND_DENIED);
    if (pasted)
        screen->tool = TOOL_SELECT;
}

void action_paste(EditorScreen *screen) {
    Text text = {0};
    clipboard_paste(&text);
    const Vec2 middle = lens_from_pixel(screen->lens, ui_center(screen->viewport));
    paste(screen, text_string(&text),
          pointer_is_on_map(screen)
              ? pointer_cell(screen)
              : (MapCell){floor_int(middle.x / TILE), floor_int(middle.y / TILE)});
    text_free(&text);
}

void action_duplicate(EditorScreen *screen) {
    if (selection_is_empty(screen->editor))
        return;
    Text text = {0};
    const MapCell corner = selection_corner(screen->editor);
    selection_copy(screen->editor, &text);
    const int width = screen->editor->parsed->region.width; // walls that overlapped would merge
    paste(screen, text.data,
          width > 0 ? (MapCell){corner.x + width, corner.y}
                    : (MapCell){corner.x + 1, corner.y + 1});
    text_free(&text);
}

void action_delete(EditorScreen *screen) {
    Editor *editor = screen->editor;
    const ParsedLevel *before = editor->parsed;
    editor_begin_group(editor);
    editor_play_sound(screen, selection_delete(editor), UI_SOUND_ERASE);
    schedule_close_gaps(editor, before);
    editor_end_group(editor);
}

void action_orient(EditorScreen *screen, Orientation orientation) {
    Editor *editor = screen->editor;
    if (!selection_has_room(editor, orientation))
        ui_toast(screen->app->ui, TOAST_PROBLEM, editor_text(screen, "editor.no_room"));
    else if (!selection_is_empty(editor))
        editor_play_sound(screen, selection_orient(editor, orientation), UI_SOUND_ADJUST);
    else if (screen->tool == TOOL_STAMP)
        screen->stamp_orientation = orientation_then(screen->stamp_orientation, orientation);
    else if (screen->brush.kind)
        thing_orient(editor->schema, &screen->brush, orientation);
}

void action_turn_facings(EditorScreen *screen, float degrees) {
    Thing *brush = &screen->brush;
    if (!selection_is_empty(screen->editor))
        editor_play_sound(screen, selection_turn(screen->editor, degrees), UI_SOUND_ADJUST);
    else if (brush->kind && kind_takes(brush->kind, PROPERTY_FACING))
        thing_set(brush, PROPERTY_FACING,
                  fmodf(brush->settings[PROPERTY_FACING].number + degrees + 360, 360));
}
