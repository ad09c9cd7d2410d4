// A level at one moment, reduced to what decides whether it can be won. The solver starts from one
// and plays it on. All that changes is an int in one block, so a step can be logged and undone.
#pragma once

#include "content/ship/build.h"
#include "level/solver/layout.h"

typedef enum {
    THING_LEFT_OUT, // by the difficulty
    THING_TO_COME,  // with its wave
    THING_THERE,
    THING_GONE,
} Presence;

// What holds a plate down, unless that is a crate's index.
enum {
    LOAD_NONE = -1,
    LOAD_FRIEND = -2,
    LOAD_STRAY = -3,
    LOAD_PRESENT = -4, // only in a situation: something is on it, and the solver finds out what
};

// One for each of the level's objects.
typedef struct {
    int presence;
    int active; // a gate is open, a plate down or a machine running
    int ajar;   // a gate opens for shots, but only while every ship stands on a plate
    int used;   // a gate has opened, a plate been pressed, an area entered or a machine run
    int weighs; // it is a crate that can be pushed onto a plate,
    int plate;  // and stands on this one, or NONE
    int load;   // of a plate
    int due;    // when a gate shuts, if above 0
} ThingState;

// One for each of the level's names, and one more for NO_NAME, which stands for any boss or slam.
typedef struct {
    int living;  // what `dead` still waits for
    int spawned; // its wave has come
    int stopped;
    int awaited; // the goal `clear` waits for its wave
    int taken, hurt, slammed, counter;
    int inside;                    // its areas with a ship in them, and its plates that are down
    int was;                       // `inside` has been above 0 since the situation,
    int left;                      // or before it
    int plates_up;                 // of those that open it
    int replated;                  // they have all gone down since the start
    int may_stop, called, arrived; // in a survey: a trigger stops it, spawns it or teleports there
} NameFacts;

typedef struct {
    int fired;
    int met;    // a ConditionSet
    int due;    // when its actions run, if above 0
    int resume; // when they go on from a `wait`, if above 0,
    int step;   // with this one
} TriggerFacts;

// What may be moving about in a region of the air.
typedef enum {
    AIR_SHIP = 1 << 0,
    AIR_ENEMY = 1 << 1,
    AIR_STRAY = 1 << 2,   // a body that may get onto any plate: an enemy, or a barrel
    AIR_MISSILE = 1 << 3, // a body that can be shoved
    AIR_MACHINE = 1 << 4, // a moving wall, a belt or the like
    AIR_EXPLOSIVE = 1 << 5,
    AIR_VISITED = 1 << 6, // the ship can get there, if only by a step that it cannot take back
    AIR_BALL = 1 << 7,    // a body that rolls, and so can be sent to a plate from afar
} AirContent;

typedef struct {
    int clock;
    int outcome; // see Verdict
    int lost_by; // a trigger
    int exit_open;
    int keys;
    int region;                         // of the floor, with the ship in it
    int range, bounces, blasts, curves; // the best of the weapons so far
    int contents;                       // the AirContent of the whole level
    int anywhere;                       // the AirContent of things that are displaced
    int deeds;                          // how many things have been done
} Tally;

// What does not change while the solver plays.
typedef struct {
    Shape shape;
    int enemy;     // the kind that has to be hit, or NO_KIND
    bool required; // by the goal
    bool spent;    // a spawner has made all of its enemies, or is destroyed
    bool wounded;
    bool asleep;    // an enemy is
    bool plated;    // an enemy is
    bool displaced; // it will not be where the level puts it, so it may be anywhere
    float facing;
} ThingInfo;

typedef struct {
    Tally *tally; // the start of the block
    ThingState *things;
    NameFacts *names; // starts at index NO_NAME
    TriggerFacts *triggers;
    int *air; // by region: AirContent
    size_t size;
} Facts;

typedef struct {
    Facts facts;
    ThingInfo *infos;
    const ShipBuild *builds[MAX_PLAYERS];
    int players;
    Vec2 ships[MAX_PLAYERS];
    bool in_play; // it is taken from a world, so `awaited` is exact
} Situation;
