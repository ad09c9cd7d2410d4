// Arranges the levels of a pack's campaign. Each change is saved to pack.def at once, atomically,
// and only if the game reads the new file as exactly that change. No level's file is ever removed.
#pragma once

#include "editor/campaign/lineup.h"
#include "editor/history.h"

typedef struct {
    char *root, *path; // the pack's folder, and its pack.def
    Text bytes;        // as last read or written
    Lineup lineup;     // empty while there are `problems`
    Diagnostics problems;
    History history;
} Arranger;

typedef enum {
    ARRANGE_DONE,
    ARRANGE_SAME,
    ARRANGE_OUTDATED,    // another program had changed pack.def, which has now been read again
    ARRANGE_EMPTY_ZONE,  // a zone needs a level
    ARRANGE_LAST_LEVEL,  // and so does the campaign
    ARRANGE_FULL,        // it has CAMPAIGN_MAX_LEVELS
    ARRANGE_BAD_NAME,    // for a new level
    ARRANGE_NAME_TAKEN,  // likewise
    ARRANGE_CANNOT_SAY,  // pack.def has no way to say it, as for a name with a comma
    ARRANGE_NOT_WRITTEN, // the diagnostics say why
    ARRANGE_RESULT_COUNT
} ArrangeResult;

Arranger arranger_open(const char *root);
void arranger_free(Arranger *arranger);

// Reads pack.def and levels/ again. True when pack.def has changed, which also ends the undo.
bool arranger_refresh(Arranger *arranger);

// When the only level of a zone moves within the campaign, all zones keep their sizes. When it is
// taken out, the zone becomes a comment.
ArrangeResult arranger_move(Arranger *arranger, int level, LineupSlot to, Diagnostics *diagnostics);

// Writes `bytes` as levels/`file`, and adds that to the campaign. Undo leaves the file.
ArrangeResult arranger_add_new(Arranger *arranger, const char *file, const Text *bytes,
                               LineupSlot to, Diagnostics *diagnostics);

ArrangeResult arranger_undo(Arranger *arranger, Diagnostics *diagnostics);
ArrangeResult arranger_redo(Arranger *arranger, Diagnostics *diagnostics);
