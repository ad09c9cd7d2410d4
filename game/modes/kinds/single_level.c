// One level file, played by itself.
#include "modes/mode.h"

static PathList list_levels(const LevelSources *sources, Diagnostics *diagnostics) {
    (void)diagnostics;
    PathList paths = {0};
    LIST_PUSH(&paths, string_copy(sources->file));
    return paths;
}

const ModeDef SINGLE_LEVEL_MODE = {
    .list_levels = list_levels, .single_level = true, .takes_pack = true, .tells_story = true};
