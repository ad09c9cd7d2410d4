#include "base/os/keep_beside.h"

#include <string.h>

#include "base/os/file.h"

char *numbered_path(const char *path, int number) {
    if (number == 1)
        return string_copy(path);
    const char *dot = strrchr(path_name(path), '.'), *ending = dot ? dot : path + strlen(path);
    Text numbered = {0};
    text_format(&numbered, "%.*s-%d%s", (int)(ending - path), path, number, ending);
    return numbered.data;
}

bool file_holds(const char *path, const Text *bytes) {
    Diagnostics ignored = {0};
    Text held = {0};
    const bool same = file_read(path, bytes->length, &held, &ignored) && text_equal(&held, bytes);
    text_free(&held);
    diagnostics_free(&ignored);
    return same;
}

bool file_write_with_folder(const char *path, const Text *bytes, Diagnostics *diagnostics) {
    Text folder = {0};
    text_add_bytes(&folder, path, (size_t)(path_name(path) - path));
    const bool written = folder_make(text_string(&folder), diagnostics) &&
                         file_write(path, text_string(bytes), bytes->length, diagnostics);
    text_free(&folder);
    return written;
}

KeptFile keep_beside(const char *path, const Text *bytes, Diagnostics *diagnostics) {
    for (int number = 1;; number++) {
        char *tried = numbered_path(path, number);
        if (!file_exists(tried))
            return (KeptFile){!file_write_with_folder(tried, bytes, diagnostics) ? KEPT_NOT
                              : number == 1                                      ? KEPT_AS_NAMED
                                                                                 : KEPT_RENAMED,
                              tried};
        if (file_holds(tried, bytes))
            return (KeptFile){KEPT_ALREADY, tried};
        free(tried);
    }
}
