#include "content/pack/contents.h"

#include <ctype.h>
#include <string.h>

#include "base/math/scalar.h"
#include "base/os/disk.h"
#include "base/os/mount.h"
#include "base/os/path_syntax.h"
#include "base/string_index.h"
#include "base/text/unicode.h"
#include "content/pack/pack.h"

// Litter and empty folders count too, so that the walk of any folder ends soon.
enum { MAX_NAMES_MET = 10 * PACK_MAX_FILES };

typedef struct {
    Place place;
    FileEntries *files;
    uint64_t bytes, text_bytes;
    int names_met;
    Diagnostics *diagnostics;
} Lister;

static bool is_litter(const char *name) {
    static const char *const NAMES[] = {"__MACOSX", "Thumbs.db", "ehthumbs.db", "desktop.ini",
                                        "Icon\r"};
    static const char *const ENDINGS[] = {"~",    "#",    ".bak",           ".orig",    ".tmp",
                                          ".swp", ".zip", ".tiled-session", PACK_SUFFIX};
    for (int i = 0; i < COUNT_OF(ENDINGS); i++)
        if (path_has_suffix(name, ENDINGS[i]))
            return true;
    return name[0] == '.' || string_find(name, NAMES, COUNT_OF(NAMES)) >= 0;
}

static bool has_part(const char *name, bool (*matches)(const char *part)) {
    char *parts = string_copy(name);
    bool found = false;
    for (char *part = parts, *next; *part && !found; part = next) {
        char *end = part + strcspn(part, "/");
        next = end + (*end == '/');
        *end = '\0';
        found = matches(part);
    }
    free(parts);
    return found;
}

bool contents_leave_out(const char *path) {
    MountedPath located = mount_locate(path);
    const bool left_out =
        located.reach == REACH_INSIDE && located.mount && has_part(located.name, is_litter);
    mounted_path_free(&located);
    return left_out;
}

static bool is_parent_step(const char *part) {
    return strcmp(part, "..") == 0;
}

static bool leads_outside(const char *name) {
    return name[0] == '/' || (isalpha((uint8_t)name[0]) && name[1] == ':') ||
           has_part(name, is_parent_step);
}

bool contents_name_is_portable(const char *name) {
    if (!utf8_valid(name, strlen(name)) || leads_outside(name))
        return false;
    for (uint32_t character; (character = utf8_next(&name));)
        if (character == '\\' || character == '\t' || char_is_control(character))
            return false;
    return true;
}

static int count_slashes(const char *name) {
    int count = 0;
    for (; *name; name++)
        count += *name == '/';
    return count;
}

__attribute__((format(printf, 2, 3))) static bool refuse(Lister *lister, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    diagnose_list(lister->diagnostics, SEVERITY_ERROR, lister->place, format, arguments);
    va_end(arguments);
    return false;
}

static bool refuse_count(Lister *lister) {
    return refuse(lister, "the pack has too many files: the limit is %d", PACK_MAX_FILES);
}

static bool check_name(Lister *lister, const char *name, EntryType type) {
    if (type == ENTRY_LINK)
        return refuse(lister, "%s is a symbolic link, and a pack may hold none: put a copy there",
                      name);
    if (type == ENTRY_SPECIAL)
        return refuse(lister, "%s is a device or a pipe, and a pack may hold only files", name);
    if (!contents_name_is_portable(name))
        return refuse(lister,
                      "%s has a character that not every system allows in a name: rename it", name);
    if (count_slashes(name) + (type == ENTRY_FOLDER) > PACK_MAX_DEPTH)
        return refuse(lister, "%s is nested too deep: the limit is %d folders", name,
                      PACK_MAX_DEPTH);
    if (strlen(name) > PACK_MAX_NAME_BYTES)
        return refuse(lister, "the name %s is too long: the limit is %d bytes", name,
                      PACK_MAX_NAME_BYTES);
    return true;
}

static bool check_size(Lister *lister, const char *name, uint64_t size) {
    if (size > PACK_MAX_FILE_BYTES)
        return refuse(lister, "%s is too large: the limit on one file's unpacked size is %d MiB",
                      name, PACK_MAX_FILE_BYTES >> 20);
    lister->bytes += size;
    lister->text_bytes +=
        path_has_suffix(name, ".def") || path_has_suffix(name, ".lang") ? size : 0;
    if (lister->bytes > PACK_MAX_BYTES)
        return refuse(lister, "the pack is too large: the limit on its unpacked size is %d MiB",
                      PACK_MAX_BYTES >> 20);
    if (lister->text_bytes > PACK_MAX_TEXT_BYTES)
        return refuse(lister,
                      "the .def and .lang files are too large: the limit on their unpacked size is "
                      "%d MiB in all",
                      PACK_MAX_TEXT_BYTES >> 20);
    return true;
}

static bool add_entry(Lister *lister, const char *name, FileEntry entry) {
    entry.name = utf8_valid(name, strlen(name)) ? utf8_composed(name) : string_copy(name);
    const bool is_file = entry.type == ENTRY_FILE;
    const bool allowed = check_name(lister, entry.name, entry.type) &&
                         (!is_file || check_size(lister, entry.name, entry.size));
    if (allowed && is_file)
        LIST_PUSH(lister->files, entry);
    else
        free(entry.name);
    return allowed && (lister->files->count <= PACK_MAX_FILES || refuse_count(lister));
}

static bool check_no_file_is_a_folder(Lister *lister, const char *name) {
    char *folder = string_copy(name);
    bool distinct = true;
    for (char *slash; distinct && (slash = strrchr(folder, '/'));) {
        *slash = '\0';
        distinct = !file_entries_find(lister->files, folder) ||
                   refuse(lister, "%s is in the pack twice, as a file and as a folder", folder);
    }
    free(folder);
    return distinct;
}

// Of two names that differ only in case, Windows and macOS would keep one.
static bool check_distinct(Lister *lister) {
    FileEntries *files = lister->files;
    file_entries_sort(files);
    PathList folded = {0};
    StringIndex seen = {0};
    bool distinct = true;
    for (int i = 0; distinct && i < files->count; i++) {
        const char *name = files->items[i].name;
        LIST_PUSH(&folded, utf8_folded(name));
        const int twin = string_index_find(&seen, folded.items[i]);
        string_index_set(&seen, folded.items[i], i);
        if (twin < 0)
            distinct = check_no_file_is_a_folder(lister, name);
        else if (strcmp(name, files->items[twin].name) == 0)
            distinct = refuse(lister, "%s is in the pack twice: remove the duplicate", name);
        else
            distinct = refuse(lister, "%s and %s differ only in letter case: rename or remove one",
                              files->items[twin].name, name);
    }
    string_index_free(&seen);
    path_list_free(&folded);
    return distinct;
}

static bool add_folder(Lister *lister, const char *folder) {
    char *path = path_join(lister->place.path, folder);
    FileEntries entries;
    bool listed = disk_entries(path, MAX_NAMES_MET + 1, &entries, lister->diagnostics);
    lister->names_met += entries.count;
    listed = listed && (lister->names_met <= MAX_NAMES_MET || refuse_count(lister));
    for (int i = 0; listed && i < entries.count; i++) {
        const FileEntry *entry = &entries.items[i];
        char *name = path_join(folder, entry->name);
        listed =
            is_litter(entry->name) || (add_entry(lister, name, *entry) &&
                                       (entry->type != ENTRY_FOLDER || add_folder(lister, name)));
        free(name);
    }
    file_entries_free(&entries);
    free(path);
    return listed;
}

bool contents_of_folder(const char *root, FileEntries *files, Diagnostics *diagnostics) {
    *files = (FileEntries){0};
    Lister lister = {.place = {.path = root}, .files = files, .diagnostics = diagnostics};
    return add_folder(&lister, "") && check_distinct(&lister);
}

// Gives each entry's name with forward slashes and without "./".
static bool simplify_names(Lister *lister, const FileEntries *entries, PathList *names) {
    for (int i = 0; i < entries->count; i++) {
        char *name = string_copy(entries->items[i].name);
        path_turn_backslashes(name);
        // Some programs list the top of the zip as a folder named "/".
        const bool outside = leads_outside(name) && strcmp(name, "/") != 0;
        LIST_PUSH(names, path_simplified(name + (name[0] == '/')));
        free(name);
        if (outside)
            return refuse(lister, "the name %s leads outside the pack, which is not allowed",
                          entries->items[i].name);
    }
    return true;
}

// A top folder may be named like litter, as in "yard.pushout/", but is never hidden.
static bool is_hidden(const char *part) {
    return part[0] == '.' || strcmp(part, "__MACOSX") == 0;
}

// Sets `top` to the folder, with its slash, of the pack.def that is nearest the top of the zip.
static bool find_top_folder(Lister *lister, const PathList *names, Text *top) {
    const char *found = NULL, *rival = NULL;
    for (int i = 0; i < names->count; i++) {
        const char *name = names->items[i];
        if (!string_equal_fold(path_name(name), PACK_MANIFEST) || has_part(name, is_hidden))
            continue;
        if (!found || count_slashes(name) < count_slashes(found)) {
            found = name;
            rival = NULL;
        } else if (count_slashes(name) == count_slashes(found) && !string_equal_fold(name, found)) {
            rival = name;
        }
    }
    if (!found)
        return refuse(lister, "this is not a pack: there is no " PACK_MANIFEST " in it");
    if (rival)
        return refuse(lister, "this holds more than one pack, with %s and %s: zip each by itself",
                      found, rival);
    text_add_bytes(top, found, (size_t)(path_name(found) - found));
    return true;
}

bool contents_of_zip(const char *root, const FileEntries *entries, FileEntries *files,
                     Diagnostics *diagnostics) {
    *files = (FileEntries){0};
    Lister lister = {.place = {.path = root}, .files = files, .diagnostics = diagnostics};
    PathList names = {0};
    Text top = {0};
    bool listed =
        simplify_names(&lister, entries, &names) && find_top_folder(&lister, &names, &top);
    for (int i = 0; listed && i < names.count; i++) {
        const char *name = names.items[i];
        if (strncmp(name, text_string(&top), top.length) == 0 && name[top.length] != '\0' &&
            !has_part(name + top.length, is_litter))
            listed = add_entry(&lister, name + top.length, entries->items[i]);
    }
    text_free(&top);
    path_list_free(&names);
    return listed && check_distinct(&lister);
}
