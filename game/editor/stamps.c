#include "editor/stamps.h"

#include <string.h>

#include "base/os/file.h"
#include "base/os/file_changes.h"
#include "editor/copy.h"

static void merge_walls(Stamp *stamp) {
    const Blueprint *map = &stamp->fragment.blueprint;
    const int area = map->width * map->height;
    uint32_t *left = NEW_ARRAY(uint32_t, area);
    for (int i = 0; i < area; i++)
        left[i] = blueprint_is_wall(map, map->tiles[i]);
    for (int i = 0; i < area; i++)
        if (left[i])
            LIST_PUSH(&stamp->walls, tiles_take_rect(left, map->width, map->height, i % map->width,
                                                     i / map->width));
    free(left);
}

static Stamp stamp_read(const char *path, const Schema *schema) {
    Stamp stamp = {.path = string_copy(path)};
    Diagnostics diagnostics = {0};
    if (file_read(path, LEVEL_MAX_BYTES, &stamp.bytes, &diagnostics))
        fragment_read(&stamp.fragment, path_name(path), &stamp.bytes, schema);
    else
        diagnostic_format(&diagnostics.list.items[0], &stamp.fragment.problem);
    merge_walls(&stamp);
    diagnostics_free(&diagnostics);
    return stamp;
}

static void stamp_free(Stamp *stamp) {
    free(stamp->path);
    text_free(&stamp->bytes);
    fragment_free(&stamp->fragment);
    free(stamp->walls.items);
}

void stamps_load(StampShelf *shelf, const char *folder, const Schema *schema) {
    StampShelf loaded = {.folder = string_copy(folder), .schema = schema};
    PathList paths = folder_list(folder, ".lvl");
    for (int i = 0; i < paths.count; i++)
        LIST_PUSH(&loaded.stamps, stamp_read(paths.items[i], schema));
    path_list_free(&paths);
    stamps_free(shelf);
    *shelf = loaded;
}

void stamps_free(StampShelf *shelf) {
    for (int i = 0; i < shelf->stamps.count; i++)
        stamp_free(&shelf->stamps.items[i]);
    free(shelf->stamps.items);
    free(shelf->folder);
    *shelf = (StampShelf){0};
}

const char *stamp_name(const Stamp *stamp) {
    const char *title = stamp->fragment.blueprint.header[HEADER_TITLE].setting.text;
    return title && *title ? title : path_name(stamp->path);
}

// Its number follows the highest in the folder, so that the files sort by age.
static Text unused_path(const char *folder) {
    PathList paths = folder_list(folder, ".lvl");
    long number = 0;
    for (int i = 0; i < paths.count; i++) {
        const char *name = path_name(paths.items[i]);
        const long own = string_starts_with(name, "stamp-") ? strtol(name + 6, NULL, 10) : 0;
        number = own > number && own < INT32_MAX ? own : number;
    }
    path_list_free(&paths);
    Text path = {0};
    do {
        text_clear(&path);
        text_format(&path, "%s/stamp-%04ld.lvl", folder, ++number);
    } while (file_exists(path.data));
    return path;
}

int stamps_add(StampShelf *shelf, const Editor *editor, const char *name,
               Diagnostics *diagnostics) {
    Text text = {0}, path = unused_path(shelf->folder);
    write_header(editor->schema, HEADER_FORMAT, (Setting){.number = LEVEL_FORMAT}, &text);
    text_add(&text, "\n");
    write_header(editor->schema, HEADER_TITLE, (Setting){.text = name}, &text);
    text_add(&text, "\n\n");
    selection_copy(editor, &text);
    const bool written = folder_make(shelf->folder, diagnostics) &&
                         file_write(path.data, text.data, text.length, diagnostics);
    if (written)
        LIST_PUSH(&shelf->stamps, stamp_read(path.data, shelf->schema));
    text_free(&text);
    text_free(&path);
    return written ? shelf->stamps.count - 1 : -1;
}

// The file is read afresh, since another program may have changed it.
bool stamps_rename(StampShelf *shelf, int index, const char *name, Diagnostics *diagnostics) {
    Stamp *stamp = &shelf->stamps.items[index];
    Document document;
    bool written = document_load(&document, stamp->path, diagnostics);
    if (written) {
        Diagnostics ignored = {0};
        Blueprint blueprint;
        Text bytes = {0};
        blueprint_read(&blueprint, &document, shelf->schema, &ignored);
        edit_header(&document, &blueprint, HEADER_TITLE, &(Setting){.text = name});
        document_write(&document, &bytes);
        written = file_write(stamp->path, bytes.data, bytes.length, diagnostics);
        text_free(&bytes);
        blueprint_free(&blueprint);
        diagnostics_free(&ignored);
    }
    document_free(&document);
    const Stamp renamed = stamp_read(stamp->path, shelf->schema);
    stamp_free(stamp);
    *stamp = renamed;
    return written;
}

bool stamps_remove(StampShelf *shelf, int index, Diagnostics *diagnostics) {
    Stamp *stamp = &shelf->stamps.items[index];
    if (!file_remove(stamp->path, diagnostics))
        return false;
    stamp_free(stamp);
    memmove(stamp, stamp + 1, (size_t)(--shelf->stamps.count - index) * sizeof *stamp);
    return true;
}

Images stamp_images(const Editor *editor, const Stamp *stamp, Orientation orientation,
                    MapCell middle) {
    const TileRect own = stamp->fragment.tiles;
    Transform first = {.orientation = orientation};
    const TileRect turned = transform_tiles(first, own);
    const MapCell corner = {middle.x - turned.width / 2, middle.y - turned.height / 2};
    first.shift = vec2((float)(corner.x - turned.x), (float)(corner.y - turned.y));
    const Images all = symmetry_images(editor->symmetry, &editor->parsed->blueprint);
    Images images = {0};
    for (int i = 0; i < all.count; i++) {
        const Transform image = transform_then(first, all.items[i]);
        const TileRect rect = transform_tiles(image, own);
        bool covered = false; // by an earlier image, as when the stamp is on the axis
        for (int j = 0; j < images.count; j++) {
            const TileRect other = transform_tiles(images.items[j], own);
            covered |= other.x == rect.x && other.y == rect.y;
        }
        if (!covered)
            images.items[images.count++] = image;
    }
    return images;
}

bool stamp_place(Editor *editor, const Stamp *stamp, Orientation orientation, MapCell middle) {
    if (stamp->fragment.problem.length > 0) {
        text_add(&editor->refusal, stamp->fragment.problem.data);
        return false;
    }
    const Images images = stamp_images(editor, stamp, orientation, middle);
    bool changed = false;
    editor_begin_group(editor);
    for (int i = 0; i < images.count; i++)
        changed |= fragment_place(editor, &stamp->fragment, images.items[i], PLACE_STAMP);
    selection_clear(editor);
    editor_end_group(editor);
    return changed;
}
