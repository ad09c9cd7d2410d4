// Names, waves and triggers: what makes things in a level depend on each other.
#pragma once

#include "editor/editor.h"

typedef LIST(const char *) NameList;

// In order, and valid as long as the reading. Free `items`.
NameList logic_names(const Editor *editor, NameSort sort);

// The stem and a number that makes it new. The editor keeps it.
const char *logic_new_name(Editor *editor, const char *stem);

// Makes one thing set off another, naming them where they have no names: a plate opens a gate; an
// area, a pickup or an enemy's death opens a gate or spawns a wave. A target that is selected
// stands for all that is. False when the two cannot be linked.
bool logic_link(Editor *editor, int source, int target);

// Writes a trigger at its `line`, or as a new one for 0. `first_action` indexes `steps`.
bool logic_put_trigger(Editor *editor, const TriggerSpec *rule, const ActionSpec *steps);
bool logic_remove_line(Editor *editor, int line);

typedef enum { WIRE_MEMBER, WIRE_SPAWN, WIRE_OPEN, WIRE_CLOSE, WIRE_KEY, WIRE_TYPE_COUNT } WireType;

typedef struct {
    WireType type;
    Vec2 from, to;
    int detail; // the colour of a key; else the trigger's line, or 0
} Wire;

// The middle of all that has a name, or is in a wave of that name.
typedef struct {
    Vec2 center;
    int count;
    bool wave;
} Hub;

typedef struct {
    LIST(Wire) wires;
    Hub *hubs; // by the level's names
} Wiring;

Wiring logic_wiring(const Level *level, const Defs *defs);
void wiring_free(Wiring *wiring);
