#include "app/file_kind.h"

#include <string.h>

#include "base/os/file.h"
#include "base/text/scan.h"
#include "content/pack/level_files.h"
#include "content/pack/pack.h"
#include "level/format/blueprint.h"
#include "level/format/document.h"
#include "profile/transfer/user_files.h"
#include "replay/chunks.h"
#include "replay/replay.h"

enum { SIGNATURE_BYTES = 64 };

typedef struct {
    const char *text;
    FileKind kind;
} Sign;

static const Sign BEGINNINGS[] = {
    {REPLAY_MAGIC, FILE_KIND_REPLAY},
    {"{\"format\":1,\"rules\":", FILE_KIND_GHOST},
};

static const Sign ENDINGS[] = {
    {REPLAY_SUFFIX, FILE_KIND_REPLAY}, {".def", FILE_KIND_DATA},    {".lang", FILE_KIND_DATA},
    {".tsx", FILE_KIND_TILESET},       {".tsj", FILE_KIND_TILESET},
};

static const struct {
    const char *what, *advice;
} KINDS[FILE_KIND_COUNT] = {
    [FILE_KIND_LEVEL] = {"a level", "`pushout play` plays it, and `pushout check` checks it"},
    [FILE_KIND_REPLAY] = {"a replay",
                          "`pushout replay` shows it, and `pushout play --race` races it"},
    [FILE_KIND_PACK] = {"a pack", "`pushout play` opens it, and `pushout check` checks it"},
    [FILE_KIND_MANIFEST] = {"a pack's " PACK_MANIFEST,
                            "`pushout play` opens its pack, and `pushout pack` takes its folder"},
    [FILE_KIND_DATA] = {"a file of definitions or interface text",
                        "`pushout check` checks it, and a pack puts it in play"},
    [FILE_KIND_SAVED] = {"a player's save or settings", "`pushout FILE` offers to import it"},
    [FILE_KIND_GHOST] = {"a ghost",
                         "no command takes it, and the game shows those in its ghosts/ folder"},
    [FILE_KIND_TILESET] = {"a Tiled tileset", "`pushout play` takes a map that uses it"},
    [FILE_KIND_ZIP] = {"a zip file", "if it holds a pack, end its name in " PACK_SUFFIX
                                     ", and `pushout play` opens it"},
};

static FileKind kind_by_name(const char *path) {
    if (pack_is_at(path))
        return FILE_KIND_PACK;
    if (string_equal_fold(path_name(path), PACK_MANIFEST))
        return FILE_KIND_MANIFEST;
    for (int i = 0; i < COUNT_OF(ENDINGS); i++)
        if (path_has_suffix(path, ENDINGS[i].text))
            return ENDINGS[i].kind;
    return FILE_KIND_LEVEL;
}

static FileKind kind_by_signs(const char *path) {
    if (user_files_are_at(path))
        return FILE_KIND_SAVED;
    if (folder_exists(path))
        return FILE_KIND_PACK;
    Diagnostics ignored = {0};
    Text start = {0};
    file_read_start(path, SIGNATURE_BYTES, &start, &ignored);
    FileKind kind = kind_by_name(path);
    if (kind != FILE_KIND_PACK && string_starts_with(text_string(&start), "PK\3\4"))
        kind = FILE_KIND_ZIP;
    for (int i = 0; i < COUNT_OF(BEGINNINGS); i++)
        if (string_starts_with(text_string(&start), BEGINNINGS[i].text))
            kind = BEGINNINGS[i].kind;
    text_free(&start);
    diagnostics_free(&ignored);
    return kind;
}

static bool has_map(const char *path) {
    Diagnostics ignored = {0};
    Document document;
    Text word = {0};
    bool found = false;
    const bool loaded = document_load(&document, path, &ignored);
    for (int line = 1; loaded && !found && line <= document.lines.count; line++) {
        Scan scan = scan_line(path, line, document_line(&document, line));
        if (!scan_accept(&scan, "["))
            continue;
        scan_until(&scan, "]", &word);
        found = string_equal_fold(word.data, SECTION_NAMES[SECTION_MAP]);
    }
    text_free(&word);
    document_free(&document);
    diagnostics_free(&ignored);
    return found;
}

// A level may have any name that is not a pack's, even save.txt.
FileKind file_kind_of(const char *path) {
    const FileKind kind = kind_by_signs(path);
    const bool may_be_level =
        kind != FILE_KIND_LEVEL && kind != FILE_KIND_PACK && kind != FILE_KIND_MANIFEST;
    return may_be_level && has_map(path) ? FILE_KIND_LEVEL : kind;
}

// Where no pack is found, opening the folder says why.
char *file_pack_root(const char *path) {
    if (file_kind_of(path) != FILE_KIND_MANIFEST || !file_exists(path))
        return string_copy(path);
    char *root = pack_containing(path);
    if (root)
        return root;
    char *above = path_join(path, "..");
    root = path_simplified(above);
    free(above);
    if (root[0])
        return root;
    free(root);
    return string_copy(".");
}

static bool is_plainly(const char *path, FileKind kind) {
    if (kind == FILE_KIND_LEVEL)
        return file_exists(path) && file_is_level(path);
    return file_exists(path) && (kind != FILE_KIND_PACK || pack_is_at(path));
}

bool file_is_of_kinds(const char *path, unsigned kinds, const char *wanted,
                      Diagnostics *diagnostics) {
    const FileKind kind = file_kind_of(path);
    if ((kinds & FILE_KIND_BIT(kind)) || !is_plainly(path, kind))
        return true;
    diagnose_error(diagnostics, (Place){.path = path}, "this is %s, not %s: %s", KINDS[kind].what,
                   wanted, KINDS[kind].advice);
    return false;
}
