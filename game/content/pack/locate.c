// Tells packs from other files and folders, without opening them.
#include <string.h>

#include "base/os/disk.h"
#include "base/os/path_syntax.h"
#include "content/pack/contents.h"
#include "content/pack/pack.h"

static FileInfo info_in(const char *folder, const char *name) {
    char *path = path_join(folder, name);
    const FileInfo info = disk_info(path);
    free(path);
    return info;
}

static bool is_named_as_zip(const char *path) {
    return path_has_suffix(path, PACK_SUFFIX) || path_has_suffix(path, ".zip");
}

bool pack_is_at(const char *path) {
    return disk_info(path).is_folder ? info_in(path, PACK_MANIFEST).exists : is_named_as_zip(path);
}

bool pack_is_assets_folder(const char *folder) {
    char *real = disk_real_path(folder);
    const bool is_assets = real && strcmp(path_name(real), "assets") == 0 &&
                           info_in(real, "../levels/campaign").is_folder;
    free(real);
    return is_assets;
}

// A file of definitions may be called pack.def too, so defs/ is never a pack.
static bool can_hold_files(const char *path) {
    return disk_info(path).exists && pack_is_at(path) && strcmp(path_name(path), "defs") != 0 &&
           !pack_is_assets_folder(path);
}

// Takes the last name off a simplified path. False when it had none, or nothing is left.
static bool cut_name(char *path) {
    const size_t root = path_root_length(path), name = (size_t)(path_name(path) - path);
    const bool had_name = path[name] != '\0';
    path[name > root ? name - 1 : root] = '\0';
    return had_name && path[0] != '\0';
}

// Cuts the absolute path back to the pack. False when there is none.
static bool cut_to_pack(char *path) {
    for (int depth = 0; depth <= PACK_MAX_DEPTH && cut_name(path); depth++)
        if (can_hold_files(path))
            return true;
    return false;
}

// The start of `path` that means the absolute `root`, so that messages keep the user's spelling.
static char *as_typed(const char *root, const char *path) {
    char *start = path_simplified(path);
    while (cut_name(start)) {
        char *absolute = disk_absolute_path(start);
        const bool same = strcmp(absolute, root) == 0;
        free(absolute);
        if (same)
            return start;
    }
    free(start);
    return string_copy(root);
}

char *pack_containing(const char *path) {
    char *spellings[] = {disk_absolute_path(path), disk_real_path(path)}, *found = NULL;
    for (int i = 0; i < 2; i++) {
        if (!found && spellings[i] && cut_to_pack(spellings[i]))
            found = as_typed(spellings[i], path);
        free(spellings[i]);
    }
    return found;
}

char *pack_inside(const char *folder) {
    PathList children = disk_list(folder, "");
    int count = 0, last = 0;
    for (int i = 0; i < children.count; i++)
        if (info_in(children.items[i], PACK_MANIFEST).exists) {
            count++;
            last = i;
        }
    char *found = count == 1 ? string_copy(children.items[last]) : NULL;
    path_list_free(&children);
    return found;
}
