// The state of the editor's screen, which the files of this folder share. They handle input and
// drawing. The edits themselves are in game/editor, which knows nothing of SDL.
#pragma once

#include "app/app.h"
#include "editor/arrange.h"
#include "editor/flight.h"
#include "editor/label_layout.h"
#include "editor/path_edit.h"
#include "editor/saving.h"
#include "editor/schedule.h"
#include "editor/stamps.h"
#include "editor/wiring.h"
#include "view/inspector/inspector.h"

#define PANEL_ROW 32.0f
#define PANEL_PAD 10.0f
#define CLICK_SLACK 5.0f // pixels of the page that a click may be off

typedef enum {
    TOOL_SELECT,
    TOOL_PAINT,
    TOOL_RECT,
    TOOL_FILL,
    TOOL_PLACE,
    TOOL_ERASE,
    TOOL_LINK,
    TOOL_PATH,
    TOOL_STAMP,
    TOOL_COUNT
} EditorTool;

typedef enum {
    DRAG_NONE,
    DRAG_PAN,
    DRAG_PAINT,
    DRAG_ERASE,
    DRAG_RECT,
    DRAG_BOX,
    DRAG_MOVE,
    DRAG_RESIZE,
    DRAG_LINK,
    DRAG_POINT,
    DRAG_AXIS,
} DragType;

typedef struct {
    DragType type;
    int button;
    Vec2 from;          // in the world
    int thing;          // that is resized, or that a link starts at; NO_THING for a map wall
    PathSpot spot;      // of a path, that is dragged
    Vec2 handle;        // of a resize or an axis: -1, 0 or 1 on each axis
    MapCell last;       // of a stroke
    MapCellList stroke; // not yet written
    bool moved;         // by more than CLICK_SLACK
} Drag;

typedef enum { TAB_THING, TAB_TRIGGERS, TAB_LEVEL, TAB_PROBLEMS, TAB_COUNT } PanelTab;
typedef enum {
    ASK_NOTHING,
    ASK_UNSAVED,
    ASK_CONFLICT,
    ASK_ELSEWHERE,
    ASK_DRAFT,
    ASK_REMOVE_STAMP
} EditorDialog;

// A path that is being drawn. It has no points when there is none.
typedef struct {
    PointList points;
    int thing, revision; // the path that it continues, or NO_THING
    bool reversed;       // it continues that from its first point
} PathDraft;

typedef struct {
    char text[2 * NAME_SIZE];
    Color color;
    int name; // or NO_NAME for a count or a problem
} LabelText;

typedef struct {
    Vec2 subject, anchor; // where the name's things are, and where its label belongs
    int label, wave;      // both from 1, or 0: its place among the labels, and among the waves
    bool in_focus;
} NameLook;

// The labels of one frame.
typedef struct {
    LIST(LabelPlace) places;
    LIST(LabelText) texts; // one for each place
    NameLook *names;       // by the level's names
    bool has_focus;
    int revision;
} MapLabels;

typedef struct {
    Flight flight;
    StringPool hurts;     // what the bottom line says of each
    Text summary, reason; // the first is empty when there is no route to show
    Aabb card;            // in pixels
} BotRoute;

typedef struct {
    Screen base;
    App *app;
    Editor *editor;
    Inspector *inspector;
    int shipped_enemies, shipped_obstacles; // the kinds after these are the pack's or the level's

    // Built from the editor's level at `shown_revision`.
    World *world;
    Level goalless; // shares the lists of that level
    Wiring wiring;
    int shown_revision;
    MapLabels labels;
    BotRoute bot_route;

    Lens lens;     // the map's; a scale of 0 fits the map at the next frame
    Aabb viewport; // in pixels
    Vec2 pointer;  // in pixels
    Vec2 window;   // its size in pixels, in the last frame
    bool space_down;
    float seconds;

    EditorTool tool;
    Thing brush;
    int snap; // how many times a tile is halved
    Drag drag;
    PathDraft draft;
    float path_seconds; // for which the followers of paths have been moving
    bool paths_rest;

    StampShelf stamps;
    int stamp; // that the Stamp tool places
    Orientation stamp_orientation;

    PanelTab tab;
    UiScroll palette_scroll, tab_scrolls[TAB_COUNT];
    int open_line;       // of the trigger or problem that is expanded
    int open_picker;     // see picker.h; 0 for none
    bool just_opened;    // the panel is to scroll to that picker, or else to that trigger
    bool shifted_key;    // the action under way came from a key that was pressed with Shift
    const char *tip;     // for the status line, in this frame
    const char *pointed; // the name of the kind under the pointer in the palette
    char pointed_enemy[NAME_SIZE]; // its name in files, or ""
    Phrase made_tip;               // holds a tip that is put together
    bool hide_panels, hide_labels, show_help;
    int resize_near; // 1 when the map grows and shrinks at its top and left

    EditorDialog question;
    bool save_typed;        // save after the text field has committed its text
    bool leaving, quitting; // carried out once the work is saved or discarded
    bool closing;           // the latest event asks to close the window
    FileWatch watch;
    char *drafts; // the folder, or NULL
    Text found_draft;
    int drafted_revision;
    Hash draft_stamp;  // of the draft as this editor last left it
    float until_draft; // seconds
    bool draft_failed;
} EditorScreen;

// Call before an edit that may rewrite all of the level. On a crowded level it frees the world
// until the next frame, so that this and two versions of the level are never in memory together.
void editor_make_room(EditorScreen *screen);

// Brings the world up to date with the edits. A screen over the editor calls it after its own.
void editor_sync(EditorScreen *screen);

// Plays the sound if `changed` is true, so that an edit's result can be passed straight in.
static inline void editor_play_sound(EditorScreen *screen, bool changed, UiSound sound) {
    if (changed)
        sounds_play_ui(screen->app->audio, sound);
}
