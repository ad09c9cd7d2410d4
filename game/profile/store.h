// A store protects one of the user's text files from loss. A write is atomic and leaves a backup
// beside the file. A damaged file is set aside under a new name and the backup is used. A file from
// a newer version, or one that cannot be read, is left alone, and nothing is written in its place.
#pragma once

#include "base/diagnostics.h"
#include "base/math/hash.h"

enum { STORE_MAX_BYTES = 1 << 20 };

// A problem to tell the player about. The interface has a string "notice.NAME" for each.
typedef enum {
    NOTICE_RESTORED,   // it was damaged and the backup is in use; `detail` names the damaged copy
    NOTICE_RESET,      // the same, with no backup to use
    NOTICE_NEWER,      // it is from a newer version, so changes last only until the game ends
    NOTICE_UNREADABLE, // the same, for the cause in `detail`
    NOTICE_MISTAKE,    // a line was not understood; `detail` is the message, with its place
    NOTICE_NOT_SAVED,  // `detail` is the cause. Reported once, until a write succeeds
    NOTICE_RUN_WAITS,  // a merge has left two unfinished runs in one slot
    NOTICE_RUN_ENDED,  // another copy has finished the run in play, so it is not saved again
    NOTICE_TYPE_COUNT
} NoticeType;

extern const char *const NOTICE_NAMES[NOTICE_TYPE_COUNT];

typedef struct {
    NoticeType type;
    char file[64]; // its name, without the folder
    char detail[400];
} StoreNotice;

typedef LIST(StoreNotice) Notices;

typedef enum {
    FILE_VALID,
    FILE_HAS_MISTAKES, // usable, but some lines are not
    FILE_DAMAGED,
} FileState;

typedef struct {
    const char *name;
    int format; // the newest that this version knows
    FileState (*validate)(const char *path, const Text *bytes, Diagnostics *diagnostics);
} StoreKind;

typedef struct {
    const StoreKind *kind;
    char *folder, *path, *backup_path;
    Text text;               // the text last read or written; empty when nothing was usable
    Text seen;               // the file's known contents
    bool hand_written;       // they are not as the game would write them, so they are kept
    bool from_outside;       // they came from store_reread
    Hash stamp;              // of the file, when store_was_touched last looked
    Text aside;              // bytes to copy to another file before the next write
    const char *aside_label; // goes in that file's name; NULL when there is nothing to copy
    bool locked;             // nothing may be written
    bool failing;            // the last write failed
} Store;

void store_open(Store *store, const StoreKind *kind, const char *folder, Notices *notices);
void store_close(Store *store);

// Whether the file may have changed since the last call. It does not read the file.
bool store_was_touched(Store *store);

// True when a text editor or a second copy of the game has left a usable new version. `text` is
// then that version, and the caller takes in its values and calls store_set_canonical.
bool store_reread(Store *store);

// Does nothing when the file already holds `text`. A version that was not read is set aside first.
bool store_write(Store *store, const Text *text, Notices *notices);

// `text` is how the game itself would write the values that were read. A file that differs from it,
// for example by comments or a mistake, is left alone until a value changes, and is then set aside.
void store_set_canonical(Store *store, const Text *text);

bool store_text_is_newer(const Text *bytes, int format);

void notices_add(Notices *notices, NoticeType type, const char *file, const char *detail);

// Adds a notice whose detail is the first error among `diagnostics`.
void notices_add_error(Notices *notices, NoticeType type, const char *file,
                       const Diagnostics *diagnostics);
