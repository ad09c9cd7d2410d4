// Each page has a file system of its own, in memory.
#include "base/os/folder_lock.h"

#include <stddef.h>

FolderLock *folder_lock(const char *folder, int wait_ms) {
    (void)folder;
    (void)wait_ms;
    return NULL;
}

void folder_unlock(FolderLock *lock) {
    (void)lock;
}
