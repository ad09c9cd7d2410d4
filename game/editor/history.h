// Unlimited undo and redo of a file's bytes. A step keeps only the stretch that changed, and only
// the version of it that is not in the file.
#pragma once

#include "base/memory.h"
#include "base/text/text.h"

typedef struct {
    size_t offset, length; // of the stretch as it now is in the file
    unsigned char *other;  // the other version, deflated if that is shorter
    size_t other_size, other_length;
    bool joined; // to the change before it: they are undone as one
} HistoryChange;

// A zeroed history is empty.
typedef struct {
    LIST(HistoryChange) changes;
    int done;
} History;

// Records a change, and discards the changes that could have been redone.
void history_record(History *history, const Text *before, const Text *after, bool joined);

// Both return false when there is nothing to do.
bool history_undo(History *history, Text *bytes);
bool history_redo(History *history, Text *bytes);
void history_drop_undone(History *history);
void history_free(History *history);
