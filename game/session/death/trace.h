// Where the two hitboxes of a defeat were on each tick before they met.
#pragma once

#include "session/death/culprit.h"
#include "session/defeat.h"

typedef struct {
    Shape victim; // the ship's core or hull, or the core that the level defends
    Threat threat;
} DeathMoment;

// Moments are counted in ticks from the start of the replay. The last, `length`, is the contact.
typedef struct {
    int length;
    DeathMoment moments[DEATH_REPLAY_TICKS + 1];
    int threat_from; // the first moment that has a threat; past `length` when none has
    Culprit culprit;
    Handle enemy; // the one that dealt the blow, fired it or lobbed it; it may have died since
    int core;     // the slot of the obstacle that is the victim, or -1
} DeathTrace;

// A bullet that may be the culprit or its forebear, on one tick.
typedef struct {
    int moment, kind;
    Shape shape;
    Vec2 velocity, next_step;
    Handle owner;
} Sighting;

// Makes a trace. Start it with a zeroed trace that has its `length`, `culprit` and `core`.
typedef struct {
    DeathTrace *trace;
    const Defeat *defeat;
    LIST(Sighting) sightings;
} Tracer;

// Call with the world at each moment before the last, in order.
void tracer_watch(Tracer *tracer, const World *world, int moment);

// Call with the world still at the moment before the last.
void tracer_finish(Tracer *tracer, const World *world);
void tracer_free(Tracer *tracer);

// The hitboxes at a time from 0 to `length`, which may lie between moments.
DeathMoment trace_at(const DeathTrace *trace, float time);

static inline bool trace_has_threat(const DeathTrace *trace, float time) {
    return time >= (float)trace->threat_from;
}

// The point of the threat that is nearest to `point`: itself when it is inside.
Vec2 threat_nearest(const Threat *threat, Vec2 point);
