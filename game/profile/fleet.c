// Names the ships that a record belongs to.
#include <string.h>

#include "profile/save.h"

Fleet fleet_of_kind(const Defs *defs, int kind) {
    Fleet fleet = {0};
    if (kind != defs->default_ship)
        string_set(fleet.names, sizeof fleet.names, defs->ships[kind].name);
    return fleet;
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

// The names are sorted, so that neither the seats nor the order of the definitions matter.
static Fleet name_ships(const Defs *defs, const Loadout *loadouts, int count) {
    const char *names[MAX_PLAYERS];
    int distinct = 0;
    for (int player = 0; player < count; player++) {
        const char *name = defs->ships[defs_ship_or_default(defs, loadouts[player].ship)].name;
        if (string_find(name, names, distinct) < 0)
            names[distinct++] = name;
    }
    if (distinct <= 1)
        return fleet_of_kind(defs, defs_ship_or_default(defs, loadouts[0].ship));
    qsort((void *)names, (size_t)distinct, sizeof *names, compare_names);
    Fleet fleet = {0};
    for (int i = 0; i < distinct; i++) {
        const size_t used = strlen(fleet.names);
        snprintf(fleet.names + used, sizeof fleet.names - used, "%s%s", i > 0 ? " " : "", names[i]);
    }
    return fleet;
}

Fleet fleet_of(const Defs *defs, const Loadout *loadouts, int count) {
    Fleet fleet = name_ships(defs, loadouts, count);
    fleet.coop = count > 1;
    return fleet;
}

bool fleet_equal(const Fleet *a, const Fleet *b) {
    return a->coop == b->coop && strcmp(a->names, b->names) == 0;
}

int fleet_kinds(const Fleet *fleet, const Defs *defs, int kinds[MAX_PLAYERS]) {
    int count = 0;
    if (fleet->names[0] == '\0')
        kinds[count++] = defs->default_ship;
    for (const char *at = fleet->names; *at && count < MAX_PLAYERS; at += strspn(at, " ")) {
        const size_t length = strcspn(at, " ");
        char name[NAME_SIZE];
        snprintf(name, sizeof name, "%.*s", (int)length, at);
        kinds[count] = defs_find_ship(defs, name);
        count += kinds[count] != NO_KIND;
        at += length;
    }
    return count;
}
