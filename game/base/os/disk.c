#include "base/os/disk.h"

#include <errno.h>
#include <string.h>

#include "base/os/file_changes.h"
#include "base/os/leftovers.h"
#include "base/os/native.h"
#include "base/os/path_syntax.h"

static FileListener listener;

void file_set_listener(FileListener new_listener) {
    listener = new_listener;
}

static void announce(FileChange change, const char *path) {
    char *absolute = listener ? disk_absolute_path(path) : NULL;
    if (absolute)
        listener(change, absolute);
    free(absolute);
}

static bool succeeded(const char *path, const char *action, Fault fault, Diagnostics *diagnostics) {
    if (fault)
        diagnose_error(diagnostics, (Place){.path = path}, "cannot %s: %s", action, fault);
    return !fault;
}

static bool is_plain_file(const char *path, EntryType type, Diagnostics *diagnostics) {
    if (type != ENTRY_FILE)
        diagnose_error(diagnostics, (Place){.path = path}, "this is a %s, not a file",
                       type == ENTRY_FOLDER ? "folder" : "device or a pipe");
    return type == ENTRY_FILE;
}

bool disk_refuse_size(const char *path, size_t max_bytes, Diagnostics *diagnostics) {
    const bool whole = max_bytes % (1 << 20) == 0;
    diagnose_error(diagnostics, (Place){.path = path},
                   "the file is larger than the limit of %zu %s",
                   whole ? max_bytes >> 20 : max_bytes, whole ? "MiB" : "bytes");
    return false;
}

FILE *disk_open(const char *path, uint64_t *size, Diagnostics *diagnostics) {
    NativeStatus status = {0};
    FILE *file = NULL;
    if (succeeded(path, "open the file", native_status(path, &status), diagnostics) &&
        is_plain_file(path, status.type, diagnostics))
        succeeded(path, "open the file", native_open(path, &file), diagnostics);
    *size = status.size;
    return file;
}

// Stops at the end of the file or after `size` bytes.
static bool read_up_to(FILE *file, const char *path, size_t size, Text *bytes,
                       Diagnostics *diagnostics) {
    text_add(bytes, "");
    char block[1 << 14];
    while (bytes->length < size && !feof(file)) {
        const size_t left = size - bytes->length;
        const size_t count = fread(block, 1, left < sizeof block ? left : sizeof block, file);
        if (ferror(file)) {
            succeeded(path, "read the file", strerror(errno), diagnostics);
            text_free(bytes);
            return false;
        }
        text_add_bytes(bytes, block, count);
    }
    return true;
}

bool disk_read(const char *path, size_t max_bytes, Text *bytes, Diagnostics *diagnostics) {
    text_clear(bytes);
    uint64_t size = 0;
    FILE *file = disk_open(path, &size, diagnostics);
    if (!file)
        return false;
    const bool read = size <= max_bytes ? read_up_to(file, path, max_bytes + 1, bytes, diagnostics)
                                        : disk_refuse_size(path, max_bytes, diagnostics);
    fclose(file);
    if (bytes->length <= max_bytes)
        return read;
    text_free(bytes); // it grew after it was measured
    return disk_refuse_size(path, max_bytes, diagnostics);
}

bool disk_read_start(const char *path, size_t size, Text *bytes, Diagnostics *diagnostics) {
    text_clear(bytes);
    uint64_t whole_size = 0;
    FILE *file = disk_open(path, &whole_size, diagnostics);
    if (!file)
        return false;
    const bool read = read_up_to(file, path, size, bytes, diagnostics);
    fclose(file);
    return read;
}

bool disk_write(const char *path, const char *bytes, size_t size, Diagnostics *diagnostics) {
    NativeStatus old;
    if (!native_status(path, &old) && !is_plain_file(path, old.type, diagnostics))
        return false;
    char *target = NULL; // so that a link stays a link
    Fault fault = native_write_target(path, &target);
    if (!fault) {
        char *temporary = leftovers_new_name(target);
        fault = native_replace(target, temporary, bytes, size);
        free(temporary);
    }
    if (!fault)
        announce(FILE_WRITTEN, target);
    free(target);
    return succeeded(path, "write the file", fault, diagnostics);
}

bool disk_remove(const char *path, Diagnostics *diagnostics) {
    const bool existed = disk_info(path).exists || native_is_link(path);
    const bool removed = succeeded(path, "remove it", native_remove(path), diagnostics);
    if (existed && removed)
        announce(FILE_REMOVED, path);
    return removed;
}

FileInfo disk_info(const char *path) {
    NativeStatus status;
    if (native_status(path, &status))
        return (FileInfo){0};
    return (FileInfo){.exists = true,
                      .is_folder = status.type == ENTRY_FOLDER,
                      .modified = status.modified,
                      .stamp = status.stamp};
}

char *disk_real_path(const char *path) {
    return native_real_path(path);
}

bool disk_is_same(const char *a, const char *b) {
    NativeStatus first, second;
    return a && b && !native_status(a, &first) && !native_status(b, &second) &&
           first.type == ENTRY_FILE && first.device == second.device &&
           first.number == second.number;
}

static Fault make_last_folder(const char *path, bool is_private) {
    const FileInfo info = disk_info(path);
    if (info.exists)
        return info.is_folder ? NULL : strerror(ENOTDIR);
    const Fault fault = native_make_folder(path, is_private);
    if (!fault)
        announce(FOLDER_MADE, path);
    return fault;
}

static bool make_folder(const char *path, bool is_private, Diagnostics *diagnostics) {
    char *parent = string_copy(path);
    Fault fault = NULL;
    const size_t length = strlen(path);
    for (size_t end = path_root_length(path) + 1; end <= length && !fault; end++) {
        if (end < length && !strchr(path_separators(), path[end]))
            continue;
        parent[end] = '\0';
        fault = make_last_folder(parent, is_private);
        parent[end] = path[end];
    }
    free(parent);
    return succeeded(path, "make the folder", fault, diagnostics);
}

bool disk_make_folder(const char *path, Diagnostics *diagnostics) {
    return make_folder(path, false, diagnostics);
}

bool disk_make_private_folder(const char *path, Diagnostics *diagnostics) {
    return make_folder(path, true, diagnostics);
}

typedef struct {
    const char *folder, *suffix;
    PathList paths;
} PathSearch;

// Hidden files are editors' lock and backup files.
static bool add_path(NativeName found, void *context) {
    const char *name = found.name;
    PathSearch *search = context;
    if (name[0] != '.' && path_has_suffix(name, search->suffix))
        LIST_PUSH(&search->paths, path_join(search->folder, name));
    return true;
}

PathList disk_list(const char *folder, const char *suffix) {
    PathSearch search = {.folder = folder, .suffix = suffix};
    native_list(folder, add_path, &search);
    path_list_sort(&search.paths);
    return search.paths;
}

typedef struct {
    const char *folder;
    int most;
    FileEntries *entries;
} EntrySearch;

static bool add_entry(NativeName found, void *context) {
    const char *name = found.name;
    EntrySearch *search = context;
    char *path = path_join(search->folder, name);
    NativeStatus status = {.type = ENTRY_LINK};
    if (native_is_link(path) || !native_status(path, &status))
        LIST_PUSH(search->entries,
                  (FileEntry){.name = string_copy(name), .type = status.type, .size = status.size});
    free(path);
    return search->entries->count < search->most;
}

bool disk_entries(const char *folder, int most, FileEntries *entries, Diagnostics *diagnostics) {
    *entries = (FileEntries){0};
    EntrySearch search = {folder, most, entries};
    const Fault fault = native_list(folder, add_entry, &search);
    file_entries_sort(entries);
    return succeeded(folder, "open the folder", fault, diagnostics);
}

char *disk_absolute_path(const char *path) {
    const size_t root_length = path_root_length(path);
    char *root = string_copy(path);
    root[root_length] = '\0';
    char *start = native_start_folder(root);
    char *joined = path_join(start ? start : root, path + root_length);
    char *absolute = path_simplified(joined);
    free(joined);
    free(start);
    free(root);
    return absolute;
}
