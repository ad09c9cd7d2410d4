#include "content/defs.h"

#include <string.h>

#include "content/sorts.h"

int defs_find_enemy(const Defs *defs, const char *name) {
    return defs_find(defs, SORT_ENEMY, name);
}

int defs_find_weapon(const Defs *defs, const char *name) {
    return defs_find(defs, SORT_WEAPON, name);
}

int defs_find_obstacle(const Defs *defs, const char *name) {
    return defs_find(defs, SORT_OBSTACLE, name);
}

int defs_find_bullet(const Defs *defs, const char *name) {
    return defs_find(defs, SORT_BULLET, name);
}

int defs_find_upgrade(const Defs *defs, const char *name) {
    return defs_find(defs, SORT_UPGRADE, name);
}

int defs_find_ship(const Defs *defs, const char *name) {
    return defs_find(defs, SORT_SHIP, name);
}

int defs_ship_or_default(const Defs *defs, const char *name) {
    const int named = defs_find_ship(defs, name);
    return named == NO_KIND ? defs->default_ship : named;
}

uint32_t obstacle_def_blocks(const ObstacleDef *def) {
    return def->mass > 0 ? 0 : obstacle_def_traits(def)->blocks;
}

Weight obstacle_def_weight(const ObstacleDef *def) {
    const FixtureTraits *traits = obstacle_def_traits(def);
    if (traits->contact != CONTACT_SOLID || obstacle_def_blocks(def) != 0)
        return WEIGHT_NONE;
    if (def->mass > 0)
        return traits->cargo ? WEIGHT_CARGO : WEIGHT_MOVES;
    return traits->moving_wall || traits->follows_path ? WEIGHT_MOVES : WEIGHT_PRESSES;
}

bool enemy_def_drops_weapons(const EnemyDef *def) {
    enum { ARMED_ENEMY_SCORE = 200 };
    return def->drop_chance > 0 && def->score >= ARMED_ENEMY_SCORE;
}

int enemy_def_find_part(const EnemyDef *def, const char *name) {
    for (int part = 0; part < def->part_count; part++)
        if (strcmp(def->parts[part].name, name) == 0)
            return part;
    return -1;
}

float phase_def_variable(const PhaseDef *phase, Variable variable) {
    switch (variable) {
    case VARIABLE_SHOTS:
        return (float)phase->shots;
    case VARIABLE_SHOT_SPEED:
        return phase->shot_speed * TICKS_PER_SECOND;
    case VARIABLE_RANGE:
        return phase->range;
    case VARIABLE_RELOAD:
        return (float)phase->reload / TICKS_PER_SECOND;
    case VARIABLE_WINDUP:
        return (float)phase->windup / TICKS_PER_SECOND;
    case VARIABLE_TURN:
        return phase->turn * TICKS_PER_SECOND;
    default:
        return 0;
    }
}

void kind_set_add_family(KindSet *kinds, const Defs *defs, int kind) {
    const EnemyOutput *output = &defs->enemies[kind].output;
    if (kinds->has[kind])
        return;
    kinds->has[kind] = true;
    for (int i = 0; i < output->child_kinds; i++)
        kind_set_add_family(kinds, defs, output->children[i].kind);
}

int enemy_def_scrap(const EnemyDef *def, bool slammed) {
    enum { POINTS_PER_SCRAP = 100, MAX_SCRAP = 24 };
    return min_int(def->score * (slammed ? 2 : 1) / POINTS_PER_SCRAP, MAX_SCRAP);
}
