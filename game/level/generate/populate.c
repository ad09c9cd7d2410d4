// Enemies: a squad of a few kinds for each fight, bought from a budget that grows with depth and
// placed in opposite pairs. Also the gates and triggers of the arenas.
#include "level/generate/plan.h"

typedef enum { DUTY_RUSH, DUTY_SHOOT, DUTY_SPECIAL, DUTY_POST, DUTY_COUNT } Duty;

typedef struct {
    const char *name;
    Duty duty;
    int cost;
    int pack; // how many come for that
    int from_depth;
    ThemeId home; // where it is most common
    bool large;   // wider than a tile
} Recruit;

static const Recruit ROSTER[] = {
    {"chaser", DUTY_RUSH, 2, 1, 1, THEME_DOCK, false},
    {"swarmer", DUTY_RUSH, 2, 4, 2, THEME_REACTOR, false},
    {"splitter", DUTY_RUSH, 4, 1, 4, THEME_CRYO, true},
    {"charger", DUTY_RUSH, 5, 1, 6, THEME_FOUNDRY, false},
    {"gunner", DUTY_SHOOT, 3, 1, 1, THEME_DOCK, false},
    {"drone", DUTY_SHOOT, 3, 1, 3, THEME_REACTOR, false},
    {"mortar", DUTY_SHOOT, 5, 1, 7, THEME_FOUNDRY, false},
    {"sniper", DUTY_SHOOT, 4, 1, 9, THEME_CRYO, false},
    {"shielder", DUTY_SPECIAL, 4, 1, 3, THEME_DOCK, true},
    {"miner", DUTY_SPECIAL, 4, 1, 6, THEME_FOUNDRY, false},
    {"dozer", DUTY_SPECIAL, 9, 1, 8, THEME_FOUNDRY, true},
    {"warden", DUTY_SPECIAL, 6, 1, 12, THEME_REACTOR, false},
    {"turret", DUTY_POST, 4, 1, 1, THEME_DOCK, false},
    {"hive", DUTY_POST, 8, 1, 8, THEME_CRYO, true},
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
} Fight;

static int recruit_weight(const Fight *fight, const Recruit *recruit, Duty duty, int limit) {
    const LevelPlan *plan = fight->plan;
    // Only a wave can bring several to one spot.
    if (recruit->duty != duty || recruit->from_depth > plan->depth || recruit->cost > limit ||
        (recruit->pack > 1 && !fight->wave))
        return 0;
    return recruit->home == plan->theme ? HOME_WEIGHT : 1;
}

// NULL when none of that duty is to be had for `limit`.
static const Recruit *draw_recruit(Fight *fight, Duty duty, int limit) {
    const Recruit *drawn = NULL;
    int total = 0;
    for (int i = 0; i < COUNT_OF(ROSTER); i++) {
        const int weight = recruit_weight(fight, &ROSTER[i], duty, limit);
        total += weight;
        if (weight > 0 && rng_int(&fight->plan->rng, 1, total) <= weight)
            drawn = &ROSTER[i];
    }
    return drawn;
}

static bool is_roomy(const LevelPlan *plan, Spot spot) {
    for (int y = -1; y <= 1; y++)
        for (int x = -1; x <= 1; x++)
            if (*plan_tile(plan, (Spot){spot.x + x, spot.y + y}) != CELL_FLOOR)
                return false;
    return true;
}

static void enlist(Fight *fight, const Recruit *recruit, Spot spot, int packs) {
    LevelPlan *plan = fight->plan;
    if (packs == 0 || (recruit->large && !is_roomy(plan, spot)))
        return;
    const int count = packs * recruit->pack;
    const Vec2 at = spot_center(spot), no_size = {0};
    if (!fight->wave)
        plan_object(plan, recruit->name, at, no_size, " asleep=true");
    else if (count == 1)
        plan_object(plan, recruit->name, at, no_size, " wave=%s", fight->wave);
    else
        plan_object(plan, recruit->name, at, no_size, " wave=%s count=%d", fight->wave, count);
    fight->budget -= packs * recruit->cost;
    plan->spent += packs * recruit->cost;
}

// Spends up to `share` on one kind, at the next pair of opposite spots.
static void enlist_pair(Fight *fight, Duty duty, int share) {
    const Recruit *recruit = draw_recruit(fight, duty, min_int(share, fight->budget));
    if (!recruit)
        return;
    const int pairs = fight->spots.count / 2, pair = fight->pair++ % pairs;
    const int afforded = min_int(share, fight->budget) / recruit->cost;
    const int packs = fight->wave && duty != DUTY_SPECIAL ? afforded : min_int(afforded, 2);
    enlist(fight, recruit, fight->spots.items[pair], (packs + 1) / 2);
    enlist(fight, recruit, fight->spots.items[fight->spots.count - 1 - pair], packs / 2);
}

static void enlist_posts(Fight *fight) {
    const Spots *posts = &fight->posts;
    const Recruit *recruit = draw_recruit(fight, DUTY_POST, fight->budget * 2 / 3);
    if (!recruit || posts->count == 0)
        return;
    const bool both = posts->count > 1 && 2 * recruit->cost <= fight->budget * 2 / 3;
    enlist(fight, recruit, posts->items[0], 1);
    enlist(fight, recruit, posts->items[posts->count - 1], both);
}

// Returns what is left of the budget.
static int stage_fight(LevelPlan *plan, const Room *room, const char *wave, int budget) {
    Fight fight = {plan, wave, budget, room_spots(room, CELL_ENEMY), room_spots(room, CELL_POST),
                   0};
    const int pairs = fight.spots.count / 2;
    const int first = fight.pair = rng_int(&plan->rng, 0, pairs - 1);
    if (plan_roll(plan, POST_PERCENT))
        enlist_posts(&fight);
    if (plan_roll(plan, SPECIAL_PERCENT))
        enlist_pair(&fight, DUTY_SPECIAL, budget / 3);
    enlist_pair(&fight, DUTY_SHOOT, max_int(fight.budget * 2 / 5, 3));
    // What is left goes to those that rush in, in two helpings where the spots allow.
    if (pairs - (fight.pair - first) > 1)
        enlist_pair(&fight, DUTY_RUSH, fight.budget / 2);
    if (fight.pair - first < pairs)
        enlist_pair(&fight, DUTY_RUSH, fight.budget);
    return fight.budget;
}

// It stops a quarter of a tile short of the walls.
static void add_area(LevelPlan *plan, int index) {
    const Room *room = &plan->rooms[index];
    const Vec2 size = {(float)(2 * room->half.x) + 0.5f, (float)(2 * room->half.y) + 0.5f};
    plan_object(plan, "area", spot_center(room->center), size, " name=room%d", index + 1);
}

// Each gate is set back a little from the area, so that a ship which has entered is clear of it.
static void add_gates(LevelPlan *plan, int room, const char *name) {
    for (int i = 0; i < plan->link_count; i++) {
        const Link *link = &plan->links[i];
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

static void stage_arena(LevelPlan *plan, int index, int budget) {
    const Room *room = &plan->rooms[index];
    char name[NAME_SIZE / 2], wave[NAME_SIZE];
    snprintf(name, sizeof name, "room%d", index + 1);
    add_area(plan, index);
    add_gates(plan, index, name);

    const int waves = 2 + (room->last && plan->depth >= THIRD_WAVE_DEPTH);
    text_format(&plan->triggers, "\n// Room %d stays shut for %d waves.\n", index + 1, waves);
    text_format(&plan->triggers, "on enter %s: close %s_gates, ", name, name);
    for (int i = 0; i < waves; i++) {
        snprintf(wave, sizeof wave, "%s_wave%d", name, i + 1);
        stage_fight(plan, room, wave, budget + budget * i * LATER_WAVE_PERCENT / 100);
        text_format(&plan->triggers, "spawn %s\non dead %s: ", wave, wave);
    }
    text_format(&plan->triggers, "open %s_gates, spawn %s_reward\n", name, name);
    const Spots prizes = room_spots(room, CELL_PRIZE);
    plan_object(plan, room->last ? "health" : "ammo", spot_center(prizes.items[0]), vec2(0, 0),
                " wave=%s_reward", name);
}

// What there was no spot for among the guards comes later: in a vault when its key is taken, and in
// a hall a while after the ships.
static void stage_guards(LevelPlan *plan, int index, int budget) {
    const Room *room = &plan->rooms[index];
    const bool vault = room->role == ROOM_VAULT;
    const int reserve = stage_fight(plan, room, NULL, budget) + (vault ? budget / 2 : 0);
    if (reserve < MIN_RESERVE)
        return;
    char wave[NAME_SIZE];
    snprintf(wave, sizeof wave, "room%d_reserve", index + 1);
    stage_fight(plan, room, wave, reserve);
    text_format(&plan->triggers, "\n// Room %d calls for help.\n", index + 1);
    if (vault) {
        text_format(&plan->triggers, "on taken room%d_key: spawn %s\n", index + 1, wave);
    } else {
        add_area(plan, index);
        text_format(&plan->triggers, "on enter room%d after 3: spawn %s\n", index + 1, wave);
    }
}

void plan_populate_room(LevelPlan *plan, int index) {
    const Room *room = &plan->rooms[index];
    const int budget = min_int(BASE_BUDGET + 2 * plan->depth, MAX_BUDGET);
    if (room->role == ROOM_ARENA)
        stage_arena(plan, index, budget);
    else if (room->role == ROOM_HALL || room->role == ROOM_VAULT)
        stage_guards(plan, index, budget);
}
