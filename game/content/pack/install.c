// Copies a pack into a folder of packs.
#include <string.h>

#include "base/os/file.h"
#include "base/os/file_name.h"
#include "base/os/zip_writer.h"
#include "content/pack/contents.h"
#include "content/pack/installed.h"

#define OLDER_FOLDER "older"

static char *unused_path(const char *folder, const char *id) {
    Text path = {0};
    char *name = file_name_made_legal(id);
    text_format(&path, "%s/%s" PACK_SUFFIX, folder, name);
    free(name);
    for (int number = 2; file_exists(path.data); number++) {
        text_clear(&path);
        text_format(&path, "%s/%s-%d" PACK_SUFFIX, folder, id, number);
    }
    return path.data;
}

static bool holds(const char *path, const Text *bytes) {
    Diagnostics ignored = {0};
    Text held = {0};
    const bool same = file_read(path, bytes->length, &held, &ignored) && text_equal(&held, bytes);
    text_free(&held);
    diagnostics_free(&ignored);
    return same;
}

// Returns the path of the copy, or NULL after errors.
static char *keep_copy(const char *folder, const InstalledPack *old, Diagnostics *diagnostics) {
    char *older = path_join(folder, OLDER_FOLDER), *copy = unused_path(older, old->pack->id);
    Text bytes = {0};
    const bool kept = file_read(old->path, PACK_MAX_BYTES, &bytes, diagnostics) &&
                      folder_make(older, diagnostics) &&
                      file_write(copy, bytes.data, bytes.length, diagnostics);
    text_free(&bytes);
    free(older);
    if (kept)
        return copy;
    free(copy);
    return NULL;
}

static Installation put(const char *folder, const Pack *pack, const Text *bytes,
                        Diagnostics *diagnostics) {
    InstalledPacks packs = installed_list(folder);
    const InstalledPack *old = NULL, *same = NULL;
    for (int i = 0; i < packs.count && !same; i++) {
        const InstalledPack *other = &packs.items[i];
        if (!other->pack || strcmp(other->pack->id, pack->id) != 0)
            continue;
        if (other->pack->sealed && !old)
            old = other;
        char *real = file_real_path(other->path), *own = file_real_path(pack->root);
        if ((real && own && strcmp(real, own) == 0) || holds(other->path, bytes))
            same = other;
        free(real);
        free(own);
    }
    Installation result = {.outcome = INSTALL_ALREADY_THERE};
    result.path = same  ? string_copy(same->path)
                  : old ? string_copy(old->path)
                        : unused_path(folder, pack->id);
    if (!same) {
        result.kept = old ? keep_copy(folder, old, diagnostics) : NULL;
        const bool written = (!old || result.kept) && folder_make(folder, diagnostics) &&
                             file_write(result.path, bytes->data, bytes->length, diagnostics);
        result.outcome = !written ? INSTALL_FAILED : old ? INSTALL_REPLACED : INSTALL_ADDED;
    }
    installed_free(&packs);
    return result;
}

Installation installed_add(const char *folder, const char *path, Diagnostics *diagnostics) {
    Pack *pack = pack_open(path, diagnostics);
    Text bytes = {0};
    Installation result = {.outcome = INSTALL_FAILED};
    if (pack &&
        (pack->sealed ? file_read(pack->root, PACK_MAX_BYTES, &bytes, diagnostics)
                      : zip_write(pack->root, storage_files(pack->storage), &bytes, diagnostics)))
        result = put(folder, pack, &bytes, diagnostics);
    text_free(&bytes);
    pack_close(pack);
    return result;
}

void installation_free(Installation *installation) {
    free(installation->path);
    free(installation->kept);
    *installation = (Installation){0};
}
