// Sends each path to the disk or to the zip that is mounted over it.
#include "base/os/file.h"

#include <string.h>

#include "base/os/disk.h"
#include "base/os/file_changes.h"
#include "base/os/mount.h"
#include "base/os/native.h"
#include "base/text/unicode.h"

static bool is_in_zip(const MountedPath *located) {
    return located->mount && located->mount->zip.files;
}

// The path to give to the operating system, or NULL when the mount does not allow one.
static const char *disk_path(const MountedPath *located, const char *path) {
    return !located->mount                                        ? path
           : located->reach == REACH_INSIDE && !located->misspelt ? located->on_disk
                                                                  : NULL;
}

// The names in a zip's folder. A folder is there when a file is in it.
static PathList zip_children(const MountedPath *located) {
    const FileEntries *files = located->mount->zip.files;
    char *prefix = path_join(located->name, "");
    const size_t start = strlen(prefix);
    PathList names = {0};
    for (int i = file_entries_search(files, prefix);
         i < files->count && strncmp(files->items[i].name, prefix, start) == 0; i++) {
        char *name = string_copy(files->items[i].name + start);
        name[strcspn(name, "/")] = '\0';
        if (names.count == 0 || strcmp(names.items[names.count - 1], name) != 0)
            LIST_PUSH(&names, name);
        else
            free(name);
    }
    free(prefix);
    return names;
}

static FileInfo zip_info(const MountedPath *located) {
    const Mount *mount = located->mount;
    const bool is_file = file_entries_find(mount->zip.files, located->name) != NULL;
    PathList children = is_file ? (PathList){0} : zip_children(located);
    const bool is_folder = children.count > 0;
    path_list_free(&children);
    if (!is_file && !is_folder)
        return (FileInfo){0};
    return (FileInfo){true, is_folder, mount->modified, mount->stamp};
}

static FileInfo info_of(const MountedPath *located, const char *path) {
    const char *on_disk = disk_path(located, path);
    return on_disk ? disk_info(on_disk) : is_in_zip(located) ? zip_info(located) : (FileInfo){0};
}

static bool is_inside(const MountedPath *located, const char *path, Diagnostics *diagnostics) {
    if (located->reach != REACH_INSIDE)
        diagnose_error(diagnostics, (Place){.path = path},
                       located->reach == REACH_LINK
                           ? "this is a symbolic link, or lies behind one, and a pack may hold none"
                           : "this path leads out of the pack, which may use only its own files");
    return located->reach == REACH_INSIDE;
}

// The path of the file whose name differs from this one's only in letter case, or NULL.
static char *find_other_case(const MountedPath *located) {
    char *parts = utf8_folded(located->name), *path = path_join(located->mount->root, "");
    for (char *part = parts; path && *part;) {
        char *end = part + strcspn(part, "/"), *next = end + (*end == '/');
        *end = '\0';
        PathList children = folder_list(path, "");
        free(path);
        path = NULL;
        for (int i = 0; !path && i < children.count; i++) {
            char *folded = utf8_folded(path_name(children.items[i]));
            path = strcmp(folded, part) == 0 ? string_copy(children.items[i]) : NULL;
            free(folded);
        }
        path_list_free(&children);
        part = next;
    }
    free(parts);
    return path;
}

static bool can_be_read(const MountedPath *located, const char *path, Diagnostics *diagnostics) {
    if (!located->mount)
        return true;
    if (!is_inside(located, path, diagnostics))
        return false;
    const FileInfo info = info_of(located, path);
    char *other = info.exists ? NULL : find_other_case(located);
    const Place place = {.path = path};
    if (other)
        diagnose_error(diagnostics, place,
                       "the pack has no such file, but has %s: only the letter case differs",
                       path_under(located->mount->root, other));
    else if (!info.exists)
        diagnose_error(diagnostics, place, "cannot open the file: the pack has no such file");
    else if (info.is_folder)
        diagnose_error(diagnostics, place, "this is a folder, not a file");
    free(other);
    return info.exists && !info.is_folder;
}

static bool read_zipped(const MountedPath *located, const char *path, size_t max_bytes, Text *bytes,
                        Diagnostics *diagnostics) {
    const MountedZip *zip = &located->mount->zip;
    const FileEntry *file = file_entries_find(zip->files, located->name);
    return file->size > max_bytes ? disk_refuse_size(path, max_bytes, diagnostics)
                                  : zip->read(zip->archive, file, bytes, diagnostics);
}

bool file_read(const char *path, size_t max_bytes, Text *bytes, Diagnostics *diagnostics) {
    MountedPath located = mount_locate(path);
    text_clear(bytes);
    const bool read =
        can_be_read(&located, path, diagnostics) &&
        (is_in_zip(&located) ? read_zipped(&located, path, max_bytes, bytes, diagnostics)
                             : disk_read(disk_path(&located, path), max_bytes, bytes, diagnostics));
    mounted_path_free(&located);
    return read;
}

bool file_read_start(const char *path, size_t size, Text *bytes, Diagnostics *diagnostics) {
    MountedPath located = mount_locate(path);
    text_clear(bytes);
    const bool read = can_be_read(&located, path, diagnostics) &&
                      (is_in_zip(&located)
                           ? read_zipped(&located, path, SIZE_MAX, bytes, diagnostics)
                           : disk_read_start(disk_path(&located, path), size, bytes, diagnostics));
    if (read && bytes->length > size) {
        bytes->length = size;
        bytes->data[size] = '\0';
    }
    mounted_path_free(&located);
    return read;
}

static bool can_be_written(const MountedPath *located, const char *path, Diagnostics *diagnostics) {
    if (is_in_zip(located))
        diagnose_error(diagnostics, (Place){.path = path},
                       "cannot write inside a pack that is one file: unzip it, and change the "
                       "folder");
    if (located->misspelt)
        diagnose_error(diagnostics, (Place){.path = path},
                       "this system takes %s for another name in the pack, such as one in other "
                       "letter case: use that one, or a new one",
                       path_name(located->on_disk));
    return !is_in_zip(located) && !located->misspelt && is_inside(located, path, diagnostics);
}

bool file_write(const char *path, const char *bytes, size_t size, Diagnostics *diagnostics) {
    MountedPath located = mount_locate(path);
    const bool written = can_be_written(&located, path, diagnostics) &&
                         disk_write(disk_path(&located, path), bytes, size, diagnostics);
    mounted_path_free(&located);
    return written;
}

bool file_remove(const char *path, Diagnostics *diagnostics) {
    Diagnostics ignored = {0};
    Diagnostics *told = diagnostics ? diagnostics : &ignored;
    MountedPath located = mount_locate(path);
    const bool removed =
        can_be_written(&located, path, told) && disk_remove(disk_path(&located, path), told);
    mounted_path_free(&located);
    diagnostics_free(&ignored);
    return removed;
}

bool folder_make(const char *path, Diagnostics *diagnostics) {
    MountedPath located = mount_locate(path);
    const bool made = can_be_written(&located, path, diagnostics) &&
                      disk_make_folder(disk_path(&located, path), diagnostics);
    mounted_path_free(&located);
    return made;
}

FileInfo file_info(const char *path) {
    MountedPath located = mount_locate(path);
    const FileInfo info = info_of(&located, path);
    mounted_path_free(&located);
    return info;
}

bool file_exists(const char *path) {
    return file_info(path).exists;
}

bool folder_exists(const char *path) {
    return file_info(path).is_folder;
}

char *file_real_path(const char *path) {
    MountedPath located = mount_locate(path);
    const char *on_disk = disk_path(&located, path);
    char *real = on_disk                          ? disk_real_path(on_disk)
                 : info_of(&located, path).exists ? path_join(located.mount->real, located.name)
                                                  : NULL;
    mounted_path_free(&located);
    return real;
}

bool file_is_mounted(const char *path) {
    MountedPath located = mount_locate(path);
    const bool mounted = located.mount != NULL;
    mounted_path_free(&located);
    return mounted;
}

char *file_with_other_case(const char *path) {
    MountedPath located = mount_locate(path);
    char *other =
        located.mount && !info_of(&located, path).exists ? find_other_case(&located) : NULL;
    mounted_path_free(&located);
    return other;
}

bool file_may_refer_to(const char *from, const char *path) {
    MountedPath source = mount_locate(from), target = mount_locate(path);
    const bool allowed =
        !source.mount || (target.mount == source.mount && target.reach == REACH_INSIDE);
    mounted_path_free(&source);
    mounted_path_free(&target);
    return allowed;
}

bool file_is_same(const char *a, const char *b) {
    return disk_is_same(a, b);
}

// The names in a mounted folder, as a zip of it would have them.
static PathList folder_children(const char *on_disk) {
    PathList paths = disk_list(on_disk, ""), names = {0};
    for (int i = 0; i < paths.count; i++)
        if (!native_is_link(paths.items[i]))
            LIST_PUSH(&names, utf8_composed(path_name(paths.items[i])));
    path_list_free(&paths);
    return names;
}

PathList folder_list(const char *folder, const char *suffix) {
    char *inside = path_join(folder, "");
    MountedPath located = mount_locate(inside);
    PathList paths = located.mount ? (PathList){0} : disk_list(folder, suffix), names = {0};
    if (located.mount && located.reach == REACH_INSIDE && !located.misspelt)
        names = is_in_zip(&located) ? zip_children(&located) : folder_children(located.on_disk);
    for (int i = 0; i < names.count; i++)
        if (path_has_suffix(names.items[i], suffix))
            LIST_PUSH(&paths, path_join(folder, names.items[i]));
    path_list_sort(&paths);
    path_list_free(&names);
    mounted_path_free(&located);
    free(inside);
    return paths;
}
