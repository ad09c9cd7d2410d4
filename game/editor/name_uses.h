// Finds where things and triggers use names. A thing is given a name by name= or wave=. Every other
// property of the type FIELD_NAME, and each subject in a trigger, is a link to one. A link means
// only things of its sort, so an area and a gate can share a name and still be told apart.
#pragma once

#include "level/format/blueprint.h"

static inline bool property_gives_name(Property property) {
    return property == PROPERTY_NAME || property == PROPERTY_WAVE;
}

bool thing_is_called(const Thing *thing, const char *name); // by either

// Whether a link of that sort can mean this thing by its name=.
bool thing_is_of_sort(const Schema *schema, const Thing *thing, NameSort sort);

// Names, each with a number, filed under every sort of link that can mean them. A zeroed set is
// empty. It does not own the names.
typedef struct {
    StringIndex of[NAME_SORT_COUNT];
} NameSet;

// Adds the thing's name or its wave, as `property` says, if it has one.
void name_set_add(NameSet *set, const Schema *schema, const Thing *thing, Property property,
                  int number);
void name_set_free(NameSet *set);

typedef struct {
    const char **name; // where it is kept, so that it can be changed
    NameSort sort;
} NameLink;

typedef struct {
    NameLink items[PROPERTY_COUNT];
    int count;
} NameLinks;

NameLinks thing_links(const Schema *schema, Thing *thing);
NameLinks condition_links(TriggerSpec *trigger);
NameLinks action_links(ActionSpec *action); // one or none

// The number of the first of the links that is in the set, or -1.
int name_set_find(const NameSet *set, const NameLinks *links);

// Each link that is in the set becomes the one of `names` that its number gives. True if any was.
bool links_rename(const NameLinks *links, const NameSet *set, const char *const *names);

// A copy of a trigger with its actions, to change and write.
typedef struct {
    TriggerSpec spec;
    ActionSpec actions[MAX_TRIGGER_ACTIONS];
} WholeTrigger;

void whole_trigger_get(WholeTrigger *trigger, const Blueprint *blueprint, int index);

// Keeps the actions that are `wanted`, and the waits that come before them.
void whole_trigger_keep(WholeTrigger *trigger, const bool *wanted);

bool whole_trigger_rename(WholeTrigger *trigger, const NameSet *set, const char *const *names);
