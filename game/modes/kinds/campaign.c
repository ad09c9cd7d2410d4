// The campaign: the levels of levels/campaign in order.
#include "modes/level_lists.h"

static PathList list_levels(const LevelSources *sources, Diagnostics *diagnostics) {
    const PathList paths = campaign_paths(sources->folder);
    if (paths.count == 0)
        diagnose_error(diagnostics, (Place){.path = sources->folder},
                       "there are no levels in its " CAMPAIGN_FOLDER " folder");
    return paths;
}

const ModeDef CAMPAIGN_MODE = {
    .list_levels = list_levels,
    .resume = RESUME_PER_DIFFICULTY,
    .ending_text = {"ending.story.1", "ending.story.2", "ending.story.3"},
    .finale = true,
};
