#include "content/ship/combination.h"

#include "content/ship/build.h"

bool combination_needs(const CombinationDef *def, int upgrade) {
    for (int i = 0; i < def->need_count; i++)
        if (def->needs[i] == upgrade)
            return true;
    return false;
}

int combination_missing(const Defs *defs, const Loadout *loadout, int combination) {
    const CombinationDef *def = &defs->combinations[combination];
    int missing = 0;
    for (int i = 0; i < def->need_count; i++)
        missing += loadout_fitted(loadout, defs, def->needs[i]) == 0;
    return missing;
}

bool loadout_has_combination(const Defs *defs, const Loadout *loadout, int combination) {
    return defs->combinations[combination].enabled &&
           combination_missing(defs, loadout, combination) == 0;
}

bool combination_completed_by(const Defs *defs, const Loadout *loadout, int combination,
                              int upgrade) {
    const CombinationDef *def = &defs->combinations[combination];
    return def->enabled && combination_needs(def, upgrade) &&
           loadout_fitted(loadout, defs, upgrade) == 0 &&
           combination_missing(defs, loadout, combination) == 1;
}
