#include "content/defs.h"

#define UPGRADE_NAME(UPPER, lower) #lower,
const char *const UPGRADE_NAMES[UPGRADE_COUNT] = {UPGRADES(UPGRADE_NAME)};

int defs_find_enemy(const Defs *defs, const char *name) {
    for (int i = 0; i < defs->enemy_count; i++)
        if (string_equal_fold(defs->enemies[i].name, name))
            return i;
    return NO_KIND;
}

int defs_find_weapon(const Defs *defs, const char *name) {
    for (int i = 0; i < defs->weapon_count; i++)
        if (string_equal_fold(defs->weapons[i].name, name))
            return i;
    return NO_KIND;
}

int defs_find_obstacle(const Defs *defs, const char *name) {
    for (int i = 0; i < defs->obstacle_count; i++)
        if (string_equal_fold(defs->obstacles[i].name, name))
            return i;
    return NO_KIND;
}

uint32_t obstacle_def_blocks(const ObstacleDef *def) {
    const uint32_t ground = BLOCKS_WALKERS | BLOCKS_SHOVED;
    switch (def->role) {
    case ROLE_BLOCK:
    case ROLE_CORE:
    case ROLE_TARGET:
        return def->mass > 0 ? 0 : ground | BLOCKS_SHOTS | BLOCKS_SIGHT;
    case ROLE_GLASS:
        return BLOCKS_ALL & ~(uint32_t)BLOCKS_SIGHT;
    case ROLE_MIRROR:
    case ROLE_DOOR:
    case ROLE_GATE:
        return BLOCKS_ALL;
    case ROLE_PIT:
        return BLOCKS_WALKERS;
    default:
        return 0;
    }
}
