#include "base/os/file_tree.h"

#include <limits.h>

#include "base/os/disk.h"

enum { MAX_DEPTH = 16 }; // which also ends loops of links

typedef struct {
    const char *root;
    int most, names_met;
    FileEntries *files;
    Diagnostics *diagnostics;
} Walk;

// The entry of a link has the link's own type and size. One that leads nowhere stays as it is.
static void follow_link(const char *path, FileEntry *entry) {
    char *real = disk_real_path(path);
    if (!real)
        return;
    Diagnostics ignored = {0};
    Text folder = {0};
    FileEntries beside;
    text_add_bytes(&folder, real, (size_t)(path_name(real) - real));
    disk_entries(text_string(&folder), INT_MAX, &beside, &ignored);
    const FileEntry *target = file_entries_find(&beside, path_name(real));
    if (target)
        *entry = (FileEntry){entry->name, target->type, target->size, 0};
    file_entries_free(&beside);
    text_free(&folder);
    diagnostics_free(&ignored);
    free(real);
}

static bool add_folder(Walk *walk, const char *folder, int depth) {
    char *path = path_join(walk->root, folder);
    FileEntries entries;
    bool listed = disk_entries(path, walk->most + 1, &entries, walk->diagnostics);
    walk->names_met += entries.count;
    if (listed && (walk->names_met > walk->most || depth > MAX_DEPTH)) {
        diagnose_error(walk->diagnostics, (Place){.path = walk->root},
                       "this folder holds too much: the limit is %d files, %d folders deep",
                       walk->most, MAX_DEPTH);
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

// A link to a folder goes at the first try, so it is never entered.
bool file_tree_remove(const char *path, Diagnostics *diagnostics) {
    Diagnostics ignored = {0};
    const bool gone = disk_remove(path, &ignored);
    diagnostics_free(&ignored);
    return gone || ((!disk_info(path).is_folder || remove_inside(path, diagnostics)) &&
                    disk_remove(path, diagnostics));
}
