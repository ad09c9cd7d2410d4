// All that the game keeps for a player, in one folder: settings.txt, save.txt and replays/.
// Nothing here fails: the game goes on with what is in memory, and a notice says what went wrong.
#pragma once

#include "profile/save.h"
#include "profile/settings.h"
#include "profile/store.h"
#include "replay/recorder.h"

typedef struct {
    Settings settings; // change freely, then call profile_write
    Save save;
    char *replay_folder; // for replay/library.h; NULL when there is no folder
    Store settings_store, save_store;
    Notices notices;
    bool replays_failing;
} Profile;

// With a NULL folder it starts from the defaults and keeps nothing.
Profile *profile_open(const char *folder);
void profile_close(Profile *profile);

// Only the platform knows the names of keys and buttons. A binding that it does not know gets a
// notice, and its default.
typedef bool KnowsBinding(BindingType type, const char *name);
void profile_check_bindings(Profile *profile, KnowsBinding *knows);

// Writes whichever of the settings and the save has changed. False when one could not be.
bool profile_write(Profile *profile);

// Takes the oldest notice. False when there is none.
bool profile_next_notice(Profile *profile, Notice *notice);

// Call as each level starts. A run with one life can no longer be resumed from before it.
void profile_begin_level(Profile *profile, const Run *run);

// Keeps a run that is between levels, for save_run to offer. Call it after each run_pick.
void profile_keep_run(Profile *profile, const Run *run);

typedef struct {
    NewBests level;
    int place; // in the mode's table from 1, when this ended the run and it made the table; or 0
} NewRecords;

// Ends the level in play, whether it was won, lost or left: calls run_finish, then keeps the
// records, the run and the replay. `recorder` may be NULL. `now` is time(NULL).
NewRecords profile_finish_level(Profile *profile, Run *run, const RunStage *stage,
                                const World *world, const Recorder *recorder, int64_t now);
