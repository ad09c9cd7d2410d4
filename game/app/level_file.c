#include "app/level_file.h"

#include "base/os/file.h"
#include "level/check/check.h"
#include "level/tiled/open.h"

static bool import(LevelFile *file, const char *path, const Defs *defs, CheckOptions options,
                   Diagnostics *diagnostics) {
    OpenedLevel opened;
    if (level_open(&opened, path, defs, diagnostics)) {
        level_check_imported(opened.level, path, options, diagnostics);
        *file = (LevelFile){.source = opened.source, .level = opened.level};
        opened = (OpenedLevel){.files = opened.files};
    }
    opened_level_free(&opened);
    return file->level != NULL;
}

static bool load(LevelFile *file, const char *path, const Defs *defs, CheckOptions options,
                 Diagnostics *diagnostics) {
    *file = (LevelFile){0};
    if (level_path_is_tiled(path))
        return import(file, path, defs, options, diagnostics);
    if (file_read(path, LEVEL_MAX_BYTES, &file->source, diagnostics))
        file->level = level_check(path, text_string(&file->source), file->source.length, defs,
                                  options, diagnostics);
    if (!file->level)
        level_file_free(file);
    return file->level != NULL;
}

bool level_file_open(LevelFile *file, const char *path, const Defs *defs,
                     Diagnostics *diagnostics) {
    return load(file, path, defs, CHECK_LENIENT, diagnostics);
}

bool level_file_check(LevelFile *file, const char *path, const Defs *defs, int players,
                      Diagnostics *diagnostics) {
    return load(file, path, defs, (CheckOptions){.players = players}, diagnostics);
}

void level_file_free(LevelFile *file) {
    if (file->level)
        level_free(file->level);
    text_free(&file->source);
    *file = (LevelFile){0};
}
