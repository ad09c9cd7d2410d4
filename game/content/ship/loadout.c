#include "content/ship/loadout.h"

#include "base/math/scalar.h"
#include "base/text/text.h"

// The count where it has none of that name.
static int find(const Loadout *loadout, const char *upgrade) {
    int i = 0;
    while (i < loadout->upgrade_count && !string_equal_fold(loadout->upgrades[i].name, upgrade))
        i++;
    return i;
}

int loadout_stacks(const Loadout *loadout, const char *upgrade) {
    const int i = find(loadout, upgrade);
    return i < loadout->upgrade_count ? loadout->upgrades[i].stacks : 0;
}

void loadout_add(Loadout *loadout, const char *upgrade, int stacks) {
    const int i = find(loadout, upgrade);
    if (stacks <= 0 || i == MAX_UPGRADES)
        return;
    OwnedUpgrade *owned = &loadout->upgrades[i];
    if (i == loadout->upgrade_count) {
        loadout->upgrade_count++;
        *owned = (OwnedUpgrade){0};
        string_set(owned->name, sizeof owned->name, upgrade);
    }
    owned->stacks = min_int(owned->stacks + stacks, MAX_STACKS);
}

void loadout_remove(Loadout *loadout, const char *upgrade, int stacks) {
    int i = find(loadout, upgrade);
    if (i == loadout->upgrade_count)
        return;
    loadout->upgrades[i].stacks -= stacks;
    if (loadout->upgrades[i].stacks > 0)
        return;
    for (loadout->upgrade_count--; i < loadout->upgrade_count; i++)
        loadout->upgrades[i] = loadout->upgrades[i + 1];
    loadout->upgrades[i] = (OwnedUpgrade){0};
}
