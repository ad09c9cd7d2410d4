// One of the user's text files, kept safe. A write is atomic and leaves a backup beside the file.
// A damaged file is set aside under a new name and the backup is used. A file from a newer version,
// or one that cannot be read, is left alone, and nothing is written in its place.
#pragma once

#include "base/diagnostics.h"

// What the player should be told. The interface has a string "notice.NAME" for each.
typedef enum {
    NOTICE_RESTORED,   // it was damaged and the backup is in use; `detail` is where it now lies
    NOTICE_RESET,      // the same, with no backup to use
    NOTICE_NEWER,      // it is from a newer version, so changes last only until the game ends
    NOTICE_UNREADABLE, // the same, for the cause in `detail`
    NOTICE_MISTAKE,    // a line was not understood; `detail` is the message, with its place
    NOTICE_NOT_SAVED,  // `detail` is the cause. Told once, until a write succeeds again
    NOTICE_TYPE_COUNT
} NoticeType;

extern const char *const NOTICE_NAMES[NOTICE_TYPE_COUNT];

typedef struct {
    NoticeType type;
    char file[64]; // its name, without the folder
    char detail[400];
} Notice;

typedef LIST(Notice) Notices;

typedef enum {
    SOUNDNESS_WHOLE,
    SOUNDNESS_FLAWED, // usable, but some lines are not
    SOUNDNESS_DAMAGED,
} Soundness;

typedef struct {
    const char *name;
    int format; // the newest that this version knows
    Soundness (*judge)(const char *path, const Text *bytes, Diagnostics *diagnostics);
} StoreKind;

typedef struct {
    const StoreKind *kind;
    char *folder, *path, *backup_path;
    Text text;                // what was last read or written; empty when there was nothing to use
    Text seen;                // what the file is known to hold, and may be replaced
    Text doomed;              // what a write would destroy, and has to be set aside first
    const char *doomed_label; // for the name that it is given; NULL when there is nothing
    bool locked;              // nothing may be written
    bool failing;             // the last write failed
} Store;

void store_open(Store *store, const StoreKind *kind, const char *folder, Notices *notices);
void store_close(Store *store);

// Does nothing when `text` is what the file holds already. What an editor or a second copy of the
// game has put there in the meantime is set aside first.
bool store_write(Store *store, const Text *text, Notices *notices);

// Takes `text` as the game's own wording of what was read. A file that is worded otherwise, as with
// comments or a mistake, stays until something changes, and is then set aside.
void store_restate(Store *store, const Text *text);

void notices_add(Notices *notices, NoticeType type, const char *file, const char *detail);

// Adds a notice whose detail is the first error among `diagnostics`.
void notices_add_error(Notices *notices, NoticeType type, const char *file,
                       const Diagnostics *diagnostics);
