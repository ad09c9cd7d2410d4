#include "replay/library.h"

#include <string.h>

#include "base/os/file.h"
#include "base/os/file_changes.h"

const char *const REPLAYS_FOLDERS[REPLAYS_COUNT] = {"recent", "best", "runs", "under-way"};

static bool write_replay(const char *subfolder, const char *name, const Text *file,
                         Diagnostics *diagnostics) {
    Text path = {0};
    text_format(&path, "%s/%s" REPLAY_SUFFIX, subfolder, name);
    const bool written = folder_make(subfolder, diagnostics) &&
                         file_write(path.data, file->data, file->length, diagnostics);
    text_free(&path);
    return written;
}

// The last runs are numbered, since a clock can be put back. 0 for a file that the player added.
enum { NUMBER_DIGITS = 8 };

static int run_number(const char *path) {
    const char *name = path_name(path);
    const bool numbered = strspn(name, "0123456789") == NUMBER_DIGITS &&
                          strcmp(name + NUMBER_DIGITS, REPLAY_SUFFIX) == 0;
    return numbered ? (int)strtol(name, NULL, 10) : 0;
}

bool library_add_recent(const char *folder, ReplayFolder into, const Text *file,
                        Diagnostics *diagnostics) {
    char *subfolder = path_join(folder, REPLAYS_FOLDERS[into]);
    PathList paths = folder_list(subfolder, REPLAY_SUFFIX);
    int last = 0;
    for (int i = 0; i < paths.count; i++)
        last = max_int(last, run_number(paths.items[i]));
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "%0*d", NUMBER_DIGITS, last + 1);
    const bool written = write_replay(subfolder, name, file, diagnostics);

    int kept = 1;
    for (int i = paths.count - 1; i >= 0 && written; i--)
        if (run_number(paths.items[i]) > 0 && ++kept > LIBRARY_RECENT)
            file_remove(paths.items[i], NULL);
    path_list_free(&paths);
    free(subfolder);
    return written;
}

bool library_set(const char *folder, ReplayFolder into, const char *slot, const Text *file,
                 Diagnostics *diagnostics) {
    char *subfolder = path_join(folder, REPLAYS_FOLDERS[into]);
    const bool written = write_replay(subfolder, slot, file, diagnostics);
    free(subfolder);
    return written;
}

char *library_best_path(const char *folder, const char *slot) {
    Text path = {0};
    text_format(&path, "%s/%s/%s" REPLAY_SUFFIX, folder, REPLAYS_FOLDERS[REPLAYS_BEST], slot);
    return path.data;
}

LibraryList library_list(const char *folder, ReplayFolder subfolder) {
    LibraryList list = {0};
    if (!folder)
        return list;
    char *path = path_join(folder, REPLAYS_FOLDERS[subfolder]);
    PathList paths = folder_list(path, REPLAY_SUFFIX);
    Diagnostics ignored = {0};
    for (int i = 0; i < paths.count; i++) {
        const int index = library_is_numbered(subfolder) ? paths.count - 1 - i : i;
        LibraryEntry entry = {.path = string_copy(paths.items[index])};
        entry.readable = replay_load_summary(entry.path, &entry.summary, &ignored);
        LIST_PUSH(&list, entry);
    }
    diagnostics_free(&ignored);
    path_list_free(&paths);
    free(path);
    return list;
}

void library_list_free(LibraryList *list) {
    for (int i = 0; i < list->count; i++)
        free(list->items[i].path);
    free(list->items);
    *list = (LibraryList){0};
}
