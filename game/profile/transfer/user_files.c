#include "profile/transfer/user_files.h"

#include <string.h>

#include "base/math/scalar.h"
#include "base/os/file.h"
#include "base/os/file_tree.h"
#include "base/os/path_syntax.h"
#include "content/pack/contents.h"
#include "content/pack/pack.h"

enum { HEADING_BYTES = 64, LONE_FILE_MAX_BYTES = 1 << 20 };

enum { MAX_MERGED_FILES = 500 }; // of drafts and saves, each of which takes longer than the last

static const ZipLimits LIMITS = {USER_MAX_BYTES, USER_MAX_FILES};

static bool marks_the_folder(const char *name) {
    return strcmp(name, "save.txt") == 0 || strcmp(name, "settings.txt") == 0;
}

// A browser or a person may have renamed the file, so its first line counts too. The result is its
// name in the user's folder, which the caller frees, or NULL.
static char *name_of_lone_file(const char *path) {
    const char *name = path_name(path);
    if (marks_the_folder(name))
        return string_copy(name);
    Diagnostics ignored = {0};
    Text start = {0};
    file_read_start(path, HEADING_BYTES, &start, &ignored);
    const bool is_save = strstr(text_string(&start), "// Pushout's progress") != NULL;
    const bool is_settings = strstr(text_string(&start), "// Pushout's settings") != NULL;
    text_free(&start);
    diagnostics_free(&ignored);
    if (!is_save || !string_starts_with(name, "pack-"))
        return is_save ? string_copy("save.txt") : is_settings ? string_copy("settings.txt") : NULL;
    Text own = {0};
    text_format(&own, "saves/%.*s.txt", (int)strcspn(name, " .("), name);
    return own.data;
}

static void use_forward_slashes(FileEntries *entries) {
    for (int i = 0; i < entries->count; i++)
        path_turn_backslashes(entries->items[i].name);
}

// The save or settings nearest the top of a zip, or NULL. A pack that is as near makes it a pack.
static const char *find_mark(const FileEntries *entries) {
    const char *found = NULL;
    for (int i = 0; i < entries->count; i++) {
        const char *name = entries->items[i].name;
        const bool is_pack = string_equal_fold(path_name(name), PACK_MANIFEST);
        if ((is_pack || marks_the_folder(path_name(name))) &&
            (!found || path_name(name) - name < path_name(found) - found + is_pack))
            found = name;
    }
    return found && marks_the_folder(path_name(found)) ? found : NULL;
}

static bool holds(const char *folder, const char *name) {
    char *path = path_join(folder, name);
    const bool held = file_exists(path);
    free(path);
    return held;
}

bool user_files_are_at(const char *path) {
    if (folder_exists(path))
        return !pack_is_at(path) && (holds(path, "save.txt") || holds(path, "settings.txt"));
    if (!path_has_suffix(path, ".zip")) {
        char *name = name_of_lone_file(path);
        const bool named = name != NULL;
        free(name);
        return named;
    }
    Diagnostics ignored = {0};
    FileEntries entries;
    zip_reader_close(zip_reader_open(path, LIMITS, &entries, &ignored));
    use_forward_slashes(&entries);
    const bool marked = find_mark(&entries) != NULL;
    file_entries_free(&entries);
    diagnostics_free(&ignored);
    return marked;
}

bool user_file_travels(const char *name) {
    static const char *const LITTER[] = {"Thumbs.db", "desktop.ini"};
    return name[0] != '.' && !strstr(name, "/.") && !path_has_suffix(name, ".txt.backup") &&
           !path_under("links", name) && !path_under("__MACOSX", name) &&
           !(path_under("exports", name) && path_has_suffix(name, ".zip")) &&
           string_find(path_name(name), LITTER, COUNT_OF(LITTER)) < 0;
}

static bool refuse(const UserFiles *user, const char *name, const char *fault,
                   Diagnostics *diagnostics) {
    diagnose_error(diagnostics, (Place){.path = user->path}, "%s %s", name, fault);
    return false;
}

// A deeper file would make every later export fail.
static bool check_depth(const UserFiles *user, const char *name, Diagnostics *diagnostics) {
    int depth = 0;
    for (const char *at = name; *at; at++)
        depth += *at == '/';
    if (depth > FILE_TREE_MAX_DEPTH)
        diagnose_error(diagnostics, (Place){.path = user->path},
                       "%s lies more than %d folders deep", name, FILE_TREE_MAX_DEPTH);
    return depth <= FILE_TREE_MAX_DEPTH;
}

static bool check_list(const UserFiles *user, Diagnostics *diagnostics) {
    const FileEntry *files = user->files.items;
    int merged = 0;
    for (int i = 0; i < user->files.count; i++) {
        if (i > 0 && strcmp(files[i].name, files[i - 1].name) == 0)
            return refuse(user, files[i].name, "is in the zip twice", diagnostics);
        if (!check_depth(user, files[i].name, diagnostics))
            return false;
        merged += path_under("drafts", files[i].name) || path_under("saves", files[i].name);
    }
    if (merged > MAX_MERGED_FILES)
        diagnose_error(diagnostics, (Place){.path = user->path},
                       "this is too much to import: the limit is %d files in drafts/ and saves/",
                       MAX_MERGED_FILES);
    return merged <= MAX_MERGED_FILES;
}

// Takes the files whose names start with the first `top_length` bytes of `top`.
static bool take_files(UserFiles *user, const FileEntries *entries, const char *top,
                       size_t top_length, Diagnostics *diagnostics) {
    uint64_t room = USER_MAX_BYTES;
    for (int i = 0; i < entries->count; i++) {
        FileEntry file = entries->items[i];
        if (file.type == ENTRY_FOLDER || strncmp(file.name, top, top_length) != 0)
            continue;
        const char *name = file.name + top_length;
        if (!contents_name_is_portable(name))
            return refuse(user, name, "leads outside the folder, or is no name for every system",
                          diagnostics);
        if (!user_file_travels(name))
            continue;
        if (file.type != ENTRY_FILE)
            return refuse(user, name, "is a link or a device: put a copy there", diagnostics);
        if (file.size > room || user->files.count == USER_MAX_FILES) {
            diagnose_error(diagnostics, (Place){.path = user->path},
                           "this is too much to import: the limit is %d MiB in %d files",
                           USER_MAX_BYTES >> 20, USER_MAX_FILES);
            return false;
        }
        room -= file.size;
        file.name = path_simplified(name);
        LIST_PUSH(&user->files, file);
    }
    file_entries_sort(&user->files);
    return check_list(user, diagnostics);
}

static bool open_zip(UserFiles *user, Diagnostics *diagnostics) {
    FileEntries entries;
    user->zip = zip_reader_open(user->path, LIMITS, &entries, diagnostics);
    use_forward_slashes(&entries);
    const char *mark = find_mark(&entries);
    if (user->zip && !mark)
        diagnose_error(diagnostics, (Place){.path = user->path},
                       "this is not an export: there is no save.txt or settings.txt in it");
    bool whole = user->zip && mark &&
                 take_files(user, &entries, mark, (size_t)(path_name(mark) - mark), diagnostics);
    file_entries_free(&entries);
    for (int i = 0; whole && i < user->files.count; i++)
        whole = zip_reader_read(user->zip, &user->files.items[i], NULL, diagnostics);
    return whole;
}

static bool open_folder(UserFiles *user, Diagnostics *diagnostics) {
    FileEntries entries;
    const bool listed = file_tree_list(user->path, USER_MAX_FILES, &entries, diagnostics) &&
                        take_files(user, &entries, "", 0, diagnostics);
    file_entries_free(&entries);
    return listed;
}

bool user_files_open(UserFiles *user, const char *path, Diagnostics *diagnostics) {
    *user = (UserFiles){.path = string_copy(path)};
    if (folder_exists(path))
        return open_folder(user, diagnostics);
    char *name = path_has_suffix(path, ".zip") ? NULL : name_of_lone_file(path);
    if (!name)
        return open_zip(user, diagnostics);
    user->alone = true;
    LIST_PUSH(&user->files, (FileEntry){name, ENTRY_FILE, LONE_FILE_MAX_BYTES, 0});
    return true;
}

void user_files_close(UserFiles *user) {
    zip_reader_close(user->zip);
    file_entries_free(&user->files);
    free(user->path);
    *user = (UserFiles){0};
}

bool user_files_read(const UserFiles *user, const FileEntry *file, Text *bytes,
                     Diagnostics *diagnostics) {
    text_clear(bytes);
    if (user->zip)
        return zip_reader_read(user->zip, file, bytes, diagnostics);
    char *path = user->alone ? string_copy(user->path) : path_join(user->path, file->name);
    const bool read = file_read(path, (size_t)file->size, bytes, diagnostics);
    free(path);
    return read;
}
