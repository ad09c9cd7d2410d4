#include "level/level.h"

#include <string.h>

const char *const GOAL_NAMES[GOAL_COUNT] = {"none",    "exit",   "clear", "survive",
                                            "destroy", "defend", "boss",  "script"};
const char *const KEY_COLOR_NAMES[KEY_COLOR_COUNT] = {"yellow", "red", "blue", "green"};
const char *const DIFFICULTY_NAMES[DIFFICULTY_COUNT] = {"easy", "normal", "hard"};
const char *const PICKUP_NAMES[PICKUP_KIND_COUNT] = {"health", "ammo", "weapon", "key", "scrap"};

void level_free(Level *level) {
    if (!level)
        return;
    for (int i = 0; i < level->strings.count; i++)
        free(level->strings.items[i]);
    free((void *)level->strings.items);
    free((void *)level->names.items);
    defs_free(level->own_defs);
    free(level->solid);
    free(level->walls.items);
    free(level->wall_lines.items);
    free(level->objects.items);
    free(level->name_sorts);
    free(level->paths.items);
    free(level->path_points.items);
    free(level->triggers.items);
    free(level->actions.items);
    free(level->translations.items);
    free(level);
}

Loadout level_lend_upgrades(const Level *level, const Loadout *own) {
    Loadout loadout = *own;
    int lent[MAX_UPGRADES] = {0};
    for (int i = 0; i < level->upgrade_count; i++) {
        const char *name = level->defs->upgrades[level->upgrades[i]].name;
        loadout_add(&loadout, name, ++lent[level->upgrades[i]] - loadout_stacks(&loadout, name));
    }
    return loadout;
}

const char *level_translate(const Level *level, const char *language, const char *text) {
    for (int i = 0; i < level->translations.count; i++) {
        const Translation *translation = &level->translations.items[i];
        if (string_equal_fold(translation->language, language) &&
            strcmp(translation->original, text) == 0)
            return translation->translated;
    }
    return text;
}
