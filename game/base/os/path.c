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

static bool is_parent_step(const char *part, size_t length) {
    return length == 2 && strncmp(part, "..", 2) == 0;
}

char *path_simplified(const char *path) {
    Text out = {0};
    text_add(&out, path[0] == '/' ? "/" : "");
    const size_t start = out.length;
    int names = 0;
    for (const char *part = path; *part;) {
        const size_t length = strcspn(part, "/");
        const bool up = is_parent_step(part, length);
        if (up && names > 0) {
            while (out.length > start && out.data[--out.length] != '/') {
            }
            out.data[out.length] = '\0';
            names--;
        } else if (up ? start == 0 : length > 1 || (length == 1 && *part != '.')) {
            text_add(&out, out.length > start ? "/" : "");
            text_add_bytes(&out, part, length);
            names += !up;
        }
        part += length + (part[length] == '/');
    }
    return out.data;
}

const char *path_under(const char *folder, const char *path) {
    const size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 && path[length] == '/' ? path + length + 1 : NULL;
}
