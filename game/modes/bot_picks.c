#include "modes/bot_picks.h"

#include "content/ship/build.h"
#include "content/ship/combination.h"
#include "modes/offer.h"

// These are added to an upgrade's bot_worth.
#define UPGRADE_TASTE 2.0f // at most, either way
#define FAMILY_TASTE 2.0f
#define KINSHIP 0.4f // for each fitted upgrade that shares a family
#define MOST_KINSHIP 1.6f
#define COMPLETES 4.0f
#define LEADS_ON 1.5f
#define OWN_TRICK 1.5f
#define WOUNDS 6.0f   // for what mends or shields a ship, times the share of its hull that is gone
#define HIT_LOST 8.0f // times the share of its hits that a ship could no longer take

#define REPEAT 0.85f // each stack is worth this much of the one before

// An offer whose best card is worth less than this is rerolled.
#define POOR_OFFER 6.0f
#define POOR_FREE_OFFER 8.0f

// From -1 to 1, and the same for a whole run: people have favourites.
static float taste(const Run *run, int player, const char *name) {
    const Hash seed = hash_u64(hash_string(HASH_START, "taste"), run->state.seed);
    Rng rng = rng_seeded(hash_string(hash_int(seed, player), name));
    return rng_float(&rng, -1, 1);
}

static float liking(const Run *run, int player, const UpgradeDef *def) {
    float sum = 0;
    int families = 0;
    for (Tag tag = 0; tag < TAG_COUNT; tag++) {
        if (!(def->tags & TAG_BIT(tag)))
            continue;
        sum += taste(run, player, TAG_NAMES[tag]);
        families++;
    }
    return UPGRADE_TASTE * taste(run, player, def->name) +
           FAMILY_TASTE * sum / (float)max_int(families, 1);
}

static float kinship(const Defs *defs, const Loadout *loadout, int upgrade) {
    int kin = 0;
    for (int i = 0; i < defs->upgrade_count; i++)
        kin += i != upgrade && (defs->upgrades[i].tags & defs->upgrades[upgrade].tags) &&
               loadout_fitted(loadout, defs, i) > 0;
    return min_float(KINSHIP * (float)kin, MOST_KINSHIP);
}

static float combination_worth(const Defs *defs, const Loadout *loadout, int upgrade) {
    float worth = 0;
    for (int i = 0; i < defs->combination_count && loadout_fitted(loadout, defs, upgrade) == 0;
         i++) {
        const CombinationDef *def = &defs->combinations[i];
        if (!def->enabled || !combination_needs(def, upgrade))
            continue;
        const int missing = combination_missing(defs, loadout, i);
        if (missing < def->need_count)
            worth += missing == 1 ? COMPLETES : LEADS_ON;
    }
    return worth;
}

// An offered upgrade that needs a trick needs this ship's.
static bool is_for_a_trick(const UpgradeDef *def) {
    bool is = false;
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        is |= def->changes[stat].type != CHANGE_NONE && stat_trick(stat) != TRICK_DASH;
    for (int i = 0; i < def->effects.count; i++)
        is |= CUE_TRAITS[def->effects.items[i].cue].trick != TRICK_DASH;
    return is;
}

static float hits_it_takes(const ShipBuild *build) {
    return build->stats[STAT_HULL] / build->stats[STAT_HIT_DAMAGE];
}

// A damaged ship wants to be mended, and is the more wary of a weaker hull.
static float safety_worth(const Run *run, int player, const UpgradeDef *def) {
    const Loadout flown = run_loadout(run, player), *loadout = &flown;
    Loadout with = flown;
    loadout_add(&with, def->name, 1);
    ShipBuild *before = build_create(run->defs, loadout, (int)run->state.difficulty);
    ShipBuild *after = build_create(run->defs, &with, (int)run->state.difficulty);
    const float wounds =
        loadout->hp > 0 ? max_float(1 - (float)loadout->hp / before->stats[STAT_HULL], 0) : 0;
    const float lost = 1 - hits_it_takes(after) / hits_it_takes(before);
    build_free(before);
    build_free(after);
    if (lost > 0)
        return -HIT_LOST * lost * (1 + wounds);
    return lost < 0 || (def->tags & TAG_BIT(TAG_HULL)) ? WOUNDS * wounds : 0;
}

static float value_of(const Run *run, int player, int upgrade) {
    const Defs *defs = run->defs;
    const Loadout *loadout = &run->state.loadouts[player];
    const UpgradeDef *def = &defs->upgrades[upgrade];
    float worth = (float)def->bot_worth;
    for (int stack = loadout_fitted(loadout, defs, upgrade); stack > 0; stack--)
        worth *= REPEAT;
    return worth + liking(run, player, def) + kinship(defs, loadout, upgrade) +
           combination_worth(defs, loadout, upgrade) + (is_for_a_trick(def) ? OWN_TRICK : 0) +
           safety_worth(run, player, def);
}

float bot_upgrade_value(const Run *run, int player, int upgrade) {
    return offer_suits(run, player, upgrade) ? value_of(run, player, upgrade) : 0;
}

Choice bot_pick(const Run *run) {
    const int player = run_chooser(run);
    const Offer offer = run_offer(run, player);
    int best = 0;
    float most = 0;
    for (int i = 0; i < offer.count; i++) {
        const float value = value_of(run, player, offer.upgrades[i]);
        if (i == 0 || value > most) {
            best = i;
            most = value;
        }
    }
    const Rerolls rerolls = run_rerolls(run, player);
    if (rerolls.possible && most < (rerolls.free > 0 ? POOR_FREE_OFFER : POOR_OFFER))
        return (Choice){CHOOSE_REROLL, player, 0};
    return (Choice){CHOOSE_UPGRADE, player, best};
}
