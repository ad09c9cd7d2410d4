// Places the enemies. A wave is a pack that lands together by a wall, with leaders among it and an
// escort across the room. This file also writes the gates of the arenas, and all triggers.
#include "level/generate/plan.h"

enum {
    FIRST_PACK = 12, // chasers; a pack gains one for each level of depth
    LARGEST_PACK = 32,
    LARGEST_RACK = 60,
    LIGHT_PLATING = 3, // any knock in a break cracks it
    HEAVY_PLATING = 6, // it takes a wall
    HEAVY_PLATING_DEPTH = 11,
    FOURTH_WAVE_DEPTH = 8,
    PINCER_DEPTH = 14,
    STRAGGLERS = 2, // an arena opens with this many alive, so that nobody hunts for the last
    OTHER_CROWD_PERCENT = 40,
    FULL_CROWD_SHARE = 50, // a kind that comes in smaller numbers is mixed with chasers
    LEADER_PERCENT = 55,
    SLOW_LEADER_PERCENT = 25,
    POST_PERCENT = 50,
    PINCER_PERCENT = 35,
};

typedef struct {
    char name[NAME_SIZE];
    bool asleep;
    bool rack; // twice the size, and all chasers
    int count; // of the enemies that have been placed
} PlanWave;

static int pack_size(const LevelPlan *plan) {
    return min_int(FIRST_PACK + plan->depth, LARGEST_PACK);
}

// A chance in hundredths that rises with depth.
static bool roll_by_depth(LevelPlan *plan, int first, int most) {
    return plan_roll(plan, min_int(first + 2 * plan->depth, most));
}

static PlanWave wave_named(int room, const char *what) {
    PlanWave wave = {0};
    snprintf(wave.name, sizeof wave.name, "room%d_%s", room + 1, what);
    return wave;
}

static bool has_clearance(const LevelPlan *plan, Spot spot) {
    for (int y = -1; y <= 1; y++)
        for (int x = -1; x <= 1; x++)
            if (*plan_tile(plan, (Spot){spot.x + x, spot.y + y}) != CELL_FLOOR)
                return false;
    return true;
}

static bool fits(const LevelPlan *plan, const RosterEntry *enemy, Spot spot) {
    return enemy && (!(enemy->traits & ROSTER_LARGE) || has_clearance(plan, spot));
}

static void add_group(LevelPlan *plan, PlanWave *wave, const RosterEntry *enemy, Spot spot,
                      int size, int plating) {
    if (!fits(plan, enemy, spot))
        return;
    const int count = max_int(enemy->least, size * enemy->share / 100);
    Text keys = {0};
    text_format(&keys, " wave=%s", wave->name);
    if (count > 1)
        text_format(&keys, " count=%d together", count);
    if (plating > 0)
        text_format(&keys, " plating=%d", plating);
    plan_object(plan, enemy->name, spot_center(spot), vec2(0, 0), "%s%s", keys.data,
                wave->asleep ? " asleep" : "");
    text_free(&keys);
    wave->count += count;
    plan->enemies += count;
}

static int pick_plating(LevelPlan *plan) {
    if (!plan->cast.may_be_plated || !roll_by_depth(plan, 25, 75))
        return 0;
    return plan->depth >= HEAVY_PLATING_DEPTH && plan_roll(plan, 50) ? HEAVY_PLATING
                                                                     : LIGHT_PLATING;
}

static void add_pack(LevelPlan *plan, PlanWave *wave, Spot spot, int size) {
    const EnemyCast *cast = &plan->cast;
    const RosterEntry *leader = cast->by_job[JOB_LEADER], *other = cast->by_job[JOB_CROWD];
    // The leaders come first, so that the pack forms round them.
    if (leader &&
        plan_roll(plan, leader->traits & ROSTER_SLOWS ? SLOW_LEADER_PERCENT : LEADER_PERCENT))
        add_group(plan, wave, leader, spot, pack_size(plan), 0);
    if (wave->rack || !plan_roll(plan, OTHER_CROWD_PERCENT) || !fits(plan, other, spot)) {
        add_group(plan, wave, cast->chaser, spot, size, pick_plating(plan));
    } else if (other->share >= FULL_CROWD_SHARE) {
        add_group(plan, wave, other, spot, size, 0);
    } else {
        add_group(plan, wave, other, spot, size / 2, 0);
        add_group(plan, wave, cast->chaser, spot, size * 2 / 3, 0);
    }
}

static void add_wave(LevelPlan *plan, const PlanRoom *room, PlanWave *wave) {
    const Spots spots = room_spots(room, CELL_ENEMY);
    const int index = rng_int(&plan->rng, 0, spots.count - 1), size = pack_size(plan);
    const Spot opposite = spots.items[spots.count - 1 - index];
    add_pack(plan, wave, spots.items[index],
             wave->rack ? min_int(size * 5 / 2, LARGEST_RACK) : size);
    // Sleepers lie on both sides, so that one break does not empty the room.
    if (wave->asleep || (plan->depth >= PINCER_DEPTH && plan_roll(plan, PINCER_PERCENT)))
        add_pack(plan, wave, opposite, size * 2 / 3);
    if (roll_by_depth(plan, 40, 90)) {
        const RosterEntry *second = plan->cast.second_escort;
        add_group(plan, wave,
                  second && plan_roll(plan, 40) ? second : plan->cast.by_job[JOB_ESCORT], opposite,
                  size, 0);
    }
}

static void add_posts(LevelPlan *plan, const PlanRoom *room, PlanWave *wave) {
    const Spots posts = room_spots(room, CELL_POST);
    if (posts.count == 0 || !plan_roll(plan, POST_PERCENT))
        return;
    const RosterEntry *post = plan->cast.by_job[JOB_POST];
    add_group(plan, wave, post, posts.items[0], 0, 0);
    if (posts.count > 1 && roll_by_depth(plan, 0, 70))
        add_group(plan, wave, post, posts.items[posts.count - 1], 0, 0);
}

// The room's first wave sleeps there from the start, so that it can be seen and broken at leisure.
static PlanWave add_sleepers(LevelPlan *plan, int index) {
    PlanWave wave = wave_named(index, "sleepers");
    wave.asleep = true;
    add_posts(plan, &plan->rooms[index], &wave);
    add_wave(plan, &plan->rooms[index], &wave);
    text_format(&plan->triggers, "\n// Room %d.\non start: spawn %s\n", index + 1, wave.name);
    return wave;
}

// How many of a wave are left when the next one comes: from a quarter of a pack to a half.
static int overlap(const LevelPlan *plan, const PlanWave *wave) {
    return min_int(wave->count, pack_size(plan)) * min_int(25 + plan->depth, 50) / 100;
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

static void populate_arena(LevelPlan *plan, int index) {
    const PlanRoom *room = &plan->rooms[index];
    char name[NAME_SIZE / 2], number[NAME_SIZE / 2];
    snprintf(name, sizeof name, "room%d", index + 1);
    add_area(plan, index);
    add_gates(plan, index, name);

    PlanWave wave = add_sleepers(plan, index);
    const int waves = 3 + (plan->depth >= FOURTH_WAVE_DEPTH) + room->last;
    for (int i = 2; i <= waves; i++) {
        snprintf(number, sizeof number, "wave%d", i);
        PlanWave next = wave_named(index, number);
        next.rack = room->last && i == waves;
        add_wave(plan, room, &next);
        text_format(&plan->triggers, "on enter %s and left %s %d: spawn %s", name, wave.name,
                    overlap(plan, &wave), next.name);
        // Not before, or sleepers that had come out to meet the ships would be shut out.
        if (i == 2)
            text_format(&plan->triggers, ", close %s_gates", name);
        text_add(&plan->triggers, "\n");
        wave = next;
    }
    text_format(&plan->triggers, "on left %s %d: open %s_gates, spawn %s_reward\n", wave.name,
                STRAGGLERS, name, name);
    const Spots prizes = room_spots(room, CELL_PRIZE);
    plan_object(plan, room->last ? "health" : "ammo", spot_center(prizes.items[0]), vec2(0, 0),
                " wave=%s_reward", name);
}

static void populate_hall(LevelPlan *plan, int index) {
    const PlanWave sleepers = add_sleepers(plan, index);
    PlanWave reserve = wave_named(index, "reserve");
    add_wave(plan, &plan->rooms[index], &reserve);
    add_area(plan, index);
    text_format(&plan->triggers, "on enter room%d and left %s %d: spawn %s\n", index + 1,
                sleepers.name, overlap(plan, &sleepers), reserve.name);
}

static int parent_of(const LevelPlan *plan, int room) {
    // A room's first link is the one that added it.
    for (int i = 0; i < plan->link_count; i++)
        if (plan->links[i].to == room)
            return plan->links[i].from;
    return room;
}

// Taking the key brings a wave to the vault, and parks another on the way back.
static void populate_vault(LevelPlan *plan, int index) {
    add_sleepers(plan, index);
    PlanWave alarm = wave_named(index, "alarm"), cordon = wave_named(index, "cordon");
    cordon.asleep = true;
    add_wave(plan, &plan->rooms[index], &alarm);
    add_wave(plan, &plan->rooms[parent_of(plan, index)], &cordon);
    text_format(&plan->triggers, "on taken room%d_key: spawn %s, spawn %s\n", index + 1, alarm.name,
                cordon.name);
}

void plan_populate_room(LevelPlan *plan, int index) {
    const RoomRole role = plan->rooms[index].role;
    if (role == ROOM_ARENA)
        populate_arena(plan, index);
    else if (role == ROOM_HALL)
        populate_hall(plan, index);
    else if (role == ROOM_VAULT)
        populate_vault(plan, index);
}
