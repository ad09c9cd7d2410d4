#include "fuzz/pack_targets.h"

#include <string.h>
#include <unistd.h>

#include "base/os/file.h"
#include "content/pack/contents.h"
#include "content/pack/layout.h"
#include "content/pack/manifest.h"
#include "fuzz/require.h"

static void use_files(const Pack *pack, Diagnostics *diagnostics) {
    const FileEntries *files = storage_files(pack->storage);
    Text bytes = {0};
    for (int i = 0; i < files->count; i++) {
        const FileEntry *file = &files->items[i];
        char *simplified = path_simplified(file->name), *path = path_join(pack->root, file->name);
        require(strcmp(simplified, file->name) == 0 && !strchr("./", file->name[0]),
                "a file's name stays inside the pack");
        require(file_read(path, PACK_MAX_FILE_BYTES, &bytes, diagnostics) &&
                    bytes.length == file->size,
                "each file of a pack that opened reads whole");
        free(simplified);
        free(path);
    }
    text_free(&bytes);
    layout_check(pack, diagnostics);
}

void feed_zip(const char *bytes, size_t size) {
    char path[] = "/tmp/pushout-fuzz-XXXXXX";
    const int file = mkstemp(path);
    require(file >= 0 && write(file, bytes, size) == (ssize_t)size, "a temporary file is written");
    close(file);
    Diagnostics diagnostics = {0};
    Pack *pack = pack_open_to_check(path, &diagnostics);
    remove(path);
    if (pack)
        use_files(pack, &diagnostics);
    require(pack || diagnostics.errors > 0, "a refusal comes with an error");
    diagnostics_free(&diagnostics);
    pack_close(pack);
}

// Only its top: the campaign target reads its sections.
void feed_manifest(const char *bytes, size_t size) {
    Diagnostics diagnostics = {0};
    Pack *pack = NEW(Pack);
    config_parse_with_repeats(&pack->manifest, PACK_MANIFEST, bytes, size, &diagnostics);
    const bool read = manifest_read(pack, &diagnostics);
    char again[PACK_ID_SIZE];
    manifest_id(pack->id, again);
    require(pack->id[0] && strcmp(again, pack->id) == 0, "an id is plain, and gives itself");
    require(read ? pack->title[0] : diagnostics.errors, "there is a title, or else an error");
    diagnostics_free(&diagnostics);
    pack_close(pack);
}
