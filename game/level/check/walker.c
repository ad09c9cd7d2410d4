#include "level/check/walker.h"

#include "base/math/angle.h"
#include "level/check/space.h"

static const float TOUCH = 0.05f; // in world units

// Lines of fire are tried a degree apart, in an order that spreads them out. They are a little off
// the axes and diagonals, along which walls have their seams.
enum { RAYS = 360, RAY_STRIDE = 137, RAY_BUDGET = 1000000 };
static const float RAY_OFFSET = 0.2f;

// Chains hold an index plus one, so that zero is their end.
typedef struct {
    int named, in_wave, triggers; // the starts of chains
    int alive;                    // how many objects `on dead` still waits for
    int plates_up, weights_needed;
    int next_waiting;
    bool happened[NAME_SORT_COUNT][2]; // by subject, then by TriggerEventTraits.on_end
    bool opened, awaited;
} NameProgress;

typedef struct {
    int next_named, next_in_wave;
} ObjectLinks;

typedef struct {
    const Checker *checker;
    const Level *level;
    const Defs *defs;
    Difficulty difficulty;
    Walk walk;
    FreeSpace *space;
    bool *absent; // by wall
    NameProgress *names;
    ObjectLinks *links;
    int *next_trigger;
    LIST(int) due; // triggers
    bool keys[KEY_COLOR_COUNT];
    int weights;  // crates and barrels in reach
    int *waiting; // by a number of weights: a chain of the names whose plates need as many
    int rays;
} Walker;

static void push_front(int *chain, int *next, int index) {
    *next = *chain;
    *chain = index + 1;
}

// Queues the triggers that wait for this name's condition to start holding, or to stop.
static void queue_triggers(Walker *walker, NameSort subject, int name, bool on_end) {
    if (name == NO_NAME || walker->names[name].happened[subject][on_end])
        return;
    walker->names[name].happened[subject][on_end] = true;
    for (int link = walker->names[name].triggers; link; link = walker->next_trigger[link - 1]) {
        const TriggerEventTraits *event =
            condition_traits(walker->level->triggers.items[link - 1].conditions);
        if (event->subject == subject && event->on_end == on_end)
            LIST_PUSH(&walker->due, link - 1);
    }
}

// Queues the triggers for a subject that the ship has entered, taken, pressed or destroyed. With
// `can_end` it also queues those that wait for the condition to end.
static void queue_subject_triggers(Walker *walker, NameSort subject, int name, bool can_end) {
    queue_triggers(walker, subject, name, false);
    if (can_end)
        queue_triggers(walker, subject, name, true);
}

static void open_barrier(Walker *walker, int index) {
    walker->walk.visits[index].opened = true;
    walker->absent[walker->level->walls.count + index] = true;
    space_open(walker->space, index);
}

static void open_named(Walker *walker, int name) {
    if (walker->names[name].opened)
        return;
    walker->names[name].opened = true;
    for (int link = walker->names[name].named; link; link = walker->links[link - 1].next_named)
        if (object_is_barrier(walker->defs, &walker->level->objects.items[link - 1]))
            open_barrier(walker, link - 1);
}

static void check_dead(Walker *walker, int name) {
    const NameProgress *state = &walker->names[name];
    if (state->alive == 0 && (!state->in_wave || walker->walk.spawned[name]))
        queue_subject_triggers(walker, NAMES_MORTALS, name, false);
}

static void count_alive(Walker *walker, const LevelObject *object, int change) {
    const bool destructible = object_can_die(walker->defs, object);
    const bool hostile =
        object->class == OBJECT_ENEMY && !walker->defs->enemies[object->kind].practice;
    const int names[] = {destructible ? object->name : NO_NAME, hostile ? object->wave : NO_NAME};
    for (int i = 0; i < COUNT_OF(names); i++) {
        if (names[i] == NO_NAME)
            continue;
        walker->names[names[i]].alive += change;
        if (change < 0)
            check_dead(walker, names[i]);
    }
}

static void take_key(Walker *walker, KeyColor color) {
    if (walker->keys[color])
        return;
    walker->keys[color] = true;
    for (int i = 0; i < walker->level->objects.count; i++) {
        const LevelObject *door = &walker->level->objects.items[i];
        if (object_traits(walker->defs, door)->takes_key && door->color == color &&
            walker->walk.visits[i].reached)
            open_barrier(walker, i);
    }
}

static void press_plate(Walker *walker, const LevelObject *plate) {
    queue_subject_triggers(walker, NAMES_PLATES, plate->name, plate->hold);
    NameProgress *gates = plate->opens == NO_NAME ? NULL : &walker->names[plate->opens];
    if (!gates || --gates->plates_up > 0)
        return;
    if (gates->weights_needed <= walker->weights)
        open_named(walker, plate->opens);
    else
        push_front(&walker->waiting[gates->weights_needed], &gates->next_waiting, plate->opens);
}

static void gain_weight(Walker *walker) {
    for (int link = walker->waiting[++walker->weights]; link;
         link = walker->names[link - 1].next_waiting)
        open_named(walker, link - 1);
}

static bool is_cargo(const Defs *defs, const LevelObject *object) {
    const ObstacleDef *def = object_obstacle(defs, object);
    return def && obstacle_def_weight(def) == WEIGHT_CARGO;
}

// Applies the effects of an object, once it is both present and reached.
static void apply_effects(Walker *walker, int index) {
    const LevelObject *object = &walker->level->objects.items[index];
    Visit *visit = &walker->walk.visits[index];
    if (!visit->present || !visit->reached || visit->applied)
        return;
    visit->applied = true;
    count_alive(walker, object, -1);
    if (object->class == OBJECT_AREA)
        queue_subject_triggers(walker, NAMES_AREAS, object->name, true);
    if (object->class == OBJECT_PICKUP)
        queue_subject_triggers(walker, NAMES_PICKUPS, object->name, false);
    if (object->class == OBJECT_PICKUP && object->kind == PICKUP_KEY)
        take_key(walker, object->color);
    if (object_traits(walker->defs, object)->takes_key && walker->keys[object->color])
        open_barrier(walker, index);
    if (object_is_plate(walker->defs, object))
        press_plate(walker, object);
}

static void touch(Walker *walker, int index) {
    Visit *visit = &walker->walk.visits[index];
    visit->reached = true;
    if (visit->present && !visit->weighted &&
        is_cargo(walker->defs, &walker->level->objects.items[index])) {
        visit->weighted = true;
        gain_weight(walker);
    }
    apply_effects(walker, index);
}

static void spawn(Walker *walker, int wave) {
    if (walker->walk.spawned[wave])
        return;
    walker->walk.spawned[wave] = true;
    for (int link = walker->names[wave].in_wave; link;
         link = walker->links[link - 1].next_in_wave) {
        Visit *visit = &walker->walk.visits[link - 1];
        visit->present =
            walker->level->objects.items[link - 1].from_difficulty <= walker->difficulty;
        if (visit->reached)
            touch(walker, link - 1);
    }
    check_dead(walker, wave);
}

static void fire(Walker *walker, int index) {
    const Trigger *trigger = &walker->level->triggers.items[index];
    walker->walk.fired[index] = true;
    for (int i = 0; i < trigger->action_count; i++) {
        const Action *action = &walker->level->actions.items[trigger->first_action + i];
        if (action_traits(action)->spawns)
            spawn(walker, action->name);
        if (action_traits(action)->opens)
            open_named(walker, action->name);
    }
}

static void flood_and_fire(Walker *walker) {
    for (;;) {
        while (walker->due.count > 0)
            fire(walker, walker->due.items[--walker->due.count]);
        const int met = space_flood(walker->space);
        if (met < 0)
            return;
        touch(walker, met);
    }
}

static bool has_clear_shot(Walker *walker, const Shape *target) {
    const float range = walker->defs->weapons[0].range + target->half.x;
    const Vec2 from = target->center;
    walker->rays++;
    if (!space_flooded_within(walker->space, aabb_grown(aabb_of_point(from), range)))
        return false;
    const WallFilter filter = {walker->checker->walls, BLOCKS_SHOTS, walker->absent};
    for (int i = 0; i < RAYS; i++, walker->rays++) {
        const float angle = (float)(i * RAY_STRIDE % RAYS) + RAY_OFFSET;
        Vec2 to = vec2_add_scaled(from, angle_vector(angle), range);
        Hit hit;
        if (walls_raycast(&filter, from, to, &hit) >= 0)
            to = vec2_lerp(from, to, hit.t);
        if (space_flooded_along(walker->space, from, to))
            return true;
    }
    return false;
}

static bool is_awaited(const Walker *walker, int name) {
    return name != NO_NAME && walker->names[name].awaited;
}

// Shoots at the objects that the ship cannot touch: with `for_goal` those that the goal needs
// destroyed, and otherwise those that a trigger waits for. True when it hit any.
static bool shoot(Walker *walker, bool for_goal) {
    bool any = false;
    walker->rays += walker->level->objects.count / 64;
    for (int i = 0; i < walker->level->objects.count && walker->rays < RAY_BUDGET; i++) {
        const LevelObject *object = &walker->level->objects.items[i];
        Visit *visit = &walker->walk.visits[i];
        if (!visit->present || visit->reached || !object_can_die(walker->defs, object))
            continue;
        const bool wanted =
            for_goal ? object_must_die(walker->level, walker->defs, object)
                     : is_awaited(walker, object->name) || is_awaited(walker, object->wave);
        if (wanted && has_clear_shot(walker, &object->shape)) {
            any = visit->reached = true;
            apply_effects(walker, i);
            flood_and_fire(walker);
        } else if (wanted && for_goal) {
            visit->unshootable = true;
        }
    }
    return any;
}

static void find_weighted_plates(Walker *walker) {
    const Level *level = walker->level;
    LIST(Shape) shapes = {0};
    LIST(int) plates = {0};
    for (int i = 0; i < level->objects.count; i++) {
        if (object_is_plate(walker->defs, &level->objects.items[i])) {
            LIST_PUSH(&shapes, level->objects.items[i].shape);
            LIST_PUSH(&plates, i);
        }
    }
    if (plates.count == 0)
        return;
    Grid *grid = grid_create(shapes.count);
    grid_build(grid, shapes.items, shapes.count, 0);
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        int32_t under = 0;
        const Aabb middle = {object->shape.center, object->shape.center};
        if (walker->walk.visits[i].present &&
            (is_cargo(walker->defs, object) || object->class == OBJECT_ENEMY) &&
            grid_query(grid, middle, &under, 1) == 1)
            walker->walk.visits[i].weighted = walker->walk.visits[plates.items[under]].weighted =
                true;
    }
    grid_free(grid);
    free(shapes.items);
    free(plates.items);
}

static void link_objects(Walker *walker) {
    const Level *level = walker->level;
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        const bool included = object->from_difficulty <= walker->difficulty;
        walker->walk.visits[i].present = included && object->wave == NO_NAME;
        walker->absent[level->walls.count + i] = !included;
        if (object->name != NO_NAME)
            push_front(&walker->names[object->name].named, &walker->links[i].next_named, i);
        if (object->wave != NO_NAME)
            push_front(&walker->names[object->wave].in_wave, &walker->links[i].next_in_wave, i);
        if (included)
            count_alive(walker, object, 1);
    }
    find_weighted_plates(walker);
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *plate = &level->objects.items[i];
        if (plate->opens == NO_NAME || !walker->walk.visits[i].present)
            continue;
        walker->names[plate->opens].plates_up++;
        walker->names[plate->opens].weights_needed +=
            plate->hold && !walker->walk.visits[i].weighted;
    }
}

static void link_triggers(Walker *walker) {
    for (int i = 0; i < walker->level->triggers.count; i++) {
        const Trigger *trigger = &walker->level->triggers.items[i];
        if (trigger->conditions[0].name == NO_NAME) {
            LIST_PUSH(&walker->due, i);
            continue;
        }
        push_front(&walker->names[trigger->conditions[0].name].triggers, &walker->next_trigger[i],
                   i);
        walker->names[trigger->conditions[0].name].awaited |=
            condition_traits(trigger->conditions)->subject == NAMES_MORTALS;
    }
    for (int i = 0; i < walker->level->names.count; i++)
        check_dead(walker, i);
}

// Repeated walls are skipped, since equal circles cross everywhere and would split the tree very
// finely.
static bool same_wall(const Wall *a, const Wall *b) {
    return a->layers == b->layers && (a->layers & BLOCKS_FOREVER) &&
           a->shape.type == b->shape.type &&
           vec2_is_zero(vec2_sub(a->shape.center, b->shape.center)) &&
           vec2_is_zero(vec2_sub(a->shape.half, b->shape.half));
}

static void create_space(Walker *walker) {
    const Level *level = walker->level;
    const Shape ship = shape_rect(level->start, vec2(SHIP_HALF, SHIP_HALF));
    LIST(Blocker) blockers = {0};
    for (int i = 0; i < level->walls.count + level->objects.count; i++) {
        const Wall *wall = &walker->checker->wall_list[i];
        const int index = i - level->walls.count;
        const bool door =
            index >= 0 && object_is_barrier(walker->defs, &level->objects.items[index]);
        const bool repeated =
            !door && index > 0 && !walker->absent[i - 1] && same_wall(wall, wall - 1);
        if ((wall->layers & BLOCKS_WALKERS) && !walker->absent[i] && !repeated)
            LIST_PUSH(&blockers,
                      (Blocker){zone_blocking(&wall->shape, &ship), door ? index : NO_DOOR});
    }
    const Aabb bounds = level_bounds(level);
    walker->space = space_create(bounds, blockers.items, blockers.count, level->objects.count);
    free(blockers.items);
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        const bool by_centre = object->class == OBJECT_AREA || object->class == OBJECT_EXIT;
        const float half = by_centre ? 0 : SHIP_HALF;
        const bool door = object_is_barrier(walker->defs, object);
        const float reach = door ? half + TOUCH : half - TOUCH;
        const Shape toucher = shape_rect(level->start, vec2(reach, reach));
        if (object->class != OBJECT_WALL && object->class <= OBJECT_AREA)
            space_watch(walker->space, zone_around(&object->shape, &toucher), i);
    }
    space_enter(walker->space, aabb_grown((Aabb){level->start, level->start}, TOUCH));
}

Walk walk_level(const Checker *checker, Difficulty difficulty) {
    const Level *level = checker->level;
    const int objects = level->objects.count;
    Walker walker = {.checker = checker,
                     .level = level,
                     .defs = checker->defs,
                     .difficulty = difficulty,
                     .walk = {.visits = NEW_ARRAY(Visit, objects),
                              .fired = NEW_ARRAY(bool, level->triggers.count),
                              .spawned = NEW_ARRAY(bool, level->names.count)},
                     .absent = NEW_ARRAY(bool, level->walls.count + objects),
                     .names = NEW_ARRAY(NameProgress, level->names.count),
                     .links = NEW_ARRAY(ObjectLinks, objects),
                     .next_trigger = NEW_ARRAY(int, level->triggers.count),
                     .waiting = NEW_ARRAY(int, objects + 1)};
    link_objects(&walker);
    link_triggers(&walker);
    create_space(&walker);
    for (int i = 0; i < objects; i++)
        if (checker->misplaced[i] || (walker.walk.visits[i].weighted &&
                                      object_is_plate(checker->defs, &level->objects.items[i])))
            touch(&walker, i);
    flood_and_fire(&walker);
    while (shoot(&walker, false)) {
    }
    walker.walk.abandoned = walker.rays >= RAY_BUDGET || space_is_over_budget(walker.space);
    walker.rays = 0;
    shoot(&walker, true);
    walker.walk.cut_short = walker.rays >= RAY_BUDGET;

    space_free(walker.space);
    free(walker.absent);
    free(walker.names);
    free(walker.links);
    free(walker.next_trigger);
    free(walker.due.items);
    free(walker.waiting);
    return walker.walk;
}

void walk_free(Walk *walk) {
    free(walk->visits);
    free(walk->fired);
    free(walk->spawned);
}
