#include "view/places/secrecy.h"

#include <string.h>

#include "level/objects.h"
#include "sim/query.h"
#include "view/environment/outline.h"
#include "view/places/links.h"

bool secrecy_hides(const Secrecy *secrecy, Vec2 point) {
    const int region = secrecy ? regions_at(&secrecy->regions, point) : NO_REGION;
    return region != NO_REGION && secrecy->hidden[region];
}

bool secrecy_hides_shape(const Secrecy *secrecy, const Shape *shape) {
    if (!secrecy || secrecy->disguises.count == 0)
        return false;
    // What lies in a wall, as a wall itself does, is judged by the floor around it.
    const bool buried = regions_at(&secrecy->regions, shape->center) == NO_REGION;
    const Aabb box = aabb_grown(shape_bounds(shape), buried ? REGION_CELL : -1);
    const Vec2 points[] = {
        shape->center, box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
    bool hidden = false;
    for (int i = 0; i < COUNT_OF(points); i++) {
        const int region = regions_at(&secrecy->regions, points[i]);
        if (region != NO_REGION && !secrecy->hidden[region])
            return false;
        hidden |= region != NO_REGION;
    }
    return hidden;
}

Hash secrecy_key(const Level *level, const World *world) {
    Hash key = hash_int(level->hash, level->objects.count);
    key = hash_int(key, world ? (int)world->setup.difficulty : -1);
    for (int i = 0; world && world->progress.secrets > 0 && i < world->obstacles.count; i++) {
        const Obstacle *obstacle = &world->obstacles.items[i];
        if (obstacle->active && obstacle_traits(world, obstacle)->secret)
            key = hash_int(key, i);
    }
    return key;
}

// A ship can get behind a secret without finding it, as when a reload puts it there.
bool secrecy_hides_a_ship(const Secrecy *secrecy, const World *world) {
    for (int i = 0; secrecy && world && i < world->setup.player_count; i++) {
        const Regions *regions = &secrecy->regions;
        const int region = regions_at(regions, world->players[i].body.shape.center);
        if (region != NO_REGION && secrecy->hidden[region] &&
            regions->all.items[region].owner == NO_OWNER)
            return true;
    }
    return false;
}

Level secrecy_shown_level(const Secrecy *secrecy, const Level *level) {
    Level shown = *level;
    if (secrecy) {
        shown.solid = secrecy->solid;
        shown.walls.items = secrecy->walls.items;
        shown.walls.count = secrecy->walls.count;
    }
    return shown;
}

// By object: it passes for a wall now. The caller frees the array.
static bool *find_disguised(const Level *level, const World *world) {
    bool *disguised = NEW_ARRAY(bool, level->objects.count);
    for (int i = 0; !world && i < level->objects.count; i++)
        disguised[i] = object_traits(level->defs, &level->objects.items[i])->disguised;
    for (int i = 0; world && i < world->obstacles.count; i++) {
        const Obstacle *obstacle = &world->obstacles.items[i];
        if (obstacle->alive && obstacle->object != NO_OBJECT)
            disguised[obstacle->object] =
                obstacle_traits(world, obstacle)->disguised && !obstacle->active;
    }
    return disguised;
}

// Hidden is what a flood reaches only when it may pass the secrets. What nothing reaches is
// scenery, and stays. Wherever a ship is, however it came there, is shown.
static void find_hidden(Secrecy *secrecy, const Level *level, const World *world,
                        const bool *disguised) {
    Regions *regions = &secrecy->regions;
    RegionLinks links = links_find(regions, level);
    bool *hidden = secrecy->hidden = NEW_ARRAY(bool, regions->all.count);
    int *open = regions_begin_flood(regions, regions_at(regions, level->start));
    int *all = regions_begin_flood(regions, regions_at(regions, level->start));
    for (int i = 0; i < regions->all.count; i++) {
        const int owner = regions->all.items[i].owner;
        hidden[i] = owner != NO_OWNER && disguised[owner];
    }
    for (int i = 0; world && i < world->setup.player_count; i++) {
        const int region = regions_at(regions, world->players[i].body.shape.center);
        if (region != NO_REGION && !hidden[region])
            open[region] = all[region] = REACHED_DIRECTLY;
    }
    regions_flood(regions, hidden, &links, open);
    regions_flood(regions, NULL, &links, all);
    for (int i = 0; i < regions->all.count; i++)
        hidden[i] |= open[i] == NOT_REACHED && all[i] != NOT_REACHED;
    free(links.items);
    free(all);
    free(open);
}

static Vec2 cell_center(int column, int row) {
    return vec2(((float)column + 0.5f) * REGION_CELL, ((float)row + 0.5f) * REGION_CELL);
}

// A secret's own cells are left to its rect, which is exact.
static bool is_behind_secret(const Secrecy *secrecy, const bool *disguised, int column, int row) {
    const int region = regions_cell(&secrecy->regions, column, row);
    if (region == NO_REGION || !secrecy->hidden[region])
        return false;
    const int owner = secrecy->regions.all.items[region].owner;
    return owner == NO_OWNER || !disguised[owner];
}

// How far a hidden cell's wall reaches from its centre. At the room's edge that is up to the wall
// or secret there, which need not lie on the grid.
static float reach_toward(const WallFilter *walls, Vec2 center, Vec2 way) {
    const float most = 2 * REGION_CELL;
    Hit hit;
    return walls_raycast(walls, center, vec2_add_scaled(center, way, most), &hit) < 0
               ? REGION_CELL / 2
               : (float)round_int(hit.t * most * 16) / 16;
}

static Walls *index_walls(const Secrecy *secrecy) {
    Wall *list = NEW_ARRAY(Wall, secrecy->walls.count);
    for (int i = 0; i < secrecy->walls.count; i++)
        list[i] = (Wall){secrecy->walls.items[i], BLOCKS_ALL};
    Walls *walls = walls_create(list, secrecy->walls.count, 0);
    free(list);
    return walls;
}

static Aabb hidden_cell_box(const Secrecy *secrecy, const bool *disguised, const WallFilter *walls,
                            int x, int y) {
    static const int WAYS[SIDE_COUNT][2] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    const Vec2 center = cell_center(x, y);
    float reach[SIDE_COUNT];
    for (int side = 0; side < SIDE_COUNT; side++) {
        const int dx = WAYS[side][0], dy = WAYS[side][1];
        reach[side] = is_behind_secret(secrecy, disguised, x + dx, y + dy)
                          ? REGION_CELL / 2
                          : reach_toward(walls, center, vec2((float)dx, (float)dy));
    }
    return (Aabb){{center.x - reach[SIDE_WEST], center.y - reach[SIDE_NORTH]},
                  {center.x + reach[SIDE_EAST], center.y + reach[SIDE_SOUTH]}};
}

// Adds a box to the walls, as part of the last one where the two make a rect.
static void add_box(Secrecy *secrecy, int first, Aabb box) {
    if (secrecy->walls.count > first) {
        const Aabb last = shape_bounds(&secrecy->walls.items[secrecy->walls.count - 1]);
        if (last.max.x == box.min.x && last.min.y == box.min.y && last.max.y == box.max.y) {
            box.min.x = last.min.x;
            secrecy->walls.count--;
        }
    }
    LIST_PUSH(&secrecy->walls, shape_box(box.min.x, box.min.y, box.max.x, box.max.y));
}

static void wall_up_hidden_floor(Secrecy *secrecy, const Level *level, const bool *disguised) {
    Walls *index = index_walls(secrecy);
    const WallFilter walls = {index, BLOCKS_ALL, NULL};
    const int first = secrecy->walls.count;
    for (int y = 0; y < secrecy->regions.rows; y++)
        for (int x = 0; x < secrecy->regions.columns; x++) {
            if (!is_behind_secret(secrecy, disguised, x, y))
                continue;
            add_box(secrecy, first, hidden_cell_box(secrecy, disguised, &walls, x, y));
            // A tile is whole when all four of its cells are hidden.
            if (x % 2 == 1 && y % 2 == 1 && is_behind_secret(secrecy, disguised, x - 1, y) &&
                is_behind_secret(secrecy, disguised, x, y - 1) &&
                is_behind_secret(secrecy, disguised, x - 1, y - 1))
                secrecy->solid[y / 2 * level->width + x / 2] = true;
        }
    walls_free(index);
}

static void add_disguise(Secrecy *secrecy, const Level *level, Shape shape) {
    const Aabb box = shape_bounds(&shape);
    LIST_PUSH(&secrecy->disguises, shape);
    LIST_PUSH(&secrecy->walls, shape_rect(shape.center, shape.half));
    // The tiles that lie wholly within it.
    const int left = -floor_int(0.001f - box.min.x / TILE),
              top = -floor_int(0.001f - box.min.y / TILE);
    const int right = floor_int(0.001f + box.max.x / TILE),
              bottom = floor_int(0.001f + box.max.y / TILE);
    for (int y = max_int(top, 0); y < min_int(bottom, level->height); y++)
        for (int x = max_int(left, 0); x < min_int(right, level->width); x++)
            secrecy->solid[y * level->width + x] = true;
}

static bool has_places(const Level *level) {
    for (int i = 0; i < level->objects.count; i++) {
        const FixtureTraits *traits = object_traits(level->defs, &level->objects.items[i]);
        if (traits->disguised || traits->teleports)
            return true;
    }
    return false;
}

Secrecy *secrecy_create(const Level *level, const World *world) {
    if (!has_places(level))
        return NULL;
    Secrecy *secrecy = NEW(Secrecy);
    bool *disguised = find_disguised(level, world);
    secrecy->regions = regions_build(level);
    secrecy->solid = NEW_ARRAY(bool, level->width * level->height);
    memcpy(secrecy->solid, level->solid, (size_t)level->width * (size_t)level->height);
    for (int i = 0; i < level->walls.count; i++)
        LIST_PUSH(&secrecy->walls, level->walls.items[i]);
    for (int i = 0; i < level->objects.count; i++)
        if (disguised[i])
            add_disguise(secrecy, level, level->objects.items[i].shape);
    find_hidden(secrecy, level, world, disguised);
    if (secrecy->disguises.count > 0)
        wall_up_hidden_floor(secrecy, level, disguised);
    free(disguised);
    return secrecy;
}

void secrecy_free(Secrecy *secrecy) {
    if (!secrecy)
        return;
    regions_free(&secrecy->regions);
    free(secrecy->hidden);
    free(secrecy->solid);
    free(secrecy->walls.items);
    free(secrecy->disguises.items);
    free(secrecy);
}
