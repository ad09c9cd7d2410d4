#include "profile/transfer/user_import.h"

#include <string.h>

#include "base/os/file_name.h"
#include "base/os/keep_beside.h"
#include "content/pack/level_files.h"
#include "content/pack/manifest.h"
#include "editor/saving.h"
#include "profile/ghost_file.h"
#include "profile/import.h"
#include "profile/transfer/pad_import.h"
#include "replay/replay.h"

typedef struct {
    ImportTarget into;
    const UserFiles *from;
    Imported result;
    Diagnostics *diagnostics;
} Importing;

// A name from another system may not be allowed on this one. The caller frees the result.
static char *legal_path(const char *folder, const char *name) {
    Text path = {0}, part = {0};
    text_add(&path, folder);
    for (const char *at = name; *at; at += *at == '/') {
        text_clear(&part);
        text_add_bytes(&part, at, strcspn(at, "/"));
        at += part.length;
        char *legal = file_name_made_legal(text_string(&part));
        text_format(&path, "/%s", legal);
        free(legal);
    }
    text_free(&part);
    return path.data;
}

static void count_kept(Importing *import, ImportedKind kind, KeptFile kept) {
    import->result.counts[kind] += kept.how >= KEPT_AS_NAMED;
    if (kept.how == KEPT_RENAMED && (kind == IMPORTED_LEVELS || kind == IMPORTED_PACKS))
        LIST_PUSH(&import->result.renamed, string_copy(path_name(kept.path)));
    free(kept.path);
}

// True for save.txt, whose id is "", and for the save of a pack.
static bool is_save(const char *name, char id[PACK_ID_SIZE]) {
    static const char START[] = "saves/pack-";
    id[0] = '\0';
    if (!string_starts_with(name, START) || !path_has_suffix(name, ".txt"))
        return strcmp(name, "save.txt") == 0;
    char *given = string_copy(name + strlen(START));
    given[strlen(given) - strlen(".txt")] = '\0';
    manifest_id(given, id);
    const bool is_id = strcmp(given, id) == 0;
    free(given);
    return is_id;
}

static void import_save(Importing *import, const char *name, const char *id, const Text *bytes) {
    const ImportTarget *into = &import->into;
    import->result.counts[IMPORTED_SAVES] +=
        profile_import_save(into->profile, (ImportedSave){id, name, bytes}, into->campaign,
                            into->defs, import->diagnostics) == IMPORT_MERGED;
}

// What was chosen here wins, and so do the options that depend on the machine.
static void import_settings(Importing *import, const char *name, const Text *bytes) {
    Settings *own = &import->into.profile->settings, merged;
    const Settings defaults = settings_default();
    settings_parse(&merged, name, text_string(bytes), bytes->length, import->diagnostics);
    settings_copy_changes(&merged, &defaults, own);
    merged.fullscreen = own->fullscreen;
    merged.vsync = own->vsync;
    merged.look.effects = own->look.effects;
    Text before = {0}, after = {0};
    settings_write(own, &before);
    settings_write(&merged, &after);
    import->result.counts[IMPORTED_SETTINGS] += !text_equal(&before, &after);
    *own = merged;
    text_free(&before);
    text_free(&after);
}

// A challenge, and a mode that is ranked by time, are not judged by the score.
static bool replay_beats(const char *path, const char *best) {
    Diagnostics ignored = {0};
    ReplaySummary a = {0}, b = {0};
    const bool read =
        replay_load_summary(path, &a, &ignored) && replay_load_summary(best, &b, &ignored);
    diagnostics_free(&ignored);
    const bool is_run = path_has_suffix(best, "run" REPLAY_SUFFIX);
    const int mode = string_find(a.label.mode, MODE_NAMES, MODE_COUNT);
    if (!read || strstr(path_name(best), ".challenge") ||
        (is_run && (mode < 0 || mode_def((Mode)mode)->ranking != RANKING_SCORE)))
        return false;
    return a.label.assisted != b.label.assisted ? b.label.assisted
           : is_run                             ? a.label.run_score > b.label.run_score
                                                : a.score > b.score;
}

// The better one gets the slot, since the game replaces that with the next record.
static void import_best_replay(Importing *import, const char *slot, const Text *bytes) {
    const KeptFile kept = keep_beside(slot, bytes, import->diagnostics);
    Text beaten = {0};
    if (kept.how == KEPT_RENAMED && replay_beats(kept.path, slot) &&
        file_read(slot, REPLAY_MAX_BYTES, &beaten, import->diagnostics) &&
        file_write(kept.path, beaten.data, beaten.length, import->diagnostics))
        file_write(slot, bytes->data, bytes->length, import->diagnostics);
    text_free(&beaten);
    count_kept(import, IMPORTED_REPLAYS, kept);
}

static bool is_draft_of(const char *draft, const char *level, const char *drafts) {
    char *its_draft = draft_path(level, drafts);
    const bool same = strcmp(path_name(its_draft), path_name(draft)) == 0;
    free(its_draft);
    return same;
}

// Whether the editor would offer it, for a custom level or for the next new one.
static bool draft_would_be_found(const char *draft, const char *levels, const char *drafts) {
    PathList paths = folder_list(levels, ".lvl");
    LIST_PUSH(&paths, editor_new_path(levels));
    bool found = false;
    for (int i = 0; i < paths.count && !found; i++)
        found = is_draft_of(draft, paths.items[i], drafts);
    path_list_free(&paths);
    return found;
}

// A draft is named after its level's whole path, which is another on another system. One that the
// editor would not find becomes a custom level.
static void import_draft(Importing *import, const char *path, const Text *bytes) {
    if (file_holds(path, bytes))
        return;
    char *levels = path_join(import->into.folder, "levels"),
         *level = path_join(levels, "draft.lvl");
    char *drafts = path_join(import->into.folder, "drafts");
    const bool stays_a_draft = folder_make(levels, import->diagnostics) && !file_exists(path) &&
                               draft_would_be_found(path, levels, drafts);
    KeptFile kept = keep_beside(stays_a_draft ? path : level, bytes, import->diagnostics);
    if (!stays_a_draft && kept.how == KEPT_AS_NAMED)
        kept.how = KEPT_RENAMED;
    count_kept(import, IMPORTED_LEVELS, kept);
    free(levels);
    free(level);
    free(drafts);
}

static ImportedKind kind_of(const char *name) {
    if (path_has_suffix(name, REPLAY_SUFFIX))
        return IMPORTED_REPLAYS;
    if (path_has_suffix(name, PACK_SUFFIX) || path_has_suffix(name, ".zip"))
        return IMPORTED_PACKS;
    return path_under("levels", name) && level_ending_of(name) != ENDING_OTHER ? IMPORTED_LEVELS
                                                                               : IMPORTED_OTHERS;
}

static void import_file(Importing *import, const FileEntry *file) {
    Text bytes = {0};
    if (!user_files_read(import->from, file, &bytes, import->diagnostics))
        return;
    char id[PACK_ID_SIZE], *path = legal_path(import->into.folder, file->name);
    if (is_save(file->name, id))
        import_save(import, file->name, id, &bytes);
    else if (strcmp(file->name, "settings.txt") == 0)
        import_settings(import, file->name, &bytes);
    else if (strcmp(file->name, "gamecontrollerdb.txt") == 0)
        import->result.counts[IMPORTED_OTHERS] +=
            pad_mappings_import(path, file->name, &bytes, import->diagnostics);
    else if (path_under("drafts", file->name))
        import_draft(import, path, &bytes);
    else if (path_under("replays/best", file->name))
        import_best_replay(import, path, &bytes);
    else if (!path_under("ghosts", file->name))
        count_kept(import, kind_of(file->name), keep_beside(path, &bytes, import->diagnostics));
    else if (ghost_beats_file(&bytes, path))
        file_write_with_folder(path, &bytes, import->diagnostics);
    text_free(&bytes);
    free(path);
}

// The length of the name of the pack's folder that a file lies in, or 0.
static size_t pack_folder_length(const FileEntries *files, const char *name) {
    Text manifest = {0};
    size_t length = 0;
    for (const char *slash = name; length == 0 && (slash = strchr(slash + 1, '/'));) {
        text_clear(&manifest);
        text_format(&manifest, "%.*s/" PACK_MANIFEST, (int)(slash - name), name);
        length = file_entries_find(files, manifest.data) ? (size_t)(slash - name) : 0;
    }
    text_free(&manifest);
    return length;
}

typedef struct {
    const FileEntry *first;
    int count;
    size_t skipped; // bytes at the start of each name, for the folder and its slash
} PackFolder;

// Copies the files into `root`, or else only compares them with those there.
static bool match_folder(Importing *import, PackFolder pack, const char *root, bool copy) {
    Text bytes = {0};
    bool matches = true;
    for (int i = 0; matches && i < pack.count; i++) {
        char *path = path_join(root, pack.first[i].name + pack.skipped);
        matches = user_files_read(import->from, &pack.first[i], &bytes, import->diagnostics) &&
                  (copy ? file_write_with_folder(path, &bytes, import->diagnostics)
                        : file_holds(path, &bytes));
        free(path);
    }
    text_free(&bytes);
    return matches;
}

// A mixture of two versions would be neither, so the folder is kept or renamed as a whole.
static void import_pack_folder(Importing *import, PackFolder pack) {
    Text own = {0};
    text_format(&own, "%s/%.*s", import->into.folder, (int)pack.skipped - 1, pack.first->name);
    char *root = string_copy(own.data);
    int number = 1;
    while (file_exists(root) && !match_folder(import, pack, root, false)) {
        free(root);
        root = numbered_path(own.data, ++number);
    }
    const KeptHow how = file_exists(root)                         ? KEPT_ALREADY
                        : !match_folder(import, pack, root, true) ? KEPT_NOT
                        : number == 1                             ? KEPT_AS_NAMED
                                                                  : KEPT_RENAMED;
    count_kept(import, IMPORTED_PACKS, (KeptFile){how, root});
    text_free(&own);
}

// Returns how many files it has dealt with.
static int import_next(Importing *import, int index) {
    const FileEntries *files = &import->from->files;
    const FileEntry *file = &files->items[index];
    const size_t length = pack_folder_length(files, file->name);
    if (length == 0) {
        import_file(import, file);
        return 1;
    }
    PackFolder pack = {file, 1, length + 1};
    while (index + pack.count < files->count &&
           strncmp(file[pack.count].name, file->name, pack.skipped) == 0)
        pack.count++;
    import_pack_folder(import, pack);
    return pack.count;
}

Imported user_import(ImportTarget into, const UserFiles *from, Diagnostics *diagnostics) {
    Importing import = {into, from, .diagnostics = diagnostics};
    const FileEntries *files = &from->files;
    for (int i = 0; i < files->count;)
        i += path_under("drafts", files->items[i].name) ? 1 : import_next(&import, i);
    for (int i = 0; i < files->count; i++) // after the levels that they belong to
        if (path_under("drafts", files->items[i].name))
            import_file(&import, &files->items[i]);
    profile_write(into.profile);
    return import.result;
}

void imported_free(Imported *imported) {
    path_list_free(&imported->renamed);
    *imported = (Imported){0};
}
