#include "content/pack/pack.h"

#include <string.h>

#include "base/os/file.h"
#include "content/pack/manifest.h"

// Stands in for the manifest that a data folder of release 1.0 lacks.
static const char PLAIN_MANIFEST[] = "format = 1\ntitle = Pushout\n";

static Pack *read_manifest(Pack *pack, Diagnostics *diagnostics) {
    char *path = path_join(pack->root, PACK_MANIFEST);
    const bool parsed = pack->shipped && !file_exists(path)
                            ? config_parse(&pack->manifest, path, PLAIN_MANIFEST,
                                           strlen(PLAIN_MANIFEST), diagnostics)
                            : config_load_with_repeats(&pack->manifest, path, diagnostics);
    free(path);
    const CampaignSource source = {&pack->manifest, pack->levels, .skips_tiled = pack->shipped};
    if (parsed && manifest_read(pack, diagnostics) &&
        campaign_read(&pack->campaign, source, diagnostics))
        return pack;
    pack_close(pack);
    return NULL;
}

Pack *pack_open(const char *path, Diagnostics *diagnostics) {
    Pack *pack = NEW(Pack);
    pack->root = string_copy(path);
    pack->levels = path_join(path, "levels");
    return read_manifest(pack, diagnostics);
}

Pack *pack_open_shipped(const char *assets, const char *levels, Diagnostics *diagnostics) {
    Pack *pack = NEW(Pack);
    pack->shipped = true;
    pack->root = string_copy(assets);
    pack->levels = path_join(levels, "campaign");
    return read_manifest(pack, diagnostics);
}

void pack_close(Pack *pack) {
    if (!pack)
        return;
    campaign_free(&pack->campaign);
    config_free(&pack->manifest);
    free(pack->root);
    free(pack->levels);
    free(pack->title);
    free(pack->author);
    free(pack->version);
    free(pack->about);
    free(pack);
}

bool pack_is_at(const char *path) {
    char *manifest = path_join(path, PACK_MANIFEST);
    const bool found = file_exists(manifest);
    free(manifest);
    return found;
}

char *pack_containing(const char *path) {
    char *folder = string_copy(path);
    for (char *slash; (slash = strrchr(folder, '/'));) {
        *slash = '\0';
        if (pack_is_at(folder))
            return folder;
    }
    free(folder);
    return NULL;
}
