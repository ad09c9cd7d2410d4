// A winning replay is proof that a level can be won. Nothing that the file says of its result is
// trusted: its commands are played again on the level as it is now, from the start.
#pragma once

#include "replay/replay.h"

typedef enum {
    PROOF_MISSING,
    PROOF_VALID,
    PROOF_UNREADABLE,
    PROOF_STALE, // of another level, or of an earlier version of this one
    PROOF_NOT_WON,
    PROOF_ASSISTED,
    PROOF_UPGRADED,    // a ship brought upgrades from earlier levels
    PROOF_MIDWAY,      // the recording does not begin where the level does
    PROOF_OTHER_SETUP, // it is not what the ProofDemand asks for
    PROOF_DIFFERS,     // it was a win, but its commands no longer lead to one
    PROOF_STATUS_COUNT
} ProofStatus;

extern const char *const PROOF_STATUS_NAMES[PROOF_STATUS_COUNT];

// What a proof must have been played with. A zeroed value accepts any setup.
typedef struct {
    int most_players; // or 0
    bool has_difficulty;
    Difficulty difficulty;
    const char *ship; // or NULL
} ProofDemand;

typedef struct {
    ProofStatus status;
    char *path; // NULL when it is missing
    int player_count;
    Difficulty difficulty;
    int ticks; // to the win
} Proof;

void proof_free(Proof *proof);

// NAME.replay for NAME.lvl or NAME.tmx. The caller frees it.
char *proof_path_beside(const char *level_path);

// A file that is no replay gets its error in `diagnostics`, and PROOF_UNREADABLE.
Proof proof_verify(const char *path, const Level *level, ProofDemand demand,
                   Diagnostics *diagnostics);

// Verifies the file beside the level, if there is one.
Proof proof_find_beside(const char *level_path, const Level *level, ProofDemand demand);

// The first valid one among the replays that the game has kept in the user's folder.
Proof proof_find_own(const Level *level, ProofDemand demand);

// Removes the doubts from what `check` found in the level, if either of those finds a proof.
void proof_settle_doubts(const char *level_path, const Level *level, Diagnostics *diagnostics);

// Warns of a file that is there, but proves nothing.
void proof_warn(const Proof *proof, Diagnostics *diagnostics);
