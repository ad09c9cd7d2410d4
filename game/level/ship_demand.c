// What one ship can put into the world, with its weapons and its effects.
#include "level/capacity.h"

enum { ROOM_FOR_DROPS = 256 }; // of each effect. Past a full list, nothing more is dropped

// The most times that it can run within `ticks`.
static double runs_within(const ShipEffect *effect, int ticks) {
    const int cooldown = effect_whole(effect, PARAMETER_COOLDOWN);
    const int per_tick = CUE_TRAITS[effect->cue].once_a_tick ? 1 : EFFECTS_PER_TICK;
    return 1 + (cooldown > 0 ? (double)ticks / cooldown : (double)ticks * per_tick);
}

static void add_effect(Demand *demand, const ShipBuild *build, const ShipEffect *effect) {
    const WeaponDef *weapon = &build->weapons[effect->weapon];
    if (EFFECT_TRAITS[effect->type].drops)
        demand->amounts[STOCK_PICKUPS] += ROOM_FOR_DROPS;
    if (!EFFECT_TRAITS[effect->type].fires || weapon->type == SHOT_RAY)
        return;
    const int life = weapon_shot_life(weapon);
    const double shots =
        runs_within(effect, life) * effect_whole(effect, PARAMETER_NUMBER) * weapon->pellets;
    const double most = (double)EFFECT_SHOTS_PER_TICK * (life + 1);
    demand->amounts[weapon->type == SHOT_BULLET ? STOCK_PLAYER_BULLETS : STOCK_PROJECTILES] +=
        shots < most ? shots : most;
}

static float highest_fire_rate(const ShipBuild *build) {
    for (int i = 0; i < build->effects.count; i++)
        if (build->effects.items[i].type == EFFECT_FRENZY)
            return build->stats[STAT_FIRE_RATE] * FRENZY_RATE;
    return build->stats[STAT_FIRE_RATE];
}

Demand demand_of_ship(const Defs *defs, const ShipBuild *build) {
    Demand demand = {0};
    const float rate = highest_fire_rate(build);
    for (int i = 0; i < defs->weapon_count; i++) { // an enemy can drop any of them
        WeaponDef weapon = build->weapons[i];
        weapon.reload = floor_int((float)weapon.reload / rate);
        const Demand shots = demand_of_weapon(&weapon, (Conditions){.players = 1});
        for (Stock stock = 0; stock < STOCK_COUNT; stock++)
            demand.amounts[stock] += shots.amounts[stock];
    }
    for (int i = 0; i < build->effects.count; i++)
        add_effect(&demand, build, &build->effects.items[i]);
    return demand;
}
