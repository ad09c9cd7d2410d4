// Lets copies of the game take turns at a short job in a folder, such as reading, merging and
// writing a save. It keeps out only those who ask for it, and it ends with its process.
#pragma once

typedef struct FolderLock FolderLock;

enum { FOLDER_LOCK_WAIT_MS = 2000 };

// Waits for the lock, but no longer than `wait_ms`. Returns NULL when the time runs out, or the
// folder is missing or cannot be locked. A process that asks twice waits for itself. The browser
// has no other copy to wait for, and always gives NULL.
FolderLock *folder_lock(const char *folder, int wait_ms);

void folder_unlock(FolderLock *lock); // NULL is allowed
