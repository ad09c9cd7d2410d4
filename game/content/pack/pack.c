#include "content/pack/pack.h"

#include <string.h>

#include "base/os/disk.h"
#include "content/pack/manifest.h"

// Stands in for the manifest that a data folder of release 1.0 lacks.
static const char PLAIN_MANIFEST[] = "format = 1\ntitle = Pushout\n";

static bool read_top(Pack *pack, Diagnostics *diagnostics) {
    char *path = path_join(pack->root, PACK_MANIFEST);
    const bool parsed = pack->shipped && !file_exists(path)
                            ? config_parse(&pack->manifest, path, PLAIN_MANIFEST,
                                           strlen(PLAIN_MANIFEST), diagnostics)
                            : config_load_with_repeats(&pack->manifest, path, diagnostics);
    free(path);
    Diagnostics follow_on = {0};
    const bool read = manifest_read(pack, parsed ? diagnostics : &follow_on);
    diagnostics_free(&follow_on);
    return parsed && read;
}

static bool read_manifest(Pack *pack, Diagnostics *diagnostics) {
    const CampaignSource source = {&pack->manifest, pack->levels, .skips_tiled = pack->shipped,
                                   .skips_absent = pack->shipped};
    return read_top(pack, diagnostics) && campaign_read(&pack->campaign, source, diagnostics);
}

static Pack *keep_if(Pack *pack, bool valid) {
    if (!valid)
        pack_close(pack);
    return valid ? pack : NULL;
}

// The path as it was typed, for messages, unless that is no more than "." or "..".
static char *root_of(const char *path) {
    char *root = path_simplified(path), *real = disk_real_path(path);
    char *same = disk_real_path(root);
    const bool use_real =
        real && (!same || strcmp(real, same) != 0 || strcmp(path_name(root), "..") == 0);
    free(same);
    free(use_real ? root : real);
    return use_real ? real : root;
}

// Says what is wrong before the files of some other folder are counted as a pack's.
static bool has_manifest(const char *folder, Diagnostics *diagnostics) {
    PathList alike = disk_list(folder, PACK_MANIFEST);
    bool found = false;
    for (int i = 0; i < alike.count; i++)
        found |= string_equal_fold(path_name(alike.items[i]), PACK_MANIFEST);
    path_list_free(&alike);
    char *inner = found ? NULL : pack_inside(folder);
    if (!found)
        diagnose_error(diagnostics, (Place){.path = folder},
                       "this folder is not a pack: there is no " PACK_MANIFEST " in it%s%s",
                       inner ? ", but there is one in " : "", inner ? inner : "");
    free(inner);
    return found;
}

static Pack *open_files(const char *path, StorageCare care, Diagnostics *diagnostics) {
    Pack *pack = NEW(Pack);
    pack->root = root_of(path);
    pack->levels = path_join(pack->root, "levels");
    pack->sealed = !disk_info(pack->root).is_folder;
    if (pack->sealed || has_manifest(pack->root, diagnostics))
        pack->storage = storage_open(pack->root, care, diagnostics);
    return keep_if(pack, pack->storage != NULL);
}

Pack *pack_open(const char *path, Diagnostics *diagnostics) {
    Pack *pack = open_files(path, STORAGE_CHECKED, diagnostics);
    return keep_if(pack, pack && read_manifest(pack, diagnostics));
}

Pack *pack_open_to_check(const char *path, Diagnostics *diagnostics) {
    Pack *pack = open_files(path, STORAGE_CHECKED, diagnostics);
    if (pack && !read_manifest(pack, diagnostics))
        campaign_free(&pack->campaign);
    return pack;
}

Pack *pack_glance(const char *path, Diagnostics *diagnostics) {
    Pack *pack = open_files(path, STORAGE_GLANCE, diagnostics);
    pack = keep_if(pack, pack && read_top(pack, diagnostics));
    if (pack) {
        storage_close(pack->storage);
        pack->storage = NULL;
    }
    return pack;
}

Pack *pack_open_shipped(const char *assets, const char *levels, Diagnostics *diagnostics) {
    Pack *pack = NEW(Pack);
    pack->shipped = true;
    pack->root = string_copy(assets);
    pack->levels = path_join(levels, "campaign");
    return keep_if(pack, read_manifest(pack, diagnostics));
}

void pack_close(Pack *pack) {
    if (!pack)
        return;
    campaign_free(&pack->campaign);
    storage_close(pack->storage);
    config_free(&pack->manifest);
    free(pack->root);
    free(pack->levels);
    free(pack->title);
    free(pack->author);
    free(pack->version);
    free(pack->about);
    free(pack);
}
