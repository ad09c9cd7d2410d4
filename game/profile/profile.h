// A profile is everything that the game stores for a player, in one folder: settings.txt, save.txt,
// saves/, replays/ and ghosts/. File errors are never fatal. The game continues with what is in
// memory, and a notice says what went wrong.
#pragma once

#include "profile/career/feats.h"
#include "profile/pack_saves.h"
#include "profile/rivals/journal.h"
#include "profile/settings.h"

typedef struct {
    Settings settings; // change freely, then call profile_write
    Save save;         // of all that is played with the shipped data
    PackSaves packs;
    char *replay_folder; // for replay/library.h; NULL when there is no folder
    char *ghost_folder;  // likewise, for profile/ghost_file.h
    Store settings_store, save_store;
    Settings written_settings; // `settings` as they were when last read or written
    struct FolderLock *lock;   // see profile_hold
    int holds;
    int64_t refreshed; // when profile_refresh last looked
    Notices notices;
    bool replays_failing;
    Journal *journal; // of the run that was played last: see rivals/run_library.h
    char journal_pack[PACK_ID_SIZE];
    bool locks_lifted; // while what the command line asked for is being played
} Profile;

// With a NULL folder it starts from the defaults and keeps nothing.
Profile *profile_open(const char *folder);
void profile_close(Profile *profile);

// Only the platform knows the names of keys and buttons. An invalid binding is reset to its
// default, with a notice.
typedef bool BindingValidator(BindingType type, const char *name);
void profile_check_bindings(Profile *profile, BindingValidator *is_valid);

// The save of the pack with that id. The shipped pack's is `profile->save`.
Save *profile_save(Profile *profile, const char *pack_id);

// The same, with the player's place moved to where its level is in this version of the pack.
Save *profile_campaign_save(Profile *profile, const Pack *pack);

// Several copies of the game may share the folder. From a hold to its release no other one writes,
// and the saves have all that the others wrote before. Holds may be nested.
//
// A hold, a write and a refresh may all merge, which ends every pointer into a save's lists.
void profile_hold(Profile *profile);
void profile_release(Profile *profile);

// Writes whichever of the settings and the saves has changed. Returns false if a write failed.
// Only the options that were changed here are written, and this copy keeps its own.
bool profile_write(Profile *profile);

// Merges in what other copies have saved, and is true if there was something. It looks at the
// files once for each value of `now`, which is time(NULL).
bool profile_refresh(Profile *profile, int64_t now);

// Takes the oldest notice. False when there is none.
bool profile_next_notice(Profile *profile, StoreNotice *notice);

// Call when the player starts or resumes a run from a menu. It may replace the one on offer there.
void profile_start_run(Profile *profile, const Run *run);

// Call as each level starts. It drops the saved copy of a run with one life, so that a loss cannot
// be undone.
void profile_begin_level(Profile *profile, const Run *run);

// Saves a run that is between levels, so that it can be resumed. Call it after each run_choose.
void profile_keep_run(Profile *profile, const Run *run);

// Adds a plain file name for the best play of a level or a mode. `name` has no dot, so the slots of
// two packs never meet.
void profile_slot_name(const Run *run, const char *name, const Fleet *fleet, Text *slot);

typedef struct {
    NewBests level;
    ChallengeNews challenge;
    FeatList feats;
    int place; // in the mode's score table from 1, if this level ended the run; otherwise 0
    bool opened_terms;
} NewRecords;

// Ends the level in play, whether it was won, lost or left: calls run_finish, then saves the
// records, the run and the replay. `recorder` may be NULL. `now` is time(NULL).
NewRecords profile_finish_level(Profile *profile, Run *run, const RunStage *stage,
                                const World *world, const Recorder *recorder, int64_t now);
