#include "editor/saving.h"

#include <inttypes.h>
#include <string.h>

#include "base/os/file.h"
#include "base/os/file_changes.h"

static bool read_quietly(const char *path, Text *bytes) {
    Diagnostics ignored = {0};
    const bool read = file_read(path, LEVEL_MAX_BYTES, bytes, &ignored);
    diagnostics_free(&ignored);
    return read;
}

static void note_saved(Editor *editor) {
    editor->on_disk = true;
    text_clear(&editor->saved);
    text_add_bytes(&editor->saved, editor->bytes.data, editor->bytes.length);
}

bool editor_is_dirty(const Editor *editor) {
    return !text_equal(&editor->bytes, &editor->saved);
}

bool editor_is_outdated(const Editor *editor) {
    Text bytes = {0};
    const bool outdated =
        file_exists(editor->path) && !(read_quietly(editor->path, &bytes) &&
                                       (text_equal(&bytes, &editor->bytes) ||
                                        (editor->on_disk && text_equal(&bytes, &editor->saved))));
    text_free(&bytes);
    return outdated;
}

SaveResult editor_save(Editor *editor, bool overwrite, Diagnostics *diagnostics) {
    if (!overwrite && editor_is_outdated(editor))
        return SAVE_CONFLICT;
    if (!file_write(editor->path, editor->bytes.data, editor->bytes.length, diagnostics))
        return SAVE_FAILED;
    note_saved(editor);
    return SAVE_DONE;
}

bool editor_reload(Editor *editor, Diagnostics *diagnostics) {
    Text bytes = {0};
    const bool read = file_read(editor->path, LEVEL_MAX_BYTES, &bytes, diagnostics);
    const bool taken = read && editor_replace(editor, &bytes);
    if (taken)
        note_saved(editor);
    else if (read)
        diagnose_error(diagnostics, (Place){.path = editor->path},
                       "the file is now no level that can be edited: `pushout check` says why");
    text_free(&bytes);
    return taken;
}

static int folder_length(const char *path) {
    return (int)(path_name(path) - path);
}

void editor_rename(Editor *editor, const char *folder, const char *name) {
    Text path = {0};
    if (folder)
        text_format(&path, "%s/", folder);
    else
        text_add_bytes(&path, editor->path, (size_t)folder_length(editor->path));
    text_format(&path, "%s%s", name, path_has_suffix(name, ".lvl") ? "" : ".lvl");
    if (strcmp(path.data, editor->path) != 0) {
        editor->on_disk = false;
        text_clear(&editor->saved);
    }
    free(editor->path);
    editor->path = path.data;
}

char *editor_new_path(const char *folder) {
    Text path = {0};
    for (int number = 1; number == 1 || file_exists(path.data); number++) {
        text_clear(&path);
        text_format(&path, "%s/level-%d.lvl", folder, number);
    }
    return path.data;
}

// Named after the file's full path, so that it is found from any working directory.
char *draft_path(const char *level, const char *folder) {
    Text path = {0};
    text_format(&path, "%.*s.", folder_length(level), level);
    char *full = file_real_path(path.data);
    const Hash hash =
        hash_string(hash_string(HASH_START, full ? full : path.data), path_name(level));
    free(full);
    text_clear(&path);
    text_format(&path, "%s/%016" PRIx64 ".lvl", folder, hash);
    return path.data;
}

void draft_drop(const Editor *editor, const char *folder) {
    char *path = draft_path(editor->path, folder);
    file_remove(path, NULL);
    free(path);
}

bool draft_keep(const Editor *editor, const char *folder, Diagnostics *diagnostics) {
    if (!editor_is_dirty(editor)) {
        draft_drop(editor, folder);
        return true;
    }
    char *path = draft_path(editor->path, folder);
    const bool kept = folder_make(folder, diagnostics) &&
                      file_write(path, editor->bytes.data, editor->bytes.length, diagnostics);
    free(path);
    return kept;
}

bool draft_find(const Editor *editor, const char *folder, Text *bytes) {
    char *path = draft_path(editor->path, folder);
    const bool found = read_quietly(path, bytes) && !text_equal(bytes, &editor->bytes);
    free(path);
    return found;
}

bool draft_recover(Editor *editor, const char *folder, const Text *bytes) {
    char *path = draft_path(editor->path, folder);
    const FileInfo draft = file_info(path), file = file_info(editor->path);
    const bool file_is_newer = draft.exists && file.exists && file.modified > draft.modified;
    free(path);
    if (!editor_replace(editor, bytes))
        return false;
    if (file_is_newer)
        text_clear(&editor->saved);
    return true;
}
