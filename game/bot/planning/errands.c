#include "bot/planning/errands.h"

#include "bot/combat/target.h"
#include "bot/fixtures.h"
#include "sim/query.h"

#define ATTACK_REACH (1.25f * TILE)
#define TOUCH_REACH (SHIP_HALF + CELL_SIZE / 2) // the last of the way is flown without a route
#define ESCORT_DISTANCE (2.5f * TILE)
#define LEASH (8 * TILE) // how far a ship strays from its leader

enum { STEP = (int)TILE, SKIRMISH_RANGE = 11 * STEP };

typedef struct {
    Errands *errands;
    const Situation *now;
    const World *world;
    const Player *leader; // NULL for the leader itself
} Survey;

static void add(const Survey *survey, Errand errand) {
    if (survey->leader) { // a follower leaves the level's puzzles alone, and stays close
        const Vec2 leader = survey->leader->body.shape.center;
        const bool local = vec2_distance(errand.place.center, leader) < LEASH + 3 * TILE;
        if (!local || !(errand_is_attack(&errand) || errand.within > 0))
            return;
        errand.reluctance = min_int(errand.reluctance, TIER_GOAL);
        errand.within = errand.within > 0 ? errand.within : SKIRMISH_RANGE;
    }
    LIST_PUSH(survey->errands, errand);
}

// True when a trigger that has yet to fire waits for a subject of this sort and name.
static bool is_awaited(const World *world, NameSort subject, int name) {
    for (int i = 0; name != NO_NAME && i < world->level->triggers.count; i++) {
        const Trigger *trigger = &world->level->triggers.items[i];
        if (trigger_traits(trigger)->subject == subject && trigger->name == name &&
            world->triggers[i].fired == 0 && world->triggers[i].countdown == 0)
            return true;
    }
    return false;
}

static bool is_wanted_dead(const World *world, int object) {
    const LevelObject *placed = world_object(world, object);
    return is_awaited(world, NAMES_MORTALS, placed->name) ||
           is_awaited(world, NAMES_MORTALS, placed->wave);
}

// While a clock runs there is nothing to solve.
static bool is_holding_out(const World *world) {
    return world_ticks_left(world) > 0;
}

static void add_places(const Survey *survey) {
    const World *world = survey->world;
    for (int i = 0; i < world->level->objects.count; i++) {
        const LevelObject *object = &world->level->objects.items[i];
        Errand errand = {.type = ERRAND_ENTER, .slot = i, .place = object->shape, .reach = 0};
        if (object->class == OBJECT_EXIT && world->progress.exit_open) {
            errand.reach = SHIP_HALF - 2;
            add(survey, errand);
        } else if (object->class == OBJECT_AREA && !is_holding_out(world) &&
                   is_awaited(world, NAMES_AREAS, object->name)) {
            errand.reach = CELL_SIZE / 2;
            errand.reluctance = TIER_LEVER + 20 * STEP;
            add(survey, errand);
        }
    }
}

static float ammo_share(const Situation *now, int slot) {
    const int kind = now->ship->weapons[slot];
    const int full = kind == NO_KIND ? 0 : now->world->defs->weapons[kind].ammo;
    return full > 0 ? (float)now->ship->ammo[slot] / (float)full : -1;
}

static bool is_neediest(const Situation *now) {
    for (int player = 0; player < now->world->setup.player_count; player++) {
        const Player *other = &now->world->players[player];
        if (player_is_up(other) && other->hp < now->ship->hp)
            return false;
    }
    return true;
}

// How far out of its way the ship goes for a pickup.
static int pickup_worth(const Situation *now, const Pickup *pickup) {
    const int missing = now->ship->max_hp - now->ship->hp;
    const float first = ammo_share(now, 0), second = ammo_share(now, 1);
    switch (pickup->kind) {
    case PICKUP_HEALTH:
        return missing > 0 && is_neediest(now) ? (5 + 5 * missing) * STEP : 0;
    case PICKUP_AMMO:
        return (first >= 0 && first < 0.6f) || (second >= 0 && second < 0.6f) ? 9 * STEP : 0;
    case PICKUP_WEAPON: // with two to spend already, it keeps what it has
        return max_float(first, second) < 0.3f   ? 14 * STEP
               : first < 0 && second > 0.8f      ? 0
               : min_float(first, second) < 0.3f ? 8 * STEP
                                                 : 0;
    case PICKUP_SCRAP:
        return now->sight->mover_count == 0 && !now->core ? 5 * STEP : 0;
    default:
        return 0;
    }
}

static bool lies_under_a_press(const Situation *now, Vec2 position) {
    for (int i = 0; i < now->sight->press_count; i++) {
        const Shape lane = press_lane(&now->sight->presses[i]);
        if (shape_contains(&lane, position))
            return true;
    }
    return false;
}

static void add_pickups(const Survey *survey) {
    const World *world = survey->world;
    for (int slot = 0; slot < world->pickups.count; slot++) {
        const Pickup *pickup = &world->pickups.items[slot];
        if (!pickup->alive)
            continue;
        Errand errand = {
            .type = ERRAND_TAKE, .slot = slot, .place = pickup->body.shape, .reach = TOUCH_REACH};
        if (pickup->kind == PICKUP_KEY) {
            add(survey, errand);
        } else if (is_awaited(world, NAMES_PICKUPS, world_object(world, pickup->object)->name)) {
            errand.reluctance = TIER_LEVER;
            add(survey, errand);
        }
        errand.within = pickup_worth(survey->now, pickup);
        errand.reluctance = -errand.within * 2 / 3;
        if (errand.within > 0 && !lies_under_a_press(survey->now, errand.place.center))
            add(survey, errand);
    }
}

static void add_plate(const Survey *survey, Errand errand, const Obstacle *plate) {
    const World *world = survey->world;
    const bool holds = fixture_needs_weight(world, plate);
    if (is_holding_out(world) || (holds ? fixture_is_weighted(world, plate) : plate->active))
        return;
    const int name = world_object(world, plate->object)->name;
    const bool untried = is_awaited(world, NAMES_PLATES, name);
    errand.type = ERRAND_PRESS;
    errand.reach = TOUCH_REACH;
    errand.reluctance = !holds || untried ? TIER_LEVER + 10 * STEP : TIER_IDLE;
    if (!plate->active)
        add(survey, errand);
    if (holds) {
        errand.type = ERRAND_HAUL;
        errand.reluctance = TIER_LEVER + 15 * STEP;
        add(survey, errand);
    }
}

static void add_obstacles(const Survey *survey) {
    const World *world = survey->world;
    for (int slot = 0; slot < world->obstacles.count; slot++) {
        const Obstacle *obstacle = &world->obstacles.items[slot];
        if (!obstacle->alive)
            continue;
        const FixtureTraits *traits = obstacle_traits(world, obstacle);
        Errand errand = {
            ERRAND_BREAK, slot, obstacle->generation, obstacle->body.shape, ATTACK_REACH,
            TIER_GOAL,    0};
        if (traits->contact == CONTACT_PRESSED) {
            add_plate(survey, errand, obstacle);
        } else if (traits->objective == OBJECTIVE_DEFEND) {
            errand.type = ERRAND_GUARD;
            errand.reach = 2 * TILE;
            errand.reluctance = TIER_IDLE + 100 * STEP;
            add(survey, errand);
        } else if (traits->objective == OBJECTIVE_DESTROY && world->level->goal == GOAL_DESTROY) {
            add(survey, errand);
        } else if (fixture_is_expendable(world, obstacle) &&
                   (traits->objective == OBJECTIVE_DESTROY ||
                    is_wanted_dead(world, obstacle->object))) {
            errand.reluctance = TIER_LEVER;
            add(survey, errand);
        }
    }
}

// Where there are cores, an enemy matters by how near it is to one.
static int distance_to_core(const Errands *errands, int count, Vec2 position) {
    float nearest = INFINITY;
    for (int i = 0; i < count; i++)
        if (errands->items[i].type == ERRAND_GUARD)
            nearest = min_float(nearest, vec2_distance(errands->items[i].place.center, position));
    return nearest < INFINITY ? round_int(nearest) : 0;
}

static void add_enemies(const Survey *survey, bool hurry) {
    const World *world = survey->world;
    const int others = world->level->goal == GOAL_DEFEND ? survey->errands->count : 0;
    for (int slot = 0; slot < world->enemies.count; slot++) {
        const Enemy *enemy = &world->enemies.items[slot];
        if (!enemy_is_present(enemy))
            continue;
        const bool practice = enemy_def(world, enemy)->practice;
        const int liking = round_int(target_priority(world, enemy)) -
                           (enemy->warded ? 8 * STEP : 0) -
                           2 * distance_to_core(survey->errands, others, enemy->body.shape.center);
        Errand errand = {ERRAND_HUNT, slot, enemy->generation, enemy->body.shape, ATTACK_REACH,
                         -liking,     0};
        if (enemy_is_required(world, enemy) || (is_holding_out(world) && !practice)) {
            add(survey, errand);
            continue;
        }
        const bool lever = is_wanted_dead(world, enemy->object);
        errand.reluctance = (lever ? TIER_LEVER : TIER_IDLE) - liking;
        if (lever || !practice)
            add(survey, errand);
        errand.reluctance = -liking - 3 * STEP;
        errand.within = SKIRMISH_RANGE;
        if (!hurry && !practice && !enemy->asleep && survey->now->traits->dodges)
            add(survey, errand);
    }
}

static void add_friends(const Survey *survey) {
    const World *world = survey->world;
    for (int player = 0; player < world->setup.player_count; player++) {
        const Player *friend = &world->players[player];
        Errand errand = {.slot = player, .place = shape_circle(friend->body.shape.center, 0)};
        if (!player_is_up(friend) &&
            world_nearest_player(world, errand.place.center) == survey->now->player) {
            errand.type = ERRAND_REVIVE;
            errand.reach = TILE * 0.75f;
            errand.reluctance = -20 * STEP;
            LIST_PUSH(survey->errands, errand);
        } else if (friend == survey->leader) {
            const bool astray = vec2_distance(errand.place.center, survey->now->position) > LEASH;
            errand.type = ERRAND_JOIN;
            errand.reach = ESCORT_DISTANCE + (float)survey->now->player * CELL_SIZE;
            errand.reluctance = astray ? -8 * STEP : 20 * STEP;
            LIST_PUSH(survey->errands, errand);
        }
    }
}

void errands_gather(Errands *errands, const Situation *now, bool hurry) {
    const int leader = now->world->progress.leader;
    const Survey survey = {errands, now, now->world,
                           leader == now->player ? NULL : &now->world->players[leader]};
    errands->count = 0;
    add_places(&survey);
    add_pickups(&survey);
    add_obstacles(&survey);
    add_enemies(&survey, hurry);
    add_friends(&survey);
}

bool errand_stands(const Errand *errand, const Situation *now) {
    const World *world = now->world;
    const int slot = errand->slot;
    switch (errand->type) {
    case ERRAND_ENTER:
        return world->level->objects.items[slot].class == OBJECT_EXIT
                   ? world->progress.exit_open
                   : is_awaited(world, NAMES_AREAS, world->level->objects.items[slot].name);
    case ERRAND_TAKE:
        return world->pickups.items[slot].alive;
    case ERRAND_PRESS:
        return !world->obstacles.items[slot].active;
    case ERRAND_HUNT:
        return world->enemies.items[slot].alive &&
               world->enemies.items[slot].generation == errand->generation;
    case ERRAND_HAUL:
    case ERRAND_BREAK:
    case ERRAND_GUARD:
        return world->obstacles.items[slot].alive &&
               world->obstacles.items[slot].generation == errand->generation;
    case ERRAND_JOIN:
        return world->progress.leader == slot;
    case ERRAND_REVIVE:
        return !player_is_up(&world->players[slot]);
    default:
        return true;
    }
}
