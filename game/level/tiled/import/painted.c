// Turns the tiles that are painted on a layer into walls and things, where Tiled draws them.
#include <math.h>

#include "level/tiled/cells.h"
#include "level/tiled/import/importer.h"
#include "level/tiles.h"

// Neighbours mostly hold the same tile, so its meaning is looked up once for the run.
typedef struct {
    uint32_t gid;
    PlacedThing placed;      // its kind is NULL for floor and scenery
    TiledPoint corner, size; // of its picture, in tiles from the corner of its cell
    bool has_scenery, has_properties;
} TileMeaning;

void importer_report_tile_shapes(Importer *importer, const TiledTile *tile) {
    if (tile && tile->has_collision_shapes && importer_first_time(importer, "tile", "shapes"))
        diagnose_warning(importer->diagnostics, tile->node->place,
                         "the collision shapes of tiles are not used: a wall fills its picture. "
                         "Draw thinner walls as rectangles of the class wall");
}

// A picture stands on the bottom left corner of its cell. The result is in tiles.
static TiledBox picture_of(const Importer *importer, const Tileset *tileset, const TiledTile *tile,
                           uint32_t gid) {
    const TiledPoint cell = importer->tile_size;
    TiledPoint size = tileset_picture_size(tileset, tile);
    if (size.x == 0 || tileset->fits_grid)
        size = cell;
    const TiledBox box =
        tileset_draw(tileset, tile, gid, (TiledBox){{size.x / 2, cell.y - size.y / 2}, size});
    return (TiledBox){{box.centre.x / cell.x, box.centre.y / cell.y},
                      {box.size.x / cell.x, box.size.y / cell.y}};
}

// Our own pictures have margins round their hitboxes, so those tiles stand for their cells.
static TiledBox cell_of_ours(Importer *importer, const Tileset *tileset, const TiledTile *tile,
                             TiledBox picture, Place place) {
    const TiledBox cell = {{0.5 + tileset->offset.x / importer->tile_size.x,
                            0.5 + tileset->offset.y / importer->tile_size.y},
                           {1, 1}};
    const double apart =
        fmax(fabs(picture.centre.x - cell.centre.x), fabs(picture.centre.y - cell.centre.y));
    if (apart >= 0.5 && tile && tile->size.x > 0 &&
        importer_first_time(importer, "large", tile->class_name))
        diagnose_warning(
            importer->diagnostics, place,
            "a painted %.60s goes in the cell at the bottom left of its picture, which "
            "is larger; use Insert Tile to put it where it is drawn",
            tile->class_name);
    return cell;
}

static void read_tile(Importer *importer, const TiledTile *tile, TileMeaning *meaning) {
    Thing *thing = &meaning->placed.thing;
    importer_read_tile_properties(importer, tile, &meaning->placed);
    tiled_turn_thing(thing, meaning->gid, 0);
    meaning->has_properties = placed_thing_given(&meaning->placed) != 0;
    if ((thing_has(thing, PROPERTY_X) || thing_has(thing, PROPERTY_Y)) &&
        importer_first_time(importer, "tile", "place"))
        diagnose_warning(importer->diagnostics, tile->node->place,
                         "the properties x and y of a tile are left out: it is where it is drawn");
}

static void make_plain_wall(Importer *importer, const TiledTile *tile, TileMeaning *meaning) {
    meaning->placed.thing.kind = schema_find_kind(importer->schema, CLASS_NAMES[OBJECT_WALL]);
    if (tile && tile->has_properties && importer_first_time(importer, "tile", "properties"))
        diagnose_warning(importer->diagnostics, tile->node->place,
                         "this tile is a plain wall, and its properties are left out; give it the "
                         "class wall to use them");
}

static TileMeaning meaning_of(Importer *importer, const CellBlock *block, uint32_t gid) {
    const Tileset *tileset = map_files_tileset(importer->map, gid);
    const TiledTile *tile = map_files_tile(importer->map, gid);
    TileMeaning meaning = {.gid = gid, .placed.origin.place = block->place};
    if (tile && string_equal_fold(tile->class_name, "floor")) {
        importer_report_tile_shapes(importer, tile);
        return meaning;
    }
    if (map_files_tile_is_gone(importer->map, gid, block->place, importer->diagnostics))
        return meaning;
    meaning.placed.thing.kind =
        tile ? importer_kind(importer, tile->class_name, tile->node->place, block->solid) : NULL;
    meaning.has_scenery = !meaning.placed.thing.kind && !block->solid;
    if (meaning.has_scenery)
        return meaning;
    if (tile && meaning.placed.thing.kind)
        read_tile(importer, tile, &meaning);
    else
        make_plain_wall(importer, tile, &meaning);
    importer_report_tile_shapes(importer, tile);
    TiledBox box = picture_of(importer, tileset, tile, gid);
    if (tileset && tileset->is_ours)
        box = cell_of_ours(importer, tileset, tile, box, block->place);
    meaning.corner = (TiledPoint){box.centre.x - box.size.x / 2, box.centre.y - box.size.y / 2};
    meaning.size = box.size;
    return meaning;
}

static bool is_whole(TiledPoint point) {
    return point.x == floor(point.x) && point.y == floor(point.y);
}

// Outside the map all is solid anyway.
static void fill_walls(Importer *importer, TiledPoint corner, TiledPoint size, Place place) {
    const int left = (int)fmin(fmax(corner.x, importer->left), importer->right);
    const int top = (int)fmin(fmax(corner.y, importer->top), importer->bottom);
    const int right = (int)fmax(fmin(corner.x + size.x, importer->right), left);
    const int bottom = (int)fmax(fmin(corner.y + size.y, importer->bottom), top);
    for (int y = top; y < bottom; y++)
        for (int x = left; x < right; x++)
            *importer_wall(importer, x, y) = true;
    importer->walls_place = place;
    importer->placements++;
}

// A size that the tile gives as a property counts first. One cell means the kind's usual size.
static void take_picture_size(Thing *thing, TiledPoint size) {
    if (size.x == 1 && size.y == 1)
        return;
    const bool fills_cell = thing->kind->class == OBJECT_WALL || thing->kind->merges;
    const Property sides[] = {PROPERTY_W, PROPERTY_H, PROPERTY_R};
    const double drawn[] = {size.x, size.y, (size.x + size.y) / 4};
    for (int i = 0; i < COUNT_OF(sides); i++)
        if (kind_takes(thing->kind, sides[i]) && !thing_has(thing, sides[i]) &&
            !(fills_cell && drawn[i] == 1))
            thing_set(thing, sides[i], (float)drawn[i]);
}

// As in a level's map, neighbouring tiles of a wall, door, pit and the like become one thing, as
// long as their pictures leave no gaps. A wall that can be broken goes a tile at a time.
static TileRect take_neighbours(const CellBlock *block, const TileMeaning *meaning, int x, int y) {
    const Thing *thing = &meaning->placed.thing;
    const bool merges =
        thing->kind->class == OBJECT_WALL ? !thing_has(thing, PROPERTY_HP) : thing->kind->merges;
    if (merges && meaning->size.x >= 1 && meaning->size.y >= 1 && !thing_has(thing, PROPERTY_W) &&
        !thing_has(thing, PROPERTY_H))
        return tiles_take_rect(block->gids, block->width, block->height, x, y);
    return (TileRect){x, y, 1, 1};
}

static void place_tile(Importer *importer, const CellBlock *block, const TileMeaning *meaning,
                       int x, int y) {
    const TileRect rect = take_neighbours(block, meaning, x, y);
    const TiledPoint corner = {block->corner.x + x + meaning->corner.x,
                               block->corner.y + y + meaning->corner.y};
    const TiledPoint size = {rect.width - 1 + meaning->size.x, rect.height - 1 + meaning->size.y};
    importer_include(importer, corner.x, corner.y, block->place);
    importer_include(importer, ceil(corner.x + size.x) - 1, ceil(corner.y + size.y) - 1,
                     block->place);
    const bool wall = meaning->placed.thing.kind->class == OBJECT_WALL;
    if (wall && !meaning->has_properties && is_whole(corner) && is_whole(size)) {
        const double area = fmin(size.x, LEVEL_MAX_SIDE) * fmin(size.y, LEVEL_MAX_SIDE);
        if (!importer->past_limit &&
            importer_take_cells(importer, (int)area - rect.width * rect.height, block->place))
            fill_walls(importer, corner, size, block->place);
        return;
    }
    PlacedThing placed = meaning->placed;
    take_picture_size(&placed.thing, size);
    placed.at = wall ? corner : (TiledPoint){corner.x + size.x / 2, corner.y + size.y / 2};
    importer_add(importer, placed);
}

bool importer_place_cells(Importer *importer, const CellBlock *block) {
    TileMeaning meaning = {0};
    bool has_scenery = false;
    for (int i = 0; i < block->width * block->height && !importer->past_limit; i++) {
        if ((block->gids[i] & GID_TILE_MASK) == 0)
            continue;
        if (block->gids[i] != meaning.gid)
            meaning = meaning_of(importer, block, block->gids[i]);
        has_scenery |= meaning.has_scenery;
        const int x = i % block->width, y = i / block->width;
        if (meaning.placed.thing.kind)
            place_tile(importer, block, &meaning, x, y);
        else
            importer_include(importer, block->corner.x + x, block->corner.y + y, block->place);
    }
    return has_scenery;
}
