// The editor's screen: what its parts share. The editing itself is in game/editor.
#pragma once

#include "app/screens/screens.h"
#include "base/config.h"
#include "editor/logic.h"
#include "editor/saving.h"
#include "editor/schedule.h"
#include "editor/selection.h"
#include "view/actors/actors.h"
#include "view/inspector/inspector.h"

#define BENCH_ROW 32.0f
#define BENCH_PAD 10.0f
#define CLICK_SLACK 5.0f // pixels of the page that a click may be off

typedef enum {
    TOOL_SELECT,
    TOOL_PAINT,
    TOOL_RECT,
    TOOL_FILL,
    TOOL_PLACE,
    TOOL_ERASE,
    TOOL_LINK,
    TOOL_COUNT
} Tool;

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
} DragType;

typedef struct {
    DragType type;
    int button;
    Vec2 from;          // in the world
    int thing;          // that is resized, or that a link starts at
    Vec2 handle;        // of a resize: -1, 0 or 1 on each axis
    MapCell last;       // of a stroke
    MapCellList stroke; // not yet written
    bool moved;         // further than a click does
} Drag;

typedef enum { TAB_THING, TAB_TRIGGERS, TAB_LEVEL, TAB_PROBLEMS, TAB_COUNT } Tab;
typedef enum { ASK_NOTHING, ASK_UNSAVED, ASK_CONFLICT, ASK_ELSEWHERE, ASK_DRAFT } Question;

typedef enum {
    DEED_UNDO,
    DEED_REDO,
    DEED_SAVE,
    DEED_PLAY_HERE,
    DEED_PLAY,
    DEED_WATCH_BOT,
    DEED_LEAVE,
    DEED_CANCEL,
    DEED_CUT,
    DEED_COPY,
    DEED_PASTE,
    DEED_DUPLICATE,
    DEED_SELECT_ALL,
    DEED_DELETE,
    DEED_TURN,
    DEED_PICK,
    DEED_SNAP,
    DEED_FIT,
    DEED_ZOOM_IN,
    DEED_ZOOM_OUT,
    DEED_PANELS,
    DEED_HITBOXES,
    DEED_HELP,
} Deed;

typedef struct {
    Screen screen;
    App *app;
    Editor *editor;
    Actors *actors;
    Inspector *inspector;
    Config decor; // for the names of its kinds

    // Follow the editor's reading, as of `shown_revision`.
    World *world;
    Wiring wiring;
    int shown_revision;

    Lens lens;     // the map's; a scale of 0 fits the map at the next frame
    Aabb viewport; // in pixels
    Vec2 pointer;  // in pixels
    bool space_down;
    float seconds;

    Tool tool;
    Thing brush;
    int snap; // how many times a tile is halved
    Drag drag;

    Tab tab;
    UiScroll palette_scroll, tab_scrolls[TAB_COUNT];
    int open_line;       // of the trigger or problem that is unfolded
    const char *tip;     // for the status line, in this frame
    const char *pointed; // the name of the kind under the pointer in the palette
    bool hide_panels, show_help;
    int resize_near; // 1 when the map grows and shrinks at its top and left

    Question question;
    bool save_typed;        // once the text field has given up what it holds
    bool leaving, quitting; // once it is saved, or the player has said not to
    bool closing;           // the latest event asks to close the window
    Watch watch;
    char *drafts; // the folder, or NULL
    Text found_draft;
    int drafted_revision;
    float until_draft; // seconds
    bool draft_failed;
} Bench;

static inline const char *bench_text(const Bench *bench, const char *key) {
    return app_text(bench->app, key);
}

// words.c. A group is such as "tool" or "field". Where a user's own kind has no text, its name is
// the one in the file, and the line about it is NULL. A NULL kind is floor.
const char *bench_name(const Bench *bench, const char *group, const char *name);
const char *bench_about(const Bench *bench, const char *group, const char *name);
const char *bench_kind_name(const Bench *bench, const Kind *kind);
const char *bench_kind_about(const Bench *bench, const Kind *kind);

// deeds.c
void bench_do(Bench *bench, Deed deed);
void bench_take_brush(Bench *bench, const Kind *kind);
void bench_take_tool(Bench *bench, Tool tool);
void bench_sound(Bench *bench, bool changed, UiSound sound);

// keys.c
bool bench_key(Bench *bench, const SDL_KeyboardEvent *event, InputNews news);
void bench_key_in_field(Bench *bench, const SDL_KeyboardEvent *event);

// files.c
void files_start(Bench *bench);
void files_update(Bench *bench, float seconds);
void files_save(Bench *bench, bool overwrite);
void files_leave(Bench *bench, bool quit);
void files_ask(Bench *bench);
void files_close(Bench *bench);
void files_rename(Bench *bench, const char *folder, const char *name); // as editor_rename
void files_keep_draft(Bench *bench);

// lens.c
void lens_update(Bench *bench, float seconds);
void lens_zoom(Bench *bench, Vec2 pixel, float factor);
void lens_look_at(Bench *bench, Vec2 point);

// pointer.c
bool pointer_is_on_map(const Bench *bench);
Vec2 pointer_point(const Bench *bench);
MapCell pointer_cell(const Bench *bench);
int pointer_thing(const Bench *bench);
Vec2 pointer_snapped(const Bench *bench);  // in tiles
Vec2 pointer_offset(const Bench *bench);   // of a move, in tiles
TileRect pointer_rect(const Bench *bench); // of the rectangle tool
Aabb pointer_resized(const Bench *bench);  // the box of what is being resized
Aabb box_between(Vec2 a, Vec2 b);
int bench_resizable(const Bench *bench); // the one selected thing where it has a size, or NO_THING

// drags.c
bool pointer_event(Bench *bench, const SDL_Event *event);
void pointer_flush(Bench *bench);
void pointer_cancel(Bench *bench);

// map_marks.c and map_tools.c, under the map's lens
void map_draw_marks(Bench *bench, const Frame *frame);
void map_draw_tools(Bench *bench);
void map_draw_ghost(Bench *bench, const LevelObject *object, float opacity);
void map_draw_outline(Bench *bench, Shape shape, float width, Color color);
void map_draw_arrow(Bench *bench, Vec2 from, Vec2 to, Color color, bool dashed);
const char *map_wave_at(const Bench *bench, Vec2 point); // whose label is there, or NULL
float map_pixel(const Bench *bench);                     // a pixel of the page, in world units
Vec2 map_handle(const Bench *bench, Shape shape, Vec2 handle);
LevelObject object_for(const Bench *bench, const Thing *thing);

// bars.c, palette.c and the panel's files, under the page's lens
void bar_top(Bench *bench, Aabb area);
void bar_status(Bench *bench, Aabb area);
void bar_help(Bench *bench, Aabb area);
void bench_draw_plate(Bench *bench, Aabb area);
void palette_run(Bench *bench, Aabb area);
void palette_draw_icon(Bench *bench, const Thing *thing, Aabb box);
void panel_run(Bench *bench, Aabb area);
void panel_triggers(Bench *bench);
void panel_level(Bench *bench);

// rows.c: the rows of the panel's list
void row_heading(Bench *bench, const char *text);
void row_note(Bench *bench, const char *text);

typedef enum { ROW_SAME, ROW_SET, ROW_UNSET } RowResult;

// Edits any field. `offers` are names to step through, and may be empty.
RowResult row_field(Bench *bench, const LevelField *field, const char *label, Setting *setting,
                    NameList offers);
