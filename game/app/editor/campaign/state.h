// The state of the screen that arranges a pack's levels, which the files of this folder share.
#pragma once

#include "app/editor/state.h"
#include "editor/campaign/arranger.h"

enum { NO_CARD = -1 };

// A level that was read for its card.
typedef struct {
    char *file;
    Hash stamp;
    Level *level; // NULL after errors
} CardLevel;

typedef struct {
    int level; // under the pointer since it was pressed, or NO_CARD
    Vec2 from, grip;
    bool moved;
    LineupSlot target;
} CardDrag;

typedef struct {
    Screen base;
    App *app;
    EditorScreen *editor; // under this screen
    Arranger arranger;
    FileWatch watch;

    LIST(CardLevel) levels;
    const Defs *defs; // that they were read with

    int selected; // an index into the lineup's files, or NO_CARD
    char *edited; // the file that the editor has, from levels/; NULL when it lies elsewhere
    bool reveal;  // the list is to scroll to the selected card
    UiScroll scroll;
    CardDrag drag;
    float since_click; // seconds
    char *opening;     // the path of a level that waits for an answer about unsaved work
} CampaignScreen;
