// Warns of the limits of the simulation that a level can reach, with four ships on hard.
#include "level/capacity.h"
#include "level/check/passes.h"

enum {
    // Every endless wave reaches a limit in the end. It is worth a warning if it does so this soon.
    WARNING_MINUTES = 5,
    // The contact rules part this many pairs a body in a tick, which covers a pile of twice as
    // many.
    LARGEST_PILE = 2 * PAIRS_PER_HITBOX,
};

static const Conditions WORST = {.difficulty = DIFFICULTY_HARD,
                                 .players = MAX_PLAYERS,
                                 .horizon = WARNING_MINUTES * 60 * TICKS_PER_SECOND};

static const struct {
    const char *what, *beyond;
} LIMIT_TEXTS[STOCK_COUNT] = {
    [STOCK_ENEMIES] = {"enemies", "waves wait their turn and nothing breeds"},
    [STOCK_OBSTACLES] = {"obstacles", "no more are laid"},
    [STOCK_PICKUPS] = {"pickups", "nothing more is dropped"},
    [STOCK_HAZARDS] = {"beams and shells", "no more are fired"},
    [STOCK_PROJECTILES] = {"waves and discs", "no more are fired"},
    [STOCK_PLAYER_BULLETS] = {"ships' bullets", "no more are fired"},
    [STOCK_ENEMY_BULLETS] = {"enemy bullets", "no more are fired"},
};

// The sum for one list, and what adds most to it.
typedef struct {
    double total, most;
    Place place;
    const char *name;
} Usage;

static void note(Usage *usages, Demand demand, Place place, const char *name) {
    for (Stock stock = 0; stock < STOCK_COUNT; stock++) {
        Usage *usage = &usages[stock];
        const double amount = demand.amounts[stock];
        usage->total += amount;
        if (amount > usage->most)
            *usage = (Usage){usage->total, amount, place, name};
    }
}

// Each weapon counts once, however many of it the level has.
static void note_weapon(const Checker *checker, Usage *usages, bool *noted, int kind, Place place) {
    if (kind == NO_KIND || noted[kind])
        return;
    noted[kind] = true;
    const WeaponDef *weapon = &checker->defs->weapons[kind];
    note(usages, demand_of_weapon(weapon, WORST), place, weapon->name);
}

static void check_lists(Checker *checker) {
    const Level *level = checker->level;
    const HeaderValue *weapons = &checker->blueprint->header[HEADER_WEAPONS];
    Usage usages[STOCK_COUNT] = {0};
    bool noted[MAX_KINDS] = {0};
    for (int i = 0; i < WEAPON_SLOTS; i++)
        note_weapon(checker, usages, noted, level->weapons[i],
                    document_place(checker->document, weapons->line, weapons->column));
    WavePlan *plans = wave_plans(level, WORST.horizon);
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        const Place place = checker_place_of(checker, object);
        note(usages, demand_of_object(checker->defs, object, plans, WORST), place,
             checker_kind_name(checker, object));
        if (object->class == OBJECT_PICKUP && object->kind == PICKUP_WEAPON)
            note_weapon(checker, usages, noted, object->weapon, place);
    }
    free(plans);
    for (Stock stock = 0; stock < STOCK_COUNT; stock++)
        if (usages[stock].total > STOCK_LIMITS[stock])
            checker_report(checker, SEVERITY_WARNING, usages[stock].place,
                           "the level can reach the limit of %d %s at once, and this %s adds most "
                           "to that; at the limit, %s",
                           STOCK_LIMITS[stock], LIMIT_TEXTS[stock].what, usages[stock].name,
                           LIMIT_TEXTS[stock].beyond);
}

// Bodies that appear at the same time within one square of half a tile form a pile.
typedef struct {
    int wave, delay, column, row;
    bool is_enemy;
    const LevelObject *object;
} PileEntry;

static int compare_piles(const PileEntry *a, const PileEntry *b) {
    const int differences[] = {a->is_enemy - b->is_enemy, a->wave - b->wave, a->delay - b->delay,
                               a->column - b->column, a->row - b->row};
    for (int i = 0; i < COUNT_OF(differences); i++)
        if (differences[i] != 0)
            return differences[i];
    return 0;
}

static int compare_entries(const void *first, const void *second) {
    const PileEntry *a = first, *b = second;
    const int order = compare_piles(a, b);
    const int lines = a->object->line - b->object->line;
    return order != 0 ? order : lines != 0 ? lines : a->object->column - b->object->column;
}

// A wave's crates are left out, since each moves aside to a free spot.
static bool can_pile_up(const Defs *defs, const LevelObject *object) {
    const ObstacleDef *obstacle = object_obstacle(defs, object);
    return obstacle ? obstacle->mass > 0 && object->wave == NO_NAME
                    : object->class == OBJECT_ENEMY && defs->enemies[object->kind].mass > 0;
}

static void check_piles(Checker *checker) {
    const Level *level = checker->level;
    PileEntry *entries = NEW_ARRAY(PileEntry, level->objects.count);
    int count = 0;
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        const Vec2 square = vec2_scale(object->shape.center, 2 / TILE);
        if (can_pile_up(checker->defs, object))
            entries[count++] = (PileEntry){object->wave,
                                           object->delay,
                                           round_int(square.x),
                                           round_int(square.y),
                                           object->class == OBJECT_ENEMY,
                                           object};
    }
    qsort(entries, (size_t)count, sizeof *entries, compare_entries);
    for (int first = 0, end = 0; first < count; first = end) {
        while (end < count && compare_piles(&entries[first], &entries[end]) == 0)
            end++;
        if (end - first > LARGEST_PILE)
            checker_report(checker, SEVERITY_WARNING,
                           checker_place_of(checker, entries[first].object),
                           "%d bodies are placed on this spot; the limit of %d contacts a body in "
                           "a tick makes a pile of more than %d take longer to spread",
                           end - first, PAIRS_PER_HITBOX, LARGEST_PILE);
    }
    free(entries);
}

void check_limits(Checker *checker) {
    check_lists(checker);
    check_piles(checker);
}
