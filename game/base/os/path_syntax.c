#include "base/os/path_syntax.h"

#include <string.h>

#include "base/memory.h"

void path_turn_backslashes(char *path) {
    for (char *at = path; (at = strchr(at, '\\'));)
        *at = '/';
}

char *path_as_shown(const char *path) {
    char *shown = string_copy(path);
    for (char *at = shown; (at = strchr(at, '/')); at++)
        *at = path_separators()[0];
    return shown;
}
