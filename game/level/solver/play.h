// Private to the solver: its working data, and what its files ask of each other.
#pragma once

#include "level/solver/solver.h"

enum { WINDOW = 128, MEMO_SIZE = 4096, MAX_MOVES = 4096 };

typedef struct {
    int offset, old; // of an int in the block of facts
} Change;

// What a ship can do to a thing.
typedef enum {
    DEED_KILL,
    DEED_TAKE,  // a pickup, a secret or a checkpoint
    DEED_TAP,   // step on a plate or into an area, and off again
    DEED_WEIGH, // put something on a plate
    DEED_LIFT,  // take that off
    DEED_SLAM,
} Deed;

typedef enum {
    CHOICE_EXIT,
    CHOICE_DEED,
    CHOICE_CROSS,
    CHOICE_SHIFT,
    CHOICE_REVIVE,
    CHOICE_WAIT
} ChoiceSort;

// A step that may shut a way for good.
typedef struct {
    ChoiceSort sort;
    Deed deed;
    int object;
    int detail; // the region that a deed is done from, the border to cross, or the crate to shift
} Choice;

typedef struct {
    Hash key;
    int slack; // the most ticks that were left before something harmful
    int search;
} Memo;

// The shortest way found to a leaf. Its legs are summed along each axis.
typedef struct {
    Aabb entry;
    Vec2 legs;
    float length;
    int stamp;
} Route;

typedef struct {
    float length;
    int leaf;
} RouteEntry;

typedef struct {
    float walk, dash; // units a tick
    float acceleration;
    float dash_ticks, rest_ticks;
    float cruise; // its mean speed, dashing as often as it can
    float burst;  // the ticks of dashing that it starts with
} Pace;

typedef enum { AIM_MISSES, AIM_MEETS_ARMOUR, AIM_HITS } AimResult;

struct Solver {
    const Layout *layout;
    const Level *level;
    Situation start;
    Facts now;
    Outlook outlook;
    bool in_order; // a search, and not a survey
    int64_t work_left;
    bool overflowed; // a fixed list was too short
    Pace pace;
    Impasse impasse;

    // facts.c
    Hash hash;
    LIST(Change) trail;
    bool logging;

    // reach.c
    RegionSet room; // where the ship can go and come back from, without setting anything off
    RegionSet wide; // where it can go at all
    LIST(int) room_list;
    int *queue;
    int *air_of;                  // by region of the floor: the region of the air over it
    int *air_part, *part_content; // by region of the air, and by part: all that is joined
    bool *wall_absent;
    bool *armed_names;
    bool racing; // something harmful is due
    Hash room_key, view_key;
    Hash *tried; // two for each object: the views in which a shot and a push last failed
    int *leaves; // room for all of either space

    // script.c
    LIST(int) agenda; // triggers to look at
    bool *on_agenda;
    LIST(int) arrivals; // things that have just come
    Aabb anchor;        // where the ship is

    // travel.c
    Route *routes;
    LIST(RouteEntry) heap;
    int route_stamp;

    // crates.c
    int *cell_regions, *cell_stamps, *cell_queue;
    int cell_stamp;

    // search.c
    LIST(Choice) choices;
    Memo *memos;
    int search_count, memo_count, best_rank;

    // ways.c
    int *came_by;
    bool ways_known;
};

// Pushes to a list whose room is fixed.
#define PLAY_PUSH(solver, list, ...)                                                               \
    do {                                                                                           \
        (solver)->overflowed |= (list)->count == (list)->capacity;                                 \
        if ((list)->count < (list)->capacity)                                                      \
            (list)->items[(list)->count++] = (__VA_ARGS__);                                        \
    } while (0)

static inline bool play_is_spent(const Solver *solver) {
    const Layout *layout = solver->layout;
    return solver->overflowed || solver->work_left < layout->floor->steps + layout->air->steps;
}

static inline bool play_is_over(const Solver *solver) {
    return play_is_spent(solver) || (solver->in_order && solver->now.tally->outcome);
}

static inline const LevelObject *play_object(const Solver *solver, int index) {
    return &solver->level->objects.items[index];
}

static inline bool play_is_there(const Solver *solver, int index) {
    return solver->now.things[index].presence == THING_THERE;
}

static inline bool play_has_tricks(const Solver *solver) {
    return solver->outlook != OUTLOOK_CAUTIOUS;
}

static inline const Feature *play_feature(const Solver *solver, int link) {
    return &solver->layout->features.items[solver->layout->floor->links.items[link].mark];
}

// NOLINTBEGIN(bugprone-macro-parentheses): these declare a variable
#define EACH_MARK(link, space, region)                                                             \
    for (int link = (space)->regions.items[region].marks; link;                                    \
         (link) = (space)->links.items[link].next)

#define EACH_NAMED(item, index, name)                                                              \
    for (const int *item = name_index_run(index, name).begin;                                      \
         (item) < name_index_run(index, name).end; (item)++)
// NOLINTEND(bugprone-macro-parentheses)

// facts.c. A note is undone like any change, but two states that differ only in notes are the same.
Facts facts_create(const Layout *layout);
void fact_set(Solver *solver, int *fact, int value);
void fact_note(Solver *solver, int *fact, int value);
void fact_set_timer(Solver *solver, int *fact, int tick); // only whether it runs tells states apart
void facts_undo(Solver *solver, int trail_count, Hash hash);
void facts_load(Solver *solver); // from the start

// things.c
void thing_appear(Solver *solver, int index);
void thing_start_running(Solver *solver, int index);
void thing_kill(Solver *solver, int index);
void thing_take(Solver *solver, int index);
void thing_count_living(Solver *solver, int index, int change);
int enemy_air_content(const EnemyDef *def);
int obstacle_air_content(const ObstacleDef *def);
bool thing_keeps_plating(Solver *solver, int index); // nothing is there to crack it
void air_add(Solver *solver, Facts *facts, Aabb box, int content);
void weapon_add(Solver *solver, Tally *tally, int kind);

// switches.c
void gate_open(Solver *solver, int index);
void gate_close(Solver *solver, int index);
void gate_time_up(Solver *solver, int index);
void gate_follow_plates(Solver *solver, int index);
void sensor_change(Solver *solver, int index, bool on);
void plate_load(Solver *solver, int plate, int load);
void plate_lift(Solver *solver, int plate);
bool plate_can_rise(const Solver *solver, int plate);
bool plate_needs_load(const Solver *solver, int plate);

// actions.c
void action_play(Solver *solver, const Trigger *trigger, const Action *action);

// script.c
void script_notify(Solver *solver, int name);
void script_run(Solver *solver);
void script_begin(Solver *solver);
bool condition_is_met(const Solver *solver, const Trigger *trigger, const Condition *condition);
bool trigger_can_fire(const Solver *solver, int index);
bool trigger_is_too_late(const Solver *solver, const Trigger *trigger); // for a `not` in it
void script_fire(Solver *solver, int index);
void script_resume(Solver *solver, int index);

// timers.c
typedef struct {
    int next, next_harmful, last; // the ticks at which something is due, or 0
} Timers;

Timers timers_find(Solver *solver);
void timers_run(Solver *solver, int ticks);

// reach.c
void reach_update(Solver *solver);
int reach_region_at(Solver *solver, Vec2 point);
int reach_landing(Solver *solver, int place); // the region that a teleport there ends in
void reach_move_ship(Solver *solver, int region);
Zone reach_zone_of(const Solver *solver, int index);
int reach_touch(Solver *solver, const RegionSet *set, int index); // a region, or NO_REGION
bool feature_blocks(const Solver *solver, const Feature *feature);
bool region_has_mark(const Solver *solver, int region, int link);
const Feature *border_blocker(Solver *solver, int from, int to);
bool border_is_too_steep(const Solver *solver, int border);
const Feature *border_threshold(Solver *solver, int from, int to);
const Feature *border_teleporter(const Solver *solver, int from, int to);
bool thing_is_armed(const Solver *solver, int index);
bool name_is_armed(const Solver *solver, int name);

// air.c
void air_update(Solver *solver);
int air_content_at(Solver *solver, Aabb box, int needed); // of its parts that hold all of `needed`

// lanes.c
bool lane_crushes(const Solver *solver, int index);
bool lane_moves(const Solver *solver, int pickup);
bool lane_ferries_across(const Solver *solver, int current); // a wall may push a ship against it

// shots.c
AimResult shot_at(Solver *solver, int index);

// crates.c. It finds a plate that the crate can be pushed onto: `wanted`, or with NONE any that
// can be weighed down without a risk.
int crate_find_plate(Solver *solver, int crate, int wanted);

// travel.c
Pace pace_of(const Defs *defs, const Situation *situation, Outlook outlook);
bool travel_overcomes(const Solver *solver, const Headway *headway);
int travel_ticks(Solver *solver, Aabb target);

// means.c
bool deed_is_possible(Solver *solver, Deed deed, int index);
int load_for_plate(Solver *solver, int plate, bool crates_too); // or LOAD_NONE
bool ship_is_on_a_plate(const Solver *solver);

// deeds.c
bool deed_is_wanted(const Solver *solver, Deed deed, int index);
bool deed_is_risky(const Solver *solver, Deed deed, int index);
void deed_do(Solver *solver, Deed deed, int index);
bool goal_needs(const Solver *solver, int index);
void deeds_settle(Solver *solver);
void deeds_wait(Solver *solver, bool until_a_change);

// search.c
bool search_for_a_win(Solver *solver);

// explain.c. False when the chain ends in something that may only be waiting for a choice.
bool explain_goal(Solver *solver, Impasse *impasse);
int find_teleporting(Solver *solver, int name, bool fired); // a trigger that leads there, or NONE

// ways.c. What first stands between the ship and a thing, or SNAG_NONE.
Snag way_to(Solver *solver, int index);
