// The campaign: a pack's levels in order.
#include "modes/mode.h"

static PathList list_levels(const LevelSources *sources, Diagnostics *diagnostics) {
    const PathList paths = campaign_paths(&sources->pack->campaign);
    if (paths.count == 0)
        diagnose_error(diagnostics, (Place){.path = sources->pack->levels},
                       "there are no levels in this folder");
    return paths;
}

const ModeDef CAMPAIGN_MODE = {
    .list_levels = list_levels,
    .resume = RESUME_PER_DIFFICULTY,
    .takes_pack = true,
    .tells_story = true,
};
