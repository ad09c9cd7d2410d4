// The editor holds a level file that is being edited. The file's bytes are the single source of
// truth: an edit changes some lines of the document, and everything else is then parsed from the
// new bytes, as the game would parse them. A file with errors can be edited too, and its faulty
// lines are left as they are.
#pragma once

#include "editor/history.h"
#include "editor/parsed_level.h"
#include "editor/symmetry.h"

// The selection around one change of the history.
typedef struct {
    SelectionMark before, after;
} SelectionChange;

// A selection that is being moved or turned. It stays above the level until something else is done,
// so the walls that it passes over come back: see arrange.c.
typedef struct {
    int revision;        // the editor's when it was last put down, or 0 when nothing floats
    SelectionMark left;  // the selection at that time
    Text base;           // the level before the first move
    SelectionMark taken; // what was selected in that,
    Text pasted;         // or else the text that was pasted into it
    Aabb bounds;         // of either, in tiles
    Transform transform; // all the moves so far
} Floating;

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
    const Level *shown;          // what the screen draws, which may be a retired one; or NULL
    int revision;                // changes whenever `parsed` does
    History history;
    LIST(SelectionChange) selections; // one for each change of the history
    int group_depth;
    bool group_has_change;

    Floating floating;
    Symmetry symmetry; // of painting, placing, erasing and stamping
    bool keeps_walls;  // the floor of a region that is put down leaves the walls under it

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
// Frees the earlier versions but that of `shown`, and no schema. A version of a large level takes
// tens of megabytes, so call this between edits.
void editor_trim_retired(Editor *editor);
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

// These also bring back the selection as it was before the step, or after it.
bool editor_undo(Editor *editor);
bool editor_redo(Editor *editor);

// Undoes the latest step, so that it cannot be redone.
void editor_discard_step(Editor *editor);
