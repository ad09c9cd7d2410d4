#include "base/os/path.h"

#include <string.h>

#include "base/os/path_syntax.h"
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

static bool is_separator(char character) {
    return character != '\0' && strchr(path_separators(), character);
}

// "C:" is the current folder of that drive, and "C:/" is its top.
static bool is_bare_drive(const char *path) {
    return path_root_length(path) == 2 && path[2] == '\0';
}

char *path_join(const char *folder, const char *name) {
    Text path = {0};
    text_add(&path, folder);
    if (path.length > 0 && !is_separator(path.data[path.length - 1]) && !is_bare_drive(folder))
        text_add(&path, "/");
    text_add(&path, name);
    return path.data;
}

const char *path_name(const char *path) {
    const char *name = path + path_root_length(path);
    for (size_t length; name[length = strcspn(name, path_separators())];)
        name += length + 1;
    return name;
}

bool path_has_suffix(const char *path, const char *suffix) {
    const size_t length = strlen(path), tail = strlen(suffix);
    return length >= tail && string_equal_fold(path + length - tail, suffix);
}

static bool is_parent_step(const char *part, size_t length) {
    return length == 2 && strncmp(part, "..", 2) == 0;
}

static Text simplified_root(const char *path) {
    Text root = {0};
    text_add_bytes(&root, path, path_root_length(path));
    for (size_t i = 0; i < root.length; i++)
        if (is_separator(root.data[i]))
            root.data[i] = '/';
    if (root.data[0] == '/' && root.data[root.length - 1] != '/') // as after //server/share
        text_add(&root, "/");
    return root;
}

char *path_simplified(const char *path) {
    Text out = simplified_root(path);
    const size_t start = out.length;
    const bool from_top = start > 0 && out.data[start - 1] == '/';
    int names = 0;
    for (const char *part = path + path_root_length(path); *part;) {
        const size_t length = strcspn(part, path_separators());
        const bool up = is_parent_step(part, length);
        if (up && names > 0) {
            while (out.length > start && out.data[--out.length] != '/') {
            }
            out.data[out.length] = '\0';
            names--;
        } else if (up ? !from_top : length > 1 || (length == 1 && *part != '.')) {
            text_add(&out, out.length > start ? "/" : "");
            text_add_bytes(&out, part, length);
            names += !up;
        }
        part += length + (part[length] != '\0');
    }
    return out.data;
}

const char *path_under(const char *folder, const char *path) {
    const char *rest = path;
    for (; *folder; folder++, rest++)
        if (*folder != *rest && !(is_separator(*folder) && is_separator(*rest)))
            return NULL;
    if (is_separator(*rest))
        return rest + 1;
    return rest > path && is_separator(rest[-1]) ? rest : NULL; // the folder ends in a slash
}
