#include "sim/mission/obstructions.h"

#include "sim/contact/groups.h"
#include "sim/query.h"

#define TOUCH_DEPTH 0.01f

enum { MOST_OUTSIDE_GRID = 256 }; // the latest are tested one by one, until there are this many

typedef struct Obstructions {
    LIST(Obstruction) all;
    Shape *shapes; // those in the grid, packed for it
    int in_grid;
    Grid *grid;
    int32_t *near; // the result of a query
    bool gathered;
    bool with_crowd;
} Obstructions;

void obstructions_create(World *world) {
    const int capacity =
        group_capacity(world, GROUP_ENEMY) + world->obstacles.capacity + MOST_OUTSIDE_GRID;
    world->scratch.obstructions = NEW(Obstructions);
    *world->scratch.obstructions = (Obstructions){
        .all = {NEW_ARRAY(Obstruction, capacity), 0, capacity},
        .shapes = NEW_ARRAY(Shape, capacity),
        .grid = grid_create(capacity),
        .near = NEW_ARRAY(int32_t, capacity),
    };
}

void obstructions_free(World *world) {
    Obstructions *obstructions = world->scratch.obstructions;
    free(obstructions->all.items);
    free(obstructions->shapes);
    free(obstructions->near);
    grid_free(obstructions->grid);
    free(obstructions);
}

void obstructions_forget(World *world) {
    world->scratch.obstructions->gathered = world->scratch.obstructions->with_crowd = false;
}

void obstructions_include_crowd(World *world) {
    obstructions_forget(world);
    world->scratch.obstructions->with_crowd = true;
}

static void add(Obstructions *obstructions, Obstruction obstruction) {
    obstructions->shapes[obstructions->all.count] = obstruction.shape;
    obstructions->all.items[obstructions->all.count++] = obstruction;
}

static void add_enemy(World *world, const Enemy *enemy) {
    const EnemyDef *def = enemy_def(world, enemy);
    const bool counts = def->mass == 0 || world->scratch.obstructions->with_crowd;
    for (int part = 0; counts && part < def->part_count; part++)
        if (enemy_has_part(world, enemy, part))
            add(world->scratch.obstructions,
                (Obstruction){enemy_part_shape(world, enemy, part),
                              def->flies ? BLOCKS_FLYERS : BLOCKS_WALKERS,
                              (int)(enemy - world->enemies.items)});
}

static void add_obstacle(World *world, const Obstacle *obstacle) {
    if (obstacle->wall < 0 && obstacle_traits(world, obstacle)->contact == CONTACT_SOLID)
        add(world->scratch.obstructions, (Obstruction){obstacle->body.shape, BLOCKS_WALKERS, -1});
}

static void gather(World *world) {
    Obstructions *obstructions = world->scratch.obstructions;
    obstructions->all.count = 0;
    for (int i = 0; i < world->obstacles.count; i++)
        if (world->obstacles.items[i].alive)
            add_obstacle(world, &world->obstacles.items[i]);
    for (int i = 0; i < world->enemies.count; i++)
        if (world->enemies.items[i].alive)
            add_enemy(world, &world->enemies.items[i]);
    obstructions->in_grid = obstructions->all.count;
    grid_build(obstructions->grid, obstructions->shapes, obstructions->in_grid, 0);
    obstructions->gathered = true;
}

// False when the next query gathers everything anyway.
static bool takes_more(Obstructions *obstructions) {
    if (obstructions->all.count - obstructions->in_grid + MAX_PARTS > MOST_OUTSIDE_GRID)
        obstructions->gathered = false;
    return obstructions->gathered;
}

void obstructions_add_enemy(World *world, const Enemy *enemy) {
    if (takes_more(world->scratch.obstructions))
        add_enemy(world, enemy);
}

void obstructions_add_obstacle(World *world, const Obstacle *obstacle) {
    if (takes_more(world->scratch.obstructions))
        add_obstacle(world, obstacle);
}

bool shape_is_inside(const Shape *shape, const Shape *solid) {
    Contact contact;
    return shape_collide(shape, solid, &contact) && contact.depth > TOUCH_DEPTH;
}

bool obstructions_find(World *world, const Shape *shape, uint32_t layers, const Enemy *ignored,
                       Obstruction *found) {
    Obstructions *obstructions = world->scratch.obstructions;
    if (!obstructions->gathered)
        gather(world);
    int32_t *near = obstructions->near;
    int count = grid_query(obstructions->grid, shape_bounds(shape), near, obstructions->in_grid);
    for (int i = obstructions->in_grid; i < obstructions->all.count; i++)
        near[count++] = i;
    for (int i = 0; i < count; i++) {
        const Obstruction *other = &obstructions->all.items[near[i]];
        const bool is_ignored = other->enemy >= 0 && &world->enemies.items[other->enemy] == ignored;
        if ((other->layers & layers) && !is_ignored && shape_is_inside(shape, &other->shape)) {
            *found = *other;
            return true;
        }
    }
    return false;
}
