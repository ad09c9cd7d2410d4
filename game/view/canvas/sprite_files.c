#include "view/canvas/sprite_files.h"

#include <limits.h>
#include <string.h>

#include "base/os/file.h"
#include "view/canvas/picture_limits.h"
#include "view/canvas/png.h"
#include "view/canvas/svg/check.h"
#include "view/canvas/svg/clean.h"

enum { SUFFIX_LENGTH = 4, PNG_HEADER_BYTES = 32 };

static bool read_svg(Picture *picture, SpriteLayer layer, const char *path, const Text *bytes,
                     Diagnostics *diagnostics) {
    CleanSvg svg = {.max_pixels = ATLAS_MAX_BITMAP};
    const bool valid = layer == LAYER_PACK ? svg_clean(&svg, path, bytes, diagnostics)
                                           : svg_check(path, bytes, &svg.size, diagnostics);
    if (valid) {
        const Text *source = layer == LAYER_PACK ? &svg.text : bytes;
        text_clear(&picture->svg);
        text_add_bytes(&picture->svg, source->data, source->length);
        picture->svg_size = svg.size;
        picture->max_pixels = svg.max_pixels;
    }
    text_free(&svg.text);
    return valid;
}

static bool read_png(Picture *picture, const char *path, const Text *bytes,
                     Diagnostics *diagnostics) {
    const Bitmap bitmap = png_decode(path, bytes, diagnostics);
    if (!bitmap.pixels)
        return false;
    free(picture->png.pixels);
    picture->png = bitmap;
    return true;
}

static Sprite *sprite_of_file(SpriteLibrary *library, const char *relative) {
    char *name = string_copy(relative);
    name[strlen(name) - SUFFIX_LENGTH] = '\0';
    Sprite *sprite = sprite_library_add(library, name);
    free(name);
    return sprite;
}

static void read_file(Sprite *sprite, SpriteLayer layer, const char *path,
                      Diagnostics *diagnostics) {
    Picture *picture = &sprite->pictures[layer];
    const PictureFormat format = path_has_suffix(path, ".svg") ? FORMAT_SVG : FORMAT_PNG;
    picture->listed[format] = true;
    Text bytes = {0};
    if (file_read(path, MAX_PICTURE_BYTES, &bytes, diagnostics)) {
        const Hash hash =
            hash_bytes(HASH_START, (const uint8_t *)text_string(&bytes), bytes.length);
        if (hash != picture->hashes[format] &&
            (format == FORMAT_SVG ? read_svg(picture, layer, path, &bytes, diagnostics)
                                  : read_png(picture, path, &bytes, diagnostics)))
            picture->hashes[format] = hash;
    }
    text_free(&bytes);
}

// `visits` counts folders and pictures, so that links between folders cannot keep it going.
static void list_pictures(const char *folder, int depth, int *visits, PathList *found,
                          Diagnostics *diagnostics) {
    PathList paths = folder_list(folder, "");
    for (int i = 0; *visits != 0 && i < paths.count; i++) {
        const char *path = paths.items[i];
        const FileInfo info = file_info(path);
        const bool picture = path_has_suffix(path, ".svg") || path_has_suffix(path, ".png");
        *visits -= info.is_folder || picture;
        if (info.is_folder && depth < MAX_SPRITE_FOLDERS)
            list_pictures(path, depth + 1, visits, found, diagnostics);
        else if (info.is_folder)
            diagnose_warning(diagnostics, (Place){.path = path},
                             "this folder is not read: those of sprites nest at most %d deep",
                             MAX_SPRITE_FOLDERS);
        else if (info.exists && picture)
            LIST_PUSH(found, string_copy(path));
    }
    path_list_free(&paths);
}

// Reads no more of a PNG than its header. Its faults are reported when it is read.
static size_t memory_of(const char *path) {
    Diagnostics ignored = {0};
    Text start = {0};
    SDL_Point size = {0};
    const bool svg = path_has_suffix(path, ".svg");
    if (file_read_start(path, svg ? SVG_MAX_BYTES : PNG_HEADER_BYTES, &start, &ignored) && !svg)
        png_measure(path, &start, &size, &ignored);
    const size_t memory = svg ? start.length : (size_t)size.x * (size_t)size.y * sizeof(Color);
    text_free(&start);
    diagnostics_free(&ignored);
    return memory;
}

static bool fits_memory(const PathList *paths, Diagnostics *diagnostics) {
    size_t memory = 0;
    for (int i = 0; i < paths->count; i++) {
        memory += memory_of(paths->items[i]);
        if (memory > MAX_PACK_PICTURE_MEMORY) {
            diagnose_error(
                diagnostics, (Place){.path = paths->items[i]},
                "with this one, the pack's pictures take more than %d MiB, at four bytes a pixel: "
                "make them smaller",
                MAX_PACK_PICTURE_MEMORY >> 20);
            return false;
        }
    }
    return true;
}

// A shipped SVG stays when its file goes, since the game may depend on it.
static void forget_deleted(Picture *picture, SpriteLayer layer) {
    if (!picture->listed[FORMAT_PNG] && (layer == LAYER_PACK || picture->svg.length > 0))
        picture_forget(picture, FORMAT_PNG);
    if (!picture->listed[FORMAT_SVG] && layer == LAYER_PACK)
        picture_forget(picture, FORMAT_SVG);
    picture->listed[FORMAT_SVG] = picture->listed[FORMAT_PNG] = false;
}

void sprite_files_read_one(SpriteLibrary *library, const char *name, const char *path,
                           Diagnostics *diagnostics) {
    Sprite *sprite = sprite_library_add(library, name);
    for (PictureFormat format = 0; format < FORMAT_COUNT; format++)
        picture_forget(&sprite->pictures[LAYER_PACK], format);
    sprite->rasters.count = 0;
    read_file(sprite, LAYER_PACK, path, diagnostics);
    sprite_choose_picture(sprite);
}

void sprite_files_read(SpriteLibrary *library, const char *folder, SpriteLayer layer,
                       Diagnostics *diagnostics) {
    PathList paths = {0};
    int visits = layer == LAYER_PACK ? MAX_PACK_SPRITES + 1 : INT_MAX;
    list_pictures(folder, 0, &visits, &paths, diagnostics);
    if (visits == 0) {
        diagnose_error(diagnostics, (Place){.path = folder},
                       "a pack has at most %d sprites, counting their folders", MAX_PACK_SPRITES);
    } else if (layer != LAYER_PACK || fits_memory(&paths, diagnostics)) {
        for (int i = 0; i < paths.count; i++)
            read_file(sprite_of_file(library, paths.items[i] + strlen(folder) + 1), layer,
                      paths.items[i], diagnostics);
        for (int i = 0; i < library->sprites.count; i++)
            forget_deleted(&library->sprites.items[i].pictures[layer], layer);
    }
    path_list_free(&paths);
}

void sprite_files_list(SpriteLibrary *library, SearchPath search, Diagnostics *diagnostics) {
    PathList folders = search_path_all(search, "sprites");
    for (int layer = 0; layer < folders.count; layer++) {
        PathList paths = {0};
        list_pictures(folders.items[layer], 0, &(int){MAX_PACK_SPRITES}, &paths, diagnostics);
        for (int i = 0; i < paths.count; i++)
            sprite_of_file(library, paths.items[i] + strlen(folders.items[layer]) + 1)->size =
                vec2(1, 1);
        path_list_free(&paths);
    }
    path_list_free(&folders);
}
