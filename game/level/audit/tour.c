#include "level/audit/tour.h"

#include "base/angle.h"
#include "level/audit/space.h"

// World units. The ship counts as a hair narrower, so that a gap of just its width has room in it.
static const float HAIR = 0.004f, TOUCH = 0.05f;

// Lines of fire are tried a degree apart, in an order that spreads them out. They are a little off
// the axes and diagonals, along which walls have their seams.
enum { RAYS = 360, RAY_STRIDE = 137, RAY_BUDGET = 1000000 };
static const float RAY_OFFSET = 0.2f;

// Chains hold an index plus one, so that zero is their end.
typedef struct {
    int named, in_wave, triggers; // the starts of chains
    int alive;                    // of what `on dead` waits for
    int plates_up, weights_needed;
    int next_waiting;
    unsigned happened; // a bit for each When
    bool opened, awaited;
} NameState;

typedef struct {
    int next_named, next_in_wave;
} ObjectLinks;

typedef struct {
    const Auditor *auditor;
    const Level *level;
    const Defs *defs;
    Difficulty difficulty;
    Tour tour;
    Space *space;
    bool *absent; // by wall
    NameState *names;
    ObjectLinks *links;
    int *next_trigger;
    LIST(int) due; // triggers
    bool keys[KEY_COLOR_COUNT];
    int weights;  // crates and barrels in reach
    int *waiting; // by a number of weights: a chain of the names whose plates need as many
    int rays;
} Tourist;

static void push_front(int *chain, int *next, int index) {
    *next = *chain;
    *chain = index + 1;
}

static void happen(Tourist *tourist, When when, int name) {
    if (name == NO_NAME || (tourist->names[name].happened & 1u << when))
        return;
    tourist->names[name].happened |= 1u << when;
    for (int link = tourist->names[name].triggers; link; link = tourist->next_trigger[link - 1])
        if (tourist->level->triggers.items[link - 1].when == when)
            LIST_PUSH(&tourist->due, link - 1);
}

static void open_barrier(Tourist *tourist, int index) {
    tourist->tour.visits[index].opened = true;
    tourist->absent[tourist->level->walls.count + index] = true;
    space_open(tourist->space, index);
}

static void open_named(Tourist *tourist, int name) {
    if (tourist->names[name].opened)
        return;
    tourist->names[name].opened = true;
    for (int link = tourist->names[name].named; link; link = tourist->links[link - 1].next_named)
        if (object_is_barrier(tourist->defs, &tourist->level->objects.items[link - 1]))
            open_barrier(tourist, link - 1);
}

static void check_dead(Tourist *tourist, int name) {
    const NameState *state = &tourist->names[name];
    if (state->alive == 0 && (!state->in_wave || tourist->tour.spawned[name]))
        happen(tourist, WHEN_DEAD, name);
}

static void count_alive(Tourist *tourist, const LevelObject *object, int change) {
    const bool mortal = object_can_die(tourist->defs, object);
    const bool hostile =
        object->class == OBJECT_ENEMY && !tourist->defs->enemies[object->kind].practice;
    const int names[] = {mortal ? object->name : NO_NAME, hostile ? object->wave : NO_NAME};
    for (int i = 0; i < COUNT_OF(names); i++) {
        if (names[i] == NO_NAME)
            continue;
        tourist->names[names[i]].alive += change;
        if (change < 0)
            check_dead(tourist, names[i]);
    }
}

static void take_key(Tourist *tourist, KeyColor color) {
    if (tourist->keys[color])
        return;
    tourist->keys[color] = true;
    for (int i = 0; i < tourist->level->objects.count; i++) {
        const LevelObject *door = &tourist->level->objects.items[i];
        if (object_has_role(tourist->defs, door, ROLE_DOOR) && door->color == color &&
            tourist->tour.visits[i].reached)
            open_barrier(tourist, i);
    }
}

static void press_plate(Tourist *tourist, const LevelObject *plate) {
    happen(tourist, WHEN_PRESSED, plate->name);
    if (plate->hold)
        happen(tourist, WHEN_RELEASED, plate->name);
    NameState *gates = plate->opens == NO_NAME ? NULL : &tourist->names[plate->opens];
    if (!gates || --gates->plates_up > 0)
        return;
    if (gates->weights_needed <= tourist->weights)
        open_named(tourist, plate->opens);
    else
        push_front(&tourist->waiting[gates->weights_needed], &gates->next_waiting, plate->opens);
}

static void gain_weight(Tourist *tourist) {
    for (int link = tourist->waiting[++tourist->weights]; link;
         link = tourist->names[link - 1].next_waiting)
        open_named(tourist, link - 1);
}

static bool is_weight(const Defs *defs, const LevelObject *object) {
    return object_has_role(defs, object, ROLE_BLOCK) && object_obstacle(defs, object)->mass > 0;
}

// Makes all happen that follows from an object being both there and in reach.
static void settle(Tourist *tourist, int index) {
    const LevelObject *object = &tourist->level->objects.items[index];
    Visit *visit = &tourist->tour.visits[index];
    if (!visit->present || !visit->reached || visit->settled)
        return;
    visit->settled = true;
    count_alive(tourist, object, -1);
    if (object->class == OBJECT_AREA)
        happen(tourist, WHEN_ENTER, object->name);
    if (object->class == OBJECT_PICKUP)
        happen(tourist, WHEN_TAKEN, object->name);
    if (object->class == OBJECT_PICKUP && object->kind == PICKUP_KEY)
        take_key(tourist, object->color);
    if (object_has_role(tourist->defs, object, ROLE_DOOR) && tourist->keys[object->color])
        open_barrier(tourist, index);
    if (object_has_role(tourist->defs, object, ROLE_PLATE))
        press_plate(tourist, object);
}

static void touch(Tourist *tourist, int index) {
    Visit *visit = &tourist->tour.visits[index];
    visit->reached = true;
    if (visit->present && !visit->weighted &&
        is_weight(tourist->defs, &tourist->level->objects.items[index])) {
        visit->weighted = true;
        gain_weight(tourist);
    }
    settle(tourist, index);
}

static void spawn(Tourist *tourist, int wave) {
    if (tourist->tour.spawned[wave])
        return;
    tourist->tour.spawned[wave] = true;
    for (int link = tourist->names[wave].in_wave; link;
         link = tourist->links[link - 1].next_in_wave) {
        Visit *visit = &tourist->tour.visits[link - 1];
        visit->present =
            tourist->level->objects.items[link - 1].from_difficulty <= tourist->difficulty;
        if (visit->reached)
            touch(tourist, link - 1);
    }
    check_dead(tourist, wave);
}

static void fire(Tourist *tourist, int index) {
    const Trigger *trigger = &tourist->level->triggers.items[index];
    tourist->tour.fired[index] = true;
    for (int i = 0; i < trigger->action_count; i++) {
        const Action *action = &tourist->level->actions.items[trigger->first_action + i];
        if (action->verb == DO_SPAWN)
            spawn(tourist, action->name);
        else if (action->verb == DO_OPEN)
            open_named(tourist, action->name);
    }
}

static void roam(Tourist *tourist) {
    for (;;) {
        while (tourist->due.count > 0)
            fire(tourist, tourist->due.items[--tourist->due.count]);
        const int met = space_flood(tourist->space);
        if (met < 0)
            return;
        touch(tourist, met);
    }
}

static bool has_clear_shot(Tourist *tourist, const Shape *target) {
    const float range = tourist->defs->weapons[0].range + target->half.x;
    const Vec2 from = target->center;
    tourist->rays++;
    if (!space_flooded_within(tourist->space, aabb_grown(aabb_of_point(from), range)))
        return false;
    const WallFilter filter = {tourist->auditor->walls, BLOCKS_SHOTS, tourist->absent};
    for (int i = 0; i < RAYS; i++, tourist->rays++) {
        const float angle = (float)(i * RAY_STRIDE % RAYS) + RAY_OFFSET;
        Vec2 to = vec2_add_scaled(from, angle_vector(angle), range);
        Hit hit;
        if (walls_raycast(&filter, from, to, &hit) >= 0)
            to = vec2_lerp(from, to, hit.t);
        if (space_flooded_along(tourist->space, from, to))
            return true;
    }
    return false;
}

static bool is_awaited(const Tourist *tourist, int name) {
    return name != NO_NAME && tourist->names[name].awaited;
}

// Shoots what cannot be touched: while the way may still open, only what a trigger waits for.
static bool shoot(Tourist *tourist, bool for_goal) {
    bool any = false;
    tourist->rays += tourist->level->objects.count / 64;
    for (int i = 0; i < tourist->level->objects.count && tourist->rays < RAY_BUDGET; i++) {
        const LevelObject *object = &tourist->level->objects.items[i];
        Visit *visit = &tourist->tour.visits[i];
        if (!visit->present || visit->reached || !object_can_die(tourist->defs, object))
            continue;
        const bool wanted =
            for_goal ? object_must_die(tourist->level, tourist->defs, object)
                     : is_awaited(tourist, object->name) || is_awaited(tourist, object->wave);
        if (wanted && has_clear_shot(tourist, &object->shape)) {
            any = visit->reached = true;
            settle(tourist, i);
            roam(tourist);
        } else if (wanted && for_goal) {
            visit->sheltered = true;
        }
    }
    return any;
}

static void find_weighted_plates(Tourist *tourist) {
    const Level *level = tourist->level;
    LIST(Shape) shapes = {0};
    LIST(int) plates = {0};
    for (int i = 0; i < level->objects.count; i++) {
        if (object_has_role(tourist->defs, &level->objects.items[i], ROLE_PLATE)) {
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
        if (tourist->tour.visits[i].present &&
            (is_weight(tourist->defs, object) || object->class == OBJECT_ENEMY) &&
            grid_query(grid, middle, &under, 1) == 1)
            tourist->tour.visits[i].weighted = tourist->tour.visits[plates.items[under]].weighted =
                true;
    }
    grid_free(grid);
    free(shapes.items);
    free(plates.items);
}

static void link_objects(Tourist *tourist) {
    const Level *level = tourist->level;
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        const bool included = object->from_difficulty <= tourist->difficulty;
        tourist->tour.visits[i].present = included && object->wave == NO_NAME;
        tourist->absent[level->walls.count + i] = !included;
        if (object->name != NO_NAME)
            push_front(&tourist->names[object->name].named, &tourist->links[i].next_named, i);
        if (object->wave != NO_NAME)
            push_front(&tourist->names[object->wave].in_wave, &tourist->links[i].next_in_wave, i);
        if (included)
            count_alive(tourist, object, 1);
    }
    find_weighted_plates(tourist);
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *plate = &level->objects.items[i];
        if (plate->opens == NO_NAME || !tourist->tour.visits[i].present)
            continue;
        tourist->names[plate->opens].plates_up++;
        tourist->names[plate->opens].weights_needed +=
            plate->hold && !tourist->tour.visits[i].weighted;
    }
}

static void link_triggers(Tourist *tourist) {
    for (int i = 0; i < tourist->level->triggers.count; i++) {
        const Trigger *trigger = &tourist->level->triggers.items[i];
        if (trigger->name == NO_NAME) {
            LIST_PUSH(&tourist->due, i);
            continue;
        }
        push_front(&tourist->names[trigger->name].triggers, &tourist->next_trigger[i], i);
        tourist->names[trigger->name].awaited |= trigger->when == WHEN_DEAD;
    }
    for (int i = 0; i < tourist->level->names.count; i++)
        check_dead(tourist, i);
}

// Equal circles cross everywhere, which would cut the space very fine.
static bool same_wall(const Wall *a, const Wall *b) {
    return a->layers == b->layers && (a->layers & BLOCKS_FOREVER) &&
           a->shape.type == b->shape.type &&
           vec2_is_zero(vec2_sub(a->shape.center, b->shape.center)) &&
           vec2_is_zero(vec2_sub(a->shape.half, b->shape.half));
}

static void create_space(Tourist *tourist) {
    const Level *level = tourist->level;
    LIST(Blocker) blockers = {0};
    for (int i = 0; i < level->walls.count + level->objects.count; i++) {
        const Wall *wall = &tourist->auditor->wall_list[i];
        const int index = i - level->walls.count;
        const bool door =
            index >= 0 && object_is_barrier(tourist->defs, &level->objects.items[index]);
        const bool repeated =
            !door && index > 0 && !tourist->absent[i - 1] && same_wall(wall, wall - 1);
        if ((wall->layers & BLOCKS_WALKERS) && !tourist->absent[i] && !repeated)
            LIST_PUSH(&blockers, (Blocker){zone_around(&wall->shape, SHIP_HALF - HAIR),
                                           door ? index : NO_DOOR});
    }
    const Aabb bounds = {{0, 0}, {(float)level->width * TILE, (float)level->height * TILE}};
    tourist->space = space_create(bounds, blockers.items, blockers.count, level->objects.count);
    free(blockers.items);
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        const bool by_centre = object->class == OBJECT_AREA || object->class == OBJECT_EXIT;
        const float half = by_centre ? 0 : SHIP_HALF;
        const bool door = object_is_barrier(tourist->defs, object);
        if (object->class != OBJECT_WALL && object->class <= OBJECT_AREA)
            space_watch(tourist->space,
                        zone_around(&object->shape, door ? half + TOUCH : half - TOUCH), i);
    }
    space_enter(tourist->space, aabb_grown((Aabb){level->start, level->start}, TOUCH));
}

Tour tour_take(const Auditor *auditor, Difficulty difficulty) {
    const Level *level = auditor->level;
    const int objects = level->objects.count;
    Tourist tourist = {.auditor = auditor,
                       .level = level,
                       .defs = auditor->defs,
                       .difficulty = difficulty,
                       .tour = {.visits = NEW_ARRAY(Visit, objects),
                                .fired = NEW_ARRAY(bool, level->triggers.count),
                                .spawned = NEW_ARRAY(bool, level->names.count)},
                       .absent = NEW_ARRAY(bool, level->walls.count + objects),
                       .names = NEW_ARRAY(NameState, level->names.count),
                       .links = NEW_ARRAY(ObjectLinks, objects),
                       .next_trigger = NEW_ARRAY(int, level->triggers.count),
                       .waiting = NEW_ARRAY(int, objects + 1)};
    link_objects(&tourist);
    link_triggers(&tourist);
    create_space(&tourist);
    for (int i = 0; i < objects; i++)
        if (auditor->misplaced[i] ||
            (tourist.tour.visits[i].weighted &&
             object_has_role(auditor->defs, &level->objects.items[i], ROLE_PLATE)))
            touch(&tourist, i);
    roam(&tourist);
    while (shoot(&tourist, false)) {
    }
    tourist.tour.abandoned = tourist.rays >= RAY_BUDGET || space_overwhelmed(tourist.space);
    tourist.rays = 0;
    shoot(&tourist, true);
    tourist.tour.cut_short = tourist.rays >= RAY_BUDGET;

    space_free(tourist.space);
    free(tourist.absent);
    free(tourist.names);
    free(tourist.links);
    free(tourist.next_trigger);
    free(tourist.due.items);
    free(tourist.waiting);
    return tourist.tour;
}

void tour_free(Tour *tour) {
    free(tour->visits);
    free(tour->fired);
    free(tour->spawned);
}
