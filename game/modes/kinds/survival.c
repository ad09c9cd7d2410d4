// Survival: one arena whose waves never stop growing.
#include "modes/mode.h"

static PathList list_levels(const LevelSources *sources, Diagnostics *diagnostics) {
    (void)diagnostics;
    PathList paths = {0};
    LIST_PUSH(&paths, path_join(sources->folder, "modes/survival.lvl"));
    return paths;
}

const ModeDef SURVIVAL_MODE = {
    .list_levels = list_levels,
    .one_life = true,
    .measure = MEASURE_WAVE,
    .card_color = 0x8dff6au,
    .stage_text = "mode.survival",
};
