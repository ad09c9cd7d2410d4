#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/os/native.h"
#include "base/os/posix/rename.h"
#include "base/text/text.h"

enum { MAX_LINKS = 40 }; // as many as Linux follows

// `name` in the folder that holds `path`. The caller frees it.
static char *beside(const char *path, const char *name) {
    Text joined = {0};
    text_add_bytes(&joined, path, (size_t)(path_name(path) - path));
    text_add(&joined, name);
    return joined.data;
}

Fault native_write_target(const char *path, char **target) {
    *target = string_copy(path);
    // stat refuses a loop, and a stranger's link in a shared folder, which readlink would follow.
    struct stat status;
    if (stat(path, &status) != 0 && errno != ENOENT)
        return strerror(errno);
    for (int i = 0; i <= MAX_LINKS; i++) {
        char next[PATH_MAX] = "";
        if (readlink(*target, next, sizeof next - 1) <= 0)
            return NULL;
        char *followed = next[0] == '/' ? string_copy(next) : beside(*target, next);
        free(*target);
        *target = followed;
    }
    return strerror(ELOOP);
}

// Returns 0 or an errno.
static int write_all(int file, const char *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        const ssize_t count = write(file, bytes + done, size - done);
        if (count < 0 && errno != EINTR)
            return errno;
        done += count > 0 ? (size_t)count : 0;
    }
    return fsync(file) == 0 || errno == EINVAL ? 0 : errno;
}

// Until then a power cut could undo the new name. The change has been made, so a folder that cannot
// be synced is no fault.
static void sync_folder_of(const char *path) {
    char *parent = beside(path, ".");
    const int folder = open(parent, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
    free(parent);
}

Fault native_replace(const char *path, const char *temporary, const char *bytes, size_t size) {
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    if (exists && access(path, W_OK) != 0) // a rename would get around a read-only file
        return strerror(errno);
    const int file = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file < 0)
        return strerror(errno);
    flock(file, LOCK_EX | LOCK_NB); // held past the rename: see native_remove_abandoned
    if (exists)
        fchmod(file, old.st_mode & 0777);
    int cause = write_all(file, bytes, size);
    if (!cause && rename_over(temporary, path) != 0)
        cause = errno;
    if (cause)
        unlink(temporary);
    close(file);
    if (!cause)
        sync_folder_of(path);
    return cause ? strerror(cause) : NULL;
}

Fault native_remove(const char *path) {
    return remove(path) == 0 || errno == ENOENT ? NULL : strerror(errno);
}

Fault native_make_folder(const char *path, bool is_private) {
    if (mkdir(path, is_private ? 0700 : 0777) != 0)
        return errno == EEXIST ? NULL : strerror(errno);
    sync_folder_of(path);
    return NULL;
}

uint32_t native_process_id(void) {
    return (uint32_t)getpid();
}

// A number says nothing of a writer in another container or on another machine, but its lock does.
// Earlier releases take no lock.
void native_remove_abandoned(const char *temporary, uint32_t process) {
    if (process != native_process_id() && (kill((pid_t)process, 0) == 0 || errno != ESRCH))
        return;
    const int file = open(temporary, O_RDONLY | O_NONBLOCK | O_NOFOLLOW | O_CLOEXEC);
    if (file < 0)
        return;
    if (flock(file, LOCK_SH | LOCK_NB) == 0)
        unlink(temporary);
    close(file);
}
