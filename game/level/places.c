#include "level/places.h"

#include "collision/grid.h"
#include "level/objects.h"

static bool is_named_place(const Level *level, const LevelObject *object) {
    return object->name != NO_NAME && object_is_of_sort(level->defs, object, NAMES_PLACES);
}

int level_find_place(const Level *level, int name) {
    for (int i = 0; i < level->objects.count; i++)
        if (level->objects.items[i].name == name && is_named_place(level, &level->objects.items[i]))
            return i;
    return NO_PLACE;
}

typedef struct {
    int count;
    int first[2];
} Namesakes;

int *level_find_destinations(const Level *level) {
    Namesakes *places = NEW_ARRAY(Namesakes, level->names.count);
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        if (is_named_place(level, object) && places[object->name].count < 2)
            places[object->name].first[places[object->name].count++] = i;
    }
    int *destinations = NEW_ARRAY(int, level->objects.count);
    for (int i = 0; i < level->objects.count; i++) {
        const int to = level->objects.items[i].to;
        const Namesakes named = to == NO_NAME ? (Namesakes){0} : places[to];
        const int choice = named.first[0] == i;
        destinations[i] = choice < named.count ? named.first[choice] : NO_PLACE;
    }
    free(places);
    return destinations;
}

// Union-find, in which a group's root is its first object.
static int root_of(int *groups, int object) {
    for (; groups[object] != object; object = groups[object])
        groups[object] = groups[groups[object]];
    return object;
}

static void join(int *groups, int a, int b) {
    a = root_of(groups, a);
    b = root_of(groups, b);
    groups[max_int(a, b)] = min_int(a, b);
}

static void join_namesakes(const Level *level, int *groups, const int *secrets, int count) {
    int *latest = NEW_ARRAY(int, level->names.count); // the object's index plus one
    for (int i = 0; i < count; i++) {
        const int name = level->objects.items[secrets[i]].name;
        if (name == NO_NAME)
            continue;
        if (latest[name] > 0)
            join(groups, latest[name] - 1, secrets[i]);
        latest[name] = secrets[i] + 1;
    }
    free(latest);
}

static void join_neighbours(const Level *level, int *groups, const int *secrets, int count) {
    const LevelObject *objects = level->objects.items;
    Shape *shapes = NEW_ARRAY(Shape, count);
    int32_t *near = NEW_ARRAY(int32_t, count);
    for (int i = 0; i < count; i++)
        shapes[i] = objects[secrets[i]].shape;
    Grid *grid = grid_create_fixed(shapes, count, 0);
    for (int i = 0; i < count; i++) {
        if (objects[secrets[i]].name != NO_NAME)
            continue;
        const int found = grid_query(grid, shape_bounds(&shapes[i]), near, count);
        for (int j = 0; j < found; j++)
            join(groups, secrets[i], secrets[near[j]]);
    }
    grid_free(grid);
    free(near);
    free(shapes);
}

int *level_group_secrets(const Level *level) {
    int *groups = NEW_ARRAY(int, level->objects.count);
    LIST(int) secrets = {0};
    for (int i = 0; i < level->objects.count; i++) {
        groups[i] = object_traits(level->defs, &level->objects.items[i])->secret ? i : NO_SECRET;
        if (groups[i] != NO_SECRET)
            LIST_PUSH(&secrets, i);
    }
    if (secrets.count > 0) {
        join_namesakes(level, groups, secrets.items, secrets.count);
        join_neighbours(level, groups, secrets.items, secrets.count);
    }
    for (int i = 0; i < secrets.count; i++)
        groups[secrets.items[i]] = root_of(groups, secrets.items[i]);
    free(secrets.items);
    return groups;
}
