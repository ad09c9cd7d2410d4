#include "base/os/file_tree.h"

#include <limits.h>

#include "base/os/disk.h"
#include "base/os/native.h"

typedef struct {
    const char *root;
    int most, names_met;
    FileEntries *files;
    Diagnostics *diagnostics;
} Walk;

// The entry of a link has the link's own type and size. One that leads nowhere stays as it is.
static void follow_link(const char *path, FileEntry *entry) {
    NativeStatus target;
    if (!native_status(path, &target))
        *entry = (FileEntry){entry->name, target.type, target.size, 0};
}

static bool add_folder(Walk *walk, const char *folder, int depth) {
    char *path = path_join(walk->root, folder);
    FileEntries entries;
    bool listed = disk_entries(path, walk->most + 1, &entries, walk->diagnostics);
    walk->names_met += entries.count;
    if (listed && (walk->names_met > walk->most || depth > FILE_TREE_MAX_DEPTH)) {
        diagnose_error(walk->diagnostics, (Place){.path = walk->root},
                       "this folder holds too much: the limit is %d files, %d folders deep",
                       walk->most, FILE_TREE_MAX_DEPTH);
        listed = false;
    }
    for (int i = 0; listed && i < entries.count; i++) {
        FileEntry entry = entries.items[i];
        if (entry.name[0] == '.')
            continue;
        char *inner = path_join(path, entry.name);
        if (entry.type == ENTRY_LINK)
            follow_link(inner, &entry);
        free(inner);
        entry.name = path_join(folder, entry.name);
        if (entry.type == ENTRY_FOLDER)
            listed = add_folder(walk, entry.name, depth + 1);
        if (entry.type == ENTRY_FILE)
            LIST_PUSH(walk->files, entry);
        else
            free(entry.name);
    }
    file_entries_free(&entries);
    free(path);
    return listed;
}

bool file_tree_list(const char *root, int most, FileEntries *files, Diagnostics *diagnostics) {
    *files = (FileEntries){0};
    const bool listed = add_folder(&(Walk){root, most, 0, files, diagnostics}, "", 0);
    file_entries_sort(files);
    return listed;
}

static bool remove_inside(const char *folder, Diagnostics *diagnostics) {
    FileEntries entries;
    bool emptied = disk_entries(folder, INT_MAX, &entries, diagnostics);
    for (int i = 0; emptied && i < entries.count; i++) {
        char *path = path_join(folder, entries.items[i].name);
        emptied = (entries.items[i].type != ENTRY_FOLDER || remove_inside(path, diagnostics)) &&
                  disk_remove(path, diagnostics);
        free(path);
    }
    file_entries_free(&entries);
    return emptied;
}

bool file_tree_remove(const char *path, Diagnostics *diagnostics) {
    const bool is_folder = disk_info(path).is_folder && !native_is_link(path);
    return (!is_folder || remove_inside(path, diagnostics)) && disk_remove(path, diagnostics);
}
