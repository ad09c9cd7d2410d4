// A level being edited. The file's bytes are the only truth: an edit changes some of the
// document's lines, and all else is then read from the new bytes, as the game would read them.
// A file with errors can be edited too; lines that do not read are left as they are.
#pragma once

#include "editor/history.h"
#include "level/format/edit.h"
#include "level/tiles.h"

// All that follows from one state of the bytes, and what is selected in it.
typedef struct {
    Document document;
    Blueprint blueprint;
    Level *level;
    ThingList things; // those of the map, and then those of [objects]
    int map_things;
    bool *selected;  // by thing
    TileRect region; // whose walls are selected too; may be empty
    Diagnostics problems;
    bool reads;   // without errors, so that it can be played
    bool audited; // `problems` has those of level_audit too
} Reading;

typedef struct {
    Schema *schema;
    char *path;
    Text bytes;
    Reading *now;
    LIST(Reading *) earlier; // stay valid until editor_tidy
    int revision;            // changes whenever `now` does
    History history;
    int group_depth;
    bool group_has_change;

    Text refusal; // why the latest change was dropped, until the screen has shown it

    bool on_disk;
    Text saved; // the file as it was last read or written; for a new one, the template
    StringPool strings;
} Editor;

// A file that is missing or empty starts from a template. NULL for one that cannot be edited.
Editor *editor_create(const char *path, const Defs *defs, Diagnostics *diagnostics);
void editor_free(Editor *editor);

void editor_set_defs(Editor *editor, const Defs *defs); // also tidies
void editor_tidy(Editor *editor);
void editor_audit(Editor *editor);

// Takes up the edits made to `now->document`, as one step. False when they changed nothing, or
// would pass a limit and were dropped. The selection stays where the things still are.
bool editor_commit(Editor *editor);

// Replaces all of the text, as one step. False when that is not a level's text.
bool editor_replace(Editor *editor, const Text *bytes);

// The commits between these are undone as one. Groups may nest.
void editor_begin_group(Editor *editor);
void editor_end_group(Editor *editor);

bool editor_undo(Editor *editor);
bool editor_redo(Editor *editor);

// Undoes the latest step for good.
void editor_retract(Editor *editor);

// Selects the things that stand where these do.
void editor_select_like(Editor *editor, const Thing *things, int count);

// The tiles that one of the map's things takes up.
TileRect reading_tiles_of(const Reading *reading, int index);

// Where on the map a problem is. False when it has no such place.
bool reading_locate(const Reading *reading, const Diagnostic *problem, Shape *shape);
