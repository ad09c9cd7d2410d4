#include "base/os/path.h"

#include <string.h>

#include "base/text/text.h"

static int compare_paths(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void path_list_sort(PathList *paths) {
    if (paths->count > 1)
        qsort((void *)paths->items, (size_t)paths->count, sizeof *paths->items, compare_paths);
}

void path_list_free(PathList *paths) {
    for (int i = 0; i < paths->count; i++)
        free(paths->items[i]);
    free((void *)paths->items);
    *paths = (PathList){0};
}

char *path_join(const char *folder, const char *name) {
    Text path = {0};
    text_add(&path, folder);
    if (path.length > 0 && path.data[path.length - 1] != '/')
        text_add(&path, "/");
    text_add(&path, name);
    return path.data;
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool path_has_suffix(const char *path, const char *suffix) {
    const size_t length = strlen(path), tail = strlen(suffix);
    return length >= tail && string_equal_fold(path + length - tail, suffix);
}
