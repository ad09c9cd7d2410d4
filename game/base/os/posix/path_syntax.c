#include "base/os/path_syntax.h"

const char *path_separators(void) {
    return "/";
}

size_t path_root_length(const char *path) {
    return path[0] == '/';
}

bool path_ignores_case(void) {
    return false;
}
