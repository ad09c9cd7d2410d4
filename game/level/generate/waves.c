// Makes up the waves that land on a room's spots. A wave is a few packs in one of several patterns,
// with leaders among them and an escort across the room.
#include <string.h>

#include "level/generate/plan.h"

enum {
    FIRST_PACK = 15, // chasers; a pack gains three for every four levels of depth
    LARGEST_PACK = 32,
    LARGEST_RACK = 60,
    LIGHT_PLATING = 3, // any knock in a break cracks it
    HEAVY_PLATING = 6, // it takes a wall
    THICK_PLATING = 12,
    HEAVY_PLATING_DEPTH = 4,
    THICK_PLATING_DEPTH = 13,
    ARMOURED_ESCORT_DEPTH = 8,
    DROPPED_POST_DEPTH = 7, // from here, a wave may bring a turret
    KEEP_AWAY = 8,          // tiles between where the ships come in and a first wave
    FULL_CROWD_SHARE = 50,  // a kind that comes in smaller numbers is mixed with chasers
    OTHER_CROWD_PERCENT = 35,
    LEADER_PERCENT = 50,
    SLOW_LEADER_PERCENT = 20,
    POST_PERCENT = 60,
    MAX_PACKS = 5,
    MAX_ESCORTS = 4,
    DEPTHS_PER_ESCORT = 8,
    WELCOME_DELAY = 6, // tenths of a second
    TAIL_DELAY = 14,   // tenths of a second
    CHAMPION_HP = 200,
    CHAMPION_GROWTH_PERCENT = 10, // for each level of depth
};

typedef struct {
    int packs;
    int size;    // of each, in hundredths of the depth's pack
    int stagger; // tenths of a second from one to the next
} Pattern;

static const Pattern PATTERNS[] = {
    {2, 110, 16}, // one, and then another
    {2, 110, 3},  // a pincer
    {3, 80, 11},  // a relay
    {5, 50, 4},   // all round the room
    {1, 200, 0},  // a heap
};
// A level's first wave is late, far off and without company, so that the player can look round.
static const Pattern WELCOME = {2, 90, 16};
static const Pattern AMBUSH = {2, 90, 0}, RACK = {1, 280, 0}, GUARD = {2, 60, 15};

typedef struct {
    LevelPlan *plan;
    char name[NAME_SIZE];
    bool asleep;
    int delay; // tenths of a second, for what is added next
} Wave;

static int depth_of(const LevelPlan *plan) {
    return min_int(plan->request.depth, 40);
}

static int pack_size(const LevelPlan *plan) {
    return min_int(FIRST_PACK + (depth_of(plan) - 1) * 3 / 4, LARGEST_PACK);
}

// How many of a wave are left when the next one comes.
static int overlap_of(const LevelPlan *plan) {
    return pack_size(plan) * 4 / 5;
}

// A chance in hundredths that rises with depth.
static bool roll_by_depth(LevelPlan *plan, int first, int most) {
    return plan_roll(plan, min_int(first + 3 * depth_of(plan), most));
}

static void add_group(const Wave *wave, const RosterEntry *enemy, MapCell spot, int size,
                      int plating) {
    const int count = max_int(enemy->least, size * enemy->share / 100);
    Text keys = {0};
    text_format(&keys, " wave=%s", wave->name);
    if (count > 1)
        text_format(&keys, " count=%d together", count);
    if (wave->delay > 0)
        text_format(&keys, " delay=%d.%d", wave->delay / 10, wave->delay % 10);
    if (plating > 0)
        text_format(&keys, " plating=%d", plating);
    plan_object(wave->plan, enemy->name, cell_center(spot), vec2(0, 0), "%s%s", keys.data,
                wave->asleep ? " asleep" : "");
    text_free(&keys);
}

static int pick_plating(LevelPlan *plan) {
    if (!roll_by_depth(plan, 35, 85))
        return 0;
    if (depth_of(plan) >= THICK_PLATING_DEPTH && plan_roll(plan, 40))
        return THICK_PLATING;
    return depth_of(plan) >= HEAVY_PLATING_DEPTH && roll_by_depth(plan, 20, 80) ? HEAVY_PLATING
                                                                                : LIGHT_PLATING;
}

static void add_crowd(const Wave *wave, MapCell spot, int size, bool plain) {
    LevelPlan *plan = wave->plan;
    const RosterEntry *other = plan->cast.by_job[JOB_CROWD];
    if (plain || !other || !plan_roll(plan, OTHER_CROWD_PERCENT)) {
        add_group(wave, plan->cast.chaser, spot, size, pick_plating(plan));
    } else if (other->share >= FULL_CROWD_SHARE) {
        add_group(wave, other, spot, size, 0);
    } else {
        add_group(wave, other, spot, size / 2, 0);
        add_group(wave, plan->cast.chaser, spot, size * 2 / 3, pick_plating(plan));
    }
}

// Deeper down an escort lands in several places, so that no one break silences it.
static void add_escort(const Wave *wave, const MapCell *spots, const RosterEntry *escort) {
    LevelPlan *plan = wave->plan;
    const bool armoured = depth_of(plan) >= ARMOURED_ESCORT_DEPTH && roll_by_depth(plan, 0, 70);
    const int places = min_int(1 + (depth_of(plan) + 2) / DEPTHS_PER_ESCORT, MAX_ESCORTS);
    for (int i = 0; i < places; i++)
        add_group(wave, escort, spots[i], pack_size(plan) * 3 / 4, armoured ? HEAVY_PLATING : 0);
}

// Fills `spots` with some of a room's spots in random order, the far ones first if `away` is given.
static void draw_spots(LevelPlan *plan, int room, const MapCell *away, MapCell *spots, int count) {
    const CellList *own = &plan_room(plan, room)->spots;
    MapCell *all = NEW_ARRAY(MapCell, own->count);
    int far = 0;
    for (int i = 0; i < own->count; i++) {
        const int other = rng_int(&plan->rng, 0, i);
        all[i] = all[other];
        all[other] = plan_cell(plan, room, own->items[i]);
    }
    for (int i = 0; i < own->count; i++)
        if (!away || cell_distance(all[i], *away) >= KEEP_AWAY)
            all[far++] = all[i];
    for (int i = 0; i < count; i++)
        spots[i] = all[i % (far > 0 ? far : own->count)];
    free(all);
}

static MapCell farthest_spot(const LevelPlan *plan, int room, MapCell from) {
    const CellList *spots = &plan_room(plan, room)->spots;
    MapCell farthest = from;
    for (int i = 0; i < spots->count; i++) {
        const MapCell spot = plan_cell(plan, room, spots->items[i]);
        if (cell_distance(spot, from) > cell_distance(farthest, from))
            farthest = spot;
    }
    return farthest;
}

// What comes with the packs.
static void add_company(const Wave *wave, const Pattern *pattern, const MapCell *spots) {
    LevelPlan *plan = wave->plan;
    const EnemyCast *cast = &plan->cast;
    // The leaders come first, so that the pack forms round them.
    const RosterEntry *leader = cast->by_job[JOB_LEADER];
    if (leader && plan_roll(plan, leader->slows ? SLOW_LEADER_PERCENT : LEADER_PERCENT))
        add_group(wave, leader, spots[0], pack_size(plan), 0);
    if (roll_by_depth(plan, 40, 95))
        add_escort(wave, spots + pattern->packs, cast->by_job[JOB_ESCORT]);
    if (cast->second_escort && roll_by_depth(plan, -5, 70))
        add_escort(wave, spots + pattern->packs + 1, cast->second_escort);
    if (cast->rank && roll_by_depth(plan, -10, 60))
        add_group(wave, cast->rank, spots[pattern->packs], pack_size(plan), LIGHT_PLATING);
    if (cast->thorn && pattern != &RACK && roll_by_depth(plan, -10, 60))
        add_group(wave, cast->thorn, spots[0], pack_size(plan), HEAVY_PLATING);
    if (depth_of(plan) >= DROPPED_POST_DEPTH && roll_by_depth(plan, -10, 50))
        add_group(wave, cast->turret, spots[pattern->packs + 2], 0, THICK_PLATING);
}

static void add_pattern(Wave *wave, int room, const Pattern *pattern, const MapCell *away) {
    LevelPlan *plan = wave->plan;
    MapCell spots[MAX_PACKS + 1 + MAX_ESCORTS];
    draw_spots(plan, room, away, spots, COUNT_OF(spots));
    if (pattern == &WELCOME && away) {
        spots[0] = farthest_spot(plan, room, *away);
        wave->delay = WELCOME_DELAY;
    } else {
        add_company(wave, pattern, spots);
    }
    for (int i = 0; i < pattern->packs; i++, wave->delay += pattern->stagger)
        add_crowd(wave, spots[i], min_int(pack_size(plan) * pattern->size / 100, LARGEST_RACK),
                  pattern == &RACK);
    // One break can end a wave that lands at once. Its tail fills the time until the next has
    // landed.
    if (pattern->packs * pattern->stagger < TAIL_DELAY && !wave->asleep) {
        wave->delay = TAIL_DELAY;
        add_crowd(wave, spots[pattern->packs], pack_size(plan) / 2, false);
    }
}

static MapCell way_in(const LevelPlan *plan, const Bout *bout) {
    return bout->link != NO_LINK ? plan->site.links[bout->link].arrives.at
                                 : plan_cell(plan, bout->room, plan_room(plan, bout->room)->start);
}

int plan_add_wave(LevelPlan *plan, int index, int number) {
    const Bout *bout = &plan->bouts[index];
    const Room *room = plan_room(plan, bout->room);
    const bool opens = number == 1 && (bout->again || !room->calls_waves);
    Wave wave = {plan, .asleep = opens && index > 0 && !bout->again};
    snprintf(wave.name, sizeof wave.name, "bout%d_wave%d", index + 1, number);
    const bool closes = number == bout->waves;
    const Pattern *pattern = opens ? (index == 0 ? &WELCOME : &AMBUSH)
                             : closes && index == plan->bout_count - 1
                                 ? &RACK
                                 : &PATTERNS[rng_int(&plan->rng, 0, COUNT_OF(PATTERNS) - 1)];
    if (closes && bout->drops_key) {
        MapCell spot;
        draw_spots(plan, bout->room, NULL, &spot, 1);
        plan_object(plan, "shielder", cell_center(spot), vec2(0, 0), " wave=%s drops=green_key",
                    wave.name);
    }
    const MapCell away = way_in(plan, bout);
    add_pattern(&wave, bout->room, pattern, opens ? &away : NULL);
    return overlap_of(plan);
}

void plan_add_posts(LevelPlan *plan, int room) {
    const CellList *posts = &plan_room(plan, room)->posts;
    for (int i = 0; i < posts->count; i++)
        if (i == 0 ? plan_roll(plan, POST_PERCENT) : roll_by_depth(plan, 0, 70))
            plan_object(plan, plan->cast.by_job[JOB_POST]->name,
                        cell_center(plan_cell(plan, room, posts->items[i])), vec2(0, 0), " asleep");
}

void plan_add_champion(LevelPlan *plan, int index) {
    MapCell spot;
    draw_spots(plan, plan->bouts[index].room, NULL, &spot, 1);
    plan_object(plan, plan->champion->kind, cell_center(spot), vec2(0, 0), " wave=champion hp=%d",
                CHAMPION_HP * (100 + CHAMPION_GROWTH_PERCENT * (depth_of(plan) - 1)) / 100);
}

int plan_add_guard(LevelPlan *plan, int index, const char *name) {
    Wave wave = {.plan = plan};
    string_set(wave.name, sizeof wave.name, name);
    add_pattern(&wave, plan->bouts[index].room, &GUARD, NULL);
    return overlap_of(plan) / 2;
}
