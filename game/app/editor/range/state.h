// The state of the range's screen, which the files of this folder share. game/editor/range has the
// parts that need no SDL: the sheet of text, what a save does, and the room.
#pragma once

#include "app/editor/state.h"
#include "app/play/pacing.h"
#include "editor/range/range_world.h"
#include "editor/range/save_plan.h"
#include "view/ui/text_box.h"

typedef enum { RANGE_ASK_NOTHING, RANGE_ASK_UNSAVED, RANGE_ASK_CONFLICT } RangeDialog;

// What the maker asked for that must wait until the text is saved or discarded.
typedef enum { RANGE_STAY, RANGE_LEAVE, RANGE_QUIT, RANGE_START_ENEMY } RangeNext;

typedef struct {
    Screen base;
    App *app;
    EditorScreen *owner; // it lies below on the stack, so it outlives the range

    char *shipped_folder, *pack_folder;
    FileWatch watch;
    int level_revision;           // that the sheet has read
    char stored_enemy[NAME_SIZE]; // the one that was opened or last saved
    Sheet *sheet;
    TextBox *box;
    SavePlan plan;
    int planned_revision, seen_revision; // of the box's text
    float quiet;                         // seconds since the text changed

    Defs *defs; // the last that had no error
    RangeSetup setup;
    RangeWorld *room; // NULL until the text has been good once
    TargetMode target;
    Pacing pacing;
    bool paused, slow;
    bool piloting; // the keys and the pad fly the ship
    float aim;
    Inspector *inspector;
    Lens lens;

    RangeDialog question;
    RangeNext next;
    bool save_refused; // for an error, since the text was last tried
    bool closing;      // the latest event asks to close the window
} RangeScreen;
