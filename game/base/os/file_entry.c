#include "base/os/file_entry.h"

#include <string.h>

static int compare_entries(const void *a, const void *b) {
    return strcmp(((const FileEntry *)a)->name, ((const FileEntry *)b)->name);
}

void file_entries_sort(FileEntries *entries) {
    if (entries->count > 1)
        qsort(entries->items, (size_t)entries->count, sizeof *entries->items, compare_entries);
}

void file_entries_free(FileEntries *entries) {
    for (int i = 0; i < entries->count; i++)
        free(entries->items[i].name);
    free(entries->items);
    *entries = (FileEntries){0};
}

int file_entries_search(const FileEntries *entries, const char *name) {
    int low = 0, high = entries->count;
    while (low < high) {
        const int middle = (low + high) / 2;
        if (strcmp(entries->items[middle].name, name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const FileEntry *file_entries_find(const FileEntries *sorted, const char *name) {
    const int index = file_entries_search(sorted, name);
    return index < sorted->count && strcmp(sorted->items[index].name, name) == 0
               ? &sorted->items[index]
               : NULL;
}
