// Looks at files and folders. native_write.c changes them.
#include "base/os/native.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

Fault native_status(const char *path, NativeStatus *status) {
    struct stat found;
    if (stat(path, &found) != 0)
        return strerror(errno);
    // The inode shows a save by rename. The change time, unlike the modification time, cannot be
    // set back by the program that saves.
    Hash stamp = hash_u64(HASH_START, (uint64_t)found.st_ino);
    stamp = hash_u64(stamp, (uint64_t)found.st_size);
    stamp = hash_u64(stamp, (uint64_t)found.st_ctim.tv_sec);
    stamp = hash_u64(stamp, (uint64_t)found.st_ctim.tv_nsec);
    *status = (NativeStatus){.type = S_ISREG(found.st_mode)   ? ENTRY_FILE
                                     : S_ISDIR(found.st_mode) ? ENTRY_FOLDER
                                                              : ENTRY_SPECIAL,
                             .size = (uint64_t)found.st_size,
                             .device = found.st_dev,
                             .number = found.st_ino,
                             .modified = found.st_mtime,
                             .stamp = stamp};
    return NULL;
}

bool native_is_link(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

bool native_is_spelt_as_stored(const char *path) {
    (void)path;
    return true;
}

char *native_real_path(const char *path) {
    return realpath(path, NULL);
}

char *native_start_folder(const char *root) {
    return *root ? string_copy(root) : realpath(".", NULL);
}

Fault native_list(const char *folder, NativeVisitor visit, void *context) {
    DIR *stream = opendir(folder);
    if (!stream)
        return strerror(errno);
    for (const struct dirent *entry; (entry = readdir(stream));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0 &&
            !visit((NativeName){.name = entry->d_name}, context))
            break;
    closedir(stream);
    return NULL;
}

Fault native_open(const char *path, FILE **file) {
    // Without O_NONBLOCK, a pipe put there since the caller looked would be waited on for ever.
    const int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    *file = descriptor < 0 ? NULL : fdopen(descriptor, "rb");
    const int cause = errno;
    if (descriptor >= 0 && !*file)
        close(descriptor);
    return *file ? NULL : strerror(cause);
}
