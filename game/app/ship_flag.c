#include "app/ship_flag.h"

#include "content/sorts.h"

static bool name_ship(const Arguments *arguments, const Defs *defs, char name[NAME_SIZE]) {
    Diagnostics diagnostics = {0};
    const bool known = !defs || defs_require(defs, SORT_SHIP, arguments->ship,
                                             (Place){.path = "--ship"}, &diagnostics) != NO_KIND;
    diagnostics_print(&diagnostics, stderr);
    diagnostics_free(&diagnostics);
    if (known) {
        string_set(name, NAME_SIZE, arguments->ship);
        string_lower(name);
    }
    return known;
}

bool ship_flag_apply(const Arguments *arguments, const Defs *defs, Loadout loadouts[MAX_PLAYERS]) {
    for (int player = 0; arguments->ship && player < MAX_PLAYERS; player++)
        if (!name_ship(arguments, defs, loadouts[player].ship))
            return false;
    return true;
}

bool ship_flag_choose(App *app, const Arguments *arguments, const Defs *defs) {
    for (int player = 0; arguments->ship && player < MAX_PLAYERS; player++)
        if (!name_ship(arguments, defs, app->ships[player]))
            return false;
    return true;
}
