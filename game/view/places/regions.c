#include "view/places/regions.h"

#include "level/objects.h"
#include "view/environment/outline.h"

enum { CELLS_PER_TILE = 2, UNLABELLED = -2 };

typedef enum { CUT_EAST = 1 << 0, CUT_SOUTH = 1 << 1 } Cut; // a thin wall lies on that side

typedef LIST(int) IndexList;

typedef struct {
    Regions regions;
    int *owners;   // by cell
    uint8_t *cuts; // by cell, of Cut
    IndexList pending;
} Builder;

int regions_cell(const Regions *regions, int column, int row) {
    if (column < 0 || row < 0 || column >= regions->columns || row >= regions->rows)
        return NO_REGION;
    return regions->cells[row * regions->columns + column];
}

int regions_at(const Regions *regions, Vec2 point) {
    return regions_cell(regions, floor_int(point.x / REGION_CELL),
                        floor_int(point.y / REGION_CELL));
}

// The cells whose centres are in the box. For a box that lies between two centres, `right` is one
// less than `left`.
static CellRect centres_in(Aabb box) {
    return (CellRect){round_int(box.min.x / REGION_CELL), round_int(box.min.y / REGION_CELL),
                      round_int(box.max.x / REGION_CELL) - 1,
                      round_int(box.max.y / REGION_CELL) - 1};
}

static CellRect on_map(const Regions *regions, CellRect cells) {
    return (CellRect){max_int(cells.left, 0), max_int(cells.top, 0),
                      min_int(cells.right, regions->columns - 1),
                      min_int(cells.bottom, regions->rows - 1)};
}

static void add_wall(Builder *builder, Aabb box) {
    const CellRect wall = centres_in(box);
    const CellRect near =
        on_map(&builder->regions, (CellRect){wall.left - 1, wall.top - 1, wall.right, wall.bottom});
    for (int y = near.top; y <= near.bottom; y++)
        for (int x = near.left; x <= near.right; x++) {
            const int cell = y * builder->regions.columns + x;
            if (x >= wall.left && y >= wall.top)
                builder->regions.cells[cell] = NO_REGION;
            else if (y >= wall.top)
                builder->cuts[cell] |= CUT_EAST;
            else if (x >= wall.left)
                builder->cuts[cell] |= CUT_SOUTH;
        }
}

// However thin it is, it takes a cell's width.
static void add_divider(Builder *builder, int object, Aabb box) {
    CellRect cells = centres_in(box);
    cells.right = max_int(cells.right, cells.left);
    cells.bottom = max_int(cells.bottom, cells.top);
    cells = on_map(&builder->regions, cells);
    for (int y = cells.top; y <= cells.bottom; y++)
        for (int x = cells.left; x <= cells.right; x++)
            builder->owners[y * builder->regions.columns + x] = object;
}

static bool bars_the_way(const Level *level, const LevelObject *object) {
    const ObstacleDef *def = object_obstacle(level->defs, object);
    return def && (obstacle_def_blocks(def) & BLOCKS_WALKERS) && object->shape.type == SHAPE_RECT;
}

// Secrets go last, since they hide whatever they are laid over.
static void add_objects(Builder *builder, const Level *level) {
    const LevelObject *objects = level->objects.items;
    for (int i = 0; i < level->objects.count; i++) {
        if (objects[i].class == OBJECT_WALL)
            add_wall(builder, shape_bounds(&objects[i].shape));
        else if (bars_the_way(level, &objects[i]))
            add_divider(builder, i, shape_bounds(&objects[i].shape));
    }
    for (int i = 0; i < level->objects.count; i++)
        if (object_traits(level->defs, &objects[i])->secret)
            add_divider(builder, i, shape_bounds(&objects[i].shape));
}

static void add_border(Regions *regions, int region, int neighbour) {
    int *first = &regions->all.items[region].first_border;
    if (*first >= 0 && regions->borders.items[*first].neighbour == neighbour)
        return;
    LIST_PUSH(&regions->borders, (RegionBorder){neighbour, *first});
    *first = regions->borders.count - 1;
}

static void spread(Builder *builder, int from, int to) {
    Regions *regions = &builder->regions;
    const int region = regions->cells[from], other = regions->cells[to];
    if (other == UNLABELLED && builder->owners[to] == builder->owners[from]) {
        regions->cells[to] = region;
        LIST_PUSH(&builder->pending, to);
    } else if (other >= 0 && other != region) {
        add_border(regions, region, other);
        add_border(regions, other, region);
    }
}

static void label(Builder *builder, int first) {
    Regions *regions = &builder->regions;
    const int columns = regions->columns;
    regions->cells[first] = regions->all.count;
    LIST_PUSH(&regions->all, (Region){builder->owners[first], -1});
    LIST_PUSH(&builder->pending, first);
    while (builder->pending.count > 0) {
        const int cell = builder->pending.items[--builder->pending.count];
        const int x = cell % columns, y = cell / columns;
        if (x > 0 && !(builder->cuts[cell - 1] & CUT_EAST))
            spread(builder, cell, cell - 1);
        if (x + 1 < columns && !(builder->cuts[cell] & CUT_EAST))
            spread(builder, cell, cell + 1);
        if (y > 0 && !(builder->cuts[cell - columns] & CUT_SOUTH))
            spread(builder, cell, cell - columns);
        if (y + 1 < regions->rows && !(builder->cuts[cell] & CUT_SOUTH))
            spread(builder, cell, cell + columns);
    }
}

Regions regions_build(const Level *level) {
    const int columns = level->width * CELLS_PER_TILE, rows = level->height * CELLS_PER_TILE;
    const int count = columns * rows;
    Builder builder = {.regions = {columns, rows, .cells = NEW_ARRAY(int, count)},
                       .owners = NEW_ARRAY(int, count),
                       .cuts = NEW_ARRAY(uint8_t, count)};
    for (int y = 0, cell = 0; y < rows; y++)
        for (int x = 0; x < columns; x++, cell++) {
            const bool solid = tile_is_solid(level, x / CELLS_PER_TILE, y / CELLS_PER_TILE);
            builder.regions.cells[cell] = solid ? NO_REGION : UNLABELLED;
            builder.owners[cell] = NO_OWNER;
        }
    add_objects(&builder, level);
    for (int cell = 0; cell < count; cell++)
        if (builder.regions.cells[cell] == UNLABELLED)
            label(&builder, cell);
    free(builder.pending.items);
    free(builder.cuts);
    free(builder.owners);
    return builder.regions;
}

void regions_free(Regions *regions) {
    free(regions->cells);
    free(regions->all.items);
    free(regions->borders.items);
    *regions = (Regions){0};
}

int *regions_begin_flood(const Regions *regions, int start) {
    int *reached = NEW_ARRAY(int, regions->all.count);
    for (int i = 0; i < regions->all.count; i++)
        reached[i] = i == start ? REACHED_DIRECTLY : NOT_REACHED;
    return reached;
}

typedef struct {
    const Regions *regions;
    const bool *shut;
    int *reached;
    IndexList pending;
    const RegionLinks *links;
    int *first_link, *next_link; // by region and by link: chains of the links out of each, to -1
    IndexList usable;            // the links out of the regions reached in this round
} Flood;

static void enter(Flood *flood, int region, int way) {
    if (flood->reached[region] != NOT_REACHED || (flood->shut && flood->shut[region]))
        return;
    flood->reached[region] = way;
    LIST_PUSH(&flood->pending, region);
}

static void cross_borders(Flood *flood) {
    const RegionBorder *borders = flood->regions->borders.items;
    while (flood->pending.count > 0) {
        const int region = flood->pending.items[--flood->pending.count];
        for (int i = flood->first_link[region]; i >= 0; i = flood->next_link[i])
            LIST_PUSH(&flood->usable, i);
        for (int i = flood->regions->all.items[region].first_border; i >= 0; i = borders[i].next)
            enter(flood, borders[i].neighbour, flood->reached[region]);
    }
}

static void chain_links(Flood *flood) {
    flood->first_link = NEW_ARRAY(int, flood->regions->all.count);
    flood->next_link = NEW_ARRAY(int, flood->links->count);
    for (int i = 0; i < flood->regions->all.count; i++)
        flood->first_link[i] = -1;
    for (int i = 0; i < flood->links->count; i++) {
        const RegionLink *link = &flood->links->items[i];
        if (link->from == NO_REGION || link->to == NO_REGION)
            continue;
        flood->next_link[i] = flood->first_link[link->from];
        flood->first_link[link->from] = i;
    }
}

static int compare_indices(const void *first, const void *second) {
    return *(const int *)first - *(const int *)second;
}

static void take_links(Flood *flood) {
    const IndexList round = flood->usable;
    flood->usable = (IndexList){0};
    qsort(round.items, (size_t)round.count, sizeof *round.items, compare_indices);
    for (int i = 0; i < round.count; i++) {
        const RegionLink *link = &flood->links->items[round.items[i]];
        const int way = flood->reached[link->from];
        enter(flood, link->to, way == REACHED_DIRECTLY ? link->object : way);
        cross_borders(flood);
    }
    free(round.items);
}

void regions_flood(const Regions *regions, const bool *shut, const RegionLinks *links,
                   int *reached) {
    Flood flood = {.regions = regions, .shut = shut, .reached = reached, .links = links};
    chain_links(&flood);
    for (int i = 0; i < regions->all.count; i++)
        if (reached[i] != NOT_REACHED)
            LIST_PUSH(&flood.pending, i);
    cross_borders(&flood);
    while (flood.usable.count > 0)
        take_links(&flood);
    free(flood.first_link);
    free(flood.next_link);
    free(flood.pending.items);
}
