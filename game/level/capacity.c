#include "level/capacity.h"

#include "level/objects.h"

const int STOCK_LIMITS[STOCK_COUNT] = {
    [STOCK_ENEMIES] = 32768,        [STOCK_OBSTACLES] = 32768,  [STOCK_PICKUPS] = 131072,
    [STOCK_HAZARDS] = 65536,        [STOCK_PROJECTILES] = 4096, [STOCK_PLAYER_BULLETS] = 65536,
    [STOCK_ENEMY_BULLETS] = 262144,
};

// Every list has this much room beyond the level's own objects. It covers what the count leaves
// out, such as bullets that outlive their enemy. Release 1.0's keyframes need it, so it never
// falls.
static const int SPARE[STOCK_COUNT] = {
    [STOCK_ENEMIES] = 768,         [STOCK_OBSTACLES] = 192,  [STOCK_PICKUPS] = 384,
    [STOCK_HAZARDS] = 128,         [STOCK_PROJECTILES] = 64, [STOCK_PLAYER_BULLETS] = 4096,
    [STOCK_ENEMY_BULLETS] = 24576,
};

// The most enemy slots that are kept for each priority, on top of the limit.
static const int KEPT_ENEMIES[PRIORITY_COUNT] = {[PRIORITY_NEEDED] = 4096, [PRIORITY_BOSS] = 256};

// Under a goal that asks for every enemy, an endless wave must not crowd out the rest of them.
Priority object_priority(const Level *level, const Defs *defs, const LevelObject *object,
                         const WavePlan *plans) {
    if (object->class != OBJECT_ENEMY)
        return PRIORITY_NEEDED;
    if (defs->enemies[object->kind].boss)
        return PRIORITY_BOSS;
    const WavePlan wave = object->wave == NO_NAME ? (WavePlan){0} : plans[object->wave];
    const bool watched = wave.watched || (object->name != NO_NAME && plans[object->name].watched);
    const bool awaited = watched || object_must_die(level, defs, object);
    return awaited && (object->target || !wave.endless) ? PRIORITY_NEEDED : PRIORITY_LOW;
}

static int at_most(double amount, int limit) {
    return amount < limit ? (int)amount : limit;
}

static bool has_boss_among_children(const Defs *defs, int kind) {
    const EnemyOutput *output = &defs->enemies[kind].output;
    KindSet descendants = {0};
    for (int i = 0; i < output->child_kinds; i++)
        kind_set_add_family(&descendants, defs, output->children[i].kind);
    for (int other = 0; other < defs->enemy_count && output->child_kinds > 0; other++)
        if (descendants.has[other] && defs->enemies[other].boss)
            return true;
    return false;
}

typedef struct {
    Demand demand;
    int objects[STOCK_COUNT];
    double enemies[PRIORITY_COUNT];
} Tally;

static void add_demand(Tally *tally, Demand demand) {
    for (Stock stock = 0; stock < STOCK_COUNT; stock++)
        tally->demand.amounts[stock] += demand.amounts[stock];
}

static Tally tally_objects(const Level *level, const Defs *defs, Conditions conditions) {
    Tally tally = {0};
    WavePlan *plans = wave_plans(level, conditions.horizon);
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        const Demand demand = demand_of_object(defs, object, plans, conditions);
        add_demand(&tally, demand);
        tally.objects[STOCK_ENEMIES] += object->class == OBJECT_ENEMY;
        tally.objects[STOCK_OBSTACLES] += object->class == OBJECT_OBSTACLE;
        tally.objects[STOCK_PICKUPS] += object->class == OBJECT_PICKUP;
        if (object->class != OBJECT_ENEMY)
            continue;
        const Priority priority = has_boss_among_children(defs, object->kind)
                                      ? PRIORITY_BOSS
                                      : object_priority(level, defs, object, plans);
        tally.enemies[priority] += demand.amounts[STOCK_ENEMIES];
    }
    free(plans);
    return tally;
}

Capacities level_capacities(const Level *level, const Defs *defs, Conditions conditions) {
    Tally tally = tally_objects(level, defs, conditions);
    for (int i = 0; conditions.builds && i < conditions.players; i++)
        add_demand(&tally, demand_of_ship(defs, conditions.builds[i]));

    Capacities capacities = {0};
    for (Stock stock = 0; stock < STOCK_COUNT; stock++) {
        const int demand = at_most(tally.demand.amounts[stock], STOCK_LIMITS[stock]);
        Capacity *capacity = &capacities.of[stock];
        capacity->total =
            min_int(max_int(demand, tally.objects[stock]) + SPARE[stock], STOCK_LIMITS[stock]);
        if (stock != STOCK_ENEMIES) // each of these objects is in the world at most once
            capacity->withheld[PRIORITY_LOW] = tally.objects[stock];
    }

    Capacity *enemies = &capacities.of[STOCK_ENEMIES];
    for (Priority priority = PRIORITY_NEEDED; priority < PRIORITY_COUNT; priority++) {
        const int kept = at_most(tally.enemies[priority], KEPT_ENEMIES[priority]);
        enemies->total += kept;
        for (Priority lower = 0; lower < priority; lower++)
            enemies->withheld[lower] += kept;
    }
    return capacities;
}
