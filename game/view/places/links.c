// A trigger's links run from each thing to its name, from there to the trigger, and on to the
// places. Direct links would number things times triggers times actions.
#include "view/places/links.h"

#include "level/objects.h"
#include "level/places.h"

typedef struct {
    int junction; // the region that all things of this name lead to, or NO_REGION
    int place;    // the first object of this name that ships can be sent to, or NO_PLACE
} NameLinks;

static int region_of(const Regions *regions, const Level *level, int object) {
    return regions_at(regions, level->objects.items[object].shape.center);
}

static int add_junction(Regions *regions) {
    LIST_PUSH(&regions->all, (Region){NO_OWNER, -1});
    return regions->all.count - 1;
}

// By name. The caller frees the array.
static NameLinks *link_names(Regions *regions, const Level *level, RegionLinks *links) {
    NameLinks *names = NEW_ARRAY(NameLinks, level->names.count);
    for (int i = 0; i < level->names.count; i++)
        names[i] = (NameLinks){NO_REGION, NO_PLACE};
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        if (object->name == NO_NAME)
            continue;
        NameLinks *name = &names[object->name];
        if (name->place == NO_PLACE && object_is_of_sort(level->defs, object, NAMES_PLACES))
            name->place = i;
        if (region_of(regions, level, i) == NO_REGION)
            continue;
        if (name->junction == NO_REGION)
            name->junction = add_junction(regions);
        LIST_PUSH(links, (RegionLink){region_of(regions, level, i), name->junction, NO_OWNER});
    }
    return names;
}

// A trigger teleports from the things that it names, or from the start when it names none.
static void link_trigger(Regions *regions, const Level *level, const Trigger *trigger,
                         const NameLinks *names, RegionLinks *links) {
    const int junction = add_junction(regions), before = links->count;
    for (int i = 0; i < trigger->condition_count; i++) {
        const int name = trigger->conditions[i].name;
        if (name != NO_NAME && names[name].junction != NO_REGION)
            LIST_PUSH(links, (RegionLink){names[name].junction, junction, NO_OWNER});
    }
    if (links->count == before)
        LIST_PUSH(links, (RegionLink){regions_at(regions, level->start), junction, NO_OWNER});
    for (int i = 0; i < trigger->action_count; i++) {
        const Action *action = &level->actions.items[trigger->first_action + i];
        const int place = action_traits(action)->teleports ? names[action->name].place : NO_PLACE;
        if (place != NO_PLACE)
            LIST_PUSH(links, (RegionLink){junction, region_of(regions, level, place), NO_OWNER});
    }
}

RegionLinks links_find(Regions *regions, const Level *level) {
    RegionLinks links = {0};
    int *destinations = level_find_destinations(level);
    for (int i = 0; i < level->objects.count; i++)
        if (destinations[i] != NO_PLACE)
            LIST_PUSH(&links, (RegionLink){region_of(regions, level, i),
                                           region_of(regions, level, destinations[i]), i});
    free(destinations);
    NameLinks *names = link_names(regions, level, &links);
    for (int i = 0; i < level->triggers.count; i++)
        link_trigger(regions, level, &level->triggers.items[i], names, &links);
    free(names);
    return links;
}
