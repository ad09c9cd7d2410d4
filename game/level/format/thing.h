// A thing is one object as a level file describes it: a kind, and the properties that were given.
// It is plain data and owns none of its strings. Compiling turns it into a LevelObject.
#pragma once

#include "level/format/schema.h"

typedef struct {
    const Kind *kind; // in a legend, NULL is floor
    PropertySet given;
    Setting settings[PROPERTY_COUNT];
    int line, column; // where it was read; 0 when it was not
} Thing;

static inline bool thing_has(const Thing *thing, Property property) {
    return (thing->given & PROPERTY_BIT(property)) != 0;
}

// The value that was given, or else the kind's default. Text that was not given is NULL.
Setting thing_get(const Schema *schema, const Thing *thing, Property property);

void thing_set(Thing *thing, Property property, float number);
void thing_set_text(Thing *thing, Property property, const char *text);
void thing_unset(Thing *thing, Property property);

// The property that the thing lacks, and without which this one does nothing: `wave` for `count`,
// or `path` for a wall's `speed`. PROPERTY_COUNT when there is none.
Property thing_lacks_for(const Thing *thing, Property property);

static inline bool thing_ignores(const Thing *thing, Property property) {
    return thing_lacks_for(thing, property) != PROPERTY_COUNT;
}

// The kind of the object that it compiles to: a wall with path= or hp= becomes an obstacle.
const Kind *thing_becomes(const Schema *schema, const Thing *thing);

// Where it is and how large, in world units.
Shape thing_shape(const Schema *schema, const Thing *thing);
