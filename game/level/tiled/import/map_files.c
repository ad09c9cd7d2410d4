#include "level/tiled/import/map_files.h"

#include <string.h>

#include "base/os/path_syntax.h"
#include "content/pack/contents.h"
#include "level/tiled/cells.h"
#include "level/tiled/parse.h"
#include "level/tiled/tile_numbers.h"

enum { MAX_FILES = 512, MAX_TILESETS = 256 };

#define STOCK_TILESET_NAME "pushout.tsx"

// The game's own tileset without its pictures, which the Makefile builds in. A map in a pack may
// name it by a path that holds only on its maker's machine.
static const unsigned char STOCK_TILESET[] = {
#include "stock_tileset.inc"
};

static TiledFile *add_file(MapFiles *files, char *path) {
    TiledFile *file = NEW(TiledFile);
    string_index_set(&files->index, path, files->parsed.count);
    LIST_PUSH(&files->paths, path);
    LIST_PUSH(&files->parsed, file); // NOLINT(bugprone-sizeof-expression): of pointers
    return file;
}

static void parse_file(MapFiles *files, TiledFile *file, const char *path, const char *bytes,
                       size_t size) {
    if (size > files->bytes_left) {
        diagnose_error(files->diagnostics, (Place){.path = path},
                       "a map, its tilesets and its templates may hold %d MiB in all",
                       TILED_MAX_BYTES >> 20);
        return;
    }
    files->bytes_left -= size;
    file->root = tiled_parse(path, bytes, size, &files->elements_left, files->diagnostics);
}

// A map that lies in a pack keeps the pack's rules, also when a link from outside leads to it.
static char *path_in_own_pack(const char *path) {
    char *real = file_is_mounted(path) ? NULL : file_real_path(path);
    if (real && file_is_mounted(real))
        return real;
    free(real);
    return string_copy(path);
}

static char *path_beside(const char *file, const char *relative) {
    Text path = {0};
    if (path_root_length(relative) == 0)
        text_add_bytes(&path, file, (size_t)(path_name(file) - file));
    text_add(&path, relative);
    return path.data;
}

// Tiled writes slashes, but other programs on Windows write backslashes. Elsewhere a name can hold
// one, though not in a pack.
static char *path_as_written(const MapFiles *files, const char *from, const char *reference) {
    char *literal = path_beside(from, reference);
    if (!strchr(reference, '\\') ||
        (!files->sealed && !file_is_mounted(files->map_path) && file_exists(literal)))
        return literal;
    free(literal);
    char *turned = string_copy(reference);
    path_turn_backslashes(turned);
    char *path = path_beside(from, turned);
    free(turned);
    return path;
}

// Tiled takes back each ".." as text, and the system does so after it has followed links. The
// system's way is kept for a file that only it finds. A path that leaves a pack is left as it is
// written, so that it is refused even if it comes back in, which it could not do in a zip.
static char *resolve(const MapFiles *files, const char *from, const char *reference) {
    char *written =
        path_as_written(files, from == files->paths.items[0] ? files->map_path : from, reference);
    char *as_text = path_simplified(written);
    const bool keep = !file_may_refer_to(files->map_path, written) ||
                      (!files->sealed && !file_exists(as_text) && file_exists(written));
    free(keep ? as_text : written);
    return keep ? written : as_text;
}

// Takes over `path`.
static char *find_among_loose(const MapFiles *files, char *path) {
    for (int i = 0; files->loose && i < files->loose->count && !file_exists(path); i++) {
        if (strcmp(path_name(files->loose->items[i]), path_name(path)) == 0) {
            free(path);
            return string_copy(files->loose->items[i]);
        }
    }
    return path;
}

static void read_file(MapFiles *files, TiledFile *file, const char *path, Place named_at,
                      const char *what) {
    Text bytes = {0};
    const char *map = files->map_path;
    const bool allowed = file_may_refer_to(map, path);
    char *other_case = file_with_other_case(path);
    if ((file_is_mounted(map) || files->loose) &&
        strcmp(path_name(path), STOCK_TILESET_NAME) == 0 &&
        !(allowed && file_exists(path) && !contents_leave_out(path)))
        parse_file(files, file, path, (const char *)STOCK_TILESET, sizeof STOCK_TILESET);
    else if (!allowed)
        diagnose_error(files->diagnostics, named_at,
                       "the %s %s is outside the pack, which may use only its own files: copy it "
                       "into the pack, and locate it again in Tiled",
                       what, path);
    else if (contents_leave_out(path))
        diagnose_error(files->diagnostics, named_at,
                       "the %s %s would be left out of the pack, as hidden files and backups are: "
                       "rename it, and locate it again in Tiled",
                       what, path);
    else if (other_case)
        diagnose_error(files->diagnostics, named_at,
                       "the %s %s is missing, but there is %s: only the letter case differs", what,
                       path, other_case);
    else if (files->loose && !file_exists(path))
        diagnose_error(files->diagnostics, named_at,
                       "the %s %s is missing: drop it together with the map", what,
                       path_name(path));
    else if (files->sealed || !file_exists(path))
        diagnose_error(files->diagnostics, named_at,
                       "the %s %s is missing; put it there, or open the map in Tiled and %s", what,
                       path,
                       strcmp(what, "tileset") == 0 ? "locate or embed the tileset"
                                                    : "locate the template or detach the object");
    else if (file_read(path, TILED_MAX_BYTES, &bytes, files->diagnostics))
        parse_file(files, file, path, text_string(&bytes), bytes.length);
    free(other_case);
    text_free(&bytes);
}

// The file that an attribute of `from` names, whose root element has to be `what`; else NULL.
static TiledFile *named_file(MapFiles *files, const XmlNode *from, const char *attribute,
                             const char *what) {
    char *path =
        find_among_loose(files, resolve(files, from->place.path, xml_text(from, attribute, "")));
    const int known = string_index_find(&files->index, path);
    TiledFile *file = known < 0 ? NULL : files->parsed.items[known];
    if (!file && files->parsed.count < MAX_FILES) {
        file = add_file(files, path);
        read_file(files, file, path, from->place, what);
    } else {
        free(path);
    }
    if (!file)
        diagnose_error(files->diagnostics, from->place, "a map may use at most %d files",
                       MAX_FILES);
    else if (file->root && !xml_is(file->root, what))
        diagnose_error(files->diagnostics, from->place, "%s is not a %s", file->root->place.path,
                       what);
    return file && xml_is(file->root, what) ? file : NULL;
}

static const Tileset *tileset_of(MapFiles *files, const XmlNode *node) {
    for (int i = 0; i < files->tilesets.count; i++)
        if (files->tilesets.items[i]->node == node)
            return files->tilesets.items[i];
    Tileset *tileset = tileset_create(node, files->diagnostics);
    LIST_PUSH(&files->tilesets, tileset); // NOLINT(bugprone-sizeof-expression): of pointers
    return tileset;
}

static void read_tilesets(MapFiles *files, TiledFile *file) {
    XML_EACH(use, file->root, "tileset") {
        if (file->uses.count == MAX_TILESETS || files->tilesets.count == MAX_TILESETS) {
            diagnose_error(files->diagnostics, use->place, "a map may use at most %d tilesets",
                           MAX_TILESETS);
            return;
        }
        const XmlNode *node = use;
        if (xml_text(use, "source", NULL)) {
            const TiledFile *outside = named_file(files, use, "source", "tileset");
            node = outside ? outside->root : use;
        }
        const int first = xml_int(use, "firstgid", 1, 1, GID_TILE_MASK, files->diagnostics);
        const Tileset *tileset = tileset_of(files, node);
        LIST_PUSH(&file->uses, (TilesetUse){(uint32_t)first, tileset});
    }
}

const TiledFile *map_files_open(MapFiles *files, const char *path, const char *bytes, size_t size,
                                ImportOptions options, Diagnostics *diagnostics) {
    *files = (MapFiles){.diagnostics = diagnostics,
                        .sealed = options.sealed,
                        .loose = options.loose,
                        .map_path = path_in_own_pack(path),
                        .bytes_left = TILED_MAX_BYTES,
                        .elements_left = TILED_MAX_ELEMENTS};
    const int errors_before = diagnostics->errors;
    TiledFile *map = add_file(files, string_copy(path));
    parse_file(files, map, files->paths.items[0], bytes, size);
    if (xml_is(map->root, "map"))
        read_tilesets(files, map);
    else if (map->root)
        diagnose_error(diagnostics, map->root->place, "this is not a Tiled map: it holds a %.40s",
                       map->root->name);
    return diagnostics->errors == errors_before ? map : NULL;
}

void map_files_free(MapFiles *files) {
    for (int i = 0; i < files->parsed.count; i++) {
        xml_free(files->parsed.items[i]->root);
        free(files->parsed.items[i]->uses.items);
        free(files->parsed.items[i]);
    }
    for (int i = 0; i < files->tilesets.count; i++)
        tileset_free(files->tilesets.items[i]);
    free((void *)files->parsed.items);
    free((void *)files->tilesets.items);
    free(files->map_path);
    string_index_free(&files->index);
    path_list_free(&files->paths);
}

const TiledFile *map_files_template(MapFiles *files, const XmlNode *object) {
    if (!xml_text(object, "template", NULL))
        return NULL;
    const int files_before = files->parsed.count;
    TiledFile *file = named_file(files, object, "template", "template");
    if (file && files->parsed.count > files_before)
        read_tilesets(files, file);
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

const Tileset *map_files_tileset(const TiledFile *file, uint32_t gid) {
    const TilesetUse *use = use_of(file, gid);
    return use ? use->tileset : NULL;
}

const TiledTile *map_files_tile(const TiledFile *file, uint32_t gid) {
    const TilesetUse *use = use_of(file, gid);
    return use ? tileset_find(use->tileset, (int)((gid & GID_TILE_MASK) - use->first_gid)) : NULL;
}

// When Tiled saves a tileset that lacks a tile in use, it writes an empty one in its place.
bool map_files_tile_is_gone(const TiledFile *file, uint32_t gid, Place place,
                            Diagnostics *diagnostics) {
    const TilesetUse *use = use_of(file, gid);
    if (!use || !use->tileset->is_ours)
        return false;
    const uint32_t number = (gid & GID_TILE_MASK) - use->first_gid;
    const TiledTile *tile = map_files_tile(file, gid);
    if (number < FIRST_HASHED_TILE ||
        (tile && (xml_child(tile->node, "image") || *tile->class_name)))
        return false;
    diagnose_error(diagnostics, place,
                   "the tileset has no tile %u: its kind was removed or renamed, or this is not "
                   "the pack's tileset. Replace the tile in Tiled, or run `pushout tileset` again",
                   (unsigned)number);
    return true;
}
