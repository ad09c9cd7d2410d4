#include "modes/level_lists.h"

#include "level/tiled/open.h"

PathList boss_paths(const LevelSources *sources, Diagnostics *diagnostics) {
    PathList all = campaign_paths(&sources->pack->campaign), bosses = {0};
    for (int i = 0; i < all.count; i++) {
        Diagnostics found = {0};
        OpenedLevel opened;
        if (!level_open(&opened, all.items[i], sources->defs, &found))
            diagnose_warning(diagnostics, (Place){.path = all.items[i]},
                             "this level has errors, so it is left out of the bosses");
        else if (opened.level->goal == GOAL_BOSS)
            LIST_PUSH(&bosses, string_copy(all.items[i]));
        opened_level_free(&opened);
        diagnostics_free(&found);
    }
    path_list_free(&all);
    return bosses;
}
