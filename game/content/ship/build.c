#include "content/ship/build.h"

#include "content/ship/combination.h"

#define LARGEST_FACTOR 1e6f // past every range, and it keeps a product finite
#define PELLET_SPREAD 6.0f  // degrees for each added pellet, so that they do not fly as one

// The largest values that a weapon's own keys allow.
#define MAX_SHOT_SPEED (6000.0f / TICKS_PER_SECOND)
#define MAX_SHOT_RANGE 8192.0f
#define MAX_BLAST_RADIUS 512.0f
enum { MAX_PELLETS = 64 };

int loadout_fitted(const Loadout *loadout, const Defs *defs, int upgrade) {
    const int built_in = defs->ships[defs_ship_or_default(defs, loadout->ship)].upgrades[upgrade];
    return min_int(built_in + loadout_stacks(loadout, defs->upgrades[upgrade].name), MAX_STACKS);
}

// An upgrade or a combination that the ship has.
typedef struct {
    const StatChange *changes;
    const ShipEffects *effects;
    int stacks;
} Fitting;

typedef struct {
    Fitting items[MAX_UPGRADES + MAX_KINDS];
    int count;
} Fittings;

static void list_fittings(const Defs *defs, const Loadout *loadout, Fittings *fittings) {
    fittings->count = 0;
    for (int i = 0; i < defs->upgrade_count; i++) {
        const UpgradeDef *def = &defs->upgrades[i];
        const int stacks = loadout_fitted(loadout, defs, i);
        if (stacks > 0)
            fittings->items[fittings->count++] = (Fitting){def->changes, &def->effects, stacks};
    }
    for (int i = 0; i < defs->combination_count; i++) {
        const CombinationDef *def = &defs->combinations[i];
        if (loadout_has_combination(defs, loadout, i))
            fittings->items[fittings->count++] = (Fitting){def->changes, &def->effects, 1};
    }
}

static float changed(float base, Stat stat, const Fittings *fittings) {
    float share = 1, factor = 1;
    for (int i = 0; i < fittings->count; i++) {
        const StatChange change = fittings->items[i].changes[stat];
        const int stacks = fittings->items[i].stacks;
        if (change.type == CHANGE_ADD)
            base += change.amount * (float)stacks;
        else if (change.type == CHANGE_SHARE)
            share += change.amount * (float)stacks;
        for (int n = 0; change.type == CHANGE_MULTIPLY && n < stacks; n++)
            factor = min_float(factor * change.amount, LARGEST_FACTOR);
    }
    return base * max_float(share, 0) * factor;
}

static WeaponDef fitted_weapon(WeaponDef weapon, const ShipBuild *build) {
    const float *stats = build->stats;
    weapon.damage *= stats[STAT_SHOT_DAMAGE];
    weapon.blast_damage *= stats[STAT_SHOT_DAMAGE];
    weapon.speed = min_float(weapon.speed * stats[STAT_SHOT_SPEED], MAX_SHOT_SPEED);
    weapon.range = min_float(weapon.range * stats[STAT_SHOT_RANGE], MAX_SHOT_RANGE);
    weapon.radius = clamp_float(weapon.radius * stats[STAT_SHOT_SIZE], 0.5f, 64);
    weapon.pellets = min_int(weapon.pellets + build_whole(build, STAT_PELLETS), MAX_PELLETS);
    weapon.spread =
        min_float((weapon.spread + PELLET_SPREAD * stats[STAT_PELLETS]) * stats[STAT_SPREAD], 360);
    weapon.heat_spread = min_float(weapon.heat_spread * stats[STAT_SPREAD], 360);
    weapon.knockback *= stats[STAT_KNOCKBACK];
    weapon.recoil *= stats[STAT_RECOIL];
    weapon.bounces += build_whole(build, STAT_BOUNCES);
    weapon.homing += stats[STAT_HOMING];
    weapon.burn += build_whole(build, STAT_SHOT_BURN);
    if (weapon.ammo > 0)
        weapon.ammo = max_int(1, round_int((float)weapon.ammo * stats[STAT_AMMO]));
    if (weapon.blast_radius == 0) // a rocket must go off at the first thing that it hits
        weapon.pierce += build_whole(build, STAT_PIERCE);
    if (weapon.blast_radius == 0 && stats[STAT_SHOT_BLAST] > 0)
        weapon.blast_damage = weapon.damage / 2;
    weapon.blast_radius = min_float(weapon.blast_radius + stats[STAT_SHOT_BLAST], MAX_BLAST_RADIUS);
    return weapon;
}

static void add_effects(ShipBuild *build, const ShipEffects *effects, Cue cue, int stacks) {
    for (int i = 0; i < effects->count; i++)
        if (effects->items[i].cue == cue)
            LIST_PUSH(&build->effects, effect_in_ticks(&effects->items[i], stacks));
}

ShipBuild *build_create(const Defs *defs, const Loadout *loadout, int difficulty) {
    ShipBuild *build = NEW(ShipBuild);
    build->kind = defs_ship_or_default(defs, loadout->ship);
    const ShipDef *ship = &defs->ships[build->kind];
    Fittings fittings;
    list_fittings(defs, loadout, &fittings);

    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        build->stats[stat] = quantity_in_ticks(
            &STAT_QUANTITIES[stat], changed(ship->stats[stat][difficulty], stat, &fittings));
    while (build_dash_speed(build) > MAX_DASH_SPEED)
        build->stats[STAT_DASH_TIME]++;

    for (int i = 0; i < defs->weapon_count; i++)
        build->weapons[i] = fitted_weapon(defs->weapons[i], build);
    // The level's checks count on the reach of the first weapon.
    build->weapons[0].range = max_float(build->weapons[0].range, defs->weapons[0].range);

    for (Cue cue = 0; cue < CUE_COUNT; cue++) {
        add_effects(build, &ship->effects, cue, 1);
        for (int i = 0; i < fittings.count; i++)
            add_effects(build, fittings.items[i].effects, cue, fittings.items[i].stacks);
        build->first_effect[cue + 1] = build->effects.count;
    }
    return build;
}

void build_free(ShipBuild *build) {
    if (build)
        free(build->effects.items);
    free(build);
}

Loadout loadout_without_rules(const Loadout *loadout, const Defs *defs) {
    Loadout kept = *loadout;
    kept.upgrade_count = 0;
    for (int i = 0; i < loadout->upgrade_count; i++) {
        const int kind = defs_find_upgrade(defs, loadout->upgrades[i].name);
        if (kind == NO_KIND || !defs->upgrades[kind].rule)
            kept.upgrades[kept.upgrade_count++] = loadout->upgrades[i];
    }
    return kept;
}

Loadout loadout_as_fitted(const Loadout *loadout, const Defs *defs) {
    const ShipDef *ship = &defs->ships[defs_ship_or_default(defs, loadout->ship)];
    Loadout fitted = *loadout;
    for (int i = 0; i < defs->upgrade_count; i++)
        if (ship->upgrades[i] > 0)
            loadout_add(&fitted, defs->upgrades[i].name, ship->upgrades[i]);
    return loadout_without_rules(&fitted, defs);
}
