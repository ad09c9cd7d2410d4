// Tiled refers to an object by its id, and a level by its name. This turns the one into the other.
#include <string.h>

#include "base/text/number.h"
#include "level/tiled/import/importer.h"

typedef struct {
    int id, index; // of the object, and of its thing
} ObjectEntry;

typedef struct {
    Importer *importer;
    LIST(ObjectEntry) objects; // by id
    StringIndex holders;       // for each name in use, how many things have it
    int clashes;               // of given names with those in use
    Diagnostics faults;
} Linker;

typedef LIST(int) Targets; // indices of things

static int compare_ids(const void *first, const void *second) {
    const ObjectEntry *a = first, *b = second;
    return (a->id > b->id) - (a->id < b->id);
}

static void count_name(Linker *linker, const char *name, int holders) {
    string_index_set(&linker->holders, name,
                     max_int(string_index_find(&linker->holders, name), 0) + holders);
}

static void index_things(Linker *linker) {
    const Importer *importer = linker->importer;
    for (int i = 0; i < importer->things.count; i++) {
        const PlacedThing *placed = &importer->things.items[i];
        if (placed->origin.object_id != 0)
            LIST_PUSH(&linker->objects, (ObjectEntry){placed->origin.object_id, i});
        for (Property property = 0; property < PROPERTY_COUNT; property++)
            if (thing_has(&placed->thing, property) &&
                importer->schema->properties[property].type == FIELD_NAME)
                count_name(linker, placed->thing.settings[property].text,
                           property == PROPERTY_NAME);
    }
    if (linker->objects.count > 1)
        qsort(linker->objects.items, (size_t)linker->objects.count, sizeof(ObjectEntry),
              compare_ids);
}

// Why the item refers to no thing that can have a name, or NULL when it sets `index` to one.
static const char *find_target(const Linker *linker, const XmlNode *item, int *index) {
    const ObjectEntry *first = linker->objects.items, *found = NULL;
    const int count = linker->objects.count;
    double id = 0;
    if (!tiled_item_is(item, "object"))
        return "is a word among objects; make every item of the list an object";
    if (count > 0 && number_parse_double(tiled_item_text(item), &id) && id > 0 && id <= INT32_MAX)
        found = bsearch(&(ObjectEntry){.id = (int)id}, first, (size_t)count, sizeof *first,
                        compare_ids);
    if (!found || found->id != id)
        return "is not in the map, or is not a thing of the level; choose the object again";
    if ((found > first && found[-1].id == found->id) ||
        (found < first + count - 1 && found[1].id == found->id))
        return "is the id of several objects; delete one of them and place it again";
    *index = found->index;
    if (!kind_takes(linker->importer->things.items[found->index].thing.kind, PROPERTY_NAME))
        return "is of a kind that nothing can refer to; choose another object";
    return NULL;
}

static bool find_targets(Linker *linker, const XmlNode *property, Targets *targets) {
    EACH_ITEM(item, property) {
        int index = 0;
        if (!*tiled_item_text(item))
            continue;
        const char *fault = find_target(linker, item, &index);
        if (fault) {
            diagnose_error(&linker->faults, item->place, "%.60s refers to object %.20s, which %s",
                           xml_text(property, "name", ""), tiled_item_text(item), fault);
            return false;
        }
        bool known = false;
        for (int i = 0; i < targets->count; i++)
            known |= targets->items[i] == index;
        if (!known)
            LIST_PUSH(targets, index);
    }
    return targets->count > 0;
}

static const char *name_of(const Linker *linker, int index) {
    const Thing *thing = &linker->importer->things.items[index].thing;
    return thing_has(thing, PROPERTY_NAME) ? thing->settings[PROPERTY_NAME].text : "";
}

// Such as gate_3, after the first of them.
static const char *give_name(Linker *linker, const Targets *targets) {
    Importer *importer = linker->importer;
    const PlacedThing *first = &importer->things.items[targets->items[0]];
    char stem[40], word[64];
    string_set(stem, 24, first->thing.kind->name);
    snprintf(word, sizeof word, "%s_%d", stem, first->origin.object_id);
    while (string_index_find(&linker->holders, word) >= 0)
        snprintf(word, sizeof word, "%s_%d_%d", stem, first->origin.object_id,
                 ++linker->clashes + 1);
    const char *name = pool_add(&importer->strings, word);
    for (int i = 0; i < targets->count; i++)
        thing_set_text(&importer->things.items[targets->items[i]].thing, PROPERTY_NAME, name);
    count_name(linker, name, targets->count);
    return name;
}

// The name that stands for all of the targets, or NULL after an error.
static const char *shared_name(Linker *linker, const XmlNode *property, const Targets *targets) {
    const char *key = xml_text(property, "name", ""), *name = name_of(linker, targets->items[0]);
    for (int i = 1; i < targets->count; i++) {
        if (strcmp(name_of(linker, targets->items[i]), name) != 0) {
            diagnose_error(&linker->faults, property->place,
                           "%.60s holds one name, so its objects must share one; give them the "
                           "same Name, or use a trigger",
                           key);
            return NULL;
        }
    }
    if (!*name)
        return give_name(linker, targets);
    const int holders = string_index_find(&linker->holders, name);
    if (holders > targets->count)
        diagnose_warning(&linker->faults, property->place,
                         "%.60s goes by name, so it means all %d objects that are called %s; "
                         "rename the others, or make it a string if you mean them all",
                         key, holders, name);
    return name;
}

static void resolve(Linker *linker, PlacedThing *placed, Property property) {
    Targets targets = {0};
    const XmlNode *link = placed->links[property];
    const char *name =
        find_targets(linker, link, &targets) ? shared_name(linker, link, &targets) : NULL;
    if (name)
        thing_set_text(&placed->thing, property, name);
    importer_report(linker->importer, &linker->faults, placed->origin.object_id);
    free(targets.items);
}

void importer_resolve_links(Importer *importer) {
    Linker linker = {.importer = importer};
    index_things(&linker);
    for (int i = 0; i < importer->things.count; i++)
        for (Property property = 0; property < PROPERTY_COUNT; property++)
            if (importer->things.items[i].links[property])
                resolve(&linker, &importer->things.items[i], property);
    for (int i = 0; i < importer->things.count; i++)
        if (importer->things.items[i].thing.kind->class == OBJECT_PATH && !*name_of(&linker, i))
            give_name(&linker, &(Targets){.items = &i, .count = 1});
    free(linker.objects.items);
    string_index_free(&linker.holders);
}
