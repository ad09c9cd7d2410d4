// Finds the level that the page's text box and its Copy link button are about: that of the editor,
// or else the one in play, or else a small one to start from.
#pragma once

#include "app/editor/state.h"
#include "app/play/play.h"

typedef enum {
    ORIGIN_OWN,     // one of the user's files, which is changed in place
    ORIGIN_LINK,    // the first change to this and the next two makes a copy
    ORIGIN_SHIPPED, // or anything else that cannot be written, such as a Tiled map
    ORIGIN_STARTER,
    ORIGIN_PACK,   // a copy has to name the pack, so it is made before the first change
    ORIGIN_HIDDEN, // in a run with one life, which a change would end and the text would spoil
    ORIGIN_COUNT
} Origin;

typedef struct {
    Origin origin;
    Text path;
    EditorScreen *editor; // or NULL
    Play *play;           // or NULL. With an editor, it is the playtest
    bool busy;            // a dialog or screen of the editor depends on the level as it is
} Subject;

Subject subject_find(App *app);
void subject_free(Subject *subject);

// The level's bytes as they now are. They last until the next call or frame.
const Text *subject_bytes(App *app, const Subject *subject);
