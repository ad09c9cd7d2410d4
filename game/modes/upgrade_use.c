#include "modes/upgrade_use.h"

#define MAGNET_ENOUGH (8 * TILE) // beyond this it reaches most of the screen

static bool has_ammunition(const ShipState *ship) {
    const ShipDef *def = &ship->defs->ships[ship->build->kind];
    bool has = ship->lent_ammunition;
    for (int i = 0; i < SHIP_WEAPONS; i++)
        has |= def->weapons[i] != NO_KIND && ship->defs->weapons[def->weapons[i]].ammo > 0;
    return has;
}

static bool is_for_another_trick(const ShipState *ship, Stat stat) {
    static const struct {
        Stat stat;
        Trick trick;
    } OWNERS[] = {{STAT_LINE_REACH, TRICK_HOOK},      {STAT_SWING_RADIUS, TRICK_HOOK},
                  {STAT_SWING_TIME, TRICK_HOOK},      {STAT_WALLS, TRICK_WALL},
                  {STAT_WALL_LENGTH, TRICK_WALL},     {STAT_WALL_TIME, TRICK_WALL},
                  {STAT_REBOUNDS, TRICK_REBOUND},     {STAT_REBOUND_GAIN, TRICK_REBOUND},
                  {STAT_REBOUND_TIME, TRICK_REBOUND}, {STAT_REBOUND_STEERING, TRICK_REBOUND}};
    for (int i = 0; i < COUNT_OF(OWNERS); i++)
        if (OWNERS[i].stat == stat)
            return OWNERS[i].trick != ship->defs->ships[ship->build->kind].trick;
    return false;
}

static bool stat_is_of_use(const ShipState *ship, Stat stat) {
    if (is_for_another_trick(ship, stat))
        return false;
    if (stat == STAT_AMMO || stat == STAT_AMMO_PICKUP || stat == STAT_SLAM_AMMO)
        return has_ammunition(ship);
    return stat != STAT_MAGNET || ship->build->stats[stat] < MAGNET_ENOUGH;
}

static bool effect_is_of_use(const ShipState *ship, const ShipEffect *effect) {
    const bool needs_ammunition = effect->type == EFFECT_AMMO || effect->cue == CUE_DRY ||
                                  (effect->type == EFFECT_DROP && effect->supply == SUPPLY_AMMO);
    if (needs_ammunition)
        return has_ammunition(ship);
    return effect->cue != CUE_BOUNCE || ship->build->stats[STAT_BOUNCES] > 0 ||
           has_ammunition(ship);
}

// A stat that is already at its limit stays as it is.
static bool changes_a_stat(const ShipState *ship, const UpgradeDef *upgrade) {
    Loadout with = *ship->loadout;
    loadout_add(&with, upgrade->name, 1);
    ShipBuild *after = build_create(ship->defs, &with, (int)ship->difficulty);
    bool changes = false;
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        changes |= after->stats[stat] != ship->build->stats[stat] && stat_is_of_use(ship, stat);
    build_free(after);
    return changes;
}

bool upgrade_is_of_use(const ShipState *ship, const UpgradeDef *upgrade) {
    for (int i = 0; i < upgrade->effects.count; i++)
        if (effect_is_of_use(ship, &upgrade->effects.items[i]))
            return true;
    return changes_a_stat(ship, upgrade);
}

bool upgrade_is_for_slams(const UpgradeDef *upgrade) {
    static const Stat STATS[] = {STAT_SHOVE,         STAT_SLAM_DAMAGE,  STAT_SLAM_REPAIR,
                                 STAT_SLAM_CHARGE,   STAT_SALVAGE,      STAT_DASHES,
                                 STAT_DASH_RECHARGE, STAT_SHOVING_SHOTS};
    bool for_slams = false;
    for (int i = 0; i < COUNT_OF(STATS); i++)
        for_slams |= upgrade->changes[STATS[i]].type != CHANGE_NONE;
    for (int i = 0; i < upgrade->effects.count; i++) {
        const ShipEffect *effect = &upgrade->effects.items[i];
        for_slams |= effect->cue == CUE_SLAM || effect->cue == CUE_WALL_SLAM ||
                     effect->cue == CUE_SLAM_KILL || effect->type == EFFECT_SHOVE;
    }
    return for_slams;
}
