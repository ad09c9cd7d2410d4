// Boss rush: the campaign's bosses one after another, against the clock.
#include "modes/level_lists.h"

static PathList list_levels(const LevelSources *sources, Diagnostics *diagnostics) {
    const PathList paths = boss_paths(sources, diagnostics);
    if (paths.count == 0)
        diagnose_error(diagnostics, (Place){.path = sources->pack->levels},
                       "there are no boss levels in this folder");
    return paths;
}

const ModeDef BOSS_RUSH_MODE = {
    .list_levels = list_levels,
    .takes_pack = true,
    .one_life = true,
    .ranking = RANKING_TIME,
    .card_color = 0xff7a5cu,
    .stage_text = "play.boss",
    .stage_in_hud = true,
    .ending_text = "ending.rush",
};
