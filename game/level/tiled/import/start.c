// Finds a start for a map that has none: the middle of its largest connected region of free floor.
#include <math.h>

#include "level/tiled/import/importer.h"

typedef struct {
    int width, height;
    bool *taken; // by a wall, a thing, or a region that was already filled
    int *region;
} FloorMap;

static void take_footprint(FloorMap *floor, const Importer *importer, const PlacedThing *placed) {
    const Thing thing = importer_thing(importer, placed);
    const Shape shape = thing_shape(importer->schema, &thing);
    const Aabb box = aabb_grown(shape_bounds(&shape), SHIP_HALF - TILE / 2);
    const int right = min_int(floor_int(box.max.x / TILE), floor->width - 1);
    const int bottom = min_int(floor_int(box.max.y / TILE), floor->height - 1);
    for (int y = max_int(floor_int(box.min.y / TILE), 0); y <= bottom; y++)
        for (int x = max_int(floor_int(box.min.x / TILE), 0); x <= right; x++)
            floor->taken[y * floor->width + x] = true;
}

static FloorMap floor_create(const Importer *importer) {
    FloorMap floor = {.width = importer->right - importer->left,
                      .height = importer->bottom - importer->top};
    floor.taken = NEW_ARRAY(bool, floor.width *floor.height);
    floor.region = NEW_ARRAY(int, floor.width *floor.height);
    for (int i = 0; i < floor.width * floor.height; i++)
        floor.taken[i] = *importer_wall(importer, importer->left + i % floor.width,
                                        importer->top + i / floor.width);
    for (int i = 0; i < importer->things.count; i++)
        if (importer->things.items[i].thing.kind->class < OBJECT_AREA)
            take_footprint(&floor, importer, &importer->things.items[i]);
    return floor;
}

// Fills `region` with the free tiles that join up with `first`, and returns how many they are.
static int flood_fill(FloorMap *floor, int first) {
    static const int STEPS[][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    int count = 0;
    floor->region[count++] = first;
    floor->taken[first] = true;
    for (int i = 0; i < count; i++) {
        for (int step = 0; step < COUNT_OF(STEPS); step++) {
            const int x = floor->region[i] % floor->width + STEPS[step][0];
            const int y = floor->region[i] / floor->width + STEPS[step][1];
            const int next = y * floor->width + x;
            if (x >= 0 && y >= 0 && x < floor->width && y < floor->height && !floor->taken[next]) {
                floor->taken[next] = true;
                floor->region[count++] = next;
            }
        }
    }
    return count;
}

static TiledPoint centre_of(const FloorMap *floor, int tile) {
    const int row = tile / floor->width;
    return (TiledPoint){tile % floor->width + 0.5, row + 0.5};
}

static TiledPoint middle_of_region(const FloorMap *floor, int count) {
    TiledPoint mean = {0, 0}, best = {0, 0};
    for (int i = 0; i < count; i++) {
        const TiledPoint at = centre_of(floor, floor->region[i]);
        mean = (TiledPoint){mean.x + at.x / count, mean.y + at.y / count};
    }
    double nearest = INFINITY;
    for (int i = 0; i < count; i++) {
        const TiledPoint at = centre_of(floor, floor->region[i]);
        const double distance = fabs(at.x - mean.x) + fabs(at.y - mean.y);
        if (distance < nearest) {
            nearest = distance;
            best = at;
        }
    }
    return best;
}

static bool touches_wall_tile(const Importer *importer, TiledPoint at) {
    const double reach = SHIP_HALF / TILE - 0.001;
    for (int corner = 0; corner < 4; corner++) {
        const double x = at.x + (corner % 2 ? reach : -reach),
                     y = at.y + (corner < 2 ? reach : -reach);
        if (x < importer->left || x >= importer->right || y < importer->top ||
            y >= importer->bottom || *importer_wall(importer, (int)floor(x), (int)floor(y)))
            return true;
    }
    return false;
}

void importer_drop_blocked_start(Importer *importer) {
    for (int i = 0; importer->has_start && i < importer->things.count; i++) {
        PlacedThing *placed = &importer->things.items[i];
        if (placed->thing.kind->class == OBJECT_START && touches_wall_tile(importer, placed->at)) {
            diagnose_warning(importer->diagnostics, placed->origin.place,
                             "the ship does not fit at this start, which is left out");
            *placed = importer->things.items[--importer->things.count];
            importer->has_start = false;
        }
    }
}

void importer_pick_start(Importer *importer) {
    FloorMap floor = floor_create(importer);
    int largest = 0;
    TiledPoint at = {0, 0};
    for (int tile = 0; tile < floor.width * floor.height; tile++) {
        const int count = floor.taken[tile] ? 0 : flood_fill(&floor, tile);
        if (count > largest) {
            largest = count;
            at = middle_of_region(&floor, count);
        }
    }
    free(floor.taken);
    free(floor.region);
    const Place place = importer->map->root->place;
    if (largest == 0) {
        diagnose_error(importer->diagnostics, place,
                       "every tile is solid, so there is nowhere to start; in Tiled, move the "
                       "walls to a layer of their own");
        return;
    }
    diagnose_warning(importer->diagnostics, place,
                     "the map has no start, so one was put on the free tile at x=%g y=%g", at.x,
                     at.y);
    const Thing start = {.kind = schema_find_kind(importer->schema, CLASS_NAMES[OBJECT_START])};
    importer_add(importer, (PlacedThing){.thing = start,
                                         .at = {at.x + importer->left, at.y + importer->top},
                                         .origin.place = place});
}
