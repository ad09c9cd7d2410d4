// The editor holds a level file that is being edited. The file's bytes are the single source of
// truth: an edit changes some lines of the document, and everything else is then parsed from the
// new bytes, as the game would parse them. A file with errors can be edited too, and its faulty
// lines are left as they are.
#pragma once

#include "editor/history.h"
#include "level/format/edit.h"
#include "level/tiles.h"

// Everything that is parsed from one version of the bytes, and the selection within it.
typedef struct {
    Document document;
    Blueprint blueprint;
    Level *level;
    ThingList things; // those placed by map characters, then those of [objects]
    int map_things;
    bool *selected;  // by thing
    TileRect region; // the map's walls in this rect are selected too; may be empty
    Diagnostics problems;
    bool playable; // it parsed without errors, so it can be played
    bool checked;  // `problems` includes those that editor_check finds
} ParsedLevel;

typedef struct {
    const Defs *base_defs; // those that the level's own definitions lie over

    // The kinds in force in `parsed`. It is replaced only when the definitions change, and the
    // earlier ones stay in `schemas` until editor_free_retired.
    const Schema *schema;
    LIST(Schema *) schemas;

    char *path;
    Text bytes;
    ParsedLevel *parsed;
    LIST(ParsedLevel *) retired; // earlier versions, which stay valid until editor_free_retired
    int revision;                // changes whenever `parsed` does
    History history;
    int group_depth;
    bool group_has_change;

    Text refusal; // why the latest change was rejected, until the screen has shown it

    bool on_disk;
    Text saved; // the file as it was last read or written; for a new one, the template
    StringPool strings;
} Editor;

// A file that is missing or empty starts from a template. Returns NULL when the file cannot be
// edited.
Editor *editor_create(const char *path, const Defs *defs, Diagnostics *diagnostics);
void editor_free(Editor *editor);

void editor_set_defs(Editor *editor, const Defs *defs);
void editor_free_retired(Editor *editor);
// Adds what `pushout check` would report to the problems, once for each version.
void editor_check(Editor *editor);

// Applies the edits made to `parsed->document` as one undo step. False when they changed nothing,
// or were rejected for exceeding a limit. Things that have not moved stay selected.
bool editor_commit(Editor *editor);

// Replaces all of the text, as one step. False when that is not a level's text.
bool editor_replace(Editor *editor, const Text *bytes);

// The commits between these are undone as one. Groups may nest.
void editor_begin_group(Editor *editor);
void editor_end_group(Editor *editor);

bool editor_undo(Editor *editor);
bool editor_redo(Editor *editor);

// Undoes the latest step, so that it cannot be redone.
void editor_discard_step(Editor *editor);

// Selects the things that have the same kind and position as these.
void editor_select_like(Editor *editor, const Thing *things, int count);

// The tiles taken up by a thing that a map character placed.
TileRect parsed_level_tiles_of(const ParsedLevel *parsed, int index);

// Where on the map a problem is. False when it has no such place.
bool parsed_level_locate(const ParsedLevel *parsed, const Diagnostic *problem, Shape *shape);
