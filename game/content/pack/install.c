// Copies a pack into a folder of packs.
#include <string.h>

#include "base/os/file.h"
#include "base/os/file_name.h"
#include "base/os/file_tree.h"
#include "base/os/keep_beside.h"
#include "base/os/zip_writer.h"
#include "content/pack/contents.h"
#include "content/pack/installed.h"

#define OLDER_FOLDER "older"

static char *unused_path(const char *folder, const char *id, const char *suffix) {
    Text path = {0};
    char *name = file_name_made_legal(id);
    text_format(&path, "%s/%s%s", folder, name, suffix);
    free(name);
    for (int number = 2; file_exists(path.data); number++) {
        text_clear(&path);
        text_format(&path, "%s/%s-%d%s", folder, id, number, suffix);
    }
    return path.data;
}

bool pack_read_as_zip(const char *path, Text *bytes, Diagnostics *diagnostics) {
    if (!folder_exists(path))
        return file_read(path, PACK_MAX_BYTES, bytes, diagnostics);
    FileEntries files;
    const bool read = contents_of_folder(path, &files, diagnostics) &&
                      zip_write(path, &files, bytes, diagnostics);
    file_entries_free(&files);
    return read;
}

// Returns the path of the copy, or NULL after errors.
static char *keep_copy(const char *folder, const InstalledPack *old, Diagnostics *diagnostics) {
    char *older = path_join(folder, OLDER_FOLDER),
         *copy = unused_path(older, old->pack->id, PACK_SUFFIX);
    Text bytes = {0};
    const bool kept = pack_read_as_zip(old->path, &bytes, diagnostics) &&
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
        if ((real && own && strcmp(real, own) == 0) || file_holds(other->path, bytes))
            same = other;
        free(real);
        free(own);
    }
    Installation result = {.outcome = INSTALL_ALREADY_THERE};
    result.path = same  ? string_copy(same->path)
                  : old ? string_copy(old->path)
                        : unused_path(folder, pack->id, PACK_SUFFIX);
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
    if (pack && pack_read_as_zip(pack->root, &bytes, diagnostics))
        result = put(folder, pack, &bytes, diagnostics);
    text_free(&bytes);
    pack_close(pack);
    return result;
}

static bool copy_files(const Pack *pack, const char *root, Diagnostics *diagnostics) {
    const FileEntries *files = storage_files(pack->storage);
    Text bytes = {0};
    bool copied = true;
    for (int i = 0; copied && i < files->count; i++) {
        char *from = path_join(pack->root, files->items[i].name);
        char *to = path_join(root, files->items[i].name);
        copied = file_read(from, PACK_MAX_FILE_BYTES, &bytes, diagnostics) &&
                 file_write_with_folder(to, &bytes, diagnostics);
        free(from);
        free(to);
    }
    text_free(&bytes);
    return copied;
}

static bool have_same_files(const char *first, const char *second) {
    Diagnostics ignored = {0};
    Text a = {0}, b = {0};
    const bool same = pack_read_as_zip(first, &a, &ignored) &&
                      pack_read_as_zip(second, &b, &ignored) && text_equal(&a, &b);
    text_free(&a);
    text_free(&b);
    diagnostics_free(&ignored);
    return same;
}

static Installation put_folder(const char *folder, const Pack *pack, Diagnostics *diagnostics) {
    InstalledPacks packs = installed_list(folder);
    const InstalledPack *old = NULL;
    for (int i = 0; i < packs.count && !old; i++) {
        const Pack *other = packs.items[i].pack;
        old = other && !other->sealed && strcmp(other->id, pack->id) == 0 ? &packs.items[i] : NULL;
    }
    Installation result = {INSTALL_ALREADY_THERE,
                           old ? string_copy(old->path) : unused_path(folder, pack->id, ""), NULL};
    if (!old || !have_same_files(old->path, pack->root)) {
        result.kept = old ? keep_copy(folder, old, diagnostics) : NULL;
        const bool written = (!old || (result.kept && file_tree_remove(old->path, diagnostics))) &&
                             copy_files(pack, result.path, diagnostics);
        result.outcome = !written ? INSTALL_FAILED : old ? INSTALL_REPLACED : INSTALL_ADDED;
    }
    installed_free(&packs);
    return result;
}

Installation installed_add_folder(const char *folder, const char *path, Diagnostics *diagnostics) {
    Pack *pack = pack_open(path, diagnostics);
    const Installation result =
        pack ? put_folder(folder, pack, diagnostics) : (Installation){.outcome = INSTALL_FAILED};
    pack_close(pack);
    return result;
}

void installation_free(Installation *installation) {
    free(installation->path);
    free(installation->kept);
    *installation = (Installation){0};
}
