#include "view/canvas/sprite_library.h"

#include <SDL_image.h>
#include <expat.h>
#include <string.h>

#include "base/math/hash.h"
#include "base/os/file.h"

enum { MAX_FILE_BYTES = 16 << 20, MAX_PNG_SIDE = 4096, MAX_FOLDER_DEPTH = 6, SUFFIX_LENGTH = 4 };

#define MAX_SPRITE_SIDE 4096.0f // world units

static int first_slot(const SpriteLibrary *library, const char *name) {
    return (int)(hash_string(HASH_START, name) % (Hash)library->slot_count);
}

SpriteId sprite_library_find(const SpriteLibrary *library, const char *name) {
    if (library->slot_count == 0)
        return NO_SPRITE;
    for (int slot = first_slot(library, name);; slot = (slot + 1) % library->slot_count) {
        const SpriteId id = library->slots[slot];
        if (id == NO_SPRITE || strcmp(library->sprites.items[id].name, name) == 0)
            return id;
    }
}

static void index_sprite(SpriteLibrary *library, SpriteId id) {
    int slot = first_slot(library, library->sprites.items[id].name);
    while (library->slots[slot] != NO_SPRITE)
        slot = (slot + 1) % library->slot_count;
    library->slots[slot] = id;
}

static Sprite *sprite_named(SpriteLibrary *library, const char *name) {
    const SpriteId known = sprite_library_find(library, name);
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

static float parse_length(const char *text) {
    char number[32];
    string_set(number, sizeof number, text);
    if (path_has_suffix(number, "px"))
        number[strlen(number) - 2] = '\0';
    float value = 0;
    return number_parse(number, &value) ? value : 0;
}

static void XMLCALL read_root(void *user, const XML_Char *element, const XML_Char **attributes) {
    XML_Parser parser = user;
    Vec2 *size = XML_GetUserData(parser);
    XML_SetStartElementHandler(parser, NULL);
    for (int i = 0; strcmp(element, "svg") == 0 && attributes[i]; i += 2) {
        if (strcmp(attributes[i], "width") == 0)
            size->x = parse_length(attributes[i + 1]);
        if (strcmp(attributes[i], "height") == 0)
            size->y = parse_length(attributes[i + 1]);
    }
}

// SDL_image draws part of a broken SVG and reports no error, so expat checks it first.
static bool check_svg(const char *path, const Text *svg, Vec2 *size, Diagnostics *diagnostics) {
    XML_Parser parser = XML_ParserCreate(NULL);
    XML_SetUserData(parser, size);
    XML_UseParserAsHandlerArg(parser);
    XML_SetStartElementHandler(parser, read_root);
    const bool parsed = XML_Parse(parser, text_string(svg), (int)svg->length, 1) == XML_STATUS_OK;
    const bool sized =
        min_float(size->x, size->y) >= 1 && max_float(size->x, size->y) <= MAX_SPRITE_SIDE;
    if (!parsed)
        diagnose_error(diagnostics,
                       (Place){path, (int)XML_GetCurrentLineNumber(parser),
                               (int)XML_GetCurrentColumnNumber(parser) + 1, NULL},
                       "this sprite is not valid SVG: %s",
                       XML_ErrorString(XML_GetErrorCode(parser)));
    else if (!sized)
        diagnose_error(diagnostics, (Place){.path = path},
                       "a sprite's <svg> needs a width and a height in world units, from 1 to "
                       "%.0f, such as width=\"28\" height=\"28\"",
                       (double)MAX_SPRITE_SIDE);
    XML_ParserFree(parser);
    return parsed && sized;
}

static void read_svg(SpriteLibrary *library, const char *path, const char *name,
                     Diagnostics *diagnostics) {
    Text svg = {0};
    Vec2 size = {0};
    if (file_read(path, MAX_FILE_BYTES, &svg, diagnostics) &&
        check_svg(path, &svg, &size, diagnostics)) {
        Sprite *sprite = sprite_named(library, name);
        const Text old = sprite->svg;
        sprite->svg = svg;
        sprite->size = size;
        svg = old;
    }
    text_free(&svg);
}

static void read_png(SpriteLibrary *library, const char *path, const char *name,
                     Diagnostics *diagnostics) {
    Text bytes = {0};
    const bool read = file_read(path, MAX_FILE_BYTES, &bytes, diagnostics);
    SDL_Surface *surface =
        read ? IMG_Load_RW(SDL_RWFromConstMem(text_string(&bytes), (int)bytes.length), 1) : NULL;
    if (read && !surface) {
        diagnose_error(diagnostics, (Place){.path = path}, "this sprite is not a valid PNG: %s",
                       IMG_GetError());
    } else if (surface && max_int(surface->w, surface->h) > MAX_PNG_SIDE) {
        diagnose_error(diagnostics, (Place){.path = path},
                       "a PNG sprite may be at most %d pixels a side", MAX_PNG_SIDE);
    } else if (surface) {
        Sprite *sprite = sprite_named(library, name);
        free(sprite->png.pixels);
        sprite->png = bitmap_from_surface(surface, (SDL_Rect){0, 0, surface->w, surface->h});
        if (sprite->svg.length == 0)
            sprite->size = vec2((float)surface->w, (float)surface->h);
    }
    SDL_FreeSurface(surface);
    text_free(&bytes);
}

static void read_file(SpriteLibrary *library, const char *path, Diagnostics *diagnostics) {
    const bool svg = path_has_suffix(path, ".svg");
    if (!svg && !path_has_suffix(path, ".png"))
        return;
    char *name = string_copy(path + strlen(library->folder) + 1);
    name[strlen(name) - SUFFIX_LENGTH] = '\0';
    (svg ? read_svg : read_png)(library, path, name, diagnostics);
    free(name);
}

static void read_folder(SpriteLibrary *library, const char *folder, int depth,
                        Diagnostics *diagnostics) {
    PathList paths = folder_list(folder, "");
    for (int i = 0; i < paths.count; i++) {
        const char *path = paths.items[i];
        const FileInfo info = file_info(path);
        if (!info.exists)
            continue;
        if (!info.is_folder)
            read_file(library, path, diagnostics);
        else if (depth < MAX_FOLDER_DEPTH)
            read_folder(library, path, depth + 1, diagnostics);
    }
    path_list_free(&paths);
}

static void forget_deleted_png(const SpriteLibrary *library, Sprite *sprite) {
    if (!sprite->png.pixels || sprite->svg.length == 0)
        return;
    Text path = {0};
    text_format(&path, "%s/%s.png", library->folder, sprite->name);
    if (!file_exists(path.data)) {
        free(sprite->png.pixels);
        sprite->png = (Bitmap){0};
    }
    text_free(&path);
}

bool sprite_library_read(SpriteLibrary *library, SearchPath search, Diagnostics *diagnostics) {
    const int errors = diagnostics->errors;
    for (int i = 0; i < library->sprites.count; i++)
        forget_deleted_png(library, &library->sprites.items[i]);
    PathList folders = search_path_all(search, "sprites");
    read_folder(library, folders.items[0], 0, diagnostics);
    path_list_free(&folders);
    if (library->sprites.count == 0 && diagnostics->errors == errors)
        diagnose_error(diagnostics, (Place){.path = library->folder},
                       "this folder should hold the game's sprites, but it is missing or empty");
    return diagnostics->errors == errors;
}

void sprite_library_free(SpriteLibrary *library) {
    for (int i = 0; i < library->sprites.count; i++) {
        Sprite *sprite = &library->sprites.items[i];
        free(sprite->rasters.items);
        free(sprite->name);
        free(sprite->png.pixels);
        text_free(&sprite->svg);
    }
    free(library->sprites.items);
    free(library->slots);
    free(library->folder);
    *library = (SpriteLibrary){0};
}
