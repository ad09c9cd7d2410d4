#include "content/mentions.h"

#include "content/ship/combination.h"

static void add(KindList *kinds, Sort sort, int kind) {
    if (kind != NO_KIND)
        LIST_PUSH(kinds, (KindRef){sort, kind});
}

// A step that names no bullet fires the first. One that names no child leaves that to its enemy.
static void add_steps(KindList *kinds, const Defs *defs, StepId first) {
    for (StepId id = first; id != NO_STEP; id = defs->steps[id].next) {
        const Step *step = &defs->steps[id];
        const Product product = STEP_TRAITS[step->type].product;
        if (product == MAKES_BULLETS)
            add(kinds, SORT_BULLET, max_int(step->kind, 0));
        else if (product == MAKES_ENEMIES)
            add(kinds, SORT_ENEMY, step->kind);
        else if (product == MAKES_OBSTACLES)
            add(kinds, SORT_OBSTACLE, step->kind);
        add_steps(kinds, defs, step->inner);
    }
}

static void add_of_attack(KindList *kinds, const Defs *defs, const AttackDef *attack) {
    for (int i = 0; i < attack->track_count; i++)
        add_steps(kinds, defs, attack->tracks[i]);
    add_steps(kinds, defs, attack->windup_steps);
    add_steps(kinds, defs, attack->on_crash);
    add_steps(kinds, defs, attack->on_end);
}

static void add_of_enemy(KindList *kinds, const Defs *defs, const EnemyDef *enemy) {
    add(kinds, SORT_ENEMY, enemy->spawns);
    add(kinds, SORT_OBSTACLE, enemy->lays);
    add_steps(kinds, defs, enemy->on_death);
    for (int number = 0; number < enemy->phase_count; number++) {
        const PhaseDef *phase = enemy_def_phase(defs, enemy, number);
        for (int i = 0; i < phase->attack_count; i++)
            add(kinds, SORT_ATTACK, phase->attacks[i]);
    }
    for (int kind = 0; enemy_def_drops_weapons(enemy) && kind < defs->weapon_count; kind++)
        add(kinds, SORT_WEAPON, kind);
}

static void add_effects(KindList *kinds, const ShipEffects *effects) {
    for (int i = 0; i < effects->count; i++)
        if (EFFECT_TRAITS[effects->items[i].type].fires)
            add(kinds, SORT_WEAPON, effects->items[i].weapon);
}

static void add_of_upgrade(KindList *kinds, const Defs *defs, int upgrade) {
    add_effects(kinds, &defs->upgrades[upgrade].effects);
    for (int kind = 0; kind < defs->combination_count; kind++)
        if (combination_needs(&defs->combinations[kind], upgrade))
            add(kinds, SORT_COMBINATION, kind);
}

static void add_of_ship(KindList *kinds, const Defs *defs, const ShipDef *ship) {
    add_effects(kinds, &ship->effects);
    for (int slot = 0; slot < SHIP_WEAPONS; slot++)
        add(kinds, SORT_WEAPON, ship->weapons[slot]);
    for (int kind = 0; kind < defs->upgrade_count; kind++)
        if (ship->upgrades[kind] > 0)
            add(kinds, SORT_UPGRADE, kind);
}

// It has no default, so that the compiler asks about a new sort.
KindList kind_mentions(const Defs *defs, KindRef kind) {
    KindList kinds = {0};
    switch (kind.sort) {
    case SORT_ENEMY:
        add_of_enemy(&kinds, defs, &defs->enemies[kind.kind]);
        break;
    case SORT_ATTACK:
        add_of_attack(&kinds, defs, &defs->attacks[kind.kind]);
        break;
    case SORT_BULLET:
        add(&kinds, SORT_BULLET, defs->bullets[kind.kind].split.kind);
        break;
    case SORT_UPGRADE:
        add_of_upgrade(&kinds, defs, kind.kind);
        break;
    case SORT_COMBINATION:
        add_effects(&kinds, &defs->combinations[kind.kind].effects);
        break;
    case SORT_SHIP:
        add_of_ship(&kinds, defs, &defs->ships[kind.kind]);
        break;
    case SORT_BEHAVIOUR: // what it names is among the phases of the enemies that have it
    case SORT_WEAPON:
    case SORT_OBSTACLE:
    case SORT_THEME:
    case SORT_COUNT:
        break;
    }
    return kinds;
}
