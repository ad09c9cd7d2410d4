#include "content/pack/installed.h"

#include <string.h>

#include "base/os/file.h"
#include "content/pack/manifest.h"

static int compare_packs(const void *first, const void *second) {
    const InstalledPack *a = first, *b = second;
    if (!a->pack || !b->pack)
        return a->pack ? -1 : b->pack ? 1 : strcmp(a->path, b->path);
    char *a_title = string_copy(a->pack->title), *b_title = string_copy(b->pack->title);
    string_lower(a_title);
    string_lower(b_title);
    const int by_title = strcmp(a_title, b_title);
    free(a_title);
    free(b_title);
    if (by_title != 0)
        return by_title;
    const int64_t newer = file_info(b->path).modified - file_info(a->path).modified;
    return newer != 0 ? (newer > 0) - (newer < 0) : strcmp(a->path, b->path);
}

InstalledPacks installed_list(const char *folder) {
    InstalledPacks packs = {0};
    PathList paths = folder ? folder_list(folder, "") : (PathList){0};
    for (int i = 0; i < paths.count; i++) {
        const char *path = paths.items[i];
        InstalledPack found = {.path = pack_is_at(path) ? string_copy(path) : pack_inside(path)};
        if (!found.path)
            continue;
        found.pack = pack_glance(found.path, &found.problems);
        LIST_PUSH(&packs, found);
    }
    path_list_free(&paths);
    if (packs.count > 1)
        qsort(packs.items, (size_t)packs.count, sizeof *packs.items, compare_packs);
    return packs;
}

void installed_free(InstalledPacks *packs) {
    for (int i = 0; i < packs->count; i++) {
        free(packs->items[i].path);
        pack_close(packs->items[i].pack);
        diagnostics_free(&packs->items[i].problems);
    }
    free(packs->items);
    *packs = (InstalledPacks){0};
}

static bool gives_id(const char *name, const char *id) {
    char its_id[PACK_ID_SIZE];
    manifest_id(name, its_id);
    return strcmp(its_id, id) == 0;
}

static bool file_name_gives_id(const char *path, const char *id) {
    char *stem = string_copy(path_name(path)), *dot = strrchr(stem, '.');
    if (dot)
        *dot = '\0';
    const bool gives = gives_id(stem, id) || gives_id(path_name(path), id);
    free(stem);
    return gives;
}

const InstalledPack *installed_find(const InstalledPacks *packs, const char *name) {
    char id[PACK_ID_SIZE];
    manifest_id(name, id);
    const InstalledPack *by_title = NULL, *by_file = NULL;
    for (int i = 0; i < packs->count; i++) {
        const InstalledPack *candidate = &packs->items[i];
        if (candidate->pack && strcmp(candidate->pack->id, id) == 0)
            return candidate;
        if (candidate->example)
            continue;
        if (!by_title && candidate->pack && gives_id(candidate->pack->title, id))
            by_title = candidate;
        if (!by_file && file_name_gives_id(candidate->path, id))
            by_file = candidate;
    }
    return by_title ? by_title : by_file;
}
