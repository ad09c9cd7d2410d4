#include "base/os/folder_lock.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <time.h>
#include <unistd.h>

#include "base/memory.h"

enum { PAUSE_MS = 2 };

struct FolderLock {
    int folder;
};

FolderLock *folder_lock(const char *folder, int wait_ms) {
    const int opened = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (opened < 0)
        return NULL;
    for (int waited = 0; flock(opened, LOCK_EX | LOCK_NB) != 0; waited += PAUSE_MS) {
        if (errno != EWOULDBLOCK || waited >= wait_ms) {
            close(opened);
            return NULL;
        }
        nanosleep(&(struct timespec){.tv_nsec = PAUSE_MS * 1000000L}, NULL);
    }
    FolderLock *lock = NEW(FolderLock);
    lock->folder = opened;
    return lock;
}

void folder_unlock(FolderLock *lock) {
    if (lock)
        close(lock->folder);
    free(lock);
}
