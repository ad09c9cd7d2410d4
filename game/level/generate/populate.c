// Places the enemies. Each encounter buys a few kinds from a budget that grows with depth, and puts
// them on opposite spots. This file also writes the gates and triggers of the arenas.
#include "level/generate/plan.h"

typedef enum { JOB_RUSH, JOB_SHOOT, JOB_SPECIAL, JOB_POST, JOB_COUNT } EnemyJob;

typedef struct {
    const char *name;
    EnemyJob job;
    int cost;
    int pack; // how many enemies that cost buys
    int from_depth;
    StockTheme home; // where it is most common
    bool large;      // wider than a tile
} RosterEntry;

static const RosterEntry ROSTER[] = {
    {"chaser", JOB_RUSH, 2, 1, 1, THEME_DOCK, false},
    {"swarmer", JOB_RUSH, 2, 4, 2, THEME_REACTOR, false},
    {"splitter", JOB_RUSH, 4, 1, 4, THEME_CRYO, true},
    {"charger", JOB_RUSH, 5, 1, 6, THEME_FOUNDRY, false},
    {"gunner", JOB_SHOOT, 3, 1, 1, THEME_DOCK, false},
    {"drone", JOB_SHOOT, 3, 1, 3, THEME_REACTOR, false},
    {"mortar", JOB_SHOOT, 5, 1, 7, THEME_FOUNDRY, false},
    {"sniper", JOB_SHOOT, 4, 1, 9, THEME_CRYO, false},
    {"shielder", JOB_SPECIAL, 4, 1, 3, THEME_DOCK, true},
    {"miner", JOB_SPECIAL, 4, 1, 6, THEME_FOUNDRY, false},
    {"dozer", JOB_SPECIAL, 9, 1, 8, THEME_FOUNDRY, true},
    {"warden", JOB_SPECIAL, 6, 1, 12, THEME_REACTOR, false},
    {"turret", JOB_POST, 4, 1, 1, THEME_DOCK, false},
    {"hive", JOB_POST, 8, 1, 8, THEME_CRYO, true},
};

enum {
    HOME_WEIGHT = 3,
    BASE_BUDGET = 9,
    MAX_BUDGET = 120,
    MIN_RESERVE = 6,
    LATER_WAVE_PERCENT = 25, // more for each wave than for an arena's first
    THIRD_WAVE_DEPTH = 6,
    POST_PERCENT = 55,
    SPECIAL_PERCENT = 50,
};

typedef struct {
    LevelPlan *plan;
    const char *wave; // NULL for a hall's sleeping guards
    int budget;
    Spots spots, posts;
    int pair; // the next of `spots`
} Encounter;

static int enemy_weight(const Encounter *encounter, const RosterEntry *enemy, EnemyJob job,
                        int limit) {
    const LevelPlan *plan = encounter->plan;
    // Only a wave can bring several to one spot.
    if (enemy->job != job || enemy->from_depth > plan->depth || enemy->cost > limit ||
        (enemy->pack > 1 && !encounter->wave))
        return 0;
    return enemy->home == plan->theme ? HOME_WEIGHT : 1;
}

// A weighted random pick. NULL when no enemy with that job costs `limit` or less.
static const RosterEntry *pick_enemy(Encounter *encounter, EnemyJob job, int limit) {
    const RosterEntry *drawn = NULL;
    int total = 0;
    for (int i = 0; i < COUNT_OF(ROSTER); i++) {
        const int weight = enemy_weight(encounter, &ROSTER[i], job, limit);
        total += weight;
        if (weight > 0 && rng_int(&encounter->plan->rng, 1, total) <= weight)
            drawn = &ROSTER[i];
    }
    return drawn;
}

static bool has_clearance(const LevelPlan *plan, Spot spot) {
    for (int y = -1; y <= 1; y++)
        for (int x = -1; x <= 1; x++)
            if (*plan_tile(plan, (Spot){spot.x + x, spot.y + y}) != CELL_FLOOR)
                return false;
    return true;
}

static void place_enemies(Encounter *encounter, const RosterEntry *enemy, Spot spot, int packs) {
    LevelPlan *plan = encounter->plan;
    if (packs == 0 || (enemy->large && !has_clearance(plan, spot)))
        return;
    const int count = packs * enemy->pack;
    const Vec2 at = spot_center(spot), no_size = {0};
    if (!encounter->wave)
        plan_object(plan, enemy->name, at, no_size, " asleep=true");
    else if (count == 1)
        plan_object(plan, enemy->name, at, no_size, " wave=%s", encounter->wave);
    else
        plan_object(plan, enemy->name, at, no_size, " wave=%s count=%d", encounter->wave, count);
    encounter->budget -= packs * enemy->cost;
    plan->spent += packs * enemy->cost;
}

// Spends up to `share` on one kind, at the next pair of opposite spots.
static void place_pair(Encounter *encounter, EnemyJob job, int share) {
    const RosterEntry *enemy = pick_enemy(encounter, job, min_int(share, encounter->budget));
    if (!enemy)
        return;
    const int pairs = encounter->spots.count / 2, pair = encounter->pair++ % pairs;
    const int afforded = min_int(share, encounter->budget) / enemy->cost;
    const int packs = encounter->wave && job != JOB_SPECIAL ? afforded : min_int(afforded, 2);
    place_enemies(encounter, enemy, encounter->spots.items[pair], (packs + 1) / 2);
    place_enemies(encounter, enemy, encounter->spots.items[encounter->spots.count - 1 - pair],
                  packs / 2);
}

static void place_posts(Encounter *encounter) {
    const Spots *posts = &encounter->posts;
    const RosterEntry *enemy = pick_enemy(encounter, JOB_POST, encounter->budget * 2 / 3);
    if (!enemy || posts->count == 0)
        return;
    const bool both = posts->count > 1 && 2 * enemy->cost <= encounter->budget * 2 / 3;
    place_enemies(encounter, enemy, posts->items[0], 1);
    place_enemies(encounter, enemy, posts->items[posts->count - 1], both);
}

// Returns what is left of the budget.
static int add_encounter(LevelPlan *plan, const PlanRoom *room, const char *wave, int budget) {
    Encounter encounter = {
        plan, wave, budget, room_spots(room, CELL_ENEMY), room_spots(room, CELL_POST), 0};
    const int pairs = encounter.spots.count / 2;
    const int first = encounter.pair = rng_int(&plan->rng, 0, pairs - 1);
    if (plan_roll(plan, POST_PERCENT))
        place_posts(&encounter);
    if (plan_roll(plan, SPECIAL_PERCENT))
        place_pair(&encounter, JOB_SPECIAL, budget / 3);
    place_pair(&encounter, JOB_SHOOT, max_int(encounter.budget * 2 / 5, 3));
    // The rest of the budget buys rushers, in two groups if there are enough spots.
    if (pairs - (encounter.pair - first) > 1)
        place_pair(&encounter, JOB_RUSH, encounter.budget / 2);
    if (encounter.pair - first < pairs)
        place_pair(&encounter, JOB_RUSH, encounter.budget);
    return encounter.budget;
}

// The trigger area stops a quarter of a tile short of the walls.
static void add_area(LevelPlan *plan, int index) {
    const PlanRoom *room = &plan->rooms[index];
    const Vec2 size = {(float)(2 * room->half.x) + 0.5f, (float)(2 * room->half.y) + 0.5f};
    plan_object(plan, "area", spot_center(room->center), size, " name=room%d", index + 1);
}

// Each gate is set back a little from the area, so that a ship which has entered is clear of it.
static void add_gates(LevelPlan *plan, int room, const char *name) {
    for (int i = 0; i < plan->link_count; i++) {
        const RoomLink *link = &plan->links[i];
        if (link->from != room && link->to != room)
            continue;
        const Corridor corridor = plan_corridor(plan, link, room);
        const Vec2 step = vec2((float)corridor.step.x, (float)corridor.step.y);
        const Vec2 size = step.x != 0 ? vec2(1, CORRIDOR_WIDTH) : vec2(CORRIDOR_WIDTH, 1);
        const bool to_exit = plan->rooms[link->to].role == ROOM_EXIT;
        plan_object(plan, "gate", vec2_add_scaled(spot_center(corridor.mouth), step, 0.25f), size,
                    " name=%s_gates%s", name, to_exit ? "" : " open=true");
    }
}

static void populate_arena(LevelPlan *plan, int index, int budget) {
    const PlanRoom *room = &plan->rooms[index];
    char name[NAME_SIZE / 2], wave[NAME_SIZE];
    snprintf(name, sizeof name, "room%d", index + 1);
    add_area(plan, index);
    add_gates(plan, index, name);

    const int waves = 2 + (room->last && plan->depth >= THIRD_WAVE_DEPTH);
    text_format(&plan->triggers, "\n// Room %d stays shut for %d waves.\n", index + 1, waves);
    text_format(&plan->triggers, "on enter %s: close %s_gates, ", name, name);
    for (int i = 0; i < waves; i++) {
        snprintf(wave, sizeof wave, "%s_wave%d", name, i + 1);
        add_encounter(plan, room, wave, budget + budget * i * LATER_WAVE_PERCENT / 100);
        text_format(&plan->triggers, "spawn %s\non dead %s: ", wave, wave);
    }
    text_format(&plan->triggers, "open %s_gates, spawn %s_reward\n", name, name);
    const Spots prizes = room_spots(room, CELL_PRIZE);
    plan_object(plan, room->last ? "health" : "ammo", spot_center(prizes.items[0]), vec2(0, 0),
                " wave=%s_reward", name);
}

// Budget that the guards had no spots for buys a later wave. In a vault it comes when the key is
// taken, and in a hall a while after the ships enter.
static void populate_guards(LevelPlan *plan, int index, int budget) {
    const PlanRoom *room = &plan->rooms[index];
    const bool vault = room->role == ROOM_VAULT;
    const int reserve = add_encounter(plan, room, NULL, budget) + (vault ? budget / 2 : 0);
    if (reserve < MIN_RESERVE)
        return;
    char wave[NAME_SIZE];
    snprintf(wave, sizeof wave, "room%d_reserve", index + 1);
    add_encounter(plan, room, wave, reserve);
    text_format(&plan->triggers, "\n// Room %d calls for help.\n", index + 1);
    if (vault) {
        text_format(&plan->triggers, "on taken room%d_key: spawn %s\n", index + 1, wave);
    } else {
        add_area(plan, index);
        text_format(&plan->triggers, "on enter room%d after 3: spawn %s\n", index + 1, wave);
    }
}

void plan_populate_room(LevelPlan *plan, int index) {
    const PlanRoom *room = &plan->rooms[index];
    const int budget = min_int(BASE_BUDGET + 2 * plan->depth, MAX_BUDGET);
    if (room->role == ROOM_ARENA)
        populate_arena(plan, index, budget);
    else if (room->role == ROOM_HALL || room->role == ROOM_VAULT)
        populate_guards(plan, index, budget);
}
