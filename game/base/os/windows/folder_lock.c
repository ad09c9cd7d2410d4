// Windows cannot lock a folder, so the lock is a hidden file in it that one process has open. The
// system deletes it when it is closed, also by a kill.
#include "base/os/folder_lock.h"

#include "base/os/windows/wide.h"

enum { PAUSE_MS = 2, MOST_DENIALS = 20 };

struct FolderLock {
    HANDLE file;
};

FolderLock *folder_lock(const char *folder, int wait_ms) {
    char *path = path_join(folder, ".pushout-lock");
    wchar_t *wide = wide_path(path);
    const ULONGLONG deadline = GetTickCount64() + (ULONGLONG)wait_ms;
    HANDLE file;
    int denials = 0;
    while ((file = CreateFileW(wide, GENERIC_WRITE, 0, NULL, OPEN_ALWAYS,
                               FILE_ATTRIBUTE_HIDDEN | FILE_FLAG_DELETE_ON_CLOSE, NULL)) ==
           INVALID_HANDLE_VALUE) {
        // Access is denied for a moment while the file is being deleted, and for ever in a folder
        // that is read-only.
        const DWORD error = GetLastError();
        denials = error == ERROR_ACCESS_DENIED ? denials + 1 : 0;
        const bool may_pass =
            error == ERROR_SHARING_VIOLATION || (denials > 0 && denials < MOST_DENIALS);
        if (!may_pass || GetTickCount64() >= deadline)
            break;
        Sleep(PAUSE_MS);
    }
    free(wide);
    free(path);
    if (file == INVALID_HANDLE_VALUE)
        return NULL;
    FolderLock *lock = NEW(FolderLock);
    lock->file = file;
    return lock;
}

void folder_unlock(FolderLock *lock) {
    if (lock)
        CloseHandle(lock->file);
    free(lock);
}
