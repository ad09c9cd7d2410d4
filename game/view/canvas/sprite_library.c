#include "view/canvas/sprite_library.h"

#include <string.h>

#include "view/canvas/sprite_files.h"

static int first_slot(const SpriteLibrary *library, const char *name) {
    return (int)(hash_string(HASH_START, name) % (Hash)library->slot_count);
}

static SpriteId find_name(const SpriteLibrary *library, const char *name) {
    if (library->slot_count == 0)
        return NO_SPRITE;
    for (int slot = first_slot(library, name);; slot = (slot + 1) % library->slot_count) {
        const SpriteId id = library->slots[slot];
        if (id == NO_SPRITE || strcmp(library->sprites.items[id].name, name) == 0)
            return id;
    }
}

SpriteId sprite_library_find(const SpriteLibrary *library, const char *name) {
    const SpriteId id = find_name(library, name);
    return id != NO_SPRITE && library->sprites.items[id].size.x > 0 ? id : NO_SPRITE;
}

static void index_sprite(SpriteLibrary *library, SpriteId id) {
    int slot = first_slot(library, library->sprites.items[id].name);
    while (library->slots[slot] != NO_SPRITE)
        slot = (slot + 1) % library->slot_count;
    library->slots[slot] = id;
}

Sprite *sprite_library_add(SpriteLibrary *library, const char *name) {
    const SpriteId known = find_name(library, name);
    if (known != NO_SPRITE)
        return &library->sprites.items[known];
    const SpriteId id = library->sprites.count;
    if (2 * (id + 1) > library->slot_count) {
        library->slot_count = 8 * (id + 32) + 1;
        library->slots =
            memory_resized(library->slots, (size_t)library->slot_count * sizeof(SpriteId));
        for (int slot = 0; slot < library->slot_count; slot++)
            library->slots[slot] = NO_SPRITE;
        for (SpriteId old = 0; old < id; old++)
            index_sprite(library, old);
    }
    LIST_PUSH(&library->sprites, (Sprite){.name = string_copy(name)});
    index_sprite(library, id);
    return &library->sprites.items[id];
}

void picture_forget(Picture *picture, PictureFormat format) {
    picture->hashes[format] = 0;
    if (format == FORMAT_SVG) {
        text_free(&picture->svg);
    } else {
        free(picture->png.pixels);
        picture->png = (Bitmap){0};
    }
}

static void forget_layer(SpriteLibrary *library, SpriteLayer layer) {
    for (int i = 0; i < library->sprites.count; i++)
        for (PictureFormat format = 0; format < FORMAT_COUNT; format++)
            picture_forget(&library->sprites.items[i].pictures[layer], format);
}

static Vec2 picture_size(const Picture *picture) {
    return picture->svg.length > 0 ? picture->svg_size
                                   : vec2((float)picture->png.width, (float)picture->png.height);
}

// Icons and scenery are drawn at their own size, so a pack's large one is shrunk to the usual one.
static Vec2 shrunk_to_fit(const char *name, Vec2 size) {
    static const struct {
        const char *folder;
        Vec2 room;
    } ROOMS[] = {{"weapons/", {64, 32}}, {"upgrades/", {64, 64}}, {"themes/decor/", {128, 128}}};
    for (int i = 0; i < COUNT_OF(ROOMS); i++)
        if (string_starts_with(name, ROOMS[i].folder))
            return vec2_scale(
                size, min_float(min_float(ROOMS[i].room.x / size.x, ROOMS[i].room.y / size.y), 1));
    return size;
}

// A pack's sprite takes the place of a shipped one, and its size too unless it is an SVG that is
// near that size.
void sprite_choose_picture(Sprite *sprite) {
    const Picture *pack = &sprite->pictures[LAYER_PACK];
    const Vec2 shipped = picture_size(&sprite->pictures[LAYER_SHIPPED]), own = picture_size(pack);
    sprite->from_pack = own.x > 0;
    if (!sprite->from_pack)
        sprite->size = shipped;
    else if (shipped.x > 0 && (pack->svg.length == 0 || own.y > 2 * shipped.y))
        sprite->size = vec2_scale(own, shipped.y / own.y);
    else
        sprite->size = shrunk_to_fit(sprite->name, own);
}

bool sprite_library_read(SpriteLibrary *library, SearchPath search, Diagnostics *diagnostics) {
    const int errors = diagnostics->errors;
    if (library->pack && (!search.pack || strcmp(library->pack, search.pack) != 0))
        forget_layer(library, LAYER_PACK);
    free(library->pack);
    library->pack = search.pack ? string_copy(search.pack) : NULL;
    PathList folders = search_path_all(search, "sprites");
    for (int layer = 0; layer < folders.count; layer++) {
        sprite_files_read(library, folders.items[layer], (SpriteLayer)layer, diagnostics);
        if (library->sprites.count == 0 && diagnostics->errors == errors)
            diagnose_error(
                diagnostics, (Place){.path = folders.items[layer]},
                "this folder should hold the game's sprites, but it is missing or empty");
    }
    path_list_free(&folders);
    for (int i = 0; i < library->sprites.count; i++)
        sprite_choose_picture(&library->sprites.items[i]);
    return diagnostics->errors == errors;
}

void sprite_library_free(SpriteLibrary *library) {
    for (SpriteLayer layer = 0; layer < LAYER_COUNT; layer++)
        forget_layer(library, layer);
    for (int i = 0; i < library->sprites.count; i++) {
        free(library->sprites.items[i].rasters.items);
        free(library->sprites.items[i].name);
    }
    free(library->sprites.items);
    free(library->slots);
    free(library->folder);
    free(library->pack);
    *library = (SpriteLibrary){0};
}
