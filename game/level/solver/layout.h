// What the solver knows of a level before anything has happened in it: where a ship fits, where
// the air is open, and which objects and triggers each name concerns.
#pragma once

#include "collision/walls.h"
#include "level/objects.h"
#include "level/solver/space.h"

// A wall layer in addition to those of Blocks, for walls that neither open nor break.
enum { BLOCKS_FOREVER = BLOCKS_ALL + 1 };

enum { NONE = -1 }; // in place of an index

// The ways in which a patch of floor can matter to a ship.
typedef enum {
    FEATURE_BARRIER, // a gate or a door
    FEATURE_CRACKED, // a wall that only a slam breaks
    FEATURE_PLUG,    // a moving wall or a core, which never leaves room here
    FEATURE_PARKED,  // a moving wall that has yet to be started
    FEATURE_CURRENT, // a belt or a wind
    FEATURE_TELEPORTER,
    FEATURE_SENSOR, // a plate, or an area that it may be unwise to enter
} FeatureSort;

typedef struct {
    FeatureSort sort;
    int object;
    Aabb box; // where a ship's centre meets it
} Feature;

// All the ground that a moving wall, a crusher, a belt or a wind ever covers.
typedef struct {
    int object;
    Aabb box;
} Lane;

// What a ship has to do against a current to cross a border.
typedef struct {
    int object; // the belt or fan
    float distance, speed;
} Headway;

// For each name, a run of indices. What has no name is listed under NO_NAME.
typedef struct {
    int *first, *items;
} NameIndex;

typedef struct {
    const int *begin, *end;
} IndexRun;

static inline IndexRun name_index_run(const NameIndex *index, int name) {
    return (IndexRun){index->items + index->first[name + 1], index->items + index->first[name + 2]};
}

typedef struct {
    bool closable;  // its gates can shut again
    bool timed;     // one of its gates has a `time`
    bool watched;   // a trigger waits for its death or its wounds
    bool spawnable; // a trigger spawns it
    int place;      // where `teleport` leads, or NONE
    int top_count;  // beyond this, on either side of 0, no value of its counter matters
} NameTraits;

typedef struct {
    bool harmful;     // it can take a chance away, so when it fires matters
    bool destructive; // it is harmful by its own actions, and not only by what it counts
    bool delicate;    // it is harmful, or its conditions have to hold at one moment
} TriggerTraits;

typedef struct {
    const Level *level;
    const Defs *defs;
    Difficulty difficulty;

    Space *floor; // for a ship's centre. Its marks are indices into `features`
    Space *air;   // for a point, among what stops shots and flyers alike. Its marks are objects
    LIST(Feature) features;
    Headway *headways; // by border of the floor
    LIST(Lane) lanes;

    // The level's walls, and then the fixed obstacles that no shot breaks.
    Walls *walls;
    LIST(int) wall_objects; // for each of those, its object or NONE
    float thinnest_wall;

    NameIndex named, in_wave, plates; // objects by `name`, `wave` and `opens`
    NameIndex watchers, doers;        // triggers by the names in their conditions and actions
    int *destinations;                // by object: the place that a teleporter leads to, or NONE
    NameTraits *names;
    TriggerTraits *triggers;
    bool has_shells; // an enemy can hurt what it does not see
    bool has_bosses;
    bool hears_slams, awaits_pickups; // a trigger waits for one
    bool keeps_momentum;              // it has ice or bumpers
    float tailwind;                   // the most that the floor can add to a ship's speed
} Layout;

Layout *layout_create(const Level *level, Difficulty difficulty);
void layout_free(Layout *layout);

// True when a layout for one of these difficulties will do for the other.
bool layouts_agree(const Level *level, Difficulty a, Difficulty b);

static inline const LevelObject *layout_object(const Layout *layout, int index) {
    return &layout->level->objects.items[index];
}

static inline const FixtureTraits *layout_traits(const Layout *layout, int index) {
    return object_traits(layout->defs, layout_object(layout, index));
}

static inline const Action *layout_action(const Layout *layout, const Trigger *trigger, int step) {
    return &layout->level->actions.items[trigger->first_action + step];
}

static inline bool traits_move(const FixtureTraits *traits) {
    return traits->moving_wall || traits->follows_path;
}

// Where a ship's centre makes it touch the shape, give or take `slack`.
Zone zone_of_touch(const Shape *shape, float slack);

// layout_names.c
void layout_index_names(Layout *layout);
void layout_free_names(Layout *layout);

// A condition that can stop holding has to hold at the same moment as the rest of its group.
bool trigger_needs_coincidence(const Trigger *trigger);

// layout_machines.c
Aabb layout_lane(const Layout *layout, const LevelObject *mover); // all that it ever covers
bool layout_find_plug(const Layout *layout, const LevelObject *mover, int *budget, Aabb *plug);
void layout_measure_currents(Layout *layout);
