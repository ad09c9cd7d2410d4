// Turns a level's names, triggers and keys into the lines that the editor draws over the map.
#pragma once

#include "level/level.h"

typedef enum {
    WIRE_MEMBER,
    WIRE_SPAWN,
    WIRE_OPEN,  // or start
    WIRE_CLOSE, // or stop
    WIRE_KEY,
    WIRE_CHANGE, // toggles, or changes a counter
    WIRE_TELEPORT,
    WIRE_TYPE_COUNT
} WireType;

typedef struct {
    WireType type;
    Vec2 from, to;
    int detail;   // the colour of a key; else the trigger's line, or 0
    bool negated; // it stands for a condition with `not`
} Wire;

// The centre of all the objects that have one name, or are in the wave of that name. A counter
// counts as one object, amid those that change it and those that it acts on.
typedef struct {
    Vec2 center;
    int count;
    bool wave;
} NameAnchor;

typedef struct {
    LIST(Wire) wires;
    NameAnchor *anchors; // by the level's names
} Wiring;

Wiring wiring_create(const Level *level, const Defs *defs);
void wiring_free(Wiring *wiring);
