#include "modes/level_lists.h"

#include "level/tiled/open.h"

PathList boss_paths(const LevelSources *sources, Diagnostics *diagnostics) {
    PathList all = campaign_paths(&sources->pack->campaign), bosses = {0};
    for (int i = 0; i < all.count; i++) {
        Diagnostics found = {0};
        Level *level = level_load_any(all.items[i], sources->defs, &found);
        if (!level)
            diagnose_warning(diagnostics, (Place){.path = all.items[i]},
                             "this level has errors, so it is left out of the bosses");
        else if (level->goal == GOAL_BOSS)
            LIST_PUSH(&bosses, string_copy(all.items[i]));
        level_free(level);
        diagnostics_free(&found);
    }
    path_list_free(&all);
    return bosses;
}
