// Reads the level's triggers as a player would read its signs: which deeds might bring the goal
// nearer, and which would lose the level. It goes by the traits of events and actions alone.
#pragma once

#include "sim/world.h"

// What a ship can do to the things of one name.
typedef enum {
    DEED_ENTER = 1 << 0,
    DEED_LEAVE = 1 << 1, // an area or a plate
    DEED_PRESS = 1 << 2,
    DEED_HOLD = 1 << 3, // a plate, by cargo or a friend
    DEED_TAKE = 1 << 4,
    DEED_FIND = 1 << 5,
    DEED_KILL = 1 << 6,
    DEED_SLAM = 1 << 7,
} Deed;

// What the triggers that are under way will last do to a gate.
typedef enum { FATE_UNKNOWN, FATE_SHUTS_SOON, FATE_OPENS } Fate;

typedef struct {
    // Each of these has a bit for each Deed.
    unsigned wanted;
    unsigned winning;   // those of `wanted` that win the level, or that keep it from being lost
    unsigned feared;    // they would lose it
    unsigned upsetting; // they might undo something, so they are not done by accident

    // How the things of this name stand.
    bool shut, open;       // a gate or door is
    bool reopens;          // a trigger opens it again and again by itself
    bool stopped, running; // a machine is
    bool springs;          // a plate comes up again, and has nothing on it that will stay
    bool must_stay_down;   // a trigger minds if the plate comes up
    Fate fate;
    int count_wanted; // the highest value of the counter that a trigger waits for
    int count_feared; // the lowest at which the level is lost, or 0
} NameWishes;

typedef struct {
    NameWishes *names; // for NO_NAME, which is any boss or any slam, and then for each name
    LIST(Shape) no_go; // where the ship's centre would set off a `lose`, or lose its floor
    bool racing;       // an open gate is about to shut
    bool has_deadline; // one will shut later, or a `lose` will come by itself
    bool pulse;        // a trigger waits for one
    bool fears;        // some name has a deed that is `feared`
} Wishes;

Wishes wishes_create(const World *world);
void wishes_free(Wishes *wishes);
void wishes_update(Wishes *wishes, const World *world, int player);

// The wishes that apply to a level object, by its name and by its wave.
NameWishes wishes_about(const Wishes *wishes, const World *world, int object);
NameWishes wishes_about_enemy(const Wishes *wishes, const World *world, const Enemy *enemy);

static inline NameWishes *wishes_for_name(const Wishes *wishes, int name) {
    return &wishes->names[name - NO_NAME];
}

// True when a trigger brings this wave again and again.
bool wave_comes_again(const World *world, int wave);

// True while waiting alone will change something: a goal's clock runs, a wave is on its way, or a
// trigger that may help is about to fire for the first time.
bool clock_is_running(const World *world);
