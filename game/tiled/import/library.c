#include "tiled/import/library.h"

#include <string.h>

#include "tiled/cells.h"
#include "tiled/import.h"

enum { MAX_FILES = 512, MAX_TILESETS = 256, MAX_ELEMENTS = 1200000 };

static TiledFile *add_file(Library *library, char *path) {
    TiledFile *file = NEW(TiledFile);
    index_set(&library->index, path, library->files.count);
    LIST_PUSH(&library->paths, path);
    LIST_PUSH(&library->files, file);
    return file;
}

static void parse_file(Library *library, TiledFile *file, const char *path, const char *bytes,
                       size_t size) {
    if (size > library->bytes_left) {
        diagnose_error(library->diagnostics, (Place){.path = path},
                       "a map, its tilesets and its templates may hold %d MiB in all",
                       TILED_MAX_BYTES >> 20);
        return;
    }
    library->bytes_left -= size;
    file->root = xml_parse(path, bytes, size, &library->elements_left, library->diagnostics);
}

static char *path_beside(const char *file, const char *relative) {
    Text path = {0};
    if (relative[0] != '/')
        text_add_bytes(&path, file, (size_t)(path_name(file) - file));
    text_add(&path, relative);
    return path.data;
}

static void read_file(Library *library, TiledFile *file, const char *path, Place named_at,
                      const char *what) {
    Text bytes = {0};
    if (library->sealed || !file_exists(path))
        diagnose_error(library->diagnostics, named_at,
                       "the %s %s is missing; put it there, or open the map in Tiled and %s", what,
                       path,
                       strcmp(what, "tileset") == 0 ? "locate or embed the tileset"
                                                    : "locate the template or detach the object");
    else if (file_read(path, TILED_MAX_BYTES, &bytes, library->diagnostics))
        parse_file(library, file, path, text_string(&bytes), bytes.length);
    text_free(&bytes);
}

// The file that an attribute of `from` names, whose root element has to be `what`; else NULL.
static TiledFile *named_file(Library *library, const XmlNode *from, const char *attribute,
                             const char *what) {
    char *path = path_beside(from->place.path, xml_text(from, attribute, ""));
    const int known = index_find(&library->index, path);
    TiledFile *file = known < 0 ? NULL : library->files.items[known];
    if (!file && library->files.count < MAX_FILES) {
        file = add_file(library, path);
        read_file(library, file, path, from->place, what);
    } else {
        free(path);
    }
    if (!file)
        diagnose_error(library->diagnostics, from->place, "a map may use at most %d files",
                       MAX_FILES);
    else if (file->root && !xml_is(file->root, what))
        diagnose_error(library->diagnostics, from->place, "%s is not a %s", file->root->place.path,
                       what);
    return file && xml_is(file->root, what) ? file : NULL;
}

static int compare_tiles(const void *first, const void *second) {
    const Tile *a = first, *b = second;
    return (a->id > b->id) - (a->id < b->id);
}

static const Tileset *tileset_of(Library *library, const XmlNode *node) {
    for (int i = 0; i < library->tilesets.count; i++)
        if (library->tilesets.items[i]->node == node)
            return library->tilesets.items[i];
    Tileset *tileset = NEW(Tileset);
    tileset->node = node;
    LIST_PUSH(&library->tilesets, tileset);
    XML_EACH(tile, node, "tile") {
        const int id = xml_int(tile, "id", 0, 0, GID_TILE_MASK, library->diagnostics);
        const bool shaped = xml_child(xml_child(tile, "objectgroup"), "object") != NULL;
        LIST_PUSH(&tileset->tiles, (Tile){id, tile, xml_child(tile, "properties"), shaped});
    }
    if (tileset->tiles.count > 1)
        qsort(tileset->tiles.items, (size_t)tileset->tiles.count, sizeof(Tile), compare_tiles);
    return tileset;
}

static void read_tilesets(Library *library, TiledFile *file) {
    XML_EACH(use, file->root, "tileset") {
        if (file->uses.count == MAX_TILESETS || library->tilesets.count == MAX_TILESETS) {
            diagnose_error(library->diagnostics, use->place, "a map may use at most %d tilesets",
                           MAX_TILESETS);
            return;
        }
        const XmlNode *node = use;
        if (xml_text(use, "source", NULL)) {
            const TiledFile *outside = named_file(library, use, "source", "tileset");
            node = outside ? outside->root : use;
        }
        const int first = xml_int(use, "firstgid", 1, 1, GID_TILE_MASK, library->diagnostics);
        const Tileset *tileset = tileset_of(library, node);
        LIST_PUSH(&file->uses, (TilesetUse){(uint32_t)first, tileset});
    }
}

const TiledFile *library_open(Library *library, const char *path, const char *bytes, size_t size,
                              bool sealed, Diagnostics *diagnostics) {
    *library = (Library){.diagnostics = diagnostics,
                         .sealed = sealed,
                         .bytes_left = TILED_MAX_BYTES,
                         .elements_left = MAX_ELEMENTS};
    const int errors_before = diagnostics->errors;
    TiledFile *map = add_file(library, string_copy(path));
    parse_file(library, map, library->paths.items[0], bytes, size);
    if (xml_is(map->root, "map"))
        read_tilesets(library, map);
    else if (map->root)
        diagnose_error(diagnostics, map->root->place, "this is not a Tiled map: it holds a <%.40s>",
                       map->root->name);
    return diagnostics->errors == errors_before ? map : NULL;
}

void library_free(Library *library) {
    for (int i = 0; i < library->files.count; i++) {
        xml_free(library->files.items[i]->root);
        free(library->files.items[i]->uses.items);
        free(library->files.items[i]);
    }
    for (int i = 0; i < library->tilesets.count; i++) {
        free(library->tilesets.items[i]->tiles.items);
        free(library->tilesets.items[i]);
    }
    free((void *)library->files.items);
    free((void *)library->tilesets.items);
    index_free(&library->index);
    path_list_free(&library->paths);
}

const TiledFile *library_template(Library *library, const XmlNode *object) {
    if (!xml_text(object, "template", NULL))
        return NULL;
    const int files_before = library->files.count;
    TiledFile *file = named_file(library, object, "template", "template");
    if (file && library->files.count > files_before)
        read_tilesets(library, file);
    return file;
}

static const TilesetUse *use_of(const TiledFile *file, uint32_t gid) {
    const TilesetUse *best = NULL;
    for (int i = 0; i < file->uses.count; i++) {
        const TilesetUse *use = &file->uses.items[i];
        if (use->first_gid <= (gid & GID_TILE_MASK) && (!best || use->first_gid > best->first_gid))
            best = use;
    }
    return best;
}

const Tileset *library_tileset(const TiledFile *file, uint32_t gid) {
    const TilesetUse *use = use_of(file, gid);
    return use ? use->tileset : NULL;
}

const Tile *library_tile(const TiledFile *file, uint32_t gid) {
    const TilesetUse *use = use_of(file, gid);
    if (!use || use->tileset->tiles.count == 0)
        return NULL;
    const Tile key = {.id = (int)((gid & GID_TILE_MASK) - use->first_gid)};
    return bsearch(&key, use->tileset->tiles.items, (size_t)use->tileset->tiles.count, sizeof key,
                   compare_tiles);
}
