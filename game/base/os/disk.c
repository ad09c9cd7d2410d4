#include "base/os/disk.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool fail(const char *path, const char *action, int cause, Diagnostics *diagnostics) {
    diagnose_error(diagnostics, (Place){.path = path}, "cannot %s: %s", action, strerror(cause));
    return false;
}

static bool is_plain_file(const char *path, const struct stat *status, Diagnostics *diagnostics) {
    if (!S_ISREG(status->st_mode))
        diagnose_error(diagnostics, (Place){.path = path}, "this is a %s, not a file",
                       S_ISDIR(status->st_mode) ? "folder" : "device or a pipe");
    return S_ISREG(status->st_mode);
}

bool disk_refuse_size(const char *path, size_t max_bytes, Diagnostics *diagnostics) {
    const bool whole = max_bytes % (1 << 20) == 0;
    diagnose_error(diagnostics, (Place){.path = path},
                   "the file is larger than the limit of %zu %s",
                   whole ? max_bytes >> 20 : max_bytes, whole ? "MiB" : "bytes");
    return false;
}

// Stops at the end of the file or after `size` bytes.
static bool read_up_to(const char *path, size_t size, Text *bytes, Diagnostics *diagnostics) {
    // Without O_NONBLOCK, a pipe put there since the check would be waited on for ever.
    const int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0)
        return fail(path, "open the file", errno, diagnostics);
    text_add(bytes, "");
    char block[1 << 14];
    int cause = 0;
    for (ssize_t count = 1; count != 0 && !cause && bytes->length < size;) {
        const size_t left = size - bytes->length;
        count = read(file, block, left < sizeof block ? left : sizeof block);
        if (count > 0)
            text_add_bytes(bytes, block, (size_t)count);
        else if (count < 0 && errno != EINTR)
            cause = errno;
    }
    close(file);
    if (cause)
        text_free(bytes);
    return !cause || fail(path, "read the file", cause, diagnostics);
}

static bool stat_plain_file(const char *path, struct stat *status, Diagnostics *diagnostics) {
    return stat(path, status) == 0 ? is_plain_file(path, status, diagnostics)
                                   : fail(path, "open the file", errno, diagnostics);
}

bool disk_read(const char *path, size_t max_bytes, Text *bytes, Diagnostics *diagnostics) {
    struct stat status;
    text_clear(bytes);
    if (!stat_plain_file(path, &status, diagnostics))
        return false;
    if ((unsigned long long)status.st_size > max_bytes)
        return disk_refuse_size(path, max_bytes, diagnostics);
    if (!read_up_to(path, max_bytes + 1, bytes, diagnostics))
        return false;
    if (bytes->length <= max_bytes)
        return true;
    text_free(bytes); // it grew after it was measured
    return disk_refuse_size(path, max_bytes, diagnostics);
}

bool disk_read_start(const char *path, size_t size, Text *bytes, Diagnostics *diagnostics) {
    struct stat status;
    text_clear(bytes);
    return stat_plain_file(path, &status, diagnostics) &&
           read_up_to(path, size, bytes, diagnostics);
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

// Writes a temporary file beside `path` and renames it over `path`. Returns 0 or an errno.
static int replace(const char *path, const struct stat *old, const char *bytes, size_t size) {
    Text temporary = {0};
    text_format(&temporary, "%.*s.pushout-%ld.tmp", (int)(path_name(path) - path), path,
                (long)getpid());
    unlink(temporary.data);
    const int file = open(temporary.data, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    int cause = file < 0 ? errno : write_all(file, bytes, size);
    if (file >= 0 && old)
        fchmod(file, old->st_mode & 0777);
    if (file >= 0 && close(file) != 0 && !cause)
        cause = errno;
    if (!cause && rename(temporary.data, path) != 0)
        cause = errno;
    if (cause)
        unlink(temporary.data);
    text_free(&temporary);
    return cause;
}

bool disk_write(const char *path, const char *bytes, size_t size, Diagnostics *diagnostics) {
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    if (exists && !is_plain_file(path, &old, diagnostics))
        return false;
    if (exists && access(path, W_OK) != 0) // a rename would get around a read-only file
        return fail(path, "write the file", errno, diagnostics);
    char *target = disk_real_path(path); // so that a link stays a link
    const int cause = replace(target ? target : path, exists ? &old : NULL, bytes, size);
    free(target);
    return cause == 0 || fail(path, "write the file", cause, diagnostics);
}

FileInfo disk_info(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        return (FileInfo){0};
    // The inode shows a save by rename. The change time, unlike the modification time, cannot be
    // set back by the program that saves.
    Hash stamp = hash_u64(HASH_START, (uint64_t)status.st_ino);
    stamp = hash_u64(stamp, (uint64_t)status.st_size);
    stamp = hash_u64(stamp, (uint64_t)status.st_ctim.tv_sec);
    stamp = hash_u64(stamp, (uint64_t)status.st_ctim.tv_nsec);
    return (FileInfo){.exists = true,
                      .is_folder = S_ISDIR(status.st_mode),
                      .modified = status.st_mtime,
                      .stamp = stamp};
}

char *disk_real_path(const char *path) {
    return realpath(path, NULL);
}

bool disk_is_same(const char *a, const char *b) {
    struct stat first, second;
    return a && b && stat(a, &first) == 0 && stat(b, &second) == 0 && S_ISREG(first.st_mode) &&
           first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

bool disk_make_folder(const char *path, Diagnostics *diagnostics) {
    char *parent = string_copy(path);
    int cause = 0;
    for (size_t end = 1, length = strlen(path); end <= length && !cause; end++) {
        if (path[end] != '/' && path[end] != '\0')
            continue;
        parent[end] = '\0';
        struct stat status;
        if (stat(parent, &status) == 0)
            cause = S_ISDIR(status.st_mode) ? 0 : ENOTDIR;
        else if (mkdir(parent, 0777) != 0 && errno != EEXIST)
            cause = errno;
        parent[end] = path[end];
    }
    free(parent);
    return cause == 0 || fail(path, "make the folder", cause, diagnostics);
}

PathList disk_list(const char *folder, const char *suffix) {
    PathList paths = {0};
    DIR *entries = opendir(folder);
    if (!entries)
        return paths;
    // Hidden files are editors' lock and backup files.
    for (const struct dirent *entry; (entry = readdir(entries));)
        if (entry->d_name[0] != '.' && path_has_suffix(entry->d_name, suffix))
            LIST_PUSH(&paths, path_join(folder, entry->d_name));
    closedir(entries);
    path_list_sort(&paths);
    return paths;
}

static FileEntry entry_at(const char *path, const struct stat *status) {
    return (FileEntry){.name = string_copy(path_name(path)),
                       .type = S_ISREG(status->st_mode)   ? ENTRY_FILE
                               : S_ISDIR(status->st_mode) ? ENTRY_FOLDER
                               : S_ISLNK(status->st_mode) ? ENTRY_LINK
                                                          : ENTRY_SPECIAL,
                       .size = (uint64_t)status->st_size};
}

bool disk_entries(const char *folder, int most, FileEntries *entries, Diagnostics *diagnostics) {
    *entries = (FileEntries){0};
    DIR *stream = opendir(folder);
    if (!stream)
        return fail(folder, "open the folder", errno, diagnostics);
    for (const struct dirent *found; entries->count < most && (found = readdir(stream));) {
        char *path = path_join(folder, found->d_name);
        struct stat status;
        if (strcmp(found->d_name, ".") != 0 && strcmp(found->d_name, "..") != 0 &&
            lstat(path, &status) == 0)
            LIST_PUSH(entries, entry_at(path, &status));
        free(path);
    }
    closedir(stream);
    file_entries_sort(entries);
    return true;
}

bool disk_is_link(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

char *disk_absolute_path(const char *path) {
    char *here = path[0] == '/' ? NULL : disk_real_path(".");
    char *joined = path_join(here ? here : "", path);
    char *absolute = path_simplified(joined);
    free(joined);
    free(here);
    return absolute;
}
