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

bool ship_flag_may_fly(const Arguments *arguments, const Campaign *campaign,
                       Diagnostics *diagnostics) {
    const char *names[CAMPAIGN_MAX_SHIPS];
    const int count = campaign->ships.count;
    for (int i = 0; i < count; i++)
        names[i] = campaign->ships.items[i].name;
    if (!arguments->ship || count == 0 || string_find(arguments->ship, names, count) >= 0)
        return true;
    Text advice = {0};
    text_add_advice(&advice, arguments->ship, names, count);
    diagnose_error(diagnostics, (Place){.path = "--ship"}, "this pack does not let %s fly%s",
                   arguments->ship, advice.data);
    text_free(&advice);
    return false;
}

bool ship_flag_choose(App *app, const Arguments *arguments, const Defs *defs) {
    for (int player = 0; arguments->ship && player < MAX_PLAYERS; player++)
        if (!name_ship(arguments, defs, app->ships[player]))
            return false;
    return true;
}
