#include "app/level_file.h"

#include "base/file.h"

bool level_file_parse(LevelFile *file, const char *path, const char *bytes, size_t size,
                      const Defs *defs, Diagnostics *diagnostics) {
    *file = (LevelFile){.level = level_parse(path, bytes, size, defs, diagnostics)};
    if (!file->level)
        return false;
    text_add_bytes(&file->source, bytes, size);
    return true;
}

bool level_file_open(LevelFile *file, const char *path, const Defs *defs,
                     Diagnostics *diagnostics) {
    *file = (LevelFile){0};
    Text bytes = {0};
    const bool opened =
        file_read(path, LEVEL_MAX_BYTES, &bytes, diagnostics) &&
        level_file_parse(file, path, text_string(&bytes), bytes.length, defs, diagnostics);
    text_free(&bytes);
    return opened;
}

void level_file_free(LevelFile *file) {
    if (file->level)
        level_free(file->level);
    text_free(&file->source);
    *file = (LevelFile){0};
}
