#include "profile/transfer/user_export.h"

#include <string.h>

#include "base/os/file_tree.h"
#include "base/os/path.h"
#include "base/os/zip_writer.h"
#include "content/pack/contents.h"
#include "profile/transfer/user_files.h"

enum { HEADER_BYTES = 128 }; // of an entry in a zip, without its name, which is there twice

// Deflate adds less than a thousandth to what it cannot shrink.
static uint64_t room_for(const FileEntry *file) {
    return file->size + file->size / 1000 + HEADER_BYTES + 2 * strlen(file->name);
}

static int compare_sizes(const void *first, const void *second) {
    const FileEntry *a = first, *b = second;
    return a->size != b->size ? (a->size > b->size) - (a->size < b->size)
                              : strcmp(a->name, b->name);
}

// The result shares its names with `all`.
static FileEntries choose(const char *folder, FileEntries *all, uint64_t room,
                          Diagnostics *diagnostics) {
    FileEntries chosen = {0};
    if (all->count > 1)
        qsort(all->items, (size_t)all->count, sizeof *all->items, compare_sizes);
    for (const FileEntry *file = all->items; file && file < all->items + all->count; file++) {
        if (!user_file_travels(file->name))
            continue;
        if (!contents_name_is_portable(file->name)) {
            diagnose_warning(diagnostics, (Place){.path = folder},
                             "%s is left out, since not every system allows its name", file->name);
        } else if (room_for(file) > room) {
            diagnose_warning(diagnostics, (Place){.path = folder},
                             "%s is left out, since an export holds at most %d MiB", file->name,
                             USER_MAX_BYTES >> 20);
        } else {
            room -= room_for(file);
            LIST_PUSH(&chosen, *file);
        }
    }
    file_entries_sort(&chosen);
    return chosen;
}

bool user_export(const char *folder, size_t max_bytes, Text *zip, Diagnostics *diagnostics) {
    FileEntries all, chosen = {0};
    const bool listed = file_tree_list(folder, USER_MAX_FILES, &all, diagnostics);
    if (listed)
        chosen = choose(folder, &all, max_bytes, diagnostics);
    const bool written = listed && zip_write(folder, &chosen, zip, diagnostics);
    free(chosen.items);
    file_entries_free(&all);
    return written;
}
