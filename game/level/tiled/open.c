#include "level/tiled/open.h"

#include "content/pack/level_files.h"

bool level_path_is_tiled(const char *path) {
    const LevelEnding ending = level_ending_of(path);
    return ending != ENDING_LVL && ending != ENDING_OTHER;
}

bool level_open_bytes(OpenedLevel *opened, const char *path, const char *bytes, size_t size,
                      const Defs *defs, Diagnostics *diagnostics) {
    if (level_path_is_tiled(path))
        return tiled_import(opened, path, bytes, size, defs, (ImportOptions){0}, diagnostics);
    *opened = (OpenedLevel){.level = level_parse(path, bytes, size, defs, diagnostics)};
    LIST_PUSH(&opened->files, string_copy(path));
    if (opened->level)
        text_add_bytes(&opened->source, bytes, size);
    return opened->level != NULL;
}

bool level_open(OpenedLevel *opened, const char *path, const Defs *defs, Diagnostics *diagnostics) {
    *opened = (OpenedLevel){0};
    Text bytes = {0};
    const size_t limit = level_path_is_tiled(path) ? TILED_MAX_BYTES : LEVEL_MAX_BYTES;
    if (file_read(path, limit, &bytes, diagnostics))
        level_open_bytes(opened, path, text_string(&bytes), bytes.length, defs, diagnostics);
    else
        LIST_PUSH(&opened->files, string_copy(path));
    text_free(&bytes);
    return opened->level != NULL;
}

Level *level_load_any(const char *path, const Defs *defs, Diagnostics *diagnostics) {
    OpenedLevel opened;
    level_open(&opened, path, defs, diagnostics);
    Level *level = opened.level;
    opened.level = NULL;
    opened_level_free(&opened);
    return level;
}
