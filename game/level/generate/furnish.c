// Places everything but the enemies: the start, the exit, keys, doors, supplies, lights and
// scenery.
#include <stdarg.h>

#include "level/generate/plan.h"

enum { ALCOVE_MIN_LENGTH = 7, BELT_MIN_LENGTH = 6, BELT_PERCENT = 40, SCENERY_PERCENT = 70 };

enum { CRUSHER_DEPTH = 6, CRUSHER_PERCENT = 40 };
enum { SCENERY_KINDS = 3, LAMP_RADIUS = 4 };

static const Vec2 NO_SIZE = {0};

static const char *const LAMP_TINTS[STOCK_THEME_COUNT] = {"8fc4ff", "ff9a3c", "8ff0ff",
                                                          "9dff5c", "e0ff90", "ffe2b0"};
static const char *const KEY_TINTS[KEY_COLOR_COUNT] = {"ffd84d", "ff5a4a", "5a9bff", "5aff8c"};
static const char *const SCENERY[STOCK_THEME_COUNT][SCENERY_KINDS] = {
    {"hatch", "grate", "bay"},
    {"grate", "drain", "fan"},
    {"vent", "drain", "hatch"},
    {"node", "grate", "fan"},
    {"garden_fern", "garden_moss", "garden_lamp"},
    {"slipway_cleat", "slipway_plates", "slipway_weld"},
};

// In the order of their depths.
static const struct {
    const char *name;
    int from_depth;
} WEAPONS[] = {
    {"scatter", 1}, {"repeater", 1}, {"ram", 2},     {"ricochet", 2}, {"flamer", 3},
    {"seeker", 4},  {"rocket", 6},   {"tractor", 7}, {"cannon", 8},   {"rail", 9},
    {"frost", 11},  {"saw", 13},     {"well", 16},
};

const char *plan_pick_weapon(LevelPlan *plan) {
    int count = 0;
    while (count < COUNT_OF(WEAPONS) && WEAPONS[count].from_depth <= plan->depth)
        count++;
    return WEAPONS[rng_int(&plan->rng, 0, count - 1)].name;
}

static void add_pair(Text *out, const char *first, const char *second, Vec2 values) {
    text_add(out, first);
    text_add_number(out, values.x);
    text_add(out, second);
    text_add_number(out, values.y);
}

void plan_object(LevelPlan *plan, const char *kind, Vec2 center, Vec2 size, const char *format,
                 ...) {
    char keys[4 * NAME_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(keys, sizeof keys, format, arguments);
    va_end(arguments);
    text_add(&plan->objects, kind);
    add_pair(&plan->objects, " x=", " y=", center);
    if (!vec2_is_zero(size))
        add_pair(&plan->objects, " w=", " h=", size);
    text_format(&plan->objects, "%s\n", keys);
}

static KeyColor section_color(const LevelPlan *plan, int section) {
    return (KeyColor)((plan->first_color + section) % KEY_COLOR_COUNT);
}

static void add_light(LevelPlan *plan, Vec2 at, int radius, const char *tint) {
    plan_object(plan, "light", at, NO_SIZE, " r=%d tint=%s", radius, tint);
}

static void stock_cache(LevelPlan *plan, Spot middle) {
    plan_object(plan, "weapon", spot_center(middle), NO_SIZE, " type=%s", plan_pick_weapon(plan));
    *plan_tile(plan, (Spot){middle.x - 2, middle.y}) = '+';
    *plan_tile(plan, (Spot){middle.x + 2, middle.y}) = '+';
    for (int y = -1; y <= 1; y += 2)
        for (int x = -1; x <= 1; x += 2)
            *plan_tile(plan, (Spot){middle.x + x, middle.y + y}) = '$';
}

// Four lamps close together would glare, so one larger lamp replaces them.
static void add_lamps(LevelPlan *plan, const PlanRoom *room) {
    const Spots lamps = room_spots(room, CELL_LIGHT);
    const char *tint = LAMP_TINTS[plan->theme];
    const Vec2 middle = spot_center(room->center);
    if (lamps.count == 0)
        add_light(plan, middle, LAMP_RADIUS, tint);
    else if (vec2_distance(spot_center(lamps.items[0]), middle) < LAMP_RADIUS)
        add_light(plan, middle, LAMP_RADIUS * 3 / 2, tint);
    else
        for (int i = 0; i < lamps.count; i++)
            add_light(plan, spot_center(lamps.items[i]), LAMP_RADIUS, tint);
}

static void add_scenery(LevelPlan *plan, const PlanRoom *room) {
    const Spots posts = room_spots(room, CELL_ENEMY);
    if (!plan_roll(plan, SCENERY_PERCENT) || posts.count == 0)
        return;
    // Under the four outermost spots, which mirror each other.
    const char *type = SCENERY[plan->theme][rng_int(&plan->rng, 0, SCENERY_KINDS - 1)];
    const Spot first = posts.items[0];
    for (int i = 0; i < posts.count; i++)
        if (abs(posts.items[i].x - room->center.x) == abs(first.x - room->center.x) &&
            abs(posts.items[i].y - room->center.y) == abs(first.y - room->center.y))
            plan_object(plan, "decor", spot_center(posts.items[i]), NO_SIZE, " type=%s", type);
}

void plan_furnish_room(LevelPlan *plan, int index) {
    const PlanRoom *room = &plan->rooms[index];
    const Spots prizes = room_spots(room, CELL_PRIZE);
    const Spot prize = prizes.items[rng_int(&plan->rng, 0, prizes.count - 1)];
    const Vec2 at = spot_center(prize);
    const KeyColor color = section_color(plan, room->section);
    add_scenery(plan, room);
    add_lamps(plan, room);

    if (room->role == ROOM_START) {
        *plan_tile(plan, prize) = 'P';
        plan_object(plan, "decor", at, NO_SIZE, " type=pad");
    } else if (room->role == ROOM_EXIT) {
        plan_object(plan, "exit", at, vec2(2, 2), "%s", "");
    } else if (room->role == ROOM_CACHE) {
        stock_cache(plan, prize);
    } else if (room->role == ROOM_VAULT) {
        plan_object(plan, "key", at, NO_SIZE, " color=%s name=room%d_key", KEY_COLOR_NAMES[color],
                    index + 1);
        add_light(plan, at, 3, KEY_TINTS[color]);
    } else if (room->role == ROOM_HALL) {
        *plan_tile(plan, prize) = (char)(plan->goal == GOAL_DESTROY ? 'G' : '$');
    }
}

static void add_door(LevelPlan *plan, const RoomLink *link, Corridor corridor) {
    const Vec2 at = vec2_lerp(
        spot_center(corridor.mouth),
        spot_center(spot_moved(corridor.mouth, corridor.step, corridor.length - 1)), 0.5f);
    const KeyColor color = section_color(plan, link->lock);
    plan_object(plan, "door", at,
                corridor.step.x != 0 ? vec2(1, CORRIDOR_WIDTH) : vec2(CORRIDOR_WIDTH, 1),
                " color=%s", KEY_COLOR_NAMES[color]);
    add_light(plan, at, 3, KEY_TINTS[color]);
}

// The middle lane carries ships onward, and the outer two are free for the way back.
static void add_belt(LevelPlan *plan, Corridor corridor) {
    const Spot step = corridor.step;
    const MotifCell belt = step.x > 0   ? CELL_BELT_RIGHT
                           : step.x < 0 ? CELL_BELT_LEFT
                           : step.y > 0 ? CELL_BELT_DOWN
                                        : CELL_BELT_UP;
    for (int i = 2; i < corridor.length - 2; i++)
        *plan_tile(plan, spot_moved(corridor.mouth, step, i)) = (char)belt;
}

// Bays on both sides, every few tiles, with something to shove in each.
static void add_alcoves(LevelPlan *plan, Corridor corridor) {
    enum { PITCH = 5 };
    const Spot side = {corridor.step.y, corridor.step.x};
    const int count = (corridor.length - 2) / PITCH;
    const int first = (corridor.length - 1 - (count - 1) * PITCH) / 2;
    const MotifCell content = plan_roll(plan, 50) ? CELL_CRATE : CELL_BARREL;
    for (int bay = 0; bay < count; bay++) {
        for (int sign = -1; sign <= 1; sign += 2) {
            const Spot middle =
                spot_moved(spot_moved(corridor.mouth, corridor.step, first + bay * PITCH), side,
                           sign * (CORRIDOR_WIDTH / 2 + 1));
            for (int i = -1; i <= 1; i++)
                *plan_tile(plan, spot_moved(middle, corridor.step, i)) =
                    (char)(i == 0 ? content : CELL_FLOOR);
        }
    }
}

static int facing_of(Spot step) {
    return step.x != 0 ? 90 - 90 * step.x : 180 - 90 * step.y;
}

// The crusher sits in a recess half way along, and strikes the wall opposite.
static void add_crusher(LevelPlan *plan, Corridor corridor) {
    const Spot across = {corridor.step.y, corridor.step.x};
    const Spot middle = spot_moved(corridor.mouth, corridor.step, corridor.length / 2);
    const Spot recess = spot_moved(middle, across, -(CORRIDOR_WIDTH / 2 + 1));
    *plan_tile(plan, recess) = CELL_FLOOR;
    plan_object(plan, "crusher", spot_center(recess), NO_SIZE, " facing=%d travel=%d",
                facing_of(across), CORRIDOR_WIDTH);
}

// Paints an arrow before each corridor of the main path, whose rooms are numbered in order.
static void add_arrow(LevelPlan *plan, const RoomLink *link, Corridor corridor) {
    const RoomRole role = plan->rooms[link->to].role;
    if (link->to != link->from + 1 || role == ROOM_VAULT || role == ROOM_CACHE)
        return;
    plan_object(plan, "decor", spot_center(spot_moved(corridor.mouth, corridor.step, -1)), NO_SIZE,
                " type=arrow facing=%d", facing_of(corridor.step));
}

void plan_furnish_corridors(LevelPlan *plan) {
    for (int i = 0; i < plan->link_count; i++) {
        const RoomLink *link = &plan->links[i];
        const Corridor corridor = plan_corridor(plan, link, link->from);
        add_arrow(plan, link, corridor);
        if (link->lock != NO_LOCK) {
            add_door(plan, link, corridor);
            continue;
        }
        if (plan->depth >= CRUSHER_DEPTH && corridor.length >= BELT_MIN_LENGTH &&
            plan_roll(plan, CRUSHER_PERCENT)) {
            add_crusher(plan, corridor);
            continue;
        }
        if (corridor.length >= BELT_MIN_LENGTH && plan_roll(plan, BELT_PERCENT))
            add_belt(plan, corridor);
        if (corridor.length >= ALCOVE_MIN_LENGTH)
            add_alcoves(plan, corridor);
    }
}
