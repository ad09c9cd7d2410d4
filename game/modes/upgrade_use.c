#include "modes/upgrade_use.h"

#define MAGNET_ENOUGH (8 * TILE) // beyond this it reaches most of the screen
#define LEAST_SHARE (2 / 3.0f)   // of its own speed, dash and shove that a ship keeps

enum { LEAST_HITS = 2 }; // that a whole ship can take

// A ship with one more stack.
typedef struct {
    const ShipState *ship;
    const ShipBuild *after;
    bool packs_own;
} Trial;

static bool is_for_trick(Trick needed, Trick trick) {
    return needed == TRICK_DASH || needed == trick;
}

// The family of a trick keeps an upgrade from ships with another.
static bool is_meant_for(const UpgradeDef *upgrade, Trick trick) {
    static const unsigned FAMILIES[TRICK_COUNT] = {[TRICK_HOOK] = TAG_BIT(TAG_HOOK),
                                                   [TRICK_WALL] = TAG_BIT(TAG_MASON),
                                                   [TRICK_REBOUND] = TAG_BIT(TAG_COMET)};
    bool reserved = false;
    for (Trick other = 0; other < TRICK_COUNT; other++)
        reserved |= (upgrade->tags & FAMILIES[other]) != 0;
    return !reserved || (upgrade->tags & FAMILIES[trick]);
}

static Trick trick_of(const Trial *trial) {
    return trial->ship->defs->ships[trial->after->kind].trick;
}

typedef bool WeaponTest(const WeaponDef *weapon);

// The first kind of weapon is the one that every ship falls back on.
static bool has_weapon(const Trial *trial, WeaponTest *passes) {
    const ShipState *ship = trial->ship;
    const WeaponDef *weapons = trial->after->weapons;
    const int *own = ship->defs->ships[trial->after->kind].weapons;
    bool has = passes(&weapons[0]);
    for (int i = 0; i < SHIP_WEAPONS; i++)
        has |= own[i] != NO_KIND && passes(&weapons[own[i]]);
    for (int i = 0; i < CARRIED_WEAPONS; i++) {
        const int kind = defs_find_weapon(ship->defs, ship->loadout->weapons[i].name);
        has |= kind != NO_KIND && passes(&weapons[kind]);
    }
    return has;
}

static bool runs_out(const WeaponDef *weapon) {
    return weapon->ammo > 0;
}

static bool bounces(const WeaponDef *weapon) {
    return weapon->bounces > 0;
}

static bool burns(const WeaponDef *weapon) {
    return weapon->burn > 0;
}

static bool has_ammunition(const Trial *trial) {
    return trial->ship->lent_ammunition || has_weapon(trial, runs_out);
}

static bool has_cue(const ShipBuild *build, Cue cue) {
    return build->first_effect[cue + 1] > build->first_effect[cue];
}

static bool scrap_matters(const Trial *trial) {
    return trial->ship->shops_ahead || trial->packs_own || has_cue(trial->after, CUE_SCRAP);
}

static bool cue_can_happen(const Trial *trial, Cue cue) {
    if (cue == CUE_DRY || (cue == CUE_SWAP && !trial->packs_own))
        return has_ammunition(trial);
    if (cue == CUE_BOUNCE)
        return has_weapon(trial, bounces) || (trial->packs_own && has_ammunition(trial));
    return is_for_trick(CUE_TRAITS[cue].trick, trick_of(trial));
}

// An effect that needs an enemy in that state cannot be the one that starts it.
static bool can_bring_about(const Trial *trial, ShipCondition state, EffectType on_enemy,
                            EffectType on_floor) {
    for (int i = 0; i < trial->after->effects.count; i++) {
        const ShipEffect *effect = &trial->after->effects.items[i];
        if ((effect->type == on_enemy || effect->type == on_floor) && effect->condition != state &&
            cue_can_happen(trial, effect->cue))
            return true;
    }
    return false;
}

static bool condition_can_hold(const Trial *trial, ShipCondition condition) {
    if (condition == IF_BURNING)
        return has_weapon(trial, burns) ||
               can_bring_about(trial, condition, EFFECT_IGNITE, EFFECT_FLAMES);
    if (condition == IF_CHILLED)
        return can_bring_about(trial, condition, EFFECT_CHILL, EFFECT_FROST);
    return true;
}

static bool effect_is_of_use(const Trial *trial, const ShipEffect *effect) {
    if (!cue_can_happen(trial, effect->cue) || !condition_can_hold(trial, effect->condition))
        return false;
    const bool drops = effect->type == EFFECT_DROP;
    if (effect->type == EFFECT_AMMO || (drops && effect->supply == SUPPLY_AMMO))
        return has_ammunition(trial);
    return !drops || effect->supply != SUPPLY_SCRAP || scrap_matters(trial);
}

static bool is_same_effect(const ShipEffect *a, const ShipEffect *b) {
    bool same = a->cue == b->cue && a->type == b->type && a->condition == b->condition &&
                a->weapon == b->weapon && a->supply == b->supply && a->at_ship == b->at_ship;
    for (int i = 0; same && i < PARAMETER_COUNT; i++)
        same = a->values[i] == b->values[i];
    return same;
}

static int count_effect(const ShipBuild *build, const ShipEffect *effect) {
    int count = 0;
    for (int i = build->first_effect[effect->cue]; i < build->first_effect[effect->cue + 1]; i++)
        count += is_same_effect(&build->effects.items[i], effect);
    return count;
}

// An effect whose numbers do not grow gains nothing from a second stack.
static bool gains_an_effect(const Trial *trial) {
    for (int i = 0; i < trial->after->effects.count; i++) {
        const ShipEffect *effect = &trial->after->effects.items[i];
        if (count_effect(trial->after, effect) > count_effect(trial->ship->build, effect) &&
            effect_is_of_use(trial, effect))
            return true;
    }
    return false;
}

static bool stat_is_of_use(const Trial *trial, Stat stat) {
    switch (stat) {
    case STAT_AMMO:
    case STAT_AMMO_PICKUP:
    case STAT_SLAM_AMMO:
        return has_ammunition(trial);
    case STAT_MAGNET:
        return trial->ship->build->stats[stat] < MAGNET_ENOUGH;
    case STAT_SCRAP:
        return scrap_matters(trial);
    case STAT_PRICES:
        return trial->ship->shops_ahead;
    case STAT_REROLLS:
    case STAT_CARDS:
        return trial->ship->picks_ahead;
    default:
        return is_for_trick(stat_trick(stat), trick_of(trial));
    }
}

// A maker may build an upgrade on more or on less of these.
static bool is_a_matter_of_taste(Stat stat) {
    return stat == STAT_SPREAD || stat == STAT_RECOIL || stat == STAT_KNOCKBACK ||
           stat == STAT_DASH_TIME || stat == STAT_SHOT_SPEED || stat == STAT_WALL_BOUNCE ||
           stat == STAT_SWING_RADIUS || stat == STAT_REBOUND_TIME;
}

static bool promises_a_gain(const UpgradeDef *upgrade) {
    bool promises = upgrade->effects.count > 0;
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        promises |= upgrade->changes[stat].type != CHANGE_NONE &&
                    !stat_change_is_drawback(stat, upgrade->changes[stat]);
    return promises;
}

// A stat that is already at its limit stays as it is.
static bool gains_a_stat(const Trial *trial, const UpgradeDef *upgrade) {
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        const float rise = trial->after->stats[stat] - trial->ship->build->stats[stat];
        if (rise != 0 && stat_is_of_use(trial, stat) &&
            (trial->packs_own || !stat_change_is_drawback(stat, (StatChange){CHANGE_ADD, rise}) ||
             (is_a_matter_of_taste(stat) && !promises_a_gain(upgrade))))
            return true;
    }
    return false;
}

static int hits_to_fall(const ShipBuild *build) {
    const int hit = build_whole(build, STAT_HIT_DAMAGE);
    return (build_whole(build, STAT_HULL) + hit - 1) / hit;
}

// Levels count on a ship that can outrun a belt, dash through a gate and shove a crate home.
static bool cripples(const Trial *trial) {
    static const Stat NEEDED[] = {STAT_SPEED, STAT_DASH_DISTANCE, STAT_SHOVE, STAT_SLAM_DAMAGE};
    const ShipState *ship = trial->ship;
    const ShipDef *def = &ship->defs->ships[trial->after->kind];
    for (int i = 0; i < COUNT_OF(NEEDED); i++) {
        const Stat stat = NEEDED[i];
        const float own =
            quantity_in_ticks(&STAT_QUANTITIES[stat], def->stats[stat][ship->difficulty]);
        if (trial->after->stats[stat] < min_float(ship->build->stats[stat], own * LEAST_SHARE))
            return true;
    }
    return hits_to_fall(trial->after) < min_int(hits_to_fall(ship->build), LEAST_HITS);
}

bool upgrade_is_of_use(const ShipState *ship, const UpgradeDef *upgrade, bool packs_own) {
    if (!is_meant_for(upgrade, ship->defs->ships[ship->build->kind].trick))
        return false;
    Loadout with = *ship->loadout;
    loadout_add(&with, upgrade->name, 1);
    ShipBuild *after = build_create(ship->defs, &with, (int)ship->difficulty);
    const Trial trial = {ship, after, packs_own};
    const bool helps = (packs_own || !cripples(&trial)) &&
                       (gains_an_effect(&trial) || gains_a_stat(&trial, upgrade));
    build_free(after);
    return helps;
}

bool upgrade_is_for_slams(const UpgradeDef *upgrade) {
    static const Stat STATS[] = {STAT_SHOVE,         STAT_SLAM_DAMAGE,   STAT_SLAM_REPAIR,
                                 STAT_SLAM_CHARGE,   STAT_SALVAGE,       STAT_DASHES,
                                 STAT_DASH_RECHARGE, STAT_SHOVING_SHOTS, STAT_WALL_DAMAGE,
                                 STAT_CROWD_DAMAGE,  STAT_WALL_BOUNCE,   STAT_SHOVE_SLIDES,
                                 STAT_HULK_BOUNCES,  STAT_HULK_HOMING,   STAT_CHAIN_TIME};
    bool for_slams = false;
    for (int i = 0; i < COUNT_OF(STATS); i++)
        for_slams |= upgrade->changes[STATS[i]].type != CHANGE_NONE &&
                     !stat_change_is_drawback(STATS[i], upgrade->changes[STATS[i]]);
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        for_slams |= upgrade->changes[stat].type != CHANGE_NONE && stat_trick(stat) != TRICK_DASH;
    for (int i = 0; i < upgrade->effects.count; i++) {
        const ShipEffect *effect = &upgrade->effects.items[i];
        for_slams |= effect->cue == CUE_SLAM || effect->cue == CUE_WALL_SLAM ||
                     effect->cue == CUE_SLAM_KILL || effect->cue == CUE_HULK ||
                     CUE_TRAITS[effect->cue].trick != TRICK_DASH || effect->type == EFFECT_SHOVE;
    }
    return for_slams;
}

bool upgrade_suits_trick(const UpgradeDef *upgrade, Trick trick) {
    bool suits = !promises_a_gain(upgrade);
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        suits |= upgrade->changes[stat].type != CHANGE_NONE &&
                 !stat_change_is_drawback(stat, upgrade->changes[stat]) &&
                 is_for_trick(stat_trick(stat), trick);
    for (int i = 0; i < upgrade->effects.count; i++)
        suits |= is_for_trick(CUE_TRAITS[upgrade->effects.items[i].cue].trick, trick);
    return suits && is_meant_for(upgrade, trick);
}
