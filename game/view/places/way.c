#include "view/places/way.h"

#include "sim/fixtures/teleporter.h"
#include "sim/query.h"

typedef struct {
    RegionLink link;
    float distance;
} NearLink;

static int compare_distances(const void *first, const void *second) {
    const NearLink *a = first, *b = second;
    return (a->distance > b->distance) - (a->distance < b->distance);
}

// The nearest come first, so that the flood prefers them.
static RegionLinks find_links(const Secrecy *secrecy, const World *world, Vec2 ship, bool later) {
    LIST(NearLink) near = {0};
    for (int i = 0; i < world->obstacles.count; i++) {
        const Obstacle *pad = &world->obstacles.items[i];
        const LevelObject *destination = teleporter_destination(world, pad);
        const Vec2 at = pad->body.shape.center;
        if (destination && pad->alive && (later || !pad->stopped))
            LIST_PUSH(&near, (NearLink){{regions_at(&secrecy->regions, at),
                                         regions_at(&secrecy->regions, destination->shape.center),
                                         pad->object},
                                        vec2_distance(ship, at)});
    }
    if (near.count > 1)
        qsort(near.items, (size_t)near.count, sizeof *near.items, compare_distances);
    RegionLinks links = {0};
    for (int i = 0; i < near.count; i++)
        LIST_PUSH(&links, near.items[i].link);
    free(near.items);
    return links;
}

static bool bars_the_way(const World *world, const Obstacle *obstacle, bool later) {
    const FixtureTraits *traits = obstacle_traits(world, obstacle);
    if (!(traits->blocks & BLOCKS_WALKERS) || obstacle_is_open(world, obstacle))
        return false;
    return traits->opens || traits->breaks_by_slam ? !later : obstacle->max_hp == 0;
}

// By region. The caller frees the array.
static bool *find_shut(const Secrecy *secrecy, const World *world, bool later) {
    const Regions *regions = &secrecy->regions;
    bool *bars = NEW_ARRAY(bool, world->level->objects.count);
    bool *shut = NEW_ARRAY(bool, regions->all.count);
    for (int i = 0; i < world->obstacles.count; i++) {
        const Obstacle *obstacle = &world->obstacles.items[i];
        if (obstacle->alive && obstacle->object != NO_OBJECT)
            bars[obstacle->object] = bars_the_way(world, obstacle, later);
    }
    for (int i = 0; i < regions->all.count; i++) {
        const int owner = regions->all.items[i].owner;
        shut[i] = secrecy->hidden[i] || (owner != NO_OWNER && bars[owner]);
    }
    free(bars);
    return shut;
}

// With `later`, the way may lead through what could be opened or started.
static int find_way(const Secrecy *secrecy, const World *world, int goal, bool later) {
    const Vec2 ship = world->players[world->progress.leader].body.shape.center;
    RegionLinks links = find_links(secrecy, world, ship, later);
    if (links.count == 0)
        return NOT_REACHED;
    bool *shut = find_shut(secrecy, world, later);
    int *reached = regions_begin_flood(&secrecy->regions, regions_at(&secrecy->regions, ship));
    shut[goal] = false; // a target such as a generator is a region of its own
    regions_flood(&secrecy->regions, shut, &links, reached);
    const int way = reached[goal];
    free(reached);
    free(shut);
    free(links.items);
    return way;
}

const LevelObject *way_first_teleporter(const Secrecy *secrecy, const World *world, Vec2 target) {
    const int goal = secrecy ? regions_at(&secrecy->regions, target) : NO_REGION;
    if (goal == NO_REGION)
        return NULL;
    int way = find_way(secrecy, world, goal, false);
    if (way == NOT_REACHED)
        way = find_way(secrecy, world, goal, true);
    return way >= 0 ? world_object(world, way) : NULL;
}
