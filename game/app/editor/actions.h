// The actions that the editor's keys and buttons perform.
#pragma once

#include "app/editor/state.h"

typedef enum {
    EDITOR_UNDO,
    EDITOR_REDO,
    EDITOR_SAVE,
    EDITOR_DOWNLOAD,
    EDITOR_COPY_LINK,
    EDITOR_PLAY_HERE,
    EDITOR_PLAY,
    EDITOR_WATCH_BOT,
    EDITOR_RANGE,
    EDITOR_LEAVE,
    EDITOR_CANCEL,
    EDITOR_CUT,
    EDITOR_COPY,
    EDITOR_PASTE,
    EDITOR_DUPLICATE,
    EDITOR_SELECT_ALL,
    EDITOR_DELETE,
    EDITOR_TURN,
    EDITOR_TURN_LEFT,
    EDITOR_MIRROR,
    EDITOR_FLIP,
    EDITOR_CARVE,
    EDITOR_KEEP_STAMP,
    EDITOR_FINISH_PATH,
    EDITOR_PICK,
    EDITOR_SNAP, // this and those below change only the view and the tools
    EDITOR_SYMMETRY,
    EDITOR_WATCH_PATHS,
    EDITOR_LABELS,
    EDITOR_HIDE_ROUTE,
    EDITOR_FIT,
    EDITOR_ZOOM_IN,
    EDITOR_ZOOM_OUT,
    EDITOR_PANELS,
    EDITOR_HITBOXES,
    EDITOR_HELP,
} EditorAction;

// Ends any drag first.
void editor_perform(EditorScreen *screen, EditorAction action);

// Also switches to a tool that can paint the kind. A NULL kind means floor.
void editor_set_brush(EditorScreen *screen, const Kind *kind);
void editor_set_tool(EditorScreen *screen, EditorTool tool);
