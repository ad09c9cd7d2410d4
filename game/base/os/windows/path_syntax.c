#include "base/os/path_syntax.h"

#include <ctype.h>
#include <string.h>

const char *path_separators(void) {
    return "\\/";
}

static bool is_separator(char character) {
    return character == '/' || character == '\\';
}

static const char *after_name(const char *at) {
    at += strcspn(at, path_separators());
    return at + (*at != '\0');
}

size_t path_root_length(const char *path) {
    if ((unsigned char)path[0] < 0x80 && isalpha(path[0]) && path[1] == ':')
        return is_separator(path[2]) ? 3 : 2;
    if (!is_separator(path[0]) || !is_separator(path[1]) || !path[2] || is_separator(path[2]))
        return is_separator(path[0]);
    // \\?\C:\ has two names, as \\server\share\ has, and \\?\UNC\server\share\ has four.
    const char *end = after_name(after_name(path + 2));
    if (path[2] == '?' && end == path + 8 && _strnicmp(path + 4, "UNC", 3) == 0)
        end = after_name(after_name(end));
    return (size_t)(end - path);
}

bool path_ignores_case(void) {
    return true;
}
